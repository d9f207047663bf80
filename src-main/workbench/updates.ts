import { fetch } from 'undici';
import { z } from 'zod';
import { InputError } from '../platform/errors.ts';
import { causeOf, connection } from '../platform/network.ts';

/** What is used of GitHub's latest release, which is never a draft or a pre-release. */
const RELEASE = z.object({
  tag_name: z.string().regex(/^v?\d+\.\d+\.\d+$/),
  html_url: z.url({ protocol: /^https$/ }),
});

export interface Update {
  readonly version: string;
  /** The page with its installers. */
  readonly page: string;
}

/** Asks for the latest release, and gives it if it is newer. It sends nothing about this computer. */
export async function findUpdate(url: string, current: string): Promise<Update | undefined> {
  const dispatcher = connection(url);
  const headers = { 'user-agent': 'Intarsia', accept: 'application/vnd.github+json' };
  try {
    const reply = await fetch(url, { headers, dispatcher, signal: AbortSignal.timeout(20_000) });
    // GitHub refuses with 403 as well as 429 when an address has asked too often.
    if ([403, 429].includes(reply.status)) throw new Error('it is busy. Try again in an hour');
    if (reply.status === 404) throw new Error('it has no public release');
    if (!reply.ok) throw new Error(`it answered ${reply.status}`);
    const release = RELEASE.safeParse(await reply.json().catch(() => null)).data;
    if (!release) throw new Error('its reply names no release');
    const version = release.tag_name.replace('v', '');
    const [numbers = '', preRelease] = current.split('-');
    const order = version.localeCompare(numbers, 'en', { numeric: true });
    return order > 0 || (order === 0 && preRelease)
      ? { version, page: release.html_url }
      : undefined;
  } catch (error) {
    throw new InputError(new URL(url).host, `the check for updates failed (${causeOf(error)})`);
  } finally {
    await dispatcher.destroy();
  }
}
