/** Prohibitions whose one negation serves several verbs: "Do not bend the cable or pull it." */
import type { Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import type { SharedNegation } from '../language.ts';
import { OBJECT, partOfSpeechAt } from './tagger.ts';
import { isCommon, partsOfSpeech } from './word.ts';

/** Its negation, its first verb, and the rest of its sentence. */
const PROHIBITION =
  /(?<=^\P{L}{0,9}|[.!:;,] |\bplease )(do not|don['’]t|never|under no circumstances|on no account) (\p{L}+)((?:[^.!?;:]|[.:](?! |$)){1,300})/giu;

/** Whatever follows these verbs may be somebody else's doing, or be asked for after all. */
const TAKES_CLAUSE = /^(let|allow|permit|forget|hesitate|fail|neglect|assume|think|worry|mind)$/i;

/** The negation's scope ends here, at the latest. */
const SUBORDINATE =
  / (?:(?:if|when|whenever|while|unless|until|because|since|that|which|who|where|whether|so|as|before|after|without|but|otherwise)\b|to (?!the |an? |any |your |it\b|them\b)\p{L}+ (?!or ))/iu;

const JOINT = /(,? or|,) (\p{L}+)(?![\p{L}-])/gu;

/** In doubt a word is none, as in "or exhaust parts", since the model would be told to read it as a verb. */
function isVerb(text: string, word: Span): boolean {
  const [classes, after] = [partsOfSpeech(textAt(text, word)), text.slice(word.end, word.end + 30)];
  if (OBJECT.test(after)) return classes.includes('v');
  if (!classes.startsWith('v')) return false;
  const tagged = partOfSpeechAt(text, word);
  const mayModify =
    classes !== 'v' && partsOfSpeech(/^ (\p{L}+?)s?\b/u.exec(after)?.[1] ?? '').startsWith('n');
  if (!mayModify) return tagged !== 'noun';
  return tagged === 'verb' && (isCommon(textAt(text, word)) || /^ \S+ \p{L}/u.test(after));
}

/** The negations that serve further verbs, in the order of the text. */
export function sharedNegations(written: string): SharedNegation[] {
  const text = /\p{Ll}/u.test(written)
    ? written
    : written.replace(/[A-Z]/g, (x) => x.toLowerCase());
  return [...text.matchAll(PROHIBITION)].flatMap((match) => {
    const [, negation = '', first = '', rest = ''] = match;
    const goesOn = TAKES_CLAUSE.test(first) ? / or (let|allow|permit) / : / or /;
    if (!goesOn.test(rest)) return [];
    const offset = match.index + match[0].length - rest.length;
    const scope = rest.split(SUBORDINATE, 1)[0]!;
    let verbEnd = offset;
    const joints = [...scope.matchAll(JOINT)].flatMap(
      ({ 0: all, 1: joint = '', 2: verb = '', index }) => {
        const [start, end] = [offset + index, offset + index + all.length];
        if (!isVerb(text, { start: end - verb.length, end })) return [];
        const sharesObject = /^( (in|on|off|out|up|down))?$/.test(text.slice(verbEnd, start));
        verbEnd = end;
        const again = /^do/i.test(negation) ? 'do not' : 'never';
        const isOr = joint.endsWith('or');
        const word = { start: isOr ? start + joint.length - 2 : start, end: start + joint.length };
        return { ...word, isOr, text: sharesObject ? undefined : `${isOr ? 'and' : ','} ${again}` };
      },
    );
    // After a comma alone, a command may as well say what to do instead.
    const listed = joints.slice(0, joints.findLastIndex(({ isOr }) => isOr) + 1);
    if (listed.length === 0) return [];
    const isWhole =
      !/\b(and|but|instead|then|otherwise)\b/i.test(rest) && listed.length === joints.length;
    return { start: match.index, end: match.index + negation.length, joints: listed, isWhole };
  });
}
