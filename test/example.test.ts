import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const play = (lines) =>
  spawnSync(process.execPath, ['build/classic-memory.js'], {
    input: lines.join('\n'),
    encoding: 'utf8',
  }).stdout;

function forbiddenIn(source) {
  const checks = [
    ts.isFunctionLike,
    ts.isClassLike,
    ts.isInterfaceDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isEnumDeclaration,
    ts.isTypeLiteralNode,
    ts.isObjectLiteralExpression,
  ];
  const found = [];
  const visit = (node) => {
    if (checks.some((check) => check(node))) found.push(ts.SyntaxKind[node.kind]);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('example.ts', source, ts.ScriptTarget.Latest));
  return found;
}

test('the example declares no function, class, type or object literal', () => {
  expect(forbiddenIn('type A = 1; class B {} [].map(() => ({}));')).toHaveLength(4);
  expect(forbiddenIn(readFileSync('examples/classic-memory.ts', 'utf8'))).toEqual([]);
});

test('the example is lost after 24 misses, and bad lines cost nothing', () => {
  const output = play(['x', '9 9', ...Array(24).fill(['1 1', '1 1', '1 2']).flat()]);
  expect(output.match(/JOGADA NOK/g)).toHaveLength(24);
  expect(output).toMatch(/Derrota.*\n([1-8 ]{7}\n){4}$/);
});

test('the example is won by someone who knows the board', () => {
  // The copy is dealt one time in four.
  const faces = [...'3715826341876542'];
  const places = faces
    .map((face, cell) => `${face}${Math.floor(cell / 4) + 1} ${(cell % 4) + 1}`)
    .sort();
  let output = '';
  for (let tries = 0; tries < 100 && !output.includes('Vitória'); tries++)
    output = play(places.map((place) => place.slice(1)));
  expect(output).toContain('Vitória! Você achou todos os pares em 8 jogadas.');
  expect(output.match(/JOGADA OK/g)).toHaveLength(8);
});
