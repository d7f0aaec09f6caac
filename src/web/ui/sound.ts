import { route } from '../state/route.ts';
import { settings } from '../state/settings.ts';
import { followTapsOnIos, isIos } from './taps.ts';

const REST = null;

/** Semitones above the A of 440 Hz, played one after another. */
const TUNES = {
  flip: [7],
  x: [3],
  o: [-2],
  pair: [10, 15],
  miss: [-5, -7],
  nearly: [0, 2],
  hint: [15, 19],
  land: [3, 7, 10, 5, 8, 12, 7, 10, 14, 15, 19, 22, 27],
  found: [3, 7, 10, 15],
  balloons: [3, 5, 7, 10, 12, 15, REST, 19, REST, 22],
  parade: [-2, REST, 3, 3, 3, REST, 7, REST, 10, REST, 7, 10, 15],
  fireworks: [-9, 15, 22, REST, -4, 17, 24, REST, -2, 19, 22, 27],
  fruit: [10, 7, REST, 12, 10, REST, 7, 3, 5, 7, REST, 15],
  garden: [15, 17, 15, 12, 10, REST, 12, 15, 19, 17, 19, REST, 15],
  stars: [REST, 10, REST, REST, 15, REST, REST, REST, 19, 22, 27, 22, 27, 31],
  // It comes home, and does not sink.
  end: [7, REST, 5, REST, 3, REST, 10],
};

export type Tune = keyof typeof TUNES;

const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.3;

let context: AudioContext | undefined;

export function audio(): AudioContext | undefined {
  // Browsers allow no sound before a first tap or key.
  if (settings.get().muted || navigator.userActivation?.hasBeenActive === false) return undefined;
  if ('AudioContext' in globalThis) context ??= new AudioContext();
  // After a call or a locked screen, iOS leaves it `interrupted`.
  if (context && context.state !== 'running') context.resume().catch(() => {});
  return context;
}

// iOS starts it only inside a tap, and a card sounds later, once its move is stored.
followTapsOnIos(audio);

type Use = 'auto' | 'ambient' | 'playback' | 'play-and-record';

const session = (navigator as { audioSession?: { type: Use } }).audioSession;

/**
 * Tells iOS what the sound is for. Its silent switch mutes all but `playback`, which in turn refuses the microphone.
 * Tunes claim nothing, so a match that has only those obeys the switch.
 */
export function claimSound(use: Use): void {
  if (session && (session.type !== 'play-and-record' || use === 'auto')) session.type = use;
}

route.follow(() => claimSound('auto'));

function heedsClaims(): boolean {
  claimSound('ambient');
  const isHeeded = session?.type === 'ambient';
  claimSound('auto');
  return isHeeded;
}

/** Before iOS 16.4, and in another site's frame, the switch has the last word, and no page can read it. */
export const maySilence = isIos && !heedsClaims();

/** Opening the sound device is slow, so a match does it before the first move. */
export const warmUpSound = (): void => void audio();

export function play(tune: Tune, higher = 0): void {
  const output = audio();
  if (output?.state !== 'running') return;
  for (const [index, semitones] of TUNES[tune].entries()) {
    if (semitones === REST) continue;
    const at = output.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(output, { frequency: 440 * 2 ** ((semitones + higher) / 12) });
    const volume = new GainNode(output, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.12, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, at + RING_SECONDS);
    tone.connect(volume).connect(output.destination);
    tone.start(at);
    tone.stop(at + RING_SECONDS);
  }
}
