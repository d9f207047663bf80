import type { InflectionClass, StemRules } from './stems.ts';

const POSSESSIVE = '(?:ni|si|nsa|mme|nne|an|en)?(?:kin|kaan|ko|han|pa)?';
const LOCAL = 'ssa|sta|lla|lta|lle|ksi|kse|na|tta';
/** What follows a stem's vowel, and what follows the i or j of the plural. */
const SINGULAR = `(?:n|t|t?a|${LOCAL}|[aeiou]n?|h[aeiou]n?|seen?)?${POSSESSIVE}`;
const PLURAL = `(?:i(?:n|t?a|en?|den?|tten|ne|${LOCAL}|h?in?|siin?)|j(?:a|en?))${POSSESSIVE}`;
const COMPARED = `(?:mp|mm|imp|imm)(?:i|a${SINGULAR}|${PLURAL})|sti`;
const NOUN = `${SINGULAR}|${PLURAL}|${COMPARED}`;
/** What follows the vowel of a verb's stem, and what follows a stem that ends in a consonant. */
const PERSON = '(?:n|t|mme|tte|vat)?(?:kin|kaan|ko|han)?';
const VERB = `(?:[aeiou]|i|isi)?${PERSON}|[mv](?:a${SINGULAR}|${PLURAL})|mi(?:nen|s(?:e${SINGULAR}|ta))|e(?:n|ssa${POSSESSIVE})|akse${POSSESSIVE}`;
const PARTICIPLE = `[nlrs](?:ut|ee${SINGULAR}|e${PLURAL})|k(?:aa(?:mme)?|oon|o)|[dlnr]aan|t{0,2}(?:aan|iin|aisi(?:in)?|a|u${SINGULAR}|u${PLURAL}|av(?:a${SINGULAR}|${PLURAL})|aessa)`;

const FINNISH_CLASSES: readonly InflectionClass[] = [
  ['a', '', `a(?:${NOUN})|o?(?:${PLURAL})|e?(?:${COMPARED})`],
  ['ija|[^aeiou]j?a', '$&', 'in'],
  ['i', '', `[ie](?:${NOUN})|${PLURAL}|t(?:a|en)${POSSESSIVE}`],
  ['o', '', `o(?:${NOUN})`],
  ['u', '', `u(?:${NOUN})`],
  ['e', '', `ee?(?:${NOUN})`],
  ['nen', 's', `e(?:${NOUN})|${PLURAL}|t(?:a|en)${POSSESSIVE}|${COMPARED}`],
  ['([eou])s', '$1', `ks(?:e${SINGULAR}|${PLURAL})|st(?:a|en)${POSSESSIVE}`],
  ['us', 'u', `[dt]e${SINGULAR}|tta${POSSESSIVE}`],
  ['as', '', `aa?(?:${NOUN})|ast(?:a|en)|aks(?:e${SINGULAR}|${PLURAL})`],
  ['[ie]s', '', `(?:ii?|ee?)(?:${NOUN})|[ie]st(?:a|en)|(?:iks|eh)(?:e${SINGULAR}|${PLURAL})`],
  ['in', '', `im(?:[ea]${SINGULAR}|${PLURAL})|int(?:a|en)${POSSESSIVE}`],
  ['ton', 't', `tom(?:a(?:${NOUN})|${PLURAL})|onta`],
  ['ut', '', `[ue]e?(?:${NOUN})|utta`],
  ['si', '', `[dt]e(?:${NOUN})|tta`],
  ['(?<=[lnr])si', '', `[lnrt]e(?:${NOUN})|tta`],
  ['(?<=[^aeiou])', '', `[ie](?:${NOUN})|${PLURAL}|t(?:a|en)`],
  ['aa', '', `a(?:${VERB}|${PARTICIPLE})|(?:o?i|si)${PERSON}|e(?:${PARTICIPLE})`],
  ['taa', '', `si${PERSON}`],
  ['ea', '', `e(?:${VERB}|${PARTICIPLE})|i(?:si)?${PERSON}`],
  ['ia', '', `i(?:${VERB}|${PARTICIPLE})`],
  ['oa', '', `o(?:${VERB}|${PARTICIPLE})`],
  ['ua', '', `u(?:${VERB}|${PARTICIPLE})`],
  ['da', '', `${VERB}|${PARTICIPLE}|de(?:n|ssa)`],
  [
    '(?<=[lnr])[lnr]a|(?<=s)ta',
    '',
    `e(?:${VERB})|i(?:si)?${PERSON}|${PARTICIPLE}|[lnrt]e(?:n|ssa)`,
  ],
  ['ella', '', `el(?:e(?:${VERB})|i(?:si)?${PERSON})`],
  ...[...'aeiou'].map((vowel): InflectionClass => [
    `${vowel}ta`,
    '',
    `${vowel}(?:(?:a|tse|ne)(?:${VERB})|(?:t?si|ni|isi)${PERSON}|[nt]?(?:${PARTICIPLE}))`,
  ]),
];

export const finnish: StemRules = {
  snowball: 'fi',
  // An ending has the front or the back vowels, as its word does.
  normalise: (word) => word.replace(/[äöy]/g, (vowel) => 'aou'['äöy'.indexOf(vowel)]!),
  classes: FINNISH_CLASSES,
  // Consonant gradation, in both directions.
  alternations: `kk>k pp>p tt>t t>d p>v k> nk>ng nt>nn lt>ll rt>rr mp>mm lk>lj rk>rj uk>uv
    k>kk p>pp t>tt d>t v>p ng>nk nn>nt ll>lt rr>rt mm>mp lj>lk o>ok a>ak h>hk r>rk`,
  shortestPart: 6,
};

const ESTONIAN_CASE = '(?:sse|s|st|le|l|lt|ks|ni|na|ta|ga)?(?:[gk]i)?';
const ESTONIAN_NOUN = `[aeiu]?(?:d|t|s?id|[dt]e|i)?${ESTONIAN_CASE}`;

export const estonian: StemRules = {
  snowball: 'et',
  classes: [
    ['', '', ESTONIAN_NOUN],
    ['[aeiu]', '', ESTONIAN_NOUN],
    ['ne', '', `s?${ESTONIAN_NOUN}`],
    ['e([lr])', '$1', ESTONIAN_NOUN],
    ['[es]', '', `(?:e|[aei]?me|k?se)${ESTONIAN_NOUN}`],
    ['ma', '', '[ea]?(?:n|d|b|me|te|vad|s|sin|sid|ks|[gk]e|[dt]a|nud|[dt]ud|[dt]es|[dt]akse|ti)?'],
  ],
  alternations: 'kk>k pp>p tt>t k>g p>b t>d ss>s nd>nn ld>ll g>k b>p d>t p>pp t>tt k>kk',
  shortestPart: 6,
};
