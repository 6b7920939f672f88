import { remembering } from '../remembering';
import { DATE, DateTimeFormat, TIME, withDefaults } from './dates';
import { java } from './java';
import { NumberFormat, PluralRules } from './numbers';
import { chooseLocale, type Given, type Locales, tagsOf } from './options';
import { DisplayNames, ListFormat, RelativeTimeFormat } from './phrases';
import { Collator, Locale, Segmenter } from './texts';

type Type<T> = new (locales?: Locales, given?: Given) => T;

/** The three oldest classes can be called without `new`. */
const callable = <T extends object>(type: Type<T>) =>
  new Proxy(type, { apply: (_type, _this, args) => new type(...args) });

export const intl = {
  Collator: callable(Collator),
  DateTimeFormat: callable(DateTimeFormat),
  NumberFormat: callable(NumberFormat),
  DisplayNames,
  ListFormat,
  Locale,
  PluralRules,
  RelativeTimeFormat,
  Segmenter,
  getCanonicalLocales: (locales: Locales) => [...new Set(tagsOf(locales).map(({ tag }) => tag))],
};

/** Gives the same formatter for the same arguments. */
function shared<T>(type: Type<T>): (locales?: Locales, given?: Given) => T {
  const find = remembering((key) => new type(...JSON.parse(key)));
  return (locales, given = {}) => find(JSON.stringify([chooseLocale(locales), given]));
}

const collator = shared(Collator);
const numberFormat = shared(NumberFormat);
const dateFormat = shared(DateTimeFormat);

const dateText = (defaults: Given) => (date: Date, locales?: Locales, given?: Given) =>
  Number.isNaN(date.getTime()) ? 'Invalid Date' : dateFormat(locales, withDefaults(given ?? {}, defaults)).format(date);

const withCase = (upper: boolean) => (text: string, locales?: Locales) =>
  java('withCase', { locale: chooseLocale(locales) }, String(text), upper);

/** The bodies of the built-in types' methods. Each is given `this` first. */
export const methods = {
  number: (value: number, locales?: Locales, given?: Given) => numberFormat(locales, given).format(value.valueOf()),
  dateAndTime: dateText({ ...DATE, ...TIME }),
  date: dateText(DATE),
  time: dateText(TIME),
  compare: (a: string, b: string, locales?: Locales, given?: Given) => collator(locales, given).compare(a, b),
  upper: withCase(true),
  lower: withCase(false),
};
