import type { Edit } from './edits.ts';

/** How a text addresses its reader. In German: "Öffnen Sie", "Öffne" and "… öffnen". */
export const ADDRESSES = ['formal', 'informal', 'impersonal'] as const;
export type Address = (typeof ADDRESSES)[number];

/** How a source sentence speaks to its reader. */
export interface Addressing {
  /** A whole sentence with an imperative. A label such as "Open file" is none. */
  readonly isInstruction: boolean;
  /** It has a word for the reader: "you", "your". */
  readonly namesReader: boolean;
  /** It begins with a word for others, whose translation may look like one for the reader. */
  readonly opensWithOthers: boolean;
}

/** The forms of address of a target language. The formal one is what the others are made from. */
export interface AddressRules {
  /** One instruction in each form, to show to the user. */
  readonly examples: Readonly<Record<Address, string>>;
  /** The word that a formal instruction cannot do without. */
  readonly formalPronoun: string;
  /** The form in which a translation addresses its reader, if it does. */
  readonly formOf: (text: string, source: Addressing) => Address | undefined;
  /** Puts whatever is formal in a sentence into another form. */
  readonly fromFormal: (text: string, source: Addressing, wanted: Address) => Edit;
}
