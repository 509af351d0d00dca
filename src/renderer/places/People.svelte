<script lang="ts">
  import X from '~icons/x.svelte';
  import type { PageKind } from '@shared/campaign/places';
  import { fold } from '@shared/language/text';
  import type { Value } from '@main/api';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { followLink } from '../app/places';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Picker from './Picker.svelte';
  import { placesText } from './words';

  interface Props {
    noteId: number;
    kind: PageKind;
    people: NonNullable<Value<'page.get'>>['people'];
  }

  let { noteId, kind, people }: Props = $props();

  const t = $derived(placesText[screen.lang]);

  let typed = $state('');
  const name = $derived(typed.trim());
  const found = live('page.suggestPeople', () => (name ? { noteId, typed: name } : null));

  async function add(adding: Promise<{ ok: boolean }>): Promise<void> {
    if ((await adding).ok) typed = '';
  }

  const suggestions = $derived.by(() => {
    if (!found.current) return [];
    const known = found.current
      .filter(({ id }) => !people.some((who) => who.id === id))
      .map(({ id, name, role, faction }) => ({
        label: name,
        hint: kind === 'faction' && faction ? t.leaves(faction) : role,
        pick: () => add(act('page.addPerson', { noteId, characterId: id })),
      }));
    const isTaken = found.current.some((who) => fold(who.name) === fold(name));
    const made = { label: t.newNpc(name), pick: () => add(act('page.addNpc', { noteId, name })) };
    return isTaken ? known : [...known, made];
  });
</script>

<div class="stack people" role="group" aria-label={t.people[kind]}>
  <span class="eyebrow">{t.people[kind]}</span>
  {#if people.length > 0}
    <ul>
      {#each people as { id, name, portrait, colour, role, dead } (id)}
        <li class="row">
          <a
            class="row grow"
            href={hrefOf('characters', id)}
            onclick={(event) => followLink(event, event.currentTarget)}
          >
            <Avatar {name} {portrait} {colour} />
            <span class="grow">
              <span class="clip">{name}</span><span class="small dim clip">{dead ? t.dead : role}</span>
            </span>
          </a>
          <IconButton
            icon={X}
            label={t.remove(name)}
            onclick={() => act('page.removePerson', { noteId, characterId: id })}
          />
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row"><Picker label={t.addPerson} {suggestions} bind:typed /></div>
</div>

<style>
  .people {
    gap: 4px;
  }

  li {
    gap: 0;
  }

  a {
    margin-left: -4px;
    padding: 3px 4px;
    border-radius: var(--radius);
    text-decoration: none;
  }

  a:hover {
    background: var(--raised);
  }

  .clip {
    display: block;
  }
</style>
