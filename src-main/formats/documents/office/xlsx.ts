import { InputError } from '../../../platform/errors.ts';
import { child, childElements, descendants, escapeXml, prefixOf, textOf } from '../../xml.ts';
import type { DocumentFile } from '../document.ts';
import { excerpt } from '../faults.ts';
import { attributesEdit, insertion, splice, type Edit } from '../splice.ts';
import { unitFormat, type Parsing } from '../units/unit-format.ts';
import type { ParsedFile, Part, TextUnit } from '../units/unit.ts';
import { cellText, cellUnit, escapeCell } from './cell-text.ts';
import { drawingPart, graphicParts } from './drawing.ts';
import { mainPart, openPackage, readPart, type Package } from './package.ts';
import { parseFormula, type Formula } from './workbook/formula.ts';
import { findPrecedents } from './workbook/precedents.ts';
import { nameRules, pivotRule } from './workbook/rules.ts';
import { addressOf, readSheet, type CellString } from './workbook/sheet.ts';
import { readTable } from './workbook/tables.ts';

type OpenWorkbook = ReturnType<typeof openWorkbook>;

/** The shared strings or the comments of a part. Each is also added to `strings`. */
function stringsPart(
  source: Package,
  name: string,
  role: 'cell' | 'comment',
  strings: CellString[] = [],
): Part {
  return readPart(source, name, (xml, units) => (element) => {
    if (element.local !== (role === 'cell' ? 'si' : 'text')) return false;
    units.push(cellUnit(xml, element, role));
    strings.push({ text: cellText(element), unit: units.at(-1)! });
    return true;
  });
}

function openWorkbook(source: Package, hidden: boolean) {
  const main = mainPart(source, 'xl');
  const { open, related, referenced } = source;
  const { root } = open(main);
  const strings: CellString[] = [];
  const [stringsName] = related([main], 'sharedStrings');
  const shared = stringsName ? stringsPart(source, stringsName, 'cell', strings) : undefined;
  const entries = childElements(child(root, 'sheets'));
  const names = entries.map(({ attributes }) => attributes.name ?? '');
  const sheets = entries.flatMap((entry, index) => {
    const part = referenced(main, entry);
    if (!part) return [];
    const isShown = hidden || (entry.attributes.state ?? 'visible') === 'visible';
    const sheet = { index, name: names[index]!, part, isShown };
    const pivots = related([part], 'pivotTable').flatMap((table) =>
      related([table], 'pivotCacheDefinition').map((cache) =>
        pivotRule(open(table).root, open(cache).root, sheet),
      ),
    );
    const tables = related([part], 'table').map((table) => readTable(source, table, sheet));
    return [{ ...readSheet(source, sheet, strings, hidden), isShown, pivots, tables }];
  });
  const tables = sheets.flatMap((sheet) => sheet.tables);
  const defined = Map.groupBy(descendants(root, 'definedName'), ({ attributes }) =>
    (attributes.name ?? '').toLowerCase(),
  );
  const definitions = new Map(
    [...defined].map(([name, all]) => [name, all.map((x) => parseFormula(textOf(x)))]),
  );
  const workbook = {
    sheets: names,
    cells: sheets.flatMap(({ cells }) => cells),
    rules: [...sheets, ...tables]
      .flatMap(({ rules }) => rules)
      .concat(
        sheets.flatMap(({ pivots }) => pivots),
        nameRules(definitions),
      ),
    tables,
    arrays: sheets.flatMap(({ arrays }) => arrays),
    names: definitions,
  };
  return { source, main, shared, sheets, workbook, ...findPrecedents(workbook) };
}

/** A translation must not turn a cell into one that a formula looks for. */
function refuseNewMatches(before: OpenWorkbook, after: OpenWorkbook): void {
  for (const [index, cell] of after.workbook.cells.entries()) {
    const old = before.workbook.cells[index]?.text;
    const rule = after.kept.get(cell);
    if (!rule || old === cell.text) continue;
    throw new InputError(
      after.source.file,
      `translating "${excerpt(old ?? '')}" as "${excerpt(cell.text!)}" would change the result of ${rule.describe()}. Translate it in another way`,
      addressOf(after.workbook.sheets[cell.sheet]!, cell),
    );
  }
}

const hasString = (formula: Formula, text: string): boolean =>
  formula.kind === 'call'
    ? formula.args.some((x) => hasString(x, text))
    : formula.kind === 'string' && formula.text === text;

/**
 * The parts whose cached results may show text that is now translated. A plain copy of a cell gets
 * the translation. Any other such result is removed, and the spreadsheet calculates it on opening.
 */
