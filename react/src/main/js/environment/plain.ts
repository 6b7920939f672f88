import type { Plain } from '../host';

const MAX_NESTING = 32;

/** Copies data for Java. Functions and instances of classes, such as events and views, are given as `opaque`. */
export function plain(value: unknown, opaque: Plain = null, depth = 0): Plain {
  if (value === null || value === undefined) {
    return null;
  }
  if (typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean') {
    return value;
  }
  if (depth === MAX_NESTING) {
    throw new RangeError(`data for the host may be nested at most ${MAX_NESTING} deep, and must not contain itself`);
  }
  if (Array.isArray(value)) {
    return value.map((item) => plain(item, opaque, depth + 1));
  }
  if (typeof value !== 'object' || (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype) {
    return value instanceof Date ? value.toJSON() : opaque;
  }
  // Spreading keeps a key named __proto__ as data.
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    if (typeof copy[key] !== 'number') {
      copy[key] = plain(copy[key], opaque, depth + 1);
    }
  }
  return copy as Plain;
}
