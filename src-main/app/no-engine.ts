import type { EngineStatus } from '../api/no-engine.ts';
import type { Translation, TranslationRequest } from '../decoding/translator.ts';
import type { LanguagePair } from '../text/language.ts';

export interface Engine {
  status(): EngineStatus;
  start(pair: LanguagePair): void;
  installModel(pair: LanguagePair): Promise<void>;
  cancelInstall(): void;
  addModelFolder(path: string, pair: LanguagePair): Promise<void>;
  translate(pair: LanguagePair, request: TranslationRequest): Promise<Translation>;
  close(): Promise<void>;
}

/** Machine translation that is switched off. */
export function superviseEngine(_onStatus: (status: EngineStatus) => void): Engine {
  const refuse = (): Promise<never> => Promise.reject(new Error('Machine translation is off.'));
  return {
    status: () => ({ state: 'idle' }),
    start: () => {},
    installModel: refuse,
    cancelInstall: () => {},
    addModelFolder: refuse,
    translate: refuse,
    close: async () => {},
  };
}
