<script lang="ts">
  import { games, isGame } from '@shared/rules/games';
  import { ruleSections } from '@shared/rules/rule-sections';
  import { live } from '../app/live.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import { chooseRules, resetRules, ruleAt, saveRules } from './editing';
  import GameSettings from './GameSettings.svelte';
  import RuleRows from './RuleRows.svelte';
  import StateRules from './StateRules.svelte';
  import TrackRules from './TrackRules.svelte';
  import { rulesText } from './words';

  const t = $derived(rulesText[screen.lang]);
  const played = $derived(screen.setting.game);
  const { sum, retired } = $derived(screen.setting.rules);
  const section = $derived(ruleSections.find((each) => each === route.rest[1]) ?? played);
  const status = live('rules.status');
  const permanent = $derived(status.current?.permanent);
</script>

<div class="columns">
  <Leaf title={t.houseRules}>
    <nav aria-label={t.houseRules}>
      {#each ruleSections as each (each)}
        <a
          class="row side-link"
          href={hrefOf('rules', 'house', each)}
          aria-current={each === section ? 'page' : undefined}
        >
          <span class="grow">{t.sections[each]}</span>
          {#if status.current?.changed.includes(each)}<span class="chip">{t.changed}</span>{/if}
        </a>
      {/each}
    </nav>
    <p class="small dim">{t.fromNowOn}</p>
    {#snippet footer()}
      <div class="stack">
        <button type="button" class="button" onclick={saveRules}>{t.saveFile}</button>
        <button type="button" class="button" onclick={chooseRules}>{t.loadFile}</button>
        <button type="button" class="button" onclick={() => resetRules()}>{t.resetAll}</button>
      </div>
    {/snippet}
  </Leaf>

  {#key section}
    <Leaf title={t.sections[section]}>
      {#snippet tools()}
        <button type="button" class="button" onclick={() => resetRules(section)}>{t.reset}</button>
      {/snippet}
      {#if isGame(section)}
        <GameSettings game={section} />
      {:else if section === 'aptitudes'}
        <RuleRows
          list={section}
          rules={sum.aptitudes}
          retired={retired?.aptitudes}
          permanent={permanent?.aptitudes}
        />
      {:else if section === 'difficulties'}
        <RuleRows list={section} rules={sum.difficulties}>
          {#snippet beside({ modifier }, path)}
            <SavedNumber
              whole
              label={t.modifier}
              to={ruleAt([...path, 'modifier'])}
              value={modifier}
              signed
              step={5}
            />
          {/snippet}
        </RuleRows>
      {:else if section === 'skills'}
        <RuleRows list={section} rules={sum.skills} retired={retired?.skills}>
          {#snippet beside({ score, advanced }, path)}
            <SavedChoice
              label={t.offeredWith}
              title={t.offeredWith}
              value={score}
              options={sum.aptitudes.map(({ id, name }) => ({ value: id, label: name[screen.lang] }))}
              to={ruleAt([...path, 'score'])}
            />
            <SavedCheck label={t.advanced} to={ruleAt([...path, 'advanced'])} checked={advanced} />
          {/snippet}
        </RuleRows>
      {:else if section === 'tracks'}
        <TrackRules permanent={permanent?.tracks} />
      {:else}
        {#each new Set([played, ...games]) as game (game)}<StateRules {game} />{/each}
      {/if}
    </Leaf>
  {/key}
</div>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
    gap: var(--gap);
    min-height: 0;
  }

  p {
    margin: 12px 9px 0;
  }

  .columns :global(select) {
    max-width: 12rem;
  }
</style>
