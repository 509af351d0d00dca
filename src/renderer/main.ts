import { mount } from 'svelte';
import './ui/styles';
import { fetchAhead } from './app/code.svelte';
import { ignoreDoubles } from './app/doubles';
import { catchFallingFocus } from './ui/focus';
import App from './shell/App.svelte';

// Fetched while the first answers are awaited, so that the Table is laid out once, in its own fonts.
// Not from the top level: to note where a request comes from, V8 would parse this whole script again.
queueMicrotask(() => {
  for (const family of ['Inter', 'Alegreya']) void document.fonts.load(`1em '${family} Variable'`);
});

mount(App, { target: document.body });
catchFallingFocus();
ignoreDoubles();
void fetchAhead();
