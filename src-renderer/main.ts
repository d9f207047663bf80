import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';
import { loadSettings } from './state/settings.svelte.ts';

await loadSettings();
mount(App, { target: document.body });
