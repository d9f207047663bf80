/** Keeps a server's replies in a file as they come, so that a run that ends early can be resumed. */
import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Translation } from '../../../decoding/translator.ts';
import { explainFileError } from '../../../platform/errors.ts';
import type { LanguagePair } from '../../../text/language.ts';
import type { ServerEngine } from './index.ts';
import type { Server } from './server.ts';

type Engine = Pick<ServerEngine, 'translate'>;

/** A line that a crash cut short is left out. */
function entriesOf(line: string): [string, Translation][] {
  try {
    const { id, reply } = JSON.parse(line);
    return reply.target ? [[id, reply]] : [];
  } catch {
    return [];
  }
}

/** A reply is used again only for the same request to the same server and model. */
export function withJournal(
  engine: Engine,
  path: string,
  { key, ...server }: Server,
  pair: LanguagePair,
): Engine {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const known = new Map(lines.flatMap(entriesOf));
  return {
    async translate(request) {
      const id = hash('sha256', JSON.stringify([server, pair, request]), 'base64url');
      if (known.has(id)) return known.get(id)!;
      const reply = await engine.translate(request);
      try {
        appendFileSync(path, `\n${JSON.stringify({ id, reply })}`);
      } catch (error) {
        throw explainFileError(path, error);
      }
      return reply;
    },
  };
}
