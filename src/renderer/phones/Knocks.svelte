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
  const inView = 3;
  const latest = live('whisper.heard');
  const [request] = $derived(phones.table?.requests ?? []);
  const unread = $derived((latest.current ?? []).filter((whisper) => heard.isNews(whisper)));
  const from = (id: number): typeof unread => unread.filter(({ characterId }) => characterId === id);
  /** Each player's latest. */
  const whispers = $derived(unread.filter((whisper) => whisper === from(whisper.characterId).at(-1)));

  // Those from before the table was opened are not news.
  $effect.pre(() => {
    if (latest.current) heard.since ??= latest.current.at(-1)?.id ?? 0;
  });
  $effect(() => () => heard.forget());
</script>

<aside class="stack" aria-label={t.knocks} aria-live="polite" hidden={dialogs.open.length > 0}>
  {#if phones.table?.addressGone}<p class="floating bad">{t.addressGone(phones.table.address)}</p>{/if}
  {#if request}<div class="floating"><Request {request} first /></div>{/if}
  {#each whispers as { id, characterId, who } (characterId)}
    <div class="floating row wrap whisper">
      <div class="grow secret">
        {#each from(characterId).slice(-inView) as { id, text }, index (id)}
          <p>
            {#if index === 0}<strong>{t.whispered(who)}</strong>{/if} · {text}
          </p>
        {/each}
      </div>
      <div class="row">
        <button type="button" class="button" onclick={() => openWhispers(characterId)}>{t.reply}</button>
        <IconButton
          icon={X}
          label={shellText[screen.lang].close}
          onclick={() => heard.read(characterId, id)}
        />
      </div>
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

  /* The rolls asked for are then there, with their buttons. It keeps to the journal, clear of a turn's buttons. */
  :global(body:has([data-asks])) aside {
    top: auto;
    bottom: 7.5rem;
    width: min(19rem, 25vw);
  }

  .floating {
    padding: 8px 8px 8px 12px;
  }

  .whisper .grow {
    flex-basis: 12rem;
  }

  .whisper {
    justify-content: end;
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
