// O ranking, guardado em um arquivo de texto. Cada linha é um resultado, como "V;Ana":
// uma letra (V de vitória, E de empate, D de derrota), um ponto e vírgula e o nome.
// O programa só acrescenta linhas ao final, então nunca apaga o que já estava gravado.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Player } from './globalvars.ts';
import { printTitle } from './graphicinterface.ts';
import { isPrintable, waitForEnter } from './keyboard.ts';

// Os totais de uma pessoa.
interface Score {
  name: string;
  wins: number;
  draws: number;
  losses: number;
}

// O arquivo fica na pasta pessoal, a menos que a variável de ambiente RECREIO_HOME indique outra.
function rankingFile(): string {
  let folder = process.env.RECREIO_HOME;
  if (folder === undefined || folder === '') {
    folder = homedir();
  }
  return join(folder, 'ranking-velha.txt');
}

// "Ana" e "ANA" são a mesma pessoa.
export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

// Grava o resultado de cada pessoa. Em um empate, winner é null.
export function saveResults(people: Player[], winner: Player | null): void {
  // Começar com uma quebra de linha evita emendar o resultado em uma linha que ficou pela metade.
  let text = '\n';
  for (const person of people) {
    if (winner === null) {
      text += `E;${person.name}\n`;
    } else if (winner === person) {
      text += `V;${person.name}\n`;
    } else {
      text += `D;${person.name}\n`;
    }
  }

  const file = rankingFile();
  try {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, text);
  } catch {
    console.log('Atenção: este resultado não entrou no ranking.');
    console.log(`Não foi possível gravar em ${file}`);
  }
}

// Procura os totais de uma pessoa. Se ela ainda não está no vetor, entra com tudo zerado.
function findScore(scores: Score[], name: string): Score {
  for (const score of scores) {
    if (isSameName(score.name, name)) {
      return score;
    }
  }
  const score = { name: name, wins: 0, draws: 0, losses: 0 };
  scores.push(score);
  return score;
}

// Soma aos totais uma linha do arquivo. Devolve false se ela estiver danificada.
function addResult(scores: Score[], line: string): boolean {
  const start = line.slice(0, 2);
  const name = line.slice(2).trim();
  if (name === '' || !isPrintable(name)) {
    return false;
  }

  if (start === 'V;') {
    findScore(scores, name).wins++;
  } else if (start === 'E;') {
    findScore(scores, name).draws++;
  } else if (start === 'D;') {
    findScore(scores, name).losses++;
  } else {
    return false;
  }
  return true;
}

// A ordem do ranking: mais vitórias, depois mais empates, depois menos derrotas.
// Um número negativo quer dizer que one vem antes de other.
function compareScores(one: Score, other: Score): number {
  if (one.wins !== other.wins) {
    return other.wins - one.wins;
  }
  if (one.draws !== other.draws) {
    return other.draws - one.draws;
  }
  return one.losses - other.losses;
}

// Escreve um número alinhado à direita, em uma coluna da tabela.
function column(value: number): string {
  return String(value).padStart(10);
}

// Soma os resultados que estão no texto do arquivo e desenha a tabela.
function printScores(text: string): void {
  const scores: Score[] = [];
  let damaged = 0;
  for (const line of text.split('\n')) {
    if (line.trim() !== '') {
      const added = addResult(scores, line.trim());
      if (!added) {
        damaged++;
      }
    }
  }
  scores.sort(compareScores);

  if (scores.length === 0) {
    console.log('Ainda não há resultados.');
  } else {
    console.log('   Posição  Vitórias   Empates  Derrotas  Nome');
  }
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i];
    const numbers = column(i + 1) + column(score.wins) + column(score.draws) + column(score.losses);
    console.log(`${numbers}  ${score.name}`);
  }

  if (damaged > 0) {
    console.log();
    console.log(`Linhas danificadas, que ficaram fora da conta: ${damaged}`);
    console.log(`Elas continuam em ${rankingFile()}`);
  }
}

// A tela do ranking. Antes da primeira partida, o arquivo ainda não existe.
export async function showRanking(): Promise<void> {
  const file = rankingFile();
  printTitle('RANKING');
  try {
    let text = '';
    if (existsSync(file)) {
      text = readFileSync(file, 'utf8');
    }
    printScores(text);
  } catch {
    console.log(`Não foi possível ler ${file}`);
  }
  await waitForEnter();
}
