<script lang="ts">
  import type { Value } from '@main/api';
  import { screen } from '../app/screen.svelte';
  import { exportText } from './words';

  let { preview }: { preview: Exclude<Value<'export.preview'>, { kind: 'parts' }> } = $props();

  const t = $derived(exportText[screen.lang]);

  /** In a frame, a bare `#anchor` would be resolved against the screen's own address. */
  function framed(page: string): string {
    return page.replaceAll('<a href="#', '<a href="about:srcdoc#');
  }
</script>

{#if preview.kind === 'page'}
  <!-- A frame that is given a new page adds to the window's history; a new frame does not. -->
  {#key preview.text}
    <iframe title={t.preview} sandbox="allow-same-origin" srcdoc={framed(preview.text)}></iframe>
  {/key}
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div role="document" aria-label={t.preview} tabindex="0">
    {#if preview.kind === 'table'}
      <table class="small">
        <thead>
          <tr>
            {#each preview.header as name (name)}<th class="dim">{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each preview.rows as cells, row (row)}
            <tr>
              {#each cells as cell, column (column)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if preview.whole && preview.rows.length === 0}<p class="dim">{t.noRolls}</p>{/if}
    {:else}
      <pre class="small">{preview.text}</pre>
    {/if}
  </div>
{/if}

<style>
  iframe,
  div {
    display: block;
    width: 100%;
    height: 100%;
    border: 0;
    outline-offset: -2px;
    overflow: auto;
  }

  pre,
  p {
    margin: 0;
    padding: 12px 14px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  table {
    border-collapse: collapse;
    white-space: nowrap;
  }

  th,
  td {
    padding: 4px 10px;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--raised);
  }
</style>
