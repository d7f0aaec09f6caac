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
    ts.isRegularExpressionLiteral,
    (node) => ts.isIdentifier(node) && node.text === 'RegExp',
    (node) => node.kind === ts.SyntaxKind.QuestionQuestionToken,
    (node) => node.kind === ts.SyntaxKind.QuestionQuestionEqualsToken,
  ];
  const found = [];
  const visit = (node) => {
    if (checks.some((check) => check(node))) found.push(ts.SyntaxKind[node.kind]);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('example.ts', source, ts.ScriptTarget.Latest));
  return found;
}

test('the example has no function, class, type, object literal, regular expression or ??', () => {
  expect(forbiddenIn('type A = 1; class B {} [].map(() => ({}));')).toHaveLength(4);
  expect(forbiddenIn('a = /b/ ?? new RegExp(c); a ??= 1;')).toHaveLength(4);
  expect(forbiddenIn(readFileSync('examples/classic-memory.ts', 'utf8'))).toEqual([]);
});

test.each(['2 3', '2,3', '2;3', '2x3', ' 2 ,\t3 '])('the example reads %j as a card', (line) => {
  expect(play([line])).toMatch(/0 0 0 0\n0 0 [1-8] 0\n0 0 0 0\n0 0 0 0\nSegunda carta:\n$/);
});

test('the example refuses every other line', () => {
  const lines = ['', ' ', '2', '23', '2 ', '0 1', '1 5', '12 3', '2 3 4', '2.3', '-2 3', 'a b'];
  const output = play(lines);
  expect(output.match(/Digite dois números/g)).toHaveLength(lines.length);
  expect(output).not.toContain('Segunda carta');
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
