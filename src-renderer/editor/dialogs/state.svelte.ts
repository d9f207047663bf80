import type { DocumentKey } from '../../../src-main/formats/documents/document.ts';
import type { Trace } from '../../../src-main/store/projects/segments.ts';
import type { TermOccurrence } from '../../../src-main/terms/occurrence.ts';
import type { Readiness } from '../../../src-main/workbench/projects/findings.ts';
import type { ReturnedReview } from '../../../src-main/workbench/projects/reviewing.ts';

export type EditorDialog =
  | { readonly name: 'waive' | 'comment' | 'go to' | 'document terms' }
  | { readonly name: 'review'; readonly review: ReturnedReview }
  | { readonly name: 'change term'; readonly term: TermOccurrence }
  | { readonly name: 'keys'; readonly fileId: number; readonly keys: readonly DocumentKey[] }
  | { readonly name: 'replay'; readonly trace: Trace }
  | { readonly name: 'replace'; readonly text: string }
  | { readonly name: 'add term'; readonly source: string; readonly target: string }
  | { readonly name: 'export'; readonly fileId: number | null; readonly readiness: Readiness };

class EditorDialogs {
  open = $state.raw<EditorDialog | null>(null);
}

export const editorDialogs = new EditorDialogs();
export const openDialog = (dialog: EditorDialog): void => void (editorDialogs.open = dialog);
