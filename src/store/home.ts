import { resolve } from 'node:path';
import envPaths from 'env-paths';

export const dataFolder = (): string =>
  resolve(process.env.RECREIO_HOME || envPaths('recreio', { suffix: '' }).data);

/** A moment as part of a file name that every file system accepts. */
export const fileStamp = (): string => new Date().toISOString().replace(/[:.]/g, '-');
