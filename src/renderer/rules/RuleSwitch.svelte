<script lang="ts">
  import type { RulePath } from '@shared/rule-sections';
  import { setRule } from './editing';

  let { label, path, value }: { label: string; path: RulePath; value: boolean } = $props();
</script>

<label class="row">
  <input type="checkbox" checked={value} onchange={(event) => setRule(path, event.currentTarget.checked)} />
  {label}
</label>
