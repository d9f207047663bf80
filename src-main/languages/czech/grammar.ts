import { words } from '../sentence-rules.ts';
import { adjectivesOf, type AdjectiveClass } from '../slavic/adjectives.ts';
import { rowsOf, type SlavicGrammar } from '../slavic/grammar.ts';
import { classes } from './lexemes.ts';
import { isAttribute } from './phrase.ts';

const TEN = 'en oho omu en om ím | a é é u é ou | o oho omu o om ím | y ěch ěm y ěch ěmi | i | a';

const CLASSES: readonly AdjectiveClass[] = [
  [/^t$/, TEN],
  [/^t$/, TEN.replace(/\p{L}+/gu, '$&to')],
  [/^jed$/, TEN.replace(/\p{L}+/gu, (ending) => (ending === 'en' ? ending : `n${ending}`))],
  [
    /^[nv]$/,
    'áš ašeho ašemu áš ašem aším | aše aší aší aši aší aší | aše ašeho ašemu aše ašem aším | aše ašich ašim aše ašich ašimi | aši',
  ],
  [
    /^(m|tv|sv)$/,
    'ůj ého ému ůj ém ým | á é é ou é ou | é ého ému é ém ým | é ých ým é ých ými | í | á',
  ],
  [
    /^vš$/,
    'echen eho emu echen em ím | echna í í echnu í í | echno eho emu echno em ím | echny ech em echny ech emi | ichni | echna',
  ],
  [/..$/, 'ý ého ému ý ém ým | á é é ou é ou | é ého ému é ém ým | é ých ým é ých ými | í | á'],
  [/..$/, 'í ího ímu í ím ím | í í í í í í | í ího ímu í ím ím | í ích ím í ích ími | í'],
];

const DETERMINER = /^(ten|tento|jeden|[nv]áš|(m|tv|sv)ůj|všechen|její)$/;

export const grammar: SlavicGrammar = {
  classes,
  normalise: (word) => word,
  adjectives: adjectivesOf(CLASSES, 'cký>čtí ský>ští ký>cí chý>ší hý>zí rý>ří'),
  adjectival: {
    test: (lemma) =>
      DETERMINER.test(lemma) || (isAttribute(lemma) && /([^cčřšžj]ý|(n|c|š|et)í)$/.test(lemma)),
  },
  animate: '',
  virile: 'a',
  postposesAdjectives: true,

  prepositions: {
    gen: words(
      'bez do od ode u z ze během kolem kromě místo podle pomocí vedle uvnitř včetně okolo prostřednictvím',
    ),
    dat: words('k ke ku proti kvůli díky vůči oproti'),
    acc: words('pro přes na o za pod nad před mezi mimo skrz'),
    loc: words('v ve na o po při'),
    ins: words('s se za pod nad před mezi'),
  },
  governors: {
    gen: /^(několik|mnoho|málo|více|méně|týká|dosáhn.*|(ne)?dotýkej.*|pět|šest|sedm|osm|devět|deset)$/,
    dat: /^(zabr[aá][ňn].*|odpovíd.*|podléh.*|vyhn.*)$/,
    acc: /^(lze|nelze|můžete|musíte|má|mají|obsahuje|vyžaduje)$/,
    nom: /^(je|jsou|není|nejsou|bude|budou)$/,
  },
  euphony(preposition, next) {
    const like = { v: '[vf]', s: '[szšž]', z: '[szšž]', k: '[kg]' }[preposition.replace(/e$/, '')];
    const isHard = like && RegExp(`^(${like}|[sšzž][^aeiouyáéíóúůýě]|dv|tř|čt|mn|vš)`).test(next);
    return like ? preposition[0] + (isHard ? 'e' : '') : preposition;
  },
  coordinators: words('a i nebo či ani'),
  subordinators: words('že aby pokud když jestliže protože dokud než ale jak kde až'),
  functionWords:
    words(`ne si už již ještě jen pouze také tak on ona ono oni ony ho jej ji jí je jeho jejich mu něj ni ní
    něm ním nich lze nelze jsou není nejsou byl byla bylo byly bude budou musí může hned poté potom pak vždy nikdy zde tam`),
  paucal: { words: /^(dva|dvě|oba|obě|tři|čtyři)$/, cell: 'nom.p' },
  relative: 'který',
  partitive: /^ze?$/,
  pronouns: rowsOf(
    'on ona ono ony, ho ji ho je, jej ji jej je, jeho její jeho jejich, mu jí mu jim, něm ní něm nich, ním ní ním nimi',
  ),
  irregulars: rowsOf(
    'je je je jsou, byl byla bylo byly, není není není nejsou, bude bude bude budou, dva dvě dvě dva, oba obě obě oba',
  ),

  aspectPartners: () => [],
  derivedForms: () => [],
  reflexive: /^s[ei]$/,
  lightVerb: 'provést',
};
