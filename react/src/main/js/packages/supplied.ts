// Packages with native code, of which the runtime has versions of its own. Each runs only once a script imports it.
import { namingMissingExports } from '../modules/missing';

function reanimated(name: string): never {
  throw new Error(`'${name}' does not run in Tweenery; use Animated with useNativeDriver in its place`);
}

const PACKAGES = new Map<string, (name: string) => object>([
  ['react-native-reanimated', reanimated],
  ['react-native-safe-area-context', () => require('./safe-area-context')],
  ['react-native-worklets', reanimated],
]);

const loaded = new Map<string, object>();

/** How to get the module of that name, if the runtime supplies it. It wins over any copy in `node_modules`. */
export function findSupplied(name: string): (() => object) | undefined {
  const load = PACKAGES.get(name);
  if (load === undefined) {
    return undefined;
  }
  return () => {
    const exports = loaded.get(name) ?? namingMissingExports(name, load(name));
    loaded.set(name, exports);
    return exports;
  };
}
