import type { LanguageDefinition } from '../language.ts';

export const spanish: LanguageDefinition = {
  numberWords: `0 cero; 1 un|primer; 2 dos|segund; 3 tres|tercer; 4 cuatro|cuart; 5 cinco|quint; 6 seis|sext; 7 siete|séptim;
    8 ocho|octav; 9 nueve|noven; 10 diez|dieci|décim; 11 once; 12 doce; 15 quince; 20 veint[ei]; 30 treinta;
    40 cuarenta; 50 cincuenta; 100 cien; 1000 mil; 1000000 mill[oó]n`,
};
