import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { addModelFolder } from '../../../src-main/engine/files/installation.ts';
import { modelsFolder } from '../../../src-main/platform/paths.ts';
import { emptyModelsFolder, marianFolder } from '../../support/models.ts';
import { scratchFolder } from '../../support/scratch.ts';

beforeEach(() => void emptyModelsFolder());

function changed(name, change, options = {}) {
  const folder = marianFolder(options);
  const bytes = change(readFileSync(join(folder, name)));
  if (bytes === null) rmSync(join(folder, name));
  else writeFileSync(join(folder, name), bytes);
  return folder;
}

const configured = (fields) =>
  changed('config.json', (bytes) => JSON.stringify({ ...JSON.parse(bytes), ...fields }));
const cutShort = (bytes) => bytes.subarray(0, -3000);
const POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 297928209\n';

test('an unusable folder is refused with the file and the cause, and changes nothing', async () => {
  for (const [folder, message] of [
    [join(scratchFolder(), 'none'), /none: there is no such folder/],
    [
      scratchFolder(),
      /complete files of google\/flan-t5-base, or of google-t5\/t5-small, or of google-t5\/t5-base, .*or of a Marian/,
    ],
    [changed('target.spm', () => null), /target\.spm: there is no such file/],
    [changed('source.spm', () => ''), /source\.spm: .*no pieces/],
    [changed('vocab.json', (bytes) => bytes.subarray(0, 99)), /vocab\.json: it cannot be read/],
    [changed('model.safetensors', () => null), /neither model\.safetensors nor pytorch_model\.bin/],
    [changed('model.safetensors', cutShort), /model\.safetensors: .*cut short/],
    [changed('model.safetensors', () => POINTER), /model\.safetensors: .*git lfs pull/],
    [changed('pytorch_model.bin', cutShort, { weights: 'legacy.bin' }), /\.bin: .*cut short/],
    [changed('pytorch_model.bin', cutShort, { weights: 'zip.bin' }), /\.bin: it cannot be read/],
    [
      marianFolder({ weights: 'not-tensors.bin' }),
      /\.bin: .*print, and only plain tensors are read/,
    ],
    [configured({ model_type: 'm2m_100' }), /config\.json, model_type: only Marian/],
    [configured({ d_model: 64 }), /model\.safetensors: .*does not fit config\.json/],
    [configured({ encoder_layers: 3, decoder_layers: 3 }), /no tensor model\.encoder\.layers\.2/],
    [configured({ encoder_layers: 3 }), /config\.json: .*same numbers of layers/],
    [marianFolder({ name: 'my model' }), /State the pair/],
  ]) {
    await assert.rejects(addModelFolder(folder), { name: 'InputError', message });
    assert.deepEqual(readdirSync(modelsFolder()), []);
  }
});

test('the pair is the stated one, or that of the files, or that of the name', async () => {
  const described = async (folder, stated) => {
    const { name, from, to } = await addModelFolder(folder, stated);
    return `${name} ${from} ${to}`;
  };
  const saved = marianFolder({ name: 'Our Model' });
  writeFileSync(
    join(saved, 'tokenizer_config.json'),
    '{"source_lang": "eng", "target_lang": "ces"}',
  );
  assert.equal(await described(saved), 'our-model-en-cs en cs');
  assert.equal(await described(saved, { to: 'sk' }), 'our-model-en-sk en sk');
  const cached = marianFolder({ name: 'models--Helsinki-NLP--opus-mt-en-cs/snapshots/5a1f' });
  assert.equal(await described(cached), 'opus-mt-en-cs en cs');
});
