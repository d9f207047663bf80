import type { Gender, PartOfSpeech } from '../languages/paradigm.ts';

export type { Gender, PartOfSpeech };

/** Only `preferred` and `admitted` terms are ever produced. A term without a status is admitted. */
export type TermStatus = 'preferred' | 'admitted' | 'deprecated' | 'forbidden';

/** A field of an imported file that we have no use for, kept so that an export can give it back. */
export interface ExtraField {
  readonly name: string;
  readonly value: string;
}

export interface Term {
  readonly language: string;
  /** The dictionary form, exactly as the terminologist wrote it. */
  readonly text: string;
  readonly status: TermStatus;
  readonly partOfSpeech?: PartOfSpeech;
  readonly gender?: Gender;
  readonly caseSensitive?: boolean;
  /** IATE's four grades, from 1 (not verified) to 4 (very reliable). */
  readonly reliability?: 1 | 2 | 3 | 4;
  readonly context?: string;
  readonly note?: string;
  readonly source?: string;
  /** The user's own list of inflected forms. Where given, it replaces what morphology derives. */
  readonly forms?: readonly string[];
  readonly extra?: readonly ExtraField[];
}

export const isBanned = ({ status }: Term): boolean =>
  status === 'deprecated' || status === 'forbidden';

/** One meaning, with its terms in every language. */
export interface Concept {
  /** Unique within a termbase. */
  readonly id: string;
  readonly terms: readonly Term[];
  readonly domains?: readonly string[];
  readonly definition?: string;
  readonly note?: string;
  /** The source term is to stand unchanged in every translation. */
  readonly doNotTranslate?: boolean;
  readonly extra?: readonly ExtraField[];
}
