import { remembering } from '../remembering';
import { java } from './java';
import { NumberFormat, PluralRules } from './numbers';
import { Formatter, firstOr, type Given, joined, type Locales, optionsOf, WIDTHS } from './options';

type Patterns = Record<string, string>;

/** What the build has taken from CLDR for a locale. */
interface Phrases {
  lists: Record<string, Record<string, Patterns>>;
  times: Record<string, Patterns & { past: Patterns; future: Patterns }>;
}

interface Part {
  type: string;
  value: string;
}

const phrasesOf = remembering((locale): Phrases => JSON.parse(java('phrases', { locale })));

/** Puts parts in the places of `{0}` and `{1}`. */
const fill = (pattern = '', ...values: Part[][]): Part[] =>
  pattern
    .split(/\{(\d)\}/)
    .flatMap((value, i) => (i % 2 === 1 ? (values[Number(value)] ?? []) : value ? [{ type: 'literal', value }] : []));

export class ListFormat extends Formatter {
  constructor(locales?: Locales, given: Given = {}) {
    super(locales, {
      type: firstOr(given, 'type', ['conjunction', 'disjunction', 'unit']),
      style: firstOr(given, 'style', WIDTHS),
    });
  }

  format(list: Iterable<string>): string {
    return joined(this.formatToParts(list));
  }

  formatToParts(list: Iterable<string> = []): Part[] {
    const { locale, type, style } = optionsOf(this);
    const patterns = phrasesOf(locale).lists[String(type)]?.[String(style)];
    const items = Array.from(list, (value) => [{ type: 'element', value }]);
    const place = (i: number) =>
      items.length === 2 ? 'pair' : i === 0 ? 'start' : i === items.length - 2 ? 'end' : 'middle';
    return items.length === 0 ? [] : items.reduceRight((rest, item, i) => fill(patterns?.[place(i)], item, rest));
  }
}

export class RelativeTimeFormat extends Formatter {
  constructor(locales?: Locales, given: Given = {}) {
    super(locales, { style: firstOr(given, 'style', WIDTHS), numeric: firstOr(given, 'numeric', ['always', 'auto']) });
  }

  format(value: number, unit: string): string {
    return joined(this.formatToParts(value, unit));
  }

  formatToParts(value: number, units: string): Part[] {
    const { locale, style, numeric } = optionsOf(this);
    const { times } = phrasesOf(locale);
    const unit = String(units).replace(/s$/, '');
    const patterns = times[`${unit}-${style}`] ?? times[unit];
    const count = Number(value);
    if (patterns === undefined || !Number.isFinite(count)) {
      throw new RangeError(`a relative time needs a finite number and a unit such as day, but was ${value} ${units}`);
    }
    if (numeric === 'auto' && count in patterns) {
      return fill(patterns[count]);
    }
    const forms = count < 0 || Object.is(count, -0) ? patterns.past : patterns.future;
    const digits = new NumberFormat(locale).formatToParts(Math.abs(count)).map((part) => ({ ...part, unit }));
    return fill(forms[new PluralRules(locale).select(count)] ?? forms.other, digits);
  }
}

export class DisplayNames extends Formatter {
  constructor(locales?: Locales, given: Given = {}) {
    super(locales, { type: firstOr(given, 'type', ['language', 'region', 'script', 'currency']) });
  }

  of(code: string): string {
    return java('displayName', optionsOf(this), String(code)) || code;
  }
}
