// Fails when the browser app uses something that one of the oldest browsers lacks, by MDN's data.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import postcss from 'postcss';
import ts from 'typescript';
import { OLDEST } from './browsers.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** What is used although one of them lacks it, and why that does no harm. */
const EXCUSED = {
  'Intl.Segmenter': 'core/clean-text.ts counts with a pattern instead',
  'Segmenter.segment': 'the same',
  'Navigator.userActivation': 'ui/sound.ts asks only where it is there',
  'UserActivation.hasBeenActive': 'the same',
  'Navigator.share': 'its button is shown only where it is there',
  'Navigator.canShare': 'the same',
  'Screen.orientation': 'match/projector.tsx turns a phone only where it is there',
  'Navigator.wakeLock': 'the bingo caller asks only where it is there',
  'WakeLock.request': 'the same',
  WakeLockSentinel: 'the same',
  'WakeLockSentinel.release': 'the same',
  'Document.fullscreenEnabled': 'without it, the button is not shown',
  '@property': 'it only saves time',
  '@page': 'a sheet also fits inside the default margins',
  size: 'part of @page',
  'font-family: ui-rounded': 'the next font is used',
  'justify-content: safe': 'the plain value is declared first',
  'align-content: safe': 'the same',

  '-webkit-tap-highlight-color': 'a nicety',
  'forced-color-adjust': 'a nicety',
  'print-color-adjust: exact': 'the build adds its prefixed form',
  'text-size-adjust': 'a nicety',
  'text-wrap': 'a nicety',
};

/** Prefixes are the build's business, and a partial implementation is still one. */
function lacks(feature, browser) {
  const statements = [feature.__compat.support[browser] ?? []].flat();
  const isBy = (version) =>
    version && Number.parseFloat(version.replace('≤', '')) <= OLDEST[browser];
  return !statements.some(
    ({ version_added: added, version_removed: removed, flags }) =>
      !flags && isBy(added) && !isBy(removed),
  );
}

const lacking = (feature) =>
  feature?.__compat ? Object.keys(OLDEST).filter((browser) => lacks(feature, browser)) : [];

const found = new Map();

function check(name, feature, where) {
  const browsers = lacking(feature);
  if (browsers.length > 0 && !found.has(name))
    found.set(
      name,
      `${where}: ${name} is not in ${browsers.map((b) => `${b} ${OLDEST[b]}`).join(', ')}`,
    );
}

/** Our own source has types, so each member of the language and the DOM is known by its owner. */
function checkSource(project) {
  const config = ts.getParsedCommandLineOfConfigFile(
    project,
    {},
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} },
  );
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const visit = (node, file) => {
    ts.forEachChild(node, (child) => visit(child, file));
    if (!ts.isIdentifier(node)) return;
    const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return;
    const member = node.text;
    const receiver =
      ts.isPropertyAccessExpression(node.parent) && node.parent.name === node
        ? checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression)).getSymbol()
            ?.name
        : undefined;
    const holder = declared.parent.name?.text ?? declared.parent.parent?.name?.text ?? '';
    const owners = [holder, receiver ?? ''].map((name) =>
      name.replace(/^Readonly|Constructor$/g, ''),
    );
    for (const owner of owners) {
      const members = javascript.builtins[owner] ?? javascript.builtins.Intl[owner] ?? api[owner];
      check(`${owner}.${member}`, members?.[member] ?? members?.[`${member}_static`], file);
    }
    if (!holder)
      check(member, javascript.builtins[member] ?? api[member] ?? api.Window[member], file);
  };
  for (const source of program.getSourceFiles())
    if (!source.isDeclarationFile) visit(source, relative('.', source.fileName));
}

/** Libraries have no types left, so there a newer method is known by its name alone. */
const NEWER_METHODS = new Map(
  ['Array', 'Map', 'Object', 'Promise', 'Set', 'String']
    .flatMap((owner) =>
      Object.entries(javascript.builtins[owner]).map(([name, feature]) => [name, [owner, feature]]),
    )
    .filter(([name, [, feature]]) => /[A-Z]/.test(name) && lacking(feature).length > 0),
);

/** The build lowers syntax, but leaves what is inside a pattern as it is. */
function checkScript(code, file) {
  const patterns = javascript.regular_expressions;
  full(parse(code, { ecmaVersion: 2022, sourceType: 'module' }), (node) => {
    const text =
      node.regex?.pattern ?? (node.type === 'TemplateElement' ? node.value.raw : node.value);
    if (typeof text === 'string' && /\(\?<[=!]/.test(text))
      check(`a lookbehind, in ${text}`, patterns.lookbehind_assertion, file);
    const [owner, feature] = NEWER_METHODS.get(node.callee?.property?.name) ?? [];
    if (owner) check(`${owner}.${node.callee.property.name}`, feature, file);
  });
}

/** A function such as `light-dark` may be filed under any type. */
const cssFunction = (name) =>
  css.types[name] ?? Object.values(css.types).find((type) => type[name])?.[name];

function checkStyles(code, file) {
  postcss.parse(code).walk((node) => {
    if (node.type === 'atrule') check(`@${node.name}`, css['at-rules'][node.name], file);
    for (const [, name] of node.selector?.matchAll(/:([a-z-]+)/g) ?? [])
      check(`:${name}`, css.selectors[name], file);
    if (node.selector?.includes('&')) check('nesting', css.selectors.nesting, file);
    if (node.type !== 'decl') return;
    const property = css.properties[node.prop];
    check(node.prop, property, file);
    for (const [, word, call] of node.value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\()?/g)) {
      if (call) check(`${word}()`, cssFunction(word), file);
      else if (lacking(property).length === 0)
        check(`${node.prop}: ${word}`, property?.[word], file);
    }
    for (const [, unit] of node.value.matchAll(/\d([a-z]+)\b/g))
      check(`the unit ${unit}`, css.types.length[unit], file);
  });
}

const [folder = 'dist/web/assets', project = 'src/web/tsconfig.json'] = process.argv.slice(2);
checkSource(project);
for (const name of readdirSync(folder)) {
  const checkFile = { js: checkScript, css: checkStyles }[name.split('.').at(-1)];
  checkFile?.(readFileSync(join(folder, name), 'utf8'), join(folder, name));
}

const faults = [...found].filter(([name]) => !(name in EXCUSED));
for (const [, fault] of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
