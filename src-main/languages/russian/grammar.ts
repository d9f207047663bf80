import { inflectionClasses } from '../inflection-classes.ts';
import { words } from '../sentence-rules.ts';
import { adjectivesOf, type AdjectiveClass } from '../slavic/adjectives.ts';
import { rowsOf, type SlavicGrammar } from '../slavic/grammar.ts';

const HARD = '| ая ой ой ую ой ой | ое ого ому ое ом';
const SOFT = 'ий его ему ий ем им | ая ей ей ую ей ей | ее его ему ее ем им | ие их им ие их ими';
const PRONOMINAL = '| а ой ой у ой ой | о ого ому о ом им | и их им и их ими';

const CLASSES: readonly AdjectiveClass[] = [
  [/^эт$/, `от ого ому от ом им ${PRONOMINAL}`],
  [/^т$/, 'от ого ому от ом ем | а ой ой у ой ой | о ого ому о ом ем | е ех ем е ех еми'],
  [
    /^од$/,
    'ин ного ному ин ном ним | на ной ной ну ной ной | но ного ному но ном ним | ни них ним ни них ними',
  ],
  [
    /^в$/,
    'есь сего сему есь сем сем | ся сей сей сю сей сей | се сего сему се сем сем | се сех сем се сех семи',
  ],
  [/^(м|тв|св)о$/, 'й его ему й ем им | я ей ей ю ей ей | е его ему е ем им | и их им и их ими'],
  [/^[нв]аш$/, '- его ему - ем им | а ей ей у ей ей | е его ему е ем им | и их им и их ими'],
  [
    /^трет$/,
    'ий ьего ьему ий ьем ьим | ья ьей ьей ью ьей ьей | ье ьего ьему ье ьем ьим | ьи ьих ьим ьи ьих ьими',
  ],
  [/.[гкх]$/, `ий ого ому ий ом им ${HARD} им | ие их им ие их ими`],
  [/.[гкхжшчщ]$/, `ой ого ому ой ом им ${HARD} им | ие их им ие их ими`],
  [/.[жшчщ]$/, SOFT],
  [/.[шщ]$/, SOFT.replace(/\p{L}+/gu, '$&ся')],
  [/.н$/, SOFT.replace('ая', 'яя').replace('ую', 'юю')],
  [/[^аеиоуыэюя]$/, `ый ого ому ый ом ым ${HARD} ым | ые ых ым ые ых ыми`],
  [/.[^аеиоуыэюя]$/, `ой ого ому ой ом ым ${HARD} ым | ые ых ым ые ых ыми`],
];

/** The endings of a perfective and of its imperfective. With -ива- or -ыва-, an о of the root becomes а. */
const ASPECTS =
  rowsOf(`ить ять, ить ать, ить лять, ить ивать, ить ливать, ать ывать, ать ивать, ать авать,
  ыть ывать, еть ивать, нуть ать, нуть ивать, брать бирать, звать зывать, слать сылать, тить щать, тить чать,
  тить чивать, стить щать, стить скать, дить ждать, дить жать, зить жать, сить шать, сить шивать, вести водить,
  нести носить, йти ходить, нять нимать, чать чинать, ложить лагать, речь регать, лечь лекать, тать тывать,
  жать жимать, овать овывать`);

function aspectPartners(infinitive: string, isPerfective: boolean): string[] {
  const [, bare = '', reflexive = ''] = /^(.*?)(ся|сь)?$/.exec(infinitive)!;
  const partners = ASPECTS.flatMap((pair) => {
    const [from = '', to = ''] = isPerfective ? pair : pair.toReversed();
    if (!bare.endsWith(from)) return [];
    const stem = bare.slice(0, -from.length);
    const [was, is] = isPerfective ? 'оа' : 'ао';
    const changed = stem.replace(RegExp(`${was}(?=[^аеиоуыэюя]*$)`), is!);
    return [stem + to, ...(/[иы]вать$/.test(pair[1]!) ? [changed + to] : [])];
  });
  // A loan takes a prefix: "скопировать", "отредактировать".
  if (bare.endsWith('овать'))
    partners.push(
      ...(isPerfective
        ? [bare.replace(/^(с|за|от|про)/, '')]
        : ['с', 'за', 'от', 'про'].map((prefix) => prefix + bare)),
    );
  return reflexive ? partners.map(makeReflexive) : partners;
}

