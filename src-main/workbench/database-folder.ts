import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeStaleTemporaryFiles } from '../platform/temporary-files.ts';
import { needsBackup } from '../store/backup.ts';

const ID = /^[\w-]{1,64}$/;

/** A backup is made this long after a change, or after the start. */
const BACKUP_DELAY_MS = 60_000;

export const isDatabaseId = (id: string): boolean => ID.test(id);

/** A folder of databases named `ID.db`, whose backups it keeps up to date. */
export class DatabaseFolder {
  readonly #folder: string;
  readonly #backUpOne: (id: string) => Promise<unknown>;
  #timer: NodeJS.Timeout | undefined;
  #backingUp: Promise<unknown> = Promise.resolve();

  /** `backUpOne` may skip a database. It handles its own failures. */
  constructor(folder: string, backUpOne: (id: string) => Promise<unknown>) {
    this.#folder = folder;
    this.#backUpOne = backUpOne;
    mkdirSync(folder, { recursive: true });
    removeStaleTemporaryFiles(folder);
    this.backUpSoon();
  }

  /** Throws for an id that could name any other file. */
  pathOf(id: string): string {
    if (!isDatabaseId(id)) throw new Error(`"${id}" is not the id of a termbase or a memory.`);
    return join(this.#folder, `${id}.db`);
  }

  ids(): string[] {
    return readdirSync(this.#folder)
      .flatMap((name) => /^(.*)\.db$/.exec(name)?.[1] ?? [])
      .filter(isDatabaseId);
  }

  /** Backs up the databases that have changed, one after the other. */
  backUp(): Promise<unknown> {
    for (const id of this.ids()) {
      const ifDue = (): unknown => needsBackup(this.pathOf(id)) && this.#backUpOne(id);
      this.#backingUp = this.#backingUp.then(ifDue);
    }
    return this.#backingUp;
  }

  backUpSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.backUp();
    }, BACKUP_DELAY_MS).unref();
  }

  /** Resolves when no backup has a file open. */
  idle(): Promise<unknown> {
    return this.#backingUp;
  }

  async close(): Promise<void> {
    await this.idle();
    clearTimeout(this.#timer);
  }
}
