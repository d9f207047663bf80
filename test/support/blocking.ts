// Synchronous versions of asynchronous functions, so that a test can build and read its files in
// one expression. The real function runs in a worker thread while the test's thread waits.
import { MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';
import { InputError, messageOf } from '../../src-main/platform/errors.ts';

const zips = () => import('../../src-main/formats/zip-file.ts');
const documents = () => import('../../src-main/formats/documents/index.ts');
const importing = () => import('../../src-main/workbench/projects/importing.ts');

const JOBS = {
  zipOf: async (files) => (await zips()).writeZip(files),
  async unzipped(bytes) {
    const zip = await (await zips()).openZip(bytes, 'archive');
    return Object.fromEntries(zip.names.map((name) => [name, zip.read(name)]));
  },
  readDocumentSync: async (...input) => (await documents()).readDocument(...input),
  writeDocumentSync: async (...input) => (await documents()).writeDocument(...input),
  importedFiles: async (paths, settings) =>
    (await importing()).readDocuments(paths, settings, () => {}),
};

workerData?.blocking?.port.on('message', async ({ name, input }) => {
  const { port, done } = workerData.blocking;
  try {
    port.postMessage({ result: await JOBS[name](...input) });
  } catch (error) {
    port.postMessage({ error, refusal: error instanceof InputError && messageOf(error) });
  }
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});

function startWorker() {
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const options = { workerData: { blocking: { port, done } }, transferList: [port] };
  new Worker(import.meta.filename, options).unref();
  return { port: port1, done };
}

let worker;

/** A Buffer arrives from another thread as a plain Uint8Array. */
const asBuffer = (value) => (value instanceof Uint8Array ? Buffer.from(value) : value);

function call(name, input) {
  const { port, done } = (worker ??= startWorker());
  port.postMessage({ name, input });
  while (Atomics.exchange(done, 0, 0) === 0) Atomics.wait(done, 0, 0);
  const { result, error, refusal } = receiveMessageOnPort(port).message;
  if (refusal) throw Object.assign(new InputError('', ''), { message: refusal });
  if (error) throw error;
  return asBuffer(result);
}

/** A zip archive of these files, which are text or bytes. */
export const zipOf = (files) => call('zipOf', [files]);

/** The files of a zip archive, by name. */
export const unzipped = (bytes) =>
  Object.fromEntries(
    Object.entries(call('unzipped', [bytes])).map(([name, content]) => [name, asBuffer(content)]),
  );

export const readDocumentSync = (...input) => call('readDocumentSync', input);
export const writeDocumentSync = (...input) => call('writeDocumentSync', input);

/** Documents that are ready to be stored in a project with these settings. */
export const importedFiles = (paths, settings) => call('importedFiles', [paths, settings]);
