import type { LanguageDefinition } from '../language.ts';
import { romance } from '../romance/index.ts';
import { syntax } from './syntax.ts';

export const italian: LanguageDefinition = {
  ...romance(syntax, /(?<=..)h?[aeios]{1,4}$/),
};
