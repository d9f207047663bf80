// An OpenDocument spreadsheet as its formulas see it. OpenFormula is restated in Excel's syntax, so
// that one analysis serves both.
import type { Span } from '../../../../text/segment.ts';
import { ancestor, attribute, childElements, descendants, parseXml } from '../../../xml.ts';
import type { XmlElement } from '../../../xml.ts';
import { InputError } from '../../../../platform/errors.ts';
import { excerpt } from '../../faults.ts';
import { call, parseFormula, parseRange, slice, type Formula } from './formula.ts';
import { areaOf, type Area } from './grid.ts';
import { nameRules, unmoved } from './rules.ts';
import { addressOf } from './sheet.ts';
import type { Cell, Rule, Workbook } from './workbook.ts';

/** Cells with content, each repetition counted. */
const MAX_CELLS = 2_000_000;
const SHEET = String.raw`\$?(?:'(?:[^']|'')*'|[^.\s':\[\]]*)`;
const RANGE = new RegExp(String.raw`(${SHEET})\.([$\w]+)(?::(${SHEET})\.([$\w]+))?`, 'g');
const STRING = /"(?:[^"]|"")*"/g;
const SEARCH = /\b(?:(?:COUNT|SUM|AVERAGE|MAX|MIN)IFS?|[VHX]?LOOKUP|X?MATCH)\(/i;

/** `$Parts.A1:.B2` as `'Parts'!A1:B2`. */
function rangesOf(addresses = ''): string[] {
  return Array.from(addresses.matchAll(RANGE), ([, from = '', first, to = '', last]) => {
    const names = [from, to].map((name) => name.replace(/^\$?'?|'$/g, '')).filter(Boolean);
    const sheet = [...new Set(names)].join(':');
    return `${sheet && `'${sheet}'!`}${first}${last ? `:${last}` : ''}`;
  });
}

const restated = (formula: string): string =>
  formula
    .replace(/^(?:\w+:)?=?/, '')
    .replace(
      /"(?:[^"]|"")*"|\[((?:'[^']*'|[^\]'])*)\]|[;|~]|COM\.MICROSOFT\./g,
      (all, range?: string) => {
        if (range !== undefined) return rangesOf(range)[0] ?? '#REF!';
        return all[0] === '"' ? all : all.length === 1 ? ',' : '';
      },
    );

const leavesOf = (formula: Formula): Formula[] =>
  formula.kind === 'call' && !/^(?:INDIRECT|OFFSET|column)$/.test(formula.name)
    ? formula.args.flatMap(leavesOf)
    : [formula];
/** Stands for any use of the letters of all that these formulas read. */
const unknown = (...formulas: Formula[]): Formula => ({
  kind: 'call',
  name: '?',
  args: formulas.flatMap(leavesOf),
});
const fixed = (range: string): Formula =>
  parseFormula(range.replace(/[^!]*$/, (cells) => cells.replace(/\$?([A-Z]+|\d+)/gi, '$$$1')));
const repeats = (element: XmlElement | undefined, axis: 'rows' | 'columns'): number =>
  Math.max(1, Math.floor(Number(attribute(element, `number-${axis}-repeated`))) || 1);

/** A cell with the place of its element, which repeated cells share. */
type OpenCell = Cell & {
  readonly element: Span & Pick<XmlElement, 'contentStart' | 'contentEnd'>;
  readonly isHidden: boolean;
};

