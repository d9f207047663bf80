import { isScalar, parseDocument, visit } from 'yaml';
import type { Span } from '../../../text/segment.ts';
import { stringUnit } from '../placeholders.ts';
import { scalarOf, spanOf } from '../strings/yaml.ts';
import type { TextUnit } from '../units/unit.ts';

/** The keys whose values site generators show to readers: `title`, `seo_description`, `sidebar_label`. */
const SHOWN = /(?:title|description|summary|excerpt|abstract|label|caption|headline|tagline)$/i;
const TOML_STRING =
  /^(?<before>[ \t]*(?<key>[\w.-]+)[ \t]*=[ \t]*)(?<value>"(?:[^"\\\r\n]|\\["\\nt])*"|'[^'\r\n]*')[ \t]*\r?$/gm;

const unitOf = (
  span: Span,
  key: string,
  text: string,
  write: (text: string) => string,
): TextUnit => ({
  ...stringUnit(span, [text], write),
  role: /title$/i.test(key) ? 'title' : `front matter: ${key}`,
});

function yamlUnits(yaml: string, offset: number, lineEnd: string): TextUnit[] {
  const units: TextUnit[] = [];
  const document = parseDocument(yaml, { uniqueKeys: false });
  if (document.errors.length > 0) return [];
  visit(document, {
    Map: (_, { flow }) => (flow ? visit.SKIP : undefined),
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || typeof value.value !== 'string') return;
      if (!SHOWN.test(`${key.value}`)) return;
      const { start, end } = spanOf(yaml, value);
      const write = (text: string): string =>
        scalarOf(text, { node: value, isInFlow: false }, yaml.slice(start, end), lineEnd);
      units.push(
        unitOf({ start: offset + start, end: offset + end }, `${key.value}`, value.value, write),
      );
    },
  });
  return units;
}

function tomlUnits(toml: string, offset: number): TextUnit[] {
  return [...toml.matchAll(TOML_STRING)].flatMap(({ groups, index }) => {
    const { before = '', key = '', value = '' } = groups!;
    if (!SHOWN.test(key)) return [];
    const start = offset + index + before.length;
    const text =
      value[0] === "'"
        ? value.slice(1, -1)
        : (JSON.parse(value.replace(/\p{Cc}/gu, ' ')) as string);
    return [unitOf({ start, end: start + value.length }, key, text, JSON.stringify)];
  });
}

/** The units of the front matter in this span, which includes its fences. A new line gets `lineEnd`. */
export function frontMatterUnits(text: string, span: Span, lineEnd: string): TextUnit[] {
  const [start, end] = [
    text.indexOf('\n', span.start) + 1,
    text.lastIndexOf('\n', span.end - 1) + 1,
  ];
  return (text[span.start] === '+' ? tomlUnits : yamlUnits)(text.slice(start, end), start, lineEnd);
}
