import { counted, translated } from './translated.ts';

export const webDecksText = translated(
  {
    create: 'Novo baralho',
    invitation: 'Transforme em jogo uma lista de palavras ou um banco de questões.',
    edit: 'Editar',
    share: 'Compartilhar',
    print: 'Imprimir',
    remove: 'Apagar',
    of: (action: string, name: string) => `${action}: ${name}`,
    more: 'Mais opções',
    search: 'Procurar por nome ou palavra',
    found: (decks: number) => `${counted(decks, 'baralho encontrado', 'baralhos encontrados')}.`,
    folder: 'Pasta',
    movedTo: (folder: string) =>
      folder ? `Agora está na pasta "${folder}".` : 'Agora está fora das pastas.',
    renameFolder: 'Renomear a pasta',
    saveFolder: 'Baixar a pasta',
    folderSaved: 'Envie o arquivo baixado. Quem o recebe vai a Baralhos e toca em Abrir arquivo.',
    sheetHasNoMedia: 'Fotos e gravações não vão na planilha. Baixar o baralho leva tudo.',
    duplicate: 'Duplicar',
    swap: 'Trocar os lados',
    swapped: (asked: number) =>
      `Frente e verso foram trocados${asked > 0 ? ', menos nas linhas com alternativas erradas' : ''}.`,
    split: 'Separar por grupo',
    tooManyGroups: (groups: number, most: number) =>
      `Este baralho tem ${groups} grupos, e só dá para separar até ${most}.`,
    combineWith: 'Juntar, em um baralho novo, com',
    combine: 'Juntar',
    alreadyKept: (name: string) => `"${name}" já estava salvo.`,
    manyKept: (decks: number) => `${decks} baralhos salvos.`,
    editing: 'Editar baralho',
    name: 'Nome do baralho',
    untitled: 'Meu baralho',
    pasteList: 'Colar uma lista',
    openFile: 'Abrir arquivo',
    copyDeck: 'Copiar e editar',
    copyName: (name: string) => `${name} (cópia)`,

    andMore: (count: number) => `E mais ${count}.`,

    save: 'Salvar',

    noSuchDeck: 'Esse baralho não está salvo aqui.',
    link: 'Link do baralho',
    copy: 'Copiar link',
    copied: 'Link copiado.',
    copyByHand: 'O texto está selecionado: copie-o com Ctrl+C ou com um toque longo.',
    sendRefused: 'O navegador não deixou enviar daqui.',
    attachByHand: 'Procure a página nos seus downloads e anexe-a à mensagem.',
    activity: {
      opensOn: 'Quem recebe começa em',
      setUp: 'Escolha do jogo',
      limit: 'Com limite de jogadas',
      speaks: 'Com a voz do aparelho',
    },
    qr: 'Código QR do link',
    shareNote: 'O baralho vai dentro do próprio link: quem o abre já pode jogar, sem conta.',
    sameNetwork:
      'Este link só abre na mesma rede, e enquanto o computador que o serve estiver com o Recreio aberto.',
    send: 'Enviar...',
    sendPage: 'Enviar a página...',
    savePage: 'Baixar como página',
    aboutPage:
      'A página é um arquivo com o jogo e este baralho. Abre sem internet, e pode ir por e-mail, pelo Drive ou pelo Moodle.',
    saveApp: 'Baixar recreio.html',
    aboutFile:
      'O Recreio inteiro em um só arquivo. Guarde-o no computador ou em um pendrive e abra com dois cliques, sem internet. Partidas e baralhos ficam no navegador, e nunca no arquivo: leve-os com Exportar, em Jogadores.',
    noPage: 'Não deu para buscar o arquivo. Confira a conexão e tente de novo.',
    noDeckInPage: 'Esta página não traz nenhum baralho.',
    saveFile: 'Baixar a planilha',
    saveExport: 'Baixar o baralho',
    aboutExport:
      'O baralho é um arquivo menor, que outro Recreio abre em Baralhos, com Abrir arquivo.',
    mediaHasNoLink:
      'Fotos e gravações não cabem em um link, e o Recreio não as guarda na internet. Baixe como página e envie o arquivo.',
    tooLargeForQr:
      'Este baralho é grande demais para um código QR. Envie o link, ou baixe-o como página.',
    tooLargeForLink:
      'Este baralho é grande demais para um link ou um código QR. Baixe-o como página e envie o arquivo.',
    tooLongForClassroom:
      'O Google Classroom só aceita links de até 2.024 caracteres, e este passa disso. Para lá, baixe como página e anexe o arquivo.',
    loopback:
      'Este link só abre neste computador. Baixe como página, ou escolha "Abrir para a escola" no menu do programa Recreio.',
    addressForLink: 'Para ter um link, escreva o endereço de um Recreio que a turma abre',
    address: 'Endereço que os outros abrem',
    badAddress: 'Escreva um endereço como http://192.168.0.10:7373.',
  },
  {
    create: 'New deck',
    invitation: 'Turn a word list or a question bank into a game.',
    edit: 'Edit',
    share: 'Share',
    print: 'Print',
    remove: 'Delete',
    of: (action, name) => `${action}: ${name}`,
    more: 'More options',
    search: 'Search by name or word',
    found: (decks) => `${counted(decks, 'deck')} found.`,
    folder: 'Folder',
    movedTo: (folder) => (folder ? `Now in the folder "${folder}".` : 'Now in no folder.'),
    renameFolder: 'Rename the folder',
    saveFolder: 'Download the folder',
    folderSaved: 'Send the downloaded file. Whoever gets it goes to Decks and taps Open a file.',
    sheetHasNoMedia:
      'Photos and recordings do not go in a spreadsheet. Download the deck takes everything.',
    duplicate: 'Duplicate',
    swap: 'Swap sides',
    swapped: (asked) =>
      `Fronts and backs were swapped${asked > 0 ? ', but for the rows with wrong choices' : ''}.`,
    split: 'Split by group',
    tooManyGroups: (groups, most) =>
      `This deck has ${groups} groups, and at most ${most} can be split.`,
    combineWith: 'Combine, in a new deck, with',
    combine: 'Combine',
    alreadyKept: (name) => `"${name}" was already saved.`,
    manyKept: (decks) => `${decks} decks saved.`,
    editing: 'Edit deck',
    name: 'Deck name',
    untitled: 'My deck',
    pasteList: 'Paste a list',
    openFile: 'Open a file',
    copyDeck: 'Copy and edit',
    copyName: (name) => `${name} (copy)`,

    andMore: (count) => `And ${count} more.`,

    save: 'Save',

    noSuchDeck: 'That deck is not saved here.',
    link: 'Deck link',
    copy: 'Copy link',
    copied: 'Link copied.',
    copyByHand: 'The text is selected: copy it with Ctrl+C or a long press.',
    sendRefused: 'The browser did not allow sending from here.',
    attachByHand: 'Look for the page in your downloads, and attach it to your message.',
    activity: {
      opensOn: 'It opens on',
      setUp: 'The set-up screen',
      limit: 'With a move limit',
      speaks: "With the device's voice",
    },
    qr: 'QR code for the link',
    shareNote: 'The deck travels inside the link: whoever opens it can play, with no account.',
    sameNetwork:
      'This link opens only on the same network, and while the computer that serves it has Recreio open.',
    send: 'Send...',
    sendPage: 'Send the page...',
    savePage: 'Download as a page',
    aboutPage:
      'The page is one file with the game and this deck. It opens with no network, and can go by e-mail, Drive or Moodle.',
    saveApp: 'Download recreio.html',
    aboutFile:
      'All of Recreio in one file. Keep it on a computer or a USB stick and open it with a double click, with no network. Matches and decks stay in the browser, and never in the file: take them with Export, under Players.',
    noPage: 'The file could not be fetched. Check the connection and try again.',
    noDeckInPage: 'This page carries no deck.',
    saveFile: 'Download a spreadsheet',
    saveExport: 'Download the deck',
    aboutExport:
      'The deck is a smaller file, which another Recreio opens under Decks, with Open a file.',
    mediaHasNoLink:
      'Photos and recordings do not fit in a link, and Recreio does not keep them online. Download it as a page and send that.',
    tooLargeForQr: 'This deck is too large for a QR code. Send the link, or download it as a page.',
    tooLargeForLink:
      'This deck is too large for a link or a QR code. Download it as a page and send that.',
    tooLongForClassroom:
      'Google Classroom takes links of up to 2,024 characters, and this one is longer. For that, download it as a page and attach the file.',
    loopback:
      'This link opens only on this computer. Download it as a page, or choose "Open to the school" in the menu of the Recreio program.',
    addressForLink: 'For a link, type the address of a Recreio that the class can open',
    address: 'The address that others open',
    badAddress: 'Type an address such as http://192.168.0.10:7373.',
  },
);
