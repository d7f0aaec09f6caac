const PURE = ['core', 'games', 'decks', 'match', 'classes', 'quests', 'library', 'text', 'app'];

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
        path: folders([...PURE, 'web', 'online', 'storage/indexeddb']),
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
      from: { path: folders(['match', 'classes', 'library']) },
      to: { path: '^src/games/', pathNot: '^src/games/registry' },
    },
    ...layer('classes', ['core', 'games', 'decks', 'match']),
    ...layer('quests', ['core', 'games', 'decks', 'match']),
    ...layer('library', ['core', 'games', 'decks', 'match', 'classes']),
    ...layer('text', ['core'], ['games', 'decks', 'match', 'classes', 'library', 'online']),
    ...layer('app', PURE, ['online']),
    ...layer('storage/sqlite', ['core', 'match', 'library']),
    ...layer('storage/indexeddb', ['core', 'match', 'library']),
    ...layer('online/protocol', ['core', 'games', 'match', 'classes']),
    ...layer('online/client', ['core', 'games', 'match', 'classes', 'library', 'online/protocol']),
    ...layer('online/server', [
      'core',
      'games',
      'match',
      'classes',
      'online/protocol',
      'storage/sqlite',
    ]),
    ...layer('web', [...PURE, 'storage/indexeddb', 'online/protocol', 'online/client']),
    ...layer('terminal', [...PURE, 'online/protocol']),
    ...layer('cli', [...PURE, 'storage/sqlite', 'online', 'terminal']),
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
