import type { clientRequests } from '../../api/clients.ts';
import type { Handlers } from '../../api/request.ts';
import { listClients } from '../../workbench/clients/clients.ts';
import { gatherJobs, keepSetup } from '../../workbench/clients/jobs.ts';
import { deleteClient, renameClient } from '../../workbench/clients/upkeep.ts';
import type { Host } from '../host.ts';

export function clientHandlers({
  session,
  memories,
  tasks,
}: Host): Handlers<typeof clientRequests> {
  return {
    'clients.list': listClients,
    'clients.gather': (name) =>
      tasks.run('Gathering the client’s translations', ({ signal, progress }) =>
        gatherJobs(name, memories, { signal, onProgress: progress }),
      ),
    'clients.rename'(names) {
      renameClient(names, memories, session.project);
      session.announce();
    },
    'clients.delete'(name) {
      deleteClient(name, session.project);
      session.announce();
    },
    'clients.keepSetup'() {
      const { project } = session.opened;
      if (!project.settings.client) return;
      keepSetup(project);
      session.announce();
    },
  };
}
