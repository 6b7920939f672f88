// Reads the `exports` and `imports` of a package.json, by Node's rules.

export type Targets = string | null | Targets[] | { [key: string]: Targets };

/** Whether a module is asked for by `import` or by `require`. A package may have a file for each. */
export type Condition = 'import' | 'require';

/** Null is a package's refusal, which ends the search, and undefined is no answer. */
function choose(targets: Targets | undefined, condition: Condition): string | null | undefined {
  if (typeof targets !== 'object' || targets === null) {
    return targets;
  }
  if (Array.isArray(targets)) {
    return targets.map((target) => choose(target, condition)).find((chosen) => typeof chosen === 'string');
  }
  return Object.keys(targets)
    .filter((key) => key === condition || key === 'react-native' || key === 'default')
    .map((key) => choose(targets[key], condition))
    .find((chosen) => chosen !== undefined);
}

/** Of the patterns that fit, the one with the most before its `*` wins, and then the longest. */
function match(keys: string[], name: string): { key: string; star?: string } | undefined {
  if (keys.includes(name)) {
    return { key: name };
  }
  return keys
    .flatMap((key) => {
      const [head = '', tail] = key.split('*');
      const fits = tail !== undefined && name.length >= key.length && name.startsWith(head) && name.endsWith(tail);
      return fits ? [{ key, star: name.slice(head.length, name.length - tail.length) }] : [];
    })
    .sort((a, b) => b.key.indexOf('*') - a.key.indexOf('*') || b.key.length - a.key.length)[0];
}

/** What a map has for a name such as `.`, `./part` or `#own`. */
export function targetOf(map: Targets | undefined, name: string, condition: Condition): string | null {
  const hasNames = typeof map === 'object' && map !== null && Object.keys(map).some((key) => /^[.#]/.test(key));
  const byName = (hasNames ? map : { '.': map }) as Record<string, Targets | undefined>;
  const { key, star } = match(Object.keys(byName), name) ?? {};
  const target = key === undefined ? null : choose(byName[key], condition);
  if (typeof target !== 'string') {
    return null;
  }
  return star === undefined ? target : target.split('*').join(star);
}