/** The tests of a conditional format or a validation of these cells. */
function conditionTests(condition: string, cells: Formula): Formula[] {
  const [, name = '', inner = ''] = /^(?:\w+:)?([a-z-]*)\(?(.*?)$/s.exec(condition) ?? [];
  const rest = restated(name ? `(${inner}` : inner.replace(/^[!<>=]+/, ''));
  if (/formula/.test(name)) return [parseFormula(rest)];
  if (/^(?:duplicate|unique)$/.test(name)) return [call('UNIQUE', cells)];
  if (!/["A-Z]/.test(rest)) return [];
  const isEquality = /^!?=/.test(condition) || name.endsWith('is-in-list');
  const values = leavesOf(parseFormula(rest));
  const isConstant = values.every(({ kind }) => kind === 'string');
  return isEquality && isConstant
    ? values.map((value) => call('=', cells, value))
    : [unknown(cells, ...values)];
}

/** The rules of what is not a cell: conditional formats, filters and pivot tables. */
function rulesOf(element: XmlElement, sheets: readonly string[]): Rule[] {
  const addresses = attribute(element, 'target-range-address');
  const sources = descendants(element, 'source-cell-range').flatMap((x) =>
    rangesOf(attribute(x, 'cell-range-address')),
  );
  return [...rangesOf(addresses), ...sources].flatMap((range) => {
    const cells = fixed(range);
    if (cells.kind !== 'reference') return [];
    const sheet = sheets.indexOf(cells.sheet ?? '');
    const { rows, columns } = areaOf(cells, sheet);
    const rules = (what: string, tests: Formula[]): Rule[] =>
      tests.map((formula) => ({
        formula,
        use: 'number',
        scope: { sheet, rows: [0, rows[1] - rows[0]], columns: [0, columns[1] - columns[0]] },
        describe: () => `${what} in ${range.replaceAll("'", '')}`,
      }));
    if (element.local === 'data-pilot-table') return rules('the pivot table', [unknown(cells)]);
    const filters = descendants(element, 'filter-condition').map((x) =>
      unknown(slice('column', cells, Number(attribute(x, 'field-number')) + 1)),
    );
    const formats = childElements(element, 'condition').flatMap((x) =>
      conditionTests(attribute(x, 'value') ?? '', cells),
    );
    return [...rules('the filter', filters), ...rules('the conditional format', formats)];
  });
}

export function readSpreadsheet(
  xml: string,
  file: string,
): Omit<Workbook, 'cells'> & { cells: OpenCell[] } {
  const [sheets, cells, rules, arrays]: [string[], OpenCell[], Rule[], Area[]] = [[], [], [], []];
  const names = new Map<string, Formula[]>();
  const validations = new Map<string | undefined, string>();
  const hiddenStyles = new Set<string | undefined>();
  const owners: XmlElement[] = [];
  let hiddenColumns: (readonly [number, number])[] = [];
  let [row, column, declared] = [1, 1, 1];
  /** By OpenDocument's defaults, a criterion is a regular expression for the whole of a cell. */
  let [isPattern, isPartial] = [true, false];

  function formulaOf(text: string): Formula {
    const formula = parseFormula(restated(text));
    const strings = text.match(STRING)?.join() ?? '';
    const isLoose = isPartial || (isPattern && /[.[(|^$+\\]/.test(strings));
    return isLoose && SEARCH.test(text) ? unknown(formula) : formula;
  }

  function readCell(element: XmlElement): void {
    const { start, end, contentStart, contentEnd, parent } = element;
    const [sheet, first] = [sheets.length, { row, column }];
    const [height, width] = [repeats(parent, 'rows'), repeats(element, 'columns')];
    column += width;
    const table = ancestor(element, 'table');
    const address = (): string => addressOf(sheets[sheet] ?? '', { sheet, ...first });
    const area = (down: number, across: number): Area => ({
      sheet,
      rows: [first.row, first.row + down - 1],
      columns: [first.column, first.column + across - 1],
    });
    const condition = validations.get(attribute(element, 'content-validation-name'));
    if (condition) {
      const { rows, columns } = area(height, width);
      const corner = (at: 0 | 1): string =>
        addressOf('', { sheet, row: rows[at], column: columns[at] }).slice(1);
      for (const formula of conditionTests(condition, parseRange(`${corner(0)}:${corner(1)}`))) {
        const describe = (): string => `the validation in ${address()}`;
        rules.push({ formula, use: 'number', scope: unmoved(sheet), describe });
      }
    }
    const [written, type] = [
      attribute(element, 'formula'),
      element.attributes['office:value-type'],
    ];
    const paragraphs = childElements(element, 'p');
    if (!written && !type && paragraphs.length === 0) return;
    if (cells.length + height * width > MAX_CELLS)
      throw new InputError(file, `it is over the limit of ${MAX_CELLS} cells`, `row ${row}`);
    const rule: Rule | undefined = written
      ? {
          formula: formulaOf(written),
          use: 'shown',
          scope: unmoved(sheet),
          describe: () => `the formula in ${address()} (=${excerpt(restated(written), 80)})`,
        }
      : undefined;
    if (rule) rules.push(rule);
    const spans = ['rows', 'columns'].map((x) =>
      Number(attribute(element, `number-matrix-${x}-spanned`)),
    );
    if (spans[0]) arrays.push(area(spans[0], spans[1] || 1));
    const isText = (type ?? 'string') === 'string';
    const text = attribute(element, 'string-value') ?? paragraphs.map(shownText).join('\n');
    const value = !isText ? { isNumber: true } : rule ? { cached: { start, end, text } } : { text };
    const isHidden =
      (attribute(parent, 'visibility') ?? 'visible') !== 'visible' ||
      hiddenStyles.has(attribute(table, 'style-name') ?? '') ||
      hiddenColumns.some(([from, to]) => from <= first.column && column <= to);
    const own = { start, end, contentStart, contentEnd };
    for (let down = 0; down < height; down++)
      for (let at = first.column; at < column; at++)
        cells.push({
          sheet,
          row: row + down,
          column: at,
          element: own,
          isHidden,
          ...value,
          ...(rule && { rule }),
        });
  }

  parseXml(xml, `${file}, content.xml`, (element) => {
    const { local, parent } = element;
    const name = attribute(element, 'name');
    if (local === 'table-properties' && attribute(element, 'display') === 'false')
      hiddenStyles.add(attribute(parent, 'name'));
    if (!ancestor(element, 'spreadsheet') || ancestor(element, 'frame')) return false;
    if (local === 'calculation-settings') {
      isPattern = attribute(element, 'use-regular-expressions') !== 'false';
      isPartial = attribute(element, 'search-criteria-must-apply-to-whole-cell') === 'false';
    } else if (local === 'content-validation') {
      validations.set(name ?? '', attribute(element, 'condition') ?? '');
    } else if (local === 'table-column') {
      const from = declared;
      declared += repeats(element, 'columns');
      if (attribute(element, 'visibility') === 'collapse') hiddenColumns.push([from, declared]);
    } else if (local === 'table-cell' || local === 'covered-table-cell') readCell(element);
    else if (local === 'table-row') [row, column] = [row + repeats(element, 'rows'), 1];
    else if (local === 'table') {
      sheets.push(name ?? '');
      [row, declared, hiddenColumns] = [1, 1, []];
    } else if (local === 'named-range' || local === 'named-expression') {
      const [range] = rangesOf(attribute(element, 'cell-range-address'));
      const formula = range
        ? parseFormula(range)
        : formulaOf(attribute(element, 'expression') ?? '');
      const key = (name ?? '').toLowerCase();
      names.set(key, [...(names.get(key) ?? []), formula]);
    } else if (/^(?:conditional-format|database-range|data-pilot-table)$/.test(local)) {
      owners.push(element);
      const [range] =
        local === 'database-range' ? rangesOf(attribute(element, 'target-range-address')) : [];
      if (range && name) names.set(name.toLowerCase(), [fixed(range)]);
    }
    return local === 'table-row';
  });
  const others = owners.flatMap((owner) => rulesOf(owner, sheets));
  return {
    sheets,
    cells,
    rules: rules.concat(others, nameRules(names)),
    tables: [],
    arrays,
    names,
  };
}

function shownText(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  if (node.local !== 's') return node.children.map(shownText).join('');
  return ' '.repeat(Math.min(1000, Math.max(1, Number(attribute(node, 'c')) || 1)));
}
