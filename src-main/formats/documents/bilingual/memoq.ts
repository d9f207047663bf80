import { randomUUID } from 'node:crypto';
import { attribute, child, childElements, escapeXml, textOf } from '../../xml.ts';
import type { SegmentState } from '../document.ts';
import { appendingIn, attributesEdit } from '../splice.ts';
import type { Dialect } from './xliff-1.ts';
import { positive } from './xliff-inline.ts';

const READ_STATES: Readonly<Record<string, SegmentState>> = {
  NotStarted: 'new',
  ManuallyConfirmed: 'confirmed',
  Reviewer1Confirmed: 'reviewed',
  Reviewer2Confirmed: 'reviewed',
  Proofread: 'reviewed',
};
const WRITTEN_STATES: Readonly<Record<SegmentState, string>> = {
  new: 'NotStarted',
  draft: 'PartiallyEdited',
  confirmed: 'ManuallyConfirmed',
  reviewed: 'Reviewer1Confirmed',
};

export function memoqDialect(xml: string, mq: string): Dialect {
  return {
    name: 'MQXLIFF',
    isAnnotation: ({ attributes }) => attributes.mtype?.startsWith('x-mq') ?? false,
    // memoQ numbers the tags of each side by their position, so equal ids need not be equal tags.
    nameOf: (element) =>
      textOf(element) && /^(?:bpt|ept|ph|it)$/.test(element.local)
        ? `${element.attributes.ctype} ${textOf(element)}`
        : undefined,
    labelOf: (element) => /displaytext="([^"]+)"/.exec(textOf(element))?.[1],
    metadata: ({ unit }) => ({
      state: READ_STATES[attribute(unit, 'status') ?? ''] ?? 'draft',
      locked: /^(?:locked|true)$/.test(attribute(unit, 'locked') ?? ''),
      match: positive(attribute(unit, 'percent')),
      maxLength: positive(attribute(unit, 'maxlengthchars')),
      comments: childElements(child(unit, 'comments'))
        .filter(({ attributes }) => attributes.deleted !== 'true')
        .map(textOf),
    }),
    comment: (slots) =>
      slots.map(({ unit, comments }) => {
        const time = new Date().toISOString().replace(/\.\d+/, '');
        const details = `creatoruser="Intarsia" time="${time}" deleted="false" category="0" appliesto="Row" origin="User"`;
        const added = comments.map(
          (text) =>
            `<${mq}comment id="${randomUUID()}" ${details}>${escapeXml(text)}</${mq}comment>`,
        );
        return appendingIn(xml, unit, `${mq}comments`, added.join(''));
      }),
    record(unit, [first]) {
      const { state, target, origin } = first!.change;
      const untouched =
        origin?.kind === 'machine' ? 'MachineTranslated' : origin && 'PreTranslated';
      const percent = origin?.kind === 'memory' ? `${origin.match}` : null;
      const values = {
        [`${mq}status`]: (state === 'draft' && untouched) || WRITTEN_STATES[state],
        ...(target && { [`${mq}percent`]: percent, [`${mq}translatorcommitmatchrate`]: null }),
      };
      return { edits: [attributesEdit(xml, unit, values)] };
    },
  };
}
