/** The German forms of address: "Schalten Sie es aus", "Schalte es aus" and "Es ausschalten". */
import type { Replacement } from '../../text/splice.ts';
import type { Address, Addressing, AddressRules } from '../address.ts';
import type { Edit } from '../edits.ts';
import { capitalise, casedLike, isCapitalised, opensSentence } from '../letters.ts';
import { clauseEnd, SUBORDINATOR } from './agreement/clause.ts';
import { infinitivesOf } from './agreement/verbs.ts';
import { clauseAround, isMark, type Word, wordsIn } from './agreement/words.ts';
import { determinerOf, PREPOSITIONS } from './determiners.ts';
import { inSwissSpelling } from './inflect.ts';
import { inflectVerb, looksLikeVerb } from './verb.ts';
import { isFunctionWord, isListedVerb, isLowerCaseWord } from './vocabulary.ts';

/** The verbs that have no imperative, with their forms for "du". */
const AUXILIARIES = new Map(
  `sind bist; haben hast; werden wirst; können kannst; müssen musst; dürfen darfst; sollen sollst;
  wollen willst; möchten möchtest; sollten solltest; könnten könntest; müssten müsstest; würden würdest;
  waren warst; wären wärst; hatten hattest; hätten hättest; wurden wurdest; konnten konntest;
  mussten musstest; wollten wolltest; wissen weißt`
    .split(/;\s+/)
    .map((pair) => pair.split(' ') as [string, string]),
);

/** What happens to the reader, and is not asked of them. */
const STATIVE =
  /^(finden|erhalten|benötigen|brauchen|gelangen|bekommen|verlieren|riskieren|sehen)$/;
const BEFORE_IMPERATIVE = /^(und|oder|bitte|dann|aber|sondern)$/;
const CONJUNCTION = /^(und|oder|bzw)$/;
const PARTICLE =
  /^((?:her|hin|dar|vor)(?:ab|an|auf|aus|ein|über|um|unter|vor|zu)|ab|an|auf|aus|bei|bereit|dar|durch|ein|fern|fest|fort|frei|her|hin|hoch|los|mit|nach|sicher|teil|um|vor|weg|weiter|zu|zurück|zusammen)$/;
const INFORMAL = /^(du|dich|dir|dein(e[mnrs]?)?)$/;

const isPluralVerb = (word?: Word): boolean =>
  word !== undefined &&
  !word.isNoun &&
  (AUXILIARIES.has(word.lower) ||
    /^(seien|tun)$/.test(word.lower) ||
    (!isFunctionWord(word.lower) && !determinerOf(word.lower) && looksLikeVerb(word.lower)));

/** A verb's forms for "du" in one tense, unseparated. Column 0 is the present and 4 the imperative. */
function formsForDu(infinitive: string, column: 0 | 4): string[] {
  const forms = inflectVerb(infinitive).table.rows[1]!.cells[column]!;
  const whole = forms.filter((form) => !form.includes(' '));
  return whole.length > 0 ? whole : forms.map((form) => form.replace(/^(\S+) (\S+)$/, '$2$1'));
}

function imperativeOf(infinitive: string): string {
  const irregular = { seien: 'sei', tun: 'tu', lassen: 'lass' }[infinitive];
  const forms = formsForDu(infinitive, 4);
  return irregular ?? (forms.find((form) => form.endsWith('e')) ?? forms[0]!).replace(/ele$/, 'le');
}

const presentOf = (verb: string): string => AUXILIARIES.get(verb) ?? formsForDu(verb, 0)[0]!;

/** Whether the word at `at` is a polite "Sie", "Ihnen" or "Ihr". At the start only the source can tell. */
function isPolite(text: string, words: readonly Word[], at: number, source: Addressing): boolean {
  const word = words[at]!;
  if (!/^(Sie|Ihnen|Ihr(e[mnrs]?)?)$/.test(word.text)) return false;
  return (
    !opensSentence(text, word.start) ||
    ((source.namesReader || source.isInstruction) && !source.opensWithOthers)
  );
}

