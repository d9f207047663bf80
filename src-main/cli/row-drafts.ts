/** The field `draft` of `translate --jsonl`: a translation from elsewhere, which is only repaired. */
import { once } from 'node:events';
import type { Translator } from '../decoding/translator.ts';
import { alignerModel } from '../engine/files/catalogue.ts';
import { readInlineXml } from '../formats/inline-xml.ts';
import { messageOf } from '../platform/errors.ts';
import type { LanguagePair } from '../text/language.ts';
import type { Segment, Tag } from '../text/segment.ts';
import type { Assistant } from '../workbench/assist/bitext.ts';
import { installedAligner } from '../workbench/translators.ts';
import { install } from './commands/models.ts';
import { say } from './output.ts';

type Line = ReturnType<typeof readInlineXml>;

/**
 * A draft whose tags have the ids of the source's: those written the same way, and then the others of
 * the same kind, in their order. A tag that is left over gets an id that the source lacks.
 */
export function readDraft(text: string, source: Line): Segment {
  const draft = readInlineXml(text);
  const markupOf = ({ write }: Line, tag: Tag): string =>
    write({ text: '', tags: [{ ...tag, at: 0 }] });
  const firstsOf = ({ segment }: Line): Tag[] =>
    segment.tags.filter(({ kind }) => kind !== 'close');
  const free = new Set(firstsOf(source));
  const ids = new Map<number, number>();
  for (const isExact of [true, false]) {
    for (const tag of firstsOf(draft).filter(({ id }) => !ids.has(id))) {
      const partner = [...free].find(
        (own) =>
          own.kind === tag.kind && (!isExact || markupOf(source, own) === markupOf(draft, tag)),
      );
      if (partner && free.delete(partner)) ids.set(tag.id, partner.id);
    }
  }
  const idOf = ({ id }: Tag): number => ids.get(id) ?? source.segment.tags.length + id;
  return { ...draft.segment, tags: draft.segment.tags.map((tag) => ({ ...tag, id: idOf(tag) })) };
}

/** Whether the first rows on stdin have a draft. They stay unread. */
export async function beginsWithDrafts(): Promise<boolean> {
  await Promise.race([once(process.stdin, 'readable'), once(process.stdin, 'end')]);
  const head = process.stdin.read() as Buffer | null;
  if (head) process.stdin.unshift(head);
  return /"draft"\s*:/.test(String(head));
}

interface RowRepairer {
  /** The models that help with a repair. The first call opens the word aligner. */
  assistant(): Promise<Assistant>;
  close(): Promise<void>;
}

/** A pair without a model needs the word aligner, which is then downloaded unless `offline`. */
export function rowRepairer(
  pair: LanguagePair,
  translate: Translator['translate'] | undefined,
  offline: boolean,
): RowRepairer {
  async function open(): Promise<ReturnType<typeof installedAligner>> {
    if (!translate && !offline && !installedAligner())
      await install(alignerModel()).catch((error: unknown) => say(messageOf(error)));
    const aligner = installedAligner();
    if (!translate && !aligner)
      say(
        'Terms find their places better with the word aligner. Run: intarsia models install aligner',
      );
    return aligner;
  }
  let aligner: ReturnType<typeof open> | undefined;
  return {
    assistant: async () => ({ pair, translate, aligner: await (aligner ??= open()) }),
    close: async () => (await aligner)?.close(),
  };
}
