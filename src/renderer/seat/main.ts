import { mount } from 'svelte';
import '../ui/styles';
import './phone.css';
import Phone from './Phone.svelte';

mount(Phone, { target: document.body });
