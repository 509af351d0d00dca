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
const sunlight: Colour = [255, 244, 220];

/** Changes `colour` itself: a new one for each of half a million pixels would take longer than the rest of the example. */
function tint(colour: Colour, toward: Colour, share: number): Colour {
  const amount = Math.max(0, Math.min(1, share));
  colour[0] += (toward[0] - colour[0]) * amount;
  colour[1] += (toward[1] - colour[1]) * amount;
  colour[2] += (toward[2] - colour[2]) * amount;
  return colour;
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
  const shades = Array.from({ length: planes }, (_, plane) =>
    tint([...horizon], ground, (plane + 1.2) / planes),
  );
  const colour: Colour = [...sky];
  for (let x = 0; x < width; x++) {
    const hills = shades.map((shade, plane) => ({ shade, top: (1 - skyline(x / width, plane)) * height }));
    for (let y = 0; y < height; y++) {
      const fromSun = Math.sqrt((x - sun[0] * width) ** 2 + (y - sun[1] * height) ** 2);
      tint(colour, sky, 1);
      tint(colour, horizon, y / height / 0.6);
      tint(colour, sunlight, Math.max(42 - fromSun, 0.3 - fromSun / 700));
      for (const { shade, top } of hills) if (y > top) tint(colour, shade, y - top);
      const at = y * rowLength + 1 + x * 3;
      rows[at] = Math.round(colour[0]);
      rows[at + 1] = Math.round(colour[1]);
      rows[at + 2] = Math.round(colour[2]);
    }
  }
  // 8 bits a channel, in RGB.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]).toString('base64');
}