/** The verb before the "Sie" at `at`, if that is its subject. A verb that the lexicon lacks opens its clause. */
function verbBefore(words: readonly Word[], at: number): Word | undefined {
  const word = words[at - 1];
  if (!word || SUBORDINATOR.test(word.lower) || PREPOSITIONS.has(word.lower)) return undefined;
  const isFirst = clauseAround(words, at)[0]?.start === word.start;
  return isPluralVerb(word) || (isFirst && /e[lr]?n$/.test(word.lower) && word.lower.length > 5)
    ? word
    : undefined;
}

/** Whether the verb before the "Sie" at `at` is an imperative. */
function isCommand(text: string, words: readonly Word[], at: number, source: Addressing): boolean {
  const verb = verbBefore(words, at);
  if (words[at]!.text !== 'Sie' || !verb || AUXILIARIES.has(verb.lower)) return false;
  if (/^[^.!]*\?/.test(text.slice(verb.end))) return false;
  const before = words[at - 2];
  if (!before || before.lower === 'bitte' || opensSentence(text, verb.start)) return true;
  if (STATIVE.test(verb.lower)) return false;
  const opensClause = isMark(before) || BEFORE_IMPERATIVE.test(before.lower);
  return !source.namesReader || (source.isInstruction && opensClause);
}

/** The verbs that share the "Sie" at `at`: both of "Drücken und halten Sie". */
function verbsBefore(words: readonly Word[], at: number): Word[] {
  const first = words[at - 3];
  const sharesSubject =
    first && CONJUNCTION.test(words[at - 2]!.lower) && isListedVerb(first.lower);
  const before = words[at - 4];
  const opens = !before || isMark(before) || CONJUNCTION.test(before.lower);
  return [...(sharesSubject && opens ? [first] : []), words[at - 1]!];
}

/** The finite verbs after the "Sie" at `at`. There are none if it is an object. */
function verbsAfter(words: readonly Word[], at: number): Word[] {
  const clause = clauseAround(words, at);
  const own = clause.indexOf(words[at]!);
  if (
    own > 0 &&
    PREPOSITIONS.has(clause[own - 1]!.lower) &&
    !SUBORDINATOR.test(clause[own - 1]!.lower)
  )
    return [];
  if (clause[own - 1]?.lower === 'um') return [];
  const next = clause.findIndex((word, index) => index > own && word.text === 'Sie');
  const rest = clause.slice(own + 1, next < 0 ? undefined : next);
  const isMain = own === 0 || /^(und|oder|aber|denn)$/.test(clause[own - 1]!.lower);
  if (isMain && isPluralVerb(rest[0]) && !SUBORDINATOR.test(clause[0]!.lower)) {
    const opensNext = (word: Word, index: number): boolean =>
      CONJUNCTION.test(rest[index - 1]?.lower ?? '') && isPluralVerb(word) && !!rest[index + 1];
    return [rest[0]!, ...(AUXILIARIES.has(rest[0]!.lower) ? [] : rest.filter(opensNext))];
  }
  // In a subordinate clause the subject comes first, and the verb last.
  if (clause.slice(0, own).some(({ isNoun }) => isNoun) && SUBORDINATOR.test(clause[0]!.lower))
    return [];
  const last = rest.filter(
    (word, index) =>
      isPluralVerb(word) &&
      rest[index - 1]?.lower !== 'zu' &&
      (!rest[index + 1] || CONJUNCTION.test(rest[index + 1]!.lower)),
  );
  const auxiliaries = last.filter(({ lower }) => AUXILIARIES.has(lower));
  return auxiliaries.length > 0 ? auxiliaries : last;
}

/** Where the clause of an imperative's "Sie" ends. */
const endAfter = (text: string, { end }: Word): number =>
  text[end] === ',' ? end : clauseEnd(text, end);

/** "Merke dir den Code", but "Melde dich an". */
function reflexiveAt(words: readonly Word[], at: number): string {
  const [next, noun] = [words[at + 1]?.lower ?? '', words[at + 2]?.lower ?? ''];
  const hasObject = /^(das|die|den|diese[ns]?|ein|einen?|ihren?|ihr|zeit)$/.test(next);
  return hasObject && !/^(mal|weile)$/.test(noun) ? 'dir' : 'dich';
}

