<script lang="ts">
  import { langOf } from '@shared/language/lang';
  import type { PlayerScreen } from '@main/workspace/player-feed';
  import { liveAnswer } from '../app/live.svelte';
  import Stage from './Stage.svelte';
  import { displayText, stageText } from './words';

  const feed = liveAnswer<PlayerScreen>('display.view', () => ({}));
  const lang = $derived(feed.current?.lang ?? langOf(navigator.language));
  const invitation = $derived(feed.current?.invitation);

  let pointing = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onpointermove(): void {
    pointing = true;
    clearTimeout(timer);
    timer = setTimeout(() => (pointing = false), 2500);
  }

  // Either may be denied, and the display works without them.
  function toggleFullScreen(): void {
    (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()).catch(
      () => null,
    );
  }

  function keepAwake(): void {
    if ('wakeLock' in navigator && !document.hidden) navigator.wakeLock.request().catch(() => null);
  }

  // Nobody stands at this screen to press a button, so it tries again with whatever is shown next.
  let retry: (() => void) | undefined;

  function onerror(error: unknown, reset: () => void): void {
    console.error(error);
    retry = reset;
  }

  $effect(() => {
    if (!feed.current || !retry) return;
    queueMicrotask(retry);
    retry = undefined;
  });

  $effect(keepAwake);
  $effect(() => {
    document.documentElement.lang = lang;
    document.title = `${displayText[lang].title} · Paravent`;
  });
</script>

<svelte:window
  {onpointermove}
  ondblclick={toggleFullScreen}
  onkeydown={({ key, ctrlKey, metaKey }) =>
    key.toLowerCase() === 'f' && !ctrlKey && !metaKey && toggleFullScreen()}
/>
<svelte:document onvisibilitychange={keepAwake} />

<main class={{ pointing }}>
  <svelte:boundary {onerror}>
    <Stage view={feed.current?.view ?? null} {lang} />
    {#if invitation}{#await import('./Invitation.svelte') then { default: Invitation }}<Invitation
          url={invitation}
          {lang}
        />{/await}{/if}
    {#snippet failed()}<p class="floating" role="alert">{stageText[lang].crashed}</p>{/snippet}
  </svelte:boundary>
  {#if pointing && !document.fullscreenElement}<p class="floating">{stageText[lang].fullScreen}</p>{/if}
</main>

<style>
  main {
    height: 100vh;
    user-select: none;
  }

  main:not(.pointing) {
    cursor: none;
  }

  p {
    position: fixed;
    top: 12px;
    left: 50%;
    padding: 6px 14px;
    translate: -50%;
  }
</style>
