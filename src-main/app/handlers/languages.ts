import type { languageRequests } from '../../api/languages.ts';
import type { Handlers } from '../../api/request.ts';
import { supportOfPair } from '../../workbench/language-support.ts';
import { addTermForm } from '../../workbench/projects/changing-terms.ts';
import type { Host } from '../host.ts';

export const languageHandlers = ({ session }: Host): Handlers<typeof languageRequests> => ({
  'languages.support': supportOfPair,
  'languages.addForm': ({ concept, term, form }) =>
    addTermForm(session.opened.project, concept, term, form),
});
