import type { RomanceSyntax } from '../romance/agreement/syntax.ts';
import { words } from '../sentence-rules.ts';
import { grammar } from './grammar.ts';

/** Words that end in -o or -e in the masculine and -a in the feminine, and add -s in the plural. */
const REGULAR =
  `o do no pelo todo outro doutro noutro nosso vosso muito pouco tanto quanto cujo este esse aquele
  deste desse daquele neste nesse naquele àquele`
    .split(/\s+/)
    .map((word) => `${word}, ${word.slice(0, -1)}a, ${word}s, ${word.slice(0, -1)}as`)
    .join(';');

export const syntax: RomanceSyntax = {
  ...grammar,
  determiners: `${REGULAR}; ao, à, aos, às; um, uma, uns, umas; num, numa, nuns, numas; dum, duma, duns, dumas;
    algum, alguma, alguns, algumas; nenhum, nenhuma, nenhuns, nenhumas; seu, sua, seus, suas;
    meu, minha, meus, minhas; teu, tua, teus, tuas; cada, cada, todos os, todas as; -, -, dois, duas;
    -, -, vários, várias; -, -, ambos, ambas; -, -, um, uma; -, -, um ou mais, uma ou mais; de`,
  variantBefore: () => 0,
  relatives: `o qual, a qual, os quais, as quais; do qual, da qual, dos quais, das quais;
    no qual, na qual, nos quais, nas quais; ao qual, à qual, aos quais, às quais;
    pelo qual, pela qual, pelos quais, pelas quais`,
  subjectRelatives: words('que'),
  otherRelatives: words('cujo cuja cujos cujas onde'),
  ellipticPronouns: 'um, uma, uns, umas; o, a, os, as; outro, outra, outros, outras',
  objectPronouns: 'o, a, os, as; lo, la, los, las; no, na, nos, nas',
  subjectPronouns: 'ele, ela, eles, elas; dele, dela, deles, delas; nele, nela, neles, nelas',
  copulas: words('ser estar ficar permanecer parecer continuar tornar'),
  auxiliaries: words('ter haver poder dever ir precisar'),
  clitics: words('não se lhe lhes que como'),
  transposition: { of: ['de'], lightVerb: 'realizar' },
};
