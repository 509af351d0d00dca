<script lang="ts">
  import X from '~icons/x.svelte';
  import { joined } from '@shared/journal/description';
  import type { Input } from '@main/api';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { pictureUrl, screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Prose from '../ui/Prose.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { liveParty } from './party.svelte';
  import { phonesText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(phonesText[screen.lang]);
  const submission = new Submission();
  const party = liveParty();

  let typed = $state('');
  /** With no subject, it is what the display shows. */
  let chosen = $state.raw<Input<'handout.preview'> | null>(null);
  let toId = $state(0);

  const found = live('display.suggestions', () => (typed.trim() ? { typed } : null));
  const display = live('display.state');
  const preview = live('handout.preview', () => chosen);
  const given = live('handout.list');

  function choose(thing: typeof chosen): void {
    [chosen, typed, submission.problem] = [thing, '', null];
  }

  function chooseFirst(event: SubmitEvent): void {
    event.preventDefault();
    const [first] = found.current ?? [];
    if (first) choose({ subject: { kind: first.kind, id: first.id } });
  }

  async function give(event: SubmitEvent): Promise<void> {
    const input = { ...chosen, characterId: toId || undefined, secretNote: preview.current?.secretNote };
    if ((await submission.send(event, 'handout.give', input)).ok) chosen = null;
  }
</script>

<Dialog title={t.handouts} width="38rem" {onclose}>
  <div class="stack">
    <form class="row" onsubmit={chooseFirst}>
      <input class="grow" aria-label={t.search} placeholder={t.search} maxlength="40" bind:value={typed} />
      {#if display.current?.showing}<button type="button" class="button" onclick={() => choose({})}>
          {t.whatIsShown}
        </button>{/if}
    </form>
    {#if found.current?.length}
      <ul>
        {#each found.current as { kind, id, name, secret } (`${kind} ${id}`)}
          <li>
            <button type="button" class="side-link row" onclick={() => choose({ subject: { kind, id } })}>
              <span class="grow clip">{name}</span>
              <span class={['small', secret ? 'secret' : 'dim']}>
                {joined([kindText[screen.lang].kinds[kind], secret && t.stillSecret])}
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if chosen && preview.current?.handout}
      {const { kind, title, subtitle, picture, text } = $derived(preview.current.handout)}
      <form class="stack" onsubmit={give}>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <section class="stack" aria-label={t.theyGet} tabindex="0">
          <p class="eyebrow">{t.theyGet}</p>
          {#if picture}<img src={pictureUrl(picture)} alt={t.picture} />{/if}
          {#if title}<h3>{joined([title, subtitle])}</h3>{/if}
          {#if kind === 'note'}<Prose html={text} />{:else if text}<p class="story">{text}</p>{/if}
        </section>
        {#if preview.current.secretNote}<p class="small secret">{t.secretNote}</p>{/if}
        {#if kind === 'picture'}<p class="small dim">{t.wholePicture}</p>{/if}
        <div class="row wrap">
          <Segmented
            label={t.to}
            options={[
              { value: 0, label: t.all },
              ...party().map(({ id, name }) => ({ value: id, label: name })),
            ]}
            bind:value={toId}
          />
          <button type="submit" class="button primary give">{t.give}</button>
        </div>
      </form>
    {/if}
    <ProblemText problem={submission.problem ?? preview.problem} />
    {#if given.current?.length}
      <h3 class="eyebrow">{t.given}</h3>
      <ul aria-label={t.given}>
        {#each given.current as { id, name, to, withheld } (id)}
          <li class="row">
            <span class="grow clip">{name || t.picture}</span>
            {#if withheld}<span class="small secret">{t.withheld}</span>{/if}
            <span class="small dim">{to ?? t.all}</span>
            <IconButton
              icon={X}
              label={t.takeBack(name || t.picture)}
              onclick={() => act('handout.takeBack', { id })}
            />
          </li>
        {/each}
      </ul>
    {/if}
  </div>
</Dialog>

<style>
  .side-link {
    width: 100%;
  }

  section {
    max-height: 15rem;
    padding: 10px 12px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--raised);
  }

  img {
    align-self: start;
    max-width: 100%;
    max-height: 11rem;
  }

  .give {
    margin-left: auto;
  }
</style>
