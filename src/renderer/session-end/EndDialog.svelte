<script lang="ts">
  import { untrack } from 'svelte';
  import { currencies } from '@shared/campaign/worlds';
  import { sessionText } from '@shared/messages/sessions';
  import type { Value } from '@main/api';
  import { call } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import LooseEnds from '../worlds/LooseEnds.svelte';
  import { amountsFor, forgetAmounts } from './amounts.svelte';
  import Awarded from './Awarded.svelte';
  import AwardsTable from './AwardsTable.svelte';
  import EndColumns from './EndColumns.svelte';

  let {
    id,
    offer: first,
    onclose,
  }: DialogProps & { id: number; offer: Value<'session.offerRecap'> } = $props();

  const t = $derived(sessionText[screen.lang]);
  const found = live('session.get', () => ({ id }));
  const here = live('world.current');
  const submission = new Submission();
  const amounts = untrack(() => amountsFor(id));

  /** Until the GM types in it, the recap is only on offer. */
  let written = $state(false);
  let offer = $state.raw(untrack(() => first));
  let looseEnds = $state<LooseEnds>();

  const leftOver = live('session.leftOver', () => ({ id }));
  const hanging = live('looseEnd.list', () =>
    leftOver.current ? { stayId: leftOver.current.stayId } : null,
  );

  /** The draft tells of the loose ends, which are changed in this very dialog. */
  async function offerAgain(): Promise<void> {
    const reply = written ? null : await call('session.offerRecap', { id, lang: screen.lang });
    if (reply?.ok && !written) offer = reply.value;
  }

  let answers = 0;
  $effect(() => {
    if (hanging.current && answers++ > 0) void untrack(offerAgain);
  });

  const session = $derived(found.current);
  /** Dream points are for those who change world. */
  const awarded = $derived(here.current?.stay.plannedEnd ? currencies : (['experience'] as const));
  const offered = $derived(written ? undefined : offer.recap);
  /** Stored with the draft that it comes from. */
  const recap = $derived({
    ...slot('session.update', { id }, 'recap'),
    input: (text: string) => ({ id, recap: text, draft: offer.draft }),
  });

  async function end(event: Event): Promise<void> {
    event.preventDefault();
    if (looseEnds && !(await looseEnds.addTyped())) return;
    await offerAgain();
    const awards = amounts.awards(session?.attendance ?? [], awarded);
    const input = { awards, recap: offered, draft: offer.draft, playOn: true, lang: screen.lang };
    const reply = await submission.send(event, 'session.end', input);
    if (!reply.ok) return;
    forgetAmounts();
    onclose();
    notify(t.ended(reply.value.number));
  }
</script>

{#if session && here.current}
  <Dialog title={t.endOf(session.number)} width="54rem" {onclose}>
    <EndColumns onsend={end}>
      {#if session.leftAt}<p role="note">{t.endsWhereLeft} {t.sinceThen}</p>{/if}
      <Field label={t.name}>
        <SavedText
          value={session.title}
          placeholder={t.untitled}
          to={slot('session.update', { id }, 'title')}
        />
      </Field>
      <div class="stack" role="presentation" oninput={() => (written = true)}>
        <Field label={t.recap}>
          <SavedText multiline class="story" value={offered ?? session.recap} to={recap} />
        </Field>
        <p class="small dim">{t.recapHint}</p>
      </div>
      {#snippet awards()}
        <AwardsTable attendance={session.attendance} currencies={awarded} {amounts}>
          {#snippet check(who)}
            <SavedCheck
              checked={who.present}
              to={slot('session.attend', { id, characterId: who.id }, 'present')}
            />
          {/snippet}
        </AwardsTable>
        <Awarded {id} title={t.alreadyAwarded} />
        {#if leftOver.current}
          <div class="stack">
            <LooseEnds bind:this={looseEnds} stayId={leftOver.current.stayId} />
            {#each leftOver.current.unused.filter(({ scenes, secrets }) => scenes + secrets > 0) as { scenes, secrets, heir }, at (at)}
              <p class="small dim">
                {t.unused(scenes, secrets)}
                {heir ? t.carriedTo(heir.title) : t.keptForLater}
              </p>
            {/each}
          </div>
        {/if}
      {/snippet}
    </EndColumns>
    {#snippet footer()}
      <div class="grow"><ProblemText problem={submission.problem} /></div>
      <button type="button" class="button" onclick={onclose}>{t.notYet}</button>
      <button type="button" class="button primary" onclick={end}>{t.end}<Key chord="mod+Enter" /></button>
    {/snippet}
  </Dialog>
{/if}
