import { readFileSync } from 'node:fs';
import { rolldown } from 'rolldown';

export const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

// Commander loads `child_process`, slowly, for external subcommands, of which Recreio has none.
// Colyseus starts the `@pm2/io` monitoring agent if it can find one anywhere on the machine.
const withoutUnused = {
  name: 'without-unused',
  resolveId: (path, importer) =>
    /^(node:child_process|@pm2\/io)$/.test(path) && /commander|@colyseus/.test(importer)
      ? '\0unused'
      : null,
  load: (id) => (id === '\0unused' ? 'module.exports = {};' : null),
};

/** The command-line program, ready to be generated. `packed` is what an executable carries inside it. */
export const nodeBundle = (input, packed = null) =>
  rolldown({
    input,
    platform: 'node',
    preserveEntrySignatures: false,
    external: Object.keys(manifest.dependencies),
    transform: {
      define: {
        RECREIO_VERSION: JSON.stringify(manifest.version),
        RECREIO_PACKED: JSON.stringify(packed),
      },
    },
    plugins: [withoutUnused],
  });
