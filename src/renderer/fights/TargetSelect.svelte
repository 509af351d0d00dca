<script lang="ts" module>
  import type { CombatantView } from '@main/campaign/fights/view';

  /** Everyone else who is still fighting, the other sides first. */
  export function targetsOf(attackerId: number, order: CombatantView[]): CombatantView[] {
    const ownSide = order.find(({ id }) => id === attackerId)?.side;
    const ally = ({ side }: CombatantView): number => Number(side === ownSide);
    return order
      .filter(({ id, fighting }) => fighting && id !== attackerId)
      .sort((a, b) => ally(a) - ally(b));
  }
</script>

<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import Choice from './Choice.svelte';
  import { fightText } from './words';

  interface Props {
    targets: CombatantView[];
    value: number | null;
    onchange: (id: number) => unknown;
  }

  let { targets, value, onchange }: Props = $props();

  const t = $derived(fightText[screen.lang].attack);
  const options = $derived(targets.map(({ id, character }) => ({ value: id, label: character.name })));
</script>

<Choice label={t.target} chord="v" {options} {value} missing={t.noTarget} {onchange} />
