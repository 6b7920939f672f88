import type { Fiber } from 'react-reconciler';

/** Where an element was written. */
export interface Place {
  fileName: string;
  lineNumber: number;
}

const NOWHERE: Place = { fileName: '', lineNumber: 0 };

/** The places of the elements in the user's own files, by their props. */
export const places = new WeakMap<object, Place>();

/** The place of the nearest element that the user wrote. */
export function placeOf(fiber: Fiber): Place {
  for (let at: Fiber | null = fiber; at !== null; at = at.return) {
    const place = places.get(at.pendingProps);
    if (place !== undefined) {
      return place;
    }
  }
  return NOWHERE;
}
