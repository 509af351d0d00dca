// Draws the installers' icons from the page's own, so that electron-builder has nothing to convert.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

const svg = readFileSync('src/renderer/ui/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: process.env.PARAVENT_CHROMIUM });
const page = await browser.newPage();

/** @param {number} size */
async function png(size, margin = 0) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: ${size * margin}px } svg { display: block }</style>${svg}`);
  return page.screenshot({ omitBackground: true });
}

/**
 * A count, a 16-byte entry for each picture, then the pictures.
 * @param {number[]} sizes
 */
async function ico(sizes) {
  const directory = Buffer.alloc(6 + 16 * sizes.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(sizes.length, 4);
  let file = directory;
  for (const [index, size] of sizes.entries()) {
    const picture = await png(size);
    const entry = file.subarray(6 + 16 * index);
    // A side of 256 is written as 0.
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(file.length, 12);
    file = Buffer.concat([file, picture]);
  }
  return file;
}

/**
 * @param {string} type
 * @param {Buffer} contents
 */
function block(type, contents) {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + contents.length, 4);
  return Buffer.concat([header, contents]);
}

/** @param {Record<string, number>} sizes */
async function icns(sizes) {
  const blocks = [];
  // Icons in the Dock leave a margin.
  for (const [type, size] of Object.entries(sizes)) blocks.push(block(type, await png(size, 3 / 32)));
  return block('icns', Buffer.concat(blocks));
}

mkdirSync('resources/icons', { recursive: true });
for (const size of [16, 32, 48, 64, 128, 256, 512]) {
  writeFileSync(`resources/icons/${size}x${size}.png`, await png(size));
}
writeFileSync('resources/icon.ico', await ico([16, 24, 32, 48, 64, 256]));
writeFileSync(
  'resources/icon.icns',
  await icns({ ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 }),
);
await browser.close();
