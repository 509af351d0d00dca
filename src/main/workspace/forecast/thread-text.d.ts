/** A module and all that it imports, as one script. Made by `scripts/thread-text.ts`. */
declare module '*?thread' {
  const script: string;
  export default script;
}
