// The web's classes and functions that React Native apps take for granted. None of their code runs until it is named.
import { report } from '../errors';

/** Polyfills look for a global before they define it, so all that one of them may look for are in one group. */
function lazily(names: string[], load: () => Record<string, unknown>): void {
  const settle = (name: string, value: unknown) =>
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  const waiting = new Set(names);
  function loadAll(): void {
    for (const name of waiting) {
      Reflect.deleteProperty(globalThis, name);
    }
    const loaded = load();
    for (const name of waiting) {
      settle(name, loaded[name]);
    }
  }
  for (const name of names) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() {
        loadAll();
        return Reflect.get(globalThis, name);
      },
      set(value) {
        waiting.delete(name);
        settle(name, value);
      },
    });
  }
}

const offline = (name: string) => new TypeError(`${name} cannot be used, because scripts reach no network`);

function unreachable(name: string) {
  return class {
    constructor() {
      throw offline(name);
    }
  };
}

export function addWebGlobals(): void {
  lazily(['AbortController', 'AbortSignal', 'CustomEvent', 'DOMException', 'DOMRect', 'Event', 'EventTarget'], () =>
    require('./dom'),
  );
  lazily(['FormData'], () => ({ FormData: require('react-native/Libraries/Network/FormData').default }));
  lazily(['Headers', 'Request', 'Response'], () => require('whatwg-fetch'));
  lazily(['TextDecoder', 'TextEncoder'], () => require('./encoding'));
  lazily(['URL', 'URLSearchParams'], () => ({
    URL: require('core-js-pure/stable/url'),
    URLSearchParams: require('core-js-pure/stable/url-search-params'),
  }));
  lazily(['atob', 'btoa', 'structuredClone'], () => require('./values'));
  lazily(['crypto'], () => require('./crypto'));
  Object.assign(globalThis, {
    reportError: (thrown: unknown) => report(thrown),
    fetch: () => Promise.reject(offline('fetch')),
    WebSocket: unreachable('WebSocket'),
    XMLHttpRequest: unreachable('XMLHttpRequest'),
  });
}
