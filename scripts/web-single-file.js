import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';

const MOST_BYTES = 4_000_000;

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** A tag or a comment would move the element's end, and HTML replaces a NUL. In a bundle they stand only in strings. */
const inScript = (code) => code.replace(/<(?=!--|\/?script)/gi, '\\x3c').replaceAll('\0', '\\x00');

function pageOf(files) {
  const [html, script, style, pictures, library, licences] = [
    /\.html$/,
    /\.js$/,
    /\.css$/,
    /pictures-/,
    /library-/,
    /\.txt$/,
  ].map((ending) => {
    const [file, ...others] = files.filter(({ fileName }) => ending.test(fileName));
    if (!file || others.length > 0) throw new Error(`A single file needs exactly one ${ending}.`);
    // As a browser reads it, and so as it hashes it.
    return String(file.code ?? file.source).replace(/\r\n?/g, '\n');
  });
  const code = inScript(script);
  const early = readFileSync('src/web/public/theme.js', 'utf8').replace(/\r\n?/g, '\n');
  const policy = [
    `default-src 'none'; script-src ${hashOf(early)} ${hashOf(code)}; style-src ${hashOf(style)}; worker-src blob:`,
    "img-src data: blob:; font-src data:; connect-src http: https: ws: wss:; base-uri 'none'; form-action 'none'",
  ].join('; ');
  const icon = readFileSync('src/web/public/icon.svg', 'base64');
  const ending = [
    pictures,
    `<script type="text/plain" id="library">${deflateRawSync(library).toString('base64')}</script>`,
    `<script type="text/plain" id="licences">\n${inScript(licences)}</script>`,
    '<script type="application/json" id="deck">null</script>',
    // Last, so that the page is whole when it runs and can be copied.
    `<script>${code}</script>`,
  ];
  return html
    .replace(/\s*<(link [^>]*|script [^>]*><\/script)>/g, '')
    .replace(/default-src[^"]*/, policy)
    .replace(
      '</head>',
      () =>
        `<link rel="icon" href="data:image/svg+xml;base64,${icon}"><script>${early}</script><style>${style}</style></head>`,
    )
    .replace('</body>', () => `${ending.join('')}</body>`);
}

/** The whole app as `recreio.html`, which runs from `file://` and asks nothing of the network. */
export const singleFile = () => ({
  name: 'single-file',
  enforce: 'post',
  config: () => ({
    resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
    define: { 'import.meta': '{}' },
    build: {
      outDir: '../../dist',
      emptyOutDir: false,
      copyPublicDir: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: { output: { format: 'iife', codeSplitting: false } },
    },
  }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      // The mark outranks whatever encoding a host claims, which would change the hashes.
      const source = `\ufeff${pageOf(Object.values(bundle))}`;
      if (Buffer.byteLength(source) > MOST_BYTES)
        throw new Error(`recreio.html is over ${MOST_BYTES} bytes.`);
      for (const name of Object.keys(bundle)) delete bundle[name];
      this.emitFile({ type: 'asset', fileName: 'recreio.html', source });
    },
  },
});
