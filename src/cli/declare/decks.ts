import { cliText, deckHelp } from '../../text/cli.ts';
import { addReadingFlags } from '../deck-flags.ts';
import { valueFlag } from '../parser.ts';
import type { Declare } from './declare.ts';

export const declareDeckCommands: Declare = (program, lang, context) => {
  const t = deckHelp[lang];
  const { values } = cliText[lang];
  const commands = () => import('../commands/deck.ts');
  const deck = program.command('deck').alias('baralho').description(t.deck).helpCommand(false);

  addReadingFlags(deck.command(`show <${values.file}>`), lang)
    .description(t.show)
    .action(async (file, flags) => (await commands()).show(file, flags, context()));
  addReadingFlags(deck.command(`add <${values.file}>`), lang)
    .description(t.add)
    .addOption(valueFlag(`--name <${values.name}>`, t.name, lang, String))
    .option('--replace', t.replace)
    .action(async (file, flags) => (await commands()).add(file, flags, context()));
  deck
    .command('list')
    .description(t.list)
    .action(async () => (await commands()).list(context()));
  deck
    .command(`remove <${values.name}>`)
    .description(t.remove)
    .action(async (name) => (await commands()).remove(name, context()));
};
