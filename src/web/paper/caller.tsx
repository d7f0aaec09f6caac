import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spokenFace } from '../../app/faces.ts';
import { MOST_PUPILS } from '../../classes/work.ts';
import type { Pair } from '../../core/deck.ts';
import { kindOfFace } from '../../core/faces.ts';
import { range } from '../../core/lists.ts';
import { cardOf, type ShownMedia } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import { type Call, cardsOf, checkCard, drawOf, shapeOf } from '../../paper/bingo.ts';
import { isText, together } from '../../paper/deck.ts';
import { sizeToFit } from '../../paper/measure.ts';
import { faceText } from '../../text/faces.ts';
import { paperText } from '../../text/paper.ts';
import { CardFace, Faces, InlineFace } from '../board/face.tsx';
import { fillScreen } from '../match/projector.tsx';
import { preloadDeck } from '../media/files.ts';
import { canHear, hush, say, useHearing } from '../media/speech.tsx';
import { keepHere, keptHere, type Route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded, useSignal } from '../state/signal.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { announce, useTold } from '../ui/notices.tsx';
import { Missing, Page } from '../ui/page.tsx';
import { type KeptBingo, keepBingo, keptBingos } from './kept-bingos.ts';

/** A face as large as the room that it is given. */
function Large({ card }: { card: ShownMedia }) {
  const lang = useLang();
  const room = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = must(room.current);
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const size = sizeToFit([card.face], width, height, 0.85 * height);
  return (
    <div
      class={isText(card.face) ? 'box written' : 'box'}
      ref={room}
      style={{ fontSize: `${size}px`, '--room': `${Math.min(width, height)}px` }}
      role="img"
      aria-label={spokenFace(card.face, lang)}
    >
      {isText(card.face) ? <bdi>{card.face}</bdi> : <CardFace card={card} />}
    </div>
  );
}

function Check({ bingo, called }: { bingo: KeptBingo; called: Call[] }) {
  const t = paperText[useLang()];
  const [number, setNumber] = useState('');
  const card = cardsOf(bingo, Number(number)).at(-1);
  const check = card && checkCard(bingo, card, called);
  const verdict = check && (check.missing === 0 ? t.full : t.missing(check.missing));
  const line = check?.hasLine && check.missing > 0 ? t.hasLine : '';
  useTold(verdict && `${verdict} ${line}`);
  return (
    <div class="checking">
      <div>
        <Select
          label={t.cardNumber}
          options={['', ...range(MOST_PUPILS).map((n) => `${n + 1}`)].map((value) => ({
            value,
            label: value || '…',
          }))}
          value={number}
          onChange={setNumber}
        />
        <p class="verdict">{verdict}</p>
        <p>{line}</p>
      </div>
      {card && (
        <ol class="squares" style={{ '--across': shapeOf(bingo).cols }}>
          {card.map((face, at) => (
            <li key={face} class={check?.marks[at] ? 'marked' : ''}>
              <InlineFace card={cardOf(bingo.media, face)} />
              {check?.marks[at] && <span class="unseen">: {t.marked}</span>}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** A phone that locks itself takes the television's picture with it. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const ask = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.then((held) => held?.release());
  };
}

function Caller({ bingo }: { bingo: KeptBingo }) {
  const lang = useLang();
  const t = paperText[lang];
  const [open, setOpen] = useState<'check' | 'again' | null>(null);
  useHearing();
  useLayoutEffect(stayAwake, []);
  useLayoutEffect(
    () => () => {
      hush();
      fillScreen(false);
    },
    [],
  );
  const { code, media, round, drawn, isRevealed } = bingo;
  const draw = drawOf(bingo, round);
  const called = draw.slice(0, drawn);
  const [now, next] = [called.at(-1), draw[drawn]];
  const hasAnswers = draw.some(({ prompt, answers }) => answers.some((face) => face !== prompt));
  const sound = now && kindOfFace(now.prompt) === 'sound' && cardOf(media, now.prompt);
  const close = () => setOpen(null);
  function change(to: Partial<KeptBingo>): void {
    hush();
    const changed = { ...bingo, isRevealed: false, ...to };
    keepBingo(changed);
    keepHere(changed);
  }
  function drawNext({ prompt }: Call): void {
    change({ drawn: drawn + 1 });
    announce(spokenFace(prompt, lang));
    // A picture's recording would say the answer.
    if (kindOfFace(prompt) === 'sound' || isText(prompt)) void say(cardOf(media, prompt));
  }
  function reveal({ answers }: Call): void {
    change({ isRevealed: true });
    announce(answers.map((face) => spokenFace(face, lang)).join(', '));
    void say(cardOf(media, must(answers[0])));
  }
  return (
    <Page
      title={`Bingo ${code}`}
      kind="caller"
      tools={
        <>
          <b>{t.progress(called.length, draw.length)}</b>
          {sound && canHear(sound) && (
            <Button
              look="round"
              icon="sound"
              label={faceText[lang].again}
              onPress={() => say(sound)}
            />
          )}
          {now && next && (
            <Button look="round" icon="again" label={t.again} onPress={() => setOpen('again')} />
          )}
          {document.fullscreenEnabled && (
            <Button
              look="round"
              icon="projector"
              label={t.fullScreen}
              onPress={() => fillScreen(!document.fullscreenElement)}
            />
          )}
        </>
      }
    >
      <div class="call">
        {now ? (
          [now.prompt, ...(isRevealed ? together(now.answers) : [])].map((face, at) => (
            <Large key={`${at} ${face}`} card={cardOf(media, face)} />
          ))
        ) : (
          <p>{t.ready(code)}</p>
        )}
      </div>
      <div class="actions">
        <Button
          look="round"
          icon="undo"
          label={t.previous}
          off={!now}
          onPress={() => change({ drawn: called.length - 1 })}
        />
        <Button label={t.check} off={!now} onPress={() => setOpen('check')} />
        {hasAnswers && (
          <Button label={t.reveal} off={!now || isRevealed} onPress={() => now && reveal(now)} />
        )}
        <Button
          look="primary"
          label={next ? t.draw : t.again}
          isFirst
          onPress={() => (next ? drawNext(next) : setOpen('again'))}
        />
      </div>
      {open === 'check' && (
        <Dialog title={t.check} kind="bingo-check" onClose={close}>
          <Check {...{ bingo, called }} />
          <details>
            <summary>{t.called}</summary>
            <Faces faces={called.map(({ prompt }) => prompt)} media={media} between=" · " />
          </details>
        </Dialog>
      )}
      {open === 'again' && (
        <Confirm
          title={t.again}
          text={t.askAgain}
          onYes={() => change({ round: round + 1, drawn: 0 })}
          onClose={close}
        />
      )}
    </Page>
  );
}

export function CallerScreen({ argument: code }: Route) {
  const t = paperText[useLang()];
  const bingo = useSignal(keptBingos).find((each) => each.code === code) ?? keptHere<KeptBingo>();
  const pairs = bingo?.calls.flatMap(({ prompt, answers }) =>
    answers.map((answer): Pair => [prompt, answer]),
  );
  const isReady = useLoaded(() =>
    preloadDeck({ name: '', pairs: pairs ?? [], media: bingo?.media }).then(() => true),
  );
  if (!isReady) return null;
  return bingo ? <Caller bingo={bingo} /> : <Missing text={t.noSuchBingo} />;
}
