import { MEDIA_LIMITS } from '../core/media.ts';
import { counted, translated, type Wording } from './translated.ts';

type Device = 'microphone' | 'camera';

export type MediaProblem =
  | { code: 'damaged-photo' | 'heic' | 'svg' | 'damaged-sound' | 'silent' | 'deck-full' }
  | { code: 'heavy-photo'; megabytes: number }
  | { code: 'huge-photo'; megapixels: number }
  | { code: 'long-sound'; seconds: number }
  | { code: 'no-device' | 'not-allowed' | 'insecure'; device: Device };

const { deckFiles, deckBytes } = MEDIA_LIMITS;
const DEVICES = translated<Record<Device, string>>(
  { microphone: 'o microfone', camera: 'a câmera' },
  { microphone: 'the microphone', camera: 'the camera' },
);

export const mediaProblems = translated<Wording<MediaProblem>>(
  {
    'damaged-photo': () =>
      'A imagem está danificada ou em um formato desconhecido; salve-a de novo como JPEG ou PNG.',
    heic: () =>
      'Este navegador não abre fotos HEIC; salve a foto como JPEG, ou tire uma captura de tela dela.',
    svg: () => 'Desenhos SVG não entram nas cartas; salve o desenho como PNG.',
    'heavy-photo': ({ megabytes }) => `A imagem passa de ${megabytes} MB; use uma cópia menor.`,
    'huge-photo': ({ megapixels }) =>
      `A imagem passa de ${megapixels} megapixels; use uma cópia menor.`,
    'damaged-sound': () => 'Não deu para abrir este som; use um arquivo MP3 ou WAV.',
    'long-sound': ({ seconds }) => `O som passa de ${seconds} segundos; use um trecho menor.`,
    silent: () => 'Não há nada para ouvir neste som; confira o microfone e tente de novo.',
    'deck-full': () =>
      `Um baralho leva até ${deckFiles} fotos e sons, com ${deckBytes / 2 ** 20} MB ao todo; divida-o em dois.`,
    'no-device': ({ device }) =>
      `Não deu para usar ${DEVICES.pt[device]} neste aparelho; escolha um arquivo.`,
    'not-allowed': ({ device }) =>
      `O navegador não deixou usar ${DEVICES.pt[device]}; dê a permissão, ou escolha um arquivo.`,
    insecure: ({ device }) =>
      `Neste endereço, sem https, o navegador não libera ${DEVICES.pt[device]}; escolha um arquivo.`,
  },
  {
    'damaged-photo': () =>
      'The image is damaged or in an unknown format; save it again as a JPEG or a PNG.',
    heic: () =>
      'This browser cannot open HEIC photos; save the photo as a JPEG, or take a screenshot of it.',
    svg: () => 'SVG drawings cannot go on cards; save the drawing as a PNG.',
    'heavy-photo': ({ megabytes }) => `The image is over ${megabytes} MB; use a smaller copy.`,
    'huge-photo': ({ megapixels }) =>
      `The image is over ${megapixels} megapixels; use a smaller copy.`,
    'damaged-sound': () => 'This sound could not be opened; use an MP3 or WAV file.',
    'long-sound': ({ seconds }) => `The sound is over ${seconds} seconds; use a shorter piece.`,
    silent: () => 'There is nothing to hear in this sound; check the microphone and try again.',
    'deck-full': () =>
      `A deck takes up to ${deckFiles} photos and sounds, ${deckBytes / 2 ** 20} MB in all; split it in two.`,
    'no-device': ({ device }) => `This device cannot use ${DEVICES.en[device]}; choose a file.`,
    'not-allowed': ({ device }) =>
      `The browser did not allow ${DEVICES.en[device]}; give permission, or choose a file.`,
    insecure: ({ device }) =>
      `At this address, without https, the browser blocks ${DEVICES.en[device]}; choose a file.`,
  },
);

