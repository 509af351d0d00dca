const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const longestInBytes = 150;

/** File systems count a name's length in bytes. No character is cut in half. */
export function cutToBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

/** A name that Windows, macOS and Linux all accept, as close to `title` as they allow. */
export function fileNameOf(title: string, extension: string): string {
  const plain = title
    .normalize('NFC')
    .replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ')
    .replace(/\s+/g, ' ');
  const name = cutToBytes(plain, longestInBytes).replace(/^[. ]+|[. ]+$/g, '') || 'Paravent';
  return (reservedOnWindows.test(name) ? `_${name}` : name) + extension;
}
