import { currentStack, raise } from '../environment/errors';

/** What tools read from any component or module. An import that is only looked at in these ways has not been used. */
const HARMLESS = new Set([
  ...['$$typeof', 'childContextTypes', 'contextType', 'contextTypes', 'defaultProps', 'displayName', 'propTypes'],
  ...['getDerivedStateFromError', 'getDerivedStateFromProps', 'then', 'toJSON'],
]);

const complaints = new WeakMap<object, () => never>();

function placeholder(module: string, name: string): unknown {
  // React calls a component long after the package that named it has left the stack.
  const origin = `\n${currentStack()}`;
  function complain(): never {
    raise(`'${module}' has no ${name} in Tweenery`, `\n${currentStack()}${origin}`);
  }
  const proxy = new Proxy(complain, {
    get: (target, key) =>
      typeof key === 'symbol' || key in target || HARMLESS.has(key) ? Reflect.get(target, key) : complain(),
  });
  complaints.set(proxy, complain);
  return proxy;
}

/** Throws if the value stands for an export that is missing. */
export function requirePresent(value: object): void {
  complaints.get(value)?.();
}

/** A module whose missing exports can be imported, as packages often do to no purpose, and are named once used. */
export function namingMissingExports(module: string, exports: object): object {
  const fallback = new Proxy(
    {},
    {
      // Old packages look for prop types before they use them.
      get: (target, key) =>
        typeof key === 'symbol' || key in target || HARMLESS.has(key) || key.endsWith('PropTypes')
          ? Reflect.get(target, key)
          : placeholder(module, key),
    },
  );
  const whole = Object.setPrototypeOf({ ...exports, __esModule: true }, fallback);
  return 'default' in exports ? whole : Object.defineProperty(whole, 'default', { value: whole });
}
