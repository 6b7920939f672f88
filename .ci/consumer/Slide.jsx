import { useEffect } from 'react';
import { Animated, Text, useAnimatedValue } from 'react-native';

export default function Slide({ onArrive = console.log }) {
  const x = useAnimatedValue(0);
  useEffect(() => {
    Animated.timing(x, { toValue: 100, duration: 100, useNativeDriver: true }).start(() => x.stopAnimation(onArrive));
  }, []);
  return (
    <Animated.View style={{ transform: [{ translateX: x }] }}>
      <Text>Hello</Text>
    </Animated.View>
  );
}
