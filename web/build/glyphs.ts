// The ranks and suits, as paths: an image cannot count on a font.

/** Centre lines for a thick pen, in a box of 56 by 66. */
export const RANKS: Record<string, string> = {
  2: "M3 17C3-5 53-6 53 18C53 36 12 48 4 66H55",
  3: "M4 11C14-5 51-4 51 16C51 28 38 32 26 32C42 32 54 36 54 49C54 70 12 72 2 55",
  4: "M43 66V0L0 48H58",
  5: "M50 0H11L7 32C22 21 54 22 54 45C54 70 14 72 3 56",
  6: "M48 5C26-8 3 4 3 40C3 74 54 73 54 45C54 20 10 19 4 42",
  7: "M2 0H54C36 20 24 42 21 66",
  8: "M28 31C-2 31-2 0 28 0S58 31 28 31C-6 31-6 66 28 66S62 31 28 31Z",
  9: "M8 61C30 74 53 62 53 26C53-8 2-7 2 21C2 46 46 47 52 24",
  T: "M-3 0V66M42 0C26 0 22 14 22 33S26 66 42 66S62 52 62 33S58 0 42 0Z",
  J: "M28 0H47V44C47 73 6 73 6 48",
  Q: "M28 0C8 0 0 14 0 32S8 64 28 64S56 50 56 32S48 0 28 0ZM33 46L58 70",
  K: "M5 0V66M52 0L7 40M25 27L54 66",
  A: "M0 66L28 0L56 66M10 48H46",
};

const lobe = (x: number, y: number) => `M${x - 22} ${y}a22 22 0 1 1 44 0a22 22 0 1 1-44 0Z`;

/** Outlines in a box of 100. The spade is one pointed mass, and the club's leaves stand apart. */
export const SUITS: Record<string, string> = {
  S: "M50 0C60 22 94 40 94 64C94 85 66 89 54 74C55 86 59 94 67 100H33C41 94 45 86 46 74C34 89 6 85 6 64C6 40 40 22 50 0Z",
  H: "M50 98C38 76 2 56 2 29C2 0 42-5 50 24C58-5 98 0 98 29C98 56 62 76 50 98Z",
  D: "M50 0Q68 28 92 50Q68 72 50 100Q32 72 8 50Q32 28 50 0Z",
  C: `${lobe(50, 22)}${lobe(21, 63)}${lobe(79, 63)}M46 40H54V57H62V66H54Q54 90 66 100H34Q46 90 46 66H38V57H46Z`,
};
