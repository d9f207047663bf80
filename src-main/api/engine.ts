import type { LanguagePair } from '../text/language.ts';

/** What machine translation can do for the open project. `model` is a name for people. */
export type EngineStatus =
  | { readonly state: 'idle' }
  | { readonly state: 'unsupported'; readonly pair: LanguagePair }
  | {
      readonly state: 'missing';
      readonly model: string;
      readonly bytes: number;
      /** A larger model that suits this computer better. */
      readonly recommended?: {
        readonly name: string;
        readonly title: string;
        readonly bytes: number;
      };
    }
  | { readonly state: 'installing'; readonly model: string; readonly fraction: number }
  | { readonly state: 'starting' }
  | { readonly state: 'ready'; readonly model: string; readonly device: string }
  | { readonly state: 'failed'; readonly message: string };
