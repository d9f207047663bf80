// A toy model of each family, installed in the current models folder, for the families' contract.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import protobuf from 'protobufjs/minimal.js';
import { addModelFolder } from '../../src-main/engine/files/installation.ts';
import { folderOf, toManifest } from '../../src-main/engine/files/manifest.ts';
import { fixture, marianFolder, sha256 } from './models.ts';

/** A SentencePiece model of 40 pieces. Like T5's, it has ä and ö but not their capitals. */
function toySentencePiece() {
  const control = ['<pad>', '</s>', '<unk>'];
  const writer = protobuf.Writer.create();
  for (const text of [...control, '▁the', ...'▁abcdefghijklmnopqrstuvwxyzäö.,CKXAB']) {
    writer.uint32(0x0a).fork().uint32(0x0a).string(text).uint32(0x15).float(-1);
    writer.uint32(0x18).uint32(control.includes(text) ? 3 : 1);
    writer.ldelim();
  }
  return writer.finish();
}

function installToy(family, weights, pair) {
  const contents = Object.entries({
    'spiece.model': toySentencePiece(),
    'model.safetensors': weights,
  });
  const files = contents.map(([name, data]) => ({
    name,
    bytes: data.length,
    sha256: sha256(data),
  }));
  const shape = { width: 16, heads: 4, layers: 2, pieces: 40 };
  const base = { family, repository: '', revision: '', licence: '', shape, files };
  const model = toManifest({ name: family, title: family, from: 'en', to: 'cs', ...pair, base });
  mkdirSync(folderOf(model), { recursive: true });
  for (const [name, data] of contents) writeFileSync(join(folderOf(model), name), data);
  writeFileSync(join(folderOf(model), 'manifest.json'), JSON.stringify(model));
  return model;
}

const flanWeights = () => readFileSync(fixture('flan', 'model.safetensors'));

/** The toy Flan-T5 without its gates and its output layer. The header keeps its length. */
function t5Weights() {
  const bytes = flanWeights();
  const header = bytes.toString('latin1', 8, 8 + bytes.readUInt32LE());
  bytes.write(header.replaceAll('wi_0.weight"', 'wi.weight"  ').replace('lm_head', 'no_head'), 8);
  return bytes;
}

export const TOY_MODELS = {
  t5: (pair) => installToy('t5', t5Weights(), pair),
  'flan-t5': (pair) => installToy('flan-t5', flanWeights(), pair),
  marian: (pair) => addModelFolder(marianFolder(), pair),
};
