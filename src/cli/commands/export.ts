import { exportPieces, writeWhole } from '../../store/export.ts';
import { countMatches } from '../../store/history.ts';
import { archiveText } from '../../text/catalog/archive.ts';
import type { Context } from '../context.ts';
import { onFile } from '../file-failure.ts';
import { write } from '../output.ts';
import { progressLine } from '../progress.ts';
import { useStore } from '../store-access.ts';

export async function exportAll({ output }: { output?: string }, context: Context): Promise<void> {
  const { lang } = context.display;
  const total = useStore(context, (db) => countMatches(db));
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
  if (output !== undefined) process.stderr.write(`${archiveText[lang].exported(output)}\n`);
}
