// Carries places and edits from one version of a text over to another.

/** How many characters two texts share at their starts, and then at their ends. */
function shared(a: string, b: string): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) {
    head++;
  }
  let tail = 0;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) {
    tail++;
  }
  return [head, tail];
}

/** Where an index of one text is in another. It keeps its distance from the end, unless it is before all that differs. */
export function carry(index: number, from: string, to: string): number {
  if (from === to) {
    return index;
  }
  const [head, tail] = shared(from, to);
  return index <= head && index < from.length - tail
    ? index
    : Math.max(Math.min(index, head), index + to.length - from.length);
}

/** Makes the edit that turned `before` into `after` in another text. */
export function replay(before: string, after: string, text: string): string {
  if (text === before) {
    return after;
  }
  const [head, tail] = shared(before, after);
  const start = carry(head, before, text);
  const end = Math.max(start, carry(before.length - tail, before, text));
  return text.slice(0, start) + after.slice(head, after.length - tail) + text.slice(end);
}

/** How many characters either text has that the other lacks, whatever their case and order. */
export function distance(a: string, b: string): number {
  const surplus = new Map<string, number>();
  for (const [text, step] of [[a, 1] as const, [b, -1] as const]) {
    for (const character of text.toUpperCase()) {
      surplus.set(character, (surplus.get(character) ?? 0) + step);
    }
  }
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}
