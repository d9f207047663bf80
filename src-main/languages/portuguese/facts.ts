import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '(?:[aeo][sm]?|[oei]u|i|[áê]|[aei]r(?:á|ão|ia|am|em)?|[ai]d[oa]s?|[aei](?:ndo|mos)|s)?',

  cardinals: `0 zero; 0.5 meio, meia; 1 um, uma; 2 dois, duas; 3 três; 4 quatro; 5 cinco; 6 seis; 7 sete; 8 oito; 9 nove; 10 dez; 11 onze; 12 doze; 13 treze;
    14 catorze, quatorze; 15 quinze; 16 dezesseis, dezasseis; 17 dezessete, dezassete; 18 dezoito; 19 dezenove, dezanove; 20 vinte; 30 trinta; 40 quarenta;
    50 cinquenta; 60 sessenta; 70 setenta; 80 oitenta; 90 noventa; 100 cem, cento, centos, centas; 200 duzentos, duzentas; 300 trezentos, trezentas;
    500 quinhentos, quinhentas; 1000 mil`,
  ordinals: '1 primeir; 3 terceir; 7 sétim; 8 oitav; 9 non; 10 décim',
  ordinalEnding: '[oa]s?',
  numberJoint: ' e | |',
  numberHints: `0 nenhum~, meia-noite; 1 únic~o, só, cada, por, num, numa, metade, terço~, quarto~; 2 segund~o, amb~os, dobro, dupl*, par, metade, bi*, outr~o;
    3 terço~, tri*; 4 quart~o, quádr*, trimestr*; 5 quint~o; 6 sext~o, semestr*; 7 semana*; 10 dezena~, década~; 12 dúzia~, meio-dia, meia-noite; 15 quinzena*;
    24 meia-noite; 25 quarto; 30 mei~a; 50 metade; 100 centena~, século~; 1000 milhar~`,
  joinTens: (tens, units) => `${tens} e ${units}`,

  magnitudes: '12 dúzia~',
  units: `in pol; t tonelada~; m² metro~ quadrado~; km² quilômetro~ quadrado~, quilómetro~ quadrado~; m³ metro~ cúbico~; rpm rotações por minuto; mg miligrama~;
    µg micrograma~; kg quilo~; % por cento; °C grau~ centígrado~; V volt~; A ampere~; W watt~; kW quilowatt~; Hz hertz; hp cv;
    $ dólar~; GBP libra~, libra~ esterlina~; JPY iene~; CNY yuan~; CHF franco~; ct cêntimo~, centavo~`,
  per: 'por, ao, à, a cada',
  ranges: 'a, e, ou, até, às, e as',
  before: `≥ pelo menos, ao menos, no mínimo, mínimo, mínimo de, mín., não menos de, a partir de, igual ou superior a; > mais de, mais do que, superior~ a, maior~ que, maior~ do que, acima de;
    ≤ no máximo, máximo, máximo de, máx., até, não mais de, não mais que, igual ou inferior a; < menos de, menos do que, inferior~ a, menor~ que, menor~ do que, abaixo de;
    ≈ aproximadamente, aprox., cerca de, quase, uns, umas; - menos; ± mais ou menos`,
  after:
    '≥ ou mais, ou superior~, no mínimo; ≤ ou menos, ou inferior~, no máximo; - abaixo de zero, negativ~os',
  decreases: 'menos, negativ~o, queda~, caiu, perda~, diminu*, déficit, défice',

  clock:
    'am da manhã, horas da manhã, da madrugada; pm da tarde, horas da tarde, da noite, horas da noite; hour h, horas',
  lateHours: 'tarde~, noite~',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [
    `${hour}h${minutes === '00' ? '' : minutes}`,
    `${hour}:${minutes}`,
  ],

  // "Nada" and "nenhum" mostly repeat a "não".
  negations: `not não, nunca, jamais; verb nada, ninguém, nenhum~, nem, impossível;
    un sem, in*, im*, ileg*, irr*, des*, mal, falt*, ausen*, ausência, evit*, proib*, proíb*, rejeit*, recus*, neg~ar, exclu*, exceto, salvo, fora, falh*, erro~, ignor*, omit*, vazi~o, fals~o, deix~ar de;
    only só, apenas, somente, em vez, ao invés; yet ainda, até, continu~ar; few pouc~o, raramente, difícil;
    limit no máximo, no mínimo, pelo menos; idiom não só, não apenas, não somente, ou não, a não ser, a menos que, se não, não hesite;
    none inform*, instal*, instru*, indic*, inter*, integr*, insir*, inser*, inclu*, inici*, import*, imprim*, image*, desde, dest~e, dess~e, descri*, desej*, destin*, desenvolv*`,
  stopping: `goesOn não deix~ar de, não par~ar de, não se esqueç~a;
    stop deix*, par~ar, interromp*, suspend*, cess*, descontinu*, termin*, esquec*, esqueç*, omit*; continue continu*, prossig*`,
  opposites,
};
