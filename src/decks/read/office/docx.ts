import { DocumentText, type ParagraphStyle, type RunStyle } from './document.ts';
import { attributesOf, walk } from './xml.ts';

/** Not part of the text as it shows: deleted, a reading aid, a field's code, or a copy for old programs. */
const UNSEEN = new Set([
  'del',
  'moveFrom',
  'rt',
  'instrText',
  'Fallback',
  'pPrChange',
  'rPrChange',
  'tabs',
]);

const isOn = (value = '1') => !/^(?:0|false|off)$/.test(value);

/** Which styles make a heading or an item. Their ids are translated, but their names are not. */
function stylesOf(xml: string): Map<string, ParagraphStyle & RunStyle> {
  const styles = new Map<string, ParagraphStyle & RunStyle>();
  let style: ParagraphStyle & RunStyle = {};
  walk(xml, {
    open(name, attributes) {
      if (name === 'style') {
        style = {};
        styles.set(attributesOf(attributes).styleId ?? '', style);
      } else if (name === 'name') {
        const [isHeading, level = 1] =
          /^(?:heading (\d)|(?:sub)?title)$/i.exec(attributesOf(attributes).val ?? '') ?? [];
        if (isHeading) style.heading = Number(level);
      } else if (name === 'numPr') style.item = 0;
      else if (name === 'b') style.isBold = isOn(attributesOf(attributes).val);
    },
  });
  return styles;
}

/** The text of a Word document, which is also what Google Docs downloads. */
export function textOfDocx(xml: string, stylesXml: string): string {
  const styles = stylesOf(stylesXml);
  const document = new DocumentText();
  let paragraph: ParagraphStyle & RunStyle = {};
  let run: RunStyle = {};
  let isHidden = false;
  let inText = false;
  let span = 1;
  let script: RunStyle['position'];
  walk(xml, {
    skips: UNSEEN,
    open(name, attributes) {
      const value = () => attributesOf(attributes).val;
      if (name === 't') inText = !isHidden;
      else if (name === 'r')
        [run, isHidden] = [{ isBold: paragraph.isBold, position: script }, false];
      else if (name === 'p') paragraph = {};
      else if (name === 'pStyle') paragraph = { ...styles.get(value() ?? '') };
      else if (name === 'rStyle') run.isBold ||= styles.get(value() ?? '')?.isBold;
      else if (name === 'ilvl') paragraph.item = Number(value()) || 0;
      else if (name === 'numId')
        paragraph.item = value() === '0' ? undefined : (paragraph.item ?? 0);
      else if (name === 'b') run.isBold = isOn(value());
      else if (name === 'vanish') isHidden = isOn(value());
      else if (name === 'vertAlign')
        run.position = ({ superscript: 'super', subscript: 'sub' } as const)[value() ?? ''];
      else if (name === 'position' && Number(value()))
        run.position = Number(value()) > 0 ? 'super' : 'sub';
      // The parts of an equation.
      else if (name === 'den') document.write('/');
      else if (name === 'rad') document.write('√');
      else if (name === 'sup' || name === 'sub') script = name === 'sup' ? 'super' : name;
      else if (name === 'tab') document.write('\t');
      else if (name === 'noBreakHyphen') document.write('-');
      // AutoCorrect turns `-->` into a Wingdings arrow.
      else if (name === 'sym' && /^F0(?:E0|E8|F0|AE)$/i.test(attributesOf(attributes).char ?? ''))
        document.write('→');
      else if (name === 'br' || name === 'cr') {
        document.endLine(paragraph);
        paragraph = { ...paragraph, item: undefined };
      } else if (name === 'tbl') document.openTable();
      else if (name === 'tr') document.openRow();
      else if (name === 'tblHeader' && isOn(value())) document.markHeader();
      else if (name === 'tc') document.openCell();
      else if (name === 'gridSpan') span = Math.min(Number(value()) || 1, 64);
    },
    text: (text) => inText && document.write(text, run),
    close(name) {
      if (name === 't') inText = false;
      else if (name === 'sup' || name === 'sub') script = undefined;
      else if (name === 'p') document.endLine(paragraph);
      else if (name === 'tc') for (; span > 1; span--) document.openCell();
      else if (name === 'tbl') document.closeTable();
    },
    isDone: () => document.isFull,
  });
  return document.toString();
}
