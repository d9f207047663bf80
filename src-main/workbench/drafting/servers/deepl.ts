import { DeepLClient } from 'deepl-node';
import { decodeXML, escapeUTF8 } from 'entities';
import type { LanguagePair } from '../../../text/language.ts';
import { mapText, type Segment, trimmed } from '../../../text/segment.ts';
import { spacedText } from '../../../text/words.ts';
import type { Connection } from './connection.ts';
import { ServerError } from './errors.ts';
import { fromMarkup, toMarkup } from './markup.ts';
import type { Protocol } from './queue.ts';
import { formalityOf, neighboursOf, type ServerRequest } from './server.ts';

/** DeepL takes 128 KiB a request. The rest is for the headers and the other parameters. */
const MAX_BYTES = 127 * 1024;

/** The languages that DeepL calls by another code. */
const RENAMED: Readonly<Record<string, string>> = { no: 'nb', fil: 'tl', ku: 'kmr' };

/** DeepL's variants of a target language, by script and region. The first that fits counts. */
const VARIANTS: readonly (readonly [RegExp, string])[] = [
  [/^en-\w+-(?:US|CA|PH)/, 'en-US'],
  [/^en-/, 'en-GB'],
  [/^pt-\w+-BR/, 'pt-BR'],
  [/^pt-/, 'pt-PT'],
  [/^zh-Hant/, 'zh-HANT'],
  [/^zh-/, 'zh-HANS'],
  [/^es-\w+-(?!ES|GQ)/, 'es-419'],
  [/^de-\w+-(?:CH|LI)/, 'de-CH'],
  [/^fr-\w+-CA/, 'fr-CA'],
];

/** These values are ignored, and not refused, for a language that has one form of address. */
const FORMALITIES = { formal: 'prefer_more', informal: 'prefer_less' } as const;

function sourceCode(code: string): string {
  const { language } = new Intl.Locale(code);
  return RENAMED[language] ?? language;
}

function targetCode(code: string): string {
  const full = new Intl.Locale(code).maximize().baseName;
  return VARIANTS.find(([variant]) => variant.test(full))?.[1] ?? sourceCode(code);
}

const textOf = ({ source }: ServerRequest): string => toMarkup(trimmed(source), escapeUTF8);
const bytesOf = (text: string): number => `${new URLSearchParams({ text })}&`.length;

/** A segment between its neighbours, or nothing if it has none. */
function passageOf(request: ServerRequest): string[] {
  const { before, after } = neighboursOf(request);
  return before || after ? [before, spacedText(request.source), after].filter(Boolean) : [];
}

export function deeplProtocol(connection: Connection, pair: LanguagePair): Protocol<Segment> {
  return {
    batchSize(requests) {
      let bytes = 0;
      const tooMany = requests.findIndex((request) => {
        bytes += bytesOf(textOf(request)) + bytesOf(passageOf(request).join('\n'));
        return bytes > MAX_BYTES || formalityOf(request) !== formalityOf(requests[0]!);
      });
      return tooMany < 0 ? requests.length : Math.max(1, tooMany);
    },

    async ask(requests, signal) {
      const texts = requests.map(textOf);
      const room = texts.reduce((left, text) => left - bytesOf(text), MAX_BYTES);
      if (room < 0) throw new ServerError(connection.host, 'too-long');
      // A request has one context, and its texts are translated apart from each other.
      const context = [...new Set(requests.flatMap(passageOf))].join('\n');
      const formality = formalityOf(requests[0]!);

      // The library's own transport follows redirects, reads without limit and cannot be cancelled.
      let sent: Promise<string> | undefined;
      const httpClient = {
        async sendRequestWithBackoff(_: string, path: string, form: { data: URLSearchParams }) {
          sent = connection.send(path, form.data, signal);
          return { statusCode: 200, content: await sent };
        },
      };
      const options = { serverUrl: 'http://unused.invalid', sendPlatformInfo: false };
      const client = new DeepLClient('unused', options);
      Object.assign(client, { httpClient });
      const results = await client
        .translateText(texts, sourceCode(pair.from), targetCode(pair.to), {
          tagHandling: 'xml',
          tagHandlingVersion: 'v2',
          // DeepL would take tags that follow each other for paragraphs, and translate each alone.
          outlineDetection: false,
          ...(formality && { formality: FORMALITIES[formality] }),
          ...(context && bytesOf(context) <= room && { context }),
        })
        .catch(async () => (await sent, []));
      if (results.length !== texts.length || results.some(({ text }) => typeof text !== 'string'))
        throw new ServerError(connection.host, 'unreadable');
      return results.map(({ text }, index) =>
        mapText(fromMarkup(text, requests[index]!.source), decodeXML),
      );
    },
  };
}