const makeReflexive = (form: string): string => form + (/[аеиоуыюя]$/.test(form) ? 'сь' : 'ся');

export const grammar = {
  classes: inflectionClasses('ru-classes'),
  normalise: (word) => word.replaceAll('ё', 'е'),
  // An ё stays in a long word's stem. In "счёт" it moves, and е is never wrong.
  respell(form, word) {
    const stem = /^.*[аеиоуыэюя].*ё./u.exec(word)?.[0] ?? word;
    const plain = stem.replaceAll('ё', 'е');
    return form === plain ||
      ((stem !== word || /[аеиоуыэюя].*ё/.test(word)) && form.startsWith(plain))
      ? stem + form.slice(stem.length)
      : form;
  },
  adjectives: adjectivesOf(CLASSES),
  adjectival:
    /^(этот|тот|один|весь|[мт]в?ой|свой|[нв]аш|который|какой|такой|каждый|любой|другой|иной|никакой|некоторый|самый|первый|второй|третий)$|..(ированный|[еь]ский|[ео]вый|[лт]ьный|[^аеиоуыэюя]ный)$/,
  animate: 'ab',
  virile: '',
  postposesAdjectives: false,

  prepositions: {
    gen: words(`без вблизи вдоль вместо вне внутри возле вокруг для до из из-за из-под кроме мимо около от после
      посредством против ради с со среди у относительно путем вследствие ввиду помимо сверх внутрь`),
    dat: words('к ко по согласно благодаря вопреки'),
    acc: words('в во на за под про через сквозь'),
    loc: words('в во на о об обо при'),
    ins: words('с со за под над перед между'),
  },
  governors: {
    gen: /^(нет|несколько|много|мало|больше|меньше|более|менее|достиг.*|требу[ею]т|избега.*|избежа.*|каса[ею]тся|пять|шесть|семь|восемь|девять|десять)$/,
    dat: /^(соответств(у[ею]т|овать|овал.?)|принадлеж[иа]т.?|подлеж[иа]т.*|присво(ить|ен.?|йте)|следуйте)$/,
    acc: /^(можно|нужно|необходимо|следует|нельзя|невозможно|вы|мы)$/,
    ins: /^(явля.*ся|станов[ия]тся|стать|управл[яе].*|(вос)?польз(оваться|уйтесь|уется)|облада.*|служ[иа]т)$/,
  },
  euphony(preposition, next) {
    if (/^об?$/.test(preposition)) return /^[аиоуэ]/.test(next) ? 'об' : 'о';
    if (/^во?$/.test(preposition)) return /^[вф][^аеёиоуыэюя]/.test(next) ? 'во' : 'в';
    if (/^со?$/.test(preposition))
      return /^([сзшж][^аеёиоуыэюя]|щ|вс|вт|вр)/.test(next) ? 'со' : 'с';
    return preposition;
  },
  coordinators: words('и или либо'),
  subordinators: words('что чтобы если когда пока как где так поскольку хотя но а чем'),
  functionWords:
    words(`не ни ли же бы уже еще ещё только также тоже да нет я ты он она оно мы вы они его ее её их ему
    ей им него нее неё них нему ней ним нем нём ими ними вас вам вами нас нам себя здесь там затем можно нужно нельзя см`),
  paucal: { words: /^(два|две|оба|обе|три|четыре)$/, cell: 'gen.s' },
  relative: 'который',
  partitive: /^из$/,
  pronouns:
    rowsOf(`он она оно они, его ее его их, него нее него них, ему ей ему им, нему ней нему ним,
    нем ней нем них, ним ней ним ними`),
  irregulars: rowsOf(
    'должен должна должно должны, был была было были, два две два две, оба обе оба обе',
  ),

  aspectPartners,
  // The passive of an imperfective is reflexive.
  derivedForms: ({ lemma, cells }) =>
    /с[яь]$/.test(lemma)
      ? []
      : Object.keys(cells)
          .filter((cell) => /^(inf|pres\.3|past)/.test(cell))
          .flatMap((cell) => cells[cell]!.map(makeReflexive)),
  makeReflexive,
  beforeInfinitive: { для: 'чтобы', перед: 'перед тем как', вместо: 'вместо того чтобы' },
  lightVerb: 'выполнить',
} satisfies SlavicGrammar;
