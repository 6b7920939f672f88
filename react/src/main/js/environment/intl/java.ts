import { host } from '../../host';

/** Options with their defaults filled in, as `resolvedOptions` gives them. */
export interface Resolved {
  locale: string;
  [option: string]: string | number | boolean | undefined;
}

export interface Tag {
  tag: string;
  baseName: string;
  language: string;
  script: string;
  region: string;
  keywords: Record<string, string>;
  known: boolean;
}

export type Parts = [type: string, value: string][];

/** What `IntlFunctions` does with the JDK's locales. */
interface Functions {
  locale(tag: string): Tag | null;
  phrases(options: Resolved): string;
  displayName(options: Resolved, code: string): string;
  currencyDigits(code: string): number;
  number(options: Resolved, digits: string): Parts;
  zone(name: string): string | null;
  hasTwelveHours(options: Resolved): boolean;
  date(options: Resolved, time: number): Parts;
  sortKey(options: Resolved, text: string): string;
  segmentEnds(options: Resolved, text: string): number[];
  withCase(options: Resolved, text: string, upper: boolean): string;
}

export const java = <Name extends keyof Functions>(name: Name, ...args: Parameters<Functions[Name]>) =>
  host.intl(name, ...args) as ReturnType<Functions[Name]>;
