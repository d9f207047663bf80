import { InputError } from '../../../../platform/errors.ts';
import { child, descendants, textOf } from '../../../xml.ts';
import { attributesEdit, splice } from '../../splice.ts';
import { escapeCell, unescapeCell } from '../cell-text.ts';
import type { Package } from '../package.ts';
import { parseFormula, parseRange } from './formula.ts';
import { areaOf } from './grid.ts';
import { rulesOf, unmoved, type Sheet } from './rules.ts';
import type { Rule, Table } from './workbook.ts';

interface TablePart extends Table {
  readonly part: string;
  readonly rules: readonly Rule[];
  /**
   * The part with the text of the table's header and total cells, or undefined if it already has it.
   * Excel calls a workbook damaged if they differ.
   */
  renamed(textAt: (row: number, column: number) => string | undefined): Uint8Array | undefined;
}

export function readTable({ file, open }: Package, part: string, sheet: Sheet): TablePart {
  const { xml, root, encode } = open(part);
  const { ref = '', name = '', displayName, headerRowCount, totalsRowCount } = root.attributes;
  const area = areaOf(parseRange(ref), sheet.index);
  const columns = descendants(root, 'tableColumn');
  const hasHeader = headerRowCount !== '0';
  const filter = child(root, 'autoFilter');
  const formulas = ['calculatedColumnFormula', 'totalsRowFormula'].flatMap((x) =>
    descendants(root, x),
  );
  const rules = formulas.map((formula): Rule => ({
    formula: parseFormula(textOf(formula)),
    use: 'ignored',
    scope: unmoved(sheet.index),
    describe: () => `a formula of the table in ${sheet.name}!${ref}`,
  }));
  return {
    part,
    name: (displayName ?? name).toLowerCase(),
    area,
    hasHeader,
    columns: columns.map(({ attributes }) => unescapeCell(attributes.name ?? '').toLowerCase()),
    rules: [...rules, ...(filter ? rulesOf(filter, sheet) : [])],
    renamed(textAt) {
      const seen = new Set<string>();
      const edits = columns.flatMap((column, index) => {
        const [top, bottom] = area.rows.map((row) => textAt(row, area.columns[0] + index));
        const header = hasHeader ? top : undefined;
        if (header !== undefined && seen.size === seen.add(header.toLowerCase()).size) {
          const cause = `two columns of a table are both translated as "${header}", which Excel does not allow`;
          throw new InputError(file, cause);
        }
        const total = Number(totalsRowCount) > 0 ? bottom : undefined;
        const values = Object.entries({ name: header, totalsRowLabel: total })
          .filter(
            ([key, text]) =>
              text && column.attributes[key] && unescapeCell(column.attributes[key]) !== text,
          )
          .map(([key, text]) => [key, escapeCell(text!).replaceAll('\n', '_x000a_')]);
        return values.length > 0 ? [attributesEdit(xml, column, Object.fromEntries(values))] : [];
      });
      return edits.length > 0 ? encode(splice(xml, edits)) : undefined;
    },
  };
}
