import { isDamage, requireSound } from '../../store/faults.ts';
import { setAsideDamaged } from '../../store/files.ts';
import { backupsOf, restoreNewestBackup, type Backup } from './backups.ts';
import { projectPath } from './folders.ts';
import { withProject, type ProjectFault } from './library.ts';

/** A project that cannot be used, with what can be done about it. */
export interface UnusableProject extends ProjectFault {
  /** Its name and the time of its newest backup, if it is damaged and has one. */
  readonly backup?: { readonly projectName: string; readonly at: number } | undefined;
}

export const withBackup = (fault: ProjectFault): UnusableProject => ({
  ...fault,
  backup: fault.isDamaged ? backupsOf(fault.id)[0] : undefined,
});

/** Reads the whole of a project. Undefined if it is sound. */
export function findDamage(id: string): ProjectFault | undefined {
  try {
    withProject(id, requireSound);
    return undefined;
  } catch (error) {
    if (isDamage(error)) return { id, message: error.message, isDamaged: true };
    throw error;
  }
}

function requireDamaged(id: string): void {
  if (!findDamage(id)) throw new Error('This project is not damaged.');
}

/**
 * Puts its newest sound backup in the place of a damaged project, which must be closed, and says
 * which one that was. The damaged file is set aside.
 */
export function recoverProject(id: string): Backup {
  requireDamaged(id);
  return restoreNewestBackup(id);
}

/** Takes a damaged project, which must be closed, off the list. Its file stays. */
export function setProjectAside(id: string): void {
  requireDamaged(id);
  setAsideDamaged(projectPath(id));
}
