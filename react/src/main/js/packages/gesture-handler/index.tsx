// What scripts import as 'react-native-gesture-handler'.
import type { ComponentProps } from 'react';
import * as ReactNative from 'react-native';
import { amongGestures } from './buttons';

export {
  FlatList,
  FlatList as LegacyFlatList,
  RefreshControl,
  ScrollView,
  ScrollView as LegacyScrollView,
  Switch,
  Text,
  TextInput,
} from 'react-native';
export { State } from './attachment';
export {
  BaseButton,
  BaseButton as LegacyBaseButton,
  BaseButton as RawButton,
  BorderlessButton,
  BorderlessButton as LegacyBorderlessButton,
  GesturePressable as LegacyPressable,
  GesturePressable as Pressable,
  RectButton,
  RectButton as LegacyRectButton,
} from './buttons';
export * from './detector';
export * from './handlers';
export { Directions } from './rules';
export { Swipeable } from './Swipeable';

export const PointerType = { TOUCH: 0, STYLUS: 1, MOUSE: 2, KEY: 3, OTHER: 4 };
export const TouchableHighlight = amongGestures(ReactNative.TouchableHighlight);
export const TouchableOpacity = amongGestures(ReactNative.TouchableOpacity);
export const TouchableWithoutFeedback = amongGestures(ReactNative.TouchableWithoutFeedback);
export const { TouchableNativeFeedback } = ReactNative;

/** Gestures work anywhere, so this only fills its parent. */
export function GestureHandlerRootView({ style, ...rest }: ComponentProps<typeof ReactNative.View>) {
  return <ReactNative.View {...rest} style={style ?? { flex: 1 }} />;
}

export const gestureHandlerRootHOC = <Component,>(component: Component) => component;
