/** What a reader or an import can have to say about a file, in the user's words. */
const LABELS = {
  'empty-term': 'Empty terms, skipped',
  'unknown-language': 'Terms in no known language, skipped',
  'long-term': 'Terms of more than 2,000 characters, skipped',
  'empty-concept': 'Entries without a term, skipped',
  'title-row': 'Rows above the header, skipped',
  'other-sheet': 'Sheets without a glossary header, skipped',
  'bad-character': 'Invalid characters, removed',
  markup: 'Terms with HTML markup, cleaned',
  'white-space': 'Terms with stray spaces or invisible characters, cleaned',
  synonyms: 'Cells split into synonyms',
  'unknown-status': 'Statuses that were not understood, read as admitted',
  'surplus-cells': 'Rows with more cells than the header, kept as extra fields',
  'assumed-languages': 'Languages that the file does not name',
  'assumed-status': 'Statuses whose language the file does not name',
  'new-id': 'Entries whose id belongs to another concept, given a new one',
  'kept-edit': 'Concepts whose local edits were kept',
  picture: 'Pictures beside the file, attached',
  'no-picture': 'Pictures that could not be read beside the file, kept as addresses',
  'unclear-row': 'Rows that were not understood, skipped',
} as const;

type NoticeKind = keyof typeof LABELS;

const SKIPPED_TERMS: readonly NoticeKind[] = ['empty-term', 'unknown-language', 'long-term'];
const EXAMPLES = 20;

export interface Notice {
  readonly kind: NoticeKind;
  readonly label: string;
  count: number;
  /** The first few, each as `line 12: text`. */
  readonly examples: string[];
}

/** Counts every notice and keeps the first examples of each kind, so its size is bounded. */
export type Notices = Map<NoticeKind, Notice>;

export function notice(notices: Notices, kind: NoticeKind, place: string, text = ''): void {
  let entry = notices.get(kind);
  if (!entry) notices.set(kind, (entry = { kind, label: LABELS[kind], count: 0, examples: [] }));
  if (++entry.count <= EXAMPLES) {
    entry.examples.push(text ? `${place}: ${text.slice(0, 120)}` : place);
  }
}

export function skippedTerms(notices: Notices): number {
  return SKIPPED_TERMS.reduce((sum, kind) => sum + (notices.get(kind)?.count ?? 0), 0);
}

/** `Empty terms, skipped: 3 (line 12, …)` */
export function noticeLine({ label, count, examples }: Notice): string {
  return `${label}: ${count} (${examples[0]}${count > 1 ? ', …' : ''})`;
}
