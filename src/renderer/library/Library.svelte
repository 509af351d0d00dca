<script lang="ts">
  import { matches } from '@shared/language/text';
  import { pickFiles } from '../app/files/pick';
  import { picturesOf } from '../app/files/pictures';
  import { live } from '../app/live.svelte';
  import { pictureUrl, screen } from '../app/screen.svelte';
  import { addPictures } from '../pictures/add';
  import Part from '../worlds/Part.svelte';
  import { openPictures } from './actions';
  import { libraryText } from './words';

  /** A world's pictures, and the campaign's. */
  let { worldId }: { worldId: number } = $props();

  /** Each is drawn from the picture itself, which may be a whole map. */
  const pageSize = 12;

  const t = $derived(libraryText[screen.lang]);
  const all = live('library.list', () => ({ worldId }));

  let typed = $state('');
  let inView = $state(pageSize);

  const found = $derived((all.current ?? []).filter(({ name }) => matches(name, typed)));

  async function choose(): Promise<void> {
    await addPictures(await pickFiles({ accept: 'image/*', multiple: true }), { worldId });
  }

  function receive(event: DragEvent | ClipboardEvent): void {
    void addPictures(picturesOf(event), { worldId });
  }
</script>

<div role="presentation" ondrop={receive} onpaste={receive}>
  <Part title={t.pictures}>
    {#snippet tools()}
      {#if typed || found.length > pageSize}
        <input bind:value={typed} aria-label={t.filter} placeholder={t.filter} />
      {/if}
      <button type="button" class="button" data-autofocus onclick={choose}>
        {t.add}
      </button>
    {/snippet}
    {#if all.current?.length === 0}<p class="none small dim">{t.none}</p>{/if}
    <ul hidden={found.length === 0}>
      {#each found.slice(0, inView) as picture (picture.id)}
        <li>
          <button type="button" title={picture.name} onclick={() => openPictures(picture.id)}>
            <img src={pictureUrl(picture.hash)} alt="" loading="lazy" decoding="async" draggable="false" />
            <span class="small clip">{picture.name}</span>
            {#if !picture.worldId}<span class="small dim clip">{t.campaign}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if found.length > inView}
      <button type="button" class="button quiet" onclick={() => (inView += 2 * pageSize)}>
        {t.more(Math.min(2 * pageSize, found.length - inView))}
      </button>
    {/if}
  </Part>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 10px;
  }

  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }

  img {
    width: 100%;
    margin-bottom: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    aspect-ratio: 3 / 2;
    object-fit: cover;
    object-position: 50% 20%;
  }

  button:hover img {
    border-color: var(--gold);
  }

  .none {
    padding: 18px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
