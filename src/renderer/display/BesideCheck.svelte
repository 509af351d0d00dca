<script lang="ts">
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import { displayText } from './words';

  const shown = live('display.state');
</script>

<SavedCheck
  label={displayText[screen.lang].beside}
  checked={shown.current?.beside ?? false}
  to={slot('display.beside', {}, 'beside')}
/>
