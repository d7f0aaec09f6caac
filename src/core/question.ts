import type { Cell, Size } from './grid.ts';
export interface Question {
  prompt: string;
  choices: string[];
}

export type Correction = Question & {
  given: string;
  right: string;
  /** After a near miss in writing, the spelling that it came close to. */
  meant?: string | undefined;
};

/** A move in words. An empty one says "I don't know". */
export interface Written {
  text: string;
  /** What the screen spelt out in place of a picture or a sound, which may have been the answer itself. */
  saw?: string | undefined;
}

export type QuestionEvent =
  | ({ type: 'ask'; seat: number; cell: Cell } & Question)
  | ({ type: 'answer'; seat: number; ok: boolean } & Correction);

/** A card's own wrong choices may make more than the usual. */
export const USUAL_CHOICES = 4;
export const MOST_CHOICES = 6;

/** A question or a sentence to finish is put as it is, and not as a card whose pair is wanted. */
export const asksByItself = (prompt: string): boolean =>
  /\?|[:…]$|\.{3}$|__|(?:\S+ ){6}/.test(prompt);

/** A choice is picked as a cell beyond the board's last, so a record's steps stay numbers. */
export const choiceCell = ({ rows, cols }: Size, choice: number): Cell => rows * cols + choice;
