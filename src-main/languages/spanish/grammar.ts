import { inflectionClasses } from '../inflection-classes.ts';
import type { RomanceGrammar } from '../romance/grammar.ts';
import { words } from '../sentence-rules.ts';

const ACCENTED: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú' };

/** A form that is stressed before its last syllable shows that stress once a pronoun follows: "guárdelo". */
function join(form: string, pronoun: string): string {
  const syllables = [...form.matchAll(/[iu]?[aeo][iu]?|u?i|i?u/g)];
  const keepsStress = /[áéíóú]/.test(form) || syllables.length < 2;
  const isOxytone = /[^aeiouns]$/.test(form);
  if (keepsStress || (isOxytone && !/^se./.test(pronoun))) return form + pronoun;
  const { 0: vowels, index } = syllables.at(isOxytone ? -1 : -2)!;
  const at = index + (/[aeo]/.exec(vowels)?.index ?? vowels.length - 1);
  return form.slice(0, at) + ACCENTED[form[at]!] + form.slice(at + 1) + pronoun;
}

export const grammar: RomanceGrammar = {
  classes: inflectionClasses('es-classes'),
  prepositions: words(`
    a al de del en con sin por para sobre entre desde hasta hacia contra bajo tras según mediante
    durante ante como`),
  functionWords: words(`
    el la los las lo un una unos unas este esta estos estas ese esa esos esas su sus mi mis tu tus
    cada se le les me te nos usted ustedes él ella ellos ellas no que cual donde cuando y e o u ni pero
    si porque es son está están ha han hay ser`),
  conjunctions: words('y e o u ni pero'),
  prenominal: words(`
    gran grande pequeño buen bueno mal malo nuevo viejo antiguo alto largo corto primer primero segundo
    tercer tercero último próximo siguiente otro mismo único mejor peor mayor menor falso doble libre
    propio principal diferente distinto diverso posible determinado cierto breve simple respectivo`),
  mostlyFeminine:
    /(?<!ist|m|ut|eg|at|delt)a$|ión$|^(parte|clave|frente|pendiente|corriente|variable|constante|base|central|editorial|moral|vocal|sucursal|lente|tilde|web)$/,
  loansAddS: true,
  newVerb: /(iz|ific|e|ion|ur)ar$/,
  bareVerb: (term) => term.replace(/^(\p{L}+[aeií]r)se(?= |$)/iu, '$1'),
  tenses:
    'Present pres, Imperative imp, Future fut, Preterite past, Imperfect impf, Conditional cond, Subjunctive subj',
  enclitics: {
    pronouns: 'lo la los las le les se me te nos selo sela selos selas'.split(' '),
    cells: ['inf', 'ger', 'imp.2s', 'imp.3s', 'imp.3p'],
    join,
  },
};
