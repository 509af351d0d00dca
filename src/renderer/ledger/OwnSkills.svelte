<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import X from '~icons/x.svelte';
  import type { World } from '@shared/campaign/worlds';
  import { gameTraits } from '@shared/rules/traits';
  import { deleteAndSay } from '../app/deleting';
  import { slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Part from '../worlds/Part.svelte';
  import { worldsText } from '../worlds/words';

  let { world }: { world: Pick<World, 'id' | 'game' | 'skills'> } = $props();

  const t = $derived(worldsText[screen.lang]);
  const worldId = $derived(world.id);
  const scores = $derived(screen.setting[world.game].scores);
  const options = $derived(scores.map(({ id, name }) => ({ value: id, label: name[screen.lang] })));
  const { advancedSkills } = $derived(gameTraits[world.game]);
  const submission = new Submission();

  let name = $state('');
  let score = $derived(scores[0]?.id ?? '');
  let price = $state<number | undefined>(1);
  let field = $state<HTMLInputElement>();

  async function add(event: Event): Promise<void> {
    if ((await submission.send(event, 'world.addSkill', { worldId, name, score, price: price ?? 0 })).ok)
      name = '';
    field?.focus();
  }

  async function remove(skillId: string, named: string): Promise<void> {
    await deleteAndSay('world.removeSkill', { worldId, skillId }, named);
    field?.focus();
  }
</script>

<Part title={t.ownSkills}>
  <p class="small dim">{t.ownSkillsHint}</p>
  <div class="skills">
    <div class="line small dim" aria-hidden="true">
      <span>{t.name}</span><span>{t.score}</span><span>{t.price}</span><span>
        {advancedSkills ? t.advanced : ''}
      </span>
    </div>
    {#each world.skills as skill (skill.id)}
      {const which = $derived({ worldId, skillId: skill.id })}
      <div class="line" role="group" aria-label={skill.name[screen.lang]}>
        <div class="stack">
          <SavedText
            aria-label={t.name}
            value={skill.name[screen.lang]}
            to={slot('world.updateSkill', which, 'name')}
          />
        </div>
        <SavedChoice
          label={t.score}
          value={skill.score}
          {options}
          to={slot('world.updateSkill', which, 'score')}
        />
        <SavedNumber label={t.price} value={skill.price} to={slot('world.updateSkill', which, 'price')} />
        <SavedCheck
          aria-label={t.advanced}
          hidden={!advancedSkills}
          checked={skill.advanced ?? false}
          to={slot('world.updateSkill', which, 'advanced')}
        />
        <span class="end">
          <IconButton
            icon={X}
            label={t.remove(skill.name[screen.lang])}
            onclick={() => remove(skill.id, skill.name[screen.lang])}
          />
        </span>
      </div>
    {/each}
    <form class="line" aria-label={t.newSkill} onsubmit={add}>
      <input
        bind:this={field}
        bind:value={name}
        aria-label={t.newSkill}
        placeholder={t.newSkill}
        aria-invalid={submission.blames('name')}
      />
      <select aria-label={t.score} bind:value={score}>
        {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
      <NumberInput aria-label={t.price} bind:value={price} />
      <span class="end"><IconButton icon={Plus} type="submit" label={t.add} /></span>
    </form>
  </div>
  <ProblemText problem={submission.problem} />
</Part>

<style>
  .skills {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, max-content) auto auto auto;
    gap: 4px 6px;
  }

  .line {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: start;
  }

  .line :global([type='checkbox']) {
    margin: 7px auto;
  }

  .line :global([inputmode]) {
    width: 3rem;
  }

  .end {
    grid-column: 5;
  }
</style>
