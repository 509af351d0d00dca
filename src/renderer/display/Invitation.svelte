<script lang="ts">
  import type { Lang } from '@shared/language/lang';
  import QrCode from '../ui/QrCode.svelte';
  import { stageText } from './words';

  /** Over the rest of the display, and sized by the same box. */
  let { url, lang }: { url: string; lang: Lang } = $props();

  const t = $derived(stageText[lang]);
</script>

<div class="invitation">
  <section>
    <h2>{t.join}</h2>
    <div class="code"><QrCode text={url} label={t.join} /></div>
    <p>{url}</p>
  </section>
</div>

<style>
  .invitation {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: rgb(20 18 15 / 90%);
    color: #ece4d4;
    container-type: size;
  }

  section {
    display: grid;
    gap: 3cqmin;
    justify-items: center;
    font-size: 4cqmin;
  }

  h2 {
    font-size: 7cqmin;
  }

  .code {
    width: 62cqmin;
  }
</style>
