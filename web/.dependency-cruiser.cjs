const { forbidden, options } = require('../.dependency-cruiser.cjs');

/** The cruiser's swc parser reads no JSX, so Babel reads this folder. It leaves out imports of types. */
module.exports = {
  forbidden: [
    ...forbidden,
    {
      name: 'the-browser-gets-only-names-and-plain-functions',
      severity: 'error',
      from: { path: '^web/main' },
      to: { path: '^(shared/(?!domain/|exporters/names)|node_modules/zod/)', reachable: true },
    },
  ],
  options: { ...options, parser: 'acorn', babelConfig: { fileName: 'web/.babelrc.json' } },
};
