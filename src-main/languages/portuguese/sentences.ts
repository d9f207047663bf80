import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    sr sra srta srs sras dr dra d prof profa eng exmo exma ex p.ex aprox av r cf vs sto sta v`),
  numbering: words(`
    art n.º nº n núm pág págs p pp fig cap vol tab tel ref ed máx mín jan fev abr jun jul ago set out nov dez`),
  trailing: words(`
    etc s.a ltda lda cia a.c d.c máx mín séc depto obs`),
  openers: words(`
    o a os as um uma este esta estes estas isto isso esse essa ele ela eles você se não mas e ou quando
    depois antes em no na de do da ao com sem por para como que quem onde é são está há seu sua todos
    também além veja consulte`),
  lettered: words('anexo tipo classe parte ponto plano vitamina válvula tecla grupo coluna'),
};
