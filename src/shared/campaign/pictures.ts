import type { Link } from './notes';

export const largestPictureInMegabytes = 20;

export interface LibraryPicture {
  id: number;
  /** Null for the campaign's own. */
  worldId: number | null;
  /** Often a file's name, and never the players' to read. */
  name: string;
  folder: string;
  hash: string;
}

/** As shares of a picture's width and height. */
export interface Point {
  x: number;
  y: number;
}

export interface Pin extends Point {
  id: number;
  pictureId: number;
  /** Empty, it takes the name of what it links to. */
  label: string;
  link: Link | null;
  /** GM only. */
  secret: boolean;
}

export type PublicPin = Pick<Pin, 'x' | 'y' | 'label'>;

/** A part of a picture: its top left corner and its size, all as shares. */
export interface Framing extends Point {
  width: number;
  height: number;
}

export const wholePicture: Framing = { x: 0, y: 0, width: 1, height: 1 };

/** Whether a name ends as a picture's file does. */
export function isPictureName(name: string): boolean {
  return /\.(png|jpe?g|webp|gif|avif|bmp|svg|heic|tiff?)$/i.test(name);
}
