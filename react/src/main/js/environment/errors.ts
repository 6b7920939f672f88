import { host } from '../host';
import { show } from './console';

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
  const code = /^Minified React error #(\d+)/.exec(thrown.message)?.[1];
  return REACT_ERRORS[code ?? ''] ?? String(thrown);
}

/** The calls that led here. Java picks the user's file and line from such a text. */
export const currentStack = () => new Error().stack ?? '';

/** A line of a stack. */
export const frameAt = (file: string, line: number) => `\n    at ${file}:${line}:1`;

/** Tells the application of an error. The other stack is searched after the error's own. */
export function report(thrown: unknown, otherStack = '', fatal = false): void {
  const own = thrown instanceof Error ? thrown.stack : '';
  host.error(describe(thrown), `${own}\n${otherStack}`, fatal);
}

/** Runs a user's callback, so that what it throws keeps no other from running. */
export function guarded<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (thrown) {
    report(thrown);
    return undefined;
  }
}

/** Throws an error whose place is given by a stack, where that names one. */
export function raise(message: string, stack: string): never {
  const syntax = 'SyntaxError: ';
  const error = message.startsWith(syntax) ? new SyntaxError(message.slice(syntax.length)) : new Error(message);
  error.stack = `${error}${stack}\n${error.stack}`;
  throw error;
}

/** Reports promises that are rejected with no handler. */
export function watchRejections(): void {
  const origins = new WeakMap<object, string>();
  const reject = Promise.reject;
  // A reason that is not an error has no stack of its own.
  Promise.reject = function <T>(this: PromiseConstructor, reason: unknown) {
    const promise = reject.call(this, reason) as Promise<T>;
    origins.set(promise, currentStack());
    return promise;
  };
  Reflect.get(globalThis, 'Graal').setUnhandledPromiseRejectionHandler((reason: unknown, promise: object) =>
    report(reason, origins.get(promise)),
  );
}
