import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '../../text/catalog/common.ts';
import { webText } from '../../text/catalog/web.ts';
import { goBack, route } from '../state/route.ts';
import { changeSettings, settings, useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Button } from './button.tsx';
import { Picture } from './picture.tsx';

/** Names the tab, and takes the focus after a navigation so that a screen reader starts here. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title === 'Recreio' ? title : `${title} · Recreio`;
  }, [title]);
  useLayoutEffect(() => {
    if (route.get().visit > 0) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children ?? title}
    </h1>
  );
}

export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="top-bar">
      <Button look="round" icon="back" label={commonText[useLang()].back} onPress={goBack} />
      <Heading title={title} />
      {children}
    </div>
  );
}

export function SoundButton() {
  const { lang, muted } = useSignal(settings);
  return (
    <Button
      look="round"
      icon={muted ? 'muted' : 'sound'}
      label={muted ? webText[lang].soundOn : webText[lang].soundOff}
      onPress={() => changeSettings({ muted: !muted })}
    />
  );
}

interface Props {
  title: string;
  kind?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Page = ({ title, kind = '', tools, children }: Props) => (
  <main class={`page ${kind}`}>
    <TopBar title={title}>{tools}</TopBar>
    {children}
  </main>
);

/** In place of something that is not there. */
export function Empty(props: { art: string; text: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Picture face={props.art} />
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}
