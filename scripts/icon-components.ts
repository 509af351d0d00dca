import { icons as lucide } from '@iconify-json/lucide';
import type { Plugin } from 'vite';

const iconId = /^~icons\/([\w-]+)\.svelte$/;

/** See `src/renderer/ui/icons.d.ts`. */
function componentOf(drawing: string): string {
  return `<script>let { size, label } = $props();</script>
<svg viewBox="0 0 24 24" width={size} height={size} role={label && 'img'} aria-label={label} aria-hidden={!label}>${drawing}</svg>`;
}

/**
 * Makes `~icons/pin.svelte` a component that shows Lucide's icon of that name. Lucide's own components build
 * each drawing as the page runs, which took a tenth of the Table's loading time.
 */
export const iconComponents: Plugin = {
  name: 'icon-components',
  enforce: 'pre',
  resolveId: { filter: { id: iconId }, handler: (id) => id },
  load: {
    filter: { id: iconId },
    handler(id) {
      const icon = lucide.icons[id.replace(iconId, '$1')];
      return icon ? componentOf(icon.body) : this.error(`Lucide has no icon for ${id}`);
    },
  },
};
