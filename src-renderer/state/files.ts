import type { ChosenFile } from '../../src-main/api/request.ts';
import type { FileKinds } from '../../src-main/api/shell.ts';
import { bridge, call } from './bridge.svelte.ts';

/** Empty if the user cancels. Extensions have no dot. */
export function chooseFiles(
  title: string,
  kinds: FileKinds,
  pick: 'file' | 'files' | 'folder' = 'file',
): Promise<ChosenFile[]> {
  return call('files.choose', { title, kinds, pick });
}

export function chooseToSave(
  title: string,
  name: string,
  kinds: FileKinds,
): Promise<ChosenFile | null> {
  return call('files.chooseToSave', { title, name, kinds });
}

export function droppedFiles(files: FileList): Promise<ChosenFile[]> {
  return bridge.acceptDrop([...files]);
}
