import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { conceptSource } from '../../src-main/terms/source.ts';
import { writeWork } from '../../src-main/store/projects/segments.ts';
import { suggested } from '../../src-main/workbench/projects/editing.ts';
import { seg } from './notation.ts';

/** `valve=Armatur,Schieber!Ventil`: the preferred term, its synonyms, and after `!` forbidden ones. */
export function bitextOf(source, target, entries, pair = { from: 'en', to: 'de' }) {
  const concepts = entries
    .split(';')
    .filter(Boolean)
    .map((entry, id) => {
      const [term, rest] = entry.trim().split('=');
      const [allowed, ...forbidden] = rest.split('!');
      const terms = [
        { language: pair.from, text: term, status: 'preferred' },
        ...allowed
          .split(',')
          .map((text, at) => ({ language: pair.to, text, status: at ? 'admitted' : 'preferred' })),
        ...forbidden.map((text) => ({ language: pair.to, text, status: 'forbidden' })),
      ];
      return { id: `${id}`, terms };
    });
  const terms = recogniseTerms(seg(source).text, [conceptSource('Test', concepts, true)], pair);
  return { source: seg(source), target: seg(target), terms };
}

/** A segment of a job gets a draft from the machine, which the translator changes and confirms. */
export function corrected(job, number, draft, final) {
  writeWork(
    job.project.db,
    job.idOf(number),
    suggested(job.segment(number), seg(draft), 'machine'),
  );
  job.translate(number, final);
}
