import { mount } from 'svelte';
import './ui/styles';
import App from './shell/App.svelte';

mount(App, { target: document.body });
