import * as categories from 'make-plural/pluralCategories';
import * as plurals from 'make-plural/plurals';
import { java } from './java';
import {
  between,
  Formatter,
  firstOr,
  type Given,
  joined,
  type Locales,
  optionsOf,
  parseTag,
  partsOf,
  warnIfIgnored,
} from './options';

const ROUNDINGS = 'halfExpand ceil floor expand trunc halfCeil halfFloor halfTrunc halfEven'.split(' ');
const DECIMAL = /^-?\d+(\.\d+)?$/;

function digitOptions(given: Given, leastPlaces: number, mostPlaces: number) {
  const least = between(given, 'minimumFractionDigits', 0, 100);
  const most = between(given, 'maximumFractionDigits', least ?? 0, 100);
  const leastDigits = between(given, 'minimumSignificantDigits', 1, 21);
  const mostDigits = between(given, 'maximumSignificantDigits', leastDigits ?? 1, 21);
  const byDigits = (leastDigits ?? mostDigits) !== undefined;
  const rough = given.notation === 'compact' && !byDigits && (least ?? most) === undefined;
  return {
    minimumIntegerDigits: between(given, 'minimumIntegerDigits', 1, 21) ?? 1,
    minimumFractionDigits: rough ? 0 : (least ?? Math.min(leastPlaces, most ?? leastPlaces)),
    maximumFractionDigits: rough ? 0 : (most ?? Math.max(mostPlaces, least ?? 0)),
    minimumSignificantDigits: byDigits || rough ? (leastDigits ?? 1) : undefined,
    maximumSignificantDigits: rough ? 2 : byDigits ? (mostDigits ?? 21) : undefined,
    roundingMode: firstOr(given, 'roundingMode', ROUNDINGS),
    roundingPriority: rough
      ? 'morePrecision'
      : firstOr(given, 'roundingPriority', ['auto', 'morePrecision', 'lessPrecision']),
    trailingZeroDisplay: firstOr(given, 'trailingZeroDisplay', ['auto', 'stripIfInteger']),
  };
}

function currencyOptions(given: Given) {
  if (given.currency === undefined) {
    throw new TypeError('the style currency needs a currency, such as USD');
  }
  if (!/^[a-z]{3}$/i.test(String(given.currency))) {
    throw new RangeError(`a currency has three letters, such as USD, but was ${given.currency}`);
  }
  const currency = String(given.currency).toUpperCase();
  const places = java('currencyDigits', currency);
  return {
    currency,
    currencyDisplay: firstOr(given, 'currencyDisplay', ['symbol', 'narrowSymbol', 'code', 'name']),
    currencySign: firstOr(given, 'currencySign', ['standard', 'accounting']),
    ...digitOptions(given, places, places),
  };
}

/** A number as text, with all the digits of a `BigInt` or of a string. */
function digitsOf(value: unknown): string {
  if (typeof value === 'bigint' || (typeof value === 'string' && DECIMAL.test(value))) {
    return String(value);
  }
  return Object.is(Number(value), -0) ? '-0' : String(Number(value));
}

export class NumberFormat extends Formatter {
  constructor(locales?: Locales, given: Given = {}) {
    const style = firstOr(given, 'style', ['decimal', 'percent', 'currency', 'unit']);
    const notation = firstOr(given, 'notation', ['standard', 'compact', 'scientific', 'engineering']);
    const { useGrouping = notation === 'compact' ? 'min2' : 'auto' } = given;
    warnIfIgnored(given, 'notation', 'standard', 'compact');
    warnIfIgnored(given, 'currencyDisplay', 'symbol', 'narrowSymbol', 'code');
    warnIfIgnored(given, 'numberingSystem', 'latn');
    warnIfIgnored(given, 'roundingIncrement', 1);
    warnIfIgnored(given, 'roundingPriority', 'auto', 'morePrecision');
    warnIfIgnored(given, 'style', 'decimal', 'percent', 'currency');
    super(locales, {
      numberingSystem: 'latn',
      style,
      unit: style === 'unit' ? String(given.unit) : undefined,
      ...(style === 'currency' ? currencyOptions(given) : digitOptions(given, 0, style === 'percent' ? 0 : 3)),
      useGrouping: useGrouping === true ? 'always' : !!useGrouping && String(useGrouping),
      notation,
      compactDisplay: notation === 'compact' ? firstOr(given, 'compactDisplay', ['short', 'long']) : undefined,
      signDisplay: firstOr(given, 'signDisplay', ['auto', 'never', 'always', 'exceptZero', 'negative']),
    });
  }

  get format() {
    return (value: unknown) => joined(this.formatToParts(value));
  }

  formatToParts(value: unknown) {
    const options = optionsOf(this);
    const parts = java('number', options, digitsOf(value));
    return partsOf(options.unit ? [...parts, ['literal', ' '], ['unit', String(options.unit)]] : parts);
  }
}

type Language = keyof typeof plurals & keyof typeof categories;

function languageOf(locale: string): Language {
  const { language, region } = parseTag(locale);
  return ([`${language}_${region}`, language].find((name) => name in plurals) ?? 'en') as Language;
}

export class PluralRules extends Formatter {
  constructor(locales?: Locales, given: Given = {}) {
    super(locales, { type: firstOr(given, 'type', ['cardinal', 'ordinal']), ...digitOptions(given, 0, 3) });
  }

  select(value: unknown): string {
    const options = optionsOf(this);
    if (!Number.isFinite(Number(value))) {
      return 'other';
    }
    // The rules look at the digits that are shown: 1 apple, but 1.0 apples.
    const shown = java('number', { ...options, locale: 'en', useGrouping: false }, String(Math.abs(Number(value))));
    const rule: (digits: string, ordinal: boolean) => string = Reflect.get(plurals, languageOf(options.locale));
    return rule(joined(partsOf(shown)), options.type === 'ordinal');
  }

  override resolvedOptions() {
    const options = optionsOf(this);
    const pluralCategories = Reflect.get(categories, languageOf(options.locale))[
      options.type as 'cardinal' | 'ordinal'
    ];
    return Object.assign({ ...options }, { pluralCategories: [...pluralCategories] });
  }
}
