<script lang="ts">
  import X from '~icons/x.svelte';
  import type { Listing } from '@shared/campaign/roster';
  import type { Input } from '@main/api';
  import { act } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { commandsFor } from '../commands';
  import { attitudeOptions, kindOptions, worldOptions, type Option } from '../sheet/options';
  import { charactersText } from './words';

  interface Props {
    chosen: Listing[];
    worlds: { id: number; name: string }[];
    onopen: (id: number) => void;
    onclear: () => void;
  }

  type Change = Omit<Input<'characters.change'>, 'ids'>;

  let { chosen, worlds, onopen, onclear }: Props = $props();

  const t = $derived(charactersText[screen.lang]);
  const mostTagsListed = 12;

  function change(what: Change): ReturnType<typeof act<'characters.change'>> {
    return act('characters.change', { ids: chosen.map(({ id }) => id), ...what });
  }

  function setting(key: 'kind' | 'worldId' | 'attitude', options: Option<unknown>[]): MenuItem[] {
    return options.map(({ value, label }) => ({ label, run: () => change({ patch: { [key]: value } }) }));
  }

  function others(): MenuItem[] {
    const dead = chosen.every((listing) => listing.dead);
    const tags = [...new Set(chosen.flatMap((listing) => listing.tags))].slice(0, mostTagsListed);
    return [
      { label: dead ? t.markAlive : t.markDead, group: 'set', run: () => change({ patch: { dead: !dead } }) },
      { label: t.realDice, group: 'set', run: () => change({ patch: { realDice: true } }) },
      { label: t.appDice, group: 'set', run: () => change({ patch: { realDice: false } }) },
      ...tags.map((tag) => ({
        label: t.removeTag(tag),
        group: 'tags',
        run: () => change({ removeTag: tag }),
      })),
      ...commandsFor(chosen, onopen),
    ];
  }
</script>

{#snippet typed(label: string, changeFor: (text: string) => Change)}
  <input
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    onkeydown={async ({ key, currentTarget: field }) => {
      if (key === 'Enter' && field.value.trim() && (await change(changeFor(field.value))).ok)
        field.value = '';
    }}
  />
{/snippet}

<div class="row wrap" role="group" aria-label={t.selection}>
  <IconButton icon={X} label={t.deselect} onclick={onclear} />
  <strong>{t.selected(chosen.length)}</strong>
  <Menu label={t.moveTo} class="button" items={() => setting('worldId', worldOptions(worlds))}>
    {t.moveTo}
  </Menu>
  <Menu label={t.setKind} class="button" items={() => setting('kind', kindOptions())}>{t.setKind}</Menu>
  <Menu label={t.setAttitude} class="button" items={() => setting('attitude', attitudeOptions())}>
    {t.setAttitude}
  </Menu>
  {@render typed(t.setFaction, (faction) => ({ patch: { faction } }))}
  {@render typed(t.addTag, (addTag) => ({ addTag }))}
  <Menu label={t.more} class="button" items={others}>{t.more}</Menu>
</div>

<style>
  .row {
    flex: none;
    gap: 6px;
    margin-top: 6px;
    padding: 6px;
    border: 1px solid var(--gold);
    border-radius: 8px;
  }

  input {
    flex: 1 1 10rem;
    width: 10rem;
    max-width: 14rem;
    font-size: 0.8125rem;
  }
</style>
