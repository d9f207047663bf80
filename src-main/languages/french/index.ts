import type { LanguageDefinition } from '../language.ts';
import { sentences } from './sentences.ts';

export const french: LanguageDefinition = {
  sentences,
  numberWords: `0 zéro; 1 un|premi; 2 deux|second; 3 trois; 4 quatr; 5 cinq; 6 six; 7 sept; 8 huit; 9 neu[fv]; 10 dix; 11 onz;
    12 douz; 15 quinz; 20 vingt; 30 trent; 40 quarant; 50 cinquant; 60 soixant; 100 cent; 1000 mille; 1000000 million`,
  spacesHighMarks: true,
};
