import { Plugin, EditorState, Selection, TextSelection } from 'prosemirror-state';
import type { Transaction } from 'prosemirror-state';
import { Decoration, DecorationSet, EditorView } from 'prosemirror-view';
import { plainSegment, sameSegment } from '../../src-main/text/segment.ts';
import type { Segment, Span, Tag } from '../../src-main/text/segment.ts';
import type { EditKind } from '../state/editing.ts';
import { tagName, type Mark } from '../ui/marks.ts';
import { offsetOf, positionOf, tagOf, toDoc, toFragment, toSegment } from './schema.ts';
import { nextTags, pastable } from './tags.ts';

export interface FieldOptions {
  readonly label: string;
  readonly language: string;
  readonly segment: Segment;
  readonly source: Segment;
  readonly tagLabels: Readonly<Record<number, string>>;
  /** A read-only field still has a caret, to select with and to split at. */
  readonly isReadOnly: () => boolean;
  readonly onEdit: (segment: Segment, kind: EditKind) => void;
  /** Corrects what was just typed, and nothing after it. The correction is an undo step of its own. */
  readonly correct: (segment: Segment, typed: Span) => Segment;
  /** The caret moved or the text changed. */
  readonly onUpdate: (kind: EditKind | undefined) => void;
  /** Gets a key first, and says whether it took it. */
  readonly onKey: (event: KeyboardEvent) => boolean;
  /** An arrow key went past the first or the last line. */
  readonly onLeave: (rows: -1 | 1) => void;
}

/** The clipboard carries tags under a type of its own; other programs get plain text. */
const SEGMENT_TYPE = 'application/x-intarsia-segment';

/** The most characters that one key gives, as a dead key does with the letter after it. */
const LONGEST_KEYSTROKE = 3;

/** Holds the decorations that a transaction gives it, and moves them with the text. */
function decorationLayer(): Plugin<DecorationSet> {
  const layer: Plugin<DecorationSet> = new Plugin({
    state: {
      init: () => DecorationSet.empty,
      apply: (tr, set) => tr.getMeta(layer) ?? set.map(tr.mapping, tr.doc),
    },
    props: { decorations: (state) => layer.getState(state) },
  });
  return layer;
}

const [marksPlugin, greyPlugin] = [decorationLayer(), decorationLayer()];

function drawGreyText(text: string): HTMLElement {
  const element = document.createElement('span');
  element.className = 'grey-text';
  element.dataset.text = text;
  return element;
}

function kindOf(tr: Transaction): EditKind {
  const growth = tr.doc.content.size - tr.before.content.size;
  if (tr.getMeta('isCommand')) return 'other';
  return growth >= 0 || (tr.selection.from > 0 && tr.getMeta('composition')) ? 'insert' : 'delete';
}

/** The live editor of one side of the active segment. Offsets are those of the segment's text. */
export class Field {
  readonly #view: EditorView;
  readonly #options: FieldOptions;
  #marks: readonly Mark[] = [];
  /** Where the typing that has not been corrected yet starts. */
  #typedFrom: number | undefined;

