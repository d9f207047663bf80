// The tables of Excel and Word files. In both, a cell's text is a list of runs with properties.
import { scriptClassOf } from '../../../languages/scripts.ts';
import { columnName } from '../../ooxml.ts';
import {
  attribute,
  child,
  childElements,
  descendants,
  escapeXml,
  prefixOf,
  textOf,
} from '../../xml.ts';
import type { XmlElement, XmlFile } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { escapeCell, unescapeCell } from '../office/cell-text.ts';
import { wordFlag } from '../office/direction.ts';
import { DOCX } from '../office/docx.ts';
import { mainPart, openPackage, type Package } from '../office/package.ts';
import { officeLocale } from '../office/runs.ts';
import { columnOf, MAX_COLUMN, parseRange } from '../office/workbook/formula.ts';
import { areaOf } from '../office/workbook/grid.ts';
import { withRecalculation, XLSX } from '../office/xlsx.ts';
import { appending, insertion, splice, whole, type Edit } from '../splice.ts';
import { tokenise, type Token } from '../tokens.ts';
import { withColumns, type OpenTables, type TableCell, type TableRow } from './table.ts';

interface Run {
  readonly text: string;
  /** The markup of its properties. */
  readonly format: string;
}

const LABELS: Readonly<Record<string, string>> = { b: 'bold', i: 'italic', u: 'underline' };
/** The character styles of the tags in the bilingual Word files of Trados and memoQ. */
const TOOL_TAG = /:rStyle [^>]*val="(?:Tag|mqInternal)"/;
const CHARACTERS: Readonly<Record<string, string>> = {
  tab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '\u2011',
};

function formatOf(xml: string, run: XmlElement): string {
  const own = childElements(child(run, 'rPr')).filter(
    ({ local }) => !/^(?:lang|rtl|noProof|rPrChange)$/.test(local),
  );
  return own.map(({ start, end }) => xml.slice(start, end)).join('');
}

/** The format of most of the text, which needs no tags. */
function baseOf(runs: readonly Run[]): string {
  const lengths = new Map<string, number>();
  for (const { text, format } of runs)
    lengths.set(format, (lengths.get(format) ?? 0) + text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** Trados writes `<1>`, `</1>` and `<2/>`. The halves of memoQ's pairs have different numbers. */
function toolTags(text: string, format: string): Token[] {
  return tokenise(text, /<(\/?)(\w+)[^<>]*?(\/?)>|[^<]+/g, ([literal, slash, name, lone]) => {
    const kind = slash ? 'close' : name && !lone ? 'open' : 'empty';
    return { kind, name: name ?? literal, label: excerpt(literal), markup: format, literal };
  });
}

function tokensOf(runs: readonly Run[], base: string, hasToolTags = false): Token[] {
  const merged: Run[] = [];
  for (const run of runs.filter(({ text }) => text)) {
    const goesOn = merged.at(-1)?.format === run.format;
    merged.push(goesOn ? { ...run, text: merged.pop()!.text + run.text } : run);
  }
  return merged.flatMap(({ text, format }): Token[] => {
    if (hasToolTags && TOOL_TAG.test(format)) return toolTags(text, format);
    if (format === base || !text.trim()) return [text];
    const label = LABELS[/<(?:\w+:)?([biu])[ /]/.exec(format)?.[1] ?? ''] ?? 'formatting';
    const code = { name: format, markup: format, label, isXmlTag: true };
    return [{ ...code, kind: 'open' }, text, { ...code, kind: 'close' }];
  });
}

function runsOf(tokens: readonly Token[], base: string): Run[] {
  const formats = [base];
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return { text: token, format: formats.at(-1) ?? base };
    if (token.literal !== undefined) return { text: token.literal, format: token.markup };
    if (token.kind === 'open') formats.push(token.markup);
    else formats.pop();
    return [];
  });
}

function edited(parts: ReadonlyMap<string, XmlFile>, edits: ReadonlyMap<string, readonly Edit[]>) {
  return new Map(
    Array.from(edits, ([name, list]) => [
      name,
      parts.get(name)!.encode(splice(parts.get(name)!.xml, list)),
    ]),
  );
}

/** In a workbook, text without properties has the cell's own font. */
function stringTokens(xml: string, holder: XmlElement): Token[] {
  const runs = [holder, ...childElements(holder, 'r')].map((run) => ({
    text: unescapeCell(textOf(child(run, 't'))),
    format: formatOf(xml, run),
  }));
  return tokensOf(runs, '');
}

function sharedStrings(source: Package, main: string): Token[][] {
  return source.related([main], 'sharedStrings').flatMap((name) => {
    const { xml, root } = source.open(name);
    return childElements(root, 'si').map((string) => stringTokens(xml, string));
  });
}

