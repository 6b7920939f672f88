// What packages import from inside 'react-native/'. Its files move between versions, so only a file's name counts.
import flattenStyle from 'react-native/Libraries/StyleSheet/flattenStyle';
import normalizeColor from 'react-native/Libraries/StyleSheet/normalizeColor';
import * as ReactNative from '../react-native';

const { Animated, DeviceEventEmitter, Image, Platform, TurboModuleRegistry } = ReactNative;
const { major, minor, patch } = Platform.constants.reactNativeVersion;

const FILES: Record<string, unknown> = {
  ...ReactNative,
  AnimatedImplementation: Animated,
  AnimatedInterpolation: Animated.Interpolation,
  AnimatedValue: Animated.Value,
  AnimatedValueXY: Animated.ValueXY,
  createAnimatedComponent: Animated.createAnimatedComponent,
  flattenStyle,
  normalizeColor,
  RCTDeviceEventEmitter: DeviceEventEmitter,
  resolveAssetSource: Image.resolveAssetSource,
  // These hold only types.
  ...Object.fromEntries(
    ['CodegenTypes', 'CoreEventTypes', 'RCTExport', 'StyleSheetTypes', 'ViewPropTypes'].map((name) => [name, {}]),
  ),
};

/** The files whose exports have names. */
const MODULES: Record<string, object> = {
  package: { name: 'react-native', version: `${major}.${minor}.${patch}` },
  ReactNativeVersion: { default: ReactNative.ReactNativeVersion, version: Platform.constants.reactNativeVersion },
  RendererProxy: { findNodeHandle: ReactNative.findNodeHandle },
  TurboModuleRegistry,
};

export function internal(path: string): object | undefined {
  const name = /([^/.]+)[^/]*$/.exec(path)?.[1] ?? '';
  if (Object.hasOwn(MODULES, name)) {
    return MODULES[name];
  }
  return Object.hasOwn(FILES, name) ? { default: FILES[name] } : undefined;
}
