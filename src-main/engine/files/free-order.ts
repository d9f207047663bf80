import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { listModels, type Manifest } from './catalogue.ts';

/** The free-order adapter lies beside the model's usual one, and has the same tensors. */
export const FREE_ORDER_FILE = 'free-order.safetensors';

function freeOrderPath({ adapterPath }: Manifest): string | undefined {
  const path = adapterPath && join(dirname(adapterPath), FREE_ORDER_FILE);
  return path && existsSync(path) ? path : undefined;
}

/** The model with its free-order adapter in place of the usual one. Throws an InputError if it has none. */
export function forFreeOrder(model: Manifest): Manifest {
  const adapterPath = freeOrderPath(model);
  if (adapterPath) return { ...model, adapterPath };
  const supported = listModels().flatMap((other) => (freeOrderPath(other) ? other.name : []));
  const choice = supported.length > 0 ? `, or one of these models: ${supported.join(', ')}` : '';
  throw new InputError(
    model.name,
    `this model has no adapter for the engine free-order. Use the engine intrus${choice}`,
  );
}
