import type { Component } from 'svelte';
import { whileBusy } from './bridge.svelte';

export interface DialogProps {
  onclose: () => void;
}

interface OpenDialog {
  component: Component<DialogProps>;
  props: object;
}

export const dialogs = $state<{ open: OpenDialog[] }>({ open: [] });

/** Shows a dialog over any page. It is loaded on demand, which keeps it out of the Table's download. */
export async function openDialog<Props extends DialogProps>(
  loading: Promise<{ default: Component<Props> }>,
  props: Omit<Props, 'onclose'>,
): Promise<void> {
  const loaded = await whileBusy(loading);
  dialogs.open.push({ component: loaded.default as Component<DialogProps>, props });
}
