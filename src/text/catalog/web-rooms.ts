import { translated } from './translated.ts';

export const webRoomsText = translated(
  {
    join: 'Entrar',
    open: 'Abrir uma sala',
    opening: 'Abrindo a sala...',
    entering: 'Entrando na sala...',
    retry: 'Tentar de novo',
    claim: 'Encerrar por W.O.',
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
    claim: 'Claim the win',
    noServerHere:
      'Rooms need a server, and none answers at this address. If someone is running recreio serve, type its address.',
    typeServer: "Type the server's address.",
    typeCode: "Type the room's code.",
    needsHttps:
      "A page on https can only use a server on https. Open the server's address in the browser instead.",
  },
);
