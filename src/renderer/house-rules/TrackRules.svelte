<script lang="ts">
  import Minus from '~icons/minus.svelte';
  import Plus from '~icons/plus.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import { ruleAt, setList } from './editing';
  import RuleRows from './RuleRows.svelte';
  import { rulesText } from './words';

  let { permanent }: { permanent?: string[] } = $props();

  const t = $derived(rulesText[screen.lang]);
  const { sum, retired } = $derived(screen.setting.rules);
</script>

<RuleRows list="tracks" rules={sum.tracks} retired={retired?.tracks} {permanent}>
  {#snippet beside(track, path)}
    {#each ['points', 'rest'] as const as key (key)}
      <span class="small dim">{t[key]}</span>
      <SavedNumber whole label={t[key]} to={ruleAt([...path, key])} value={track[key]} />
    {/each}
  {/snippet}
  {#snippet under({ levels }, path)}
    {#each levels as level, index (index)}
      {const title = $derived(t.level(index + 1, index === levels.length - 1))}
      <div class="row wrap" role="group" aria-label={title}>
        <span class="level small">{title}</span>
        {#each ['tests', 'initiative'] as const as key (key)}
          <span class="small dim">{t[key]}</span>
          <SavedNumber
            whole
            label={t[key]}
            to={ruleAt([...path, 'levels', index, key])}
            value={level[key]}
            signed
          />
        {/each}
      </div>
    {/each}
    <div class="row">
      <button
        type="button"
        class="button quiet"
        onclick={() =>
          setList([...path, 'levels'], [...levels, levels.at(-1) ?? { tests: 0, initiative: 0 }])}
      >
        <Plus size={14} />{t.addLevel}
      </button>
      {#if levels.length > 0}
        <IconButton
          icon={Minus}
          label={t.removeLevel}
          onclick={() => setList([...path, 'levels'], levels.slice(0, -1))}
        />
      {/if}
    </div>
  {/snippet}
</RuleRows>

<style>
  .level {
    width: 11rem;
    padding-left: 10px;
  }
</style>
