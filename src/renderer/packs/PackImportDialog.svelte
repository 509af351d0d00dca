<script lang="ts">
  import { onDestroy, onMount, tick } from 'svelte';
  import { packLimits } from '@shared/files/packs';
  import { joined } from '@shared/journal/description';
  import { packMessages, remarksOnPack } from '@shared/messages/packs';
  import { gameNames } from '@shared/rules/games';
  import type { Value } from '@main/api';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { dropUpload, uploadFile } from '../app/files/upload';
  import { notices } from '../app/notices.svelte';
  import { goTo } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { packsText } from './words';

  let { file, onclose }: DialogProps & { file: File } = $props();

  const t = $derived(packsText[screen.lang]);
  const submission = new Submission();

  let open = true;
  let upload = '';
  let preview = $state.raw<Value<'pack.preview'>>();
  let button = $state<HTMLElement>();

  async function read(): Promise<void> {
    const limit = packLimits.megabytes;
    const sent =
      file.size > limit * 2 ** 20
        ? ({ ok: false, problem: { code: 'pack.tooBig', details: { limit } } } as const)
        : await uploadFile(file, () => open);
    if (!sent.ok) return void (submission.problem = sent.problem);
    upload = sent.value;
    const reply = await submission.send(null, 'pack.preview', { upload });
    if (reply.ok) preview = reply.value;
    await tick();
    button?.focus();
  }

  onMount(read);
  onDestroy(() => {
    open = false;
    if (upload) dropUpload(upload);
  });

  async function add(event: Event): Promise<void> {
    const added = await submission.send(event, 'pack.import', { upload });
    if (!added.ok) return;
    goTo('worlds', added.value.id);
    notices.show({ text: packMessages[screen.lang].added(added.value.name), undoable: true });
  }
</script>

<Dialog title={t.importTitle} {onclose}>
  <div class="stack">
    {#if preview}
      <div>
        <h3>{preview.name}</h3>
        <p class="small dim">{joined([preview.genre, gameNames[preview.game]])}</p>
      </div>
      {#if preview.premise}<p class="story">{preview.premise}</p>{/if}
      {#each remarksOnPack(preview, screen.lang) as remark (remark)}<p>{remark}</p>{/each}
    {:else}
      <p class="dim clip" role="status">{submission.problem ? file.name : t.reading}</p>
    {/if}
    <ProblemText problem={submission.problem} />
  </div>
  {#snippet footer()}
    <span class="grow small secret">{preview ? t.unseen : ''}</span>
    <button type="button" class="button primary" disabled={!preview} bind:this={button} onclick={add}>
      {t.add}
    </button>
  {/snippet}
</Dialog>

<style>
  h3 {
    overflow-wrap: anywhere;
  }
</style>
