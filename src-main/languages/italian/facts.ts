import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '(?:[aeio]|[aei]r(?:e|à|anno|si|l[oaie])|[aiu]t[oaie]|[ae]te|[ao]no|[ae]ndo|iamo)?',

  cardinals: `0 zero; 0.5 mezzo, mezza; 1 un, uno, una; 2 due; 3 tre, tré; 4 quattro; 5 cinque; 6 sei; 7 sette; 8 otto; 9 nove; 10 dieci; 11 undici; 12 dodici;
    13 tredici; 14 quattordici; 15 quindici; 16 sedici; 17 diciassette; 18 diciotto; 19 diciannove; 20 venti; 21 ventuno; 28 ventotto; 30 trenta; 31 trentuno; 38 trentotto;
    40 quaranta; 41 quarantuno; 48 quarantotto; 50 cinquanta; 51 cinquantuno; 58 cinquantotto; 60 sessanta; 61 sessantuno; 68 sessantotto; 70 settanta; 71 settantuno;
    78 settantotto; 80 ottanta; 81 ottantuno; 88 ottantotto; 90 novanta; 91 novantuno; 98 novantotto; 100 cento; 1000 mille, mila`,
  ordinals: '3 terz; 5 quint; 6 sest; 7 settim; 8 ottav; 10 decim',
  ordinalEnding: '[oaie]',
  numberJoint: ' e |',
  numberHints: `0 nessun*, mezzanotte; 1 prim~o, unic~o, sol~o, singol~o, ogni, per, metà, quart~o; 2 second~o, entramb~i, doppi*, coppi~a, paio, metà, bi*, altr~o;
    3 tri*; 4 quart~o, quadr*, trimestr*; 6 semestr*; 7 settiman*; 9 non~o; 10 decin~a, decenni*; 12 dozzin~a, mezzogiorno, mezzanotte; 15 quart~o;
    24 mezzanotte; 25 quart~o; 30 mezz*; 50 metà; 100 centinai~o, secol~o; 1000 migliai~o`,
  joinTens: (tens, units) => tens + (units === 'tre' ? 'tré' : units),

  magnitudes: '12 dozzin~a; 1e6 mln; 1e9 mld',
  units: `t tonnellat~a; m² metr~o quadr~o, metr~o quadrat~o, mq; km² chilometr~o quadrat~o, kmq; m³ metr~o cub~o; rpm giri/min, giri al minuto; mg milligramm~o;
    µg microgramm~o; kg chil~o; day gg; % per-cento; °C grad~o centigrad~o; V volt; A ampere; W watt; kW chilowatt, kilowatt; Hz hertz; hp cv;
    $ dollar~o; GBP sterlin~a; JPY yen; CNY yuan; CHF franch~i; ct centesim~o`,
  per: "al, all', alla, per, a",
  ranges: 'a, e, o, al, alle, fino a, e le',
  before: `≥ almeno, minimo, minimo di, min., non meno di, a partire da, pari o superior~e a; > più di, oltre, superior~e a, maggior~e di, sopra i, al di sopra di;
    ≤ al massimo, massimo, massimo di, max., fino a, non più di, non oltre, pari o inferior~e a; < meno di, inferior~e a, minor~e di, sotto i, al di sotto di;
    ≈ circa, ca., quasi, approssimativamente, intorno a; - meno; ± più o meno`,
  after:
    '≥ o più, o superior~e; ≤ o meno, o inferior~e, al massimo; ≈ circa; - sotto zero, sotto lo zero',
  decreases: 'meno, negativ~o, cal~o, sces~o, perdit~a, diminu*, deficit',

  clock:
    'am del mattino, di mattina, di notte; pm del pomeriggio, di sera, della sera; hour in punto',
  lateHours: 'pomeriggio, sera*, stasera, notte, mezzanotte',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [`${hour}:${minutes}`, `${hour}.${minutes}`],

  // "Mai" and "nessuno" mostly repeat a "non".
  negations: `not non; verb no, mai, nessun*, niente, nulla, né, neanche, nemmeno, neppure, impossibile;
    un senza, in*, im*, ill*, irr*, dis*, sconosciut~o, manc*, assen*, priv~o, evit*, viet*, proib*, rifiut*, esclu*, tranne, eccetto, salvo, fuori, fall*, error~e, errat~o, ignor*, vuot~o, fals~o;
    only solo, soltanto, solamente, invece, anziché; yet ancora, fino, finché, rest~are; few poc~o, poch~i, appena, raramente, difficil*;
    limit al massimo, almeno, entro; idiom non solo, o no, o meno, non appena, a meno che…non, finché…non, a meno che;
    none in, inform*, install*, indic*, inter*, integr*, inser*, inclu*, inizi*, invi*, import*, impost*, immett*, immagin~e, disponibil~e, dispositiv~o, distribu*`,
  stopping: `goesOn non smett~ere di, non dimentic*;
    stop smett*, smess*, interro*, sospe*, cess*, ferm*, arrest*, termin*, dimentic*, scord*, omett*, manc*; continue continu*, prosegu*`,
  opposites,
};
