import type { Command } from 'commander';
import type { Lang } from '../../core/language.ts';
import type { Context } from '../context.ts';

/** Adds commands to the program. It runs at every start, so their code must load only when they run. */
export type Declare = (program: Command, lang: Lang, context: () => Context) => void;
