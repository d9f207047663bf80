import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/direction.css';
import './ui/contrast.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';
import { attempt } from './state/notices.svelte.ts';
import { resume } from './state/projects.ts';
import { loadSettings } from './state/settings.svelte.ts';

await loadSettings();
// Waiting a moment spares a flash of the Projects screen; a long import shows its progress there.
await Promise.race([attempt(resume), new Promise((done) => setTimeout(done, 300))]);
mount(App, { target: document.body });
