<script lang="ts">
  import { shellText } from '@shared/messages/shell';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';

  let { onclose }: DialogProps = $props();

  const t = $derived(shellText[screen.lang]);
</script>

<Dialog title={t.rename} {onclose}>
  <form method="dialog">
    <Field label={t.name}>
      <SavedText value={screen.setting.name} to={slot('campaign.rename', {}, 'name')} />
    </Field>
  </form>
</Dialog>
