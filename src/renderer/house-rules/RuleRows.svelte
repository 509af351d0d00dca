<script lang="ts" generics="Rule extends { id: string; name: Label; game?: Game }">
  import type { Snippet } from 'svelte';
  import type { Label, Lang } from '@shared/language/lang';
  import type { Game } from '@shared/rules/games';
  import { pathOf, type RuleList, type RulePath } from '@shared/rules/rule-sections';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { removeRule, ruleAt } from './editing';
  import { rulesText } from './words';

  interface Props {
    list: RuleList;
    rules: Rule[];
    /** Those that were removed while characters had them. */
    retired?: Rule[];
    permanent?: string[];
    /** Shows only that game's. */
    game?: Game;
    /** The fields that follow a rule's names, and those that go under them. */
    beside?: Snippet<[Rule, RulePath]>;
    under?: Snippet<[Rule, RulePath]>;
  }

  let { list, rules, retired = [], permanent = [], game, beside, under }: Props = $props();

  const t = $derived(rulesText[screen.lang]);
  const langs: Lang[] = $derived(screen.lang === 'fr' ? ['fr', 'en'] : ['en', 'fr']);
  const holders = live('rules.holders', () => ({ list }));
  const shown = $derived(rules.filter((rule) => rule.game === game));
  const aside = $derived(retired.filter((rule) => rule.game === game && holders.current?.[rule.id]));

  const adding = new Submission();
  let name = $state('');
  let nameField = $state<HTMLElement>();

  async function add(event: Event): Promise<void> {
    if ((await adding.send(event, 'rules.add', { list, name, game })).ok) name = '';
  }

  // The button that had the focus goes with its row.
  async function thenRefocus(change: Promise<unknown>): Promise<void> {
    await change;
    if (document.activeElement === document.body) nameField?.focus({ preventScroll: true });
  }

  function menuOf({ id, name: names }: Rule, place: number): MenuItem[] {
    const swap = (label: string, other: Rule | undefined): MenuItem => ({
      label,
      disabled: !other,
      run: () => other && thenRefocus(act('rules.swap', { list, ids: [id, other.id] })),
    });
    const disabled = permanent.includes(id);
    return [
      swap(t.moveUp, shown[place - 1]),
      swap(t.moveDown, shown[place + 1]),
      {
        label: disabled ? t.permanent : t.remove,
        disabled,
        run: () => thenRefocus(removeRule(list, id, names[screen.lang])),
      },
    ];
  }
</script>

<div class="row small dim" aria-hidden="true">
  {#each langs as lang (lang)}<span class="name">{t.nameIn[lang]}</span>{/each}
</div>
<ul>
  {#each shown as rule, place (rule.id)}
    {const path = $derived([...pathOf(list), rules.indexOf(rule)])}
    {const count = $derived(holders.current?.[rule.id])}
    <li>
      <div class="stack" role="group" aria-label={rule.name[screen.lang]}>
        <div class="row">
          {#each langs as lang (lang)}
            <div class="stack name">
              <SavedText
                aria-label={t.nameIn[lang]}
                value={rule.name[lang]}
                to={ruleAt([...path, 'name', lang])}
              />
            </div>
          {/each}
          <div class="row wrap grow">{@render beside?.(rule, path)}</div>
          {#if count}<span class="small dim">{t.holders(count)}</span>{/if}
          <Menu label={t.more(rule.name[screen.lang])} items={() => menuOf(rule, place)} />
        </div>
        {@render under?.(rule, path)}
      </div>
    </li>
  {/each}
</ul>
<form class="row wrap" onsubmit={add}>
  <input
    class="name"
    aria-label={t.newName[list]}
    placeholder={t.newName[list]}
    bind:value={name}
    bind:this={nameField}
  />
  <button type="submit" class="button">{t.add}</button>
  <ProblemText problem={adding.problem} />
</form>
{#if aside.length > 0}
  <div class="stack aside">
    <h3>{t.aside}</h3>
    <p class="small dim">{t.asideHint}</p>
    {#each aside as rule (rule.id)}
      <div class="row">
        <strong class="clip">{rule.name[screen.lang]}</strong>
        <span class="small dim">{t.holders(holders.current?.[rule.id] ?? 0)}</span>
        <button
          type="button"
          class="button"
          onclick={() => thenRefocus(act('rules.add', { list, name: rule.name[screen.lang], game }))}
        >
          {t.restore}
        </button>
      </div>
    {/each}
  </div>
{/if}

<style>
  li {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
  }

  .name {
    flex: none;
    width: clamp(8rem, 17cqw, 13rem);
  }

  form {
    padding: 10px 0 16px;
  }

  .aside {
    margin-bottom: 16px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
