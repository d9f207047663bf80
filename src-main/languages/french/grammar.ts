import { inflectionClasses } from '../inflection-classes.ts';
import type { RomanceGrammar } from '../romance/grammar.ts';
import { words } from '../sentence-rules.ts';

export const grammar: RomanceGrammar = {
  classes: inflectionClasses('fr-classes'),
  prepositions: words(`
    à au aux de d' du des en dans sur sous par pour avec sans entre vers chez contre depuis avant après
    pendant selon via parmi dès hors lors jusqu' comme`),
  functionWords: words(`
    le la les l' un une ce cet cette ces c' mon ma mes ton ta tes son sa ses notre nos votre vos leur
    leurs chaque plusieurs je j' tu il elle on nous vous ils elles se s' me m' te t' y lui ne n' pas
    que qu' qui dont où et ou ni mais car si quand lorsque lorsqu' puis donc est sont a ont été être`),
  conjunctions: words('et ou ni mais'),
  prenominal: words(`
    grand petit gros bon mauvais beau nouveau vieux ancien jeune haut bas long court premier second
    deuxième troisième dernier prochain autre même seul meilleur moindre faux vrai double libre plein
    propre principal différent divers nombreux simple faible fort large bref futur éventuel unique`),
  mostlyFeminine:
    /^(aide|page|mémoire|somme|période|œuvre|garde|radio|vapeur|faune|physique|critique|voile|greffe|cartouche|mousse|ombre|pub|chose|crêpe|case|souris|enseigne|manœuvre|fin|rose)$/,
  loansAddS: true,
  newVerb: /(is|ifi|onn|qu|gu|ur)er$/,
  bareVerb: (term) => term.replace(/^(se |s['’])/i, ''),
  tenses:
    'Present pres, Imperative imp, Future fut, Imperfect impf, Conditional cond, Subjunctive subj',
  otherSpellings: (form) => (form.includes('œ') ? [form.replaceAll('œ', 'oe')] : []),
};
