// What the ending of a Czech noun does not tell. A pattern that is open on the left also covers
// the nouns made from it with a prefix.

const exactly = (words: string): string => `^(?:${words.replace(/\s+/g, '|')})$`;
const ending = (words: string): string => `(?:${words.replace(/\s+/g, '|')})$`;
const either = (...patterns: string[]): RegExp => RegExp(patterns.join('|'));

/** Feminine, like kost. */
export const LIKE_KOST = either(
  ending(
    '..ost část účast oblast pomoc nemoc pravomoc velmoc paměť pověď bolest pověst vlast past slast strast neřest čelist kořist nenávist závist srst lest',
  ),
  exactly(
    'kost pěst obuv věc řeč noc moc smrt sůl myš lež zeď loď směs ves chuť oběť suť rtuť měď čtvrt hrst mast čest běl nit pouť závěť žluč ocel mysl',
  ),
);

/** Feminine, like píseň. */
export const LIKE_PISEN = either(
  ending(
    '..eň áž ež ěž éž ..kev hev tev nev síň oď eď ěď ať íť rť šť ěť outěž tíž zbraň kancelář tvář stráň kolej naděj',
  ),
  exactly(
    'daň dlaň báseň mez věž tramvaj obec klec pec postel krev síň skříň tůň pláň laň saň mříž výstroj výzbroj zbroj stáj závěj hráz koupel ocel tkáň obruč esej hůl petržel konev poušť šíř zář zášť náplň výplň tvrz spoušť rez rozkoš faleš moč křeč svíce labuť perleť káď žerď',
  ),
);

/** Masculine in spite of the above. */
export const MASCULINE = either(
  exactly(
    'nerost most host post chvost porost výrost skvost kompost oheň stupeň učeň vězeň sršeň plášť déšť papež kříž zeť choť kontrast plast podíl',
  ),
  ending('stupeň plášť'),
);

/** Masculine with soft endings, though the last letter does not show it. */
export const SOFT_MASCULINE = either(
  ending('[aiíěyu]tel'),
  exactly(
    'cíl král kotel pytel jetel chmel uhel kužel peníz kněz vítěz francouz kašel hřídel korbel',
  ),
);

/** People and animals, which have their own endings, and the endings that mostly name people. */
export const ANIMATE = either(
  ending(`.[aá]ř ..ant [^m]ent ..ér krat [aě]nec (part|desig)ner (inspe|le|instru|reda|re)ktor
    (pracov|bojov|obchod|zahrad|pomoc|protiv|bás|škol|číš|důstoj|dluž|poplat|výzkum|společ|nájem)ník
    (lékár|zámeč|zed|řez|kadeř|hudeb|náčel|závod|plukov)ník uprchlík cizinec jedinec kojenec
    (oper|administr|koordin|moder|organiz|program|sen|likvid|inici)átor
    (invest|audit|sponz|seni|juni|ment|cenz)or kontrolor (analyt|akadem|diabet|informat|techn)ik
    (hrá|řidi|sváře|rodi|poslucha|topi|prodava|uchaze|hasi|holi)č`),
  ending(
    '[aiíěy]tel .log gog [čžšťďňjv]an(?<!(oj|iv|av)an) [ée]r?ovec ovník úředník účastník zákazník vlastník dělník právník odborník podnikatel návštěvník zaměstnanec poslanec vědec umělec lékař ýr naut biskup fob fil děj daj soudruh',
  ),
  exactly(
    'člověk muž pán pan syn otec bratr strýc vnuk kluk hoch chlapec král císař kněz papež biskup mnich bůh anděl ďábel duch host člen soused manžel přítel druh žák šéf ministr mistr premiér generál admirál kapitán voják rytíř vítěz svědek předek potomek dědic autor expert student pacient klient prezident agent občan klaun rolník architekt advokát kandidát diplomat demokrat aristokrat pilot filozof filosof fotograf ekonom astronom agronom kritik politik technik fyzik chemik historik matematik mechanik doktor profesor ředitel lev pes kůň býk vůl vlk medvěd pták orel had slon tygr zajíc králík jelen osel holub kapr brouk motýl pavouk kocour beran kozel rak sokol sysel krtek ježek živočich savec tvor vrah zloděj lhář blázen učeň vězeň kamarád pirát kurýr volič čech němec slovák rus žid',
  ),
);

