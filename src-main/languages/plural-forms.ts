import { baseLanguage } from '../text/language.ts';

const FEW = 'n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)';

/** The languages, the number of forms and the expression that picks one, as gettext's manual has them. */
const RULES: readonly (readonly [string, number, string])[] = [
  ['ja ko zh vi th id ms lo km my yue', 1, '0'],
  ['fr pt-BR oc br hi bn fa am gu kn zu fil hy', 2, '(n > 1)'],
  ['is mk', 2, '(n%10!=1 || n%100==11)'],
  ['cs sk', 3, '(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)'],
  ['pl', 3, `(n==1 ? 0 : ${FEW} ? 1 : 2)`],
  ['ru uk be sr hr bs', 3, `(n%10==1 && n%100!=11 ? 0 : ${FEW} ? 1 : 2)`],
  ['lt', 3, '(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2)'],
  ['lv', 3, '(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2)'],
  ['ro', 3, '(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)'],
  ['sl', 4, '(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3)'],
  ['mt', 4, '(n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : n%100>10 && n%100<20 ? 2 : 3)'],
  ['cy', 4, '(n==1 ? 0 : n==2 ? 1 : n!=8 && n!=11 ? 2 : 3)'],
  ['ga', 5, '(n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4)'],
  ['ar', 6, '(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)'],
];

/** Gettext's `Plural-Forms` for a language. Most languages have the rule of English. */
export function gettextPluralForms(language: string): string {
  const ruleFor = (code: string) => RULES.find(([codes]) => codes.split(' ').includes(code));
  const [, count = 2, rule = '(n != 1)'] =
    ruleFor(language) ?? ruleFor(baseLanguage(language)) ?? [];
  return `nplurals=${count}; plural=${rule};`;
}

const COUNTS = [...Array(200).keys(), 1.5];
const categories = new Map<string, string[]>();

/** The categories of CLDR that a language needs, but for one that only millions have. */
export function pluralCategories(
  language: string,
  type: Intl.PluralRuleType = 'cardinal',
): string[] {
  const key = `${language} ${type}`;
  if (!categories.has(key)) {
    const rules = new Intl.PluralRules(language, { type });
    const used = new Set<string>(COUNTS.map((count) => rules.select(count)));
    categories.set(
      key,
      ['zero', 'one', 'two', 'few', 'many', 'other'].filter((x) => used.has(x)),
    );
  }
  return categories.get(key)!;
}
