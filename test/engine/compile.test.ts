import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { appendFileSync, linkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { modelNamed } from '../../src-main/engine/files/catalogue.ts';
import { compileOnce } from '../../src-main/engine/graphs/compile.ts';
import { emptyModelsFolder } from '../support/models.ts';

test('a compiled model is written again if it is damaged, or its weights gain a hard link', async (t) => {
  emptyModelsFolder();
  const fill = t.mock.fn(async (folder) => writeFileSync(join(folder, 'a.onnx.weights'), 'x'));
  const compile = () => compileOnce(modelNamed('en-de-fast'), 'a-', createHash('sha256'), fill);
  await compile();
  const folder = await compile();
  assert.equal(fill.mock.callCount(), 1);
  appendFileSync(join(folder, 'a.onnx.weights'), 'x');
  await compile();
  assert.equal(fill.mock.callCount(), 2);
  linkSync(join(folder, 'a.onnx.weights'), join(folder, '..', 'duplicate'));
  await compile();
  await compile();
  assert.equal(fill.mock.callCount(), 3);
});
