// Packages with native code, of which the runtime has versions of its own. Each runs only once a script imports it.
import { namingMissingExports } from '../modules/missing';

/** Gives the exports of a package or of a file in it, or nothing if it has no such file here. */
type Loader = (file: string) => object | undefined;

const whole =
  (load: () => object): Loader =>
  (file) =>
    file === '' ? load() : undefined;

function reanimated(name: string): never {
  throw missing(`'${name}' does not run in Tweenery; use Animated with useNativeDriver in its place`);
}

function gestureHandler(file: string): object | undefined {
  if (file.includes('Reanimated')) {
    reanimated(`react-native-gesture-handler${file}`);
  }
  const exports = require('./gesture-handler');
  return file === '' ? exports : file.endsWith('/Swipeable') ? { default: exports.Swipeable } : undefined;
}

const PACKAGES = new Map<string, Loader>([
  ['expo-linear-gradient', whole(() => require('./linear-gradient'))],
  ['lottie-react-native', whole(() => require('./lottie'))],
  ['react-native', (file) => require('./internals').internal(file)],
  ['react-native-gesture-handler', gestureHandler],
  ['react-native-linear-gradient', whole(() => require('./linear-gradient'))],
  ['react-native-pager-view', whole(() => require('./pager-view'))],
  ['react-native-reanimated', () => reanimated('react-native-reanimated')],
  ['react-native-safe-area-context', whole(() => require('./safe-area-context'))],
  ['react-native-screens', whole(() => require('./screens'))],
  ['react-native-svg', whole(() => require('./svg'))],
  ['react-native-worklets', () => reanimated('react-native-worklets')],
]);

const loaded = new Map<string, object>();

/** Packages tell by its code that an optional dependency is not there. */
const missing = (message: string) => Object.assign(new Error(message), { code: 'MODULE_NOT_FOUND' });

/** How to get the module of that name, if it is in a package that the runtime supplies. That wins over `node_modules`. */
export function findSupplied(name: string): (() => object) | undefined {
  const [owner = ''] = name.split('/', 1);
  const load = PACKAGES.get(owner);
  if (load === undefined) {
    return undefined;
  }
  return () => {
    if (!loaded.has(name)) {
      const exports = load(name.slice(owner.length));
      if (exports === undefined) {
        throw missing(`cannot find the module '${name}'; only what '${owner}' itself exports is available`);
      }
      loaded.set(name, namingMissingExports(name, exports));
    }
    return loaded.get(name) as object;
  };
}
