import { inflectionClasses } from '../inflection-classes.ts';
import type { RomanceGrammar } from '../romance/grammar.ts';
import { words } from '../sentence-rules.ts';

export const grammar: RomanceGrammar = {
  classes: inflectionClasses('it-classes'),
  prepositions: words(`
    a ad di d' da in con su per tra fra senza verso contro dopo durante tramite mediante come
    al allo alla all' ai agli alle del dello della dell' dei degli delle dal dallo dalla dall' dai dagli
    dalle nel nello nella nell' nei negli nelle sul sullo sulla sull' sui sugli sulle col`),
  functionWords: words(`
    il lo la l' i gli le un uno una un' questo questa questi queste quest' quel quello quella quei
    quegli quelle quell' ogni si ci vi mi ti ne non che cui dove quando e ed o ma se perché è sono ha
    hanno essere viene vengono`),
  conjunctions: words('e ed o ma né'),
  prenominal: words(`
    gran grande piccolo buon buono cattivo bello nuovo vecchio alto basso lungo breve primo secondo terzo
    ultimo prossimo seguente altro stesso unico solo singolo migliore maggiore minore falso doppio libero
    proprio principale diverso vario possibile determinato certo relativo rispettivo eventuale semplice
    mio tuo suo nostro vostro`),
  mostlyFeminine:
    /(?<!ist|m|ut|eg|at|medi)a$|(ione|gine|à)$|^(fine|voce|radio|auto|moto|tv|chiave|variabile|costante|corrente|sorgente|stampante|centrale|fonte|mail|email)$/,
  newVerb: /(izz|ific|ion|ur)are$/,
  bareVerb: (term) => term.replace(/^(\p{L}+[aei]r)si(?= |$)/iu, '$1e'),
  tenses:
    'Present pres, Imperative imp, Future fut, Imperfect impf, Conditional cond, Subjunctive subj',
  enclitics: {
    pronouns: 'lo la li le ne si ci vi mi ti gli'.split(' '),
    cells: ['inf', 'ger', 'imp.2s', 'imp.2p'],
    join: (form, pronoun) => form.replace(/(?<=[aeiou])r?re$/, 'r') + pronoun,
  },
  // An infinitive may lose its last vowel: "poter salvare".
  otherSpellings: (form) => (/^\S+[aei]re$/.test(form) ? [form.slice(0, -1)] : []),
};
