import { crc32, deflateSync } from 'node:zlib';

type Colour = [number, number, number];

export interface Landscape {
  sky: Colour;
  horizon: Colour;
  ground: Colour;
  /** The height of the skyline at `x`, both as shares of the picture, for each of the planes from far to near. */
  skyline: (x: number, plane: number) => number;
  /** Across and down, as shares of the picture. */
  sun: [number, number];
}

const width = 960;
const height = 540;
const planes = 4;

function mix(from: Colour, to: Colour, share: number): Colour {
  const amount = Math.max(0, Math.min(1, share));
  return [
    from[0] + (to[0] - from[0]) * amount,
    from[1] + (to[1] - from[1]) * amount,
    from[2] + (to[2] - from[2]) * amount,
  ];
}

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A PNG of hazy planes under a sun, in base64. Painted here, so the example ships no picture files. */
export function paint({ sky, horizon, ground, skyline, sun }: Landscape): string {
  const rowLength = 1 + width * 3;
  const rows = Buffer.alloc(height * rowLength);
  const shades = Array.from({ length: planes }, (_, plane) => mix(horizon, ground, (plane + 1.2) / planes));
  for (let x = 0; x < width; x++) {
    const tops = shades.map((_, plane) => (1 - skyline(x / width, plane)) * height);
    for (let y = 0; y < height; y++) {
      const fromSun = Math.hypot(x - sun[0] * width, y - sun[1] * height);
      let colour = mix(
        mix(sky, horizon, y / height / 0.6),
        [255, 244, 220],
        Math.max(42 - fromSun, 0.3 - fromSun / 700),
      );
      for (const [plane, shade] of shades.entries()) {
        const depth = y - (tops[plane] ?? 0);
        if (depth > 0) colour = mix(colour, shade, depth);
      }
      rows.set(colour, y * rowLength + 1 + x * 3);
    }
  }
  // 8 bits a channel, in RGB.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]).toString('base64');
}
