import { modelsFor } from '../../engine/files/catalogue.ts';
import { isInstalled } from '../../engine/files/manifest.ts';
import { statement } from '../../store/database.ts';
import type { OpenProject } from './project.ts';

/** Records the model that a project starts with, as soon as there is one. */
export function keepModel(project: OpenProject): void {
  if (project.settings.model !== null) return;
  // Migration: drafts without a recorded model are from before the better model was the default.
  const sql = "SELECT 1 FROM segments WHERE origin = 'machine' AND engine IS NULL";
  const prefersBetter = !statement(project.db, sql).get();
  const [model] = modelsFor(project.settings.pair, { prefersBetter });
  if (model && isInstalled(model)) project.changeSettings({ model: model.name });
}
