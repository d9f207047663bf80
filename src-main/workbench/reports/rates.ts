import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import { dataFolder } from '../../platform/paths.ts';
import { DEFAULT_RATES, type Rates } from '../../text/bands.ts';
import { clientKey } from '../../text/clients.ts';

/** The rates that each client's next project starts with. The one changed last comes first. */
type RateCards = (Rates & { readonly client: string })[];

const ratesPath = (): string => join(dataFolder(), 'rates.json');

function readCards(): RateCards {
  if (!existsSync(ratesPath())) return [];
  try {
    return (JSON.parse(readFileSync(ratesPath(), 'utf8')) as RateCards).map((card) => ({
      ...DEFAULT_RATES,
      ...card,
      weights: { ...DEFAULT_RATES.weights, ...card.weights },
    }));
  } catch {
    throw new InputError(ratesPath(), 'the file of rates is damaged; mend it or delete it');
  }
}

/** A client's rates. A new client begins with those that were set last. Hours worked are one job's. */
export function readRates(client: string): Rates {
  const cards = readCards();
  const card = cards.find((each) => clientKey(each.client) === clientKey(client)) ?? cards[0];
  if (!card) return DEFAULT_RATES;
  const { client: _, ...rates } = card;
  return { ...rates, hours: null };
}

function writeCards(cards: RateCards): void {
  mkdirSync(dataFolder(), { recursive: true });
  writeAtomically(ratesPath(), [JSON.stringify(cards, null, 2)]);
}

export function writeRates(client: string, rates: Rates): void {
  const others = readCards().filter((card) => clientKey(card.client) !== clientKey(client));
  writeCards([{ client: clientKey(client), ...rates }, ...others]);
}

/** Files a client's rates under another name or, without one, deletes them. Gives the function that undoes it. */
export function moveRates(client: string, to: string | undefined): () => void {
  const [cards, key] = [readCards(), to && clientKey(to)];
  writeCards(
    cards.flatMap((card) => {
      if (clientKey(card.client) === clientKey(client)) return key ? { ...card, client: key } : [];
      return clientKey(card.client) === key ? [] : card;
    }),
  );
  return () => writeCards(cards);
}
