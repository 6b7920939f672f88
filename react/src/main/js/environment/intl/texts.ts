import { remembering } from '../remembering';
import { java } from './java';
import { Formatter, firstOr, type Given, type Locales, optionsOf, parseTag } from './options';

export class Collator extends Formatter {
  readonly #keyOf = remembering((text) => java('sortKey', optionsOf(this), text));

  constructor(locales?: Locales, given: Given = {}) {
    super(locales, {
      usage: firstOr(given, 'usage', ['sort', 'search']),
      sensitivity: firstOr(given, 'sensitivity', ['variant', 'base', 'accent', 'case']),
      ignorePunctuation: Boolean(given.ignorePunctuation),
      collation: 'default',
      numeric: Boolean(given.numeric),
      caseFirst: firstOr(given, 'caseFirst', ['false', 'upper', 'lower']),
    });
  }

  get compare() {
    return (a: unknown, b: unknown) => {
      const first = this.#keyOf(String(a));
      const second = this.#keyOf(String(b));
      return first < second ? -1 : first > second ? 1 : 0;
    };
  }
}

export class Segmenter extends Formatter {
  constructor(locales?: Locales, given: Given = {}) {
    super(locales, { granularity: firstOr(given, 'granularity', ['grapheme', 'word', 'sentence']) });
  }

  segment(text: unknown) {
    const input = String(text);
    const options = optionsOf(this);
    const segments = java('segmentEnds', options, input).map((end, i, ends) => {
      const index = ends[i - 1] ?? 0;
      const segment = input.slice(index, end);
      return {
        segment,
        index,
        input,
        ...(options.granularity === 'word' && { isWordLike: /[\p{L}\p{N}]/u.test(segment) }),
      };
    });
    return {
      containing: (at = 0) => segments.find(({ index, segment }) => at >= index && at < index + segment.length),
      [Symbol.iterator]: () => segments.values(),
    };
  }
}

const KEYWORDS = { calendar: 'ca', caseFirst: 'kf', collation: 'co', hourCycle: 'hc', numberingSystem: 'nu' };

export class Locale {
  readonly #tag: string;

  constructor(text: unknown, given: Given = {}) {
    const old = parseTag(String(text));
    const variants = old.baseName.split('-').slice([old.language, old.script, old.region].filter(Boolean).length);
    const asked = Object.entries(KEYWORDS).flatMap(([name, key]) => (given[name] ? [[key, given[name]]] : []));
    const pairs = Object.entries({ ...old.keywords, ...Object.fromEntries(asked) }).flat();
    const base = [given.language ?? (old.language || 'und'), given.script ?? old.script, given.region ?? old.region];
    const { tag, baseName, language, script, region, keywords } = parseTag(
      [...base, ...variants, pairs.length > 0 && 'u', ...pairs].filter(Boolean).join('-'),
    );
    this.#tag = tag;
    Object.assign(this, { baseName, language, script: script || undefined, region: region || undefined });
    Object.assign(this, Object.fromEntries(Object.entries(KEYWORDS).map(([name, key]) => [name, keywords[key]])));
  }

  toString(): string {
    return this.#tag;
  }
}
