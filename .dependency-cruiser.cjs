/** Imports point one way: each layer may import only the layers after it. */
const LAYERS = [
  '^(functions|local|web)/',
  '^shared/api/',
  '^shared/(jobs|steps)/',
  '^shared/(engines|documents|library|exporters|revisions)/',
  '^shared/(llm|test-design)/',
  '^shared/storage/',
  '^shared/(ports|workflow)\\.ts',
  '^shared/domain/',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid('imports-point-inward', { path: layer }, { path: LAYERS.slice(0, index + 1) }),
    ),
    forbid(
      'hosts-stay-apart',
      { path: '^(functions|local|web)/' },
      { path: '^(functions|local|web|infra)/', pathNot: '^$1/' },
    ),
    forbid(
      'jobs-start-steps-through-the-launcher',
      { path: '^shared/(jobs|api)/' },
      { path: '^shared/steps/' },
    ),
    forbid('steps-never-import-steps', { path: '^shared/steps/' }, { path: '^shared/steps/[^/]+$' }),
    forbid(
      'shared-knows-no-host',
      { path: '^shared/' },
      { path: '(^|/)(@aws-sdk|aws-cdk-lib|@middy|lmdb)(/|$)' },
    ),
    forbid(
      'infra-knows-only-the-workflow',
      { path: '^infra/' },
      { path: '^(shared|functions|local)/', pathNot: '^shared/(workflow\\.ts|domain/)' },
    ),
    forbid('no-tests-in-the-product', { pathNot: '^test/' }, { path: '^test/' }),
  ],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
