import { baseLanguage } from '../text/language.ts';

/** The legacy encodings that each group of languages is saved in, the usual one first. */
const CODE_PAGES: readonly (readonly [languages: string, codePages: string])[] = [
  [
    'af ca da de en es eu fi fr ga gl id is it ms nb nl nn no pt sv',
    'windows-1252 macintosh cp850',
  ],
  ['bs cs hr hu pl ro sk sl sq sr', 'windows-1250 iso-8859-2'],
  ['be bg mk ru sr uk', 'windows-1251 koi8-u'],
  ['el', 'windows-1253 iso-8859-7'],
  ['az tr', 'windows-1254'],
  ['he', 'windows-1255'],
  ['ar fa ur', 'windows-1256'],
  ['et lt lv', 'windows-1257'],
  ['vi', 'windows-1258'],
  ['th', 'cp874'],
  ['ja', 'cp932 euc-jp'],
  ['ko', 'cp949'],
  ['zh', 'gb18030 big5'],
];

/** In a short text these pass for Windows-1252, so they count only if their language is named. */
const LOOKALIKES = ['windows-1254', 'windows-1257', 'windows-1258'];

/** The code pages of some languages, or all the usual ones if none of the languages is listed. */
export function codePagesOf(languages: readonly string[]): string[] {
  const codes = languages.map((language) => baseLanguage(language.toLowerCase()));
  const own = CODE_PAGES.filter(([group]) => group.split(' ').some((x) => codes.includes(x)));
  const pages = (own.length > 0 ? own : CODE_PAGES).flatMap(([, names]) => names.split(' '));
  return own.length > 0 ? pages : pages.filter((page) => !LOOKALIKES.includes(page));
}

/** Whether every code page can hold the language, which therefore says nothing about a file's. */
export const isWrittenInAscii = (language: string): boolean => baseLanguage(language) === 'en';
