import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { escapeXml } from '../../src-main/formats/xml.ts';
import { openZip } from '../../src-main/formats/zip-file.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import type { Timing } from './timed.ts';

const WORDS_A_PAGE = 500;
const FONT = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/>';

/** As Word leaves a much edited text: a run every six words, and every tenth of them bold. */
function paragraph(words: readonly string[], number: number): string {
  let runs = '';
  for (let at = 0; at < words.length; at += 6) {
    const bold = (number + at / 6) % 10 === 0 ? '<w:b/>' : '';
    const text = escapeXml(`${words.slice(at, at + 6).join(' ')} `);
    runs +=
      `<w:r w:rsidR="00A1${1000 + at}"><w:rPr>${FONT}${bold}<w:sz w:val="20"/></w:rPr>` +
      `<w:t xml:space="preserve">${text}</w:t></w:r>`;
  }
  const markup = `<w:p><w:pPr><w:jc w:val="both"/></w:pPr>${runs}</w:p>`;
  return number % 20 === 1 ? `<w:tbl><w:tr><w:tc>${markup}</w:tc></w:tr></w:tbl>` : markup;
}

/** The same runs, with the bold ones between asterisks. */
function markdownParagraph(words: readonly string[], number: number): string {
  const runs: string[] = [];
  for (let at = 0; at < words.length; at += 6) {
    const text = words.slice(at, at + 6).join(' ');
    runs.push((number + at / 6) % 10 === 0 ? `**${text}**` : text);
  }
  return number % 20 === 1 ? `| ${runs.join(' ')} |\n| --- |\n` : `${runs.join(' ')}\n`;
}

/** The words of paragraphs of three sentences. */
function paragraphsFor(sentences: readonly string[], pages: number): string[][] {
  const paragraphs: string[][] = [];
  for (let count = 0; count < pages * WORDS_A_PAGE; count += paragraphs.at(-1)!.length) {
    const first = (3 * paragraphs.length) % (sentences.length - 3);
    paragraphs.push(sentences.slice(first, first + 3).flatMap((sentence) => sentence.split(' ')));
  }
  return paragraphs;
}

/** The example document, with these paragraphs put before its text. */
async function longDocument(paragraphs: readonly string[][]): Promise<Uint8Array> {
  const zip = await openZip(readFileSync(resourcePath('examples', 'pump-manual.docx')), 'example');
  const xml = zip.read('word/document.xml').toString();
  const longer = xml.replace('<w:body>', (start) => start + paragraphs.map(paragraph).join(''));
  return zip.rewrite(new Map([['word/document.xml', Buffer.from(longer)]]));
}

const WRITERS = {
  docx: longDocument,
  md: (paragraphs: readonly string[][]) => paragraphs.map(markdownParagraph).join('\n'),
};

export async function timeLongDocuments(data: string, scratch: string): Promise<void> {
  const corpus = gunzipSync(readFileSync(join(data, 'train', 'en', 'eurlex.txt.gz')));
  const sentences = corpus.toString().split('\n').filter(Boolean);
  for (const [extension, write] of Object.entries(WRITERS)) {
    const [small, large] = await Array.fromAsync([100, 1000], async (pages) => {
      const path = join(scratch, `${pages}-pages.${extension}`);
      writeFileSync(path, await write(paragraphsFor(sentences, pages)));
      const script = join(import.meta.dirname, 'timed.ts');
      const { segments, opening, exporting, megabytes } = JSON.parse(
        execFileSync(process.execPath, [script, path], { encoding: 'utf8' }),
      ) as Timing;
      console.log(
        `${extension}, ${pages} pages, ${segments} segments: import ${opening.toFixed(2)} CPU s, ` +
          `export ${exporting.toFixed(2)} CPU s, peak memory ${Math.round(megabytes)} MB`,
      );
      return opening + exporting;
    });
    console.log(`Ten times the pages take ${(large! / small!).toFixed(1)} times as long.`);
  }
}
