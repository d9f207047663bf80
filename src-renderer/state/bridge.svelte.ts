import type { Answer, Bridge, Events, Input, RequestName } from '../../src-main/api/messages.ts';

export const bridge = (window as unknown as { intarsia: Bridge }).intarsia;

/** The user cancelled the task behind a request. */
export class Cancelled extends Error {}

/** Asks main. Rejects with a message fit to show, or with `Cancelled`. */
export async function call<Name extends RequestName>(
  name: Name,
  ...[input]: undefined extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>]
): Promise<Answer<Name>> {
  const reply = await bridge.request(name, $state.snapshot<unknown>(input));
  if (reply.outcome === 'done') return reply.answer as Answer<Name>;
  throw reply.outcome === 'cancelled' ? new Cancelled() : new Error(reply.message);
}

let listeners: { name: keyof Events; listener: (payload: never) => void }[] = [];

bridge.onEvent((name, payload) => {
  for (const entry of listeners) if (entry.name === name) entry.listener(payload as never);
});

/** Returns the function that stops listening, so an `$effect` can return it. */
export function listen<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const entry = { name, listener };
  listeners = [...listeners, entry];
  return () => (listeners = listeners.filter((other) => other !== entry));
}
