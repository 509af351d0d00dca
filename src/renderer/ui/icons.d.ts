declare module '~icons/*.svelte' {
  import type { Component } from 'svelte';

  /** Without a label, it is hidden from screen readers. */
  const Icon: Component<{ size: number; label?: string }>;
  export default Icon;
}
