import { once } from 'node:events';
import { createServer } from 'node:http';
import { openServerEngine } from '../../src-main/workbench/drafting/servers/index.ts';
import { seg } from './notation.ts';

export const EN_DE = { from: 'en', to: 'de' };
export const ask = (source, more = {}) => ({ source: seg(source), terms: [], ...more });

/**
 * Starts a server on this computer for one test. `answer` gives a reply's JSON, or writes to the
 * response itself and gives nothing.
 */
export async function serve(t, answer) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const call = { path: request.url, headers: request.headers, body, response };
    seen.push(call);
    const json = await answer(call, seen.length);
    if (json !== undefined) response.end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  const { port } = server.address();
  return { server, seen, stop, port, url: `http://127.0.0.1:${port}` };
}

export const completion = (content, choice = {}) => ({
  choices: [{ finish_reason: 'stop', message: { role: 'assistant', content }, ...choice }],
});

export const failure =
  (status, body = '', headers = {}) =>
  ({ response }) =>
    void response.writeHead(status, headers).end(body);

export async function engineFor(t, server, { pair = EN_DE, ...options } = {}) {
  const engine = await openServerEngine(server, pair, { pauseMs: 1, ...options });
  t.after(() => engine.close());
  return engine;
}

/** An engine, and the OpenAI-compatible server that it talks to. */
export async function chatWith(t, answer, { model = 'any', key, ...options } = {}) {
  const mock = await serve(t, answer);
  const server = { kind: 'openai', url: `${mock.url}/v1`, model, key };
  return { ...mock, engine: await engineFor(t, server, options) };
}

export async function deeplWith(t, answer, { key = 'key:fx', ...options } = {}) {
  const mock = await serve(t, answer);
  return { ...mock, engine: await engineFor(t, { kind: 'deepl', url: mock.url, key }, options) };
}

/** Sets variables of the environment for one test. */
export function setEnvironment(t, values) {
  for (const [name, value] of Object.entries(values)) {
    const old = process.env[name];
    t.after(() => (old === undefined ? delete process.env[name] : (process.env[name] = old)));
    process.env[name] = value;
  }
}

/** The segment that a chat completion asks for, with its tags as the server sees them. */
export const sourceIn = ({ body }) =>
  /<source>(.*)<\/source>$/s.exec(JSON.parse(body).messages.at(-1).content)[1];
