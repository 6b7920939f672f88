import { useEffect, useMemo } from 'react';
import { Animated, Easing, View } from 'react-native';

// Each view has a value of its own, which the script drives once there is a duration.
export default function Grid({ count = 0, opacity, duration }) {
  const values = useMemo(() => Array.from({ length: count }, () => new Animated.Value(0)), [count]);
  useEffect(() => {
    for (const value of duration ? values : []) {
      Animated.timing(value, { toValue: 10, duration, easing: Easing.linear, useNativeDriver: false }).start();
    }
  }, [values, duration]);

  return (
    <View testID="grid" style={{ flex: 1, flexDirection: 'row', flexWrap: 'wrap', alignContent: 'flex-start' }}>
      {values.map((translateX, i) => (
        <Animated.View key={i} style={{ width: 8, height: 8, margin: 1, backgroundColor: 'teal', opacity, transform: [{ translateX }] }} />
      ))}
    </View>
  );
}
