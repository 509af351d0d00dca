<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import { provideActions, type Action } from '../app/actions.svelte';
  import { formatMoment } from '@shared/campaign/world-time';
  import { deleteAndSay } from '../app/deleting';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { belongingsText } from '../belongings/words';
  import { timeText } from '../world-time/words';
  import { showToPlayers } from '../display/show';
  import { openHop } from '../hop/actions';
  import { fillGaps } from '../invention/actions';
  import BackToDraft from '../invention/BackToDraft.svelte';
  import { inventionText } from '../invention/words';
  import OwnSkills from '../ledger/OwnSkills.svelte';
  import Library from '../library/Library.svelte';
  import { createNote } from '../notes/create';
  import NotesOf from '../notes/NotesOf.svelte';
  import { savePack } from '../packs/actions';
  import { packsText } from '../packs/words';
  import WorldPages from '../places/WorldPages.svelte';
  import StayCards from '../stays/StayCards.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Faces from '../worlds/Faces.svelte';
  import Missing from '../worlds/Missing.svelte';
  import Part from '../worlds/Part.svelte';
  import Spread from '../worlds/Spread.svelte';
  import WaitingEnds from '../worlds/WaitingEnds.svelte';
  import { worldsText } from '../worlds/words';
  import WorldHeader from '../worlds/WorldHeader.svelte';

  let { id }: { id: number } = $props();

  const t = $derived(worldsText[screen.lang]);
  const answer = live('world.get', () => ({ id }));
  const world = $derived(answer.current);
  const here = $derived(id === screen.setting.worldId);
  const unseen = $derived(world?.stays.length === 0);

  const tools: Action[] = $derived(
    [
      {
        id: 'world.pack',
        label: packsText[screen.lang].exportPack,
        disabled: false,
        run: () => savePack(id),
      },
      {
        id: 'world.fillGaps',
        label: inventionText[screen.lang].fillGaps,
        disabled: false,
        run: () => fillGaps(id),
      },
      { id: 'world.show', label: t.show, disabled: unseen, run: () => showToPlayers({ kind: 'world', id }) },
      { id: 'world.hopHere', label: t.hopHere, disabled: here, run: () => openHop(world ?? undefined) },
      {
        id: 'world.delete',
        label: t.deleteWorld,
        disabled: !unseen,
        run: async () => (await deleteAndSay('world.delete', { id })).ok && route.go('worlds'),
      },
    ].flatMap((tool) => (world && !tool.disabled ? [{ ...tool, group: t.worlds }] : [])),
  );
  provideActions(() => tools);
  const rare = $derived(tools.filter((tool) => tool.id === 'world.pack' || tool.id === 'world.delete'));

  const submission = new Submission();
  let npc = $state('');

  async function addNpc(event: Event): Promise<void> {
    if ((await submission.send(event, 'world.addNpc', { worldId: id, name: npc })).ok) npc = '';
  }
</script>

{#if world}
  <article aria-label={world.name} style:--world={world.colour}>
    <div class="tools row wrap">
      <h2 class="visually-hidden">{world.name}</h2>
      <p class="grow">
        <span class={['chip', unseen ? 'secret' : !here && 'dim']}>
          {unseen ? t.unseen : here ? t.here : t.visits(world.stays.length)}
        </span>
      </p>
      {#each tools.filter((tool) => !rare.includes(tool)) as tool (tool.id)}
        <button class="button" onclick={tool.run}>{tool.label}</button>
      {/each}
      <Menu label={t.moreForWorld} items={() => rare} />
    </div>
    <WorldHeader {world} />
    <WorldPages worldId={id} oncreate={(kind) => createNote({ kind, owner: { kind: 'world', id } }, true)} />
    <Spread>
      {#if !unseen}<Part title={t.stays}><StayCards stays={world.stays} plain /></Part>{/if}
      <OwnSkills {world} />
      <Library worldId={id} />
      <NotesOf owner="world" {id} />
      {#snippet margin()}
        <Field label={t.secrets} secret>
          <SavedText
            multiline
            class="story secret"
            value={world.secrets}
            to={slot('world.update', { id }, 'secrets')}
          />
        </Field>
        <Part title={t.residents}>
          {#if world.residents.length > 0}<Faces faces={world.residents} />{/if}
          <form class="row" onsubmit={addNpc}>
            <input class="grow" bind:value={npc} aria-label={t.newNpc} placeholder={t.newNpc} />
            <IconButton icon={Plus} type="submit" label={t.add} />
          </form>
          <ProblemText problem={submission.problem} />
        </Part>
        {#if world.looseEnds.length > 0}
          <Part title={t.looseEnds}>
            <WaitingEnds looseEnds={world.looseEnds} />
          </Part>
        {/if}
        {#if world.time !== null}
          <Part title={timeText[screen.lang].group}><p>{formatMoment(world.time, screen.lang)}</p></Part>
        {/if}
        {#if world.gear.length + world.partyGear.length > 0}
          <Part title={t.leftHere}>
            {#each world.gear as { id: key, name, owner } (key)}<p>
                {name} <span class="small dim">· {owner}</span>
              </p>{/each}
            {#each world.partyGear as name, index (index)}<p>
                {name} <span class="small dim">· {belongingsText[screen.lang].theParty}</span>
              </p>{/each}
          </Part>
        {/if}
      {/snippet}
    </Spread>
  </article>
{:else if world === null || answer.problem}
  <Missing />
  <BackToDraft worldId={id} />
{/if}

<style>
  article {
    border-top: 4px solid var(--world);
    background: linear-gradient(color-mix(in srgb, var(--world) 10%, transparent), transparent 14rem);
  }

  .tools {
    max-width: 80rem;
    padding: 12px 24px 8px;
  }

  .tools p {
    min-width: fit-content;
  }

  article :global(textarea.secret) {
    min-height: 5rem;
  }
</style>
