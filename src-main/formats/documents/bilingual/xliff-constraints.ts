// What XLIFF forbids a translator: to translate protected text, and to drop or move certain codes.
import { escapeXml } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { partnersOf, type Code, type Token } from '../tokens.ts';

const isCode = (token: Token): token is Code => typeof token !== 'string';
const attributeOf = ({ markup }: Code, name: string): string | undefined =>
  new RegExp(`^<[^>]*[\\s:]${name}=["']([^"']*)`).exec(markup)?.[1];
const keyOf = ({ kind, name }: Code): string => `${kind} ${name}`;

/** The markers that are open and say whether to translate, the outermost first. */
export type Protection = { readonly name: string; readonly translates: boolean }[];

function translates(marker: Code): boolean | undefined {
  const said = attributeOf(marker, 'translate') ?? attributeOf(marker, 'mtype') ?? '';
  return /^(?:no|protected)$/.test(said)
    ? false
    : /^(?:x-its-translate-)?yes$/.test(said) || undefined;
}

/**
 * Makes a code of each text that the nearest marker protects. `open` is carried on to the unit's next
 * segment, since a marker may end there. In a target, only text that its `source` protects counts.
 */
export function withProtectedText(
  tokens: readonly Token[],
  open: Protection,
  source?: readonly Token[],
): Token[] {
  return tokens.flatMap((token): Token[] => {
    if (isCode(token)) {
      const said = token.kind === 'open' ? translates(token) : undefined;
      const at =
        token.kind === 'close' ? open.findLastIndex(({ name }) => name === token.name) : -1;
      if (said !== undefined) open.push({ name: token.name, translates: said });
      if (at >= 0) open.splice(at, 1);
      return [token];
    }
    const literal = token.trim();
    if (!literal || (open.at(-1)?.translates ?? true)) return [token];
    if (source?.every((other) => !isCode(other) || other.literal !== literal)) return [token];
    const start = token.indexOf(literal);
    const code: Code = {
      kind: 'empty',
      name: `text ${literal}`,
      label: excerpt(literal),
      markup: escapeXml(literal),
      literal,
      essential: true,
    };
    return [token.slice(0, start), code, token.slice(start + literal.length)].filter(
      (x) => x !== '',
    );
  });
}

const isMarker = ({ markup }: Code): boolean => /^<\/?(?:\w+:)?(?:mrk|sm|em)\b/.test(markup);

/** Whether each protected text follows the marker that it follows in the source. */
function keepsProtection(target: readonly Code[], source: readonly Code[]): boolean {
  const placesIn = (codes: readonly Code[]): string[] =>
    codes.flatMap(({ essential, name }, at) =>
      essential ? `${name} ${codes.slice(0, at).filter(isMarker).map(keyOf).at(-1)}` : [],
    );
  const places = new Set(placesIn(target));
  return placesIn(source).every((place) => places.has(place));
}

/** Whether each code that may not be reordered follows the code that it follows in the source. */
function keepsOrder(target: readonly Code[], source: readonly Code[]): boolean {
  const [now, before] = [target, source].map((codes) =>
    codes.filter((code) => !isMarker(code)),
  ) as [Code[], Code[]];
  const keys = now.map(keyOf);
  const isBound = (code: Code): boolean =>
    before.some((other) => other.name === code.name && attributeOf(other, 'canReorder') === 'no');
  const follows = before.every(
    (code, at) =>
      at === 0 ||
      !isBound(code) ||
      keys.indexOf(keyOf(code)) === keys.indexOf(keyOf(before[at - 1]!)) + 1,
  );
  const all = target.map(keyOf);
  return (
    follows &&
    keepsProtection(target, source) &&
    target.every(({ kind, name }, at) => kind !== 'close' || all.indexOf(`open ${name}`) < at)
  );
}

/**
 * A target that XLIFF 2 allows. It gets back the codes that may not be deleted, the halves of pairs
 * that end in another segment, and the markers that `isReferenced`. If it has moved codes that may
 * not move, the source's codes take their places in the source's order.
 */
export function withinConstraints(
  target: readonly Token[],
  source: readonly Token[],
  old: readonly Token[],
  isReferenced: (id: string) => boolean,
): Token[] {
  const present = new Set(target.filter(isCode).map(keyOf));
  const partners = partnersOf(source);
  const isHalf = (code: Code): boolean =>
    code.kind !== 'empty' &&
    !partners.has(source.indexOf(code)) &&
    attributeOf(code, 'isolated') !== 'yes';
  const needed = new Set(
    [
      ...source
        .filter(isCode)
        .filter((x) => x.essential || isHalf(x) || attributeOf(x, 'canDelete') === 'no'),
      ...old.filter(isCode).filter((code) => isReferenced(attributeOf(code, 'id') ?? '')),
    ].map(({ name }) => name),
  );
  const missing = [...source, ...old]
    .filter(isCode)
    .filter(
      (code) => needed.has(code.name) && !present.has(keyOf(code)) && present.add(keyOf(code)),
    );
  const opening = missing.findIndex(({ kind }) => kind !== 'open');
  const whole = missing.toSpliced(opening < 0 ? missing.length : opening, 0, ...(target as Code[]));
  const codes = source.filter(isCode);
  if (keepsOrder(whole.filter(isCode), codes)) return whole;
  const next = codes.values();
  const reordered = whole.flatMap((token: Token) =>
    isCode(token) ? (next.next().value ?? []) : token,
  );
  return withinConstraints([...reordered, ...next], [], old, isReferenced);
}
