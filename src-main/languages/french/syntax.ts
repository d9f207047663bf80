import type { RomanceSyntax } from '../romance/agreement/syntax.ts';
import { words } from '../sentence-rules.ts';
import { grammar } from './grammar.ts';

/** The words before which nothing is elided, though they begin with h or a vowel. */
const ASPIRATE =
  /^(ha(ch|ck|i[en]|ll|lo|lt|m[ep]|n|pp|r[acdeginp]|sa|sh|u|v[er])|hâ|he(ad|rn|rs|ur[t])|hé(r[io]s|ron)|hêt|hi(ér|b|ss|t|de)|ho(ch|ck|ld|ll|ma|n[gt]|qu|r[sd]|t|u|me)|hu([bcept]|it|rl|sk)|onz|oui|y(?!eu))/;

export const syntax: RomanceSyntax = {
  ...grammar,
  determiners: `le/l', la/l', les, les; du/de l', de la/de l', des, des; au/à l', à la/à l', aux, aux;
    un, une, des, des; ce/cet, cette, ces, ces; mon, ma/mon, mes, mes; ton, ta/ton, tes, tes;
    son, sa/son, ses, ses; notre, notre, nos, nos; votre, votre, vos, vos; leur, leur, leurs, leurs;
    tout, toute, tous, toutes; quel, quelle, quels, quelles; aucun, aucune, aucuns, aucunes;
    certain, certaine, certains, certaines; tel, telle, tels, telles; chaque, chaque, tous les, toutes les;
    beau/bel, belle, beaux, belles; nouveau/nouvel, nouvelle, nouveaux, nouvelles; vieux/vieil, vieille, vieux, vieilles;
    -, -, un, une; -, -, chacun, chacune; -, -, aucun, aucune; -, -, plusieurs, plusieurs;
    -, -, un ou plusieurs, une ou plusieurs;
    de/d'; que/qu'; lorsque/lorsqu'; puisque/puisqu'; ne/n'; se/s'; me/m'; te/t'; je/j'`,
  variantBefore: (word) => Number(/^[aeiouyhàâéèêîôœ]/.test(word) && !ASPIRATE.test(word)),
  relatives: `lequel, laquelle, lesquels, lesquelles; auquel, à laquelle, auxquels, auxquelles;
    duquel, de laquelle, desquels, desquelles; lui-même, elle-même, eux-mêmes, elles-mêmes`,
  subjectRelatives: words('qui'),
  objectRelatives: words("que qu'"),
  otherRelatives: words('dont où'),
  ellipticPronouns: 'un, une, -, -; le, la, les, les; celui, celle, ceux, celles',
  objectPronouns: 'le, la, les, les',
  subjectPronouns: 'il, elle, ils, elles',
  copulas: words('être rester devenir sembler paraître demeurer'),
  auxiliaries: words('avoir pouvoir devoir aller venir'),
  clitics: words("ne n' pas plus se s' y en vous nous on il elle ils elles je j' lui leur comme"),
  transposition: { of: ['de', "d'"], lightVerb: 'effectuer' },
};
