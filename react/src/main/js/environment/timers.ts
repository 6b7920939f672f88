import { host } from '../host';
import { guarded } from './errors';

type Callback = (...args: unknown[]) => void;

const timeouts = new Map<number, { run: () => void; interval: number | undefined }>();
const immediates = new Map<number, () => void>();
const frameCallbacks = new Map<number, Callback>();
let lastId = 0;
let frameRequested = false;

function bound(callback: Callback, args: unknown[]): () => void {
  if (typeof callback !== 'function') {
    throw new TypeError(`a timer needs a function, but was given ${typeof callback}`);
  }
  return () => guarded(() => callback(...args), callback);
}

const timer =
  (repeats: boolean) =>
  (callback: Callback, delay?: unknown, ...args: unknown[]) => {
    const millis = Number(delay) || 0;
    timeouts.set(++lastId, { run: bound(callback, args), interval: repeats ? millis : undefined });
    host.setTimer(lastId, millis);
    return lastId;
  };

function clearTimeout(id: number): void {
  if (timeouts.delete(id)) {
    host.clearTimer(id);
  }
}

export const timers = {
  setTimeout: timer(false),
  setInterval: timer(true),
  clearTimeout,
  clearInterval: clearTimeout,
  setImmediate(callback: Callback, ...args: unknown[]) {
    immediates.set(++lastId, bound(callback, args));
    return lastId;
  },
  clearImmediate: (id: number) => void immediates.delete(id),
  requestAnimationFrame(callback: Callback) {
    frameCallbacks.set(++lastId, callback);
    if (!frameRequested) {
      frameRequested = true;
      host.requestFrame();
    }
    return lastId;
  },
  cancelAnimationFrame: (id: number) => void frameCallbacks.delete(id),
  requestIdleCallback: (callback: Callback) => timer(false)(callback, 1, { didTimeout: false, timeRemaining: () => 8 }),
  cancelIdleCallback: clearTimeout,
  queueMicrotask: (callback: () => void) => void Promise.resolve().then(() => guarded(callback)),
};

export function runTimer(id: number): void {
  const timeout = timeouts.get(id);
  if (timeout?.interval === undefined) {
    timeouts.delete(id);
  } else {
    host.setTimer(id, timeout.interval);
  }
  timeout?.run();
}

export function runImmediate(): boolean {
  for (const [id, run] of immediates) {
    immediates.delete(id);
    run();
    return true;
  }
  return false;
}

/** Runs the callbacks that were waiting for a frame, but not those that they add. */
export function runFrame(): void {
  const now = host.now();
  frameRequested = false;
  for (const id of [...frameCallbacks.keys()]) {
    const callback = frameCallbacks.get(id);
    frameCallbacks.delete(id);
    guarded(() => callback?.(now), callback);
  }
}
