/** More forms than any language has. */
const MAX_FORMS = 10;

/** How many forms a `Plural-Forms` asks for. */
export const formCount = (rule: string): number =>
  Math.min(MAX_FORMS, Number(/nplurals *= *(\d+)/.exec(rule)?.[1]) || 1);

/** The form for one thing. It is the first, unless a form for none comes before it. */
export const singularForm = (rule: string): number =>
  Number(/\bn *== *1 *\)? *\? *(\d)/.exec(rule)?.[1] ?? 0);

/** The strings of a header, as the file writes them, with these fields set or added. */
export function headerFor(
  written: string,
  values: Record<string, string>,
  lineEnd: string,
): string {
  for (const [name, value] of Object.entries(values)) {
    const old = new RegExp(`(?<="|\\\\n)${name}:(?:[^\\\\"]|"\\s*")*(?=\\\\n|"$)`);
    const ended = written.replace(/(?<!\\n|")"$/, '\\n"');
    written = old.test(written)
      ? written.replace(old, () => `${name}: ${value}`)
      : `${ended}${lineEnd}"${name}: ${value}\\n"`;
  }
  return written;
}

/** Gettext names a language by its region, and not by its script: `pt_BR`, `zh_TW`, `sr@latin`. */
export function gettextLocale(code: string): string {
  const { language, script, region } = new Intl.Locale(code);
  const isHan = script?.startsWith('Han');
  const place = isHan ? new Intl.Locale(code).maximize().region : region;
  const variant = script === 'Latn' && new Intl.Locale(language).maximize().script !== script;
  return language + (place ? `_${place}` : '') + (variant ? '@latin' : '');
}
