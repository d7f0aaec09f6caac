import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '../../text/common.ts';
import { webText } from '../../text/web.ts';
import { useLang } from '../state/settings.ts';
import { Button } from './button.tsx';

interface Props {
  title: string;
  kind?: string;
  children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, kind, children, onClose }: Props) {
  const t = webText[useLang()];
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-top">
        <h2 id={id}>{title}</h2>
        <Button look="round" icon="close" label={t.close} onPress={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  children?: ComponentChildren;
  onYes(): unknown;
  onClose(): void;
}

export function Confirm({ title, text, children, onYes, onClose }: Question) {
  const { yes, no } = commonText[useLang()];
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <p>{text}</p>
      <div class="actions even">
        <Button icon="close" label={no} onPress={onClose} />
        <Button look="primary" icon="check" label={yes} onPress={agree} />
      </div>
    </Dialog>
  );
}
