import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { modelsFolder } from '../../platform/paths.ts';

/** Names become folders and files, so they hold nothing that a path could read otherwise. */
const SAFE_NAME = /^\w[\w.-]{0,99}$/;

const count = z.int().positive();

const language = z.string().regex(/^[a-z]{2,8}$/);

const BASE_FILE = z.object({ name: z.string().regex(SAFE_NAME), bytes: count, sha256: z.string() });

const SHAPE = z
  .object({
    width: count,
    heads: count,
    layers: count,
    /** The number of pieces that can be generated. T5 has 32,000 before its sentinel tokens. */
    pieces: count.default(32_000),
  })
  .refine(
    ({ width, heads }) => width % (4 * heads) === 0,
    "a head's width must be a multiple of 4",
  );

const MANIFEST = z.object({
  name: z.string().regex(SAFE_NAME),
  title: z.string(),
  from: language,
  to: language,
  /** What every source starts with: T5's instruction, or the token for Marian's target language. */
  prompt: z.string().default(''),
  /** A figure that we measured, with its test set. */
  quality: z.string().optional(),
  /** Among a pair's models, the lowest is offered first. */
  rank: z.int().optional(),
  /** Set for its pair's better model: the gigabytes of memory from which it is recommended. */
  recommendedFrom: count.optional(),
  base: z.object({
    family: z.string().default('t5'),
    /** The name on the hub. It is empty for a model that came from a folder. */
    repository: z.string(),
    revision: z.string(),
    licence: z.string(),
    // An OPUS-MT model has only an estimate until it is installed, and its own files have been read.
    estimatedBytes: count.optional(),
    shape: SHAPE.prefault({ width: 512, heads: 8, layers: 6 }),
    files: z.array(BASE_FILE).default([]),
  }),
});

export type BaseFile = z.infer<typeof BASE_FILE>;
export type Shape = z.infer<typeof SHAPE>;

/** A model for one pair of languages: a published base, and perhaps an adapter trained on it. */
export interface Manifest extends z.infer<typeof MANIFEST> {
  readonly adapterPath?: string;
  /** Whether the whole vocabulary is scored, in place of the adapter's shortlist. */
  readonly fullVocabulary?: boolean;
}

export const MANIFEST_FILE = 'manifest.json';
export const ADAPTER_FILE = 'adapter.safetensors';

export function toManifest(fields: z.input<typeof MANIFEST>): Manifest {
  const manifest = MANIFEST.parse(fields);
  // Migration: installed models that were trained on Flan-T5 may have been stored with the family t5.
  if (manifest.base.repository === 'google/flan-t5-base') manifest.base.family = 'flan-t5';
  return manifest;
}

/** The model that a folder describes. Undefined if it describes none, or the description is damaged. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    const manifest = toManifest(JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8')));
    const adapterPath = join(folder, ADAPTER_FILE);
    return existsSync(adapterPath) ? { ...manifest, adapterPath } : manifest;
  } catch {
    return undefined;
  }
}

/** A model's folder holds the base's files as the hub has them, and the graphs compiled from them. */
export const folderOf = ({ name }: Pick<Manifest, 'name'>): string => join(modelsFolder(), name);

export function isInstalled(model: Manifest): boolean {
  const { files } = model.base;
  return files.length > 0 && files.every(({ name }) => existsSync(join(folderOf(model), name)));
}

export const downloadSize = ({ base }: Manifest): number =>
  base.estimatedBytes ?? base.files.reduce((sum, { bytes }) => sum + bytes, 0);
