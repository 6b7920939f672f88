const MOST_REMEMBERED = 5000;

/** Remembers a function's answers, since a list asks the same for each of its rows. */
export function remembering<T>(find: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const answer = known.get(key);
    if (answer !== undefined || known.has(key)) {
      return answer as T;
    }
    if (known.size === MOST_REMEMBERED) {
      known.clear();
    }
    const found = find(key);
    known.set(key, found);
    return found;
  };
}
