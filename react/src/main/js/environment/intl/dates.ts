import { setup } from '../../host';
import { java } from './java';
import {
  between,
  chooseLocale,
  Formatter,
  type Given,
  joined,
  type Locales,
  oneOf,
  optionsOf,
  parseTag,
  partsOf,
  WIDTHS,
  warnIfIgnored,
} from './options';

const NUMBERS = ['numeric', '2-digit'];
const STYLES = ['full', 'long', 'medium', 'short'];
const ZONE_NAMES = ['short', 'long', 'shortOffset', 'longOffset', 'shortGeneric', 'longGeneric'];

export const DATE = { year: 'numeric', month: 'numeric', day: 'numeric' };
export const TIME = { hour: 'numeric', minute: 'numeric', second: 'numeric' };

/** Adds default fields, unless the options have a style or one of the fields that count. */
export function withDefaults(given: Given, defaults: Given, counted = defaults): Given {
  const names = [...Object.keys(counted), 'dateStyle', 'timeStyle', ...('day' in counted ? ['weekday'] : [])];
  return names.some((name) => given[name] !== undefined) ? given : { ...given, ...defaults };
}

function zoneOf(name: unknown): string {
  const zone = java('zone', String(name ?? (setup.virtual ? 'UTC' : '')));
  if (zone === null) {
    throw new RangeError(`there is no time zone named ${name}`);
  }
  return zone;
}

function hourOptions(locale: string, given: Given) {
  const cycle = oneOf(given, 'hourCycle', ['h11', 'h12', 'h23', 'h24'], parseTag(locale).keywords.hc);
  const hour12 = Boolean(given.hour12 ?? java('hasTwelveHours', { locale, hourCycle: cycle }));
  return { hourCycle: (given.hour12 === undefined ? cycle : undefined) ?? (hour12 ? 'h12' : 'h23'), hour12 };
}

export class DateTimeFormat extends Formatter {
  constructor(locales?: Locales, options: Given = {}) {
    const given = withDefaults(options, DATE, { ...DATE, ...TIME });
    warnIfIgnored(given, 'calendar', 'gregory', 'iso8601');
    warnIfIgnored(given, 'numberingSystem', 'latn');
    warnIfIgnored(given, 'dayPeriod');
    super(locales, {
      calendar: 'gregory',
      numberingSystem: 'latn',
      timeZone: zoneOf(given.timeZone),
      ...((given.hour ?? given.timeStyle) ? hourOptions(chooseLocale(locales), given) : {}),
      weekday: oneOf(given, 'weekday', WIDTHS),
      era: oneOf(given, 'era', WIDTHS),
      year: oneOf(given, 'year', NUMBERS),
      month: oneOf(given, 'month', [...NUMBERS, ...WIDTHS]),
      ...Object.fromEntries(['day', 'hour', 'minute', 'second'].map((name) => [name, oneOf(given, name, NUMBERS)])),
      fractionalSecondDigits: between(given, 'fractionalSecondDigits', 1, 3),
      timeZoneName: oneOf(given, 'timeZoneName', ZONE_NAMES),
      dateStyle: oneOf(given, 'dateStyle', STYLES),
      timeStyle: oneOf(given, 'timeStyle', STYLES),
    });
  }

  get format() {
    return (date?: unknown) => joined(this.formatToParts(date));
  }

  formatToParts(date: unknown = Date.now()) {
    const time = new Date(Number(date)).getTime();
    if (Number.isNaN(time)) {
      throw new RangeError('Invalid time value');
    }
    return partsOf(java('date', optionsOf(this), time));
  }

  /** Both dates are written in full. */
  formatRange(start: unknown, end: unknown): string {
    return [...new Set([this.format(start), this.format(end)])].join(' – ');
  }
}
