import { InputError } from '../../../platform/errors.ts';
import type { Span } from '../../../text/segment.ts';
import { decodeXml } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { splice, withAttributes, type Edit } from '../splice.ts';
import { unitFormat } from '../units/unit-format.ts';
import type { Part, TextUnit } from '../units/unit.ts';
import { parseOpenDocument } from './odt.ts';
import { readSpreadsheet } from './workbook/open-formula.ts';
import { findPrecedents } from './workbook/precedents.ts';
import { addressOf } from './workbook/sheet.ts';

type Analysis = ReturnType<typeof analyse>;

const NO_RESULT = {
  'office:value-type': null,
  'office:string-value': null,
  'calcext:value-type': null,
};

function analyse(xml: string, file: string) {
  const workbook = readSpreadsheet(xml, file);
  return { xml, ...workbook, ...findPrecedents(workbook) };
}

/** The units of the content, with those of hidden cells left out and those that formulas need locked. */
function withLocks({ units, text }: Part, { cells, kept }: Analysis, hidden: boolean): TextUnit[] {
  const needs = new Map(cells.flatMap((x) => (kept.has(x) ? [[x.element, kept.get(x)!]] : [])));
  let at = 0;
  const elements = cells.toSorted((a, b) => a.element.start - b.element.start);
  return units.flatMap((unit) => {
    while (at < elements.length && elements[at]!.element.end <= unit.start) at++;
    const cell = elements[at];
    if (!cell || unit.start < cell.element.start) return unit;
    if (cell.isHidden && !hidden) return [];
    if (unit.role !== 'table cell') return unit;
    const rule = needs.get(cell.element);
    if (rule)
      return {
        ...unit,
        keptBecause: `Not translated, because ${rule.describe()} needs this text.`,
      };
    // A value in an attribute would be shown in place of the translation.
    const tag = { start: cell.element.start, end: cell.element.contentStart };
    const old = text.slice(tag.start, tag.end);
    const changed = withAttributes(old, { 'office:string-value': null });
    return changed === old ? unit : { ...unit, extraEdits: [{ ...tag, text: changed }] };
  });
}

/** A translation must not turn a cell into one that a formula looks for. */
function refuseNewMatches(before: Analysis, after: Analysis, file: string): void {
  for (const [index, cell] of after.cells.entries()) {
    const [old = '', rule] = [before.cells[index]?.text, after.kept.get(cell)];
    if (!rule || old === cell.text) continue;
    throw new InputError(
      file,
      `translating "${excerpt(old)}" as "${excerpt(cell.text!)}" would change the result of ${rule.describe()}. Translate it in another way`,
      addressOf(after.sheets[cell.sheet]!, cell),
    );
  }
}

/** Removes the results that may show translated text, which are then calculated on opening. */
function withoutStaleResults({ xml, cells, showing }: Analysis): string {
  const stale = cells.filter(({ rule, cached }) => rule && cached && showing.has(rule));
  const edits = [...new Set(stale.map(({ element }) => element))].map((element): Edit => {
    const span: Span = { start: element.start, end: element.contentEnd };
    const tag = withAttributes(xml.slice(element.start, element.contentStart), NO_RESULT);
    // Notes and shapes come before the cell's own paragraphs.
    const inner = xml.slice(element.contentStart, element.contentEnd);
    const others = /^[^]*<\/(?:office|draw):[\w-]+>/.exec(inner)?.[0] ?? '';
    return { ...span, text: tag + others };
  });
  return splice(xml, edits);
}

export const ODS = unitFormat(
  'OpenDocument spreadsheet',
  ['.ods', '.ots'],
  async (file, options) => {
    const { parts, pack } = await parseOpenDocument(file, options);
    const content = parts[0]!;
    const before = analyse(content.text, file.name);
    return {
      parts: parts.with(0, { ...content, units: withLocks(content, before, options.hidden) }),
      holds: 'strings',
      pack(changes) {
        const bytes = changes.get(content.name);
        if (!bytes || before.rules.length === 0) return pack(changes);
        const after = analyse(decodeXml(bytes, file.name).text, file.name);
        refuseNewMatches(before, after, file.name);
        return pack(new Map(changes).set(content.name, content.encode(withoutStaleResults(after))));
      },
    };
  },
);
