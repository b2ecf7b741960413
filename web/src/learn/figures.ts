// The card pictures of the rules pages. Each has a caption, `figure-<name>` or `figure-<game>.<name>`.

export interface Figure {
  name: string;
  /** Cards in a row: `--` lies face down, `QS=13` has a label, and `KC!` is the one that wins. */
  cards: string;
  columns?: number;
}
