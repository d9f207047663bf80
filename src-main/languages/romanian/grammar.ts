import { inflectionClasses } from '../inflection-classes.ts';
import type { RomanceGrammar } from '../romance/grammar.ts';
import { words } from '../sentence-rules.ts';

export const grammar: RomanceGrammar = {
  classes: inflectionClasses('ro-classes'),
  prepositions: words(`
    de la în din pe cu pentru prin fără sub peste între după către spre despre până dintre printre ca`),
  functionWords: words(`
    un o unui unei unor niște al a ai ale cel cea cei cele acest această acești aceste acestui acestei
    acestor fiecare se îl îi le vă ne el ea ei ele nu să că care ce unde când și sau ori dar dacă este
    e sunt au fost fi va vor`),
  conjunctions: words('și sau ori dar'),
  prenominal: words('nou prim ultim următor alt singur propriu principal anumit fost'),
  mostlyFeminine: /[ăa]$/,
  newVerb: /(iz|ific|ion|ur)a$/,
  bareVerb: (term) => term.replace(/^(a )?(se )?/i, ''),
  tenses: 'Present pres, Imperative imp, Subjunctive subj, Imperfect impf',
  // Many keyboards and older files have a cedilla in place of the comma below.
  otherSpellings: (form) =>
    /[șț]/.test(form) ? [form.replaceAll('ș', 'ş').replaceAll('ț', 'ţ')] : [],
};
