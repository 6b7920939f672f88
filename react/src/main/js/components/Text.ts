import { createElement, useMemo } from 'react';
import type { TextProps } from 'react-native';
import usePressability from 'react-native/Libraries/Pressability/usePressability';

function PressableText(props: TextProps) {
  const { onPress, onPressIn, onPressOut, onLongPress, disabled } = props;
  const config = useMemo(
    () => ({ onPress, onPressIn, onPressOut, onLongPress, disabled }),
    [onPress, onPressIn, onPressOut, onLongPress, disabled],
  );
  return createElement('Text', { ...props, ...usePressability(config) });
}

export function Text(props: TextProps) {
  const pressable = props.onPress ?? props.onPressIn ?? props.onPressOut ?? props.onLongPress;
  return createElement(pressable ? PressableText : 'Text', props);
}
Text.displayName = 'Text';
