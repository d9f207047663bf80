/** Writes the manifest of a Marian model that we do not ship, from what its files say. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { baseLanguage, canonicalLanguage, languageName } from '../../text/language.ts';
import { sha256Of, sizeOf } from './download.ts';
import { type Manifest, toManifest } from './manifest.ts';
import { NEEDED_FILES, openMarian, OTHER_FILES, readPart, WEIGHT_FILES } from './marian.ts';

/** What the user says of a model, where its files do not, or where it serves several pairs. */
export interface Stated {
  readonly from?: string;
  readonly to?: string;
}

export interface Origin extends Stated {
  /** The repository or the folder, as people call the model: "opus-mt-en-cs". */
  readonly label: string;
  readonly repository?: string;
  readonly revision?: string;
  readonly licence?: string;
}

/** OPUS-MT also names groups of languages, with three letters or in capitals: gmw, ROMANCE. */
function singleLanguage(code: unknown): string | undefined {
  const language = typeof code === 'string' ? canonicalLanguage(code) : undefined;
  return language && baseLanguage(language).length === 2 ? baseLanguage(language) : undefined;
}

/** The languages that end a name such as opus-mt-tc-big-en-pt. */
export function pairInName(label: string): Stated {
  const [, from, to] = /(?:^|[-_])([a-z]+)-([a-z]+)$/i.exec(label) ?? [];
  return { from: singleLanguage(from), to: singleLanguage(to) };
}

/** "opus-mt-en-cs" stays as it is; a name that does not end in its pair is given it. */
export function nameFor(label: string, { from, to }: Required<Stated>): string {
  const slug = label
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 80)
    .replace(/^-|-$/g, '');
  const pair = `${baseLanguage(from)}-${baseLanguage(to)}`;
  return slug.endsWith(`-${pair}`) ? slug : `${slug || 'marian'}-${pair}`;
}

function optional<T>(folder: string, name: string, parse: (text: string) => T): T | undefined {
  if (!existsSync(join(folder, name))) return undefined;
  return readPart(folder, name, (bytes) => parse(bytes.toString()));
}

/** A model for several target languages is told which by a first piece, such as >>por<<. */
function targetToken(folder: string, pieces: readonly string[], to: string): string {
  const tokens = pieces.filter((text) => /^>>\w+<<$/.test(text));
  const fitting = tokens.filter((token) => singleLanguage(token.slice(2, -2)) === baseLanguage(to));
  if (tokens.length > 0 && fitting.length === 0) {
    throw new InputError(folder, `it does not translate into ${languageName(to)}`);
  }
  const { script } = new Intl.Locale(to).maximize();
  const plainest = fitting.sort((a, b) => a.length - b.length);
  return plainest.find((token) => token.includes(`_${script}`)) ?? plainest[0] ?? '';
}

/** Throws an InputError if the folder holds no sound Marian model, or its languages are not known. */
export async function describeMarian(folder: string, origin: Origin): Promise<Manifest> {
  const { config, source, target, tensors } = await openMarian(folder);
  tensors.close();
  const saved = optional(folder, 'tokenizer_config.json', JSON.parse);
  const named = pairInName(origin.label);
  const from = origin.from ?? singleLanguage(saved?.source_lang) ?? named.from;
  const to = origin.to ?? singleLanguage(saved?.target_lang) ?? named.to;
  if (!from || !to) {
    throw new InputError(
      folder,
      'its files do not name one pair of languages. State the pair (in a command: --from, --to)',
    );
  }
  const prompt = targetToken(folder, source.texts, to);
  const isThere = (name: string): boolean => existsSync(join(folder, name));
  const names = [
    ...NEEDED_FILES,
    WEIGHT_FILES.find(isThere)!,
    ...OTHER_FILES.slice(0, 1).filter(isThere),
  ];
  const licence = optional(
    folder,
    'README.md',
    (card) => /^license: *([\w.-]{1,40})/m.exec(card)?.[1],
  );
  const files = names.map(async (name) => {
    const path = join(folder, name);
    return { name, bytes: sizeOf(path), sha256: await sha256Of(path) };
  });
  return toManifest({
    name: nameFor(origin.label, { from, to }),
    title: /opus/i.test(origin.label) ? 'OPUS-MT' : origin.label,
    from: baseLanguage(from),
    to: baseLanguage(to),
    prompt,
    base: {
      family: 'marian',
      repository: origin.repository ?? '',
      revision: origin.revision ?? '',
      licence: origin.licence ?? licence?.toUpperCase().replace('APACHE', 'Apache') ?? '',
      shape: {
        width: config.d_model,
        heads: config.decoder_attention_heads,
        layers: config.decoder_layers,
        pieces: target.rows.length,
      },
      files: await Promise.all(files),
    },
  });
}
