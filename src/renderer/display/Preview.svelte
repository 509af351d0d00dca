<script lang="ts">
  import ImagePlus from '~icons/image-plus.svelte';
  import MonitorOff from '~icons/monitor-off.svelte';
  import Smartphone from '~icons/smartphone.svelte';
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import { allActions, runAction } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { keyName } from '../app/keys';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';
  import { openPlace } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import { keepFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import PicturePicker from '../ui/PicturePicker.svelte';
  import BesideCheck from './BesideCheck.svelte';
  import ShowField from './ShowField.svelte';
  import Stage from './Stage.svelte';
  import { openPlayerWindow } from './window';
  import { displayText } from './words';

  interface Props {
    blank: boolean;
    showing: boolean;
    searches: number;
    onblank: () => unknown;
    onclose: () => void;
  }

  let { blank, showing, searches, onblank, onclose }: Props = $props();

  const t = $derived(displayText[screen.lang]);
  const view = live('display.preview');

  let picking = $state(false);
  /** The GM sees it here first. */
  let picked = $state<string | null>(null);

  function togglePicking(): void {
    picking = !picking;
    picked = null;
  }

  function showPhones(): void {
    const action = allActions().find(({ id }) => id === 'phones.show');
    if (action) void runAction(action);
  }

  async function showPicture(hash: string): Promise<void> {
    if ((await act('display.showPicture', { hash })).ok) togglePicking();
  }
</script>

<!-- Not modal: it can stay open all evening, over the oldest entries of the journal. -->
<section class="floating stack" aria-label={t.preview} {@attach keepFocus}>
  <div class="row tools">
    <button type="button" class="button primary" onclick={openPlayerWindow}>{t.openShort}</button>
    <span class="grow"></span>
    <IconButton
      icon={MonitorOff}
      label={t.blank}
      title="{t.blank} ({keyName('mod+b', screen.lang)})"
      aria-pressed={blank}
      onclick={onblank}
    />
    <IconButton icon={ImagePlus} label={t.showPicture} aria-pressed={picking} onclick={togglePicking} />
    <IconButton icon={X} label={shellText[screen.lang].close} onclick={onclose} />
  </div>
  <!-- Only on demand: while it is there, it takes whatever picture is pasted. -->
  {#if picking}
    <PicturePicker
      label={t.pickPicture}
      hash={picked}
      width="100%"
      height={picked ? '160px' : '72px'}
      --fit="contain"
      onchange={(hash) => (picked = hash)}
    />
    {#if picked}
      <button type="button" class="button primary" onclick={() => picked && showPicture(picked)}>
        {t.showPicked}
      </button>
    {:else}
      <button type="button" class="button" onclick={() => openPlace('pictures')}>{t.library}</button>
    {/if}
  {/if}
  <div class="screen">
    <div class="picture" inert>
      <Stage view={view.current ?? null} lang={screen.lang} />
      {#if phones.table?.onDisplay && !blank}{#await import('./Invitation.svelte') then { default: Invitation }}<Invitation
            url={phones.table.url}
            lang={screen.lang}
          />{/await}{/if}
    </div>
    {#if blank}<p>{t.blanked}</p>{/if}
  </div>
  {#if picked ?? view.current?.handout?.kind === 'picture'}<BesideCheck />{/if}
  {#if showing}
    <button type="button" class="button" onclick={() => act('display.clear', {})}>{t.clear}</button>
  {/if}
  <ShowField {searches} {onclose} />
  <button type="button" class="button" onclick={showPhones}>
    <Smartphone size={14} />{t.phones}<Key chord="shift+q" />
  </button>
</section>

<style>
  section {
    --width: clamp(236px, 24vw, 440px);

    position: fixed;
    z-index: 10;
    top: 52px;
    right: var(--gap);
    gap: 6px;
    width: var(--width);
    max-height: calc(100vh - 60px);
    padding: 7px;
    overflow-y: auto;
  }

  .tools {
    gap: 2px;
  }

  .screen {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    overflow: hidden;
    border-radius: var(--radius);
    aspect-ratio: 16 / 9;
  }

  /* Drawn large, then reduced: a browser may refuse to set type this small. */
  .picture {
    position: absolute;
    width: 400%;
    height: 400%;
    scale: 0.25;
  }

  p {
    position: relative;
    color: #ece4d4;
  }
</style>
