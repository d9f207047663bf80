import { attribute, child, childElements, descendants, escapeXml, textOf } from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import { attributesEdit } from '../splice.ts';
import { tokenise, type Code } from '../tokens.ts';
import type { Dialect } from './xliff-1.ts';
import { positive } from './xliff-inline.ts';

/** Phrase writes its tags as text: `{1}`, `{2>bold<2}`, `{b>bold<b}`, and `{j}` for a join. */
const TAG = /\{(\d+|j)\}|\{(\d+|[biu_^]{1,4})>|<(\d+|[biu_^]{1,4})\}/g;
const LABELS: Readonly<Record<string, string>> = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  _: 'subscript',
  '^': 'superscript',
};

function codeOf([literal, empty, open, close]: RegExpExecArray): Code {
  const name = (empty ?? open ?? close)!;
  const kind = empty ? 'empty' : open ? 'open' : 'close';
  return { kind, name, literal, markup: escapeXml(literal), label: LABELS[name] ?? `tag ${name}` };
}

export function phraseDialect(xml: string, root: XmlElement, m: string): Dialect {
  const level = attribute(root, 'level') ?? '1';
  return {
    name: 'MXLIFF',
    readText: (text) => tokenise(text, TAG, codeOf),
    metadata({ unit }) {
      const limit = childElements(child(unit.parent, 'context-group')).find(
        ({ attributes }) => attributes['context-type'] === 'x-max-len',
      );
      // A segment that was confirmed at an earlier step of the workflow is a draft at this one.
      const isConfirmed = Number(attribute(unit, 'confirmed')) >= Number(level);
      const percent = Math.round(Number(attribute(unit, 'score')) * 100);
      return {
        state: isConfirmed ? 'confirmed' : 'draft',
        locked: attribute(unit, 'locked') === 'true',
        match: percent > 0 ? percent : undefined,
        maxLength: positive(textOf(limit)),
        comments: descendants(unit, 'comment').map((comment) => textOf(comment).trim()),
      };
    },
    record(unit, [first]) {
      const { state, target, origin } = first!.change;
      const score = origin?.kind === 'memory' ? `${origin.match / 100}` : '0.0';
      const from = origin ? (origin.kind === 'machine' ? 'mt' : 'tm') : 'null';
      const stated = Object.entries({ score, 'gross-score': score, 'trans-origin': from })
        .filter(([name]) => target && attribute(unit, name) !== undefined)
        .map(([name, value]) => [m + name, value] as const);
      const values = {
        ...Object.fromEntries(stated),
        [`${m}confirmed`]: state === 'confirmed' || state === 'reviewed' ? level : '0',
        ...(target && attribute(unit, 'level-edited') && { [`${m}level-edited`]: 'true' }),
      };
      return { edits: [attributesEdit(xml, unit, values)] };
    },
  };
}
