<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
  }

  let { icon: Icon, label, class: classes, ...rest }: Props = $props();
</script>

<button type="button" class={['button quiet icon', classes]} aria-label={label} title={label} {...rest}>
  <Icon size={16} />
</button>
