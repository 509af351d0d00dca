import { shellText } from '@shared/messages/shell';
import type { Delivery } from '@main/host';
import { notify } from '../notices.svelte';
import { screen } from '../screen.svelte';

/** Finishes what the host began with a file: says where it went, downloads it, or opens it for printing. */
export function deliver(delivery: Delivery): void {
  if (delivery.how === 'saved') notify(shellText[screen.lang].savedAs(delivery.path));
  if (delivery.how === 'download') {
    Object.assign(document.createElement('a'), { href: delivery.url, download: delivery.name }).click();
  }
  if (delivery.how === 'printWindow') window.print();
  if (delivery.how === 'print') {
    const page = window.open(delivery.url);
    page?.addEventListener('load', () => {
      void page.document.fonts.ready.then(() => {
        page.print();
      });
    });
  }
}
