import type { FieldDefinition } from '../../src-main/workbench/termbases/preferences.ts';

/** A field that can be added to a concept, a language or a term. */
export interface FieldKind extends FieldDefinition {
  readonly title: string;
}

const TERM_TYPES = ['fullForm', 'acronym', 'abbreviation', 'shortForm', 'variant', 'phrase'];

/** The data categories of ISO 30042 that have no control of their own, under their TBX names. */
const STANDARD: readonly [name: string, title: string, levels: string, values?: string[]][] = [
  ['definition', 'Definition', 'language'],
  ['definition/source', 'Source of the definition', 'concept language'],
  ['note', 'Note', 'language'],
  ['context/source', 'Source of the context', 'term'],
  ['termType', 'Term type', 'term', TERM_TYPES],
  ['geographicalUsage', 'Region', 'term'],
  ['customerSubset', 'Customer', 'concept term'],
  ['projectSubset', 'Project', 'concept term'],
  ['crossReference', 'Cross-reference', 'concept term'],
  ['externalCrossReference@target', 'Web link', 'concept term'],
  ['xGraphic@target', 'Address of a picture', 'concept'],
  ['reviewComment', 'Reviewer’s comment', 'term'],
];

export function fieldKinds(
  level: FieldDefinition['level'],
  own: readonly FieldDefinition[],
): FieldKind[] {
  const standard = STANDARD.filter(([, , levels]) => levels.includes(level)).map(
    ([name, title, , values = []]) => ({ name, title, level, values }),
  );
  const others = own.filter(
    (x) => x.level === level && !standard.some(({ name }) => name === x.name),
  );
  return [...standard, ...others.map((field) => ({ ...field, title: field.name }))];
}