function sheetRows(
  { xml, root }: XmlFile,
  part: string,
  sheet: XmlElement,
  strings: Token[][],
): TableRow[] {
  const x = prefixOf(root);
  const merges = descendants(root, 'mergeCell').map(({ attributes }) =>
    areaOf(parseRange(attributes.ref ?? ''), 0),
  );
  const mergesFrom = Map.groupBy(merges, ({ rows }) => rows[0]);
  let [number, open] = [0, merges.slice(0, 0)];
  return childElements(child(root, 'sheetData'), 'row').map((row) => {
    const line = (number = Number(row.attributes.r ?? number + 1));
    const [elements, cells]: [XmlElement[], TableCell[]] = [[], []];
    for (const cell of childElements(row, 'c')) {
      const { r, t: type } = cell.attributes;
      const at = r ? Math.min(MAX_COLUMN, columnOf(r)) - 1 : elements.length;
      const [inline, value] = [child(cell, 'is'), textOf(child(cell, 'v'))];
      const tokens = inline
        ? stringTokens(xml, inline)
        : type === 's'
          ? strings[Number(value)]
          : value
            ? [value]
            : [];
      elements[at] = cell;
      cells[at] = { tokens: tokens ?? [], isClosed: child(cell, 'f') !== undefined };
    }
    open = open.filter(({ rows }) => rows[1] >= line).concat(mergesFrom.get(line) ?? []);
    for (const { rows, columns } of open) {
      const last = Math.min(MAX_COLUMN, columns[1]);
      for (let at = columns[0] - (rows[0] === line ? 0 : 1); at < last; at++)
        cells[at] = { tokens: [], isClosed: true };
    }
    return {
      id: `${sheet.attributes.name}, row ${line}`,
      part,
      cells,
      isHidden:
        (sheet.attributes.state ?? 'visible') !== 'visible' ||
        /^(?:1|true)$/.test(row.attributes.hidden ?? ''),
      write(tokens, [source, target]) {
        const runs = runsOf(tokens, '');
        const text = (own: string): string =>
          `<${x}t xml:space="preserve">${escapeXml(escapeCell(own))}</${x}t>`;
        const inner = runs.some(({ format }) => format)
          ? runs
              .map(
                (run) =>
                  `<${x}r>${run.format && `<${x}rPr>${run.format}</${x}rPr>`}${text(run.text)}</${x}r>`,
              )
              .join('')
          : text(runs.map((run) => run.text).join(''));
        const style = Number((elements[target] ?? elements[source])?.attributes.s) || 0;
        const markup = `<${x}c r="${columnName(target + 1)}${line}" s="${style}" t="inlineStr"><${x}is>${inner}</${x}is></${x}c>`;
        if (elements[target]) return { ...whole(elements[target]), text: markup };
        const next = elements.slice(target).find(Boolean);
        return next ? insertion(next.start, markup) : appending(xml, row, markup);
      },
    };
  });
}

const openWorkbook: OpenTables = async (file) => {
  const source = await openPackage(file);
  const main = mainPart(source, 'xl');
  const strings = sharedStrings(source, main);
  const parts = new Map<string, XmlFile>();
  const tables = childElements(child(source.open(main).root, 'sheets')).flatMap((sheet) => {
    const name = source.referenced(main, sheet);
    return name
      ? [sheetRows(parts.set(name, source.open(name)).get(name)!, name, sheet, strings)]
      : [];
  });
  return {
    tables,
    // A formula may read the target column, as one does that counts its characters.
    pack: (edits) =>
      source.zip.rewrite(edited(parts, edits).set(main, withRecalculation({ source, main }))),
  };
};

/** The runs of a Word cell, with its tracked changes accepted. */
function cellRuns(xml: string, cell: XmlElement): Run[] {
  const paragraphs = childElements(cell).flatMap((x) =>
    x.local === 'tbl' ? [] : x.local === 'p' ? x : descendants(x, 'p'),
  );
  return paragraphs.flatMap((paragraph, index) => [
    { text: index > 0 ? '\n' : '', format: '' },
    ...descendants(paragraph, 'r')
      .filter(({ parent }) => !/^(?:del|moveFrom)$/.test(parent!.local))
      .map((run) => ({
        text: childElements(run)
          .map((x) => (x.local === 't' ? textOf(x) : (CHARACTERS[x.local] ?? '')))
          .join(''),
        format: formatOf(xml, run),
      })),
  ]);
}

/** What a translation written over a cell would destroy. */
const NOT_TEXT =
  /<\w+:(?:tbl|drawing|pict|object|footnoteReference|endnoteReference|fldChar)[\s>/]/;
const ANCHOR = /^(?:bookmark(?:Start|End)|commentRange(?:Start|End)|commentReference)$/;

