import type { clientRequests } from '../../api/clients.ts';
import type { Handlers } from '../../api/request.ts';
import { listClients } from '../../workbench/clients/clients.ts';
import { gatherJobs, keepSetup } from '../../workbench/clients/jobs.ts';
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
    'clients.keepSetup'() {
      const { project } = session.opened;
      if (!project.settings.client) return;
      keepSetup(project);
      session.announce();
    },
  };
}
