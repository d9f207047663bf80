// Tells the settings of a JSON file from its text. No key decides alone: `"type": "button"` is a
// setting and `"type": "Type"` is a label. The value's form and its neighbours decide with it.
import { wordSet } from '../word-set.ts';

/** A string, number, boolean or null of a JSON file. */
export interface JsonValue {
  /** The name of its member, or of the member that holds its array. */
  readonly key: string;
  /** Undefined unless it is a string. */
  readonly text: string | undefined;
  /** Identifies the nearest object around it. */
  readonly owner: number;
  /** Whether that object is an element of an array. */
  readonly isListed: boolean;
}

/** The last words of keys whose values are code even with spaces in them: `btn btn-primary`. */
const CODE_KEYS = wordSet(`class classname cmd command css family font format padding margin border
  pattern query regex rel script selector style transform transition`);
/** The last words of keys whose values are usually identifiers or one of a fixed set of words. */
const SETTING_KEYS = CODE_KEYS.union(
  wordSet(`action align alignment anchor animation appearance background charset code color colour
  component currency cursor dir direction display easing encoding endpoint enum env event ext
  extension field guid handler href icon id identifier image img justify key kind lang language
  layout level license locale method mime mode operator orientation overflow path permission
  placement platform position priority protocol provider ref role route scope severity shape size
  sku slug sort src state status target theme timezone token trigger type uuid variant
  version visibility weight widget`),
);
const TEXT_KEYS = wordSet(`alt answer body caption content description error header heading help
  hint label message msg note one other placeholder plural prompt question singular string subject
  subtitle suffix summary text title tooltip translation`);

/** An address, a path, a file name or a colour. */
export const ADDRESS =
  /^(?:[a-z][\w+.-]*:\/\/\S*|mailto:\S+|[^\s@]+@[^\s@]+|\.{0,2}\/\S+|[\w/-]+\.(?:png|jpe?g|gif|svg|css|js|json|html?)|#[\da-f]{3,8})$/i;
const CODE = new RegExp(
  [
    /[A-Za-z\d]+(?:_+[A-Za-z\d]+)+/, // save_button
    /[a-z]{2,}(?:[A-Z][a-z\d]+)+/, // saveButton
    /[a-z][\w-]+(?:[.:][a-z][\w-]+)+/, // menu.save
    /(?:application|audio|font|image|text|video)\/[a-z\d.+-]+/,
    /[A-Z]:\\.*|data:\S+|(?:[\w.-]+\/)+[\w-]+\.\w{2,5}/,
    /(?:rgba?|hsla?|var|calc|url)\(.*\)|-?[\d.]+(?:px|r?em|pt|vh|vw)/,
    /[\da-fA-F]{8}(?:-?[\da-fA-F]{4}){2}[\da-fA-F-]*/,
    /\d{4}-\d\d-\d\dT[\d:.+Z-]+|[v^~]?\d+\.\d+\.\d+(?:-[\w.]+)?/,
  ]
    .map(({ source }) => `^(?:${source})$`)
    .join('|'),
);
const ONE_WORD = /^[\w#.][\w/:.+#-]*(?<![.:])$/;

const wordsOf = (text: string): string[] =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replaceAll('colour', 'color')
    .replace(/\bclass name/, 'classname')
    .match(/[\p{L}\d]+/gu) ?? [];

function endsInOneOf(keys: ReadonlySet<string>, key: string): boolean {
  const word = wordsOf(key).at(-1) ?? '';
  return keys.has(word) || keys.has(word.replace(/s$/, '')) || keys.has(word.replace(/es$/, ''));
}

/** Whether the text says what its key says, as a label does: `"fontSize": "Size"`. */
function repeatsKey(key: string, text: string): boolean {
  const [keyWords, words] = [wordsOf(key), wordsOf(text)];
  return keyWords.join('') === words.join('') || words.every((word) => keyWords.includes(word));
}

/**
 * What a value looks like by itself. A `word` has small letters, and a `name` is capitalised under
 * a key that usually holds a setting; both need their neighbours to tell.
 */
function formOf({ key, text: written }: JsonValue): 'setting' | 'text' | 'word' | 'name' {
  const text = written?.trim();
  if (text === undefined || ADDRESS.test(text)) return 'setting';
  if (endsInOneOf(TEXT_KEYS, key) && !/[_.]\w/.test(text)) return 'text';
  if (CODE.test(text)) return 'setting';
  if (!/[a-z]/i.test(text) || /[^ -~]/.test(text) || repeatsKey(key, text)) return 'text';
  const isCapitalised = /^[A-Z][a-z]+(?:[ -]|$)/.test(text);
  if (ONE_WORD.test(text)) {
    if (endsInOneOf(SETTING_KEYS, key)) return isCapitalised ? 'name' : 'setting';
    return /^[a-z]/.test(text) ? 'word' : 'text';
  }
  if (!endsInOneOf(CODE_KEYS, key) || /[.!?:]$|\{/.test(text)) return 'text';
  if (wordsOf(text).includes(wordsOf(key).at(-1)!)) return 'text';
  return !isCapitalised && /[-:\d]/.test(text) ? 'setting' : 'name';
}

/** The values that a program reads, rather than a person. */
export function settingsAmong(values: readonly JsonValue[]): Set<JsonValue> {
  const forms = new Map(values.map((value) => [value, formOf(value)]));
  const share = (group: readonly JsonValue[], form: string): number =>
    group.filter((value) => forms.get(value) === form).length / group.length;
  const textKeys = new Set(
    [...Map.groupBy(values, ({ key }) => key)]
      .filter(([, group]) => share(group, 'text') >= 0.5)
      .map(([key]) => key),
  );
  const settings = [...Map.groupBy(values, ({ owner }) => owner).values()].flatMap((members) => {
    // A record describes one thing, such as a button, where a catalogue lists messages.
    const isRecord = members[0]!.isListed || share(members, 'setting') >= 0.25;
    const hasLabel = share(members, 'text') > 0;
    return members.filter((value) => {
      const form = forms.get(value);
      if (form === 'setting' || form === 'text') return form === 'setting';
      return isRecord && hasLabel && !textKeys.has(value.key);
    });
  });
  return new Set(settings);
}
