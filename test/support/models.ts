import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after } from 'node:test';
import { scratchFolder } from './scratch.ts';

export const fixture = (...parts) => join(import.meta.dirname, '..', 'fixtures', ...parts);

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** From here on, this process and its children see no installed model. */
export const emptyModelsFolder = () => (process.env.INTARSIA_MODELS = scratchFolder());

/** A copy of a tiny English-Czech Marian model, perhaps with its weights in one of torch's formats. */
export function marianFolder({ name = 'toy-en-cs', model = 'shared', weights = '' } = {}) {
  const folder = join(scratchFolder(), name);
  cpSync(fixture('marian', model), folder, { recursive: true });
  if (weights) {
    rmSync(join(folder, 'model.safetensors'));
    cpSync(fixture('marian', weights), join(folder, 'pytorch_model.bin'));
  }
  return folder;
}

export const COMMIT = 'c0ffee'.padEnd(40, '0');

/**
 * Stands in for the hub, with a folder for each repository, until the test file ends. Like the hub,
 * it sends weights on to storage, and other files to another path of its own.
 * `hub.send(response, bytes)` writes each body, and may be replaced to make it fail.
 */
export async function startHub(repositories) {
  const hub = {
    downloads: [],
    asked: 0,
    knowsRanges: true,
    redirectsByPath: true,
    /** The status and headers of the next replies. */
    refusals: [],
    send: (response, bytes) => response.end(bytes),
  };
  const server = createServer(({ url, method, headers }, response) => {
    hub.asked++;
    const [status, told] = hub.refusals.shift() ?? [];
    if (status) return response.writeHead(status, told).end();
    const [, stored, repository, name] = /^(\/stored)?\/(.+)\/resolve\/\w+\/(.+)$/.exec(url);
    if (!repositories[repository]) return response.writeHead(401).end();
    const path = join(repositories[repository], name);
    if (!existsSync(path)) return response.writeHead(404).end();
    const bytes = readFileSync(path);
    const commit = { 'x-repo-commit': COMMIT };
    if (!stored) {
      const location = `/stored${url}`;
      const own = hub.redirectsByPath ? location : address + location;
      if (!name.includes('model.')) return response.writeHead(307, { location: own }).end();
      const linked = { 'x-linked-etag': `"${sha256(bytes)}"`, 'x-linked-size': bytes.length };
      return response.writeHead(302, { location: address + location, ...linked, ...commit }).end();
    }
    const start = hub.knowsRanges ? Number(/\d+/.exec(headers.range ?? '0')[0]) : 0;
    const etag = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
    const described = { 'content-length': bytes.length - start, etag: `"${etag}"`, ...commit };
    response.writeHead(start > 0 ? 206 : 200, described);
    if (method === 'HEAD') return response.end();
    hub.downloads.push({ name, start });
    hub.send(response, bytes.subarray(start));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${server.address().port}`;
  Object.assign(process.env, { HF_ENDPOINT: address, no_proxy: '*' });
  after(() => server.close().closeAllConnections());
  return hub;
}
