// How the cost of each format grows with the number of its strings.
import { openDocument } from '../../src-main/workbench/documents.ts';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeZip } from '../../src-main/formats/zip-file.ts';

const sentence = (at: number): string => `Close valve number ${at} of %s before you go.`;
const lines = (count: number, line: (text: string, at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(sentence(at), at)).join('\n');
const time = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(11, 23);

const openDocumentOf = (kind: string, body: string): Promise<Uint8Array> =>
  writeZip({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content xmlns:office="o" xmlns:text="t" xmlns:table="a" xmlns:draw="d"><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });

const FILES: Record<string, (count: number) => string | Promise<Uint8Array>> = {
  'android.xml': (n) =>
    `<resources>${lines(n, (x, at) => `<string name="s${at}">${x}</string>`)}</resources>`,
  'other.xml': (n) => `<list>${lines(n, (x, at) => `<item id="s${at}">${x}</item>`)}</list>`,
  'topic.dita': (n) => `<topic><body>${lines(n, (x) => `<p>${x} <b>Wait.</b></p>`)}</body></topic>`,
  'strings.resx': (n) =>
    `<root>${lines(n, (x, at) => `<data name="s${at}"><value>${x}</value></data>`)}</root>`,
  'strings.properties': (n) => lines(n, (x, at) => `s${at}=${x}`),
  'apple.strings': (n) => lines(n, (x, at) => `"s${at}" = "${x}";`),
  'apple.xcstrings': (n) =>
    `{"sourceLanguage":"en","strings":{${lines(n, (x) => `"${x}":{},`).slice(0, -1)}}}`,
  'strings.yml': (n) => lines(n, (x, at) => `s${at}: ${x}`),
  'strings.ftl': (n) => lines(n, (x, at) => `s${at} = ${x}`),
  'icu.json': (n) =>
    `[${lines(n, (x) => `"{n, plural, one {<b>${x}</b>} other {# times: ${x}}}",`)}""]`,
  'cells.csv': (n) => `id,text\n${lines(n, (x, at) => `s_${at},${x}`)}`,
  'bilingual.csv': (n) => `en,de\n${lines(n, (x) => `${x},`)}`,
  'film.vtt': (n) =>
    `WEBVTT\n\n${lines(n, (x, at) => `${time(3 * at)} --> ${time(3 * at + 2)}\n${x}\n`)}`,
  'slides.odp': (n) =>
    openDocumentOf(
      'presentation',
      lines(n, (x) => `<draw:page><draw:frame><text:p>${x}</text:p></draw:frame></draw:page>`),
    ),
  'sheet.ods': (n) =>
    openDocumentOf(
      'spreadsheet',
      `<table:table table:name="S">${lines(n, (x) => `<table:table-row><table:table-cell office:value-type="string"><text:p>${x}</text:p></table:table-cell></table:table-row>`)}</table:table>`,
    ),
  'book.idml': (n) =>
    writeZip({
      'designmap.xml': '<Document><Story src="Stories/a.xml"/></Document>',
      'Stories/a.xml': `<Story><ParagraphStyleRange>${lines(n, (x) => `<CharacterStyleRange><Content>${x}</Content><Br/></CharacterStyleRange>`)}</ParagraphStyleRange></Story>`,
    }),
};

/**
 * An import with its trial export, in CPU seconds. The usual file is imported once to warm the code
 * up, and then ten times: one import may end before the garbage that it leaves is collected.
 */
export async function timeGrowth(scratch: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, make] of Object.entries(FILES)) {
    async function secondsFor(count: number, times: number): Promise<number> {
      const path = join(scratch, name);
      writeFileSync(path, await make(count));
      const before = process.cpuUsage();
      for (let done = 0; done < times; done++) {
        const { document } = await openDocument(path, { from: 'en', to: 'de' });
        if (document.segments.length < count) throw new Error(`${name} has too few segments.`);
      }
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1e6 / times;
    }
    await secondsFor(2000, 1);
    const [usual, large] = [await secondsFor(2000, 10), await secondsFor(20_000, 1)];
    const rounded = (value: number): number => Number(value.toFixed(2));
    rows[name] = {
      '2,000 strings': rounded(usual),
      '20,000 strings': rounded(large),
      ratio: rounded(large / usual),
    };
  }
  console.table(rows);
}
