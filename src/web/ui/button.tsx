const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

const PATHS = {
  back: 'M14 5l-7 7 7 7',
  next: 'M10 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M5 13l5 5L19 7',
  plus: 'M12 5v14M5 12h14',
  play: 'M8 5v14l11-7z',
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0',
  help: 'M8 9a4 4 0 1 1 6 3.5q-2 1-2 3M12 20v.01',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  swap: 'M4 8h16l-4-4M20 16H4l4 4',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  again: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 14',
  lens: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  download: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  upload: 'M12 16V4M8 8l4-4 4 4M5 20h14',
  photo: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
  projector: 'M3 4h18v12H3zM12 16v4M8 20h8',
  people: 'M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  key: 'M8 11a4 4 0 1 0 .01 0M11 12l9-9M16 7l3 3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  space: 'M4 12v4h16v-4',
  sprout: 'M12 21V11M12 13C6 13 4 10 4 6c5 0 8 2 8 7M12 11c0-5 3-7 8-7 0 4-2 7-8 7',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface Props {
  label: string;
  icon?: IconName;
  /** `round` shows the icon alone. */
  look?: 'primary' | 'round' | 'danger' | 'tool';
  /** Keeps the focus, unlike a disabled button, and does nothing. */
  off?: boolean;
  /** Whether quick taps in a row are all meant. */
  repeats?: boolean;
  /** Whether the focus starts here. */
  isFirst?: boolean;
  onPress(): unknown;
}

export function Button({ label, icon, look, off = false, repeats, isFirst, onPress }: Props) {
  const named = look === 'round' ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      aria-label={named}
      title={named}
      aria-disabled={off || undefined}
      data-repeats={repeats}
      data-first={isFirst || undefined}
      onClick={() => off || onPress()}
    >
      {icon && <Icon name={icon} />}
      {!named && <span>{label}</span>}
    </button>
  );
}
