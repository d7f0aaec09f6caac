import { sum } from '../../core/lists.ts';

export interface ClassField {
  name: string;
  value: string;
  /** Counted across its class, so that a reader can ask for what has changed. */
  revision: number;
}

/** Where open classes outlive a server: some fields of JSON for each. Any server may change any class. */
export interface ClassStore {
  /** False when the code is taken. The fields have revision 1, and all is forgotten at `expiresAt`. */
  create(code: string, fields: Record<string, string>, expiresAt: number): Promise<boolean>;
  read(code: string, names: readonly string[]): Promise<(ClassField | undefined)[]>;
  /** All or nothing: false unless each field of `expected` has that revision, 0 for one that is not there. Null deletes. */
  write(
    code: string,
    expected: Record<string, number>,
    changes: Record<string, string | null>,
  ): Promise<boolean>;
  since(code: string, revision: number): Promise<ClassField[]>;
  remove(code: string): Promise<void>;
  /** How many classes are open, and the size of what they were created with. */
  usage(): Promise<{ classes: number; bytes: number }>;
}

export const bytesOfFields = (fields: Record<string, string>): number =>
  sum(Object.values(fields).map(({ length }) => length));
