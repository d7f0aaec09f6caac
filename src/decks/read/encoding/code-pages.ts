import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { shareOf } from '../rows.ts';

export const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes);

/** The upper half of code page 850, in which Excel saves "CSV (MS-DOS)" in Brazil. */
const DOS_UPPER =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤' +
  'ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const decodeDos = (bytes: Uint8Array) =>
  decodeAs('x-user-defined', bytes).replace(/[\uf780-\uf7ff]/g, (char) =>
    DOS_UPPER.charAt(char.charCodeAt(0) - 0xf780),
  );

/** The tables for East Asian scripts are large, so they are the platform's own. */
function decodeNatively(encoding: string, bytes: Uint8Array): string | null {
  try {
    const platform = globalThis as unknown as { TextDecoder: typeof TextDecoder };
    return new platform.TextDecoder(encoding).decode(bytes);
  } catch {
    return null;
  }
}

/** The text that bytes are in an encoding. Null for one that is not known here. */
export function decodeIn(encoding: string, bytes: Uint8Array): string | null {
  if (/^(?:cp|ibm)?850$/.test(encoding)) return decodeDos(bytes);
  try {
    return decodeAs(encoding, bytes);
  } catch {
    return decodeNatively(encoding, bytes);
  }
}

/** From 0 to 1: how much some words, each with a character beyond ASCII, look like real ones. */
type Judge = (words: readonly string[]) => number;

const hasOddCase = (word: string) => /\p{Ll}\p{Lu}/u.test(word);

/** Letters in places where no language that has them puts them. */
const MISPLACED = /õ(?!e)|ñ$|ã(?![oeism]|$)|[ìòù].|[^\0-\x7f]{4}|^[^\0-\x7f]{3,}$/;

/** A list is in one language or two, so its accents must all come from two alphabets. */
const latin =
  (alphabets: string, misplaced?: RegExp): Judge =>
  (words) => {
    const each = alphabets.split(' ');
    const fitting = words
      .filter((word) => !hasOddCase(word))
      .map((word) => word.toLowerCase())
      .filter((word) => !misplaced?.test(word));
    const shares = each.flatMap((one, at) =>
      each.slice(at).map((other) => {
        const spelled = new RegExp(`^[a-z${one}${other}]+$`);
        return fitting.filter((word) => spelled.test(word)).length / words.length;
      }),
    );
    return Math.max(...shares);
  };

/** Whole words in one script, made mostly of its commonest letters. */
const script =
  (letters: RegExp, common: RegExp, usualShare: number): Judge =>
  (words) => {
    const whole = shareOf(words, (word) => letters.test(word) && !hasOddCase(word));
    const share = shareOf([...words.join('')], (letter) => common.test(letter));
    return whole * (0.55 + 0.4 * Math.min(1, share / usualShare));
  };

const western = latin(
  'áàâãçéêíóôõúü áéíóúñü àâæçéèêëîïôœùûüÿ äöüß àèéìòù åäöæøé àçèéíïòóúü',
  MISPLACED,
);
const cyrillic = script(/^\p{sc=Cyrl}+$/u, /[оеаинтсрвлк]/, 0.65);
const japanese = script(
  /^[\p{sc=Hira}\p{sc=Han}\u30a1-\u30fc々]+$/u,
  /[ぁ-ー日人山川水火木犬猫本学]/,
  0.25,
);
const HAN = /^\p{sc=Han}+$/u;

/** Windows-1252 first, since ties go to the earlier. */
export const CODE_PAGES = {
  'windows-1252': western,
  macintosh: western,
  cp850: western,
  'windows-1250': latin('ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž'),
  'windows-1254': latin('çğıi̇öşüâ'),
  'windows-1257': latin('ąčęėįšųūž āčēģīķļņšūž äöõüšž'),
  'windows-1251': cyrillic,
  'koi8-r': cyrillic,
  ibm866: cyrillic,
  'windows-1253': script(/^\p{sc=Grek}+$/u, /[αοιετσςνηάέίό]/, 0.65),
  'windows-1255': script(/^\p{sc=Hebr}+$/u, /[יוהלארמבת]/, 0.65),
  'windows-1256': script(/^\p{sc=Arab}+$/u, /[اليمونربتة]/, 0.65),
  'windows-874': script(/^\p{sc=Thai}+$/u, /[านรอกเงมยวั่้]/, 0.55),
  shift_jis: japanese,
  'euc-jp': japanese,
  gbk: script(HAN, /[的一是不了人我在有他这中大来上个国们水火山猫狗学书你好天子]/, 0.15),
  big5: script(HAN, /[的一是不了人我在有他這中大來上個國們水火山貓狗學書你好天子]/, 0.15),
  'euc-kr': script(/^\p{sc=Hang}+$/u, /[이다는에가고하지의을기서리사자도한어아나물]/, 0.2),
} satisfies Record<string, Judge>;

export type CodePage = keyof typeof CODE_PAGES;

/** Signs that stand beside words in any language, and so say nothing about the letters. */
const NEUTRAL =
  /(^|[^\p{L}])(?:[«“‘„€$®•]|¿(?=.{1,200}\?)|¡(?=.{1,200}!))|[’”»…–—´\u00a0\u3000-\u3003\uff01-\uff20]|(\d|\b[nao]\.?)[ºª°](?![a-z]{2})|[²³®™](?![a-z\x80-\xff])|[×÷±·](?= |\d)|°(?=[CF]\b)/gimu;

/** How well a text's accents form words. Null when it has none to go by. */
export function wordsScore(page: CodePage, text: string): number | null {
  const words = (text.replace(NEUTRAL, '$1 ').match(/[A-Za-z\u0080-\uffff]+/g) ?? []).filter(
    (word) => /[^A-Za-z]/.test(word) && !/^[\xa1-\xbf×÷€]$/.test(word),
  );
  return words.length > 0 ? CODE_PAGES[page](words.slice(0, 400)) : null;
}
