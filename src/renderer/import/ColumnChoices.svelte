<script lang="ts">
  import { importText } from '@shared/messages/imports';
  import { gameNames, games, type Game } from '@shared/rules/games';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import type { Found, Preview } from './preview.svelte';

  interface Props {
    preview: Preview;
    found: Found;
    layout: NonNullable<Found['layout']>;
  }

  let { preview, found, layout }: Props = $props();

  const t = $derived(importText[screen.lang]);
  const groups = $derived(Map.groupBy(layout.targets, ({ group }) => group));
  let headerRow = $derived<number | undefined>(layout.headerRow);
</script>

<section class="stack" aria-label={t.columns}>
  <div class="row wrap">
    <Field label={t.game}>
      <select
        value={found.game}
        onchange={(event) => preview.choose({ game: event.currentTarget.value as Game })}
      >
        {#each games as game (game)}<option value={game}>{gameNames[game]}</option>{/each}
      </select>
    </Field>
    {#if found.sheets && found.sheets.names.length > 1}
      <Field label={t.sheet}>
        <select
          value={found.sheets.read}
          onchange={(event) =>
            preview.choose({
              sheet: event.currentTarget.value,
              game: undefined,
              headerRow: undefined,
              columns: {},
            })}
        >
          {#each found.sheets.names as name (name)}<option>{name}</option>{/each}
        </select>
      </Field>
    {/if}
    <Field label={t.headerRow}>
      <NumberInput bind:value={headerRow} onchange={() => preview.choose({ headerRow })} />
    </Field>
  </div>
  <h3 class="eyebrow">{t.columns}</h3>
  <ul>
    {#each layout.columns as { index, header, samples, target } (index)}
      <li class="row">
        <div class="grow">
          <div class="clip"><strong>{header}</strong></div>
          <div class="clip small dim">{samples.join(' · ')}</div>
        </div>
        <select
          class={{ dim: target === 'keep' || target === 'ignore' }}
          aria-label={t.readAs(header)}
          value={target}
          onchange={(event) =>
            preview.choose({ columns: { ...preview.choices.columns, [index]: event.currentTarget.value } })}
        >
          {#each groups as [group, targets] (group)}
            <optgroup label={t.groups[group]}>
              {#each targets as { id, title } (id)}<option value={id}>{title[screen.lang]}</option>{/each}
            </optgroup>
          {/each}
        </select>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    width: 26rem;
  }

  ul {
    padding-right: 4px;
    overflow-y: auto;
  }

  li {
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }

  li select {
    width: 14.5rem;
  }
</style>
