// What scripts import as 'react-native'. Lists import this file too, so what they need as they load comes first.
// biome-ignore-all assist/source/organizeImports: the order matters
import type { ComponentType } from 'react';
import RealStyleSheet from 'react-native/Libraries/StyleSheet/StyleSheet';
import { setup } from './host';
import { discretely } from './renderer/reconciler';

export {
  AccessibilityInfo,
  Alert,
  AppState,
  InteractionManager,
  LogBox,
  Platform,
  ReactNativeVersion,
  ToastAndroid,
  Vibration,
} from './native/device';
export { BackHandler } from './native/back';
export { LayoutAnimation } from './native/layout-animation';
export { I18nManager } from './native/direction';
export { Appearance, useColorScheme } from './native/appearance';
export { codegenNativeCommands, codegenNativeComponent } from './native/codegen';
export { Linking } from './native/linking';
export { UIManager } from './native/views';
export { findNodeHandle } from './renderer/handles';
export { View, View as SafeAreaView, View as KeyboardAvoidingView } from './components/View';
export { Text } from './components/Text';
export { TextInput } from './components/TextInput';
export { Keyboard } from './text/focus';
export { Image } from './components/Image';
export { default as StyleSheet } from 'react-native/Libraries/StyleSheet/StyleSheet';
export { default as processColor } from 'react-native/Libraries/StyleSheet/processColor';
export { default as Animated } from 'react-native/Libraries/Animated/Animated';
export { default as Easing } from 'react-native/Libraries/Animated/Easing';
export { default as useAnimatedColor } from 'react-native/Libraries/Animated/useAnimatedColor';
export { default as useAnimatedValue } from 'react-native/Libraries/Animated/useAnimatedValue';
export { default as useAnimatedValueXY } from 'react-native/Libraries/Animated/useAnimatedValueXY';
export { default as DeviceEventEmitter } from 'react-native/Libraries/EventEmitter/RCTDeviceEventEmitter';
export { default as EventEmitter } from 'react-native/Libraries/vendor/emitter/EventEmitter';
export { default as NativeAppEventEmitter } from 'react-native/Libraries/EventEmitter/RCTDeviceEventEmitter';
export { default as NativeEventEmitter } from 'react-native/Libraries/EventEmitter/NativeEventEmitter';
export { default as PanResponder } from 'react-native/Libraries/Interaction/PanResponder';
export { default as Dimensions } from 'react-native/Libraries/Utilities/Dimensions';
export { default as PixelRatio } from 'react-native/Libraries/Utilities/PixelRatio';
export { default as useWindowDimensions } from 'react-native/Libraries/Utilities/useWindowDimensions';
export { RootTagContext } from 'react-native/Libraries/ReactNative/RootTag';
export { default as usePressability } from 'react-native/Libraries/Pressability/usePressability';
export { default as UTFSequence } from 'react-native/Libraries/UTFSequence';
export { Pressable } from './components/Pressable';
export { default as TouchableHighlight } from 'react-native/Libraries/Components/Touchable/TouchableHighlight';
export { default as TouchableNativeFeedback } from 'react-native/Libraries/Components/Touchable/TouchableNativeFeedback';
export { default as TouchableOpacity } from 'react-native/Libraries/Components/Touchable/TouchableOpacity';
export { default as TouchableWithoutFeedback } from 'react-native/Libraries/Components/Touchable/TouchableWithoutFeedback';
export { default as Button } from 'react-native/Libraries/Components/Button';
export { default as ImageBackground } from 'react-native/Libraries/Image/ImageBackground';
export { default as ScrollView } from 'react-native/Libraries/Components/ScrollView/ScrollView';
export { default as FlatList } from 'react-native/Libraries/Lists/FlatList';
export { default as SectionList } from 'react-native/Libraries/Lists/SectionList';
export { default as VirtualizedList } from 'react-native/Libraries/Lists/VirtualizedList';
export { default as VirtualizedSectionList } from 'react-native/Libraries/Lists/VirtualizedSectionList';
export { ActivityIndicator, InputAccessoryView, Modal, RefreshControl, StatusBar, Switch } from './components/controls';

// React Native has dropped this name, but most published code uses it.
RealStyleSheet.absoluteFillObject = RealStyleSheet.absoluteFill;

/** There are none for scripts. Packages look here for their optional native halves. */
export const NativeModules = {};
export const TurboModuleRegistry = {
  get: () => null,
  getEnforcing(name: string): never {
    throw new Error(`there is no native module ${name}: only pure JavaScript packages run in Tweenery`);
  },
};

export const unstable_batchedUpdates = discretely;

let registered: (() => ComponentType) | undefined;

/** A module that registers its component needs no default export. */
export const AppRegistry = {
  registerComponent(name: string, provider: () => ComponentType) {
    registered = provider;
    return name;
  },
  getRegistered: () => registered?.(),
};

/** A component that the application has registered. */
export function requireNativeComponent(name: string): string {
  if (!Object.hasOwn(setup.components, name)) {
    const known = Object.keys(setup.components).join(', ') || 'none';
    throw new Error(`there is no component named ${name}; the application has registered ${known}`);
  }
  return name;
}
