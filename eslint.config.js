import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Language codes that are no ordinary words or element names, and then any that may be a code. */
const KNOWN_CODE = '/^(cs|de|en|es|fi|fr|ja|ko|nl|pl|pt|ro|ru|sk|sv|zh)(-[A-Z]\\w+)?$/';
const ANY_CODE = '/^[a-z]{2,3}(-[A-Z]\\w+)?$/';
const LANGUAGE = '/^(baseLanguage|language|lang|from|to)$/';
const COMPARISON = 'BinaryExpression[operator=/^[!=]==?$/]';

const languageComparisons = [
  `${COMPARISON} > Literal[value=${KNOWN_CODE}]`,
  ...['name', 'property.name', 'callee.name'].map(
    (path) => `${COMPARISON}[left.${path}=${LANGUAGE}] > Literal[value=${ANY_CODE}]`,
  ),
  `SwitchCase > Literal[value=${KNOWN_CODE}]`,
  `CallExpression[callee.property.name=/^(includes|has|startsWith)$/] Literal[value=${KNOWN_CODE}]`,
].map((selector) => ({
  selector,
  message: 'Ask languageOf(code); do not compare a language code.',
}));

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'test/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.{ts,svelte}'],
    ignores: ['src-main/languages/**'],
    rules: { 'no-restricted-syntax': ['error', ...languageComparisons] },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
