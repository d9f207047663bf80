// Writes models/lexicons from the three published files that its README names.
import { readFileSync, writeFileSync } from 'node:fs';
import { packLexicon } from '../../src-main/languages/lexicon.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { compileEnglish } from './english-words.ts';
import { compileEndings } from './german-endings.ts';
import { compileNouns } from './german-nouns.ts';
import { compileVerbs, compileWords } from './german-words.ts';
import { readTaggedForms } from './tagged-forms.ts';

const [germanDict, nounsCsv, senseIndex] = process.argv.slice(2);
if (!germanDict || !nounsCsv || !senseIndex) {
  console.error('Usage: compile.ts german.dict nouns.csv index.sense');
  process.exit(2);
}

const tagged = readTaggedForms(readFileSync(germanDict));
const nouns = compileNouns(readFileSync(nounsCsv), tagged);
const lexicons = {
  'de-nouns': nouns,
  'de-endings': compileEndings(nouns),
  'de-verbs': compileVerbs(tagged),
  'de-words': compileWords(tagged),
  'en-words': compileEnglish(readFileSync(senseIndex, 'utf8')),
};
for (const [name, entries] of Object.entries(lexicons)) {
  const packed = packLexicon(entries);
  writeFileSync(resourcePath('models', 'lexicons', `${name}.txt.gz`), packed);
  console.log(`${name}: ${entries.size} words, ${Math.round(packed.length / 1024)} KB`);
}
