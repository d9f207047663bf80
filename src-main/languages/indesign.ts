const NAMED: Readonly<Record<string, string>> = {
  de: 'de_DE_2006',
  'de-CH': 'de_CH_2006',
  en: 'English: UK',
  'en-CA': 'English: Canadian',
  'en-US': 'English: USA',
  es: 'Spanish: Castilian',
  'fr-CA': 'French: Canadian',
  nb: 'Norwegian: Bokmal',
  nl: 'nl_NL_2005',
  nn: 'Norwegian: Nynorsk',
  no: 'Norwegian: Bokmal',
  'pt-BR': 'Portuguese: Brazilian',
};
const BY_ENGLISH_NAME =
  /^(?:ar|bg|ca|cs|da|el|et|fi|fr|he|hr|hu|it|lt|lv|pl|pt|ro|ru|sk|sl|sv|th|tr|uk)$/;
const BY_LOCALE = /^(?:bn|gu|hi|kn|ml|mr|or|pa|ta|te)$/;

/** InDesign's key for the dictionary of a language, if every edition of it has one. */
export function indesignLanguage(code: string): string | undefined {
  const { language, region } = new Intl.Locale(code).maximize();
  if (BY_LOCALE.test(language)) return `${language}_IN`;
  const english = new Intl.DisplayNames(['en'], { type: 'language' }).of(language);
  return (
    NAMED[`${language}-${region}`] ?? (BY_ENGLISH_NAME.test(language) ? english : NAMED[language])
  );
}
