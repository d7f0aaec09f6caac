import { statSync } from 'node:fs';
import { exportPieces, writeWhole } from '../../store/export.ts';
import { countMatches } from '../../store/history.ts';
import { archiveText } from '../../text/archive.ts';
import type { Context } from '../context.ts';
import { usageError } from '../failure.ts';
import { onFile } from '../file-failure.ts';
import { warn, write } from '../output.ts';
import { progressLine } from '../progress.ts';
import { storeOf, useStore } from '../store-access.ts';

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

export async function exportAll({ output }: { output?: string }, context: Context): Promise<void> {
  const { lang } = context.display;
  const total = useStore(context, (db) => countMatches(db));
  if (
    output !== undefined &&
    onFile(output, lang, () => isSameFile(output, storeOf(context).path))
  ) {
    throw usageError(archiveText[lang].overStore);
  }
  const progress = progressLine(
    archiveText[lang].exporting,
    output !== undefined || !process.stdout.isTTY,
  );
  const pieces = exportPieces(
    (work) => useStore(context, work),
    (count) => progress.at(count / total),
  );
  try {
    if (output === undefined) for (const piece of pieces) await write(piece);
    else onFile(output, lang, () => writeWhole(output, pieces));
  } finally {
    progress.done();
  }
  if (output !== undefined) warn(archiveText[lang].exported(output));
}
