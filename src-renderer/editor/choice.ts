/** An entry of the list that opens under a place in the target. */
export interface Choice {
  readonly title: string;
  /** The title is shown as a change to this text. */
  readonly replaces?: string;
  /** An action among the words. */
  readonly isAction?: boolean;
  readonly take: () => unknown;
}
