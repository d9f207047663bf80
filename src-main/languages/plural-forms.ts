import { baseLanguage } from '../text/language.ts';

const RULES: readonly (readonly [string, string])[] = [
  ['en de nl sv da nb nn no fi et el it es pt bg hu tr ca', 'nplurals=2; plural=(n != 1);'],
  ['fr', 'nplurals=2; plural=(n > 1);'],
];

/** Gettext's `Plural-Forms` for a language with two forms, which is all that a template has room for. */
export function gettextPluralForms(language: string): string | undefined {
  return RULES.find(([codes]) => codes.split(' ').includes(baseLanguage(language)))?.[1];
}
