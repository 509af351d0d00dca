export interface LibraryPicture {
  id: number;
  /** Null for the campaign's own. */
  worldId: number | null;
  /** Often a file's name, and never the players' to read. */
  name: string;
  folder: string;
  hash: string;
}

/** Whether a name ends as a picture's file does. */
export function isPictureName(name: string): boolean {
  return /\.(png|jpe?g|webp|gif|avif|bmp|svg|heic|tiff?)$/i.test(name);
}
