<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { Making, SheetChange } from '@main/campaign/seats/making';
  import type { OwnSheet } from '@main/campaign/seats/sheet';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import Stepper from '../Stepper.svelte';
  import { seatText } from '../words';
  import MakingList from './MakingList.svelte';

  /** The sheet as a form, while the GM lets its player write it. */
  let { sheet, making }: { sheet: OwnSheet; making: Making } = $props();

  const { lang } = $derived(screen);
  const { making: t, sheet: words } = $derived(seatText[lang]);
  const texts = $derived(Object.entries(sheet.texts) as [keyof typeof words.texts, string][]);
  const lists = $derived([
    ...(making.hasTalents ? ['talents' as const] : []),
    'weapons',
    'armour',
    'powers',
    'gear',
  ] as const);

  let skill = $state('');
  let focus = $state('');

  const edit = (change: SheetChange): Promise<boolean> =>
    link.act('seat.editSheet', () => making.edit, { change });

  /** By field, what is typed and not stored yet. Each sets a value, so it is safe to send again. */
  const unstored = new SvelteMap<string, () => Promise<boolean>>();

  async function store(field: string, send: () => Promise<boolean>): Promise<boolean> {
    unstored.set(field, send);
    const done = await send();
    if (done && unstored.get(field) === send) unstored.delete(field);
    return done;
  }

  async function storeTheRest(): Promise<boolean> {
    for (const field of [...unstored.keys()]) {
      const send = unstored.get(field);
      if (send && !(await store(field, send))) return false;
    }
    return true;
  }

  $effect(() => {
    if (link.status === 'live') void untrack(storeTheRest);
  });

  function describe(field: 'name' | 'role' | 'description', input: { value: string }): void {
    const profile = { [field]: input.value };
    if (field === 'name' && !input.value.trim()) input.value = sheet.name;
    else void store(field, () => link.act('seat.describe', () => making.describe, { profile }));
  }

  function setScore({ id, value: stored }: Making['scores'][number], input: HTMLInputElement): void {
    const value = parseInt(input.value);
    input.value = String(value >= 0 ? value : (stored ?? ''));
    if (value >= 0) void store(`score ${id}`, () => edit({ what: 'score', score: id, value }));
  }

  function setText(field: keyof typeof words.texts, text: string): void {
    void store(field, () => edit({ what: 'text', field, text }));
  }

  async function addSkill(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const focused = making.skills.find(({ id }) => id === skill)?.focused;
    const given = focused ? focus.trim() : '';
    const held = sheet.skills.some((line) => line.skill === skill && line.focus === given);
    // Without a focus, a skill that has them is only known in general.
    if (held || (await edit({ what: 'skill', skill, focus: given, level: focused && !given ? 0 : 1 })))
      skill = focus = '';
  }

  // After whatever the field that is being left has to send.
  async function finish(): Promise<void> {
    await link.lastAct;
    if (await storeTheRest()) await link.tell('table.finishSheet');
  }
</script>

<section class="card now">
  <h2>{t.title}</h2>
  <p class="small dim">{t.hint}</p>
</section>
{#each ['name', 'role'] as const as field (field)}
  <label class="stack">
    <span class="small dim">{t[field]}</span>
    <input
      maxlength="200"
      value={sheet[field]}
      onchange={({ currentTarget }) => describe(field, currentTarget)}
    />
  </label>
{/each}
<div class="scores">
  {#each making.scores as score (score.id)}
    <label class="stack">
      <span class="small dim">{score.name[lang]}</span>
      <input
        class="figure"
        inputmode="numeric"
        maxlength="3"
        value={score.value}
        onchange={({ currentTarget }) => setScore(score, currentTarget)}
      />
    </label>
  {/each}
</div>
<section class="stack" aria-label={t.skills}>
  <h2 class="eyebrow">{t.skills}</h2>
  {#each sheet.skills.filter(({ ofWorld }) => !ofWorld) as { skill, focus, name, level }, index (index)}
    <Stepper
      name={name[lang]}
      value={level}
      least={-1}
      most={5}
      onstep={(by) => edit({ what: 'skill', skill, focus, level: level + by < 0 ? null : level + by })}
    />
  {/each}
  <form class="row wrap" onsubmit={addSkill}>
    <select class="grow" aria-label={t.addSkill} required bind:value={skill}>
      <option value="">{t.addSkill}</option>
      {#each making.skills as { id, name } (id)}<option value={id}>{name[lang]}</option>{/each}
    </select>
    {#if making.skills.find(({ id }) => id === skill)?.focused}
      <input class="grow" aria-label={t.focus} placeholder={t.focus} maxlength="60" bind:value={focus} />
    {/if}
    <button type="submit" class="button">{t.add}</button>
  </form>
</section>
{#each lists as list (list)}<MakingList {list} {sheet} {making} {edit} />{/each}
<label class="stack">
  <span class="small dim">{t.description}</span>
  <textarea
    maxlength="4000"
    value={sheet.description}
    onchange={({ currentTarget }) => describe('description', currentTarget)}></textarea>
</label>
{#each texts as [field, text] (field)}
  <label class="stack">
    <span class="small dim">{words.texts[field]}</span>
    <textarea
      maxlength="4000"
      value={text}
      onchange={({ currentTarget }) => setText(field, currentTarget.value)}></textarea>
  </label>
{/each}
<button type="button" class="button primary" onclick={finish}>{t.done}</button>

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--gap);
  }
</style>
