import type { Concept, ExtraField } from './concept.ts';

/** The field that an attached picture gets. An imported one may stand in any. */
export const PICTURE_FIELD = 'xGraphic@target';

export const PICTURE_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
} as const;

const NAME = RegExp(
  String.raw`^[\p{L}\p{N}_-]{1,40}-[\da-f]{12}\.(${Object.keys(PICTURE_TYPES).join('|')})$`,
  'u',
);

/** The media type of the stored picture that a field's value names, if it is such a name: `valve-0a1b2c3d4e5f.png`. */
export const pictureTypeOf = (value: string): string | undefined =>
  PICTURE_TYPES[NAME.exec(value)?.[1] as keyof typeof PICTURE_TYPES];

type ValueOf = (field: ExtraField, next: ExtraField | undefined) => string;

function withValues<T extends Pick<Concept, 'extra'>>(owner: T, valueOf: ValueOf): T {
  let extra = owner.extra;
  owner.extra?.forEach((field, at, all) => {
    const value = valueOf(field, all[at + 1]);
    if (value !== field.value) extra = extra!.with(at, { ...field, value });
  });
  return extra === owner.extra ? owner : { ...owner, extra };
}

/** A concept in which each extra field, at any level, has the value that `valueOf` gives it. */
export function withFieldValues(concept: Concept, valueOf: ValueOf): Concept {
  const terms = concept.terms.map((term) => withValues(term, valueOf));
  const isSame = terms.every((term, at) => term === concept.terms[at]);
  return withValues(isSame ? concept : { ...concept, terms }, valueOf);
}
