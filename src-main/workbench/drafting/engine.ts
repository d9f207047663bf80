import type { Translation, TranslationRequest } from '../../decoding/translator.ts';
import type { Context } from '../../formats/memories/unit.ts';
import type { Match } from '../memories/matches.ts';

/** What an engine is told about one segment. */
export type EngineRequest = Pick<
  TranslationRequest,
  'source' | 'terms' | 'keep' | 'prefix' | 'trace' | 'guidance'
>;

/** What a server is told of a segment besides. Each part is looked up only if it is asked for. */
export interface Surroundings {
  neighbours(): Context | undefined;
  /** The nearest memory matches, the best first. */
  matches(): Promise<readonly Match[]>;
}

export interface EngineDraft extends Translation {
  /** The server that wrote it, by a name for people. Our own model gives none. */
  readonly engine?: string | undefined;
}

/**
 * Where a draft comes from when no memory has a match. Every `Translator` is one. An engine only
 * writes text with its tags: what must hold of every draft is applied afterwards, by `draftSegment`.
 */
export interface DraftEngine {
  /**
   * Rejects if this segment cannot be translated, and with an `AbortError` if the engine was closed
   * first. Other requests go on.
   */
  translate(request: EngineRequest, surroundings?: Surroundings): Promise<EngineDraft>;
}
