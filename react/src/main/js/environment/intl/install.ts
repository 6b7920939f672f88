type Module = typeof import('./index');

/** It runs on first use, so that a script without `Intl` does not wait for it. */
const load = (): Module => require('./index');

const define = (owner: object, name: string, value: unknown) =>
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });

const METHODS: [owner: object, name: string, body: keyof Module['methods']][] = [
  [Number.prototype, 'toLocaleString', 'number'],
  [BigInt.prototype, 'toLocaleString', 'number'],
  [Date.prototype, 'toLocaleString', 'dateAndTime'],
  [Date.prototype, 'toLocaleDateString', 'date'],
  [Date.prototype, 'toLocaleTimeString', 'time'],
  [String.prototype, 'localeCompare', 'compare'],
  [String.prototype, 'toLocaleUpperCase', 'upper'],
  [String.prototype, 'toLocaleLowerCase', 'lower'],
];

/** QuickJS has no `Intl`, and its methods for locales ignore them. */
export function addIntl(): void {
  Object.defineProperty(globalThis, 'Intl', {
    get: () => load().intl,
    set: (replacement) => define(globalThis, 'Intl', replacement),
    configurable: true,
  });
  for (const [owner, name, body] of METHODS) {
    define(owner, name, function (this: unknown, ...args: unknown[]) {
      return Reflect.apply(load().methods[body], undefined, [this, ...args]);
    });
  }
}
