import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings:
    '(?:[aeo][sn]?|[óé]|ió|[aei]r(?:á|án|ía|se|l[oa]s?)?|[ai]d[oa]s?|(?:a|ie)(?:ndo|ron)|[aei]mos|s)?',

  cardinals: `0 cero; 0.5 medio, media; 1 un, uno, una, ún; 2 dos, dós; 3 tres, trés; 4 cuatro; 5 cinco; 6 seis, séis; 7 siete; 8 ocho; 9 nueve; 10 diez; 11 once; 12 doce;
    13 trece; 14 catorce; 15 quince; 16 dieciséis; 17 diecisiete; 18 dieciocho; 19 diecinueve; 20 veinte, veinti; 30 treinta; 40 cuarenta;
    50 cincuenta; 60 sesenta; 70 setenta; 80 ochenta; 90 noventa; 100 cien, ciento, cientos, cientas; 500 quinientos, quinientas;
    700 setecientos, setecientas; 900 novecientos, novecientas; 1000 mil`,
  ordinals: '1 primer; 3 tercer; 5 quint; 6 sext; 7 séptim; 8 octav; 9 noven; 10 décim',
  ordinalEnding: '(?:[oa]s?)?',
  numberJoint: ' y | |',
  numberHints: `0 ningun*, ningún, medianoche; 1 únic*, sol~o, cada, por, mitad, tercio~, cuarto~; 2 segund~o, amb~os, doble~, dupl*, par, mitad, bi*, otr~o;
    3 tercio~, tri*; 4 cuart~o, cuádr*, trimestr*; 6 semestr*; 7 semana*; 10 decena~, década~; 12 docena~, mediodía, medianoche; 15 quincena*, cuarto;
    24 medianoche; 25 cuarto; 30 medi~a; 50 mitad; 100 centena*, siglo~; 1000 miles, millar~`,
  joinTens: (tens, units) =>
    tens === 'veinte'
      ? `veinti${{ un: 'ún', dos: 'dós', tres: 'trés', seis: 'séis' }[units] ?? units}`
      : `${tens} y ${units}`,

  magnitudes: '12 docena~; 1e6 mill.; 1e9 millardo~',
  units: `in pulg; t tonelada~; m² metro~ cuadrado~; km² kilómetro~ cuadrado~; m³ metro~ cúbico~; rpm r/min, revoluciones por minuto; mg miligramo~;
    µg microgramo~; kg kilo~; % por ciento; °C grado~ centígrado~; V voltio~; A amperio~; W vatio~; kW kilovatio~; kWh kilovatio~ hora; Hz hercio~; hp cv;
    $ dólar~; GBP libra~, libra~ esterlina~; JPY yen~; CNY yuan~; CHF franco~; ct céntimo~, centavo~`,
  per: 'por, al, a la, cada',
  ranges: 'a, y, o, al, hasta, a las, y las',
  before: `≥ al menos, por lo menos, como mínimo, mínimo, mínimo de, mín., no menos de, a partir de, igual o superior a; > más de, superior~ a, mayor~ que, mayor~ de, mayor~ a, por encima de, super~ar;
    ≤ como máximo, máximo, máximo de, máx., hasta, no más de, a lo sumo, a más tardar, igual o inferior a; < menos de, inferior~ a, menor~ que, menor~ de, menor~ a, por debajo de;
    ≈ aproximadamente, aprox., unos, unas, alrededor de, cerca de, casi; - menos; ± más o menos`,
  after:
    '≥ o más, o superior~, como mínimo; ≤ o menos, o inferior~, como máximo; ≈ aproximadamente; - bajo cero',
  decreases: 'menos, negativ~o, baj~ar, caíd~a, cay~ó, pérdida~, disminu*, descen*, déficit',

  clock:
    'am a.m., a. m., am, de la mañana, de la madrugada; pm p.m., p. m., pm, de la tarde, de la noche; hour h, horas, en punto',
  lateHours: 'tarde~, noche~, medianoche',
  writeTime: (hour, minutes) => [`${hour}:${minutes}`, `${hour}.${minutes}`],

  // "Nada" and "ningún" mostly repeat a "no".
  negations: `not no, nunca, jamás, tampoco; verb nada, nadie, ningún, ningun~o, ni;
    un sin, in*, im*, ileg*, irr*, des*, mal, falt*, ausen*, carec*, evit*, impid*, prohib*, prohíb*, rechaz*, deneg*, exclu*, excepto, salvo, fuera, fall*, error~, ignor*, omit*, vací~o, fals~o, dej~ar de;
    only solo, sólo, solamente, únicamente, en lugar, en vez; yet aún, todavía, hasta, sig~ue, sigu~e; few poc~o, apenas, rara vez, difícil*;
    limit como máximo, como mínimo, al menos, a más tardar; idiom no solo, no sólo, o no, no obstante, a menos que, a no ser, no dude, si no;
    none inform*, instal*, instruc*, indic*, indiqu*, inter*, integr*, introd*, inclu*, inici*, import*, imprim*, imagen, desde, después, descri*, desea*, destin*, desarroll*, descarg*`,
  stopping: `goesOn no dej~ar de, no olvid~ar, no se olvid~ar de;
    stop dej*, deten*, detien*, par~ar, interrump*, suspend*, ces~ar, abandon*, termin*, finaliz*, olvid*, omit*; continue continu*, continú*, sig~a, segui*`,
  opposites,
};
