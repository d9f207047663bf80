import {
  alignerModel,
  isAligner,
  isRecommended,
  listModels,
  modelsFor,
  shippedModels,
} from '../engine/files/catalogue.ts';
import { downloadSize, isInstalled, type Manifest } from '../engine/files/manifest.ts';

/** A model as the Models screen and `models list --json` show it. */
export interface ModelSummary {
  readonly name: string;
  readonly title: string;
  /** The aligner translates nothing. Its languages are given as mul, the code for several. */
  readonly kind: 'translation' | 'aligner';
  readonly from: string;
  readonly to: string;
  /** The repository on the hub; null for a model that came from a folder. */
  readonly base: string | null;
  readonly licence: string | null;
  /** The size of the download. */
  readonly bytes: number;
  /** Whether an adapter has taught it to work terms into a sentence. */
  readonly adapted: boolean;
  /** A summary of its measured quality, or null if there is none. */
  readonly quality: string | null;
  readonly installed: boolean;
  /** Whether its pair is translated with it when no model is named. */
  readonly default: boolean;
  /** Whether it is its pair's better model, and this computer has the memory for it. */
  readonly recommended: boolean;
  /** Whether it is in the built-in catalogue, and so stays listed when it is removed. */
  readonly shipped: boolean;
}

export function summarise(model: Manifest): ModelSummary {
  const { name, title, from, to, base } = model;
  return {
    name,
    title,
    kind: isAligner(model) ? 'aligner' : 'translation',
    from,
    to,
    base: base.repository || null,
    licence: base.licence || null,
    bytes: downloadSize(model),
    adapted: model.adapterPath !== undefined,
    quality: model.quality ?? null,
    installed: isInstalled(model),
    default: modelsFor(model)[0]?.name === name,
    recommended: isRecommended(model),
    shipped: isAligner(model) || shippedModels().some((other) => other.name === name),
  };
}

/** Every known model, ordered by language pair, and then the aligner. */
export function summariseModels(): ModelSummary[] {
  const pairOf = ({ from, to }: Manifest): string => `${from} ${to}`;
  return listModels()
    .sort((a, b) => pairOf(a).localeCompare(pairOf(b)))
    .concat(alignerModel())
    .map(summarise);
}
