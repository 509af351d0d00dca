<script module lang="ts">
  import { later } from '../ui/later';

  const Welcome = later(() => import('./Welcome.svelte'));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { provideActions } from '../app/actions.svelte';
  import { bridge } from '../app/bridge.svelte';
  import { refuseCallsUntilRedrawn } from '../app/call';
  import { dialogs } from '../app/dialogs.svelte';
  import { followCampaign } from '../app/drafts/drafts';
  import { provideGameParts } from '../app/game-parts';
  import { onKeydown, runFromMenu } from '../app/keys';
  import { live } from '../app/live.svelte';
  import { notifyProblem } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import { partsByGame } from '../games';
  import FileAlert from '../safety/FileAlert.svelte';
  import Boundary from '../ui/Boundary.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notices from '../ui/Notices.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Campaign from './Campaign.svelte';
  import Drafts from './Drafts.svelte';
  import Jobs from './Jobs.svelte';
  import { preferenceActions } from './preference-actions';

  provideGameParts(partsByGame);

  const workspace = live('workspace.get');
  const setting = live('campaign.setting');
  const opening = $derived(workspace.current?.opening);

  $effect.pre(() => {
    if (opening !== undefined) void refuseCallsUntilRedrawn();
  });

  $effect.pre(() => {
    const { current } = workspace;
    if (current) untrack(() => followCampaign(current.path, current.opening));
  });

  $effect.pre(() => {
    screen.workspace = workspace.current;
    screen.loadedSetting = setting.current;
  });

  $effect(() => {
    document.documentElement.lang = screen.lang;
    document.documentElement.dataset.theme = screen.workspace?.theme;
    document.title =
      screen.workspace?.path && setting.current ? `${setting.current.name} · Paravent` : 'Paravent';
  });

  provideActions(preferenceActions);

  $effect(() =>
    bridge.subscribe((push) => {
      if (push.type === 'problem') notifyProblem(push.problem);
      if (push.type === 'action') runFromMenu(push.id);
    }),
  );

  function report(error: unknown): void {
    notifyProblem({ code: 'operation.screenFailed', details: { cause: String(error) } });
  }
</script>

<!-- What fails behind a key or a click is outside any boundary. A mere warning has no `error`. -->
<svelte:window
  onkeydown={onKeydown}
  onerror={(event) => event instanceof ErrorEvent && event.error && report(event.error)}
  onunhandledrejection={({ reason }) => report(reason)}
/>

{#if !screen.workspace}
  <ProblemText problem={workspace.problem} />
{:else if !screen.workspace.path}
  <Boundary><Welcome /></Boundary>
{:else if screen.loadedSetting}
  {#key screen.workspace.opening}<Boundary><Campaign /></Boundary>{/key}
{/if}

{#each dialogs.open as shown (shown)}
  {const onclose = (): void => void (dialogs.open = dialogs.open.filter((open) => open !== shown))}
  <Boundary>
    <shown.component {...shown.props} {onclose} />
    {#snippet frame(notice)}<Dialog title="Paravent" {onclose}>{@render notice()}</Dialog>{/snippet}
  </Boundary>
{/each}
<FileAlert />
<Jobs />
<!-- After the dialogs, to be hidden as their siblings: `:has()` on the body would restyle the whole page at each key. -->
{#if screen.workspace}<Drafts />{/if}
<Notices />
