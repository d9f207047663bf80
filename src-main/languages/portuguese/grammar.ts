import { inflectionClasses } from '../inflection-classes.ts';
import type { RomanceGrammar } from '../romance/grammar.ts';
import { words } from '../sentence-rules.ts';

const STRESSED: Record<string, string> = { ar: 'á', er: 'ê', ir: 'i', or: 'ô', ôr: 'ô' };

/** An infinitive loses its -r before an object: "fechá-lo". */
const join = (form: string, pronoun: string): string =>
  `${form.replace(/[aeioô]r$/, (ending) => STRESSED[ending]!)}${pronoun}`;

export const grammar: RomanceGrammar = {
  classes: inflectionClasses('pt-classes'),
  prepositions: words(`
    a ao à aos às de do da dos das em no na nos nas num numa por pelo pela pelos pelas para com sem sobre
    entre desde até contra sob após durante mediante como deste desta destes destas desse dessa desses
    dessas neste nesta nestes nestas nesse nessa nesses nessas`),
  functionWords: words(`
    o os as um uma uns umas este esta estes estas esse essa esses essas seu sua seus suas cada se lhe
    lhes me te você vocês ele ela eles elas não que qual onde quando e ou nem mas porque é são está
    estão foi foram há ser`),
  conjunctions: words('e ou nem mas'),
  prenominal: words(`
    grande pequeno bom mau novo velho antigo alto baixo longo curto primeiro segundo terceiro último
    próximo seguinte outro mesmo único melhor pior maior menor falso duplo livre próprio principal
    diferente diverso possível determinado certo breve simples respectivo respetivo`),
  mostlyFeminine:
    /(?<!ist|m|ut|eg|at|bet|alf)a$|([çsz]ão|gem|dade)$|^(chave|variável|constante|corrente|central|moral|base|interface|lente|filial|cloud)$/,
  loansAddS: true,
  newVerb: /(iz|ific|e|ion|ur)ar$/,
  bareVerb: (term) => term.replace(/^(\p{L}+r)-se(?= |$)/iu, '$1'),
  tenses:
    'Present pres, Imperative imp, Future fut, Preterite past, Imperfect impf, Conditional cond, Subjunctive subj',
  enclitics: { pronouns: ['-lo', '-la', '-los', '-las'], cells: ['inf'], join },
};
