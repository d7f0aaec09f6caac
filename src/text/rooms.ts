import type { RoomProblem } from '../online/protocol/replies.ts';
import { counted, translated } from './translated.ts';

export const roomProblems = translated<Record<RoomProblem['code'], (server: string) => string>>(
  {
    unreachable: (server) =>
      `Não foi possível falar com ${server}; confira o endereço e a conexão.`,
    'no-rooms-there': (server) => `${server} respondeu, mas não é um servidor de salas do Recreio.`,
    'no-such-room': () => 'Não há sala com esse código; confira o código com quem abriu a sala.',
    'room-full': () => 'A sala já está cheia.',
    'too-many-guesses': () => 'Houve códigos errados demais vindos desta rede; espere dez minutos.',
    'too-many-rooms': () => 'O servidor já tem salas demais; tente de novo mais tarde.',
    'bad-board': () => 'O servidor não conseguiu montar esse tabuleiro com esse baralho.',
    busy: () => 'O servidor não conseguiu abrir a sala agora; tente de novo.',
    malformed: () => 'O servidor não entendeu o pedido.',
    'too-large': () => 'O baralho é grande demais para o servidor.',
    'other-version': () =>
      'O servidor usa outra versão do Recreio; atualize o que for mais antigo.',
  },
  {
    unreachable: (server) =>
      `${server} could not be reached; check the address and the connection.`,
    'no-rooms-there': (server) => `${server} answered, but it is not a Recreio room server.`,
    'no-such-room': () => 'There is no room with that code; check it with whoever opened the room.',
    'room-full': () => 'The room is full.',
    'too-many-guesses': () => 'Too many wrong codes came from this network; wait ten minutes.',
    'too-many-rooms': () => 'The server has too many rooms; try again later.',
    'bad-board': () => 'The server could not deal that board from that deck.',
    busy: () => 'The server could not open the room just now; try again.',
    malformed: () => 'The server did not understand the request.',
    'too-large': () => 'The deck is too large for the server.',
    'other-version': () => 'The server runs another version of Recreio; update whichever is older.',
  },
);

export const roomText = translated(
  {
    room: (code: string) => `Sala ${code}`,
    askServer: 'Endereço do servidor (o que recreio serve mostra)',
    askCode: 'Código ou link da sala',
    badServer: (typed: string) =>
      `"${typed}" não é o endereço de um servidor, como http://192.168.0.10:7373.`,
    badCode: (typed: string) => `"${typed}" não é o código nem o link de uma sala.`,
    needsServer:
      'Um código sozinho não basta: acrescente --server com o endereço, ou use o link da sala.',

    invite: 'Passe o código ou o link para quem vai jogar.',
    loopback:
      'Este link só abre neste computador. Para outros aparelhos, use recreio serve --host 0.0.0.0 e o endereço que ele mostrar.',
    waiting: (count: number) => `Esperando mais ${counted(count, 'pessoa')}...`,
    seated: (names: string) => `Na sala: ${names}.`,
    youAre: (name: string) => `Você é ${name}.`,
    reconnecting: 'A conexão caiu. Tentando voltar...',
    away: (names: string, seconds: number) =>
      `Fora da sala: ${names}. Depois de ${seconds} segundos, dá para encerrar por W.O.`,
    claimable: (names: string) => `Ainda fora da sala: ${names}. Já dá para encerrar por W.O.`,
    gone: (names: string) => `Fora da sala: ${names}.`,
    howToClaim: 'Digite "encerrar".',
    wantsRematch: (names: string) => `Pedido de revanche de ${names}.`,
    awaitingRematch: 'Esperando os outros aceitarem a revanche...',
  },
  {
    room: (code) => `Room ${code}`,
    askServer: 'Server address (the one that recreio serve shows)',
    askCode: 'Room code or link',
    badServer: (typed) => `"${typed}" is not a server address, such as http://192.168.0.10:7373.`,
    badCode: (typed) => `"${typed}" is neither the code nor the link of a room.`,
    needsServer:
      "A code alone is not enough: add --server with the address, or use the room's link.",

    invite: 'Give the code or the link to the other players.',
    loopback:
      'This link opens only on this computer. For other devices, use recreio serve --host 0.0.0.0 and the address that it shows.',
    waiting: (count) => `Waiting for ${counted(count, 'more person', 'more people')}...`,
    seated: (names) => `In the room: ${names}.`,
    youAre: (name) => `You are ${name}.`,
    reconnecting: 'The connection dropped. Trying to get back...',
    away: (names, seconds) => `Away: ${names}. After ${seconds} seconds you can claim the win.`,
    claimable: (names) => `The wait for ${names} is over: you can claim the win.`,
    gone: (names) => `Out of the room: ${names}.`,
    howToClaim: 'Type "claim".',
    wantsRematch: (names) => `${names} asked for a rematch.`,
    awaitingRematch: 'Waiting for the others to accept the rematch...',
  },
);

export const webRoomsText = translated(
  {
    join: 'Entrar',
    open: 'Abrir uma sala',
    opening: 'Abrindo a sala...',
    entering: 'Entrando na sala...',
    retry: 'Tentar de novo',

    noServerHere:
      'As salas precisam de um servidor, e não há nenhum respondendo neste endereço. Se alguém tem o recreio serve no ar, escreva o endereço dele.',
    typeServer: 'Escreva o endereço do servidor.',
    typeCode: 'Escreva o código da sala.',
    needsHttps:
      'Uma página em https só pode usar um servidor em https. Abra o endereço do servidor direto no navegador.',
  },
  {
    join: 'Join',
    open: 'Open a room',
    opening: 'Opening the room...',
    entering: 'Entering the room...',
    retry: 'Try again',

    noServerHere:
      'Rooms need a server, and none answers at this address. If someone is running recreio serve, type its address.',
    typeServer: "Type the server's address.",
    typeCode: "Type the room's code.",
    needsHttps:
      "A page on https can only use a server on https. Open the server's address in the browser instead.",
  },
);
