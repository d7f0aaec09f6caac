import { pictureId } from './art.ts';

/** Where the build put the pictures. */
declare const PICTURE_SHEET: string;

/** One of the bundled pictures. Whatever holds it says in words what it shows. */
export const Picture = ({ face }: { face: string }) => (
  <svg class="picture" aria-hidden="true">
    <use href={`${PICTURE_SHEET}#${pictureId(face)}`} />
  </svg>
);
