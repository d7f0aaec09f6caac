import { plainWord } from '../../core/clean-text.ts';
import { stressOf } from '../../core/syllables.ts';

/** A word from its stressed vowel on: `ato` of `sa-pa-to`. */
export function endingOf(syllables: readonly string[]): string {
  const tail = syllables.slice(stressOf(syllables)).join('').toLowerCase();
  return tail.replace(/^(?:[gq]u(?=[aeioáéíóâêôã])|[^aeiouáéíóúâêôãõ])+/, '');
}

/** Without an accent, spelling does not tell `bóla` from `cebôla`. These endings mostly have the open sound. */
const OPEN = /^[eo](?:l$|[^aeiou]+[ae]s?$)|^oi[ae]|^elo/;
const CLOSED = /^(?:et[ae]|elha|e[szj]a|olha|ed[ae]|orça)s?$/;
/** Everyday words that go the other way. */
const OTHERWISE = new Set(
  `boca bolsa cebola esposa estrela gota mariposa moça mosca ostra raposa sopa torre loba doce ele verde pera cesta letra zebra
  cerca lesma atleta basquete bicicleta caminhonete chiclete confete dieta meta moeda neta omelete patinete queda raquete reta seta sete
  velha cabelo camelo gelo modelo novelo pelo selo boneco caderno cego colher dez colo copo ferro foto inverno maior melhor menor moto mulher
  neto perto pior prego remoto solo suor talher terno teto velho ideia geleia plateia assembleia`.split(
    /\s+/,
  ),
);

/** The same for words that rhyme in Brazil, however they are spelt: `anel` and `chapéu`, and not `boca` and `foca`. */
export function rhymeOf(syllables: readonly string[]): string {
  const ending = endingOf(syllables);
  const isUsuallyOpen = OPEN.test(ending) && !CLOSED.test(ending);
  const isOpen =
    !/^.[mn]/.test(ending) &&
    (/^[éó]/.test(ending) ||
      (/^[eo]/.test(ending) && isUsuallyOpen !== OTHERWISE.has(syllables.join('').toLowerCase())));
  const sounds = ending
    .replace(/([ãõ])/, '$1~')
    .replace(/([aeiouáéíóúâêô])s(?=[aeiou])/g, '$1z')
    .replace(/ss|s?ç|s?c(?=[ei])|z$/g, 's')
    .replace(/ch/g, 'x')
    .replace(/g(?=[ei])/g, 'j')
    .replace(/l(?![aeiouh])/g, 'u');
  return plainWord(sounds) + (isOpen ? '´' : '');
}
