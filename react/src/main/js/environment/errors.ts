import { host } from '../host';
import { show } from './console';

export { raise } from '../host';

/** The user's line is near the top of a stack, which may be thousands of calls deep. */
const STACK_LENGTH = 8000;

/** React's production build gives only numbers. These are the mistakes that people make. */
const REACT_ERRORS: Record<string, string> = {
  31: 'an object is not valid as a child of an element',
  130: 'the type of an element is not a component; check its import',
  185: 'updates keep causing more updates; check for state that is set in an effect or a layout on every render',
  300: 'a component called fewer hooks than in its last render',
  301: 'a component sets its state on every render',
  306: 'a lazy component resolved to something that is not a component',
  310: 'a component called more hooks than in its last render',
  321: 'a hook was called outside the body of a function component',
};

/** What was thrown, as one message. */
export function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) {
    return `uncaught ${show(thrown)}`;
  }
  if (thrown.message === 'stack overflow') {
    return 'RangeError: Maximum call stack size exceeded';
  }
  const code = /^Minified React error #(\d+)/.exec(thrown.message)?.[1];
  return REACT_ERRORS[code ?? ''] ?? String(thrown);
}

/** The calls that led here. Java picks the user's file and line from such a text. */
export const currentStack = () => (new Error().stack ?? '').slice(0, STACK_LENGTH);

/** A line of a stack. */
export const frameAt = (file: string, line: number) => `\n    at ${file}:${line}:1`;

type Handler = (thrown: unknown, isFatal: boolean) => void;

let globalHandler: Handler = () => {};
let isHandling = false;

/** React Native's global. A script's handler hears of errors after the application, and cannot hide them from it. */
export const ErrorUtils = {
  getGlobalHandler: () => globalHandler,
  setGlobalHandler(handler: Handler) {
    globalHandler = handler;
  },
  reportError: (thrown: unknown) => report(thrown),
  reportFatalError: (thrown: unknown) => report(thrown),
};

/** Tells the application of an error. The other stack is searched after the error's own. */
export function report(thrown: unknown, otherStack = '', fatal = false): void {
  const own = thrown instanceof Error ? String(thrown.stack).slice(0, STACK_LENGTH) : '';
  host.error(describe(thrown).slice(0, STACK_LENGTH), `${own}\n${otherStack}`, fatal);
  if (!isHandling) {
    isHandling = true;
    guarded(() => globalHandler(thrown, fatal));
    isHandling = false;
  }
}

/**
 * Runs a user's callback, so that what it throws keeps no other from running. What is not an error has no stack, and is
 * placed where the origin was written.
 */
export function guarded<T>(action: () => T, origin: object = action): T | undefined {
  try {
    return action();
  } catch (thrown) {
    const { fileName = '', lineNumber = 0 } = origin as { fileName?: string; lineNumber?: number };
    report(thrown, frameAt(fileName, lineNumber));
    return undefined;
  }
}

const unhandled = new Map<object, unknown>();
const origins = new WeakMap<object, string>();

/** The engine calls this when a promise is rejected with no handler, and again if it gets one. */
export function rejected(promise: object, reason: unknown, handled: boolean): void {
  if (handled) {
    unhandled.delete(promise);
  } else {
    unhandled.set(promise, reason);
    if (!(reason instanceof Error)) {
      origins.set(promise, currentStack());
    }
  }
}

/** Reports the promises that are still rejected with no handler. */
export function reportRejections(): void {
  for (const [promise, reason] of unhandled) {
    unhandled.delete(promise);
    guarded(() => report(reason, origins.get(promise)));
  }
}
