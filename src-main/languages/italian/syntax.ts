import type { RomanceSyntax } from '../romance/agreement/syntax.ts';
import { words } from '../sentence-rules.ts';
import { grammar } from './grammar.ts';

const CONTRACTED = ['de', 'a', 'da', 'ne', 'su', 'que']
  .map((to) => `${to}l/${to}ll'/${to}llo, ${to}lla/${to}ll', ${to}i/${to}gli/${to}gli, ${to}lle`)
  .join(';');

export const syntax: RomanceSyntax = {
  ...grammar,
  determiners: `il/l'/lo, la/l', i/gli/gli, le; ${CONTRACTED}; un/un/uno, una/un', dei/degli/degli, delle;
    questo/questo/questo/quest', questa/questa/questa/quest', questi, queste; tutto, tutta, tutti, tutte;
    nessun/nessun/nessuno, nessuna/nessun', -, -; alcun/alcun/alcuno, alcuna/alcun', alcuni, alcune;
    ciascun/ciascun/ciascuno, ciascuna/ciascun', -, -; buon/buon/buono, buona, buoni, buone;
    bel/bell'/bello, bella, bei/begli/begli, belle; molto, molta, molti, molte; quanto, quanta, quanti, quante;
    quale, quale, quali, quali; ogni, ogni, tutti i/tutti gli/tutti gli, tutte le; -, -, entrambi, entrambe;
    -, -, uno, una; -, -, ciascuno, ciascuna; -, -, uno o più, una o più; di/di/di/d'; e/e/e/ed; a/a/a/ad`,
  variantBefore: (word) =>
    /^(s[^aeiouàèéìòù]|z|x|y|gn|p[sn]|i[aeou])/.test(word) ? 2 : Number(/^[aeiouhàèé]/.test(word)),
  relatives: ['i', 'a', 'de', 'da', 'ne', 'su']
    .map((to) =>
      to === 'i'
        ? 'il quale, la quale, i quali, le quali'
        : `${to}l quale, ${to}lla quale, ${to}i quali, ${to}lle quali`,
    )
    .join(';'),
  subjectRelatives: words('che'),
  otherRelatives: words('cui dove'),
  ellipticPronouns: 'uno, una, -, -; quello, quella, quelli, quelle',
  objectPronouns: 'lo, la, li, le',
  copulas: words('essere stare venire rimanere restare risultare diventare sembrare andare'),
  auxiliaries: words('avere potere dovere'),
  clitics: words('non si ci vi ne gli come'),
  transposition: { of: ['di'], lightVerb: 'eseguire' },
};
