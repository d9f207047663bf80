import { splitFieldName } from './data-categories.ts';
import { PICTURE_FIELD } from './pictures.ts';

const TERM_TYPES = ['fullForm', 'acronym', 'abbreviation', 'shortForm', 'variant', 'phrase'];

type StandardField = [name: string, title: string, levels: string, values?: string[]];

/** The data categories of ISO 30042 that are kept as extra fields, under their TBX names. */
export const STANDARD_FIELDS: readonly StandardField[] = [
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
  [PICTURE_FIELD, 'Picture address', 'concept'],
  ['reviewComment', 'Reviewer’s comment', 'term'],
];

/** What an extra field is called in a sentence: `region`, `definition (de)`, `Product line`. */
export function fieldTitle(fullName: string): string {
  const [language, name] = splitFieldName(fullName);
  const standard = STANDARD_FIELDS.find(([own]) => own === name)?.[1].toLowerCase();
  const title = name === PICTURE_FIELD ? 'picture' : (standard ?? name);
  return language ? `${title} (${language})` : title;
}