/** Endings that name both people and things: pracovník and slovník, lékař and kalendář. */
export const PERHAPS_ANIMATE =
  /(..ík|ák|..ec|..or|[eé]r|[ae]nt|[aáíý]ř|..č|..ik|ož|ouš|án|át|ek|l|ár|ír|ón|an|out)$/;

/** Things, in spite of `ANIMATE` and `PERHAPS_ANIMATE`. */
export const INANIMATE = either(
  ending(
    'ment (?<!svě|pře)dek [tvbpszlnžšř]ek(?<!ježek|krtek) plán orgán stan [eo][tx]an uran yl ol íl sl il',
  ),
  ending(
    `katalog dialog monolog prolog epilog župan
    (koment|invent|semin|scén|polšt|olt|slabik|itiner|sum|brevi)ář (koefici|kvoci|gradi|kontin|pat|tal|kompon|expon|incid|ekvival|akc|deterg)ent
    (hydr|diam|kvadr|determin|[ao]xid|kolor|lubrik|restaur|vol)ant ^grant (inter|exter|atel)iér startér ^druh ^sýr (jmenova|čita|čini|součini|děli|ukaza)tel`,
  ),
  ending(
    'soubor motor prostor otvor rozbor výbor odbor obor vzor faktor vektor senzor server adresář kalendář formulář klíč hřídel model kabel panel počítač spínač vypínač spotřebič slovník ceník',
  ),
);

/** Hard masculines whose genitive may be -a. */
export const GENITIVE_A = either(
  ending(
    'mlýn komín svět zákon ostrov kostel národ život oběd večer rybník jazyk sýr chléb ^les prales dvůr sklep ^kout chlév tábor potok klášter dnešek zítřek včerejšek venkov domov hřbitov',
  ),
  exactly('leden únor březen duben květen červen srpen říjen čtvrtek rok'),
);

/** Hard masculines whose locative is often -ě: na hradě, but o systému. */
export const LOCATIVE_E = either(
  ending(`dům stůl kostel dvůr jazyk potok klášter vítr svět hrad most úřad obchod byt stát zákon
    případ základ příklad východ západ závod ostrov život oběd dopis vůz strom provoz okres sklad
    hřbitov domov venkov strop`),
  exactly('rok les sál díl bod led list plot sad soud čas nos hlas pas sud kout'),
);

/** Plurals in -y that are likelier to be feminine: noviny, podmínky, but náklady, výrobky. */
export const FEMININE_PLURAL = either(
  ending(`iny ín?ky [žčš]ky [áí]vky [ií]lky [sáo]tky ámky [žčtzl]by [áa]vy ouvy ormy soby hodnoty
    kalhoty váhy dráhy zálohy přílohy mzdy ceny rezervy zásady ztráty`),
);

/** Nouns that lose the e of their last syllable. */
export const FLEETING_E = either(
  ending('.ek .ec něk děk těk eň [khtn]ev jem čet pohřeb název úhel uzel'),
  exactly(
    'pes lev den sen len šev ret orel osel posel kozel sysel kotel pytel uhel kašel ocet nehet loket oves ves lež zeď krev konev leden březen duben květen červen srpen říjen buben blázen ďábel křest lest čest mazel chrchel pucek dehet bez',
  ),
);

/** Nouns that keep it, in spite of their ending. */
export const STEADY_E = either(
  ending('úsek výsek průsek zásek oblek vlek návlek útěk věk vděk objem špek vztek'),
  exactly('šek flek řek cvek sek klec pec'),
);

/** The stem, where a rule would give another. */
export const STEMS = new Map(
  Object.entries({
    dům: 'dom',
    stůl: 'stol',
    vůz: 'voz',
    dvůr: 'dvor',
    nůž: 'nož',
    kůň: 'koň',
    důl: 'dol',
    vůl: 'vol',
    bůh: 'boh',
    sůl: 'sol',
    hůl: 'hol',
    hnůj: 'hnoj',
    vítr: 'větr',
    sníh: 'sněh',
    chléb: 'chleb',
    mráz: 'mraz',
    hrách: 'hrach',
    práh: 'prah',
    kámen: 'kamen',
    déšť: 'dešť',
    líh: 'lih',
    čest: 'ct',
    lest: 'lst',
    křest: 'křt',
    švec: 'ševc',
    domek: 'domk',
    peníz: 'peníz',
  }),
);

