// What scripts import as 'react-native-screens'. A screen that is covered keeps its layout and state, and is not drawn.
import type { ComponentProps } from 'react';
import { Animated, StyleSheet, View, type ViewProps } from 'react-native';

export {
  ScreenStackHeaderBackButtonImage,
  ScreenStackHeaderCenterView,
  ScreenStackHeaderLeftView,
  ScreenStackHeaderRightView,
} from './header';
export * from './stack';

interface ScreenProps extends ComponentProps<typeof Animated.View> {
  enabled?: boolean;
  /** It is 0 while the screen is covered, and otherwise 1 or 2. */
  activityState?: number | Animated.AnimatedInterpolation<number>;
}

let isEnabled = true;

export function enableScreens(enabled = true): void {
  isEnabled = enabled;
}

export const screensEnabled = () => isEnabled;

/** Covered screens go on rendering. */
export function enableFreeze(): void {}

export const freezeEnabled = () => false;

export function Screen({ enabled = isEnabled, activityState = 2, style, ...rest }: ScreenProps) {
  const covered = enabled && activityState === 0;
  return (
    <Animated.View
      {...rest}
      {...(covered && { pointerEvents: 'none', 'aria-hidden': true })}
      // An opacity stops at 1, so a state that is animated hides its screen with no render.
      style={[style, enabled && { opacity: activityState }]}
    />
  );
}

export function FullWindowOverlay({ children }: ViewProps) {
  return (
    <View pointerEvents="box-none" style={StyleSheet.absoluteFill}>
      {children}
    </View>
  );
}

export { Screen as InnerScreen, View as ScreenContainer, View as ScreenContentWrapper, View as ScreenFooter };

export const isSearchBarAvailableForCurrentPlatform = false;
export const compatibilityFlags = { usesNewAndroidHeaderHeightImplementation: true };
