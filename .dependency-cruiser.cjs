const PURE = ['core', 'games', 'decks', 'match', 'library', 'text', 'app'];

const folders = (names) => `^src/(${names.join('|')})/`;

/** `folder` may import itself and `allowed`; from `typesOf` it may import types alone. */
const layer = (folder, allowed, typesOf = []) => [
  {
    name: `${folder}-imports`,
    severity: 'error',
    from: { path: folders([folder]) },
    to: { path: '^src/', pathNot: folders([folder, ...allowed, ...typesOf]) },
  },
  {
    name: `${folder}-takes-only-types`,
    severity: 'error',
    from: { path: folders([folder]) },
    to: {
      path: '^src/',
      pathNot: folders([folder, ...allowed]),
      dependencyTypesNot: ['type-only'],
    },
  },
];

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'resolvable',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^node:' },
    },
    {
      name: 'no-node',
      severity: 'error',
      from: {
        path: folders([...PURE, 'web', 'online']),
        pathNot: folders(['online/server']),
      },
      to: { dependencyTypes: ['core'] },
    },
    ...layer('core', []),
    ...layer('games/memory', ['core']),
    ...layer('games/velha', ['core']),
    ...layer('decks', ['core', 'games/memory']),
    ...layer('match', ['core', 'games']),
    {
      name: 'one-registry',
      severity: 'error',
      from: { path: folders(['match', 'library']) },
      to: { path: '^src/games/', pathNot: '^src/games/registry' },
    },
    ...layer('library', ['core', 'games', 'decks', 'match']),
    ...layer('text', ['core'], ['games', 'decks', 'match', 'library', 'store', 'online']),
    ...layer('app', PURE),
    ...layer('store', ['core', 'match', 'library']),
    ...layer('online', ['core', 'games', 'match', 'library', 'store']),
    ...layer('web', [...PURE, 'online']),
    {
      name: 'server-stays-on-the-server',
      severity: 'error',
      from: { path: folders(['web', 'online']), pathNot: folders(['online/server']) },
      to: { path: folders(['online/server', 'store']) },
    },
    ...layer('terminal', [...PURE, 'online/protocol'], ['store']),
    ...layer('cli', [...PURE, 'store', 'online', 'terminal']),
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
