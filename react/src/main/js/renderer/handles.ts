import { Instance, instanceOf } from './instance';
import { reconciler } from './reconciler';

/** The view of a ref or of a class component. React Native's own code imports it under this name. */
export function findHostInstance_DEPRECATED(handle: unknown): Instance | null {
  if (typeof handle === 'number') {
    return instanceOf(handle) ?? null;
  }
  if (handle instanceof Instance) {
    return handle;
  }
  const isComponent = typeof handle === 'object' && handle !== null && '_reactInternals' in handle;
  return isComponent ? (reconciler.findHostInstance(handle) as Instance | null) : null;
}

export function findNodeHandle(handle: unknown): number | null {
  return typeof handle === 'number' ? handle : (findHostInstance_DEPRECATED(handle)?.tag ?? null);
}
