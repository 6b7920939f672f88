// The script's clock, and the marks and measures of the User Timing standard.
import { host } from '../../host';

interface Entry {
  name: string;
  entryType: 'mark' | 'measure';
  startTime: number;
  duration: number;
  detail: unknown;
}

interface Span {
  start?: string | number;
  end?: string | number | undefined;
  duration?: number;
  detail?: unknown;
}

/** Packages leave marks on every render and never clear them. */
const MOST_ENTRIES = 10_000;

let entries: Entry[] = [];

function add(entry: Entry): Entry {
  if (entries.push(entry) > 2 * MOST_ENTRIES) {
    entries = entries.slice(-MOST_ENTRIES);
  }
  return entry;
}

function timeOf(mark: string | number | undefined): number | undefined {
  if (typeof mark !== 'string') {
    return mark;
  }
  const entry = entries.findLast(({ name, entryType }) => name === mark && entryType === 'mark');
  if (entry === undefined) {
    throw new DOMException(`there is no mark named ${mark}`, 'SyntaxError');
  }
  return entry.startTime;
}

const fits = (entry: Entry, name?: string, type?: string) =>
  entry.name === (name ?? entry.name) && entry.entryType === (type ?? entry.entryType);

const find = (name?: string, type?: string) =>
  entries.filter((entry) => fits(entry, name, type)).sort((a, b) => a.startTime - b.startTime);

const clearing = (type: Entry['entryType']) => (name?: string) => {
  entries = entries.filter((entry) => !fits(entry, name, type));
};

export const performance = {
  now: () => host.now(),
  get timeOrigin() {
    return Date.now() - Math.floor(host.now());
  },
  mark: (name: string, { startTime = host.now(), detail = null } = {}) =>
    add({ name, entryType: 'mark', startTime, duration: 0, detail }),
  measure(name: string, from?: string | Span, to?: string): Entry {
    const span: Span = typeof from === 'string' ? { start: from, end: to } : { end: to, ...from };
    const { duration, detail = null } = span;
    const start = timeOf(span.start);
    const end = timeOf(span.end) ?? (start === undefined || duration === undefined ? host.now() : start + duration);
    const startTime = start ?? (duration === undefined ? 0 : end - duration);
    return add({ name, entryType: 'measure', startTime, duration: end - startTime, detail });
  },
  getEntries: () => find(),
  getEntriesByName: find,
  getEntriesByType: (type: string) => find(undefined, type),
  clearMarks: clearing('mark'),
  clearMeasures: clearing('measure'),
};
