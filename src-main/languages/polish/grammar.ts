import { inflectionClasses } from '../inflection-classes.ts';
import { words } from '../sentence-rules.ts';
import { adjectivesOf, type AdjectiveClass } from '../slavic/adjectives.ts';
import { rowsOf, type SlavicGrammar } from '../slavic/grammar.ts';

const HARD = 'a ej ej ą ej ą | e ego emu e ym ym | e ych ym e ych ymi';
const SOFT = 'i iego iemu i im im';
const SOFT_REST = 'ie iego iemu ie im im | ie ich im ie ich imi';

const CLASSES: readonly AdjectiveClass[] = [
  [/^t$/, 'en ego emu en ym ym | a ej ej ę ej ą | o ego emu o ym ym | e ych ym e ych ymi'],
  [/^tamt$/, `en ego emu en ym ym | ${HARD.replace('e ego emu e', 'o ego emu o')}`],
  [
    /^jed$/,
    'en nego nemu en nym nym | na nej nej ną nej ną | no nego nemu no nym nym | ne nych nym ne nych nymi | ni',
  ],
  [
    /^(żad|pewi)$/,
    'en nego nemu en nym nym | na nej nej ną nej ną | ne nego nemu ne nym nym | ne nych nym ne nych nymi | ni',
  ],
  [
    /^(m|tw|sw)$/,
    'ój ojego ojemu ój oim oim | oja ojej ojej oją ojej oją | oje ojego ojemu oje oim oim | oje oich oim oje oich oimi | oi',
  ],
  [
    /^[nw]as$/,
    'z zego zemu z zym zym | za zej zej zą zej zą | ze zego zemu ze zym zym | ze zych zym ze zych zymi | i',
  ],
  [/.[kg]$/, `${SOFT} | a iej iej ą iej ą | ${SOFT_REST}`],
  [/..$/, `${SOFT} | ia iej iej ią iej ią | ${SOFT_REST}`],
  [/..$/, `y ego emu y ym ym | ${HARD}`],
];

const SOFTENINGS = `ten>ci sty>ści ty>ci dy>dzi ry>rzy ki>cy gi>dzy chy>si szy>si ży>zi ły>li czerwony>czerwoni
  zielony>zieloni ony>eni sny>śni ny>ni wy>wi my>mi py>pi by>bi sy>si cy>cy czy>czy i>i`;

/** The endings of a perfective and of its imperfective. Before -ać, an o or ó of the root may become a. */
const ASPECTS =
  rowsOf(`ić iać, ić ać, yć ać, ać ywać, ać iwać, ać awać, yć ywać, ić iwać, nąć ać, knąć kać,
  mknąć mykać, ować owywać, brać bierać, słać syłać, cić cać, dzić dzać, ścić szczać, sić szać, zić żać,
  nieść nosić, jąć jmować, cząć czynać, worzyć wierać, sunąć suwać, łożyć kładać, cisnąć ciskać, ąć inać,
  stąpić stępować, pić pować`);
const PREFIXES = ['z', 's', 'za', 'wy', 'na', 'prze'];

function aspectPartners(infinitive: string, isPerfective: boolean): string[] {
  const partners = ASPECTS.flatMap((pair) => {
    const [from = '', to = ''] = isPerfective ? pair : pair.toReversed();
    if (!infinitive.endsWith(from)) return [];
    const stem = infinitive.slice(0, -from.length);
    const vowels = isPerfective ? ['[oó]a'] : ['ao', 'aó'];
    const changed = vowels.map((pair) =>
      stem.replace(RegExp(`${pair.slice(0, -1)}(?=[^aąeęioóuy]*$)`), pair.at(-1)!),
    );
    return [stem, ...(/^[^aąn]/.test(pair[0]!) ? changed : [])].map((each) => each + to);
  });
  // A loan takes a prefix: "zainstalować", "skonfigurować".
  if (!infinitive.endsWith('ować')) return partners;
  const prefixed = isPerfective
    ? PREFIXES.filter((prefix) => infinitive.startsWith(prefix)).map((prefix) =>
        infinitive.slice(prefix.length),
      )
    : PREFIXES.map((prefix) => prefix + infinitive);
  return [...partners, ...prefixed];
}

