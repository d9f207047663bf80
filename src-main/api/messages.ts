import type { z } from 'zod';
import { assistRequests } from './assist.ts';
import { billingRequests } from './billing.ts';
import { clientRequests } from './clients.ts';
import { draftsRequests, type DraftsEvents } from './drafts.ts';
import { memoryRequests, type MemoryEvents } from './memories.ts';
import { editorRequests, type EditorEvents } from './editor.ts';
import { languageRequests } from './languages.ts';
import { modelRequests } from './models.ts';
import { projectFileRequests } from './project-files.ts';
import { projectRequests, type ProjectEvents } from './projects.ts';
import { reportRequests } from './reports.ts';
import type { AnswerTo, ChosenFile, Reply } from './request.ts';
import { shellRequests, type ShellEvents } from './shell.ts';
import { termbaseRequests } from './termbases.ts';

/** Everything that the window can ask. */
export const requests = {
  ...shellRequests,
  ...projectRequests,
  ...projectFileRequests,
  ...editorRequests,
  ...assistRequests,
  ...draftsRequests,
  ...termbaseRequests,
  ...memoryRequests,
  ...languageRequests,
  ...modelRequests,
  ...reportRequests,
  ...billingRequests,
  ...clientRequests,
};

/** Everything that main tells the window unasked. */
export type Events = ShellEvents & ProjectEvents & EditorEvents & MemoryEvents & DraftsEvents;

export type RequestName = keyof typeof requests;
export type Input<Name extends RequestName> = z.input<(typeof requests)[Name]['input']>;
export type Answer<Name extends RequestName> = AnswerTo<(typeof requests)[Name]>;

/** What the preload script gives the page, as `window.intarsia`. */
export interface Bridge {
  /** The reply comes after every event that main sent before it. */
  request(name: RequestName, input: unknown): Promise<Reply>;
  onEvent(listener: (name: keyof Events, payload: unknown) => void): void;
  /** Takes the `File`s of a drop. A `File` that a script made has no path, and gets no token. */
  acceptDrop(files: readonly unknown[]): Promise<ChosenFile[]>;
}
