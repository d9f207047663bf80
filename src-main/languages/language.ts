/**
 * What Intarsia knows of a language. A language's folder gives the members that differ from the
 * default, and `languageOf` in registry.ts gives the whole. Offsets are UTF-16 units.
 */
import type { Span } from '../text/segment.ts';
import type { Addressing, AddressRules } from './address.ts';
import type { Edit, Options } from './edits.ts';
import type { FactWords } from './fact-words.ts';
import type { Inflect } from './inflection.ts';
import type { Citation, InflectedTerm, PartOfSpeech } from './paradigm.ts';
import type { SentenceRules } from './sentence-rules.ts';

export interface Language {
  // Word forms

  readonly inflect: Inflect;
  /** Separates a term from the grammar that a glossary wrote beside it: "Ventil (n)". */
  readonly readCitation: (term: string) => Citation;
  /** A language that inflects its terms has a stemmer. */
  readonly stemmer?: Stemmer;
  /** Any other language whose words inflect tells a term's likely forms by their stems. */
  readonly stems?: Stems | undefined;

  // Finding terms

  /** A term as another region spells it: "color" for "colour". Mostly that is the term itself. */
  readonly otherSpelling?: (term: string) => string;
  /** Whether a word, out of context, is known to have this part of speech among others. */
  readonly mayBe: (word: string, partOfSpeech: PartOfSpeech) => boolean;
  /** The tagger: the part of speech of a word in its sentence, where that is certain. */
  readonly partOfSpeechAt?: (text: string, word: Span) => PartOfSpeech | undefined;
  /** Whether a verb, in lower case, has an ending, and so is no command. */
  readonly isInflected?: (word: string) => boolean;
  /** Whether several words are one noun phrase, though `partOfSpeechAt` takes the last for a verb. */
  readonly isNounPhrase?: (text: string, words: Span) => boolean;
  /**
   * Whether a word is a form of the term, though their capitals differ. Without this rule, it is.
   * `mayHaveCapital` is set for a word that opens a sentence, or that begins with the dictionary form.
   */
  readonly capitalsFit?: (
    written: string,
    form: string,
    term: InflectedTerm,
    mayHaveCapital: boolean,
  ) => boolean;
  readonly compounds?: Compounds;
  readonly particles?: Particles;

  // Extracting terms

  /** Analyses one word. Where it gives nothing, the word's length and stem decide. */
  readonly analyse?: (word: string, opensSentence: boolean) => Analysis | undefined;
  /** The infinitive of a word in lower case, if it is a form of a verb. */
  readonly infinitiveOf?: (word: string) => string | undefined;
  /** Whether its neighbours show that a word which was analysed as a noun is a verb. */
  readonly isVerbAt?: (words: readonly Word[], index: number) => boolean;
  /** Whether a word that is only seen opening sentences should keep its capital. */
  readonly mayBeName?: (lemma: string) => boolean;
  /** Scores one of a phrase's spellings, which has this share of its uses, as the dictionary form. */
  readonly rankSpelling: (text: string, share: number, spellings: readonly string[]) => number;
  /** The dictionary form of a phrase's last noun. A name keeps its number. */
  readonly citeNoun?: (noun: Word, isName: boolean) => string;
  /** The words before a noun, as they stand before its dictionary form. */
  readonly citeModifiers: (words: readonly Word[], noun: string) => readonly Word[];
  /** Whether a modifier is too common to make its phrase likelier to be a term. */
  readonly isEverydayModifier?: (word: string) => boolean;
  /** How much a single noun looks like a term. An average one has 1. */
  readonly nounTermhood?: (lemma: string) => number;

  // As a source

  /** What a sentence, given with its words, shows of a term's noun phrase. */
  readonly phraseAround?: (
    text: string,
    words: readonly PlacedWord[],
    term: SourceTerm,
  ) => SourcePhrase;
  /** Whether a word is surely of this language, so that its copy in a translation is no name or loanword. */
  readonly needsTranslating?: (word: PlacedWord) => boolean;
  readonly sharedNegations?: (text: string) => SharedNegation[];
  readonly addressing?: (sentence: string) => Addressing;
  /** Whether its stop words are known well enough to report any other word that a translation omits. */
  readonly reportsOmissions: boolean;

  // As a target

  /** Whether the lexicon has this word, with these capitals. */
  readonly hasWord?: (word: string) => boolean;
  /** The ways in which a term can replace words of a text, the likeliest first. There is always one. */
  readonly substitute: (substitution: Substitution) => Edit[];
  /** Whether `substitute` leaves no word around the term that may have to change with it. */
  readonly repairsAgreement: boolean;
  /** The rules that guide the decoder's search. */
  readonly agreement?: Agreement;
  /** What must change around a term that the decoder has written at `place`, beyond what those rules mend. */
  readonly agreeWith?: (text: string, place: Span, term: InflectedTerm) => Edit;
  readonly address?: AddressRules;
  /** The commands that follow another in one sentence, if the language negates each command by itself. */
  readonly laterCommands?: (text: string) => Span[];

