import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { requests, type RequestName } from '../api/messages.ts';
import type { Handlers, Reply } from '../api/request.ts';
import { messageOf } from '../platform/errors.ts';
import { connect, type Port } from '../platform/rpc.ts';
import type { Host } from './host.ts';
import { logFault } from './log.ts';
import { Cancelled } from './tasks.ts';

const droppedPaths = z.array(z.string().min(1)).max(10_000);

/** Answers the window's requests. One with an unknown name or the wrong shape reaches no handler. */
export function serveRequests(host: Host, handlers: Handlers<typeof requests>): void {
  const isOurs = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    !host.window.isDestroyed() && senderFrame === host.window.webContents.mainFrame;

  async function answer(name: unknown, input: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(requests, name)) {
      throw new Error('Unknown request.');
    }
    const parsed = requests[name as RequestName].input.safeParse(input);
    if (!parsed.success) throw new Error(`Invalid ${name}: ${z.prettifyError(parsed.error)}`);
    return handlers[name as RequestName](parsed.data as never);
  }

  // A failure is returned as data, since an error loses its class on the way into the page.
  async function request(name: unknown, input: unknown): Promise<Reply> {
    try {
      return { outcome: 'done', answer: await answer(name, input) };
    } catch (error) {
      if (error instanceof Cancelled) return { outcome: 'cancelled' };
      logFault(Object.keys(requests).find((known) => known === name) ?? 'a request', error);
      return { outcome: 'failed', message: messageOf(error) };
    }
  }

  const port: Port = {
    postMessage: (data) => host.window.isDestroyed() || host.window.webContents.send('rpc', data),
    on: (_, listener) => ipcMain.on('rpc', (event, data) => isOurs(event) && listener(data)),
  };
  connect(port, Object.assign(Object.create(null) as object, { request }));

  ipcMain.handle('drop', (event, paths: unknown) => {
    if (!isOurs(event)) throw new Error('Only the main window may send files.');
    return droppedPaths.parse(paths).map((path) => host.files.grant(path, 'read'));
  });
}
