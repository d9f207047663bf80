import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings:
    '(?:[aăei]|ul(?:ui)?|[ei]i|[ei](?:le|lor)|[aei]ți|[aiu]t[ăe]?|eaz[ăa]|ez[ei]?|[aei]re[a]?|[âi]nd)?',
  // Many keyboards and older files have a cedilla in place of the comma below.
  variants: (phrase) =>
    /[șț]/.test(phrase) ? [phrase, phrase.replaceAll('ș', 'ş').replaceAll('ț', 'ţ')] : [phrase],

  cardinals: `0 zero; 0.5 jumătate; 1 un, o, unu, una, unui, unei; 2 două, doi; 3 trei; 4 patru; 5 cinci; 6 șase, şase; 7 șapte, şapte; 8 opt; 9 nouă; 10 zece; 11 unsprezece;
    12 douăsprezece, doisprezece; 13 treisprezece; 14 paisprezece; 15 cincisprezece; 16 șaisprezece; 17 șaptesprezece; 18 optsprezece; 19 nouăsprezece;
    20 douăzeci; 30 treizeci; 40 patruzeci; 50 cincizeci; 60 șaizeci; 70 șaptezeci; 80 optzeci; 90 nouăzeci; 100 sută, sute; 1000 mie, mii`,
  numberJoint: ' [șş]i | ',
  numberHints: `0 niciun*, nicio, miezul nopții; 1 prim*, întâi*, singur~, fiecare, sfert~, unul; 2 doilea, doua, amb~ele, dubl*, perech~e, jumăt*, alt~; 3 treilea, treia, treim~e, tri*;
    4 patrulea, patra, sfert~, trimestr*; 5 cincilea, cincea; 6 șaselea, șasea, semestr*; 7 săptămân*; 10 zecelea, zecea, deceni*; 12 duzin~ă, prânz, amiaz~ă; 15 sfert; 24 miezul nopții; 50 jumăt*; 100 secol~`,
  joinTens: (tens, units) => `${tens} și ${units === 'un' ? 'unu' : units}`,

  magnitudes: '1e3 de mii; 1e6 mil., de milioane; 1e9 mld., de miliarde',
  units: `t ton~e, de tone; m de metri; km de kilometri; cm de centimetri; mm de milimetri; kg de kilograme; g de grame; l de litri; s de secunde; min de minute;
    h de ore; day de zile; week de săptămâni; month de luni; year de ani; m² metri pătrați, mp; m³ metri cubi; rpm rot/min; % la sută; V volți; A amperi; W wați;
    $ dolar~, de dolari; EUR de euro; GBP lir~e; CHF franci`,
  per: 'pe, la',
  ranges: 'la, și, şi, sau, până la',
  before: `≥ cel puțin, cel puţin, minimum, minim, min., nu mai puțin de; > peste, mai mult de, mai mare de, mai mare decât, mai mari de;
    ≤ cel mult, maximum, maxim, max., până la, nu mai mult de; < sub, mai puțin de, mai puţin de, mai mic~ de, mai mic~ decât;
    ≈ aproximativ, aprox., circa, cca., aproape, în jur de; - minus; ± plus sau minus`,
  after: '≥ sau mai mult~; ≤ sau mai puțin~; - sub zero',
  decreases: 'minus, negativ~, scăd*, scăz*, pierder*, deficit~',

  clock: 'am dimineața, dimineaţa; pm seara, după-amiaza',
  lateHours: 'sear~a, după-amiaz~a, noapt~e',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [`${hour}:${minutes}`, `${hour}.${minutes}`],

  // "Niciodată" and "nimic" repeat a "nu".
  negations: `not nu, n-am, n-a, n-au, n-ar; verb nici*, nimic, nimeni;
    un fără, ne*, in*, im*, ileg*, dez*, lips*, absen*, evit*, împiedic*, interzi*, refuz*, resping*, exclu*, excepți*, eșu*, ignor*, gol, goal~ă, fals~, greșit~;
    only doar, numai, în loc; yet încă, până, rămân~e; few puțin~, abia, rar, greu; limit cel mult, cel puțin; idiom nu numai, nu doar, sau nu, dacă nu;
    none ne, necesar*, nevoi*, inform*, instal*, indic*, inter*, introdu*, inclu*, import*, imagin*`,
  stopping: `goesOn nu încet*, nu uit*; stop încet*, opr*, întrerup*, renunț*, suspend*, uit*, omit*; continue continu*`,
  opposites,
};
