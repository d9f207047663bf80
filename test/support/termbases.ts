import { openTermbaseReader } from '../../src-main/formats/termbases/read.ts';
import { openDatabase } from '../../src-main/store/database.ts';
import { eachConcept } from '../../src-main/store/termbase/concepts.ts';
import { importInto } from '../../src-main/workbench/termbases/import.ts';
import { fileOf } from './scratch.ts';

const MARKS = { preferred: '+', admitted: '', deprecated: '-', forbidden: '!' };

/** `en:valve, de:+Armatur, de:!Ventil`: + is preferred, - deprecated and ! forbidden. */
export const outline = ({ terms }) =>
  terms.map(({ language, text, status }) => `${language}:${MARKS[status]}${text}`).join(', ');

/** The reverse of `outline`. */
export function termsOf(notation) {
  return notation.split(', ').map((part) => {
    const [, language, mark, text] = /^([\w-]+):([+!-]?)(.*)$/.exec(part);
    return { language, text, status: Object.keys(MARKS).find((key) => MARKS[key] === mark) };
  });
}

export async function readFile(path, options = {}) {
  const reader = await openTermbaseReader(path, options);
  try {
    const concepts = (await Array.fromAsync(reader.batches)).flat();
    const notices = Object.fromEntries([...reader.state.notices].map(([k, x]) => [k, x.count]));
    return { concepts, outlines: concepts.map(outline), notices, format: reader.state.format };
  } finally {
    await reader.close();
  }
}

export const read = (name, content, options) => readFile(fileOf(name, content), options);

/** A TBX v3 file of `{id: outline}`. `fields` gives XML to put into an entry, by id. */
export function tbxOf(entries, fields = {}) {
  const term = ({ language, text, status }) =>
    `<langSec xml:lang="${language}"><termSec><term>${text}</term>` +
    `<termNote type="usageStatus">${status}</termNote></termSec></langSec>`;
  const body = Object.entries(entries).map(
    ([id, terms]) =>
      `<conceptEntry id="${id}">${fields[id] ?? ''}${termsOf(terms).map(term).join('')}</conceptEntry>\n`,
  );
  return `<?xml version="1.0"?>\n<tbx><text><body>\n${body.join('')}</body></text></tbx>\n`;
}

/** A termbase in memory that holds this file. */
export async function termbaseOf(name, content, options = {}) {
  const db = openDatabase(':memory:');
  await importInto(db, fileOf(name, content), options);
  return db;
}

export const conceptsIn = (db) => [...eachConcept(db)].map(({ concept }) => concept);
