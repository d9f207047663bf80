import type { Translation, TranslationRequest } from '../../decoding/translator.ts';

/** What an engine is told about one segment. */
export type EngineRequest = Pick<
  TranslationRequest,
  'source' | 'terms' | 'keep' | 'prefix' | 'trace'
>;

/**
 * Where a draft comes from when no memory has a match. Every `Translator` is one. An engine only
 * writes text with its tags: what must hold of every draft is applied afterwards, by `draftSegment`.
 */
export interface DraftEngine {
  /** Rejects if this segment cannot be translated. Other requests go on. */
  translate(request: EngineRequest): Promise<Translation>;
}
