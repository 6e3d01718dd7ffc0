// The pieces, drawn on a square of 100. Parts are filled in order, back to front, and the cuts are lines upon them.

/** @type {(x: number, y: number, radius: number) => string} */
const ball = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`;

/** @type {(top: number, width: number) => string} */
const ring = (top, width) => `M${50 - width / 2} ${top}h${width}a3 3 0 0 1 0 6h${-width}a3 3 0 0 1 0-6z`;

/** @type {(width: number) => string} */
const foot = (width) => `M${50 - width / 2} 89v-2q0-8 9-8h${width - 18}q9 0 9 8v2z`;

/** @type {Record<string, {parts: string[], cuts?: string}>} */
export const SHAPES = {
  p: { parts: ["M43 50c0 14-3 22-10 30h34c-7-8-10-16-10-30z", ball(50, 34, 12.5), ring(45, 22), foot(48)] },
  r: {
    parts: [
      "M36 38c0 14-1 26-5 36h38c-4-10-5-22-5-36z",
      "M28 17h10v8h7v-8h10v8h7v-8h10v15l-7 7H35l-7-7z",
      ring(37, 30),
      ring(73, 40),
      foot(56),
    ],
    cuts: "M50 53v9",
  },
  n: {
    parts: [
      "M46 16c8-4 16-2 22 2l-2 3c6 2 10 7 12 13l-3 1c4 5 6 11 6 17l-3-1c1 9-4 17-10 23H55z",
      "M43 20l6-12c4 4 5 9 4 15z",
      "M32 74c-1-11 11-16 15-26-4 3-9 4-13 4-3 2-4 8-9 9-5 0-11-4-11-9 0-4 8-13 11-20 2-5 6-9 10-11" +
        "-1-4-1-8 1-12 4 2 8 5 10 9 19 3 27 26 16 56z",
      ring(73, 40),
      foot(56),
    ],
    cuts: "M47 48c4-3 6-7 5-12M22 57l3-3M20 49l.5-.5M33 34l4-2.5q-1 3-4 2.5z",
  },
  b: {
    parts: [
      "M43 60c0 9-4 15-11 20h36c-7-5-11-11-11-20z",
      "M50 17c-9 8-17 17-17 27 0 6 3 11 8 14h18c5-3 8-8 8-14 0-10-8-19-17-27z",
      ball(50, 14, 4.5),
      ring(57, 26),
      foot(54),
    ],
    cuts: "M58 30l-9 13",
  },
  q: {
    parts: [
      "M33 74c0-14-9-28-16-43l18 18-2-28 12 25 5-30 5 30 12-25-2 28 18-18c-7 15-16 29-16 43z",
      ball(16, 29, 4.5),
      ball(32, 19, 4.5),
      ball(50, 14, 4.5),
      ball(68, 19, 4.5),
      ball(84, 29, 4.5),
      ring(73, 40),
      foot(58),
    ],
    cuts: "M36 66h28",
  },
  k: {
    parts: [
      "M47 6h6v6h6v6h-6v11h-6V18h-6v-6h6z",
      "M33 74c-2-12-16-17-16-29 0-14 21-17 33-2 12-15 33-12 33 2 0 12-14 17-16 29z",
      "M50 26c-12 0-9 14 0 30 9-16 12-30 0-30z",
      ring(73, 40),
      foot(58),
    ],
    cuts: "M36 66h28",
  },
};
