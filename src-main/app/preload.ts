import { createBirpc } from 'birpc';
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../api/messages.ts';

// Replies come the way that events do. Those of `invoke` can overtake an event that was sent first.
const main = createBirpc<Pick<Bridge, 'request'>>(
  {},
  {
    timeout: -1,
    post: (message) => ipcRenderer.send('rpc', message),
    on: (listener) => void ipcRenderer.on('rpc', (_, message) => listener(message)),
  },
);

const bridge: Bridge = {
  request: (name, input) => main.request(name, input),
  onEvent: (listener) => void ipcRenderer.on('event', (_, name, data) => listener(name, data)),
  acceptDrop: (files) => {
    const paths = files.map((file) => webUtils.getPathForFile(file as File));
    return ipcRenderer.invoke('drop', paths.filter(Boolean));
  },
};

contextBridge.exposeInMainWorld('intarsia', bridge);
