const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const longestInBytes = 150;

/** A name that Windows, macOS and Linux all accept, as close to `title` as they allow. */
export function fileNameOf(title: string, extension: string): string {
  let name = title
    .normalize('NFC')
    .replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ')
    .replace(/\s+/g, ' ');
  while (Buffer.byteLength(name) > longestInBytes) name = name.replace(/.$/u, '');
  name = name.replace(/^[. ]+|[. ]+$/g, '') || 'Paravent';
  return (reservedOnWindows.test(name) ? `_${name}` : name) + extension;
}
