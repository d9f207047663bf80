import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    sr sra srta sres sras dr dra d dña prof lic ing ej p.ej aprox av avda cf vs sto sta gral excmo ee`),
  numbering: words(`
    art núm n.º nº no pág págs p pp fig cap vol t tab tel ref ed apdo máx mín ene feb abr jun jul ago sep sept
    oct nov dic`),
  trailing: words(`
    etc ud uds vd vds s.a s.l cía ltda uu a.c d.c a.m p.m máx mín dpto admón pág`),
  openers: words(`
    el la los las lo un una unos unas este esta estos estas esto ese esa eso él ella ellos usted se le no sí
    pero y o si cuando luego después antes en de del a al con sin por para como cómo qué quién dónde es
    son está hay su sus todo todos también además véase consulte`),
  lettered: words('anexo tipo clase parte punto plan vitamina válvula tecla grupo columna'),
};