  // Writing conventions

  readonly sentences: SentenceRules;
  readonly spacesWords: boolean;
  readonly capitalisesNouns: boolean;
  /** The marks that end a sentence: `.?!`, `。？！` or none. */
  readonly endMarks: 'latin' | 'full-width' | 'none';
  /** Whether a space stands before `?`, `!`, `;` and `:`. */
  readonly spacesHighMarks: boolean;
  /** The marks that a quotation may have, as in `«…»`, the usual pair first. Without them, any will do. */
  readonly quotationMarks?: readonly string[];
  readonly facts: FactWords;

  // Spelling

  /** Loads the Hunspell dictionary that ships with Intarsia. */
  readonly dictionary?: () => Promise<{ default: { aff: Uint8Array; dic: Uint8Array } }>;
  /** The other ways in which that dictionary may spell a word of this region. */
  readonly dictionarySpellings: (word: string) => string[];
  /** A word of that dictionary as this region spells it. */
  readonly inRegionalSpelling: (word: string) => string;
  /** Whether a word that the dictionary lacks is regularly made of known ones. */
  readonly isWellFormed?: (word: string, isKnown: IsKnown) => boolean;
}

export type IsKnown = (word: string) => boolean;

/** The rules of a language that writes a compound as one word. */
export interface Compounds {
  /** The stretches of a word in lower case that may be its parts. It is a cheap superset. */
  readonly possibleParts: (word: string) => string[];
  /** Whether the term's form at `part` of the text is a true part of the `word` around it. */
  readonly isPart: (text: string, word: Span, part: Span, term: InflectedTerm) => boolean;
  /** A form that only begins compounds: "Schul" for "Schule". */
  readonly boundForm: (term: InflectedTerm) => string | undefined;
  /** Whether a compound in lower case has a meaning of its own, as "Bahnhof" has. */
  readonly isLexicalised: (word: string) => boolean;
}

/** Where a verb's particle may stand: "Switch the pump off". The patterns are for folded text. */
export interface Particles {
  /** The most characters between a verb and its particle. */
  readonly reach: number;
  /** What never stands between the two. */
  readonly boundary: RegExp;
  /** What must follow the particle. */
  readonly clauseEnd: RegExp;
  /** All the particles. Without a list, any one or two words may be one: "nimmt … in Betrieb". */
  readonly words?: RegExp;
  /** The particle may also follow its verb directly, whatever comes next: "switch off the pump". */
  readonly mayAdjoin?: boolean;
  /** Whether the word at `span` only looks like the verb. `next` is the four characters after it. */
  readonly isNoun?: (text: string, span: Span, next: string) => boolean;
}

/** What a language's folder exports. `regions` holds what differs by region, such as `CH`. */
export interface LanguageDefinition extends Partial<Language> {
  readonly regions?: Readonly<Record<string, Partial<Language>>>;
}

/** Termbases store keys that are made of stems, so any change here must raise `KEY_VERSION`. */
export interface Stemmer {
  /**
   * Removes all that could be an ending from a word in lower case, without accents. The result is no
   * linguistic stem: it only has to be the same for every regular form, and cheap.
   */
  readonly stem: (word: string) => string;
  /** Whether a term must be filed under the stems of all its forms. It is a cheap test that errs towards yes. */
  readonly changesStem: (words: readonly string[], partOfSpeech?: PartOfSpeech) => boolean;
  /**
   * The forms of the nouns and adjectives that a written word may be. A text asks for their stems too,
   * so that noun phrases, which are most of a large termbase, can be filed without the lexicon.
   */
  readonly otherForms?: (word: string) => readonly string[];
}

/** Tells the likely forms of a word in a language that has no paradigms. All words are in lower case. */
export interface Stems {
  /** What every form of a dictionary form begins with. */
  readonly rootOf: (word: string) => string;
  /** A written word as it is compared with roots, and what it may be without a prefix. */
  readonly bareWords: (written: string) => string[];
  /** The part of a written word that is a form of the dictionary form, if it is one. */
  readonly findForm: (written: string, word: string) => Span | undefined;
  /** The same for a form that is the first or last part of a compound. */
  readonly findPart: (written: string, word: string) => Span | undefined;
}

/** A `modifier` may stand before a noun in a term. `other` has content too, and a `stop` has none. */
type WordKind = 'noun' | 'modifier' | 'other' | 'stop';

