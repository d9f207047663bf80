import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

/** `in|schakel~en` is a separable verb. */
function variants(phrase: string): string[] {
  const [particle = '', verb] = phrase.split('|');
  if (verb === undefined) return [phrase];
  return [
    particle + verb,
    `${particle}ge${verb}`,
    `${particle} te ${verb}`,
    `${verb}…${particle}$`,
  ];
}

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '[dt]?(?:e|en|er|ere|s|ing|ingen)?',
  variants,

  cardinals: `0 nul; 0.5 half, halve; 1 één, een; 1.5 anderhalf, anderhalve; 2 twee; 3 drie; 4 vier; 5 vijf; 6 zes; 7 zeven; 8 acht; 9 negen; 10 tien;
    11 elf; 12 twaalf; 13 dertien; 14 veertien; 15 vijftien; 16 zestien; 17 zeventien; 18 achttien; 19 negentien; 20 twintig; 30 dertig;
    40 veertig; 50 vijftig; 60 zestig; 70 zeventig; 80 tachtig; 90 negentig; 100 honderd; 1000 duizend`,
  ordinals: `1 eerst; 2 tweed; 3 derd; 4 vierd; 5 vijfd; 6 zesd; 7 zevend; 8 achtst; 9 negend; 10 tiend; 11 elfd; 12 twaalfd; 13 dertiend;
    14 veertiend; 15 vijftiend; 16 zestiend; 17 zeventiend; 18 achttiend; 19 negentiend; 20 twintigst; 30 dertigst; 100 honderdst`,
  cardinalEnding: 'maal|(?:voudig|jarig|daags|delig)e?|',
  ordinalEnding: 'e',
  numberJoint: '[eë]n|',
  numberHints: `0 geen, middernacht; 1 helft, half*, eerst, per, elk~, ieder~, enkel*, eenmal*; 2 dubbel*, verdubbel*, beide~, helft, paar, ander~;
    3 kwartaal*; 6 halfjaar*; 7 week*; 10 decenni*; 12 dozijn, middag*, middernacht; 15 kwartier, kwart; 24 etmaal, middernacht; 25 kwart; 30 half*; 50 helft; 100 eeuw*`,
  joinTens: (tens, units) => `${units}${units.endsWith('e') ? 'ën' : 'en'}${tens}`,

  magnitudes: '12 dozijn; 1e6 mln, miljoen~; 1e9 mld, miljard~; 1e12 biljoen~',
  units: `ft voet; mi mijl~; in inch~, duim; lb pond; GBP pond; mg milligram; kg kilo; t ton; m² vierkante meter~; m³ kubieke meter~, kuub;
    km/h km/u; rpm tpm, omw/min, toeren; year jaar, jaren, jarig~; month maand~; week week, weken; day dag~, *dagen; h uur, uren; min minuut, minuten; s seconde~, sec;
    % procent; ° graad, graden; °C graden celsius; °F graden fahrenheit; V volt; A ampère; W watt; kW kilowatt; hp pk; $ dollar~; EUR euro~; ct cent~`,
  per: 'per',
  ranges: 'tot, en, of, à, tot en met, t/m',
  before: `≥ minstens, minimaal, ten minste, tenminste, min., niet minder dan, vanaf; > meer dan, groter dan, hoger dan, langer dan, ouder dan, boven, ruim;
    ≤ hoogstens, maximaal, ten hoogste, max., tot, niet meer dan, niet langer dan, uiterlijk;
    < minder dan, kleiner dan, lager dan, korter dan, jonger dan, onder; ≈ ongeveer, circa, ca., rond, bijna; - min; ± plusminus`,
  after:
    '≥ of meer, of hoger, of ouder, of langer, en ouder; ≤ of minder, of lager, of jonger; - onder nul',
  decreases: 'min, negatie*, vorst, daal~, daling~, gedaald, verlies, minder',

  clock: `am 's ochtends, 's morgens, uur 's ochtends, uur 's morgens, uur 's nachts; pm 's middags, 's avonds, uur 's middags, uur 's avonds`,
  beforeClock: '-30 half; 15 kwart over; -15 kwart voor',
  lateHours: '*avond*, *middag*, *nacht*',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [`${hour}.${minutes} uur`, `${hour}:${minutes} uur`],

  negations: `not niet, geen, nooit, niemand, niets, nergens, noch;
    un zonder, nee, niet*, on*, *loos, *loze, *vrij~, mis*, verbod*, verbied*, vermijd*, voorkom*, weiger*, ontbre*, uitgesloten, behalve, buiten, fout~, leeg, lege;
    only alleen, slechts, pas, uitsluitend, in plaats van; yet nog, blij*; few nauwelijks, zelden, weinig, moeilijk;
    limit hoogstens, maximaal, minstens, minimaal, uiterlijk; idiom niet alleen, of niet, tenzij;
    none ons, onze, onder*, ont*, ongeveer, online, onmiddellijk, misschien`,
  stopping: `goesOn stop~pen niet met, vergeet niet;
    stop stop*, gestopt, *gestopt, staak*, staken, gestaakt, ophoud*, houd~en, opgehouden, onderbre*, beëindig*, verge*, verzuim*; continue blijf, blijven, blijft, door, doorgaan`,
  opposites,
};
