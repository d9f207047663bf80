import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    mr mrs ms messrs dr prof rev hon gen col capt lt sgt maj gov sen pres mt st ft e.g i.e cf viz
    vs v approx appr ca incl excl esp resp attn acc abbr`),
  numbering: words(`
    no nos n° nr fig figs art arts sec sect ch chap p pp para vol vols tab eq eqs ref refs pos ver
    op ex ext tel fax max min est pt app ann reg dir jan feb mar apr jun jul aug sep sept oct nov
    dec rm ste apt ord temp dia`),
  trailing: words(`
    etc inc ltd co corp bros jr sr al dept univ assn ave blvd rd govt misc ph.d esq ed eds ibid
    jan feb apr aug sept oct nov mon tue tues thu thurs fri max min qty std sq cu mfg intl`),
  openers: words(`
    a an the this that these those it he she they we you i there here his her its their our my
    your how what when where which who why if but and or so then however in on at for to as by
    with from after before although because while since do does did is are was were can will
    would should please see all some many most each no not now also note use make
    open close press turn check remove select click set wait start stop connect insert let keep`),
  lettered: words(`
    annex appendix class type figure part section option point step plan vitamin valve button
    switch position port drive group column phase item`),
};
