import { useLayoutEffect, useState } from 'preact/hooks';
import { termWorkbook } from '../../../app/term.ts';
import { isOpen } from '../../../classes/assignment.ts';
import type { Term } from '../../../classes/term.ts';
import { dayOf } from '../../../core/dates.ts';
import type { Pair } from '../../../core/deck.ts';
import type { FaceMedia } from '../../../core/media.ts';
import { extrasFor } from '../../../core/media.ts';
import { pairKey } from '../../../core/pairs.ts';
import { lessonText } from '../../../text/lesson.ts';
import { rosterText } from '../../../text/roster.ts';
import { termText } from '../../../text/term.ts';
import { webText } from '../../../text/web.ts';
import { Faces } from '../../board/face.tsx';
import { setProjector } from '../../match/projector.tsx';
import { preloadDeck } from '../../media/files.ts';
import { ConfirmChange, LastChange } from '../../records/changes.tsx';
import type { Route } from '../../state/route.ts';
import { go, pathTo } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { ART } from '../../ui/art.ts';
import { Button, Icon } from '../../ui/button.tsx';
import { downloadWorkbook } from '../../ui/files.tsx';
import { notify } from '../../ui/notices.tsx';
import { Empty, Page } from '../../ui/page.tsx';
import { PasteResults } from './paste.tsx';
import { RollDialog } from './roll-dialog.tsx';
import { PupilForm, RenameClass } from './roster-forms.tsx';
import { CopyNotice } from './safekeeping.tsx';
import { TermGrid } from './term-grid.tsx';
import { Tray } from './tray.tsx';
import { useFetched, useTerm } from './use-assignment.ts';

const MOST_HARD_SHOWN = 12;

/** The photos and sounds of some of a term's pairs, which are then loaded. */
export function useShownMedia(
  term: Term | null | undefined,
  pairs: Pair[],
): FaceMedia[] | undefined {
  const extras = extrasFor(pairs, {
    media: term?.assignments.flatMap(({ work }) => work.deck.media ?? []),
  });
  useLayoutEffect(() => void preloadDeck({ name: '', pairs, ...extras }), [term]);
  return extras.media;
}

function StillHard({ term }: { term: Term }) {
  const lang = useLang();
  const t = termText[lang];
  const words = term.hard.slice(0, MOST_HARD_SHOWN);
  const media = useShownMedia(
    term,
    words.map(({ pair }) => pair),
  );
  return (
    <section class="panel">
      <h2>{t.stillHard}</h2>
      {words.length === 0 && <p>{t.noneHard}</p>}
      <ul class="hard-words">
        {words.map(({ pair, pupils, seenBy }) => (
          <li key={pairKey(pair)}>
            <span>
              <Faces faces={pair} media={media} between=" = " />
            </span>
            <small>{t.hardFor(pupils, seenBy)}</small>
          </li>
        ))}
      </ul>
      <p class="note">{t.aboutHard}</p>
    </section>
  );
}

export function NoSuchClass() {
  const lang = useLang();
  return (
    <Page title={webText[lang].classes}>
      <LastChange only="remove-roster" />
      <Empty art={ART.lens} text={termText[lang].noSuchClass} />
    </Page>
  );
}

/** A class over time, and all that is done to its roster. */
export function TermScreen({ argument: id }: Route) {
  const lang = useLang();
  const [t, roster] = [termText[lang], rosterText[lang]];
  const term = useTerm(id);
  const isOffline = useFetched(term?.assignments);
  const [asking, ask] = useState<'roll' | 'pupil' | 'rename' | 'erase' | null>(null);
  if (!term) return term === null ? <NoSuchClass /> : null;
  const { schoolClass: held, assignments } = term;
  const stop = () => ask(null);

  return (
    <Page
      title={held.name}
      kind="class"
      tools={<Button look="round" icon="edit" label={t.rename} onPress={() => ask('rename')} />}
    >
      <div class="actions">
        <a
          class="button primary"
          href={pathTo('open-class', id)}
          aria-describedby="title"
          data-first
        >
          <Icon name="plus" />
          {t.setWork}
        </a>
        <Button
          icon="projector"
          label={lessonText[lang].oneScreen}
          onPress={() => {
            setProjector(true);
            go(pathTo('memory', id));
          }}
        />
        <PasteResults />
        {assignments.length > 0 && (
          <Button
            icon="download"
            label={t.workbook}
            onPress={() => downloadWorkbook(held.name, termWorkbook(term, dayOf(Date.now()), lang))}
          />
        )}
      </div>
      <CopyNotice />
      {isOffline && <p class="warning">{t.offline}</p>}
      <Tray unplaced={term.unplaced} schoolClass={held} />
      {assignments.length === 0 && <p>{t.nothingSet}</p>}
      <TermGrid term={term} />
      {assignments.length > 0 && <StillHard term={term} />}
      <div class="actions">
        <Button icon="list" label={roster.update} onPress={() => ask('roll')} />
        <Button icon="plus" label={roster.add} onPress={() => ask('pupil')} />
        <a class="button" href={pathTo('badges', id)}>
          <Icon name="print" />
          {t.badges}
        </a>
        <Button
          look="danger"
          icon="trash"
          label={t.erase}
          onPress={() => (assignments.some(isOpen) ? notify(t.closeFirst) : ask('erase'))}
        />
      </div>
      {asking === 'roll' && <RollDialog held={held} onClose={stop} />}
      {asking === 'pupil' && <PupilForm held={held} onClose={stop} />}
      {asking === 'rename' && <RenameClass held={held} onClose={stop} />}
      {asking === 'erase' && (
        <ConfirmChange
          title={t.erase}
          change={{ kind: 'remove-roster', id, name: held.name }}
          onClose={stop}
        />
      )}
    </Page>
  );
}
