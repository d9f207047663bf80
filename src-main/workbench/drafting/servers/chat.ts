/** An OpenAI-compatible server: llama.cpp, Ollama, LM Studio, or a hosted one. */
import OpenAI from 'openai';
import { z } from 'zod';
import type { LanguagePair } from '../../../text/language.ts';
import { type Segment, trimmed } from '../../../text/segment.ts';
import { cleanReply, isThinking, withoutThinking } from './cleaning.ts';
import type { Connection } from './connection.ts';
import { ServerError } from './errors.ts';
import { fromMarkup, toMarkup } from './markup.ts';
import { promptFor } from './prompts.ts';
import type { Protocol } from './queue.ts';
import type { ServerRequest } from './server.ts';

/** Mistral's reasoning models reply in parts, of which only some are the answer. */
const Parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join(''));

const Choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().or(Parts).nullish(),
    refusal: z.string().nullish(),
    reasoning: z.unknown().optional(),
    reasoning_content: z.unknown().optional(),
  }),
});
const Completion = z.object({
  choices: z.tuple([Choice], Choice),
  usage: z
    .object({ completion_tokens_details: z.object({ reasoning_tokens: z.number() }) })
    .optional()
    .catch(undefined),
});
const Models = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

const THINKING_TOKENS = 4096;

/** With these, OpenRouter, Mistral, DeepSeek and vLLM give status 200 and a part of the text. */
const BROKEN_OFF = ['error', 'insufficient_system_resource', 'abort'];

/** Makes one call of the library, and checks the reply's shape. */
async function call<T>(
  connection: Connection,
  shape: z.ZodType<T>,
  make: (client: OpenAI) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<T> {
  let sent: Promise<string> | undefined;
  const client = new OpenAI({
    // The connection has the address and the key. It is given only the path and the body.
    baseURL: 'http://unused.invalid',
    apiKey: 'unused',
    logLevel: 'off',
    maxRetries: 0,
    async fetch(url, init) {
      sent = connection.send(new URL(`${url}`).pathname, init?.body as string | undefined, signal);
      return new Response(await sent, { headers: { 'content-type': 'application/json' } });
    },
  });
  try {
    return shape.parse(await make(client));
  } catch {
    // The library wraps the connection's error in one of its own.
    await sent;
    throw new ServerError(connection.host, 'unreadable');
  }
}

export async function modelsOf(connection: Connection, signal?: AbortSignal): Promise<string[]> {
  const { data } = await call(connection, Models, (client) => client.get('/models'), signal);
  return data?.map(({ id }) => id) ?? [];
}

export function chatProtocol(
  connection: Connection,
  model: string,
  pair: LanguagePair,
): Protocol<Segment> {
  /** What the replies so far have shown of the model. */
  const known = { thinks: false, refusesSampling: false };

  async function ask(request: ServerRequest, signal: AbortSignal): Promise<Segment> {
    const { thinks, refusesSampling } = known;
    const source = trimmed(request.source);
    const markup = toMarkup(source);
    const { messages, sampling } = promptFor(model, request, pair);
    const tokens = 128 + 2 * Buffer.byteLength(markup) + (thinks ? THINKING_TOKENS : 0);
    const limit = Math.min(tokens, 16_384);
    // OpenAI's reasoning models take neither a temperature nor the name that local servers know.
    const options = refusesSampling
      ? { max_completion_tokens: limit }
      : { max_tokens: limit, ...sampling };
    let completion;
    try {
      const create = (client: OpenAI) =>
        client.chat.completions.create({ model, messages, ...options });
      completion = await call(connection, Completion, create, signal);
    } catch (error) {
      const isUnsupported = /unsupported_(?:parameter|value)/.test(
        `${(error as ServerError).detail}`,
      );
      if (refusesSampling || !isUnsupported) throw error;
      known.refusesSampling = true;
      return ask(request, signal);
    }

    const [{ message, finish_reason: end }] = completion.choices;
    const content = message.content ?? '';
    if (message.refusal || end === 'content_filter')
      throw new ServerError(connection.host, 'refusal');
    if (BROKEN_OFF.includes(end ?? '')) throw new ServerError(connection.host, 'failed', end!);
    if (end === 'model_length') throw new ServerError(connection.host, 'cut-off');
    if (end === 'length') {
      const hidden = completion.usage?.completion_tokens_details.reasoning_tokens;
      const thought = hidden || message.reasoning || message.reasoning_content;
      if (thinks || !(thought || isThinking(content)))
        throw new ServerError(connection.host, 'cut-off');
      known.thinks = true;
      return ask(request, signal);
    }
    const reply = withoutThinking(content, markup);
    if (reply.length > 8 * markup.length + 2000) throw new ServerError(connection.host, 'endless');
    return fromMarkup(cleanReply(reply, markup, pair.to), source);
  }

  return { batchSize: () => 1, ask: async ([request], signal) => [await ask(request!, signal)] };
}
