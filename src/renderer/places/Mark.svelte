<script lang="ts">
  import File from '~icons/file-text.svelte';
  import Flag from '~icons/flag.svelte';
  import Globe from '~icons/globe.svelte';
  import Hourglass from '~icons/hourglass.svelte';
  import Picture from '~icons/image.svelte';
  import MapPin from '~icons/map-pin.svelte';
  import Swords from '~icons/swords.svelte';
  import User from '~icons/user.svelte';
  import type { Named } from '@main/campaign/places/views';
  import { kindText } from '../app/kind-words';
  import { screen } from '../app/screen.svelte';
  import { placesText } from './words';

  /** Tells a place from a faction, and both from whatever else a relation joins. */
  let { sort, silent = false }: { sort: Named['sort']; silent?: boolean } = $props();

  const icons = {
    place: MapPin,
    faction: Flag,
    character: User,
    world: Globe,
    note: File,
    fight: Swords,
    task: Hourglass,
    picture: Picture,
  };
  const Icon = $derived(icons[sort]);
  const label = $derived({ ...kindText[screen.lang].kinds, ...placesText[screen.lang].kinds }[sort]);
</script>

<Icon size={13} label={silent ? undefined : label} />
