import type { Download } from "../../ui/Downloads.svelte";

export const BOARD_FILES: Download[] = [
  { file: "boards.pbn", label: "PBN", analysable: true },
  { file: "boards.lin", label: "LIN" },
];
