import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    t.ex bl.a d.v.s dvs s.k p.g.a pga fr.o.m t.o.m ca jfr resp inkl exkl ev enl ang dr prof hr
    st:a max min ung f.d obs`),
  numbering: words('nr kap s sid fig tab art tel kl bil st avsn'),
  trailing: words('osv o.s.v m.m m.fl etc e.d o.d kr mkr milj f.kr e.kr tim sek'),
  openers: words(`
    den det de en ett denna detta dessa han hon vi du ni jag i på av för med till från om när
    men och sedan därefter därför hur vad var inte alla varje`),
  lettered: words('bilaga typ klass del punkt vitamin ventil knapp läge grupp kolumn'),
};