export const webCardsText = translated(
  {
    addPictures: 'Pôr figuras',
    illustrated: (found: number, words: number) =>
      `${found} de ${counted(words, 'palavra')} ${found === 1 ? 'ganhou' : 'ganharam'} figura.`,

    needsVoice: 'Em que idioma falam as cartas que são só som?',
    photosAdded: (added: number, repeated: number) =>
      `Fotos novas: ${added}.${repeated > 0 ? ` Já estavam no baralho: ${repeated}.` : ''}`,
    addPhotos: 'Fotos',
    camera: 'Câmera',
    shoot: 'Tirar a foto',
    preparing: (done: number, all: number) => `Preparando as fotos: ${done} de ${all}`,

    photosPairWith: 'Cada foto faz par com',
    mates: { itself: 'Ela mesma', name: 'O nome dela' },
    picture: 'Figura',
    soundOnly: 'Só som: a carta não mostra o texto',
    labels: {
      text: 'Texto',
      photo: 'Nome da foto, para leitores de tela',
      sound: 'O que o som diz',
    },
    soundOnlyNote:
      'Sem gravação, a voz do aparelho diz este texto, no idioma que você escolher. Onde não há som, ele aparece escrito.',
    choosePhoto: 'Escolher foto',
    removePhoto: 'Tirar a foto da carta',
    fills: 'Preencher a carta, cortando as bordas',
    sound: 'Som ao virar a carta',
    record: 'Gravar',
    stop: 'Parar',
    recording: `Gravando, por até ${MEDIA_LIMITS.soundSeconds} segundos...`,
    soundFile: 'Arquivo de som',
    listen: 'Ouvir',
    removeSound: 'Tirar o som',

    done: 'Pronto',

    search: 'Procurar figura',
    theme: 'Tema',
    anyTheme: 'Todos',
    onlyStarting: 'Nenhuma figura com esse nome. Estas só começam igual:',
    nothingFound: 'Nenhuma figura com esse nome. Tente outra palavra, ou use uma foto.',
    themes: {
      animals: 'Animais',
      food: 'Comidas',
      nature: 'Natureza',
      people: 'Pessoas e corpo',
      home: 'Casa e objetos',
      school: 'Escola',
      clothes: 'Roupas',
      play: 'Brincar',
      transport: 'Transportes',
      places: 'Lugares',
      signs: 'Cores e sinais',
    },
    voice: 'Voz',
    voiceNote: 'A carta fala ao ser virada, com a voz do aparelho de quem joga.',
    voiceSides: ['Voz da frente', 'Voz do verso'],
    silent: 'Não fala',
    onlineVoices: 'Usar também vozes da internet, que recebem as palavras',
  },
  {
    addPictures: 'Add pictures',
    illustrated: (found, words) => `${found} of ${counted(words, 'word')} got a picture.`,

    needsVoice: 'In what language do the cards that are only a sound speak?',
    photosAdded: (added, repeated) =>
      `New photos: ${added}.${repeated > 0 ? ` Already in the deck: ${repeated}.` : ''}`,
    addPhotos: 'Photos',
    camera: 'Camera',
    shoot: 'Take the photo',
    preparing: (done, all) => `Preparing the photos: ${done} of ${all}`,

    photosPairWith: 'Each photo pairs with',
    mates: { itself: 'Itself', name: 'Its name' },
    picture: 'Picture',
    soundOnly: 'Sound only: the card does not show its text',
    labels: {
      text: 'Text',
      photo: 'Name of the photo, for screen readers',
      sound: 'What the sound says',
    },
    soundOnlyNote:
      "Without a recording, the device's voice says this text, in the language that you choose. Where there is no sound, it is written on the card.",
    choosePhoto: 'Choose a photo',
    removePhoto: 'Remove the photo',
    fills: 'Fill the card, cropping the edges',
    sound: 'Sound when the card is turned',
    record: 'Record',
    stop: 'Stop',
    recording: `Recording, for up to ${MEDIA_LIMITS.soundSeconds} seconds...`,
    soundFile: 'Sound file',
    listen: 'Listen',
    removeSound: 'Remove the sound',

    done: 'Done',

    search: 'Search for a picture',
    theme: 'Theme',
    anyTheme: 'All',
    onlyStarting: 'No picture has that name. These only start the same way:',
    nothingFound: 'No picture has that name. Try another word, or use a photo.',
    themes: {
      animals: 'Animals',
      food: 'Food',
      nature: 'Nature',
      people: 'People and body',
      home: 'Home and things',
      school: 'School',
      clothes: 'Clothes',
      play: 'Play',
      transport: 'Transport',
      places: 'Places',
      signs: 'Colours and signs',
    },
    voice: 'Voice',
    voiceNote: "A card speaks when it is turned, in the voice of the player's device.",
    voiceSides: ['Voice of the front', 'Voice of the back'],
    silent: 'Does not speak',
    onlineVoices: 'Also use online voices, which receive the words',
  },
);
