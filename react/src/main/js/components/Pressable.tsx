import { type ComponentType, memo, useState } from 'react';
import type { PressableProps, PressableStateCallbackType } from 'react-native';
import RealPressable from 'react-native/Libraries/Components/Pressable/Pressable';
import Pressability from 'react-native/Libraries/Pressability/Pressability';

const Real: ComponentType<PressableProps> = RealPressable;

// The Touchables drop these two handlers on the way to their views, so they get other names too.
const { _createEventHandlers } = Pressability.prototype;
Pressability.prototype._createEventHandlers = function () {
  const handlers = _createEventHandlers.call(this);
  return { ...handlers, onTouchableFocus: handlers.onFocus, onTouchableBlur: handlers.onBlur };
};

/** React Native's own, with `focused` beside `pressed` in the state that its style and children are given. */
export const Pressable = memo((props: PressableProps) => {
  const { style, children, onFocus, onBlur } = props;
  const [focused, setFocused] = useState(false);
  if (typeof style !== 'function' && typeof children !== 'function') {
    return <Real {...props} />;
  }
  const widen = (state: PressableStateCallbackType) => ({ ...state, focused });
  return (
    <Real
      {...props}
      style={typeof style === 'function' ? (state) => style(widen(state)) : style}
      onFocus={(event) => {
        setFocused(event.target === event.currentTarget);
        onFocus?.(event);
      }}
      onBlur={(event) => {
        setFocused(false);
        onBlur?.(event);
      }}
    >
      {typeof children === 'function' ? (state) => children(widen(state)) : children}
    </Real>
  );
});
Pressable.displayName = 'Pressable';
