import type { InputHTMLAttributes } from 'preact';

type Props = Pick<InputHTMLAttributes, 'placeholder' | 'inputMode' | 'maxLength'> & {
  label: string;
  value: string;
  onType(value: string): void;
};

export const Field = ({ label, onType, ...input }: Props) => (
  <label class="field">
    <span>{label}</span>
    <input
      type="text"
      autocomplete="off"
      {...input}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  </label>
);

export const Problem = ({ text }: { text: string | null | undefined }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
