type Between = (from: number, to: number) => number;

/** Each draws one stretch of a ridge, from `x` to `end`, around the height `level`. */
const landscapes: {
  stride: number;
  draw: (between: Between, x: number, end: number, level: number) => string;
}[] = [
  // Dunes.
  {
    stride: 130,
    draw: (between, x, end, level) => `S${(x + end) / 2} ${level + between(-24, 14)} ${end} ${level}`,
  },
  // Peaks.
  {
    stride: 50,
    draw: (between, x, end, level) =>
      `L${between(x + 12, end - 12)} ${level - between(4, 26)} L${end} ${level + between(0, 8)}`,
  },
  // Roofs.
  {
    stride: 16,
    draw: (between, x, end, level) =>
      `V${level + between(-20, 8)} H${between(x + 8, end)} V${level + 9} H${end}`,
  },
];

/** A landscape in a box of 400 by 100: always the same for one world, and another for the next. */
export function horizonOf(worldId: number): {
  sun: { left: number; top: number; size: number };
  ridges: string[];
} {
  let drawn = 0;
  const between: Between = (from, to) => {
    const noise = Math.abs(Math.sin(worldId * 91.7 + drawn++ * 12.9) * 43_758) % 1;
    return Math.round(from + noise * (to - from));
  };
  const landscape = landscapes[worldId % landscapes.length];
  const ridges = [60, 74, 90].map((level) => {
    let path = `M-60 ${level}`;
    for (let x = between(-50, 0); landscape && x < 400; x += landscape.stride) {
      path += landscape.draw(between, x, x + landscape.stride, level);
    }
    return `${path} V100 H-60Z`;
  });
  return { sun: { left: between(12, 76), top: between(10, 30), size: between(24, 46) }, ridges };
}
