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
        path: folders(['core', 'games', 'decks', 'match', 'text', 'web', 'online']),
        pathNot: folders(['online/server']),
      },
      to: { dependencyTypes: ['core'] },
    },
    ...layer('core', []),
    ...layer('games/memory', ['core']),
    ...layer('games/velha', ['core']),
    ...layer('decks', ['core']),
    ...layer('match', ['core', 'games']),
    ...layer('text', ['core'], ['games', 'decks', 'match', 'store', 'online']),
    ...layer('store', ['core', 'decks', 'match']),
    ...layer('online', ['core', 'games', 'match', 'store']),
    ...layer('web', ['core', 'games', 'decks', 'match', 'text', 'online']),
    {
      name: 'server-stays-on-the-server',
      severity: 'error',
      from: { path: folders(['web', 'online']), pathNot: folders(['online/server']) },
      to: { path: folders(['online/server', 'store']) },
    },
    ...layer('terminal', ['core', 'text'], ['games', 'decks', 'match', 'store', 'online']),
    ...layer('cli', ['core', 'games', 'decks', 'match', 'text', 'store', 'online', 'terminal']),
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
