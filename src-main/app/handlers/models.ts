import type { modelRequests } from '../../api/models.ts';
import type { Handlers } from '../../api/request.ts';
import {
  allModels,
  describePair,
  isAligner,
  modelNamed,
  preferModel,
} from '../../engine/files/catalogue.ts';
import {
  addModelFolder,
  installModel,
  modelToInstall,
  removeModel,
} from '../../engine/files/installation.ts';
import { type ModelSummary, summarise, summariseModels } from '../../workbench/models.ts';
import type { Manifest } from '../../engine/files/manifest.ts';
import {
  addPackFile,
  installPack,
  removePack,
  summarisePacks,
} from '../../workbench/spelling/packs.ts';
import type { Host } from '../host.ts';

export function modelHandlers(host: Host): Handlers<typeof modelRequests> {
  /** The open project may have gained a model, lost one, or been given another. */
  function restartEngine(): void {
    const pair = host.project()?.settings.pair;
    if (pair) host.session.engine.start(pair);
  }

  function welcome(model: Manifest): ModelSummary {
    // It may replace the one that is running.
    if (!isAligner(model)) host.session.engine.unload(model);
    restartEngine();
    return summarise(model);
  }

  return {
    'models.list': summariseModels,
    async 'models.install'({ name, pair }) {
      const model = modelToInstall(name, pair);
      const label = `Downloading the ${isAligner(model) ? 'word aligner' : `model for ${describePair(model)}`}`;
      return welcome(
        await host.tasks.run(label, ({ signal, progress }) =>
          installModel(model, { signal, onProgress: progress }),
        ),
      );
    },
    'models.addFolder': async ({ folder, pair }) =>
      welcome(await addModelFolder(host.files.pathOf(folder, 'read'), pair)),
    'models.use'(name) {
      preferModel(modelNamed(name, allModels()));
      restartEngine();
    },
    'models.remove'(name) {
      const model = modelNamed(name, allModels());
      host.session.engine.unload(model);
      try {
        removeModel(model);
      } finally {
        restartEngine();
      }
    },
    'packs.list': () => summarisePacks(),
    'packs.install': (language) =>
      host.tasks.run('Downloading a language pack', ({ signal, progress }) =>
        installPack(language, { signal, onProgress: progress }),
      ),
    'packs.addFile': (file) => addPackFile(host.files.pathOf(file, 'read')),
    'packs.remove': (language) => void removePack(language),
  };
}
