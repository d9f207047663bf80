import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    m mm mme mmes mlle mlles dr pr me mgr st ste cf ex c.-à-d c-à-d p.ex env av bd boul apr vs
    resp`),
  numbering: words(`
    art al n° no p pp fig chap ch vol t tab tél réf éd sect max min janv févr avr juill juil sept
    oct nov déc`),
  trailing: words('etc cie inc j.-c ibid éd hab max min suiv coll janv févr avr oct nov déc'),
  openers: words(`
    le la les l un une des du de d ce c cet cette ces il elle ils elles nous vous je j on mais et
    ou donc or car si s quand lorsque puis ensuite en dans sur pour par avec sans à au aux après
    avant comment pourquoi que qu qui quel quelle où son sa ses leur tout tous cela voir veuillez`),
  lettered: words('annexe type classe partie point plan vitamine vanne touche groupe colonne'),
};
