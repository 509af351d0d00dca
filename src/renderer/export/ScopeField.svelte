<script lang="ts">
  import type { Scope } from '@shared/files/exports';
  import { formatDay } from '@shared/language/format';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import { exportText } from './words';

  let { scope = $bindable() }: { scope: Scope } = $props();

  const t = $derived(exportText[screen.lang]);
  const scopes = live('export.scopes');
  const day = (date: string): string => formatDay(date, screen.lang, 'medium');

  function choose(value: string): void {
    const [kind, id] = value.split(' ');
    scope = kind === 'session' || kind === 'stay' ? { kind, id: Number(id) } : { kind: 'campaign' };
  }
</script>

<Field label={t.scope}>
  <select bind:value={() => (scope.kind === 'campaign' ? scope.kind : `${scope.kind} ${scope.id}`), choose}>
    <option value="campaign">{t.campaign}</option>
    <optgroup label={t.stays}>
      {#each scopes.current?.stays ?? [] as { id, world, firstDay } (id)}
        <option value="stay {id}">{world} · {day(firstDay)}</option>
      {/each}
    </optgroup>
    {#if scopes.current?.sessions.length}
      <optgroup label={t.sessions}>
        {#each scopes.current.sessions as session (session.id)}
          <option value="session {session.id}">
            {t.session(session.number)} · {session.title || day(session.day)}
          </option>
        {/each}
      </optgroup>
    {/if}
  </select>
</Field>
