// Filters, lists of choices, conditional formats and pivot tables read cells too. Each is restated
// here as the formula that would read the same cells in the same way.
import { child, childElements, descendants, textOf, type XmlElement } from '../../../xml.ts';
import { call, parseFormula, parseRange, slice, type Formula, type Reference } from './formula.ts';
import { areaOf, type Area } from './grid.ts';
import type { Rule, Scope, Workbook } from './workbook.ts';

export interface Sheet {
  readonly index: number;
  readonly name: string;
}

const string = (text: string): Formula => ({ kind: 'string', text });
const constants = (texts: readonly string[]): Formula => ({
  kind: 'call',
  name: '{',
  args: texts.map(string),
});

export const unmoved = (sheet: number): Scope => ({ sheet, rows: [0, 0], columns: [0, 0] });

/** A range that stays where it is when its rule is filled. */
const fixedRange = (range: string): Reference =>
  parseRange(range.replace(/\$?([A-Z]+|\d+)/gi, '$$$1'));

/** The cells that a conditional format or a validation covers. Its formulas are those of the first. */
function coverage(owner: XmlElement, sheet: number): { ranges: string[]; scope: Scope } {
  const list = owner.attributes.sqref ?? textOf(child(owner, 'sqref'));
  const ranges = list.trim().split(/\s+/);
  const areas = ranges.map((range) => areaOf(parseRange(range), sheet));
  const reach = (axis: keyof Omit<Area, 'sheet'>): [number, number] => {
    const ends = areas.flatMap((area) => area[axis]).sort((a, b) => a - b);
    // Writers differ in whether the first cell is that of the first range or the topmost of all.
    return [ends[0]! - areas[0]![axis][0], ends.at(-1)! - ends[0]!];
  };
  return { ranges, scope: { sheet, rows: reach('rows'), columns: reach('columns') } };
}

const formulasIn = (element: XmlElement): Formula[] =>
  childElements(element)
    .filter(({ local }) => /^(?:f|formula[12]?)$/.test(local))
    .map((formula) => parseFormula(textOf(formula)));

function formatTests(format: XmlElement, cells: Formula): Formula[] {
  const { type = '', operator = '' } = format.attributes;
  if (/^(?:duplicate|unique)Values$/.test(type)) return [call('UNIQUE', cells)];
  if (type !== 'cellIs') return formulasIn(format);
  return formulasIn(format).map((x) =>
    call(/^(?:notE|e)qual$/.test(operator) ? '=' : '<', cells, x),
  );
}

function validationTests(validation: XmlElement, cells: Formula): Formula[] {
  const formulas = formulasIn(validation);
  if (validation.attributes.type !== 'list') return formulas;
  return formulas.map((list) => {
    const choices = list.kind === 'string' && list.text.split(',').map((x) => x.trim());
    return choices ? call('=', cells, constants(choices)) : call('EXACT', cells, list);
  });
}

const FILTER_SIGNS: Readonly<Record<string, string>> = { equal: '=', notEqual: '<>' };

function filterTests(filter: XmlElement, cells: Formula): Formula[] {
  return childElements(filter, 'filterColumn').flatMap((column) => {
    const values = slice('column', cells, Number(column.attributes.colId) + 1);
    const chosen = descendants(column, 'filter').map(({ attributes }) => attributes.val ?? '');
    const custom = descendants(column, 'customFilter').map(({ attributes }) => {
      const sign = FILTER_SIGNS[attributes.operator ?? 'equal'] ?? '<';
      return call('COUNTIF', values, string(sign + (attributes.val ?? '')));
    });
    return [call('=', values, constants(chosen)), ...custom];
  });
}

/** The rules of an element of a sheet or a table, if it is one that has any. */
export function rulesOf(element: XmlElement, sheet: Sheet): Rule[] {
  const rules = (what: string, range: string, scope: Scope, tests: Formula[]): Rule[] =>
    tests.map((formula) => ({
      formula,
      use: 'number',
      scope,
      isList: element.attributes.type === 'list',
      describe: () => `${what} in ${sheet.name}!${range}`,
    }));
  const covering = (what: string, owner: XmlElement, testsOf: typeof formatTests): Rule[] => {
    const { ranges, scope } = coverage(owner, sheet.index);
    const cells = ranges.map(fixedRange);
    return cells.flatMap((each, at) => rules(what, ranges[at]!, scope, testsOf(element, each)));
  };
  const { ref = '', type } = element.attributes;
  const validation = type === 'list' ? 'the list of choices' : 'the validation';
  switch (element.local) {
    case 'cfRule':
      return covering('the conditional format', element.parent ?? element, formatTests);
    case 'dataValidation':
      return covering(validation, element, validationTests);
    case 'autoFilter':
      return rules('the filter', ref, unmoved(sheet.index), filterTests(element, fixedRange(ref)));
    default:
      return [];
  }
}

/** A pivot table holds copies of its source's headers, and of the values that it groups by. */
export function pivotRule(table: XmlElement, cache: XmlElement, sheet: Sheet): Rule {
  const origin = child(cache, 'cacheSource', 'worksheetSource');
  const { ref, name = '', sheet: from } = origin?.attributes ?? {};
  const source: Formula = ref
    ? parseRange(ref, from)
    : { kind: 'name', name: name.toLowerCase(), columns: [], withHeader: true };
  const groups = childElements(child(table, 'pivotFields')).flatMap((field, index) =>
    field.attributes.axis ? [slice('column', source, index + 1)] : [],
  );
  const place = child(table, 'location')?.attributes.ref ?? 'A1';
  const output = areaOf(parseRange(place), sheet.index);
  // Its report filters stand above it, after an empty row.
  const filters = childElements(child(table, 'pageFields')).length;
  const top = { at: output.rows[0] - (filters && filters + 1), isRelative: false };
  const shown = fixedRange(place);
  const withFilters: Reference = { ...shown, rows: [top, shown.rows[1]] };
  return {
    formula: call(',', slice('row', source, 1), ...groups, withFilters),
    use: 'letters',
    scope: unmoved(sheet.index),
    describe: () => `the pivot table in ${sheet.name}!${place}`,
  };
}

/** A defined name may name a table's column, or compare text, even if no cell uses it. */
export function nameRules(names: Workbook['names']): Rule[] {
  return [...names]
    .filter(([name]) => !name.startsWith('_xlnm.'))
    .flatMap(([name, formulas]) =>
      formulas.map((formula) => ({
        formula,
        use: 'ignored',
        scope: unmoved(-1),
        describe: () => `the defined name "${name}"`,
      })),
    );
}
