// Bundles the runtime, the compiler and the bundler into the folder that the first argument names, and writes their
// licences into the second. It runs in the module's folder.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import removeFlowTypes from 'flow-remove-types';
import { keepNames } from './animated';
import { flowCasts } from './casts';
import { licenses } from './licenses';
import { PHRASE_SOURCES, writePhrases } from './phrases';
import { sharedSiblingSearch } from './reconciler';

const SOURCES = resolve('src/main/js');
const REACT_NATIVE = resolve('node_modules/react-native');
const VIRTUALIZED_LIST = resolve('node_modules/@react-native/virtualized-lists/Lists/VirtualizedList.js');

const standIn = (name: string, file: string) => `export { ${name} as default } from './${file}';`;
const hostType = (name: string) => `export default '${name}';`;
const scrollTypes = (axis: string) =>
  `export const ${axis}ScrollViewNativeComponent = 'ScrollView', ${axis}ScrollContentViewNativeComponent = 'View';`;

/** The modules of React Native that reach for a phone, and what takes their place. All the rest is its own code. */
const STAND_INS: Record<string, string> = {
  'index.js': `export * from './react-native';`,
  'Libraries/Animated/createAnimatedComponent.js': standIn('createAnimatedComponent', 'native/animated-component'),
  'Libraries/Animated/useAnimatedProps.js': standIn('useAnimatedProps', 'native/animated-component'),
  'Libraries/BatchedBridge/NativeModules.js': standIn('NativeModules', 'native/modules'),
  'Libraries/Components/Keyboard/Keyboard.js': standIn('Keyboard', 'text/focus'),
  'Libraries/Components/ScrollView/ScrollViewCommands.js': standIn('scrollCommands', 'native/views'),
  'Libraries/Components/Sound/SoundManager.js': 'export default { playTouchSound() {} };',
  'Libraries/Components/TextInput/TextInputState.js': standIn('TextInputState', 'text/focus'),
  'Libraries/Components/View/View.js': standIn('View', 'components/View'),
  'Libraries/Components/View/ViewNativeComponent.js': `${hostType('View')}
    export const Commands = { hotspotUpdate() {}, setPressed() {} };`,
  'Libraries/Image/Image.js': standIn('Image', 'components/Image'),
  'Libraries/Pressability/PressabilityDebug.js': 'export const PressabilityDebugView = () => null;',
  'Libraries/ReactNative/FabricUIManager.js': 'export const getFabricUIManager = () => null;',
  'Libraries/ReactNative/RendererProxy.js': `export * from './renderer/handles';`,
  'Libraries/ReactNative/UIManager.js': standIn('UIManager', 'native/views'),
  'Libraries/ReactPrivate/ReactNativePrivateInterface.js': 'export const getNodeFromPublicInstance = () => null;',
  'Libraries/StyleSheet/PlatformColorValueTypes.js':
    'export const normalizeColorObject = () => null, processColorObject = () => null;',
  'Libraries/Text/Text.js': standIn('Text', 'components/Text'),
  'Libraries/Utilities/Platform.js': standIn('Platform', 'native/device'),
  'Libraries/Utilities/dismissKeyboard.js': standIn('dismissKeyboard', 'text/focus'),
  'src/private/components/scrollview/HScrollViewNativeComponents.js': scrollTypes('H'),
  'src/private/components/scrollview/VScrollViewNativeComponents.js': scrollTypes('V'),
  'src/private/featureflags/specs/NativeReactNativeFeatureFlags.js': standIn('featureFlags', 'native/device'),
  'src/react-private-interface.js': `export * as ReactNativeFeatureFlags
    from 'react-native/src/private/featureflags/ReactNativeFeatureFlags';`,
};

/** A list asks only `I18nManager` for its direction, and so would lose its rows under a `direction` style. */
function followDirectionStyle(list: string): string {
  const asked = 'rtl: I18nManager.isRTL,';
  if (!list.includes(asked)) {
    throw new Error(`VirtualizedList no longer has "${asked}"`);
  }
  const answer = 'rtl: Boolean(this.props.horizontal) && isRightToLeft(this._scrollRef),';
  const from = JSON.stringify(resolve(SOURCES, 'native/direction.ts'));
  return `${list.replace(asked, answer)}\nimport { isRightToLeft } from ${from};`;
}

const reactNative: Plugin = {
  name: 'react-native',
  setup(bundler) {
    // The package's export map hides its insides, which are what is needed here.
    bundler.onResolve({ filter: /^react-native\/(Libraries|src)\// }, ({ path }) => ({
      path: `${resolve('node_modules', path)}.js`,
    }));
    bundler.onLoad({ filter: /node_modules[\\/]@?react-native[\\/].*\.js$/ }, async ({ path }) => {
      const contents = STAND_INS[relative(REACT_NATIVE, path).replaceAll('\\', '/')];
      if (contents !== undefined) {
        return { contents, resolveDir: SOURCES };
      }
      const text = await readFile(path, 'utf8');
      const source =
        path === VIRTUALIZED_LIST
          ? followDirectionStyle(text)
          : keepNames(path, text, resolve(SOURCES, 'native/animated.ts'));
      // A field that has only a type must vanish, or it hides an inherited one. That option drops private fields too.
      const options = { all: true, ignoreUninitializedFields: !/^\s+#\w+\??:/m.test(source) };
      return { contents: removeFlowTypes(source, options).toString(), loader: 'jsx' };
    });
  },
};

/** The bundler asks only which modules are built in, and runs none. */
const withoutBuiltIns: Plugin = {
  name: 'without-built-ins',
  setup: (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ kind }) => (kind === 'require-call' ? { external: true } : null)),
};

const options = {
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: 'iife',
  // The engine takes this function, calls it with the way to Java, and keeps the exports.
  globalName: 'exported',
  banner: { js: 'globalThis.bundle = function (callJava) {' },
  footer: { js: 'return exported; };' },
  target: 'es2023',
  jsx: 'automatic',
  define: { __DEV__: 'false', 'process.env.NODE_ENV': '"production"' },
  logLevel: 'error',
} satisfies BuildOptions;

const [{ metafile }] = await Promise.all([
  build({
    ...options,
    entryPoints: [`${SOURCES}/runtime.ts`, `${SOURCES}/compiler.ts`],
    plugins: [flowCasts, sharedSiblingSearch, reactNative],
    metafile: true,
  }),
  build({ ...options, entryPoints: [`${SOURCES}/bundler.ts`], plugins: [withoutBuiltIns] }),
]);
await mkdir(`${process.argv[3]}`, { recursive: true });
await writeFile(`${process.argv[3]}/LICENSES.txt`, licenses(metafile, PHRASE_SOURCES));
writePhrases(`${process.argv[3]}/../intl`);
