/** Further headings are only text, and further boxes only boxes. */
export const mostScenes = 200;
export const mostSecrets = 200;

/** Null until it is entered or skipped. */
export type SceneState = 'current' | 'played' | 'skipped' | null;

/** A plan that is coming, or under way. */
export interface PlanHeading {
  noteId: number;
  title: string;
  day: string | null;
  /** Null for a plan that fits any world. */
  worldId: number | null;
  worldName: string | null;
  /** Played in the open session. */
  begun: boolean;
  place: 'table' | 'aside' | null;
}

export interface SceneView {
  /** Of its heading, in the note. */
  line: number;
  title: string;
  state: SceneState;
  minutes: number;
  /** Its heading in the journal, if it has one. */
  entry: { id: number; secret: boolean } | null;
  /** Only for one that is unfolded. */
  html: string | null;
}

export interface PlanView {
  noteId: number;
  title: string;
  version: string;
  publicTitles: boolean;
  /** What comes before the first scene. */
  openingHtml: string;
  scenes: SceneView[];
  /** The lines of the scenes that N and B lead to. */
  next: number | null;
  previous: number | null;
  /** The secrets that belong to no scene, and how many of them are left. */
  secretsHtml: string;
  secretsLeft: number;
  /** Of every secret's box, in a scene or not. */
  secretLines: number[];
}