/** Whole plurals: nominative, genitive, dative, accusative, locative and instrumental. */
export const PLURALS = new Map(
  Object.entries({
    člověk: 'lidé lidí lidem lidi lidech lidmi',
    dítě: 'děti dětí dětem děti dětech dětmi',
    rok: 'léta let letům léta letech lety',
    oko: 'oči očí očím oči očích očima',
    ucho: 'uši uší uším uši uších ušima',
    ruka: 'ruce rukou rukám ruce rukou rukama',
    noha: 'nohy nohou nohám nohy nohou nohama',
    přítel: 'přátelé přátel přátelům přátele přátelích přáteli',
    nepřítel: 'nepřátelé nepřátel nepřátelům nepřátele nepřátelích nepřáteli',
    obyvatel: 'obyvatelé obyvatel obyvatelům obyvatele obyvatelích obyvateli',
    den: 'dny dní dnům dni dnech dny',
    kůň: 'koně koní koním koně koních koňmi',
    peníze: 'peníze peněz penězům peníze penězích penězi',
    lidé: 'lidé lidí lidem lidi lidech lidmi',
    dveře: 'dveře dveří dveřím dveře dveřích dveřmi',
    práce: 'práce prací pracím práce pracích pracemi',
  }),
);

/** Genitive plurals with a shorter vowel. */
export const SHORTENED = new Map(
  Object.entries({
    síla: 'sil',
    míra: 'měr',
    smlouva: 'smluv',
    kráva: 'krav',
    houba: 'hub',
    dílo: 'děl',
    rána: 'ran',
    brána: 'bran',
    dráha: 'drah',
    váha: 'vah',
    tráva: 'trav',
    žíla: 'žil',
    díra: 'děr',
    lípa: 'lip',
    skála: 'skal',
    žába: 'žab',
    moucha: 'much',
    pára: 'par',
    čára: 'čar',
    jáma: 'jam',
    bouda: 'bud',
    trouba: 'trub',
    jméno: 'jmen',
    léto: 'let',
    jádro: 'jader',
    péro: 'per',
    chvíle: 'chvil',
    míle: 'mil',
    košile: 'košil',
    neděle: 'neděl',
    vejce: 'vajec',
    plíce: 'plic',
  }),
);

/** Plurals of soft masculines, which end like feminine singulars. */
export const MASCULINE_PLURAL = either(
  ending('daje stroje zdroje spoje nápoje oleje ..[aá]če ..iče'),
);

/** Plurals of neuters, which end like feminine singulars. */
export const NEUTER_PLURAL = either(
  exactly('data metadata práva aktiva pasiva média vrata játra záda ústa kamna'),
);

export const NEUTER_E = either(
  ending('iště pole moře srdce slunce poledne ovoce vejce nebe lože'),
  exactly('kafe'),
);

/** Like kuře, kuřete, kuřata. */
export const LIKE_KURE = either(
  exactly(
    'kuře zvíře děvče dítě kotě štěně tele prase sele rajče koště poupě hříbě jehně kůzle mládě batole dvojče vnouče ptáče hrabě kníže doupě house kachně nemluvně',
  ),
);

/** Like téma, tématu. */
export const LIKE_TEMA = either(
  ending(
    'téma schéma drama klima dogma aroma trauma paradigma dilema charisma panorama stigma magma astma schema lemma',
  ),
);

/** Men in -a and -ce. */
export const MAN_IN_A = either(
  ending(
    'ista předseda starosta hrdina kolega turista poeta invalida sluha bandita vévoda despota husita jezuita',
  ),
  exactly('táta děda'),
);
export const MAN_IN_CE = either(
  ending('[dbvpj]ce .tce ůrce árce nájemce příjemce zájemce ochránce obránce zastánce strážce'),
);

/** A final -us or -um that belongs to the stem. */
export const NATIVE_ENDING = either(
  ending(
    'bus kus rozum výzkum průzkum šum konzum trus klus hnus brus vus bonus kaktus cirkus plus minus mínus fokus korpus kampus status konsenzus',
  ),
  exactly('rum um rus chlum'),
);
