import type { Attempt } from '@shared/problems';
import type { Input, Value } from '@main/api';
import { send } from '../app/bridge.svelte';

interface Previewing {
  readonly answer: Attempt<Value<'export.preview'>> | undefined;
  /** The answer is to earlier choices, and may be another edition's. */
  readonly stale: boolean;
}

/** Not `live`: a long preview is a job, and no other call should have to wait for it. */
export function previewing(request: () => Input<'export.preview'>): Previewing {
  let latest = $state.raw<{ asked: object; answer: Previewing['answer'] }>();

  $effect(() => {
    const asked = request();
    let wanted = true;
    void send<Value<'export.preview'>>('export.preview', asked).then((answer) => {
      if (wanted) latest = { asked, answer };
    });
    return () => (wanted = false);
  });

  return {
    get answer() {
      return latest?.answer;
    },
    get stale() {
      return latest?.asked !== request();
    },
  };
}
