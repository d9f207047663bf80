import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../api/messages.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke('request', name, input),
  onEvent: (listener) => void ipcRenderer.on('event', (_, name, data) => listener(name, data)),
  acceptDrop: (files) => {
    const paths = files.map((file) => webUtils.getPathForFile(file as File));
    return ipcRenderer.invoke('drop', paths.filter(Boolean));
  },
};

contextBridge.exposeInMainWorld('intarsia', bridge);
