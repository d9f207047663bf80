import type { draftsRequests } from '../../api/drafts.ts';
import type { Handlers } from '../../api/request.ts';
import { findLocalServers, listModels } from '../../workbench/drafting/servers/index.ts';
import {
  addressOf,
  hostForConsent,
  isThisComputer,
} from '../../workbench/drafting/servers/server.ts';
import { agreedHost } from '../../workbench/projects/consents.ts';
import { agreeTo, serverOf } from '../../workbench/projects/draft-source.ts';
import type { Host } from '../host.ts';
import { canStoreKeys, keyFor, setKey } from '../keys.ts';

export function draftsHandlers({ session }: Host): Handlers<typeof draftsRequests> {
  function restart(): void {
    session.opened.drafts.restart();
    session.opened.pretranslation.restart();
  }

  return {
    'drafts.status': () => (session.project ? session.opened.drafts.status() : { state: 'own' }),
    'drafts.describe'({ source, key }) {
      const server = serverOf(source, key || keyFor(source));
      if (!server) return null;
      const [host, address] = [hostForConsent(server), addressOf(server)];
      return {
        host,
        isEncrypted: address.protocol === 'https:' || isThisComputer(address),
        isAgreed: !!host && !!session.project && agreedHost(session.project.id) === host,
        hasKey: !!keyFor(source),
        canStoreKeys: canStoreKeys(),
      };
    },
    'drafts.findServers'() {
      const ports = process.env.INTARSIA_SERVER_PORTS?.match(/\d+/g)?.map(Number);
      return findLocalServers(ports && { 'Local server': ports });
    },
    'drafts.listModels': ({ url, key }) =>
      listModels({ url, key: key || keyFor({ kind: 'openai', url, model: '' }) }),
    'drafts.choose'({ source, key, agreedHost }) {
      const { project } = session.opened;
      agreeTo(project.id, serverOf(source, key || keyFor(source)), agreedHost);
      try {
        if (key) setKey(source, key);
        project.changeSettings({ drafts: source });
      } finally {
        restart();
        session.announce();
      }
    },
    'drafts.forgetKey'(source) {
      setKey(source, undefined);
      if (session.project) restart();
    },
    'drafts.retry': restart,
  };
}
