import type { ParadigmTable } from '../../languages/paradigm.ts';

/** The extra field that keeps a corrected table of forms, as JSON. In XML it is a table of text. */
export const TABLE_FIELD = 'inflectionTable';

const escape = (text: string): string => text.replace(/[%|;\n]/g, encodeURIComponent);
const unescape = (text: string): string => text.replace(/%(25|7C|3B|0A)/g, decodeURIComponent);

/** The reverse of `tableAsText`. Any other text stays as it is. */
export function tableFromText(text: string): string {
  if (!text.startsWith('|')) return text;
  const [head, ...rows] = text.split('\n').map((line) => line.split('|').slice(1, -1));
  return JSON.stringify({
    columns: head!.slice(1).map(unescape),
    rows: rows.map(([label = '', ...cells]) => ({
      label: unescape(label),
      cells: cells.map((cell) => (cell ? cell.split(';').map(unescape) : [])),
    })),
  });
}

/** A line a row: `|Genitive|Flansches;Flanschs|Flansche|`. Any other text stays as it is. */
export function tableAsText(json: string): string {
  try {
    const { columns, rows } = JSON.parse(json) as ParadigmTable;
    const lines = [
      ['', ...columns.map(escape)],
      ...rows.map(({ label, cells }) => [
        escape(label),
        ...cells.map((forms) => forms.map(escape).join(';')),
      ]),
    ];
    return lines.map((cells) => `|${cells.join('|')}|`).join('\n');
  } catch {
    return json;
  }
}
