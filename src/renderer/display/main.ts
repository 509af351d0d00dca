import { mount } from 'svelte';
import '../ui/styles';
import PlayerWindow from './PlayerWindow.svelte';

mount(PlayerWindow, { target: document.body });
