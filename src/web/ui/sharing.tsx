import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { must } from '../../core/result.ts';
import { isLoopback, isPrivate } from '../../online/protocol/address.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { useLang } from '../state/settings.ts';
import { Button } from './button.tsx';

export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, and the old way still works.
    return document.execCommand('copy');
  }
}

/** The longest link that Google Classroom takes. */
const MAX_CLASSROOM_LENGTH = 2024;

/** Closing the sheet without choosing counts as a failure. */
export const openShareSheet = (data: ShareData) => navigator.share(data).catch(() => {});

export const whatsAppLink = (text: string): string =>
  `https://wa.me/?text=${encodeURIComponent(text)}`;

interface LinkProps {
  link: string;
  /** What the link is called, and what it leads to. */
  label: string;
  title: string;
  /** Said of a link that opens anywhere, until there is something else to say. */
  note?: string;
  /** It is not for a class's eyes, so no site of theirs is offered. */
  isSecret?: boolean;
}

/** A link, and the ways to send it. Those of other sites are plain links: nothing of theirs is loaded. */
export function ShareLink({ link, label, title, note, isSecret }: LinkProps) {
  const t = webDecksText[useLang()];
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<{ link: string; worked: boolean }>();
  const copy = async () => setCopied({ link, worked: await copyFrom(must(field.current)) });
  const travels = !isLoopback(link);
  const fitsClassroom = link.length <= MAX_CLASSROOM_LENGTH;
  const [url, name] = [link, title].map(encodeURIComponent);
  const sites = [
    ['WhatsApp', whatsAppLink(`${title} ${link}`)],
    ...(fitsClassroom
      ? [['Google Classroom', `https://classroom.google.com/share?url=${url}&title=${name}`]]
      : []),
  ];
  return (
    <>
      <input ref={field} type="text" readOnly aria-label={label} value={link} />
      <div class="actions even">
        <Button look="primary" label={t.copy} onPress={copy} />
        {travels && 'share' in navigator && (
          <Button
            icon="share"
            label={t.send}
            onPress={() => openShareSheet({ title, url: link })}
          />
        )}
        {travels &&
          !isSecret &&
          sites.map(([site, href]) => (
            <a key={site} class="button" href={href} target="_blank" rel="noreferrer">
              {site}
            </a>
          ))}
      </div>
      {isPrivate(link) && <p class="note">{t.sameNetwork}</p>}
      {!fitsClassroom && <p class="warning">{t.tooLongForClassroom}</p>}
      <p class="note" role="status">
        {copied?.link === link
          ? t[copied.worked ? 'copied' : 'copyByHand']
          : travels && !isPrivate(link) && note}
      </p>
    </>
  );
}

/** Beyond this, the squares are too small for a phone's camera to read off a screen. */
export const MAX_QR_LENGTH = 1200;

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'L', border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
