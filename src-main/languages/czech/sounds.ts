const VOWEL = '[aáeéěiíoóuúůyý]';
const CONSONANT = '[^aáeéěiíoóuúůyý]';

const PLAIN: Record<string, string> = { ď: 'd', ť: 't', ň: 'n' };
const MARKED: Record<string, string> = { d: 'ď', t: 'ť', n: 'ň' };
const SOFTENED: Record<string, string> = { ch: 'š', k: 'c', h: 'z', g: 'z', r: 'ř' };

/** Adds an ending as Czech spells it: ď, ť and ň pass their hook to e, and lose it before i. */
export function attach(stem: string, ending: string): string {
  const plain = PLAIN[stem.at(-1) ?? ''];
  if (plain && /^[eěií]/.test(ending)) return stem.slice(0, -1) + plain + ending.replace(/^e/, 'ě');
  if (ending.startsWith('ě') && !/[bpvfmdtn]$/.test(stem)) return `${stem}e${ending.slice(1)}`;
  return stem + ending;
}

/** The stem before -ě, -i and -í: ruka, ruce; lékař·i, but doktor, doktoři. */
export function soften(stem: string): string {
  return stem.replace(/(ch|[khgr])$/, (sound) => SOFTENED[sound]!);
}

/** The stem that a word in -ě or -i hides: sukně has sukň-. */
export function withHook(stem: string): string {
  return stem.replace(/[dtn]$/, (sound) => MARKED[sound]!);
}

export function isVelar(stem: string): boolean {
  return /[khg]$/.test(stem);
}

export function endsInVowel(stem: string): boolean {
  return RegExp(`${VOWEL}$`).test(stem);
}

/** The stem without its last e, which many nouns lose before an ending: výrobek, doplněk, píseň. */
export function withoutFleetingE(word: string): string {
  return word.replace(/(.)([eě])(.)$/, (_, before: string, e: string, last: string) =>
    e === 'ě' ? withHook(before) + last : before + last,
  );
}

const CLUSTER = RegExp(`(${CONSONANT})([kbvmnlrc]|(?<=kar)t)$`);

/** The genitive plural with no ending, where an e parts a cluster: matka, matek; banka, bank. */
export function bareForms(stem: string): string[] {
  const [, before, last = ''] = CLUSTER.exec(stem) ?? [];
  if (!before || (/(mb|[^aeiouyáéíóúýě][rl][nkv]|sk|ll|nn|mm)$/.test(stem) && !/sk$/.test(stem)))
    return [stem];
  const parted = attach(stem.slice(0, -1), `e${last}`);
  return /(ba|ta|fa)nk$/.test(stem) ? [stem] : /(lm|[lr]v)$/.test(stem) ? [parted, stem] : [parted];
}
