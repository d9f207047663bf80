/** The folders of src-main, lowest first. Each may import only those before it. */
const LAYERS = [
  'platform',
  'text',
  'languages',
  'facts',
  'terms',
  'decoding',
  'checks',
  'formats',
  'engine',
  'store',
  'workbench',
  'api',
  'app',
  'cli',
];

const onlyFrom = (folder, library) => ({
  name: `${library}-only-in-${folder}`,
  severity: 'error',
  from: { path: '^src-', pathNot: `^src-main/${folder}/` },
  to: { path: `(^|node_modules/)${library}(/|$)` },
});

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-only-lower-layers`,
      severity: 'error',
      from: { path: `^src-main/${layer}/` },
      to: { path: `^src-main/(${LAYERS.slice(index + 1).join('|')})/|^src-renderer/` },
    })),
    onlyFrom('engine', 'onnxruntime-node'),
    onlyFrom('store', 'better-sqlite3'),
    onlyFrom('app', 'electron'),
    {
      name: 'renderer-has-no-node',
      severity: 'error',
      from: { path: '^src-renderer/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'renderer-runs-only-text-api-and-data-categories',
      severity: 'error',
      from: { path: '^src-renderer/' },
      to: {
        path: '^src-main/(?!text/|api/|terms/(process-status|data-categories|standard-fields|pictures))',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'languages-only-through-the-registry',
      severity: 'error',
      from: { path: '^src-', pathNot: '^src-main/languages/' },
      to: { path: '^src-main/languages/[^/]+/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: { path: '^src-' },
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
