import type { InvalidPlan, View } from '../activities/registry.ts';
import { pictureName, spokenFace } from '../app/faces.ts';
import { DRAWN, drawnName, fractionIn, labelOf, picturesIn } from '../core/faces.ts';
import type { Lang } from '../core/language.ts';
import type { Result } from '../core/result.ts';
import type { LiveMatch, Writing } from '../match/live-match.ts';
import type { Plan } from '../match/plan.ts';
import type { MatchRecord } from '../match/record.ts';
import type { Review } from '../match/review.ts';
import type { Thought } from '../match/think.ts';

/** How to speak and draw. `lang` changes when the player switches it in the menu. */
export interface Display {
  lang: Lang;
  ascii: boolean;
  colour: boolean;
  emoji: boolean;
}

export interface Menu {
  title: string;

  items: { label: string; note?: string | undefined }[];
  /** Shown above the items. */
  intro?: string;
  selected?: number;
}

export interface TextField {
  title: string;
  prompt: string;
  offered: string;
  /** What is wrong with an answer, or null. */
  problem(answer: string): string | null;
}

/** An address for other devices to open. */
export interface Poster {
  title: string;
  lead: string;
  link: string | undefined;
  notes: string[];
  /** What leaving it does. */
  closing: string;
  /** Takes it down, with the reason. */
  until: Promise<string>;
}

export interface Reviewer {
  think(record: MatchRecord): Thought<Review>;
  /** For playing on from a position. */
  start(plan: Plan): Result<LiveMatch, InvalidPlan>;
}

export interface MatchOptions {
  /** From the command line, line mode ends with the match. */
  from: 'menu' | 'command';
  review: Reviewer;
}

/** The input ended while something was awaited. Only in a match is that a failure, with a message. */
export class InputEnded extends Error {}

/** What the flows need of the full screen and of line mode alike. Null means "go back". */
export interface Ui {
  readonly display: Display;
  menu(menu: Menu): Promise<number | null>;
  ask(field: TextField): Promise<string | null>;
  /** `lines` gets the width available. */
  page(title: string, lines: (width: number) => string[]): Promise<void>;
  /** Returns the poster's reason, or null when the player took it down. */
  poster(poster: Poster): Promise<string | null>;
  /** Plays until the player leaves. True when that was at its end, to go on to whatever follows. */
  match(match: LiveMatch, options: MatchOptions): Promise<boolean>;
  review(record: MatchRecord, reviewer: Reviewer): Promise<void>;
  notify(message: string): void;
  close(): void;
}

/** A face as this terminal can show it: where it has no emoji, a picture by its name, and things to count as marks. */
export function shownFace(face: string, { emoji, ascii, lang }: Display): string {
  if (emoji) return drawnName(face) ? DRAWN + (pictureName(face, lang) ?? drawnName(face)) : face;
  const [fraction, pictures] = [fractionIn(face), picturesIn(face)];
  if (fraction) return '#'.repeat(fraction.taken).padEnd(fraction.parts, '-');
  if (pictures.length > 1 && new Set(pictures).size === 1) return '*'.repeat(pictures.length);
  const spoken = spokenFace(face, lang);
  return ascii ? spoken.replaceAll('×', 'x') : spoken;
}

/** A terminal plays no sound and shows no photo, so it spells them out, as it may a picture. */
export function writingOn({ writing }: View, text: string, display: Display): Writing {
  const prompt = writing?.prompt ?? '';
  const isNamed = picturesIn(prompt).length > 0 && (!display.emoji || drawnName(prompt));
  const shown = isNamed ? shownFace(prompt, { ...display, emoji: false }) : labelOf(prompt);
  return { type: 'write', text, ...((shown !== prompt || writing?.isDictation) && { saw: shown }) };
}
