import { writeFileSync } from 'node:fs';
import { openInput } from '../../src-main/formats/termbases/input.ts';
import { readWorkbook } from '../../src-main/formats/termbases/workbook-reader.ts';
import { writeWorkbook } from '../../src-main/formats/workbook.ts';

/** The rows of a workbook's first sheet, each as an object by the headings. */
export async function readRows(path) {
  const input = await openInput(path, []);
  const [{ rows }] = await readWorkbook(input.readPart, path).finally(() => input.close());
  const [header, ...data] = rows.map(({ cells }) => cells);
  return data.map((cells) => Object.fromEntries(header.map((x, at) => [x, cells[at] ?? ''])));
}

export async function writeRows(path, rows) {
  const titles = [...new Set(rows.flatMap(Object.keys))];
  const columns = titles.map((title) => ({ title }));
  const cells = rows.map((row) => titles.map((title) => row[title]));
  writeFileSync(path, await writeWorkbook([{ name: 'Review', columns, rows: cells }]));
}
