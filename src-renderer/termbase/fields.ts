import { STANDARD_FIELDS } from '../../src-main/terms/standard-fields.ts';
import type { FieldDefinition } from '../../src-main/workbench/termbases/preferences.ts';

/** A field that can be added to a concept, a language or a term. */
export interface FieldKind extends FieldDefinition {
  readonly title: string;
}

export function fieldKinds(
  level: FieldDefinition['level'],
  own: readonly FieldDefinition[],
): FieldKind[] {
  const standard = STANDARD_FIELDS.filter(([, , levels]) => levels.includes(level)).map(
    ([name, title, , values = []]) => ({ name, title, level, values }),
  );
  const others = own.filter(
    (x) => x.level === level && !standard.some(({ name }) => name === x.name),
  );
  return [...standard, ...others.map((field) => ({ ...field, title: field.name }))];
}