/** The properties of a cell's first paragraph, in the direction of the translation. */
function paragraphProperties(xml: string, cell: XmlElement, rightToLeft: boolean): string {
  const [own, w] = [child(cell, 'p', 'pPr'), prefixOf(cell)];
  if (!own) return rightToLeft ? `<${w}pPr><${w}bidi/></${w}pPr>` : '';
  const edits = wordFlag(xml, own, rightToLeft).map(({ start, end, text }) => ({
    start: start - own.start,
    end: end - own.start,
    text,
  }));
  return splice(xml.slice(own.start, own.end), edits);
}

/** Before the third reader, the tags of other tools were text. */
function wordRow(
  xml: string,
  row: XmlElement,
  id: string,
  part: string,
  version: number,
): TableRow {
  const hasToolTags = version > 2;
  const prose = (runs: readonly Run[]): Run[] =>
    runs.filter(({ format }) => !hasToolTags || !TOOL_TAG.test(format));
  const w = prefixOf(row);
  const count = (holder: XmlElement | undefined, name: string, usual: number): number =>
    Math.min(63, Math.max(usual, Math.floor(Number(attribute(child(holder, name), 'val'))) || 0));
  const elements: XmlElement[] = [];
  const cells: TableCell[] = [];
  let at = count(child(row, 'trPr'), 'gridBefore', 0);
  for (const cell of childElements(row).flatMap((x) =>
    x.local === 'tc' ? x : childElements(child(x, 'sdtContent'), 'tc'),
  )) {
    const [runs, properties] = [cellRuns(xml, cell), child(cell, 'tcPr')];
    const merge = child(properties, 'vMerge');
    const isMerged = merge !== undefined && attribute(merge, 'val') !== 'restart';
    elements[at] = cell;
    cells[at] = {
      tokens: tokensOf(runs, baseOf(prose(runs)), hasToolTags),
      isClosed: isMerged || NOT_TEXT.test(xml.slice(cell.start, cell.end)),
    };
    at += count(properties, 'gridSpan', 1);
  }
  return {
    id,
    part,
    cells,
    isFull: true,
    write(tokens, [source, target], to) {
      const cell = elements[target]!;
      const [own, original] = [prose(cellRuns(xml, cell)), prose(cellRuns(xml, elements[source]!))];
      const base = baseOf(own.some(({ text }) => text.trim()) ? own : original);
      const markupOf = (x: XmlElement | undefined): string => (x ? xml.slice(x.start, x.end) : '');
      const rightToLeft = scriptClassOf(to) === 'right to left';
      const opening = `<${w}p>${paragraphProperties(xml, cell, rightToLeft)}`;
      const direction = rightToLeft ? `<${w}rtl/>` : '';
      const runs = runsOf(tokens, base).map(({ text, format }) => {
        const properties = `<${w}rPr>${format}${direction}<${w}lang ${w}val="${officeLocale(to)}"/></${w}rPr>`;
        const lines = text.split('\n').map((line) => {
          const parts = line
            .split('\t')
            .map((x) => `<${w}t xml:space="preserve">${escapeXml(x)}</${w}t>`);
          return `<${w}r>${properties}${parts.join(`<${w}tab/>`)}</${w}r>`;
        });
        return lines.join(`</${w}p>${opening}`);
      });
      const anchorsIn = (x: XmlElement): XmlElement[] =>
        ANCHOR.test(x.local) ? [x] : childElements(x).flatMap(anchorsIn);
      const anchors = anchorsIn(cell).map((x) =>
        x.local === 'commentReference' ? `<${w}r>${markupOf(x)}</${w}r>` : markupOf(x),
      );
      const text = `${opening}${runs.join('')}${anchors.join('')}</${w}p>`;
      return { start: child(cell, 'tcPr')?.end ?? cell.contentStart, end: cell.contentEnd, text };
    },
  };
}

const openWord: OpenTables = async (file, { version }) => {
  const source = await openPackage(file);
  const main = mainPart(source, 'word');
  const document = source.open(main);
  const tables = descendants(document.root, 'tbl').map((table, index) =>
    childElements(table)
      .flatMap((x) => (x.local === 'tr' ? x : childElements(child(x, 'sdtContent'), 'tr')))
      .map((row, at) =>
        wordRow(document.xml, row, `table ${index + 1}, row ${at + 1}`, main, version),
      ),
  );
  const prose = childElements(child(document.root, 'body'), 'p').map(textOf).join('');
  return {
    tables,
    isMostlyProse: 2 * prose.length > textOf(document.root).length,
    pack: (edits) => source.zip.rewrite(edited(new Map([[main, document]]), edits)),
  };
};

export const XLSX_OR_TABLE = withColumns(XLSX, 'Excel workbook', openWorkbook);
export const DOCX_OR_TABLE = withColumns(DOCX, 'Word document', openWord);