function refreshResults(before: OpenWorkbook, after: OpenWorkbook): [string, Uint8Array][] {
  const translations = new Map<string, Set<string>>();
  for (const [index, { text }] of before.workbook.cells.entries()) {
    const now = after.workbook.cells[index]?.text;
    if (text && now !== undefined)
      translations.set(text, (translations.get(text) ?? new Set()).add(now));
  }
  const parts = after.sheets.flatMap(({ part, cells }): [string, Uint8Array][] => {
    const edits = cells.flatMap(({ rule, cached }): Edit[] => {
      if (!rule || !cached?.text || !after.showing.has(rule)) return [];
      const [text, ...others] = translations.get(cached.text) ?? [];
      const isLiteral = hasString(rule.formula, cached.text);
      if (text === undefined ? isLiteral : text === cached.text && others.length === 0) return [];
      if (text === undefined || others.length > 0 || isLiteral) return [{ ...cached, text: '' }];
      const element = part.text.slice(cached.start, cached.end);
      return [
        { ...cached, text: element.replace(/>.*</s, () => `>${escapeXml(escapeCell(text))}<`) },
      ];
    });
    return edits.length > 0 ? [[part.name, part.encode(splice(part.text, edits))]] : [];
  });
  return parts.length > 0 ? [...parts, [after.main, withRecalculation(after)]] : [];
}

/** The workbook's main part, set to calculate everything when it is next opened. */
export function withRecalculation({
  source,
  main,
}: Pick<OpenWorkbook, 'source' | 'main'>): Uint8Array {
  const { xml, root, encode } = source.open(main);
  const settings = child(root, 'calcPr');
  const last = childElements(root).findLast(({ local }) =>
    /^(?:sheets|functionGroups|externalReferences|definedNames)$/.test(local),
  )!;
  const edit = settings
    ? attributesEdit(xml, settings, { fullCalcOnLoad: '1' })
    : insertion(last.end, `<${prefixOf(root)}calcPr fullCalcOnLoad="1"/>`);
  return encode(splice(xml, [edit]));
}

function renameColumns({ sheets }: OpenWorkbook): [string, Uint8Array][] {
  return sheets.flatMap(({ tables, cells }) => {
    const rows = new Set(tables.flatMap(({ area }) => area.rows));
    const texts = new Map(
      cells.filter(({ row }) => rows.has(row)).map((x) => [`${x.row},${x.column}`, x.text]),
    );
    return tables.flatMap(({ part, renamed }): [string, Uint8Array][] => {
      const bytes = renamed((row, column) => texts.get(`${row},${column}`));
      return bytes ? [[part, bytes]] : [];
    });
  });
}

async function parse(file: DocumentFile, { hidden }: Parsing): Promise<ParsedFile> {
  const before = openWorkbook(await openPackage(file), hidden);
  const { source, shared, sheets, workbook } = before;
  const needs = new Map([...before.kept].reverse().map(([{ unit }, rule]) => [unit, rule]));
  const withLocks = (part: Part, units: readonly TextUnit[]): Part => ({
    ...part,
    units: units.map((unit) => {
      const rule = needs.get(unit);
      return rule
        ? { ...unit, keptBecause: `Not translated, because ${rule.describe()} needs this text.` }
        : unit;
    }),
  });
  const visible = sheets.flatMap(({ isShown, part }) => (isShown ? part.name : []));
  const drawings = source.related(visible, 'drawing');
  return {
    parts: [
      ...(shared ? [withLocks(shared, [...new Set(sheets.flatMap(({ shown }) => shown))])] : []),
      ...sheets.flatMap(({ part }) => (part.units.length > 0 ? [withLocks(part, part.units)] : [])),
      ...source.related(visible, 'comments').map((name) => stringsPart(source, name, 'comment')),
      ...drawings.map((name) => drawingPart(source, name)),
      ...graphicParts(source, drawings),
    ],
    holds: 'strings',
    async pack(changes) {
      const bytes = await source.zip.rewrite(changes);
      if (workbook.rules.length + workbook.tables.length === 0) return bytes;
      const after = openWorkbook(await openPackage({ ...file, bytes }), hidden);
      refuseNewMatches(before, after);
      return after.source.zip.rewrite(
        new Map([...renameColumns(after), ...refreshResults(before, after)]),
      );
    },
  };
}

export const XLSX = unitFormat('Excel workbook', ['.xlsx', '.xlsm', '.xltx'], parse);
