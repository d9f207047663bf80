/** The case in which a verb takes its object. */
import { ACCUSATIVE, CASES, determinerOf, GENITIVE, NOMINATIVE } from '../determiners.ts';
import { isFunctionWord } from '../vocabulary.ts';
import { isAuxiliary, SUBORDINATOR } from './clause.ts';
import { infinitivesOf } from './verbs.ts';

/** The verbs that may take a dative or a genitive, alone or with a particle that has yet to come. */
const TAKES_OBLIQUE = new Set(
  `ähneln antworten assistieren bedürfen begegnen berechnen beugen bieten bringen danken dienen drohen empfehlen
  entgehen entnehmen entsprechen entziehen erklären erlauben erleichtern ermöglichen erstatten erteilen fehlen
  folgen fügen führen geben gefallen gehen gehorchen gehören gelten genügen gestatten gewähren gleichen glauben
  gratulieren helfen hören kommen kündigen lassen liefern liegen melden misstrauen nützen ordnen raten sagen
  schaden schicken schreiben sehen senden stehen stellen stimmen teilen trauen treten unterliegen unterstehen
  verabreichen verbieten verleihen vertrauen verweigern weichen weisen widersprechen widerstehen wirken wohnen
  zahlen zeigen`.split(/\s+/),
);

/** The cases that a source's direct object may have after these words. All may do until a verb is seen. */
export function objectCases(words: readonly string[]): readonly number[] {
  const clause = words.slice(words.findLastIndex((word) => /^([,;:.(]|und|oder)$/.test(word)) + 1);
  if (/^(es gibt|gibt es)\b/.test(clause.join(' '))) return [ACCUSATIVE];
  if (SUBORDINATOR.test(clause[0] ?? '') || clause.some(isAuxiliary)) return CASES;
  const verbs = clause.flatMap((word) =>
    /^\p{Ll}/u.test(word) && !isFunctionWord(word) && !determinerOf(word)
      ? infinitivesOf(word)
      : [],
  );
  const hasDative =
    clause[1] === 'Sie' && clause.length === 4 && /^(d|ein|Ihr|ihr)em$/.test(clause[2]!);
  const mayBeOblique = clause.includes('sich') || verbs.some((verb) => TAKES_OBLIQUE.has(verb));
  if (verbs.length === 0 || (mayBeOblique && !hasDative)) return CASES;
  // A verb may have become a noun: "Starten Sie die Prüfung des Ventils".
  const afterNoun = /^(?!Sie$)\p{Lu}/u.test(clause.at(-1)!) ? [GENITIVE] : [];
  return [ACCUSATIVE, ...afterNoun, ...(clause[1] === 'Sie' ? [] : [NOMINATIVE])];
}
