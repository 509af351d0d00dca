<script lang="ts">
  import { tick } from 'svelte';
  import Plus from '~icons/plus.svelte';
  import type { Framing, Point } from '@shared/campaign/pictures';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import BesideCheck from '../display/BesideCheck.svelte';
  import { showToPlayers } from '../display/show';
  import { displayText } from '../display/words';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Part from '../worlds/Part.svelte';
  import MapPin from './MapPin.svelte';
  import MapView from './MapView.svelte';
  import PictureFields from './PictureFields.svelte';
  import PinFields from './PinFields.svelte';
  import { libraryText } from './words';

  /** Where the GM sees a picture before the players do. */
  let { id, onclose }: DialogProps & { id: number } = $props();

  /** In milliseconds: the players get a view once it is still, and the file is not written at each frame. */
  const stillFor = 150;

  const t = $derived(libraryText[screen.lang]);
  const found = live('library.get', () => ({ id }));
  const display = live('display.state');
  const shown = $derived(display.current?.pictureId === id);

  let root = $state<HTMLElement>();
  let map = $state<{ framing: () => Framing | null; pinInTheMiddle: () => void }>();
  let chosenId = $state<number>();
  /** Off when it is opened again, so that the GM can look at what the players have not reached. */
  let following = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function show(): Promise<void> {
    await showToPlayers({ kind: 'picture', id, framing: map?.framing() ?? undefined });
    following = true;
  }

  function follow(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const framing = following && shown && map?.framing();
      if (framing) void act('display.frame', { pictureId: id, framing });
    }, stillFor);
  }

  $effect(() => () => clearTimeout(timer));

  function focus(selector: string): void {
    root?.querySelector<HTMLElement>(selector)?.focus();
  }

  async function edit(pinId: number): Promise<void> {
    chosenId = pinId;
    await tick();
    focus('li input');
  }

  /** The picture takes the focus, so that its keys go on working. */
  function deletePin(pinId: number): void {
    focus('[role=application]');
    void deleteAndSay('pin.delete', { id: pinId });
  }

  async function addPin(at: Point): Promise<void> {
    const added = await act('pin.add', { pictureId: id, ...at });
    if (added.ok) await edit(added.value.id);
  }
</script>

<Dialog title={found.current?.picture.name ?? t.pictures} width="110rem" {onclose}>
  {#if found.current}
    {const { picture, pins, backlinks } = $derived(found.current)}
    <div class="viewer" bind:this={root}>
      <MapView bind:this={map} hash={picture.hash} onmove={follow} onpin={addPin} onshow={show}>
        {#snippet children(sheet)}
          {#each pins as pin (pin.id)}
            <MapPin
              {pin}
              {sheet}
              chosen={pin.id === chosenId}
              onchoose={() => (chosenId = pin.id)}
              onedit={() => edit(pin.id)}
              ondelete={() => deletePin(pin.id)}
            />
          {/each}
        {/snippet}
      </MapView>
      <div class="side stack">
        <Part title={t.pins}>
          {#snippet tools()}
            <IconButton icon={Plus} label={t.addPin} onclick={() => map?.pinInTheMiddle()} />
          {/snippet}
          <ul>
            {#each pins as pin (pin.id)}
              <li>
                {#if pin.id === chosenId}
                  <PinFields
                    {pin}
                    ondelete={() => deletePin(pin.id)}
                    onleave={() => focus(`[data-pin="${pin.id}"]`)}
                  />
                {:else}
                  <button type="button" class="row side-link" onclick={() => edit(pin.id)}>
                    <span class="grow clip">{pin.words || t.pin}</span>
                    {#if pin.secret}<span class="small secret">{t.gmOnly}</span>{/if}
                  </button>
                {/if}
              </li>
            {:else}
              <li class="small dim">{t.noPins}</li>
            {/each}
          </ul>
        </Part>
        <span class="grow"></span>
        <PictureFields {picture} {backlinks} ondelete={onclose} />
      </div>
    </div>
  {:else if found.current === null}
    <p class="dim">{t.gone}</p>
  {/if}
  {#snippet footer()}
    <BesideCheck />
    <span class="grow"></span>
    {#if shown}
      {#if display.current?.blank}
        <span class="chip bad">{displayText[screen.lang].blanked}</span>
      {:else}
        <span class="chip">{t.shown}</span>
      {/if}
      <label class="row">
        <input type="checkbox" bind:checked={following} onchange={follow} />{t.follow}
      </label>
      <button type="button" class="button" onclick={() => act('display.clear', {})}>
        {displayText[screen.lang].clear}
      </button>
    {/if}
    <button type="button" class="button primary" disabled={!found.current} onclick={show}>
      {shown ? t.showAgain : t.show}
    </button>
  {/snippet}
</Dialog>

<style>
  .viewer {
    position: relative;
    padding-right: calc(17rem + 16px);
  }

  .side {
    position: absolute;
    inset: 0 0 0 auto;
    width: 17rem;
    overflow-y: auto;
  }

  .side-link {
    width: 100%;
  }
</style>
