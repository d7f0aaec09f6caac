import { cleanText, excerpt } from '../core/clean-text.ts';

/** What is taken off a file's name, in this order. */
const NOISE = [
  // A copy.
  /^(?:cópia de|copy of) |(?: ?\(\d+\)| - (?:cópia|copy)| (?:cópia|copy)(?: \d+)?)+$/giu,
  // What a camera or an app calls it, with the numbers after that.
  /^(?:(?:fb |mv)?img|dsc[nf]?|pxl|gopr|received|unnamed|untitled|sem título|download|scan)(?!\p{L})(?:[\d .~-]|wa(?=\d))*/iu,
  /^(?:whatsapp image|imagem do whatsapp|screen ?shot|captura de tela)(?!\p{L}).*/iu,
  // The word for a photo, and then `of`.
  /^(?:fotos?|fotografia|retrato|image[mns]?|photo(?:graph)?|picture|pic)(?!\p{L})[\d .:-]*(?:(?:d[aeo]s?|of(?:[ -]the)?|on|from)[ -]+|d[aeo]s?$)?/iu,
  /(?:['’]s)?[ -]+(?:foto|photo|picture|pic)$/iu,
  // A date, and the time after it.
  /[ -]*(?:\d{8}|\d{1,4}[.-]\d\d?[.-]\d{2,4})(?:[\d .,-]|\b(?:at|[ap]m)\b|às)*/giu,
];

/** No words: a number, a hash, or a camera's counter such as `P1010001`. */
const SERIAL = /^\P{L}*$|^[\da-f-]{16,}$|^[a-z]{1,4}\d{4,}$|^(?:mp|hdr|portrait)$/iu;

/** What a file's name says that its photo shows. Empty for the names that cameras and apps give. */
export function labelOfFile(fileName: string): string {
  const stem = cleanText(fileName.replace(/\.\w{1,5}$/, '').replace(/_+/g, ' '));
  const label = NOISE.reduce((rest, noise) => rest.replace(noise, '').trim(), stem);
  return SERIAL.test(stem) || SERIAL.test(label) ? '' : excerpt(label, 60);
}
