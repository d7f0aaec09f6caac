import { analysisHelp } from '../../text/analysis.ts';
import { levelFlag, lineFlag } from '../match-flags.ts';
import { valueFlag } from '../parser.ts';
import { parseWhole } from '../values.ts';
import type { Declare } from './declare.ts';

const HOUR_MS = 3_600_000;

export const declareAnalysisCommands: Declare = (program, lang, context) => {
  const t = analysisHelp[lang];
  program
    .command('analyze')
    .description(t.about)
    .argument(`[${t.positionName}]`, t.position)
    .addOption(lineFlag(lang))
    .addOption(levelFlag(t.level, lang))
    .addOption(
      valueFlag('--time <MS>', t.time, lang, (typed, flag) =>
        parseWhole(flag, typed, [1, HOUR_MS], lang),
      ),
    )
    .action(async (position, flags) =>
      (await import('../commands/analyze.ts')).analyze(position, flags, context()),
    );
  program
    .command('engine')
    .description(t.engine)
    .action(async () =>
      (await import('../commands/engine.ts')).engine(program.version() ?? '', lang),
    );
};
