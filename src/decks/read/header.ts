import { plainWord } from '../../core/clean-text.ts';

/** Words that name a column. Those of one entry translate each other, so together they are a pair. */
const MEANINGS = `termo term|definicao definicoes definition|palavra word palabra|traducao traducoes
  translation traduccion|frente front|verso back|pergunta question|questao questoes|resposta answer|
  significado meaning|descricao description|conceito concept|expressao expression|frase phrase sentence|
  vocabulario vocabulary vocab|conta calculo operacao sum|problema problem|resultado result|solucao solution|
  pais paises country countries|estado state|capital capitais|sigla|singular|plural|masculino masculine|
  feminino feminine|sinonimo synonym|antonimo antonym|oposto opposite|verbo verb|infinitivo infinitive|
  presente present|passado past|nome name|simbolo symbol|elemento element|item itens|valor value|texto text|
  dica hint clue|exemplo example|original source origem|destino target|esquerda left|direita right|
  coluna column col|lado side|face|carta card cartao|campo field|par pair|idioma lingua language|prompt|
  response|fracao fraction|decimal|extenso|numero number|portugues portuguese pt br ptbr|ingles english en
  eng|espanhol spanish espanol es|frances french francais fr|alemao german deutsch|italiano italian|
  japones japanese|chines chinese mandarim|coreano korean|russo russian|latim latin|libras`;

const MEANING_OF = new Map(
  MEANINGS.split('|').flatMap((entry, index) =>
    entry
      .trim()
      .split(/\s+/)
      .flatMap((word) => [word, `${word}s`].map((form) => [form, `${index}`] as const)),
  ),
);

const FILLER = /^(?:em|in|de|do|da|of|the|no|na|por|ou|or|certa|correta|correct)$/;

/** What a cell means as a column's name: `Palavra em inglês`, `Lado A`. Null if it is not one. */
function meaningOf(cell: string): string | null {
  if (cell.length > 40) return null;
  const words = (plainWord(cell).match(/\p{L}+|\d+/gu) ?? []).filter((word) => !FILLER.test(word));
  const meanings = words.map(
    (word, index) => MEANING_OF.get(word) ?? (index > 0 && /^[ab12]$/.test(word) ? word : null),
  );
  return meanings.length === 0 || meanings.includes(null) ? null : meanings.join(' ');
}

/** `Termo;Definição` names two columns, while `pergunta;question` is vocabulary. */
export function areColumnNames(first = '', second = ''): boolean {
  const [a, b] = [meaningOf(first), meaningOf(second)];
  return b !== null && (a === null ? namesNumbering(first) : a !== b);
}

/** Alone in a list, `estado` or `inglês` is likely an item; these few words are not. */
export const namesOnlyColumn = (cell: string): boolean =>
  /^(?:(?:lista de )?palavras?|words?|word list|termos?|terms?|itens|items?|vocabulario|vocabulary)$/.test(
    plainWord(cell),
  );

export const namesNumbering = (cell = ''): boolean =>
  /^(?:#|n\.?[º°o]?\.?|nr\.?|num\.?|id|ordem|item|index|indice|linha|row)$/.test(plainWord(cell));
