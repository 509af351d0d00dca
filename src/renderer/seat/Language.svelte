<script lang="ts">
  import { langs } from '@shared/language/lang';
  import { screen } from '../app/screen.svelte';
  import { chooseLanguage } from './chosen-language';
  import { seatText } from './words';

  const names = { en: 'English', fr: 'Français' };
</script>

<div class="choices" role="group" aria-label={seatText[screen.lang].language}>
  {#each langs as lang (lang)}
    <button
      type="button"
      class="button quiet"
      {lang}
      aria-current={lang === screen.lang}
      onclick={() => chooseLanguage(lang)}
    >
      {names[lang]}
    </button>
  {/each}
</div>

<style>
  div {
    margin-top: auto;
  }

  div button[aria-current='true'] {
    color: var(--ink);
    font-weight: 600;
  }
</style>
