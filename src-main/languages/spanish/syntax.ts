import type { RomanceSyntax } from '../romance/agreement/syntax.ts';
import { words } from '../sentence-rules.ts';
import { grammar } from './grammar.ts';

/** The feminines that begin with a stressed a, and so take "el" and "un". */
const STRESSED_A = /^(h?á|h?a[iu]?[^aeiouáéíóú]*[iu]?[aeo]\b(?!\p{L}))/u;

export const syntax: RomanceSyntax = {
  ...grammar,
  determiners: `el, la/el, los, las; del, de la/del, de los, de las; al, a la/al, a los, a las;
    un, una/un, unos, unas; este, esta, estos, estas; ese, esa, esos, esas; aquel, aquella, aquellos, aquellas;
    su, su, sus, sus; mi, mi, mis, mis; tu, tu, tus, tus; nuestro, nuestra, nuestros, nuestras;
    vuestro, vuestra, vuestros, vuestras; todo, toda, todos, todas; otro, otra, otros, otras;
    algún, alguna/algún, algunos, algunas; ningún, ninguna/ningún, ningunos, ningunas; dicho, dicha, dichos, dichas;
    cuyo, cuya, cuyos, cuyas; cuánto, cuánta, cuántos, cuántas; tanto, tanta, tantos, tantas;
    mucho, mucha, muchos, muchas; poco, poca, pocos, pocas; demasiado, demasiada, demasiados, demasiadas;
    cada, cada, todos los, todas las; primer, primera, primeros, primeras; tercer, tercera, terceros, terceras;
    buen, buena, buenos, buenas; mal, mala, malos, malas; gran, gran, grandes, grandes;
    -, -, varios, varias; -, -, ambos, ambas; -, -, uno, una; -, -, alguno, alguna; -, -, ninguno, ninguna;
    -, -, uno o más, una o más; -, -, uno o varios, una o varias; de; y/y/e; o/o/o/u`,
  variantBefore: (word, isNoun) =>
    /^h?[ií](?![aeo])/.test(word)
      ? 2
      : /^h?[oó]/.test(word)
        ? 3
        : Number(isNoun && STRESSED_A.test(word)),
  relatives: `el que, la que, los que, las que; el cual, la cual, los cuales, las cuales;
    al que, a la que, a los que, a las que; al cual, a la cual, a los cuales, a las cuales;
    del que, de la que, de los que, de las que; del cual, de la cual, de los cuales, de las cuales`,
  subjectRelatives: words('que'),
  otherRelatives: words('cuyo cuya cuyos cuyas donde'),
  ellipticPronouns: 'uno, una, unos, unas; el, la, los, las; otro, otra, otros, otras',
  objectPronouns: 'lo, la, los, las',
  copulas: words(
    'ser estar quedar permanecer resultar parecer seguir encontrar mantener considerar aparecer',
  ),
  auxiliaries: words('haber poder deber tener ir soler'),
  clitics: words('no se le les me te nos que como'),
  transposition: { of: ['de'], lightVerb: 'realizar' },
};
