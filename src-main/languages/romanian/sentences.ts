import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    dl dna d-na dra dr prof ing av conf lect ec ex aprox cca cf vs sf str bd jud`),
  numbering: words(`
    art nr pag p pp fig cap vol tab tel alin lit pct ed max min ian feb apr iun iul aug sept oct nov dec`),
  trailing: words(`
    etc ș.a ș.a.m.d s.a s.r.l î.hr d.hr mil mld sec max min`),
  openers: words(`
    un o acest această aceste acești acesta aceasta el ea ei ele se nu dar și sau dacă când apoi după
    înainte în de din la pe cu fără pentru prin cum ce cine unde este sunt toate vezi consultați`),
  lettered: words(
    'anexa tip tipul clasa partea punctul planul vitamina supapa tasta grupul coloana',
  ),
};
