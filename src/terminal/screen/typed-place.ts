import type { Place, Size } from '../../core/grid.ts';
import { isChar, isKey, type Key } from './keys.ts';

export const hasTenth = ({ rows, cols }: Size): boolean => Math.max(rows, cols) >= 10;

/** A row and a column being typed. One digit is a number, unless the board has a tenth line. */
export class TypedPlace {
  private numbers: string[] = [];
  private digits = '';

  constructor(private readonly size: Size) {}

  /** The row and, once that is ended, the column so far; null when nothing is being typed. */
  get draft(): [string, string | null] | null {
    const [row] = this.numbers;
    if (row !== undefined) return [row, this.digits];
    return this.digits ? [this.digits, null] : null;
  }

  clear(): void {
    this.numbers = [];
    this.digits = '';
  }

  /** The place once it is whole, `typing` before that, and null for a key that is no part of it. */
  take(key: Key): Place | 'typing' | null {
    if (key.type === 'char' && /\d/.test(key.char)) {
      this.digits = (this.digits + key.char).slice(0, 3);
      return hasTenth(this.size) ? 'typing' : this.endNumber();
    }
    if (!this.draft) return null;
    if (isKey(key, 'enter') || isChar(key, ' ,;x'))
      return this.digits ? this.endNumber() : 'typing';
    if (isKey(key, 'backspace') && this.digits) this.digits = this.digits.slice(0, -1);
    else this.clear();
    return isKey(key, 'backspace', 'escape') ? 'typing' : null;
  }

  private endNumber(): Place | 'typing' {
    this.numbers.push(this.digits);
    this.digits = '';
    const [row, col] = this.numbers;
    if (col === undefined) return 'typing';
    this.clear();
    return { row: Number(row), col: Number(col) };
  }
}
