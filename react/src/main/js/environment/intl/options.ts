import { host } from '../../host';
import { currentStack } from '../errors';
import { remembering } from '../remembering';
import { java, type Parts, type Resolved, type Tag } from './java';

export type Locales = string | { toString(): string } | readonly unknown[] | undefined;
export type Given = Record<string, unknown>;

export const WIDTHS = ['long', 'short', 'narrow'];

export const parseTag = remembering((text): Tag => {
  const tag = text === '' ? null : java('locale', text);
  if (tag === null) {
    throw new RangeError(`"${text}" is not a language tag such as en-US`);
  }
  return tag;
});

export const tagsOf = (locales: Locales) =>
  (locales === undefined ? [] : Array.isArray(locales) ? locales : [locales]).map((tag) => parseTag(String(tag)));

/** The first that is known. The default is the same on every machine. */
export const chooseLocale = (locales: Locales) => tagsOf(locales).find((tag) => tag.known)?.tag ?? 'en-US';

/** An option that must be one of some words. */
export function oneOf(given: Given, name: string, allowed: string[], fallback?: string): string | undefined {
  const value = given[name] === undefined ? fallback : String(given[name]);
  if (value !== undefined && !allowed.includes(value)) {
    throw new RangeError(`${name} must be one of ${allowed.join(', ')}, but was ${value}`);
  }
  return value;
}

/** The same, whose default is the first word. */
export const firstOr = (given: Given, name: string, allowed: string[]) =>
  oneOf(given, name, allowed, allowed[0]) as string;

export function between(given: Given, name: string, least: number, most: number): number | undefined {
  const value = given[name] === undefined ? undefined : Math.floor(Number(given[name]));
  if (value !== undefined && !(value >= least && value <= most)) {
    throw new RangeError(`${name} must be from ${least} to ${most}, but was ${given[name]}`);
  }
  return value;
}

/** Names an option for which the JDK has no data, if it is given and is not one of the values that work. */
export function warnIfIgnored(given: Given, name: string, ...working: unknown[]): void {
  if (given[name] !== undefined && !working.includes(given[name])) {
    host.warn(`the Intl option ${name}: ${given[name]} is not supported`, currentStack());
  }
}

export const partsOf = (parts: Parts) => parts.map(([type, value]) => ({ type, value }));

export const joined = (parts: { value: string }[]) => parts.map((part) => part.value).join('');

const resolved = new WeakMap<object, Resolved>();

export const optionsOf = (formatter: object) => resolved.get(formatter) as Resolved;

/** What all of the classes share. */
export class Formatter {
  constructor(locales: Locales, options: Omit<Resolved, 'locale'>) {
    const present = Object.entries(options).filter(([, value]) => value !== undefined);
    resolved.set(this, { locale: chooseLocale(locales), ...Object.fromEntries(present) });
  }

  static supportedLocalesOf(locales: Locales): string[] {
    return tagsOf(locales).flatMap((tag) => (tag.known ? tag.tag : []));
  }

  resolvedOptions(): Resolved {
    return { ...optionsOf(this) };
  }
}
