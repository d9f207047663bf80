import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    sig sigg sig.ra dott dott.ssa dr prof ing avv arch geom rag on gent egr spett es p.es cfr ca vs s v`),
  numbering: words(`
    art artt n nr num pag pagg p pp fig cap vol tab tel rif ed par sez all max min gen feb apr giu lug ago
    set sett ott nov dic`),
  trailing: words(`
    ecc etc s.p.a s.r.l a.c d.c segg ss max min sec`),
  openers: words(`
    il lo la l i gli le un uno una questo questa questi queste ciò lui lei esso essa si non ma e o se quando
    poi quindi dopo prima in di del della a al con senza per da nel nella come che chi dove è sono tutti
    anche inoltre vedere`),
  lettered: words('allegato tipo classe parte punto piano vitamina valvola tasto gruppo colonna'),
};
