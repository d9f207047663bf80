import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '[bglnpt]?(?:ed|ing)|e?s?',
  // `switch~|on` is a verb with its particle.
  variants: (phrase) =>
    phrase.includes('|') ? [phrase.replace('|', ' '), `${phrase.replace('|', '…')}$`] : [phrase],

  cardinals: `0 zero; 0.5 half, a half; 1 one, a, an; 2 two, twice; 3 three; 4 four; 5 five; 6 six; 7 seven; 8 eight;
    9 nine; 10 ten; 11 eleven; 12 twelve; 13 thirteen; 14 fourteen; 15 fifteen; 16 sixteen; 17 seventeen;
    18 eighteen; 19 nineteen; 20 twenty; 30 thirty; 40 forty; 50 fifty; 60 sixty; 70 seventy; 80 eighty;
    90 ninety; 100 hundred; 1000 thousand`,
  ordinals: `1 first; 2 second; 3 third; 4 fourth; 5 fifth; 6 sixth; 7 seventh; 8 eighth; 9 ninth; 10 tenth;
    11 eleventh; 12 twelfth; 13 thirteenth; 14 fourteenth; 15 fifteenth; 16 sixteenth; 17 seventeenth;
    18 eighteenth; 19 nineteenth; 20 twentieth; 30 thirtieth; 40 fortieth; 50 fiftieth; 100 hundredth`,
  cardinalEnding: 'fold|',
  ordinalEnding: 's|ly|',
  numberJoint: '[ -]and[ -]|[ -]',
  numberHints: `0 no, none, nil, midnight; 1 single, once, per, uni*, mono*, half, quarter~, third, each, every, annual*, daily;
    2 double~, carbon, both, half, bi*, couple~, pair~, twin~, dual, duo, fortnight*, other, another; 3 tri*, thrice, quarter*;
    4 quarter~, quad*; 6 half, dozen; 7 week*; 10 decade~; 12 dozen~, noon, midday, midnight; 14 fortnight*; 15 quarter; 20 twenties;
    24 midnight, clock; 25 quarter; 30 thirties, half; 40 forties; 45 quarters; 50 fifties, half; 60 sixties; 70 seventies; 75 quarters;
    80 eighties; 90 nineties; 100 centur*; 1000 millenni*`,
  joinTens: (tens, units) => `${tens}-${units}`,

  magnitudes: '12 dozen; 1e2 hundred; 1e3 k; 1e6 m, mn, mln, mio; 1e9 b, bn, bln; 1e12 tn',
  units: `m metre~; km kilometre~; cm centimetre~; mm millimetre~; µm micromet~er, micrometre~, micron~; nm nanometer~, nanometre~;
    l litre~; ml millilitre~, cc; mg milligram~; µg microgram~; kg kilo~; t tonne~, ton~, metric ton~; in in.;
    m² square meter~, square metre~, sq m, sq. m, sqm; km² square kilometer~, square kilometre~, sq km; ft² square foot, square feet, sq ft, sq. ft., sq. ft;
    yd² square yard~; in² square inch~, sq in, sq. in.; ft³ cubic foot, cubic feet, cu ft, cu. ft.; cm² square centimeter~, square centimetre~;
    mi² square mile~, sq mi; m³ cubic meter~, cubic metre~; pt pint~; qt quart~; km/h kph, kmh; decade decade~; h hrs; min mins; s secs;
    % per-cent, pct, percentage point~; °C degree~ c, celsius, degree~ centigrade; °F degree~ f, fahrenheit; V volt~; A amp~, ampere~;
    W watt~; kW kilowatt~; MW megawatt~; kWh kilowatt-hour~; Hz hertz; Nm newton-meter~, newton-metre~; lb·ft ft-lb~, lb-ft, foot-pound~;
    $ dollar~, buck~; GBP pound~, pound~ sterling; JPY yen; CNY yuan, rmb, renminbi; CHF franc~; CZK crown~, koruna~; ct cent~, pence`,
  per: 'per, an, a',
  ranges: 'to, and, or, through, until, till',
  before: `≥ at least, no less than, not less than, no fewer than, not fewer than, minimum of, minimum, min., no earlier than, not below, greater than or equal to;
    > more than, greater than, higher than, larger than, longer than, older than, over, above, exceed~, in excess of, upwards of;
    ≤ at most, as much as, as many as, no more than, not more than, up to, maximum of, maximum, max., max, no later than, not later than, not exceed~, not above, less than or equal to;
    < less than, fewer than, lower than, smaller than, shorter than, younger than, under, below;
    ≈ about, around, approximately, approx., roughly, nearly, almost, some; - minus, negative; ± plus or minus`,
  after: `≥ or more, or higher, or greater, or above, or over, or older, or later, or longer, and above, and over, and older, and up, at least, minimum;
    ≤ or less, or fewer, or lower, or below, or under, or younger, or earlier, and below, and under, at most, maximum;
    - below zero, below freezing`,
  decreases:
    'minus, negative, below, sub-zero, down, fell, fall~, drop~, los~e, loss, lost, declin~e, decreas~e, reduc*, deficit',

  clock: `am a.m., a.m, am, a. m., in the morning, o'clock in the morning; pm p.m., p.m, pm, p. m., in the afternoon, in the evening,
    o'clock in the afternoon, o'clock in the evening; hour o'clock, noon, midnight`,
  beforeClock: '30 half past; 15 quarter past, a quarter past; -15 quarter to, a quarter to',
  lateHours: 'afternoon~, evening~, night~, tonight, midnight',
  writeTime(hour, minutes) {
    const [onDial, period] = [hour % 12 || 12, hour < 12 ? 'a.m.' : 'p.m.'];
    const full = [`${onDial}:${minutes} ${period}`, `${hour}:${minutes}`];
    return minutes === '00' ? [`${onDial} ${period}`, ...full] : full;
  },
  calendar: '9 sept',
  capitalisesMonths: true,

  negations: `not not, *n't, cannot, no, never, nobody, nothing, nowhere, none of, neither, unable, unavailable, fail~ to;
    un without, nor, none, n/a, un*, non*, dis*, *less, *lessly, *free, inac*, inad*, inap*, incom*, incon*, incor*, indef*, indep*, indir*,
      inef*, inel*, inex*, infr*, insuf*, insig*, insec*, inval*, invis*, inab*, incap*, intol*, impos*, improp*, imprac*, imm*, illeg*, irr*,
      mis*, fail*, lack*, absen*, avoid*, prevent*, refus*, declin~e, refrain*, den~y, denied, denies, reject*, prohibit*, forbid*, ban~, exclu*,
      error~, yet to, forg~et, forgot*, hinder~, exempt*, oblivious, except, stop~, ceas~e, ignor*, omit~, wrong*, false, off, out of, regardless, lost, empty, blank, zero, far from, away, against, beyond, outside;
    only only, just, instead, rather than, other than; yet until, yet, still, keep~, remain~;
    few hardly, barely, scarcely, rarely, seldom, few, little, too, less, poor*, difficult, hard, short of;
    limit up to, at least, at most, maximum, no later than, not later than, no earlier than;
    idiom not only, not just, or not, no matter, no doubt, no vote~, not least, not limited to, why not, why don't, unless;
    none no., under*, unit*, union~, univers*, unique*, uniform*, display~, discuss*, distribut*, distance~, district~, discover*, disk~, disc~,
      discount~, disease~, mission~, immediate*`,
  stopping: `goesOn not stop *ing, *n't stop *ing, never stop *ing, not *ly stop *ing, not discontinue, never discontinue, not cease,
      not forget to, *n't forget to, never forget to, not neglect to;
    ends stop~ *ing, ceas~e *ing, ceas~e to, discontinu~e;
    stop stop~, ceas~e, end~, quit~, interrupt~, giv~e up, gave up, forg~et, forgot*, neglect~, fail~, omit~, miss~, overlook~;
    continue continu~e, keep~ *ing, carry on, go~ on`,
  opposites,
};
