import { z } from 'zod';
import { hasMorphology, inflect, type Grammar } from '../../languages/inflect.ts';
import { languageName } from '../../text/language.ts';
import { language, parse, UsageError } from '../arguments.ts';
import { say } from '../output.ts';
import { answerRows } from '../rows.ts';

export const usage = `intarsia inflect --lang LANGUAGE [--table]

Reads rows {term, pos?, gender?} on stdin and writes rows {term, forms, origin}: the forms that the
decoder may use. pos is noun, verb, adj, adv or name; any other is guessed. --table adds the paradigm
as a table, and all the forms that are recognised in a text.`;

const ROW = z.object({
  term: z.string().regex(/\S/, 'the term is empty'),
  pos: z.string().nullish(),
  gender: z.string().nullish(),
});

/** Tag sets differ, so any usual spelling is taken: `adj`, `ADJ`, `adjective`, `adj+noun`. */
const PARTS_OF_SPEECH: [RegExp, Grammar['partOfSpeech']][] = [
  [/^(name|prop)/i, 'name'],
  [/^(n|np|subst.*)$|(^|\W)noun/i, 'noun'],
  [/^(v|verb.*)$/i, 'verb'],
  [/^(a|adj.*)$/i, 'adjective'],
  [/^adv/i, 'adverb'],
];

const GENDERS: Record<string, Grammar['gender']> = { m: 'masculine', f: 'feminine', n: 'neuter' };

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    lang: { type: 'string' },
    table: { type: 'boolean' },
  });
  if (positionals.length > 0) throw new UsageError('the terms are read from stdin');
  const code = language(values.lang, '--lang');
  if (!hasMorphology(code))
    say(`${languageName(code)} is not inflected: only a term’s stored forms are written.`);

  await answerRows(ROW, ({ term, pos, gender }) => {
    const paradigm = inflect(term, code, {
      partOfSpeech: PARTS_OF_SPEECH.find(([pattern]) => pattern.test(pos ?? ''))?.[1],
      gender: GENDERS[gender?.[0]?.toLowerCase() ?? ''],
    });
    const { forms, origin, recognised, table } = paradigm;
    return { term, forms, origin, ...(values.table && { recognised, table }) };
  });
}
