// The one place where a table says things, whichever component has something to say.

interface Dock {
  node?: HTMLElement;
  /** How far down the window the notices reach, so that the table can keep below them. */
  bottom: number;
  /** Whether it has room for something to stay there between notices. */
  spare: boolean;
}

export const dock: Dock = $state({ bottom: 0, spare: false });
