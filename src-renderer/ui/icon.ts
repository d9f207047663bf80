import type { Component } from 'svelte';

/** An icon of Lucide: `import Plus from '@lucide/svelte/icons/plus'`. */
export type Icon = Component<{ size?: number; strokeWidth?: number }>;
