import type { Unit } from '../../formats/memories/unit.ts';
import { serveJobs } from '../../platform/threads.ts';
import { clientKey } from '../../text/clients.ts';
import { storedUnits } from '../memories/reading.ts';
import { listProjects, withProject } from '../projects/library.ts';
import type { Client } from './clients.ts';

/** What a client's jobs have confirmed since they were last gathered, each unit with its job's name. */
function newUnits(client: Client): { units: Unit[]; gathered: Client['gathered'] } {
  const gathered = { ...client.gathered };
  const units: Unit[] = [];
  for (const { id, settings } of listProjects().projects) {
    if (clientKey(settings.client) !== clientKey(client.name)) continue;
    const since = gathered[id] ?? -1;
    withProject(id, (db) => {
      for (const { texts, context, author, changedAt = 0, extra } of storedUnits(db)) {
        if (changedAt <= since) continue;
        units.push({ texts, context, author, changedAt, extra, origin: settings.name });
        gathered[id] = Math.max(gathered[id] ?? 0, changedAt);
      }
    });
  }
  return { units, gathered };
}

const jobs = { newUnits };

export type ClientJobs = typeof jobs;

serveJobs(jobs);
