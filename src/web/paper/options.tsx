import type { ComponentChildren, CSSProperties } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { spokenFace } from '../../app/faces.ts';
import { excerpt } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import { isInCapitals } from '../../paper/deck.ts';
import { paperText } from '../../text/paper.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Choice, Select, Switch } from '../ui/fields.tsx';
import { Printed } from './leaf.tsx';

export const deckKey = ({ id, name }: Deck): string => id ?? name;

/** What was chosen for a deck is remembered, so that it prints the same tomorrow. */
export function useOptions(deck: Deck) {
  const { choices } = useSignal(settings);
  const keyOf = (name: string) => `print.${deckKey(deck)}.${name}`;
  const get = (name: string) => choices[keyOf(name)];
  return {
    get,
    isOn: (name: string, usually = false) => (get(name) ?? `${usually}`) === 'true',
    /** The first is the usual one. */
    oneOf: <T extends string>(name: string, values: readonly [T, ...T[]]): T =>
      values.find((value) => value === get(name)) ?? values[0],
    setter: (name: string) => (value: string | boolean) => remember(keyOf(name), value),
  };
}

type Options = ReturnType<typeof useOptions>;

export interface Printing {
  deck: Deck;
  title: string;
  options: Options;
  /** The switches that every kind of print shows among its own. */
  children: ComponentChildren;
}

interface OptionProps {
  name: string;
  label: string;
  options: Options;
  usually?: boolean;
}

export const Option = ({ name, label, options, usually }: OptionProps) => (
  <Switch label={label} isOn={options.isOn(name, usually)} onChange={options.setter(name)} />
);

/** Each kind of print cuts a deck in its own way. */
const partOption = (options: Options) => `${options.get('kind') ?? 'cards'}.part`;

export const partIn = <T,>(parts: readonly T[][], options: Options): T[] =>
  parts[Number(options.get(partOption(options)))] ?? parts[0] ?? [];

/** Names each part by its first and last faces. */
export function PartField({ parts, options }: { parts: string[][]; options: Options }) {
  const lang = useLang();
  const named = (face = '') => excerpt(spokenFace(face, lang), 16);
  return parts.length > 1 ? (
    <Select
      label={paperText[lang].part}
      options={parts.map((faces, at) => ({
        value: `${at}`,
        label: `${at + 1}/${parts.length}: ${named(faces[0])} … ${named(faces.at(-1))}`,
      }))}
      value={`${parts.indexOf(partIn(parts, options))}`}
      onChange={options.setter(partOption(options))}
    />
  ) : null;
}

const usesLetter = () => /-(US|CA|MX|PH|CL|CO)$/i.test(navigator.language);

interface PaperProps extends Omit<Printing, 'title'> {
  style?: CSSProperties;
}

/** The pages, as a preview on a screen and as all that is printed. */
export function Paper({ deck, options, style, children }: PaperProps) {
  const t = paperText[useLang()];
  const paper = options.oneOf('paper', usesLetter() ? ['letter', 'a4'] : ['a4', 'letter']);
  // On the body, or Firefox would start a blank page for the unseen pictures that follow.
  useLayoutEffect(() => {
    document.body.style.setProperty('page', paper);
    return () => void document.body.style.removeProperty('page');
  }, [paper]);
  return (
    <>
      <Choice
        legend={t.paper}
        options={[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: t.letter },
        ]}
        value={paper}
        onChange={options.setter('paper')}
      />
      <div class={`paper ${paper}`} style={style}>
        <Printed.Provider value={{ media: deck.media, isUpper: isInCapitals(deck) }}>
          {children}
        </Printed.Provider>
      </div>
    </>
  );
}
