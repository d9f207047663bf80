import type { Addressing } from '../address.ts';
import { partsOfSpeech, singularOf } from './word.ts';

/** What may stand before an imperative in its clause. */
const LEAD =
  /^(?:(?:please|then|now|first|next|finally|also|just|only|always|never|do not|don't|\p{L}+ly),? )*/u;

/** These open a phrase that the main clause follows, after a comma. */
const OPENER =
  /^(if|when|whenever|before|after|once|while|unless|until|to|for|in|on|at|from|with|under|during|as|where|depending|otherwise|alternatively|optionally|however|using)\b/;

const FINITE =
  /^(is|are|was|were|has|have|had|can|cannot|could|must|should|shall|will|would|may|might|does|do|did)(n't)?$/;

/** The words after which a finite verb belongs to another clause. */
const SUBORDINATOR =
  /^(that|which|who|whether|if|when|whenever|where|how|what|until|before|after|while|unless|because|as|so|once|you|sure|ensure|verify|and|or)$/;

const OBJECT = /^(the|an?|your|all|any|each|both|these|this|it|them)$/;

const NO_VERB = /^(have|do|can|will|like|down|up|back|well|even|still|further|near|round|no|out)$/;

function isImperative(clause: string): boolean {
  const lead = LEAD.exec(clause)![0];
  const [verb = '', ...rest] = clause.slice(lead.length).match(/[\p{L}\p{N}'-]+/gu) ?? [];
  if (/\b(please|do not|don't|never)\b/.test(lead)) return true;
  const isVerb = [verb, verb.replace(/^(re|un|de|pre)-?|^\p{L}+-(?=click|tap)/u, '')].some((each) =>
    partsOfSpeech(each).includes('v'),
  );
  if (!(isVerb || verb === 'be') || NO_VERB.test(verb) || /(?<!e)ed$|[aeiou].*ing$/.test(verb))
    return false;
  if (OBJECT.test(rest[0] ?? '')) return true;
  // In "Pump pressure is low.", "Water flows back." and "Test failed.", the first word is a noun.
  const end = rest.findIndex((word) => SUBORDINATOR.test(word));
  const own = [verb, ...(end < 0 ? rest : rest.slice(0, end))];
  const isPast = /ed$/.test(own.at(-1)!) && own.length > 1;
  const hasThirdPerson = own.some(
    (word, at) => at > 0 && /[^s]s$/.test(word) && /^(the|an?|you|your)$/.test(own[at + 1] ?? ''),
  );
  const mayBeSubject =
    partsOfSpeech(verb)[0] === 'n' &&
    own
      .slice(1, 3)
      .some((word) => /[^s]s$/.test(word) && partsOfSpeech(singularOf(word)).includes('v'));
  return (
    !mayBeSubject &&
    !own.some((word) => FINITE.test(word)) &&
    !isPast &&
    !hasThirdPerson &&
    rest[0] !== 'of'
  );
}

export function addressing(sentence: string): Addressing {
  const text = sentence
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^\P{L}+|^(note|caution|warning|tip|important|danger): */gu, '');
  const parts = text.split(', ');
  const main = parts.findIndex((part) => !OPENER.test(part));
  // Before a colon stands a label, unless it has an article: "Account name:".
  const isSentence = /[.!]\P{L}*$|\b(the|an?|your|as follows)\b.*:\P{L}*$/u.test(text);
  return {
    isInstruction: isSentence && main >= 0 && isImperative(parts.slice(main).join(', ')),
    namesReader: /\byou(rs?|rself)?\b/.test(text),
    opensWithOthers: /^(they|their|she|her|its?|these|those)\b/.test(text),
  };
}
