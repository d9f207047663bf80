import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    bijv bv d.w.z o.a m.b.t m.b.v i.p.v i.v.m t.o.v t.a.v t.b.v z.g.a.n n.a.v a.u.b dhr mevr mw
    mr dr drs ir ing prof st ca resp incl excl evt vgl zgn max min gem ong`),
  numbering: words('nr art blz p pag fig afb tab hfst par tel bijl lid'),
  trailing: words('enz etc e.d e.a b.v n.v jl a.s mln mld v.chr n.chr jr sr'),
  openers: words(`
    de het een dit dat deze die hij zij ze wij we u ik je er in op aan bij van voor met na als
    wanneer maar en daarna dan daarom hoe wat waar niet alle elke`),
  lettered: words('bijlage type klasse deel punt vitamine klep toets stand groep kolom'),
};
