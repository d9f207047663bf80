// Writes one language's inflection classes to models/lexicons, from the dictionary that its README names.
import { writeFileSync } from 'node:fs';
import { packLexicon } from '../../src-main/languages/lexicon.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { GERMANIC_TAGS } from './germanic-tags.ts';
import { compileClasses, type TagMapping } from './inflection-classes.ts';
import { ROMANCE_TAGS } from './romance-tags.ts';
import { SLAVIC_TAGS } from './slavic-tags.ts';

const MAPPINGS: Readonly<Record<string, TagMapping>> = {
  ...GERMANIC_TAGS,
  ...ROMANCE_TAGS,
  ...SLAVIC_TAGS,
};

const [language = '', dictionary] = process.argv.slice(2);
const mapping = MAPPINGS[language];
if (!mapping || !dictionary) {
  console.error(`Usage: compile-classes.ts ${Object.keys(MAPPINGS).join('|')} FILE.dict`);
  process.exit(2);
}

const entries = compileClasses(dictionary, mapping);
const packed = packLexicon(entries);
writeFileSync(resourcePath('models', 'lexicons', `${language}-classes.txt.gz`), packed);
console.log(`${entries.size} words and endings, ${Math.round(packed.length / 1024)} KB`);
