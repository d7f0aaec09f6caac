import type { ComponentChild, InputHTMLAttributes } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useTold } from './notices.tsx';

type FieldProps = Pick<InputHTMLAttributes, 'placeholder' | 'inputMode' | 'maxLength'> & {
  label: string;
  value: string;
  /** Whether the focus starts here. */
  isFirst?: boolean | undefined;
  type?: 'date';
  onType(value: string): void;
};

export const Field = ({ label, isFirst, onType, type, ...input }: FieldProps) => (
  <label class="field">
    <span>{label}</span>
    <input
      {...(type ? { type } : { type: 'text' as const })}
      autocomplete="off"
      data-first={isFirst}
      {...input}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  </label>
);

export function Problem({ text }: { text: string | null | undefined }) {
  useTold(text);
  return text ? <p class="problem">{text}</p> : null;
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
  art?: ComponentChild;

  /** Under all the options, while this one is chosen. */
  note?: string | undefined;
  disabled?: boolean;
}

/** One whose change takes a while shows what is true again once that has ended, even if it failed. */
export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): unknown;
}) {
  const [, redraw] = useState({});
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        onChange={() => Promise.resolve(onChange(!isOn)).then(() => redraw({}))}
      />
      {label}
    </label>
  );
}

interface SelectProps {
  label: string;
  options: Pick<Option, 'value' | 'label'>[];
  value: string;
  onChange(value: string): void;
}

export const Select = ({ label, options, value, onChange }: SelectProps) => (
  <label class="field">
    <span>{label}</span>
    <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  </label>
);

interface ChoiceProps<T extends string> {
  legend: string;
  options: Option<T>[];
  value: T;
  look?: 'tiles' | 'tiles levels' | 'pills';
  onChange(value: NoInfer<T>): void;
}

/** Radio buttons, drawn as tiles with pictures or as pills. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const { legend, options, value, look = 'pills', onChange } = props;
  const name = useId();

  return (
    <fieldset class={`choice ${look}`}>
      <legend>{legend}</legend>
      <div class={`options of-${options.length}`}>
        {options.map((option) => (
          <label
            key={option.value}
            class={option.value === value ? 'checked' : option.disabled ? 'disabled' : undefined}
          >
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              disabled={option.disabled}
              aria-describedby={option.note && `${name}-${option.value}`}
              onChange={() => onChange(option.value)}
            />
            {option.art && (
              <span class="art" aria-hidden="true">
                {option.art}
              </span>
            )}
            <span class="label">{option.label}</span>
          </label>
        ))}
      </div>
      {options.map(
        (option) =>
          option.note && (
            <p
              key={option.value}
              id={`${name}-${option.value}`}
              class="note"
              hidden={option.value !== value}
            >
              {option.note}
            </p>
          ),
      )}
    </fieldset>
  );
}
