import { format } from 'numfmt';
import type { Lang } from '../../../../core/language.ts';
import { elements } from '../xml.ts';

/** The formats that a workbook names only by number (ECMA-376, 18.8.30). */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  37: '#,##0;-#,##0',
  38: '#,##0;-#,##0',
  39: '#,##0.00;-#,##0.00',
  40: '#,##0.00;-#,##0.00',
  41: '#,##0',
  43: '#,##0.00',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};

/** Those that a spreadsheet program shows as the reader's country writes them. */
function regional(date: string, currency: string): Record<string, string> {
  const [whole, cents] = [`"${currency}"#,##0`, `"${currency}"#,##0.00`];
  return {
    5: whole,
    6: whole,
    42: whole,
    7: cents,
    8: cents,
    44: cents,
    14: date,
    22: `${date} h:mm`,
  };
}

const REGIONS = {
  pt: { locale: 'pt-BR', point: ',', formats: regional('dd/mm/yyyy', 'R$ ') },
  en: { locale: 'en', point: '.', formats: regional('m/d/yyyy', '$') },
};

const MAX_FORMAT_LENGTH = 255;
const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_FROM_1900_TO_1970 = 25_569;

export interface NumberFormats {
  number(value: number, style: number): string;
  /** A date that the file spells out, in ISO 8601. */
  date(iso: string, style: number): string;
  boolean(value: boolean): string;
}

/** Shows values as a spreadsheet program would in the reader's language. */
export function numberFormats(styles: string, from1904: boolean, lang: Lang): NumberFormats {
  const { locale, point, formats } = REGIONS[lang];
  const custom = new Map(
    elements(styles, 'numFmt', 'numFmts').map((f) => [f.numFmtId, f.formatCode]),
  );
  const patterns = elements(styles, 'xf', 'cellXfs').map(({ numFmtId = '0' }) => {
    const pattern = custom.get(numFmtId) ?? formats[numFmtId] ?? BUILT_IN[numFmtId];
    const isUsable = typeof pattern === 'string' && pattern.length <= MAX_FORMAT_LENGTH;
    return isUsable && !/^(?:general|@|)$/i.test(pattern) ? pattern : undefined;
  });

  // A narrow column turns long numbers into 1,23E+11, but a card has room for their digits.
  function general(value: number): string {
    const plain = `${value}`;
    const isExact = Number.isSafeInteger(value) || /^-?[\d.]{1,11}$/.test(plain);
    return isExact ? plain.replace('.', point) : format('General', value, { locale });
  }

  function show(value: number, pattern: string | undefined, shift: boolean): string {
    if (!pattern) return general(value);
    const isDate = shift && /[dy]/i.test(pattern.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
    const serial = isDate ? value + DAYS_FROM_1900_TO_1904 : value;
    const text = format(pattern, serial, { locale, throws: false, dateSpanLarge: false });
    return /^#+$/.test(text) ? general(value) : text;
  }

  return {
    number: (value, style) => show(value, patterns[style], from1904),
    date(iso, style) {
      // A time of day may come alone, or on the day that spreadsheets count from.
      const [, clock] =
        /^(?:(?:1899-12-3[01]|1900-01-00|1904-01-01)?T)?(\d\d:[\d:.]+)Z?$/.exec(iso) ?? [];
      const days =
        Date.parse(clock ? `1970-01-01T${clock}Z` : /T[\d:.]+$/.test(iso) ? `${iso}Z` : iso) /
        86_400_000;
      if (clock) return days >= 0 ? show(days, patterns[style] ?? BUILT_IN[21], false) : iso;
      const serial = days + DAYS_FROM_1900_TO_1970;
      return serial > 60 ? show(serial, patterns[style] ?? formats[14], false) : iso;
    },
    boolean: (value) => format('General', value, { locale }),
  };
}
