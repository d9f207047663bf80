/** The tags of the Dutch and the Swedish dictionary, as the kinds and cells that their folders' lexemes.ts describe. */
import { PARTICLES } from '../../src-main/languages/dutch/particles.ts';
import type { Cells, Filing, TagMapping } from './inflection-classes.ts';

/** Reads `tag kind cell, tag kind cell`. */
function filingsOf(table: string): (tag: string) => Filing[] {
  const rows = table.split(/,\s+/).map((row) => row.split(' ') as [string, string, string]);
  const byTag = Map.groupBy(rows, ([tag]) => tag);
  return (tag) => (byTag.get(tag) ?? []).map(([, kind, cell]) => ({ kind, cell }));
}

const swedishWord = filingsOf(`JJ:PU adjective c, JJ:PN adjective n, JJ:P adjective p,
  JJ:BF adjective def, JJ:M adjective m, JJ:K adjective com, JJ:S adjective sup,
  JJ:S:BF:M adjective sup.def, JJ:S:BF:NM adjective sup.def, VB:INF verb inf, VB:PRS verb pres,
  VB:PRT verb past, VB:SUP verb supine, VB:IMP verb imp, VB:INF:PF verb inf.pass,
  VB:PRS:PF verb pres.pass, VB:PRT:PF verb past.pass, VB:SUP:PF verb supine.pass, VB:PPC:UTR verb c,
  VB:PPC:NEU verb n, VB:PPC:PLU verb p, AB adverb all`);

function swedish(tag: string): Filing[] {
  const [part, definiteness, number, ofCase, gender] = tag.split(':');
  if (part !== 'NN') return swedishWord(tag);
  const cell = (number === 'SIN' ? 's' : 'p') + (definiteness === 'BF' ? '.def' : '');
  return ofCase?.endsWith('NOM') ? [{ kind: gender === 'NEU' ? 'noun:n' : 'noun:c', cell }] : [];
}

const dutchWord = filingsOf(`ZNW:EKV:DE_ noun s.c, ZNW:EKV:HET noun s.n, ZNW:EKV noun s.c,
  ZNW:EKV noun s.n, ZNW:MRV:DE_ noun p, BNW:STL:ONV adjective plain, BNW:STL:VRB adjective e,
  BNW:VGR:ONV adjective com, WKW:TGW:INF verb inf, WKW:TGW:1EP verb pres.1, WKW:TGW:3EP verb pres.3,
  WKW:VLT:1EP verb past.s, WKW:VLT:INF verb past.p, WKW:VTD:ONV verb plain, WKW:VTD:VRB verb e,
  BYW adverb all`);

/** The dictionary lists two million compounds. Longer nouns are all left to their heads and endings. */
const LONGEST_NOUN = 13;

/** For each Dutch noun, its genders and the last letters of its plurals. */
const nouns = new Map<string, Set<string>>();
const verbs = new Set<string>();

function dutch(tag: string, form: string, lemma: string): Filing[] {
  if (tag.startsWith('ZNW') && lemma.length > LONGEST_NOUN) return [];
  return dutchWord(tag).map((filing) => {
    const { kind, cell } = filing;
    if (kind === 'noun')
      nouns.set(lemma, (nouns.get(lemma) ?? new Set<string>()).add(cell + form.slice(-3)));
    if (kind !== 'verb') return filing;
    verbs.add(lemma);
    // A participle is filed without its ge-, so that regular verbs share a class.
    const hasGe =
      /^(plain|e)$/.test(cell) && form.startsWith(lemma.startsWith('ge') ? 'gege' : 'ge');
    const bare = form.slice(2).replace(/^[ëïü]/, (vowel) => vowel.normalize('NFD')[0]!);
    return hasGe ? { kind, cell: `ge.${cell}`, form: bare } : filing;
  });
}

/** Leaves out the compounds that inflect like their heads, and the separable verbs that rules can make. */
function reviseDutch(lemma: string, kind: string, cells: Cells): string[] {
  if (kind === 'noun') {
    const heads = [...lemma].map((_, at) => lemma.slice(at)).slice(3, -3);
    const head = nouns.get(heads.find((each) => nouns.has(each)) ?? '');
    const isLikeHead = head?.symmetricDifference(nouns.get(lemma)!).size === 0;
    return (isLikeHead && lemma.length > 7) || !(cells.has('s.c') || cells.has('s.n'))
      ? []
      : [lemma];
  }
  const isSeparable = (particle: string): boolean =>
    lemma.startsWith(particle) &&
    verbs.has(lemma.slice(particle.length)) &&
    (cells.get('plain') ?? []).every((form) => form.startsWith(`${particle}ge`));
  return kind === 'verb' && cells.has('plain') && PARTICLES.some(isSeparable) ? [] : [lemma];
}

export const GERMANIC_TAGS: Readonly<Record<string, TagMapping>> = {
  nl: { read: dutch, revise: reviseDutch },
  sv: { read: swedish },
};
