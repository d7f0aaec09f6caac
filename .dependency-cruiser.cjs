const PURE = [
  'core',
  'games',
  'activities',
  'decks',
  'paper',
  'match',
  'classes',
  'quests',
  'study',
  'library',
  'text',
  'app',
];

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
    ...layer('activities', ['core', 'games', 'text']),
    {
      name: 'the-list-holds-no-rule',
      severity: 'error',
      from: { path: '^src/activities/(list|about|[^/]+/about)\\.ts$' },
      to: { path: '^src/(games|activities)/', pathNot: '/about\\.ts$' },
    },
    ...layer('decks', ['core', 'games/memory', 'activities']),
    ...layer('paper', ['core', 'activities', 'decks']),
    ...layer('match', ['core', 'activities']),
    {
      name: 'one-registry',
      severity: 'error',
      from: { path: folders(['decks', 'match', 'classes', 'library', 'online', 'storage', 'cli']) },
      to: { path: '^src/activities/[^/]+/' },
    },
    ...layer('classes', ['core', 'activities', 'decks', 'match']),
    ...layer('quests', ['core', 'games', 'activities', 'decks', 'match']),
    ...layer('study', ['core', 'activities', 'match']),
    ...layer('library', ['core', 'activities', 'decks', 'match', 'classes']),
    ...layer(
      'text',
      ['core'],
      ['games', 'activities', 'decks', 'match', 'classes', 'library', 'online'],
    ),
    ...layer('app', PURE, ['online']),
    ...layer('storage/sqlite', ['core', 'match', 'library']),
    ...layer('storage/indexeddb', ['core', 'match', 'library']),
    ...layer('online/protocol', ['core', 'activities', 'match', 'classes']),
    ...layer('online/client', [
      'core',
      'activities',
      'match',
      'classes',
      'library',
      'online/protocol',
    ]),
    ...layer('online/server', [
      'core',
      'activities',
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
