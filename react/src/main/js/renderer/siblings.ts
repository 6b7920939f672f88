// For each view that it adds or moves, React searches the later ones for the first that stays put. Among rows that
// arrive together that takes quadratic time, although all the searches end alike. `build/reconciler.ts` hooks this in.
import type { Fiber } from 'react-reconciler';

const found = new Map<Fiber, unknown>();

/** Gives every fiber that a search has passed the same answer. */
export const shareSearches = (search: (from: Fiber, passed: Fiber[]) => unknown) => (from: Fiber) => {
  if (!found.has(from)) {
    const passed: Fiber[] = [];
    const sibling = search(from, passed);
    for (const fiber of passed) {
      found.set(fiber, sibling);
    }
  }
  return found.get(from);
};

/** The answers hold for one commit. */
export const forgetSearches = () => found.clear();
