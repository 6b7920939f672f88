// Controls that a phone draws itself, made here of ordinary views.
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import {
  type ActivityIndicatorProps,
  Animated,
  Easing,
  I18nManager,
  type ModalProps,
  Pressable,
  StyleSheet,
  type SwitchChangeEvent,
  type SwitchProps,
  useWindowDimensions,
  View,
  type ViewProps,
} from 'react-native';
import { reconciler, rootInstance } from '../renderer/reconciler';

const ACCENT = '#008577';

function useValue(initial: number): Animated.Value {
  return useState(() => new Animated.Value(initial))[0];
}

export function ActivityIndicator(props: ActivityIndicatorProps) {
  const { animating = true, color = ACCENT, size = 'small', style, ...rest } = props;
  const turn = useValue(0);
  useEffect(() => {
    if (!animating) {
      return undefined;
    }
    const timing = Animated.timing(turn, { toValue: 1, duration: 1000, easing: Easing.linear, useNativeDriver: true });
    const spin = Animated.loop(timing);
    spin.start();
    return () => spin.stop();
  }, [animating, turn]);

  const side = typeof size === 'number' ? size : size === 'large' ? 36 : 20;
  const ring = {
    width: side,
    height: side,
    borderRadius: side / 2,
    borderWidth: side / 9,
    borderColor: color,
    borderTopColor: 'transparent',
    opacity: animating ? 1 : 0,
    transform: [{ rotate: turn.interpolate({ inputRange: [0, 1], outputRange: ['0deg', '360deg'] }) }],
  };
  return (
    <View
      role="progressbar"
      aria-busy={animating}
      {...rest}
      style={[{ alignItems: 'center', justifyContent: 'center' }, style]}
    >
      <Animated.View style={ring} />
    </View>
  );
}

export function Switch(props: SwitchProps) {
  const { value = false, onChange, onValueChange, disabled, trackColor, thumbColor, style, ...rest } = props;
  const target = value ? 20 : 0;
  // The thumb's shift is along x, so the whole track is mirrored instead of its layout.
  const facing = { direction: 'ltr', transform: [{ scaleX: I18nManager.isRTL ? -1 : 1 }] } as const;
  const shift = useValue(target);
  useEffect(() => {
    Animated.timing(shift, { toValue: target, duration: 150, useNativeDriver: true }).start();
  }, [shift, target]);

  const backgroundColor = value ? (trackColor?.true ?? ACCENT) : (trackColor?.false ?? '#b2b2b2');
  const track = { width: 48, height: 28, borderRadius: 14, padding: 2, backgroundColor, opacity: disabled ? 0.5 : 1 };
  const thumb = { width: 24, height: 24, borderRadius: 12, backgroundColor: thumbColor ?? 'white' };
  function toggle() {
    onChange?.({ nativeEvent: { value: !value } } as SwitchChangeEvent);
    onValueChange?.(!value);
  }
  return (
    <Pressable
      accessibilityRole="switch"
      aria-checked={value}
      {...rest}
      disabled={disabled}
      onPress={toggle}
      style={[track, facing, style]}
    >
      <Animated.View style={[thumb, { transform: [{ translateX: shift }] }]} />
    </Pressable>
  );
}

export function Modal({ visible = true, animationType = 'none', transparent, children, testID, ...rest }: ModalProps) {
  const { height } = useWindowDimensions();
  const shown = useValue(0);
  const [lingers, setLingers] = useState(false);
  const arrive = useEffectEvent(() => {
    setLingers(visible);
    (visible ? (rest.onShow as (() => void) | undefined) : rest.onDismiss)?.();
  });
  const present = visible || lingers;
  const duration = animationType === 'none' ? 0 : 300;
  useEffect(() => {
    if (present) {
      setLingers(true);
      Animated.timing(shown, { toValue: visible ? 1 : 0, duration, useNativeDriver: true }).start(
        ({ finished }) => finished && arrive(),
      );
    }
  }, [present, visible, duration, shown]);

  if (!(duration > 0 ? present : visible)) {
    return null;
  }
  const sheet = (
    <Animated.View
      testID={testID}
      role="dialog"
      aria-modal={visible}
      aria-hidden={!visible}
      {...{ onRequestClose: rest.onRequestClose ?? nothing }}
      style={[
        StyleSheet.absoluteFill,
        { zIndex: 1e6, backgroundColor: transparent ? 'transparent' : (rest.backdropColor ?? 'white') },
        animationType === 'fade' && { opacity: shown },
        animationType === 'slide' && {
          transform: [{ translateY: shown.interpolate({ inputRange: [0, 1], outputRange: [height, 0] }) }],
        },
      ]}
    >
      {children}
    </Animated.View>
  );
  return reconciler.createPortal(sheet, rootInstance, null) as unknown as ReactNode;
}

/** There is nothing to pull. A scroll view is given to it as its child. */
export function RefreshControl({ style, children }: ViewProps) {
  return <View style={style}>{children}</View>;
}

/** It belongs above the keyboard of iOS. */
export const InputAccessoryView = () => null;

const nothing = () => {};

export const StatusBar = Object.assign(() => null, {
  currentHeight: 0,
  popStackEntry: nothing,
  pushStackEntry: (entry: object) => entry,
  replaceStackEntry: (_old: object, entry: object) => entry,
  setBackgroundColor: nothing,
  setBarStyle: nothing,
  setHidden: nothing,
  setNetworkActivityIndicatorVisible: nothing,
  setTranslucent: nothing,
});