/**
 * The model sometimes leaves an imperative whole: "Einfügen Sie die Karte". This gives the verb
 * without its particle, and the edit that puts the particle at the end of the clause.
 */
function separated(text: string, verb: Word, pronoun: Word): { base: string; edit: Edit } {
  const forms = isListedVerb(verb.lower) ? inflectVerb(verb.lower).table.rows[5]!.cells[0]! : [];
  const listed = forms.every((form) => form.includes(' ')) ? forms[0] : undefined;
  const [base, particle] = (listed ?? verb.lower.replace(/^neu(.+)/, '$1 neu')).split(' ');
  if (!particle || !isListedVerb(base!)) return { base: verb.lower, edit: [] };
  const end = endAfter(text, pronoun);
  const isThere = text.slice(0, end).endsWith(` ${particle}`);
  return { base: base!, edit: isThere ? [] : [{ start: end, end, text: ` ${particle}` }] };
}

function toFormal(text: string, source: Addressing): Edit {
  const words = wordsIn(text);
  return words.flatMap((word, at) => {
    if (!isCommand(text, words, at, source)) return [];
    const { start, end, text: written, lower } = words[at - 1]!;
    const { base, edit } = separated(text, words[at - 1]!, word);
    return base === lower ? [] : [{ start, end, text: casedLike(base, written) }, ...edit];
  });
}

function toInformal(text: string, source: Addressing): Edit {
  const words = wordsIn(text);
  const edit = new Map<Word, Replacement>();
  const put = (word: Word, form: string): void => {
    const cased = opensSentence(text, word.start) ? casedLike(form, word.text) : form;
    edit.set(word, { start: word.start, end: word.end, text: cased });
  };
  const particles: Replacement[] = [];
  let isSubject = false;
  words.forEach((word, at) => {
    // An infinitive clause has the subject of its main clause: "Um sich anzumelden, …".
    if (isMark(word)) isSubject &&= words[at + 1]?.lower === 'sich';
    const followsUm = words[at - 1]?.lower === 'um' && (source.isInstruction || source.namesReader);
    if (word.lower === 'sich' && (isSubject || followsUm)) put(word, reflexiveAt(words, at));
    if (!isPolite(text, words, at, source)) return;
    if (word.text !== 'Sie')
      return put(word, word.text === 'Ihnen' ? 'dir' : `dein${word.text.slice(3)}`);
    if (isCommand(text, words, at, source)) {
      for (const verb of verbsBefore(words, at)) put(verb, imperativeOf(verb.lower));
      const parts = separated(text, words[at - 1]!, word);
      put(words[at - 1]!, imperativeOf(parts.base));
      particles.push(...parts.edit);
      const start = word.start - Number(text[word.start - 1] === ' ');
      edit.set(word, { start, end: word.end, text: '' });
      isSubject = true;
      return;
    }
    const verbs = verbBefore(words, at) ? verbsBefore(words, at) : verbsAfter(words, at);
    for (const verb of verbs) put(verb, presentOf(verb.lower));
    isSubject = verbs.length > 0;
    put(word, isSubject ? 'du' : 'dich');
  });
  return [...edit.values(), ...particles];
}

