import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Deck, Pair } from '../../core/deck.ts';
import { kindOfFace } from '../../core/faces.ts';
import type { Lang } from '../../core/language.ts';
import { distinctPairs } from '../../core/pairs.ts';
import { codeOf, evenParts, PART } from '../../paper/deck.ts';
import {
  areRhymes,
  canBeWritten,
  dealChoosing,
  dealMatching,
  dealWriting,
  taskOf,
  tellsAnswers,
} from '../../paper/sheets.ts';
import { paperText } from '../../text/paper.ts';
import { useLang } from '../state/settings.ts';
import { Field, Problem } from '../ui/fields.tsx';
import { PrintButton } from '../ui/print-button.tsx';
import { ChoosingSheet, type Exercise, MatchingSheet, WritingSheet } from './exercises.tsx';
import { Leaf } from './leaf.tsx';
import { Option, Paper, PartField, type Printing, partIn } from './options.tsx';

type Words = (typeof paperText)[Lang];

const LONGEST_INSTRUCTION = 150;

interface Kind<Sheet> {
  name: keyof Words['cannot'];
  deal(deck: Deck, part: Pair[], lang: Lang): Sheet[];
  task(sheets: Sheet[], lang: Lang, part: Pair[]): keyof Words['tasks'];
  /** What to say of the pairs that are on no sheet, if there are any. */
  leftOut?(sheets: Sheet[], part: Pair[], lang: Lang): string | false;
  Body: ComponentType<Exercise<Sheet>>;
}

const worksheet = <Sheet,>({ name, deal, task, leftOut, Body }: Kind<Sheet>) =>
  function Worksheet({ deck, title, options, children }: Printing) {
    const lang = useLang();
    const t = paperText[lang];
    const parts = useMemo(() => evenParts(deck.pairs, PART), [deck]);
    const part = partIn(parts, options);
    const sheets = useMemo(() => deal(deck, part, lang), [part, lang]);
    const partField = (
      <PartField
        parts={parts.map((pairs) => pairs.map(([, answer]) => answer))}
        options={options}
      />
    );
    if (sheets.length === 0)
      return (
        <>
          {partField}
          <Problem text={t.cannot[name]} />
          {children}
        </>
      );
    const hasKey = options.isOn('key', true);
    const [usual, typed] = [t.tasks[task(sheets, lang, part)], options.get(`${name}.instruction`)];
    const leaves = (isKey: boolean) =>
      sheets.map((sheet, at) => (
        <Leaf
          key={at}
          isKey={isKey}
          title={isKey || !tellsAnswers(title, part, lang) ? title : ''}
          label={`${t.sheet(at + 1, sheets.length)} · ${codeOf([[JSON.stringify(sheet)]])}`}
          instruction={typed?.trim() || usual}
        >
          <Body {...{ sheet, isKey }} />
        </Leaf>
      ));
    return (
      <>
        {partField}
        <p>
          {t.toCopy(sheets.length, hasKey)} {leftOut?.(sheets, part, lang)}{' '}
          {part.some(([prompt]) => kindOfFace(prompt) === 'sound') && t.dictated}
        </p>
        <PrintButton look="primary" />
        <Field
          label={t.instruction}
          placeholder={usual}
          maxLength={LONGEST_INSTRUCTION}
          value={typed ?? ''}
          onType={options.setter(`${name}.instruction`)}
        />
        <div class="switches">
          <Option name="key" label={t.withKey} usually options={options} />
          {children}
        </div>
        <Paper {...{ deck, options }}>
          {leaves(false)}
          {hasKey && leaves(true)}
        </Paper>
      </>
    );
  };

export const MatchingSheets = worksheet({
  name: 'matching',
  deal: dealMatching,
  task(sheets, lang, part) {
    if (areRhymes(part, lang)) return 'matchingRhymes';
    return sheets.some(
      ({ left, right, lines }) => lines.length > Math.min(left.length, right.length),
    )
      ? 'several'
      : 'matching';
  },
  Body: MatchingSheet,
});

export const WritingSheets = worksheet({
  name: 'writing',
  deal: dealWriting,
  task: (sheets, lang) => taskOf(sheets.flat(), lang),
  leftOut(_, part, lang) {
    const { length } = part.filter((pair) => !canBeWritten(pair, lang));
    return length > 0 && paperText[lang].unwritten(length);
  },
  Body: WritingSheet,
});

export const ChoosingSheets = worksheet({
  name: 'choosing',
  deal: dealChoosing,
  task: (_, lang, part) => (areRhymes(part, lang) ? 'choosingRhymes' : 'choosing'),
  leftOut(sheets, part, lang) {
    const count = distinctPairs(part).length - sheets.flat().length;
    return count > 0 && paperText[lang].unasked(count);
  },
  Body: ChoosingSheet,
});
