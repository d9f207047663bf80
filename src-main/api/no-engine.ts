import type { LanguagePair } from '../text/language.ts';

export type EngineStatus =
  | { state: 'idle' }
  | { state: 'unsupported'; pair: LanguagePair }
  | { state: 'missing'; model: string; bytes: number }
  | { state: 'installing'; model: string; fraction: number }
  | { state: 'starting' }
  | { state: 'ready'; model: string; device: string }
  | { state: 'failed'; message: string };