/** Moves each imperative to the end of its clause, as an infinitive. Other clauses keep their "Sie". */
function toImpersonal(text: string, source: Addressing): Edit {
  const words = wordsIn(text);
  return words.flatMap((word, at): Replacement[] => {
    if (!isCommand(text, words, at, source)) return [];
    const verbs = verbsBefore(words, at);
    const { start } = verbs[0]!;
    const infinitives = verbs.map(({ lower }) => (lower === 'seien' ? 'sein' : lower));
    const end = endAfter(text, word);
    // A relative clause may stand before the particle: "Schalten Sie das Gerät, das brummt, aus."
    const stranded = words.find(
      (each, index) =>
        each.start > end &&
        PARTICLE.test(each.text) &&
        words[index - 1]!.text === ',' &&
        (!words[index + 1] || isMark(words[index + 1]!)),
    );
    const last = stranded ?? words.findLast((each) => each.start > word.start && each.end === end);
    const particle = last && PARTICLE.test(last.text) ? last : undefined;
    const verb = infinitives
      .with(-1, (particle?.text ?? '') + infinitives.at(-1)!)
      .join(` ${words[at - 2]?.lower} `);
    const isOpening = isCapitalised(verbs[0]!.text);
    const next = words[at + 1];
    if (end <= word.end || (particle && particle === next)) {
      return [{ start, end: Math.max(end, word.end), text: isOpening ? capitalise(verb) : verb }];
    }
    const from = word.end + Number(text[word.end] === ' ');
    const needsCapital = isOpening && next?.start === from && isLowerCaseWord(next.text);
    return [
      needsCapital
        ? { start, end: from + 1, text: text[from]!.toUpperCase() }
        : { start, end: from, text: '' },
      particle
        ? { start: particle.start, end: particle.end, text: verb }
        : { start: end, end, text: ` ${verb}` },
    ];
  });
}

/** Whether the word is an imperative for "du", and no infinitive. */
const isInformalCommand = ({ lower }: Word): boolean =>
  /^(nimm|gib|lies|sieh|sei|tu|lass|miss|wirf|hilf|tritt|entnimm|vergiss)$/.test(lower) ||
  (!isFunctionWord(lower) &&
    !determinerOf(lower) &&
    lower !== 'bitte' &&
    [...infinitivesOf(lower), lower.replace(/le$/, 'eln')]
      .filter(isListedVerb)
      .some((verb) => [imperativeOf(verb), ...formsForDu(verb, 4)].includes(lower)));

function formOf(text: string, source: Addressing): Address | undefined {
  const words = wordsIn(text);
  const isInformal = words.some(({ lower }) => INFORMAL.test(lower));
  const isFormal = words.some((_, at) => isPolite(text, words, at, source));
  if (!source.isInstruction) return isInformal ? 'informal' : isFormal ? 'formal' : undefined;
  // "Du kannst …" gives no instruction.
  if (words[0]?.lower === 'du') return undefined;
  if (isInformal) return 'informal';
  if (words.some((_, at) => isCommand(text, words, at, source))) return 'formal';
  const opens = (at: number): boolean =>
    at === 0 || isMark(words[at - 1]!) || words[at - 1]!.lower === 'bitte';
  const endsInInfinitive = words.some((word, at) => {
    const clause = clauseAround(words, at);
    const isMain = !SUBORDINATOR.test(clause[0]?.lower ?? '') && words[at - 1]?.lower !== 'zu';
    const isRelative = clause[0] !== words[0] && clause.some((each) => each.text === 'Sie');
    const isInfinitive = isPluralVerb(word) && !AUXILIARIES.has(word.lower);
    return clause.at(-1) === word && isMain && !isRelative && isInfinitive;
  });
  // "Schraube lösen" begins with a noun, and "Lass es trocknen" with a verb.
  const hasCommand = words.some(
    (word, at) =>
      opens(at) &&
      (at === 0 || !word.isNoun) &&
      isInformalCommand(word) &&
      (!endsInInfinitive || /^lass/.test(word.lower) || !!determinerOf(words[at + 1]?.lower ?? '')),
  );
  if (hasCommand) return 'informal';
  if (endsInInfinitive) return 'impersonal';
  return isFormal ? 'formal' : undefined;
}

export const address: AddressRules = {
  examples: { formal: 'Öffnen Sie …', informal: 'Öffne …', impersonal: '… öffnen' },
  formalPronoun: 'Sie',
  formOf,
  fromFormal: (text, source, wanted) =>
    ({ formal: toFormal, informal: toInformal, impersonal: toImpersonal })[wanted](text, source),
};

export const swissAddress: AddressRules = {
  ...address,
  fromFormal: (...asked) =>
    address.fromFormal(...asked).map((each) => ({ ...each, text: inSwissSpelling(each.text) })),
};
