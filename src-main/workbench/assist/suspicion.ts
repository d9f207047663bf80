/** Whether a draft is a translation of its source at all. */
import { checkWhole } from '../../checks/whole.ts';
import { isNoTranslation } from '../../decoding/aligner.ts';
import type { ScoredText, Warning } from '../../decoding/translator.ts';
import type { Assistant, Bitext } from './bitext.ts';

/** The least mean log probability of a true draft's pieces. About 1 in 100 fall below it. */
const LEAST_MEAN_LOG_P = -2.2;

/** Above this mean, the model vouches for a draft, and the encoder need not read it. Another sentence's translation stays below −2.1. */
const SURE_MEAN_LOG_P = -1.8;

/** Counted as certain pieces, so that one rare word does not decide the mean of a short draft. */
const SMOOTHING = 8;

/** A warning for an empty draft, a copy of the source, or another text. The encoder judges that, or else the model. */
export async function suspicionOf(
  { pair, aligner }: Assistant,
  bitext: Bitext,
  scored?: ScoredText,
): Promise<Warning | undefined> {
  const { source, target } = bitext;
  if (!/\p{L}/u.test(source.text)) return undefined;
  if (!/[\p{L}\p{N}]/u.test(target.text))
    return { kind: 'machine', message: 'The draft has no words.' };
  if (checkWhole({ ...bitext, pair }).some(({ kind }) => kind === 'untranslated'))
    return { kind: 'untranslated', message: 'The draft is a copy of the source.' };
  if (scored && scored.logP / (scored.pieces.length + 1) > SURE_MEAN_LOG_P) return undefined;
  const isForeign = aligner
    ? isNoTranslation(await aligner.similarity(source.text, target.text))
    : scored && scored.logP / (scored.pieces.length + SMOOTHING) < LEAST_MEAN_LOG_P;
  return isForeign
    ? { kind: 'machine', message: 'The draft seems to be no translation of the source.' }
    : undefined;
}
