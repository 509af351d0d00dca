declare module 'turndown-plugin-gfm' {
  import type { Plugin } from 'turndown';

  export const taskListItems: Plugin;
}
