import { writeWorkbook, type Sheet } from '../../formats/workbook.ts';
import { escapeXml } from '../../formats/xml.ts';
import { writeAtomically } from '../../platform/files.ts';
import { listCounts, readFileCounts } from '../../store/projects/counts.ts';
import { BILL_TITLES, billOf, type Bill, type BillKind } from '../../text/billing.ts';
import { languageName } from '../../text/language.ts';
import { withProject } from '../projects/library.ts';
import { projectVolumes } from './volumes.ts';

/** A bill with all that its reader needs to place it. */
interface BillDocument extends Bill {
  readonly title: string;
  readonly currency: string;
  readonly facts: readonly (readonly [name: string, value: string])[];
}

const titlesOf = ({ measure, currency }: BillDocument): string[] => [
  ...['Item', measure, 'Weight'],
  ...['Rate', 'Amount'].map((title) => (currency ? `${title} (${currency})` : title)),
];

function billSheet(bill: BillDocument): Sheet {
  const formats = [undefined, 'decimal', 'percent', undefined, 'decimal'] as const;
  return {
    name: bill.title,
    columns: titlesOf(bill).map((title, at) => ({
      title,
      format: formats[at],
      width: at === 0 ? 48 : 16,
    })),
    rows: [
      ...bill.facts.map(([name, value]) => [`${name}: ${value}`]),
      ...bill.notes.map((note) => [note]),
      [],
      ...bill.lines.map(({ title, quantity, weight, rate, amount }) => [
        ...[title, quantity, weight && weight / 100, rate, amount],
      ]),
    ],
    total: ['Total', null, null, null, bill.total],
  };
}

const PAGE_STYLE = `body { max-width: 17cm; margin: 2cm auto; font: 11pt/1.5 system-ui, sans-serif }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1.5em } dt, p { color: #555 }
dd { margin: 0 } table { width: 100%; margin: 2em 0; border-collapse: collapse }
th, td { padding: 0.4em 0; border-bottom: 1px solid #ccc; text-align: right }
tr > :first-child { text-align: left } tfoot th { border-top: 2px solid; border-bottom: 0 }`;

/** A page that needs no other file, to print from a browser. */
function billPage(bill: BillDocument): string {
  const element = (name: string, text: string): string => `<${name}>${escapeXml(text)}</${name}>`;
  const row = (name: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => element(name, cell)).join('')}</tr>`;
  const number = (value: number | null, minimumFractionDigits = 2): string =>
    value?.toLocaleString('en-GB', { minimumFractionDigits, maximumFractionDigits: 6 }) ?? '';
  const lines = bill.lines.map(({ title, quantity, weight, rate, amount }) =>
    row('td', [
      ...[title, number(quantity, 0), weight === null ? '' : `${weight}%`],
      ...[number(rate), number(amount)],
    ]),
  );
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    `${element('title', bill.title)}<style>${PAGE_STYLE}</style>${element('h1', bill.title)}<dl>`,
    ...bill.facts.map(([name, value]) => element('dt', name) + element('dd', value)),
    `</dl><table><thead>${row('th', titlesOf(bill))}</thead><tbody>`,
    ...lines,
    `</tbody><tfoot>${row('th', ['Total', '', '', '', number(bill.total)])}</tfoot></table>`,
    ...bill.notes.map((note) => element('p', note)),
    '</html>\n',
  ].join('\n');
}

interface BillExport {
  readonly id: string;
  readonly countId: number;
  readonly kind: BillKind;
  readonly format: 'xlsx' | 'html';
  readonly path: string;
}

/** Writes the quote or the statement of one of a project's counts. */
export async function exportBill({ id, countId, kind, format, path }: BillExport): Promise<void> {
  const volumes = projectVolumes({ id, countId });
  const day = (at: number): string =>
    new Date(at).toLocaleDateString('en-GB', { dateStyle: 'long' });
  const bill = withProject(id, (db, { settings: { client, name, pair } }): BillDocument => {
    const { rates, countedAt } = listCounts(db).find((count) => count.id === countId)!;
    const files = readFileCounts(db, countId).map((file) => file.name);
    const facts = Object.entries({
      Client: client,
      Job: name,
      Languages: `${languageName(pair.from)} to ${languageName(pair.to)}`,
      Files: files.length > 20 ? `${files.length}` : files.join(', '),
      Counted: day(countedAt),
      Date: day(Date.now()),
    }).filter(([, value]) => value);
    const { currency } = rates;
    return { ...billOf(volumes, rates, kind), title: BILL_TITLES[kind], currency, facts };
  });
  writeAtomically(path, [
    format === 'html' ? billPage(bill) : await writeWorkbook([billSheet(bill)]),
  ]);
}
