import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const inRoot = (...parts: string[]): string => join(import.meta.dirname, ...parts);

/** Workers and processes are started by base name: see `entryPath`. */
const entries = readdirSync(inRoot('src-main'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /-(worker|process)\.ts$/.test(path))
  .map((path) => [basename(path, '.ts'), inRoot('src-main', path)]);

export default defineConfig({
  main: {
    build: {
      // These are imported as JSON, and the bundler would drop the attribute that says so.
      externalizeDeps: { exclude: ['english-plurals-list', 'english-verbs-irregular'] },
      rollupOptions: {
        input: {
          main: inRoot('src-main/app/main.ts'),
          cli: inRoot('src-main/cli/main.ts'),
          ...Object.fromEntries(entries),
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot load a package, so its imports are bundled.
      externalizeDeps: false,
      rollupOptions: {
        input: { preload: inRoot('src-main/app/preload.ts') },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: inRoot('src-renderer'),
    plugins: [svelte({ configFile: false })],
    build: {
      outDir: inRoot('out/renderer'),
      license: { fileName: 'licences.md' },
      // The content policy allows no data: URLs.
      assetsInlineLimit: 0,
      rollupOptions: { input: inRoot('src-renderer/index.html') },
    },
  },
});
