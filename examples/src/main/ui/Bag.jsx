import { useRef, useState } from 'react';
import { Animated, PanResponder, Pressable, StyleSheet, Text, useAnimatedValue } from 'react-native';

const OPEN = 0;
const CLOSED = 80;
const REACH = [-100, 100]; // The bag never leaves the edge, or the screen.

export default function Bag({ onDrink }) {
  const y = useAnimatedValue(CLOSED, { useNativeDriver: true });
  const target = useRef(CLOSED);

  function slideTo(toValue, velocity) {
    target.current = toValue;
    Animated.spring(y, { toValue, velocity, stiffness: 120, damping: 16, useNativeDriver: true }).start();
  }

  const [pan] = useState(() => {
    function letGo(_, { dy, vy }) {
      y.flattenOffset();
      slideTo(dy + vy * 200 < 0 ? OPEN : CLOSED, vy * 1000);
    }
    return PanResponder.create({
      onMoveShouldSetPanResponder: (_, { dy }) => Math.abs(dy) > 4,
      onPanResponderGrant: () => {
        y.stopAnimation();
        y.extractOffset();
      },
      onPanResponderMove: (_, { dy }) => y.setValue(dy),
      onPanResponderRelease: letGo,
      onPanResponderTerminate: letGo,
    });
  });

  const translateY = y.interpolate({ inputRange: REACH, outputRange: REACH, extrapolate: 'clamp' });
  return (
    <Animated.View
      {...pan.panHandlers}
      style={[styles.bag, { transform: [{ translateY }] }]}
    >
      <Pressable onPress={() => slideTo(target.current === OPEN ? CLOSED : OPEN)}>
        <Text style={styles.text}>Bag</Text>
      </Pressable>
      <Pressable onPress={onDrink} style={styles.potion}>
        <Text style={styles.text}>Drink a potion</Text>
      </Pressable>
    </Animated.View>
  );
}

const styles = StyleSheet.create({
  bag: {
    position: 'absolute',
    left: 110,
    right: 110,
    bottom: -100,
    height: 220,
    borderRadius: 16,
    backgroundColor: '#2b2f42',
  },
  potion: { margin: 16, borderRadius: 10, backgroundColor: '#3e63dd' },
  text: { padding: 12, color: 'white', fontWeight: 'bold', textAlign: 'center' },
});
