import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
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
