import type { StemRules } from './stems.ts';

const SLOVAK =
  '[aáeéiíouúyý]|[eií]?(?:ho|mu)|[éý](?:ho|mu|ch|mi?)|i?[aáoí](?:ch|mi?)|ov(?:i|ia)?|ou|ej|i[aeu]|ie(?:ho|mu)|mi';

export const slovak: StemRules = {
  // A vowel's length changes with the ending.
  normalise: (word) => word.replace(/[ďťňľ]/g, (soft) => 'dtnl'['ďťňľ'.indexOf(soft)]!),
  classes: [
    ['i[ae]|um|(?<=m)us|[aáeéíoyý]?', '', `i?(?:${SLOVAK})|`],
    ['[eo]([kclnrt])', '$1', SLOVAK],
    ['([klnrv])[ao]', '', '(?:i?e|o|á)[klnrv]'],
    ['ovat', '', 'uj(?:e[mš]?|e[mt]e|ú|te)?|ova(?:l[aio]?|n\\p{L}{1,3})'],
    ['(?:[aiú]|ie)t', '', '[aáeií](?:[mš]|[mt]e|jú|jte|l[aio]?|n\\p{L}{1,3})?|ia|ú|te'],
  ],
  alternations: 'k>c ch>s',
};

const SLOVENE = '[aeiou]|[aeio]m[ai]?|[aei]h|[oe]v(?:i|e|om|ih)?|e(?:ga|mu)|mi';

export const slovene: StemRules = {
  classes: [
    ['[aeio]?', '', `(?:j|ov|[nst])?(?:${SLOVENE})|`],
    ['e([cklmnrv])', '$1', `j?(?:${SLOVENE})|ij[o]?|i`],
    ['ovati', '', 'uj(?:e[mš]?|e(?:mo|te|jo)|te)?|ova(?:l[aio]?|n\\p{L}{0,3})'],
    ['[aei]ti', '', '[aei](?:[mš]|mo|j?te|jo?|l[aio]?|n\\p{L}{0,3})?|l?jen\\p{L}{0,3}'],
  ],
};

const CROATIAN = '(?:[oe]v)?(?:[aeiou]|[oe]m|[ai]ma)|i[hm]|[oe](?:ga?|m[eu]|j)|ju';

/** Also Bosnian and Serbian. */
export const croatian: StemRules = {
  snowball: 'sr',
  classes: [
    ['[aeio]?', '', `${CROATIAN}|`],
    ['a([cjkmnrt]|nj)', '$1', CROATIAN],
    ['[td]a([kc])', '$1', CROATIAN],
    ['(?<=[aei])o', 'l', CROATIAN],
  ],
  alternations: 'k>c g>z h>s',
};

const BULGARIAN_ARTICLE = '(?:[ъя]т|а|я|т[аое])?';

export const bulgarian: StemRules = {
  classes: [
    ['[аяоейи]?', '', `(?:[аяоеи]|ов[еи]|ища|[еи]та)?${BULGARIAN_ARTICLE}`],
    ['[еъ]([нкрлмц])', '$1', `[аои]${BULGARIAN_ARTICLE}`],
    ['[ая]м', '', '[ая](?:ш|ме|те|т|й|йте|х|ха|ше|[лн][аои]?)?'],
  ],
  alternations: 'к>ц г>з х>с',
  shortestStem: 3,
};

const UKRAINIAN =
  '[аяеєиіїоую]|[аяоеєиії](?:м[иу]?|х)|[оеє](?:ю|ві|го|ї)|[ії][вй]|ей|ь|ь?о(?:го|му?|ї|ю)|й';

export const ukrainian: StemRules = {
  classes: [
    ['[иі]й|[аяеєоьй]?', '', `${UKRAINIAN}|`],
    ['[ео]([кнлр])ь?', '$1', UKRAINIAN],
    ['ець', 'ц', UKRAINIAN],
    ['і([^аеиіоуяюєї]{1,2}?)ь?', 'о$1', UKRAINIAN],
    ['ість', 'іст', 'ю'],
    ['(.)\\1я', '$1', 'ь'],
    ['к[ао]', '', 'ок'],
    ['[ую]вати', '', '[ую](?:ю|є|ємо|єте|ють|йте|ва[вл][аои]?)(?:ся|ться)?'],
    [
      '[аияі]ти',
      '',
      '(?:[аяі](?:ю|є|ємо|єте|ють|йте)|ить|имо|ите|[іая]ть|[аияі](?:в|л[аои])|[ае]но)(?:ся|ться)?',
    ],
  ],
  alternations: 'к>ц г>з х>с',
};

const LATVIAN = '[aāeēiīuūo]|[aāeēiīuūo][ms]|[aei]i|iem|ais|aj(?:ā[ms]?|a[mi]|iem|os)';

export const latvian: StemRules = {
  classes: [
    ['ais|[aiue]?[sš]|[aeiā]', '', `${LATVIAN}|s`],
    [
      '([āēīo])t(?:ies)?',
      '',
      '[āēīo]?j?(?:[aiu]|[aā][mt]|iet|ot|as|ās)?|[āēīo](?:s|ts|t[aiu]|tas)',
    ],
  ],
  alternations: 'l>ļ n>ņ t>š s>š d>ž z>ž c>č b>bj m>mj p>pj v>vj st>š sn>šņ ln>ļņ',
};

const LITHUANIAN =
  'i?(?:[aąeęėiįoųuy]|[aeėiouyū]s|[aeu]i|ais|au|[ėoy]je|uose|[ėoy]se|[aėiou]m(?:s|is|e)?|iems|uje|aus)';

export const lithuanian: StemRules = {
  snowball: 'lt',
  classes: [['i?[au]s|[iy]s|i?a|ė|ai', '', LITHUANIAN]],
  alternations: 't>č d>dž č>t dž>d',
};
