import type { requests } from '../../api/messages.ts';
import type { Handlers } from '../../api/request.ts';
import type { Host } from '../host.ts';
import { assistHandlers } from './assist.ts';
import { billingHandlers } from './billing.ts';
import { clientHandlers } from './clients.ts';
import { draftsHandlers } from './drafts.ts';
import { memoryHandlers } from './memories.ts';
import { editorHandlers } from './editor.ts';
import { languageHandlers } from './languages.ts';
import { modelHandlers } from './models.ts';
import { projectFileHandlers } from './project-files.ts';
import { projectHandlers } from './projects.ts';
import { reportHandlers } from './reports.ts';
import { shellHandlers } from './shell.ts';
import { termbaseHandlers } from './termbases.ts';

export function allHandlers(host: Host): Handlers<typeof requests> {
  return {
    ...shellHandlers(host),
    ...projectHandlers(host),
    ...projectFileHandlers(host),
    ...editorHandlers(host),
    ...assistHandlers(host),
    ...draftsHandlers(host),
    ...termbaseHandlers(host),
    ...memoryHandlers(host),
    ...languageHandlers(host),
    ...modelHandlers(host),
    ...reportHandlers(host),
    ...billingHandlers(host),
    ...clientHandlers(host),
  };
}
