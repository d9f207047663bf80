import { describeCell, formsTagged, type TaggedForm } from './tagged-forms.ts';

type Tagged = ReadonlyMap<string, readonly TaggedForm[]>;

function verbReading(lemma: string, forms: readonly TaggedForm[], particle: string): string {
  const base = lemma.slice(particle.length);
  const cell = (name: string): string[] =>
    formsTagged(forms, RegExp(`^VER:(AUX:|MOD:)?${name}`))
      .filter((form) => form.startsWith(particle) && form === form.toLowerCase())
      .map((form) => form.slice(particle.length));
  const past = cell('3:SIN:PRT');
  const subjunctive = cell('3:SIN:KJ2').filter((form) => !past.includes(form));
  const augmented = (form: string): boolean =>
    form.startsWith(base.startsWith('ge') ? 'geg' : 'ge');
  const separable = particleOf(lemma, forms);
  const augment = lemma.startsWith('ge', separable.length) ? 'geg' : 'ge';
  const ofOtherReading = (form: string): boolean =>
    particle !== separable && form.startsWith(separable + augment);
  const all = cell('PA2').filter((form) => !ofOtherReading(form));
  const ge = all.some(augmented);
  const participles = ge ? all.filter(augmented).map((form) => form.slice(2)) : all;
  const cells = [cell('2:SIN:PRÄ'), cell('3:SIN:PRÄ'), past, subjunctive, participles];
  if (past.length === 0 || participles.length === 0) return '';
  return [particle.length, ge ? 'ge' : '-', ...cells.map((x) => describeCell(base, x))].join(' ');
}

const ALSO_INSEPARABLE = /^(umgehen|umfahren|umschreiben|übergehen|übertreten|durchlaufen)$/;

function inseparableReading(lemma: string, separable: string): string {
  const cells = separable.split(' ').slice(2);
  return ['0', '-', ...(lemma.endsWith('gehen') ? cells.with(4, '4angen') : cells)].join(' ');
}

/** The particle is what stands before `zu` in the infinitive: ein·zu·führen. */
function particleOf(lemma: string, forms: readonly TaggedForm[]): string {
  const withZu = formsTagged(forms, /^VER:EIZ/);
  for (let at = lemma.length - 3; at > 1; at--) {
    if (withZu.includes(`${lemma.slice(0, at)}zu${lemma.slice(at)}`)) return lemma.slice(0, at);
  }
  return '';
}

/**
 * A verb is described by its readings, joined by `|`: the length of its separable particle, `ge` if
 * the participle takes it, then edits of the rest for du, er, past, subjunctive II and participle.
 */
export function compileVerbs(tagged: Tagged): Map<string, string> {
  const verbs = new Map<string, string>();
  for (const [lemma, forms] of tagged) {
    if (!/^\p{Ll}+n$/u.test(lemma) || formsTagged(forms, /^VER/).length === 0) continue;
    const particle = particleOf(lemma, forms);
    const inseparable = !particle || /^(durch|über|um|unter|wieder)$/.test(particle);
    const readings = [
      inseparable ? verbReading(lemma, forms, '') : '',
      particle ? verbReading(lemma, forms, particle) : '',
    ].filter(Boolean);
    // The dictionary has only the separable reading of these, and the other is the commoner.
    if (readings.length === 1 && ALSO_INSEPARABLE.test(lemma))
      readings.unshift(inseparableReading(lemma, readings[0]!));
    if (readings.length > 0) verbs.set(lemma, readings.join('|'));
  }
  return verbs;
}

/**
 * An adjective is described as `adjective stem comparative superlative`, by edits. Words that do not
 * inflect are `particle` (of a verb), `adverb` or `function`.
 */
export function compileWords(tagged: Tagged): Map<string, string> {
  const words = new Map<string, string>();
  for (const [lemma, forms] of tagged) {
    if (lemma !== lemma.toLowerCase()) continue;
    const cell = (pattern: RegExp, ending = /$/): string[] =>
      formsTagged(forms, pattern)
        .filter((form) => form === form.toLowerCase())
        .map((form) => form.replace(ending, ''));
    const stems = cell(/^ADJ:NOM/, /e$/);
    const closedClass = cell(/^(ART|PRO|PRP|KON|NEG)/);
    if (stems.length > 0 && cell(/^ART/).length === 0) {
      const cells = [stems, cell(/^ADJ:PRD:KOM/), cell(/^ADJ:PRD:SUP/, /en$/)];
      words.set(lemma, ['adjective', ...cells.map((x) => describeCell(lemma, x))].join(' '));
    } else if (cell(/^ZUS/).length > 0 && !lemma.endsWith('en')) words.set(lemma, 'particle');
    else if (closedClass.length === 0 && cell(/^(ADV|ADJ|ZAL)/).length > 0)
      words.set(lemma, 'adverb');
    for (const form of closedClass) if (!words.has(form)) words.set(form, 'function');
  }
  return words;
}
