/**
 * Something that the user gave us cannot be used. The message names the file, the place and the
 * cause, and is shown as it is: `manual.docx, line 3: …`. Whoever throws it has changed nothing.
 */
export class InputError extends Error {
  constructor(file: string, cause: string, place?: string) {
    super(`${place ? `${file}, ${place}` : file}: ${cause}`);
    this.name = 'InputError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const OUT_OF_REACH =
  'it cannot be reached. Connect its network drive, or have OneDrive, Dropbox or iCloud keep it on this computer';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EIO: 'the disk failed',
  ENAMETOOLONG: 'the name is too long',
  EFBIG: 'the file is too large for this disk',
  EBUSY: 'another program is using it. Close it there, and try again',
  // Windows and macOS fail like this on a file that is only in the cloud.
  UNKNOWN: OUT_OF_REACH,
  ETIMEDOUT: OUT_OF_REACH,
};

/** A file system error in the user's words; any other error as it is. */
export function explainFileError(path: string, error: unknown): unknown {
  const { code = '', syscall } = (error ?? {}) as NodeJS.ErrnoException;
  const fault = FILE_FAULTS[code];
  // A connection times out with the same code as a file does.
  if (fault === OUT_OF_REACH && syscall === 'connect') return error;
  return fault ? new InputError(path, fault) : error;
}