export interface Word {
  readonly text: string;
  readonly kind: WordKind;
  /** The same for all its forms. */
  readonly key: string;
  /** Its dictionary form, if it is a noun. */
  readonly lemma: string;
  /** What parts it from the word before, if a term can span that: a space, or nothing in Chinese. */
  readonly gap: string | undefined;
  /** Its capital may only be that of a sentence or a heading. */
  readonly opens: boolean;
}

export type Analysis = Pick<Word, 'kind' | 'key' | 'lemma'>;

export interface PlacedWord extends Word, Span {}

/** A term's place in a source text, with its dictionary form and its translations, the preferred first. */
export interface SourceTerm extends Span {
  readonly term: string;
  readonly targets: readonly InflectedTerm[];
}

/** What a source shows of a term's noun phrase, or of a verb term's clause. What it does not show is absent. */
export interface SourcePhrase {
  /** The noun that the term only modifies: "period" in "schedule period". */
  readonly head?: Span;
  /** It modifies no other noun, so it must not become the first part of a compound. */
  readonly standsAlone?: boolean;
  readonly isPlural?: boolean;
  readonly hasArticle?: boolean;
  readonly isSubject?: boolean;
  /** The number of a verb's subject, if that is a noun which opens the sentence. */
  readonly subject?: 'singular' | 'plural' | undefined;
  /** A gerund counts only after a preposition, and an infinitive only after "to". */
  readonly verbForm?: 'third-person' | 'past' | 'gerund' | 'infinitive' | undefined;
  /** It depends on the word before it, as a genitive does: "the speed of the fan". */
  readonly isAttribute?: boolean;
  /** It follows its verb, and no second object follows it. */
  readonly isDirectObject?: boolean;
}

/** A negation that serves further verbs: the "Do not" of "Do not bend the cable or pull it". */
export interface SharedNegation extends Span {
  /**
   * The conjunction or comma before each further verb. `text` says the same with a negation of its own:
   * "and do not". There is none where the verb before shares its object, as in "Do not open or modify it".
   */
  readonly joints: readonly (Span & { readonly text: string | undefined })[];
  /** Its sentence goes on with nothing but prohibitions. */
  readonly isWhole: boolean;
}

/** Where a term stands in a translation. */
export interface TermPlace extends Span {
  /** The particle of a separated verb. */
  readonly particle?: Span;
}

/** A request to put `term` in place of some words of `text`. */
export interface Substitution {
  readonly text: string;
  readonly place: TermPlace;
  readonly term: InflectedTerm;
  /** The term that stands there now, if the termbase knows it. */
  readonly former?: InflectedTerm | undefined;
  /** The number of the source word, where that can be told. */
  readonly isPlural?: boolean | undefined;
}

/** A term that the model wrote at `place` of `text`. */
export interface WrittenTerm {
  readonly text: string;
  readonly place: Span;
  readonly term: SourceTerm;
  readonly phrase: SourcePhrase;
}

/** A verb term that the model wrote. `source` is the text in which its term stands. */
export interface WrittenVerb extends WrittenTerm {
  readonly source: string;
  /** The text stops in mid-sentence, as a completion does. */
  readonly isUnfinished: boolean;
}

/** Whether a term's form fits between the text before its word and the next word. In doubt, it does. */
export type Agrees = (before: string, form: string, next?: string) => boolean;

/** The rules by which the words around a term depend on it. */
export interface Agreement {
  readonly checkTerm: (term: SourceTerm, phrase: SourcePhrase) => Agrees;
  /** Whether these letters, written on to a form, are an inflectional ending. */
  readonly isEnding: (letters: string) => boolean;
  /** Whether this text after a term continues its noun phrase, so that the article is another noun's. */
  readonly continuesPhrase: (next: string) => boolean;
  /**
   * The ways to write a noun and the words that depend on it, in groups, the likeliest group first. The
   * first replacement of each edit is the noun's. The caller keeps those that agree.
   */
  readonly repairNoun: (noun: WrittenTerm) => Options[];
  /** The repairs of a verb, the best first. The last changes nothing outside its place, and may be empty. */
  readonly repairVerb: (verb: WrittenVerb) => Edit[];
  /** For each command whose verb stands joined to its particle, the edit that separates them. */
  readonly separateCommands: (text: string) => Edit[];
  /** Whether the word is a determiner, which must be written anew when its noun is. */
  readonly isDeterminer: (word: string) => boolean;
  /** The spans of a translation that a term could replace, given the span that is aligned with its source. */
  readonly placesFor: (
    term: SourceTerm,
    text: string,
    aligned: Span,
    mayBeInCompound: boolean,
  ) => TermPlace[];
}
