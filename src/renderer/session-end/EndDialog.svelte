<script lang="ts">
  import { currencies, type Currency } from '@shared/campaign/worlds';
  import { sessionText } from '@shared/messages/sessions';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Key from '../ui/Key.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';

  let { id, draft, onclose }: DialogProps & { id: number; draft: string } = $props();

  const t = $derived(sessionText[screen.lang]);
  const found = live('session.get', () => ({ id }));
  const here = live('world.current');
  const submission = new Submission();

  /** Until the GM types in it, the recap is only on offer. */
  let written = $state(false);
  let forAll = $state<Partial<Record<Currency, number>>>({});
  /** By character and currency, where the GM gave another amount than everyone's. */
  let apart = $state<Record<string, number | undefined>>({});

  const session = $derived(found.current);
  /** Dream points are for those who change world. */
  const awarded = $derived(here.current?.stay.plannedEnd ? currencies : (['experience'] as const));
  const offered = $derived(written || session?.recap ? undefined : draft);

  function amountFor(who: { id: number; present: boolean }, currency: Currency): number | undefined {
    const key = `${who.id} ${currency}`;
    return key in apart ? apart[key] : who.present ? forAll[currency] : undefined;
  }

  async function end(event: Event): Promise<void> {
    const awards = (session?.attendance ?? []).flatMap((who) =>
      awarded.map((currency) => ({
        characterId: who.id,
        currency,
        amount: amountFor(who, currency) ?? 0,
      })),
    );
    const reply = await submission.send(event, 'session.end', { awards, recap: offered });
    if (!reply.ok) return;
    onclose();
    notify(t.ended(reply.value.number));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void end(event);
  }
</script>

{#if session && here.current}
  <Dialog title={t.endOf(session.number)} width="54rem" {onclose}>
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <form onsubmit={(event) => event.preventDefault()} {onkeydown}>
      <div class="stack">
        <Field label={t.name}>
          <SavedText
            value={session.title}
            placeholder={t.untitled}
            to={slot('session.update', { id }, 'title')}
          />
        </Field>
        <div class="stack recap" role="presentation" oninput={() => (written = true)}>
          <Field label={t.recap}>
            <SavedText
              multiline
              class="story"
              value={offered ?? session.recap}
              to={slot('session.update', { id }, 'recap')}
            />
          </Field>
          <p class="small dim">{t.recapHint}</p>
        </div>
      </div>
      {#if session.attendance.length > 0}
        <table>
          <thead class="small dim">
            <tr>
              <th scope="col">{t.present}</th>
              {#each awarded as currency (currency)}<th scope="col">{t.currencies[currency]}</th>{/each}
            </tr>
          </thead>
          <tbody>
            <tr class="all">
              <th scope="row">{t.allPresent}</th>
              {#each awarded as currency (currency)}
                <td>
                  <NumberInput
                    aria-label="{t.allPresent}, {t.currencies[currency]}"
                    bind:value={forAll[currency]}
                  />
                </td>
              {/each}
            </tr>
            {#each session.attendance as who (who.id)}
              <tr>
                <th scope="row">
                  <label class="row">
                    <SavedCheck
                      checked={who.present}
                      to={slot('session.attend', { id, characterId: who.id }, 'present')}
                    />
                    <span class={['clip', { dim: !who.present }]}>{who.name}</span>
                  </label>
                </th>
                {#each awarded as currency (currency)}
                  <td>
                    <NumberInput
                      aria-label="{who.name}, {t.currencies[currency]}"
                      bind:value={
                        () => amountFor(who, currency), (amount) => (apart[`${who.id} ${currency}`] = amount)
                      }
                    />
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </form>
    {#snippet footer()}
      <div class="grow"><ProblemText problem={submission.problem} /></div>
      <button type="button" class="button" onclick={onclose}>{t.notYet}</button>
      <button type="button" class="button primary" onclick={end}>{t.end}<Key chord="mod+Enter" /></button>
    {/snippet}
  </Dialog>
{/if}

<style>
  form {
    display: flex;
    align-items: flex-start;
    gap: 24px;
  }

  form > .stack {
    flex: 1;
  }

  .recap :global(textarea) {
    min-height: 14rem;
    max-height: calc(100vh - 290px);
    padding: 8px 10px;
  }

  table {
    flex: none;
    width: 21rem;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    font-weight: 400;
    text-align: left;
  }

  thead th + th {
    width: 5.5rem;
    text-align: center;
    white-space: nowrap;
  }

  td {
    padding: 3px 0;
    text-align: center;
  }

  .all > * {
    padding-bottom: 7px;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }

  .all + tr > * {
    padding-top: 7px;
  }
</style>
