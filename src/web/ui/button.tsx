import { Icon, type IconName } from './icon.tsx';

interface Props {
  label: string;
  icon?: IconName;
  /** `round` shows the icon alone. */
  look?: 'primary' | 'round' | 'danger' | 'tool';
  /** Keeps the focus, unlike a disabled button, and does nothing. */
  off?: boolean;
  /** Whether quick taps in a row are all meant. */
  repeats?: boolean;
  onPress(): unknown;
}

export function Button({ label, icon, look, off = false, repeats, onPress }: Props) {
  const named = look === 'round' ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      aria-label={named}
      title={named}
      aria-disabled={off || undefined}
      data-repeats={repeats}
      onClick={() => off || onPress()}
    >
      {icon && <Icon name={icon} />}
      {!named && <span>{label}</span>}
    </button>
  );
}