export const grammar = {
  classes: inflectionClasses('pl-classes'),
  normalise: (word) => word,
  adjectives: adjectivesOf(CLASSES, SOFTENINGS),
  adjectival:
    /^(ten|tamten|jeden|żaden|pewien|mój|twój|swój|[nw]asz|który|jaki|taki|każdy|inny|wszystki)$|...(owy|owany|[ao]lny|czny)$/,
  animate: 'p',
  virile: 'p',
  postposesAdjectives: true,

  prepositions: {
    gen: words(`bez dla do od ode u z ze obok oprócz podczas według wokół wśród zamiast około spod znad sprzed
      poniżej powyżej wewnątrz wobec wzdłuż spośród względem`),
    dat: words('ku dzięki przeciw przeciwko wbrew'),
    acc: words('przez poprzez na w we o po za pod nad przed między ponad'),
    loc: words('w we na o po przy'),
    ins: words('z ze za pod nad przed między pomiędzy poza'),
  },
  governors: {
    gen: /^(u[żz]y[jćwt].*|wymaga.*|potrzeb.*|dotycz[yą].*|szuka.*|unika.*|dotyka.*|dotkn.*|brak.*|przestrzega.*|kilka|wiele|dużo|mało|pięć|sześć|siedem|osiem|dziewięć|dziesięć)$/,
    dat: /^(zapobie[gc].*|odpowiada.*|podlega.*|ulega.*)$/,
    acc: /^(można|należy|trzeba|wolno)$/,
    ins: /^(jest|są|być|zarządza.*|ster(uj|ow).*)$/,
  },
  euphony(preposition, next) {
    if (/^we?$/.test(preposition)) return /^[wf][^aąeęioóuy]/.test(next) ? 'we' : 'w';
    if (/^ze?$/.test(preposition))
      return /^((sz|[sśzźż](?!z))[^aąeęioóuy]|wz|ws)/.test(next) ? 'ze' : 'z';
    return preposition;
  },
  coordinators: words('i oraz lub albo ani czy'),
  subordinators: words(
    'że aby żeby by jeśli jeżeli gdy kiedy dopóki zanim ponieważ bo jak gdzie ale a niż aż',
  ),
  functionWords:
    words(`nie się już jeszcze tylko także też również tak ja ty on ona ono my wy oni one go jego jej ją je
    ich mu im niego niej nią nie nich nim nimi tu tam co można należy trzeba`),
  paucal: { words: /^(dwa|dwie|oba|obie|trzy|cztery)$/, cell: 'nom.p' },
  negation: 'nie',
  relative: 'który',
  partitive: /^(ze?|spośród)$/,
  pronouns:
    rowsOf(`on ona ono one, go ją je je, jego jej jego ich, mu jej mu im, niego niej niego nich,
    nim niej nim nich, nim nią nim nimi`),
  irregulars:
    rowsOf(`powinien powinna powinno powinny, jest jest jest są, będzie będzie będzie będą, dwa dwie dwa dwa,
    oba obie oba oba`),

  aspectPartners,
  // The persons of the past, and the conditional.
  derivedForms: ({ cells }) =>
    [...'mfnvp'].flatMap((column) =>
      (cells[`past.${column}`] ?? []).flatMap((form) => {
        const persons = 'vp'.includes(column) ? ['śmy', 'ście'] : ['m', 'ś'];
        const stem = column === 'm' ? `${form.replace(/ógł$/, 'ogł')}e` : form;
        return [`${form}by`, ...persons.flatMap((person) => [stem + person, `${form}by${person}`])];
      }),
    ),
  reflexive: /^się$/,
  lightVerb: 'wykonać',
} satisfies SlavicGrammar;
