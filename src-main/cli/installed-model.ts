import type { Translator } from '../decoding/translator.ts';
import { InputError, messageOf } from '../platform/errors.ts';
import type { LanguagePair } from '../text/language.ts';
import { openTranslator } from '../workbench/translators.ts';
import { say } from './output.ts';

/**
 * The pair's model, for a command that can do without one and never downloads. If there is none,
 * the `notice` is said with the reason. Throws if a model was named and cannot be opened.
 */
export async function installedModel(
  pair: LanguagePair,
  model: string | undefined,
  notice?: string,
): Promise<Translator | undefined> {
  try {
    return await openTranslator(pair, {
      engine: 'intrus',
      model,
      device: 'auto',
      async onMissing({ name }) {
        throw new InputError(
          name,
          `this model is not installed. Run: intarsia models install ${name}`,
        );
      },
    });
  } catch (error) {
    if (model !== undefined) throw error;
    if (notice) say(`${messageOf(error)}\n${notice}`);
    return undefined;
  }
}
