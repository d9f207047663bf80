import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '(?:[aeo]?(?:r|n|t|de?|te|rna|re|st|ste)?|[dt]a|n?ing(?:en|ar)?)s?',

  cardinals: `0 noll; 0.5 halv, halvt; 1 ett, en; 2 två; 3 tre; 4 fyra; 5 fem; 6 sex; 7 sju; 8 åtta; 9 nio; 10 tio; 11 elva; 12 tolv; 13 tretton;
    14 fjorton; 15 femton; 16 sexton; 17 sjutton; 18 arton; 19 nitton; 20 tjugo; 30 trettio; 40 fyrtio; 50 femtio; 60 sextio; 70 sjuttio;
    80 åttio; 90 nittio; 100 hundra; 1000 tusen`,
  ordinals: `1 först; 3 tredj; 4 fjärd; 5 femt; 6 sjätt; 7 sjund; 8 åttond; 9 niond; 10 tiond; 11 elft; 12 tolft; 13 trettond; 14 fjortond;
    15 femtond; 16 sextond; 17 sjuttond; 18 artond; 19 nittond; 20 tjugond; 30 trettiond`,
  cardinalEnding: '(?:faldig|årig|siffrig)[ta]?|',
  ordinalEnding: '[ae](?:del(?:ar)?)?',
  numberJoint: '',
  numberHints: `0 ingen, inget, inga, midnatt; 1 hälft*, halv*, först, per, varje, enda; 2 andra, andre, dubbel*, dubbla, fördubbl*, båda, bägge, hälft*, par;
    3 kvartal*; 6 halvår*; 7 veck*; 10 decenni*, årtionde*; 12 dussin, middag*, midnatt; 15 kvart*; 24 dygn*, midnatt; 30 halv*; 50 hälft*; 100 sekel, århundrade*`,
  joinTens: (tens, units) => tens + units,

  magnitudes: '12 dussin; 1e6 milj., mn, miljon~; 1e9 md, mdr, miljard~; 1e12 biljon~',
  units: `ft fot; mi miles, engelsk~ mil; in tum; lb pund; GBP pund; mg milligram; kg kilo; t ton; m² kvadratmeter, kvm; m³ kubikmeter; km/h km/tim;
    rpm varv/min, r/min, varv; year år~; month månad~; week veck~a; day dag~, dygn, *dagar; h tim, timm~e; min minut~; s sek, sekund~;
    % procent; ° grad~; °C grader celsius; °F grader fahrenheit; V volt; A ampere; W watt; kW kilowatt; hp hk; $ dollar; EUR euro; SEK kr, kron~a; ct cent`,
  per: 'per, i, om',
  ranges: 'till, och, eller',
  before: `≥ minst, åtminstone, lägst, tidigast, inte mindre än; > mer än, fler än, större än, högre än, längre än, äldre än, över, drygt, överstig~a;
    ≤ högst, maximalt, max, max., upp till, som mest, senast, inte mer än, inte överstig~a;
    < mindre än, färre än, lägre än, kortare än, yngre än, understig~a; ≈ cirka, ca, ungefär, omkring, runt, nästan; - minus; ± plus minus`,
  after:
    '≥ eller mer, eller fler, eller högre, eller äldre; ≤ eller mindre, eller färre, eller lägre, eller yngre; - under noll, minusgrader',
  decreases: 'minus*, negativ~, minsk~, sjönk, sjunk~, föll, förlust~',

  clock: 'am på morgonen, på förmiddagen, på natten; pm på eftermiddagen, på kvällen',
  beforeClock: '-30 halv; 15 kvart över; -15 kvart i',
  lateHours: '*kväll*, eftermiddag*, *natt*',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [`${hour}.${minutes}`, `${hour}:${minutes}`],
  calendar: 'd0 söndag*; d1 måndag*; d2 tisdag*; d3 onsdag*; d4 torsdag*; d5 fredag*; d6 lördag*',

  negations: `not inte, ej, icke, ingen, inget, inga, aldrig, ingenting, ingenstans, varken;
    un utan, nej, o*, *lös~, *fri~, *fritt, miss*, fel*, förbjud*, förbud*, undvik*, förhindr*, vägr*, sakn*, inaktiv*, utom, utanför, tom~;
    only bara, endast, enbart, först, i stället, istället; yet ännu, fortfarande; few knappast, sällan, få, svår~; limit högst, minst, senast, tidigast;
    idiom inte bara, eller inte, såvida…inte; none och, också, om, om*, oss, ofta, ord*, olika, olj*, ovan*, objekt*, organ*, offentlig*, order*, online`,
  stopping: `goesOn slut~a inte, glöm~ma inte; stop slut*, avslut*, avbr*, stopp*, upphör*, glöm*, missa*, underlåt*; continue fortsätt*`,
  opposites,
};
