import { counted, translated } from './translated.ts';

export const historyText = translated(
  {
    title: 'Histórico',
    empty: 'Nenhuma partida encontrada.',
    nothingToResume: 'Não há partida para continuar.',
    nothingToReplay: 'Ainda não há partida terminada para rever.',
    unknownMatch: (id: string) =>
      `Não há partida com o código "${id}"; veja os códigos com recreio history.`,
    alreadyOver: (id: string) =>
      `A partida ${id} já terminou; para ver a análise, use recreio replay ${id}.`,
    notOver: (id: string) =>
      `A partida ${id} ainda não terminou; para continuar, use recreio resume ${id}.`,
    unreadableMatch: (id: string, cause: string) =>
      `Não foi possível abrir a partida ${id}: ${cause}.`,
    id: 'Código',
    date: 'Data',
    game: 'Jogo',
    players: 'Jogadores',
    result: 'Resultado',
    moves: 'Jogadas',
    seconds: 'Tempo (s)',
    versus: 'x',
    unfinished: 'Em andamento',
    victory: 'Vitória',
    defeat: 'Derrota',
    draw: 'Empate',
    winner: (name: string) => `Venceu: ${name}`,
    page: (page: number, pages: number) => `Página ${page} de ${pages}`,
    more: (page: number) => `Para ver a próxima, acrescente --page ${page}.`,
    older: 'Mais antigas',
    newer: 'Mais recentes',
    player: 'Jogador',
    everyone: 'Todos',
    bothGames: 'Os dois',
  },
  {
    title: 'History',
    empty: 'No match was found.',
    nothingToResume: 'There is no match to go on with.',
    nothingToReplay: 'There is no finished match to review yet.',
    unknownMatch: (id) =>
      `There is no match with the id "${id}"; see the ids with recreio history.`,
    alreadyOver: (id) => `Match ${id} is over; to review it, use recreio replay ${id}.`,
    notOver: (id) => `Match ${id} is not over; to go on with it, use recreio resume ${id}.`,
    unreadableMatch: (id, cause) => `Match ${id} could not be opened: ${cause}.`,
    id: 'Id',
    date: 'Date',
    game: 'Game',
    players: 'Players',
    result: 'Result',
    moves: 'Moves',
    seconds: 'Time (s)',
    versus: 'vs',
    unfinished: 'Unfinished',
    victory: 'Victory',
    defeat: 'Defeat',
    draw: 'Draw',
    winner: (name) => `Won by ${name}`,
    page: (page, pages) => `Page ${page} of ${pages}`,
    more: (page) => `For the next one, add --page ${page}.`,
    older: 'Older',
    newer: 'Newer',
    player: 'Player',
    everyone: 'Everyone',
    bothGames: 'Both',
  },
);

export const careText = translated(
  {
    title: 'Jogadores',
    nobody: 'Ninguém jogou ainda.',
    rename: 'Renomear ou juntar com outro nome',
    remove: 'Apagar',
    reset: 'Apagar tudo',
    newName: 'Novo nome',
    unknownPlayer: (name: string) => `Não há nenhuma partida de "${name}".`,
    askRename: (from: string, to: string) =>
      `Trocar o nome "${from}" por "${to}" em todas as partidas?`,
    askMerge: (from: string, to: string) =>
      `"${to}" já existe. Juntar as partidas de "${from}" às de "${to}"?`,
    askRemove: (name: string, matches: number) =>
      `Apagar "${name}", que tem ${counted(matches, 'partida')}? Quem jogou junto mantém os seus resultados.`,
    askReset: 'Apagar todas as partidas, o ranking e os baralhos guardados?',
    yesOrNo: '[s/N]',
    noAnswer: 'Não houve resposta, e nada foi alterado; para não perguntar, acrescente --yes.',
    howToUndo:
      'Para voltar ao que era, use recreio reset e depois recreio import com esse arquivo.',
    nothingChanged: 'Nada foi alterado.',
    done: (backup: string) => `Pronto. A cópia de segurança está em ${backup}`,
  },
  {
    title: 'Players',
    nobody: 'Nobody has played yet.',
    rename: 'Rename, or merge with another name',
    remove: 'Delete',
    reset: 'Delete everything',
    newName: 'New name',
    unknownPlayer: (name) => `There is no match by "${name}".`,
    askRename: (from, to) => `Change the name "${from}" to "${to}" in every match?`,
    askMerge: (from, to) =>
      `"${to}" already exists. Merge the matches of "${from}" into those of "${to}"?`,
    askRemove: (name, matches) =>
      `Delete "${name}", who has ${counted(matches, 'match', 'matches')}? Those who played with them keep their results.`,
    askReset: 'Delete every match, the ranking and the saved decks?',
    yesOrNo: '[y/N]',
    noAnswer: 'There was no answer, and nothing was changed; to skip the question, add --yes.',
    howToUndo: 'To go back to how it was, use recreio reset and then recreio import on that file.',
    nothingChanged: 'Nothing was changed.',
    done: (backup) => `Done. The backup is at ${backup}`,
  },
);
