// All that the desktop host needs of Electron to save a file: a GM who accepts the name offered, and a printer.
export const app = { getPath: () => process.cwd() };
export const dialog = { showSaveDialog: (_: unknown, { defaultPath }) => ({ filePath: defaultPath }) };
export class Printer {
  pdfOf = (html: string) => Buffer.from(html);
}
