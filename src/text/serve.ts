import { translated } from './translated.ts';

export const serveText = translated(
  {
    listening: (address: string) => `O Recreio está em ${address}`,
    alsoAt: (address: string) => `Também em ${address}`,
    loopbackOnly:
      'Só este computador consegue abrir esse endereço. Para abrir à rede local, acrescente --host 0.0.0.0',
    stop: 'Para encerrar, aperte Ctrl+C.',
    portInUse: (port: number) => `A porta ${port} já está em uso; escolha outra com --port.`,
    portForbidden: (port: number) =>
      `Não há permissão para usar a porta ${port}; escolha outra com --port.`,
    badHost: (host: string) =>
      `"${host}" não é um endereço deste computador; para toda a rede local, use --host 0.0.0.0.`,
    redis: {
      'no-answer': (host: string) =>
        `Não foi possível falar com o Redis em ${host}; confira se ele está no ar e o endereço em --redis.`,
      password: (host: string) =>
        `O Redis em ${host} não aceitou a senha; informe-a como em redis://:SENHA@${host}.`,
      certificate: (host: string, cause: string) =>
        `O certificado do Redis em ${host} não foi aceito (${cause}); se ele é da sua própria autoridade, indique-a em NODE_EXTRA_CA_CERTS.`,
      refused: (host: string, cause: string) => `O Redis em ${host} recusou a conexão (${cause}).`,
    },
    badEmbedder: (typed: string) =>
      `"${typed}" não é o endereço de um site; use --embed como em https://moodle.example.org.`,
    school: {
      invite: 'Nos aparelhos da mesma rede, abra:',
      noNetwork:
        'Este computador não está em nenhuma rede. Conecte-o ao Wi-Fi ou ao cabo da escola e abra de novo.',
      orTry: (addresses: string) => `Se não abrir, tente ${addresses}`,
      here: (address: string) => `Neste computador: ${address}`,
      moved:
        'A porta de sempre estava ocupada. Neste outro endereço, o navegador não mostra os baralhos salvos naquele.',
      firewall:
        'Se o firewall perguntar, permita: é assim que os outros aparelhos chegam ao jogo. Negando, só este computador joga.',
      keepOpen: 'Deixe esta janela aberta enquanto jogam.',
      howToStop: 'Para encerrar, feche a janela de texto do Recreio ou aperte Esc nela.',
      stop: 'encerrar',
      stopped: 'O servidor parou.',
      start: 'Ir para os jogos',
    },
    roomsInMemory: 'As salas funcionam, mas não sobrevivem a um reinício.',
    roomFailed: (cause: string) => `Não foi possível guardar ou atender uma sala (${cause}).`,
    badRedis: 'O endereço em --redis deve ser como redis://localhost:6379.',
  },
  {
    listening: (address) => `Recreio is at ${address}`,
    alsoAt: (address) => `Also at ${address}`,
    loopbackOnly:
      'Only this computer can open that address. To open it to the local network, add --host 0.0.0.0',
    stop: 'To stop, press Ctrl+C.',
    portInUse: (port) => `Port ${port} is already in use; choose another with --port.`,
    portForbidden: (port) =>
      `There is no permission to use port ${port}; choose another with --port.`,
    badHost: (host) =>
      `"${host}" is not an address of this computer; for the whole local network, use --host 0.0.0.0.`,
    redis: {
      'no-answer': (host) =>
        `Redis at ${host} did not answer; check that it is running, and the address in --redis.`,
      password: (host) =>
        `Redis at ${host} did not accept the password; give it as in redis://:PASSWORD@${host}.`,
      certificate: (host, cause) =>
        `The certificate of Redis at ${host} was not accepted (${cause}); if it is from your own authority, name that in NODE_EXTRA_CA_CERTS.`,
      refused: (host, cause) => `Redis at ${host} refused the connection (${cause}).`,
    },
    badEmbedder: (typed) =>
      `"${typed}" is not the address of a site; use --embed as in https://moodle.example.org.`,
    school: {
      invite: 'On devices on the same network, open:',
      noNetwork:
        "This computer is on no network. Connect it to the school's Wi-Fi or cable, and open this again.",
      orTry: (addresses) => `If that does not open, try ${addresses}`,
      here: (address) => `On this computer: ${address}`,
      moved:
        'The usual port was busy. At this other address, the browser does not show the decks saved at that one.',
      firewall:
        'If the firewall asks, allow it: that is how other devices reach the game. If you refuse, only this computer can play.',
      keepOpen: 'Keep this window open while they play.',
      howToStop: "To stop, close Recreio's text window or press Esc in it.",
      stop: 'stop',
      stopped: 'The server stopped.',
      start: 'Go to the games',
    },
    roomsInMemory: 'Rooms work, but they will not survive a restart.',
    roomFailed: (cause) => `A room could not be stored or served (${cause}).`,
    badRedis: 'The address in --redis must look like redis://localhost:6379.',
  },
);
