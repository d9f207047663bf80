/** A server as a source of drafts: what it writes is repaired until it holds every term, tag and fact. */
import { repairAll } from '../../assist/batch.ts';
import type { Assistant } from '../../assist/bitext.ts';
import type { DraftEngine } from '../engine.ts';
import type { ServerEngine } from './index.ts';
import { nameOf, type Server } from './server.ts';

/** `assistant` gives the models that help with the repair just now. It needs none. */
export function repairedDrafts(
  server: Server,
  engine: Pick<ServerEngine, 'translate'>,
  assistant: () => Assistant,
): DraftEngine {
  return {
    async translate(request, surroundings) {
      const { source, terms } = request;
      const neighbours = surroundings?.neighbours();
      const matches = server.kind === 'openai' ? await surroundings?.matches() : undefined;
      const draft = await engine.translate({ ...request, neighbours, matches });
      const bitext = { source, terms, target: draft.target };
      const { target, ticked, reasons, warnings } = (
        await repairAll(assistant(), [{ bitext }])
      )[0]!;
      // Nobody reviews these repairs in a list, so a doubtful one must show in its segment.
      const doubt = {
        kind: 'term-fit',
        message: `Check the repair. ${reasons.join(' ')}`,
      } as const;
      const doubts = ticked || warnings.length > 0 ? warnings : [doubt];
      return { target, warnings: [...draft.warnings, ...doubts], engine: nameOf(server) };
    },
  };
}
