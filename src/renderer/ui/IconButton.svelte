<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component<{ size: number }>;
    label: string;
  }

  let { icon: Icon, label, class: classes, ...rest }: Props = $props();
</script>

<button type="button" class={['button quiet icon', classes]} aria-label={label} title={label} {...rest}>
  <Icon size={16} />
</button>