  constructor(element: HTMLElement, options: FieldOptions) {
    this.#options = options;
    const doc = toDoc(options.segment);
    this.#view = new EditorView(
      { mount: element },
      {
        state: EditorState.create({
          doc,
          selection: Selection.atStart(doc),
          plugins: [marksPlugin, greyPlugin],
        }),
        attributes: () => ({
          role: 'textbox',
          tabindex: '0',
          'aria-multiline': 'true',
          'aria-label': options.label,
          'aria-readonly': String(options.isReadOnly()),
          lang: options.language,
          dir: 'auto',
          spellcheck: 'false',
        }),
        nodeViews: { tag: (node) => ({ dom: this.#drawTag(tagOf(node)) }) },
        dispatchTransaction: (tr) => this.#apply(tr),
        handleKeyDown: (_, event) => options.onKey(event) || this.#handleKey(event),
        handleDOMEvents: {
          keydown: () => this.#followKey(),
          beforeinput: (_, event) => {
            // Chromium's own undo and formatting would go behind the editor's back.
            if (options.isReadOnly() || /^(history|format)/.test(event.inputType)) {
              event.preventDefault();
            }
          },
          compositionstart: () => this.showGreyText(''),
          copy: (_, event) => this.#copy(event),
          cut: (_, event) => this.#copy(event),
          paste: (_, event) => this.#paste(event),
          dragstart: (_, event) => event.preventDefault(),
          drop: (_, event) => event.preventDefault(),
          compositionend: () =>
            void setTimeout(() => {
              this.#correct();
              this.showMarks(this.#marks);
            }, 50),
        },
      },
    );
  }

  get segment(): Segment {
    return toSegment(this.#view.state.doc.content);
  }

  get selection(): Span {
    this.#readSelection();
    const { doc, selection } = this.#view.state;
    return { start: offsetOf(doc, selection.from), end: offsetOf(doc, selection.to) };
  }

  get selectedText(): string {
    const { start, end } = this.selection;
    return this.segment.text.slice(start, end).trim();
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus();
  }

  /** Where an offset is on the screen. */
  pointAt(offset: number): { left: number; top: number; bottom: number } {
    return this.#view.coordsAtPos(positionOf(this.segment, offset, 'after'));
  }

  focus(caret?: { anchor: number; head: number }): void {
    if (caret) this.#view.dispatch(this.#select(this.#view.state.tr, caret.anchor, caret.head));
    this.#view.focus();
  }

  /** Shows a text that changed elsewhere. The caret goes to the end of what is new. */
  show(segment: Segment): void {
    if (sameSegment(segment, this.segment)) return;
    const { tr, doc } = this.#view.state;
    const next = toDoc(segment).content;
    const end = doc.content.size === 0 && !this.hasFocus ? 0 : doc.content.findDiffEnd(next)?.b;
    tr.replaceWith(0, doc.content.size, next).setMeta('isShown', true);
    this.#view.dispatch(tr.setSelection(TextSelection.create(tr.doc, end ?? 0)));
  }

  showMarks(marks: readonly Mark[]): void {
    this.#marks = marks;
    // Redrawing under an input method would end its composition.
    if (this.#view.isDestroyed || this.#view.composing) return;
    this.#readSelection();
    const { segment } = this;
    const decorations = marks.map(({ start, end, class: name, term }) =>
      Decoration.inline(positionOf(segment, start, 'after'), positionOf(segment, end, 'before'), {
        class: name,
        'data-term': term?.toString(),
      }),
    );
    const { tr, doc } = this.#view.state;
    this.#view.dispatch(tr.setMeta(marksPlugin, DecorationSet.create(doc, decorations)));
  }

  /** Shows text after the caret that is no part of the segment. */
  showGreyText(text: string): void {
    if (this.#view.isDestroyed || this.#view.composing) return;
    const { tr, doc, selection } = this.#view.state;
    const spec = { side: 1, key: text };
    const widgets = text ? [Decoration.widget(selection.to, () => drawGreyText(text), spec)] : [];
    this.#view.dispatch(tr.setMeta(greyPlugin, DecorationSet.create(doc, widgets)));
  }

  /** Types a text over the selection, or over a span. */
  insert(text: string, over?: Span): void {
    this.#readSelection();
    const { tr } = this.#view.state;
    if (over) this.#select(tr, over.start, over.end);
    const { from, to } = tr.selection;
    const tags = toSegment(tr.doc.content.cut(from, to)).tags;
    tr.replaceWith(
      from,
      to,
      toFragment([text, ...tags.map(({ kind, id }) => ({ kind, id }))].filter(Boolean)),
    );
    this.#command(tr.setSelection(TextSelection.create(tr.doc, from + text.length)));
  }

  /** Returns false if the target already has every tag. */
  insertNextTag(): boolean {
    this.#readSelection();
    const { tr, selection } = this.#view.state;
    const [first, second] = nextTags(this.#options.source, this.segment, !selection.empty);
    if (!first) return false;
    if (second) tr.insert(selection.to, toFragment([second]));
    const at = second ? selection.from : selection.to;
    tr.insert(at, toFragment([first]));
    this.#command(tr.setSelection(TextSelection.create(tr.doc, selection.to + (second ? 2 : 1))));
    return true;
  }

  /** Puts a tag at the caret, taking it from wherever it stands. */
  placeTag({ kind, id }: Omit<Tag, 'at'>): void {
    this.#readSelection();
    const { tr, doc, selection } = this.#view.state;
    tr.insert(selection.to, toFragment([{ kind, id }]));
    tr.setSelection(TextSelection.create(tr.doc, selection.to + 1));
    doc.forEach(({ attrs }, at) => {
      if (attrs.kind !== kind || attrs.id !== id) return;
      tr.delete(tr.mapping.map(at), tr.mapping.map(at) + 1);
    });
    this.#command(tr);
  }

  /**
   * Switches a format that these pairs of tags stand for on or off: for the selection, or else for
   * what is typed next. If the target has every pair elsewhere, the first one moves.
   */
  togglePair(ids: readonly number[]): void {
    const { start, end } = this.selection;
    const { segment } = this;
    const { tr, doc, selection } = this.#view.state;
    const pairs = ids.map((id) => {
      const pair: { id: number; open?: number; close?: number } = { id };
      doc.forEach(({ attrs }, at) => {
        if (attrs.id === id) pair[attrs.kind as 'open' | 'close'] = at;
      });
      return pair;
    });
    // A double click takes the space after a word with it.
    const last = start + segment.text.slice(start, end).trimEnd().length;
    const from = start < last ? positionOf(segment, start, 'after') : selection.to;
    const to = start < last ? positionOf(segment, last, 'before') : selection.to;
    const around = pairs.find(({ open = Infinity, close = to }) => open < from && to <= close);
    const { id, open, close } = around ?? pairs.find((x) => x.open === undefined) ?? pairs[0]!;

    if (around && from === to && (close === undefined || close === to))
      return this.placeTag({ kind: 'close', id });
    if (!around) {
      if (from < to) tr.insert(to, toFragment([{ kind: 'close', id }]));
      tr.insert(from, toFragment([{ kind: 'open', id }]));
      tr.setSelection(TextSelection.create(tr.doc, from + 1, to + 1));
    }
    for (const at of [open, close])
      if (at !== undefined) tr.delete(tr.mapping.map(at), tr.mapping.map(at) + 1);
    this.#command(tr);
  }

  /** Puts in another text with the same tags. The selection grows or shrinks with it. */
  rewrite(segment: Segment): void {
    if (sameSegment(segment, this.segment)) return;
    const { tr, doc, selection } = this.#view.state;
    const next = toDoc(segment).content;
    const start = doc.content.findDiffStart(next)!;
    const { a, b } = doc.content.findDiffEnd(next)!;
    const overlap = Math.max(0, start - Math.min(a, b));
    tr.replaceWith(start, a + overlap, next.cut(start, b + overlap));
    const to = Math.max(0, selection.to + b - a);
    this.#command(
      tr.setSelection(TextSelection.create(tr.doc, selection.empty ? to : selection.from, to)),
    );
  }

  clear(): void {
    const { tr, doc } = this.#view.state;
    this.#command(tr.delete(0, doc.content.size));
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** The browser reports a moved caret a moment late, and a quick next key would miss it. */
  #readSelection(): void {
    const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
    const { dom, state, composing } = this.#view;
    if (composing || !anchorNode || !focusNode) return;
    if (!dom.contains(anchorNode) || !dom.contains(focusNode) || !this.hasFocus) return;
    const inside = (position: number): number =>
      Math.max(0, Math.min(position, state.doc.content.size));
    const anchor = inside(this.#view.posAtDOM(anchorNode, anchorOffset));
    const head = inside(this.#view.posAtDOM(focusNode, focusOffset));
    if (anchor === state.selection.anchor && head === state.selection.head) return;
    this.#view.dispatch(state.tr.setSelection(TextSelection.create(state.doc, anchor, head)));
  }

  /**
   * Reads the caret before ProseMirror does, now and when this key has moved it. Just after the
   * focus came, ProseMirror takes a move to the start for the browser's doing, and undoes it.
   */
  #followKey(): void {
    this.#readSelection();
    addEventListener('selectionchange', () => this.#readSelection(), { capture: true, once: true });
  }

  #select(tr: Transaction, anchor: number, head: number): Transaction {
    const { segment } = this;
    const place = (offset: number, other: number): number =>
      positionOf(
        segment,
        offset,
        offset > other || (offset === 0 && other === 0) ? 'before' : 'after',
      );
    return tr.setSelection(TextSelection.create(tr.doc, place(anchor, head), place(head, anchor)));
  }

  #command(tr: Transaction): void {
    this.#view.dispatch(tr.setMeta('isCommand', true));
    this.#view.focus();
  }

  #apply(tr: Transaction): void {
    const isEdit = tr.docChanged && !tr.getMeta('isShown');
    if (isEdit && this.#options.isReadOnly()) return this.#view.updateState(this.#view.state);
    this.#view.updateState(this.#view.state.apply(tr));
    if (isEdit) this.#options.onEdit(this.segment, kindOf(tr));
    if (tr.docChanged || tr.selectionSet) this.#options.onUpdate(isEdit ? kindOf(tr) : undefined);
    if (!isEdit || tr.getMeta('isCommand')) return;
    tr.mapping.maps[0]?.forEach((_from, _to, start, end) => {
      if (start < end) this.#typedFrom ??= offsetOf(tr.doc, start);
    });
    this.#correct();
  }

  #correct(): void {
    const start = this.#typedFrom;
    if (start === undefined || this.#view.isDestroyed || this.#view.composing) return;
    this.#typedFrom = undefined;
    const { doc, selection } = this.#view.state;
    const end = offsetOf(doc, selection.to);
    if (end - start <= LONGEST_KEYSTROKE)
      this.rewrite(this.#options.correct(this.segment, { start, end }));
  }

  #handleKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === 'Enter') {
      if (event.shiftKey) this.insert('\n');
      return true;
    }
    const direction = ({ ArrowUp: 'up', ArrowDown: 'down' } as const)[event.key];
    if (!direction || event.shiftKey) return false;
    this.#readSelection();
    const { state } = this.#view;
    const line = this.#view.coordsAtPos(state.selection.head);
    const edge = this.#view.coordsAtPos(direction === 'up' ? 0 : state.doc.content.size);
    if (line.top >= edge.bottom - 2 || edge.top >= line.bottom - 2) return false;
    this.#options.onLeave(direction === 'up' ? -1 : 1);
    return true;
  }

  #copy(event: ClipboardEvent): boolean {
    event.preventDefault();
    this.#readSelection();
    const { doc, selection, tr } = this.#view.state;
    if (selection.empty) return true;
    const copied = toSegment(doc.content.cut(selection.from, selection.to));
    event.clipboardData?.setData('text/plain', copied.text);
    event.clipboardData?.setData(SEGMENT_TYPE, JSON.stringify(copied));
    if (event.type === 'cut') this.#command(tr.deleteSelection());
    return true;
  }

  #paste(event: ClipboardEvent): boolean {
    event.preventDefault();
    this.#readSelection();
    const own = event.clipboardData?.getData(SEGMENT_TYPE);
    const text = event.clipboardData?.getData('text/plain').replace(/[\r\n]+$/, '') ?? '';
    const tr = this.#view.state.tr.deleteSelection();
    const pasted: Segment = own ? JSON.parse(own) : plainSegment(text);
    // An agency's target may have tags of its own, which must survive a cut and paste too.
    const { source, segment: first } = this.#options;
    const known = { text: source.text, tags: [...source.tags, ...first.tags] };
    const content = toFragment(pastable(pasted, known, toSegment(tr.doc.content).tags));
    if (content.size > 0) this.#command(tr.insert(tr.selection.from, content));
    return true;
  }

  #drawTag(tag: ReturnType<typeof tagOf>): HTMLElement {
    const element = document.createElement('span');
    Object.assign(element, { className: 'tag', role: 'img' });
    Object.assign(element.dataset, tag);
    element.title = tagName(tag, this.#options.tagLabels[tag.id]);
    return element;
  }
}
