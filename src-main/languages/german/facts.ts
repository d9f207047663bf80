import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

/** `ein|schalt~en` is a separable verb, and `|öffn~en` another verb whose participle has `ge`. */
function variants(phrase: string): string[] {
  const [particle = '', verb] = phrase.split('|');
  if (verb === undefined) return [phrase];
  const joined = [particle + verb, `${particle}ge${verb}`];
  return particle ? [...joined, `${particle}zu${verb}`, `${verb}…${particle}$`] : joined;
}

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '(?:e?(?:n|t|st|nd))?(?:e[mnrs]?)?|s|ung(?:en)?',
  unitEndings: 'e?[mnrs]?',
  nextCommand: '\\b(?:und|oder)\\s(?:\\p{L}+en\\ssie|darf|dürfen|muss|müssen)\\b',
  variants,

  cardinals: `0 null; 0.5 einhalb, halb; 1 ein, eins, eine, einem, einen, einer, eines; 1.5 anderthalb; 2 zwei, zwo; 3 drei; 4 vier; 5 fünf; 6 sechs;
    7 sieben; 8 acht; 9 neun; 10 zehn; 11 elf; 12 zwölf; 13 dreizehn; 14 vierzehn; 15 fünfzehn; 16 sechzehn;
    17 siebzehn; 18 achtzehn; 19 neunzehn; 20 zwanzig; 30 dreißig, dreissig; 40 vierzig; 50 fünfzig; 60 sechzig;
    70 siebzig; 80 achtzig; 90 neunzig; 100 hundert; 1000 tausend`,
  ordinals: `1 erst; 2 zweit; 3 dritt; 4 viert; 5 fünft; 6 sechst; 7 siebt, siebent; 8 acht; 9 neunt; 10 zehnt; 11 elft;
    12 zwölft; 13 dreizehnt; 14 vierzehnt; 15 fünfzehnt; 16 sechzehnt; 17 siebzehnt; 18 achtzehnt; 19 neunzehnt;
    20 zwanzigst; 30 dreißigst; 40 vierzigst; 50 fünfzigst; 100 hundertst`,
  cardinalEnding:
    '(?:mal(?:ig)?|fach|(?:jähr|monat|wöch|täg|stünd|minüt|stell|teil|köpf)ig)(?:e[mnrs]?)?|',
  ordinalEnding: 'e[mnrs]?|ens|el[ns]?',
  numberJoint: 'und|',
  numberHints: `0 kein*, mitternacht; 1 hälfte, halb*, *tel, zuerst, zunächst, pro, je*; 2 *doppel*, beide~, halb*, hälfte, paar~, *paar, zwilling*, duo, ander~, weiter~;
    3 quartal*, vierteljahr*, trio; 4 quartal*; 6 halb*; 7 woche*; 10 jahrzehnt*; 12 dutzend*, mittag*, mitternacht; 15 viertel*; 24 mitternacht, um die uhr;
    25 viertel*; 30 halb*; 45 dreiviertel*; 50 hälfte, halb*; 100 jahrhundert*; 1000 jahrtausend*`,
  joinTens: (tens, units) => `${units}und${tens}`,

  magnitudes: '12 dutzend; 1e3 tsd., tsd; 1e6 mio, mill.; 1e9 mrd, mia.; 1e12 bio',
  units: `ft fuss; mi meile~; mg milligramm; µg mikrogramm; µm mikrometer~; nm nanometer~; kg kilo~; t tonne~; m² quadratmeter~, qm; km² quadratkilometer~;
    ft² quadratfuß; yd² quadratyard~; in² quadratzoll; ft³ kubikfuß; cm² quadratzentimeter~; qt quart~; pt pint~;
    mi² quadratmeile~; m³ kubikmeter~; ml ccm; km/h stundenkilometer~, kmh; rpm U/min, min-1, min⁻¹, umdrehung~;
    decade jahrzehnt~; year jährig~; month monatig~; week wöchig~; day tägig~, *tage, *tagen; h stündig~, std, *stunden; min minütig~; s sek; % prozentig~, prozentpunkt~, v. h.;
    °C grad c, celsius; °F grad f, fahrenheit; V volt; A ampere; W watt; kW kilowatt; MW megawatt; kWh kilowattstunde~; Hz hertz; Nm newtonmeter~; hp PS;
    $ dollar~; GBP pfund, pfund sterling, britische~ pfund; JPY yen; CNY yuan; CHF franken, fr.; CZK krone~; ct cent~, pence`,
  per: 'pro, je, in der',
  ranges: 'bis, und, oder, auf, bis zu, bis zum',
  before: `≥ mindestens, wenigstens, zumindest, mind., min., minimal, nicht weniger als, nicht unter, frühestens, ab, größer oder gleich;
    > mehr als, größer als, höher als, länger als, älter als, über, oberhalb von, oberhalb;
    ≤ höchstens, maximal, max., bis zu, nicht mehr als, nicht länger als, nicht über, spätestens, längstens, kleiner oder gleich;
    < weniger als, kleiner als, niedriger als, geringer als, kürzer als, jünger als, unter, unterhalb von, unterhalb;
    ≈ etwa, ungefähr, rund, circa, zirka, ca., fast, knapp, gut; - minus; ± plus/minus, plus minus`,
  after: `≥ oder mehr, oder höher, oder älter, oder länger, oder darüber, und mehr, und älter, und höher, und darüber, nicht unterschreit~;
    > überschreit~, übersteig~; < unterschreit~;
    ≤ oder weniger, oder niedriger, oder jünger, oder darunter, und weniger, und darunter, nicht überschreit~, nicht übersteig~;
    - unter null, unter dem gefrierpunkt, minus, kälte`,
  decreases:
    'minus*, negativ~, unter null, *frost, *rückgang, *verlust~, sank~, gesunken, fiel~, gefallen, weniger, defizit~',

  clock: `hour uhr; am a.m., uhr morgens, uhr früh, uhr vormittags, uhr am morgen, uhr in der früh;
    pm p.m., pm, uhr abends, uhr nachmittags, uhr am abend, uhr am nachmittag`,
  beforeClock:
    'am morgens um, vormittags um; pm abends um, nachmittags um; -30 halb; 15 viertel nach; -15 viertel vor, dreiviertel',
  lateHours: '*abend*, *nachmittag*, *nacht, nachts, mittag*',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [
    ...(minutes === '00' ? [`${hour} Uhr`] : []),
    `${hour}:${minutes} Uhr`,
    `${hour}.${minutes} Uhr`,
  ],
  calendar: `1 jänner; d0 sonntag*; d1 montag*; d2 dienstag*; d3 mittwoch*; d4 donnerstag*; d5 freitag*; d6 samstag*, sonnabend*`,

  negations: `not nicht, kein~, keinerlei, keinesfalls, keineswegs, nie, niemals, niemand~, nichts, nirgend*, weder;
    un ohne, nein, null, nicht*, un*, *los~, *losigkeit, *frei~, miss*, fehl*, *mangel*, ina*, ink*, indi*, inef*, illeg*, irr*, deaktiv*, vermeid*,
      vermied*, verhinder*, verzicht*, verbot*, verbiet*, untersag*, unterlass*, *weiger*, abgelehnt, ablehn*, lehn~, bestr*, ausgeschlossen,
      ausschließ*, außer*, ausgenommen, freigestellt, befreit~, begrenzt, beschränkt, vergess~en, versäum~en, gehindert, hinder~n, falsch~, scheiter*, gescheitert, ignorier*, leer~, *widrig~, aufhör*, aufgehört, fern*,
      unterschritt*, unterschreit*, verfehl*, entfäll*, entfall*;
    only nur, erst, lediglich, statt, anstatt, anstelle, anders; yet noch, weiterhin, bleib~;
    few kaum, selten~, wenig*, schwer, schwierig~, schlecht~; limit höchstens, maximal, mindestens, spätestens, frühestens, bis zu, bis zum;
    idiom nicht nur, oder nicht, nicht zuletzt, vergiss nicht, vergessen sie nicht, egal, es sei denn, sofern…nicht, solange…nicht, solange…kein~;
    none los, nichtsdesto*, und, uns, unser*, unter*, unten, union*, univers*, unfall*, unfäll*, ungefähr, unbedingt, unverzüglich, mission*`,
  stopping: `goesOn hör~en…nicht auf$, nicht aufhör~en, nicht aufgehört, nicht aufzuhören, vergessen sie nicht, vergiss nicht;
    stop hör~en, *gehört, aufhör*, aufzuhör*, stopp*, gestoppt, *stopp, *end~en, halt~en, anhalt*, anzuhalt*, angehalten, hält, setz~en, absetz*, abzusetz*, abgesetzt,
      aussetz*, ausgesetzt, stell~en…ein, einstell*, einzustell*, eingestellt, *brech~en, *brochen, *bricht, abbruch, unterbrech*, schalt~en, *geschaltet,
      fäll~t…aus, fiel~…aus, ausfall*, ausgefallen, lass~en, *lassen, verzicht*, vergess~en, vergiss, versäum*, unablässig, ununterbrochen;
    none verwend~en, anwend~en, wend~en, send~en, versend~en, *blend~en;
    continue weiter, weiterhin, fort, fortsetz*, fortgesetzt, fortfahr*`,
  opposites,
};
