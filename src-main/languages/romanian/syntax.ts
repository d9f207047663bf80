import type { RomanceSyntax } from '../romance/agreement/syntax.ts';
import { words } from '../sentence-rules.ts';
import { grammar } from './grammar.ts';

export const syntax: RomanceSyntax = {
  ...grammar,
  determiners: `un, o, niște, niște; unui, unei, unor, unor; acest, această, acești, aceste;
    acestui, acestei, acestor, acestor; acel, acea, acei, acele; acelui, acelei, acelor, acelor;
    alt, altă, alți, alte; altui, altei, altor, altor; niciun, nicio, -, -; niciunui, niciunei, -, -;
    fiecărui, fiecărei, -, -; oricărui, oricărei, oricăror, oricăror; tot, toată, toți, toate;
    același, aceeași, aceiași, aceleași; într-un, într-o, în niște, în niște; dintr-un, dintr-o, din niște, din niște;
    printr-un, printr-o, prin niște, prin niște; -, -, doi, două; -, -, ambii, ambele; -, -, câțiva, câteva;
    -, -, mulți, multe; -, -, unii, unele; -, -, unul dintre, una dintre`,
  variantBefore: () => 0,
  relatives:
    'al, a, ai, ale; său, sa, săi, sale; nostru, noastră, noștri, noastre; acesta, aceasta, aceștia, acestea',
  subjectRelatives: words('care'),

  copulas: words('fi rămâne deveni părea'),
  auxiliaries: words('avea putea trebui vrea'),
  clitics: words('nu se să a au va vor ar'),
};
