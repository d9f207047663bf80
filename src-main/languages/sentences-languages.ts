/** What sentence splitting knows of a language. Words are in lower case and without a final stop. */
export interface SentenceRules {
  /** Something always follows these: `Mr.`, `e.g.` */
  readonly leading: ReadonlySet<string>;
  /** Abbreviations before a number, and otherwise ordinary words: `No. 5`, `Fig. 2`. */
  readonly numbering: ReadonlySet<string>;
  /** These may also end a sentence: `etc.`, `Inc.` */
  readonly trailing: ReadonlySet<string>;
  /** Function words. One with a capital, after a doubtful stop, begins a sentence. */
  readonly openers: ReadonlySet<string>;
  /** Things that are named by a letter, which is then no initial: `Annex B.` */
  readonly lettered: ReadonlySet<string>;
  /** Words after which `3.` is an ordinal, in a language that writes ordinals so. */
  readonly beforeOrdinal?: ReadonlySet<string>;
  /** Words before which `3.` is an ordinal. */
  readonly afterOrdinal?: ReadonlySet<string>;
}

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

const ENGLISH: SentenceRules = {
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

const GERMAN: SentenceRules = {
  leading: words(`
    dr prof hr hrn fr frl dipl ing dipl.-ing dr.-ing med jur rer nat phil mag st z.b d.h u.a
    z.t i.d.r u.u v.a bzw bspw bzgl ca vgl ggf ggfs evtl inkl exkl zzgl abzgl gem lt sog insb
    insbes einschl ausschl entspr betr geb gest verh ehem allg eigtl kath ev engl dt franz lat
    techn elektr max min mind mögl zul zus vs fa gebr hrsg i.v i.a i.s.d i.v.m o.g u.g`),
  numbering: words(`
    art abs nr ziff kap abb tab bd anh anl rn rz az pos tel str aufl jg pkt abschn lit jan feb febr
    apr aug sep sept okt nov dez rd ver vers`),
  trailing: words(`
    usw etc ff mio mrd tsd std sek stk jh jhd chr co str abs nr abb kap anm bsp mwst ust abt
    mo di mi do sa tel bd aufl anh ebd pkt gew vol temp`),
  openers: words(`
    der die das den dem des ein eine einer einen einem eines dies diese dieser dieses diesen er sie
    es wir ich ihr du man hier dort dann danach daher deshalb dabei dazu damit dafür zudem außerdem
    aber und oder doch jedoch wenn falls weil da als wie was wer wo warum in im am an auf aus bei
    beim mit nach von vom vor zu zum zur für um über unter bitte siehe alle auch so nun nicht kein
    keine ist sind`),
  lettered: words(
    'anhang anlage typ klasse teil punkt vitamin ventil taste stellung gruppe spalte',
  ),
  beforeOrdinal: words(`
    der die das den dem des am im vom zum zur beim ins ans ab bis seit jeden jeder jedes jedem
    sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres mein meine meinem
    meinen unser unsere unserem unseren ein eine einem einen einer als`),
  afterOrdinal: words(`
    januar jänner februar märz april mai juni juli august september oktober november dezember jan
    feb febr apr aug sep sept okt nov dez jahrhundert jahrhunderts jh auflage aufl quartal halbjahr
    stock etage klasse platz bundesliga weltkrieg`),
};

const CZECH: SentenceRules = {
  leading: words(`
    např tj tzv tzn resp popř příp mj cca vč viz srov ing mgr bc mudr judr phdr rndr mvdr paeddr
    doc prof dr p pí sv ul nám tř gen plk kpt por angl něm lat zejm max min písm zák vyhl ev event
    fa př tzv`),
  numbering: words('č čl odst str s obr tab kap sv roč tel čj čp pol r st ust pozn'),
  trailing: words(`
    atd apod aj atp sb tis mil mld hod sek stol spol kol ph.d csc drsc ml st pozn tel obr tab`),
  openers: words(`
    a ale to ten ta tento tato toto tyto on ona oni my já vy je jsou byl byla bylo v ve na do od po
    pro při z ze s se k o u za pokud když jestliže protože pak poté potom proto jak co kde kdo proč
    tam zde další každý všechny`),
  lettered: words('příloha příloze typ typu třída třídy část bod vitamin ventil skupina'),
  beforeOrdinal: words('dne v ve od do ze z k ke na po před za o při'),
  afterOrdinal: words('května století'),
};

const FRENCH: SentenceRules = {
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

const RULES: Readonly<Record<string, SentenceRules>> = {
  de: GERMAN,
  cs: CZECH,
  sk: CZECH,
  fr: FRENCH,
};

/** Chinese, and any language without rules of its own, gets English ones for its Latin words. */
export function sentenceRules(baseLanguage: string): SentenceRules {
  return RULES[baseLanguage] ?? ENGLISH;
}
