// A row that slides aside to show its actions. The package's second version has it; the third's needs Reanimated.
import { type ReactNode, type Ref, useImperativeHandle, useMemo, useState } from 'react';
import { Animated, type StyleProp, StyleSheet, View, type ViewStyle } from 'react-native';
import { type NativeEvent, type Payload, State } from './attachment';
import { PanGestureHandler, TapGestureHandler } from './handlers';

type Side = 'left' | 'right';
type Position = Animated.AnimatedInterpolation<number>;
type Actions = (progress: Position, translation: Position, row: Methods) => ReactNode;
type Methods = Record<'close' | 'openLeft' | 'openRight' | 'reset', () => void>;
type Listener = (side: Side, row: Methods) => void;

interface Props extends Partial<Record<`onSwipeable${'' | 'Will'}${'Open' | 'Close'}`, Listener>> {
  ref?: Ref<Methods>;
  children?: ReactNode;
  enabled?: boolean;
  renderLeftActions?: Actions;
  renderRightActions?: Actions;
  friction?: number;
  leftThreshold?: number;
  rightThreshold?: number;
  dragOffsetFromLeftEdge?: number;
  dragOffsetFromRightEdge?: number;
  overshootLeft?: boolean;
  overshootRight?: boolean;
  overshootFriction?: number;
  containerStyle?: StyleProp<ViewStyle>;
  childrenContainerStyle?: StyleProp<ViewStyle>;
}

/** How many seconds of its velocity count towards where a row was let go. */
const TOSS = 0.05;

export function Swipeable(props: Props) {
  const { friction = 1, overshootFriction = 1, renderLeftActions, renderRightActions } = props;
  const [{ drag, rest, onMove }] = useState(() => {
    const drag = new Animated.Value(0);
    const onMove = Animated.event([{ nativeEvent: { translationX: drag } }], { useNativeDriver: true });
    return { drag, rest: new Animated.Value(0), onMove: onMove as unknown as NativeEvent };
  });
  const [open, setOpen] = useState<Side | null>(null);
  const [leftEdge, setLeftEdge] = useState(0);
  const [rightEdge, setRightEdge] = useState(Infinity);
  const [rowWidth, setRowWidth] = useState(0);
  const left = renderLeftActions ? leftEdge : 0;
  const right = renderRightActions ? Math.max(0, rowWidth - rightEdge) : 0;
  const { overshootLeft = left > 0, overshootRight = right > 0 } = props;

  const translation = useMemo(() => {
    const beyond = (allowed: boolean) => (allowed ? 1 / overshootFriction : 0);
    return Animated.add(rest, Animated.divide(drag, friction)).interpolate<number>({
      inputRange: [-right - 1, -right, left, left + 1],
      outputRange: [-right - beyond(overshootRight), -right, left, left + beyond(overshootLeft)],
    });
  }, [drag, rest, friction, left, right, overshootLeft, overshootRight, overshootFriction]);

  const placeOf = (side: Side | null) => (side === 'left' ? left : side === 'right' ? -right : 0);

  function settle(side: Side | null, velocity = 0) {
    const changes = side !== open;
    const named = side ?? open ?? 'left';
    setOpen(side);
    if (changes) {
      props[side ? 'onSwipeableWillOpen' : 'onSwipeableWillClose']?.(named, row);
    }
    const limits = { restSpeedThreshold: 1.7, restDisplacementThreshold: 0.4 };
    Animated.spring(rest, { ...limits, toValue: placeOf(side), velocity, bounciness: 0, useNativeDriver: true }).start(
      ({ finished }) => finished && changes && props[side ? 'onSwipeableOpen' : 'onSwipeableClose']?.(named, row),
    );
  }

  const row: Methods = {
    close: () => settle(null),
    openLeft: () => settle('left'),
    openRight: () => settle('right'),
    reset() {
      drag.setValue(0);
      rest.setValue(0);
      setOpen(null);
    },
  };
  useImperativeHandle(props.ref, () => row);

  function onState({ nativeEvent: { oldState, translationX, velocityX } }: { nativeEvent: Payload }) {
    if (oldState !== State.ACTIVE) {
      return;
    }
    const { leftThreshold = left / 2, rightThreshold = right / 2 } = props;
    const moved = (translationX + TOSS * velocityX) / friction;
    const sides = {
      left: moved > (open === 'left' ? -leftThreshold : leftThreshold) && left > 0 && open !== 'right',
      right: moved < (open === 'right' ? rightThreshold : -rightThreshold) && right > 0 && open !== 'left',
    };
    drag.setValue(0);
    rest.setValue(placeOf(open) + translationX / friction);
    settle(sides.left ? 'left' : sides.right ? 'right' : null, velocityX / friction);
  }

  function actions(side: Side, render: Actions | undefined, width: number, setEdge: (x: number) => void) {
    const sign = side === 'left' ? 1 : -1;
    const shown = Animated.multiply(translation, sign);
    const ramp = (end: number) => shown.interpolate<number>({ inputRange: [0, end], outputRange: [0, 1] });
    const flexDirection = side === 'left' ? 'row' : 'row-reverse';
    return (
      render && (
        <Animated.View
          pointerEvents={open === side ? 'box-none' : 'none'}
          style={[StyleSheet.absoluteFill, { flexDirection, opacity: ramp(1) }]}
        >
          {render(ramp(Math.max(1, width)), translation, row)}
          {/* It follows the actions, whose own styles may flex, and so tells where they end. */}
          <View onLayout={({ nativeEvent }) => setEdge(nativeEvent.layout.x)} />
        </Animated.View>
      )
    );
  }

  return (
    <PanGestureHandler
      enabled={props.enabled}
      activeOffsetX={[-(props.dragOffsetFromRightEdge ?? 10), props.dragOffsetFromLeftEdge ?? 10]}
      onGestureEvent={onMove}
      onHandlerStateChange={onState}
    >
      <View
        style={[{ overflow: 'hidden' }, props.containerStyle]}
        onLayout={({ nativeEvent }) => setRowWidth(nativeEvent.layout.width)}
      >
        {actions('left', renderLeftActions, left, setLeftEdge)}
        {actions('right', renderRightActions, right, setRightEdge)}
        <TapGestureHandler enabled={open !== null} onActivated={row.close}>
          <Animated.View
            pointerEvents={open === null ? 'auto' : 'box-only'}
            style={[{ transform: [{ translateX: translation }] }, props.childrenContainerStyle]}
          >
            {props.children}
          </Animated.View>
        </TapGestureHandler>
      </View>
    </PanGestureHandler>
  );
}
