import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  cardinals: `0 cero; 0.5 medio, media; 1 un, uno, una; 2 dos, dós; 3 tres, trés; 4 cuatro; 5 cinco; 6 seis, séis; 7 siete; 8 ocho; 9 nueve; 10 diez; 11 once; 12 doce;
    13 trece; 14 catorce; 15 quince; 16 dieciséis; 17 diecisiete; 18 dieciocho; 19 diecinueve; 20 veinte, veinti; 30 treinta; 40 cuarenta;
    50 cincuenta; 60 sesenta; 70 setenta; 80 ochenta; 90 noventa; 100 cien, ciento, cientos; 500 quinientos; 1000 mil`,
  numberJoint: ' y | |',
  numberHints:
    '1 primer*; 2 segund*; 3 tercer*; 4 cuart*; 5 quint*; 6 sext*; 7 séptim*; 8 octav*; 9 noven*; 10 décim*',
  ranges: 'a, y, o',
};
