/** The folders of shared/, lowest first. Each may import only those before it. */
const LAYERS = [
  'base',
  'archive',
  'games',
  'assets',
  'map',
  'formats',
  'geometry',
  'edit',
  'scene',
  'builders',
  'checks',
  'exchange',
  'workshop',
  'saving',
  'bridge',
];

module.exports = {
  forbidden: [
    {
      name: 'shared-stands-alone',
      severity: 'error',
      from: { path: '^shared/' },
      to: { path: '^(electron|renderer|build|tests)/|node_modules/(electron|vue|pinia|three)/' },
    },
    {
      name: 'no-node-outside-electron',
      severity: 'error',
      from: { path: '^(shared|renderer)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'renderer-uses-the-bridge',
      severity: 'error',
      from: { path: '^renderer/' },
      to: { path: '^(electron|build|tests)/|node_modules/electron/' },
    },
    {
      name: 'electron-has-no-ui',
      severity: 'error',
      from: { path: '^electron/' },
      to: { path: '^(renderer|build|tests)/' },
    },
    {
      name: 'command-line-runs-on-plain-node',
      severity: 'error',
      from: { path: '^electron/(cli|files|workers)/' },
      to: { path: '^electron/(main|preload)/|node_modules/electron/' },
    },
    {
      name: 'shared-folder-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: `^shared/(?!(${LAYERS.join('|')})/)` },
    },
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-downwards`,
      severity: 'error',
      from: { path: `^shared/${layer}/` },
      to: { path: `^shared/(${LAYERS.slice(index + 1).join('|')})/` },
    })),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
