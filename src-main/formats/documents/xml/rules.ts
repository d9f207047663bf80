import type { XmlElement } from '../../xml.ts';
import type { TextKind } from '../markup/code.ts';

/** The values of ITS's "elements within text". Nested text, such as a footnote, is a flow of its own. */
export type WithinText = 'yes' | 'no' | 'nested';

/** Says what is text in one kind of XML, in the data categories of the Internationalization Tag Set. */
export interface Rules {
  readonly format: string;
  readonly holds?: TextKind;
  /** Undefined if the element takes this from its parent. The root is translated by default. */
  translate(element: XmlElement): boolean | undefined;
  withinText(element: XmlElement): WithinText;
  /** `isKept` tells whether the element's own text is not translated. */
  translateAttribute?(element: XmlElement, name: string, isKept: boolean): boolean | undefined;
  preservesSpace?(element: XmlElement): boolean | undefined;
  /** The comments for the text of this element and of those in it. */
  notes?(element: XmlElement): string[] | undefined;
  /** Whether the text has Android's escapes and quotation marks. */
  readonly hasEscapes?: boolean;
  /** Whether the root may have a `dir` attribute. */
  readonly hasDirection?: boolean;
  /** The kind of XML is not known, so the user may choose among its elements and attributes. */
  readonly isGuess?: boolean;
}
