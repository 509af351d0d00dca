<script lang="ts">
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import { dialogs } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { openWhispers } from './open';
  import { heard } from './heard.svelte';
  import Request from './Request.svelte';
  import { phonesText } from './words';

  // What a phone wants of the GM waits here, on any page. It never takes the focus.

  const t = $derived(phonesText[screen.lang]);
  const latest = live('whisper.heard');
  const [request] = $derived(phones.table?.requests ?? []);
  const whispers = $derived(
    (latest.current ?? []).filter(({ id, characterId }) => id > (heard.upTo?.[characterId] ?? 0)),
  );

  // Those from before the table was opened are not news.
  $effect.pre(() => {
    if (latest.current)
      heard.upTo ??= Object.fromEntries(latest.current.map(({ characterId, id }) => [characterId, id]));
  });
  $effect(() => () => (heard.upTo = null));
</script>

<aside class="stack" aria-label={t.knocks} aria-live="polite" hidden={dialogs.open.length > 0}>
  {#if phones.table?.addressGone}<p class="floating bad">{t.addressGone(phones.table.address)}</p>{/if}
  {#if request}<div class="floating"><Request {request} first /></div>{/if}
  {#each whispers as { id, characterId, who, text } (id)}
    <div class="floating row whisper">
      <p class="grow secret"><strong>{t.whispered(who)}</strong> · {text}</p>
      <button type="button" class="button" onclick={() => openWhispers(characterId)}>{t.reply}</button>
      <IconButton icon={X} label={shellText[screen.lang].close} onclick={() => heard.read(characterId, id)} />
    </div>
  {/each}
</aside>

<style>
  /* Over the oldest lines of the journal. */
  aside {
    position: fixed;
    z-index: 11;
    top: 56px;
    right: var(--gap);
    width: min(27rem, 40vw);
  }

  .floating {
    padding: 8px 8px 8px 12px;
  }

  .whisper {
    border-color: var(--violet);
  }

  .whisper p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
