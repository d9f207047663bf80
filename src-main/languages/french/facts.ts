import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  cardinals: `0 zéro; 0.5 demi, demie; 1 un, une; 2 deux; 3 trois; 4 quatre; 5 cinq; 6 six; 7 sept; 8 huit; 9 neuf; 10 dix; 11 onze; 12 douze;
    13 treize; 14 quatorze; 15 quinze; 16 seize; 17 dix-sept; 18 dix-huit; 19 dix-neuf; 20 vingt; 30 trente; 40 quarante; 50 cinquante;
    60 soixante; 80 quatre-vingts, quatre-vingt; 100 cent, cents; 1000 mille`,
  numberJoint: '[ -]et[ -]|[ -]',
  numberHints:
    '1 premi*; 2 second*, moitié; 4 quatr*; 9 neuv*; 11 onz*; 12 douz*; 15 quinz*; 30 trent*; 50 moitié',
  ranges: 'à, et, ou',
};
