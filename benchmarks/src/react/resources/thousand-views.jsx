import { useEffect, useState } from 'react';
import { Animated, Easing, View } from 'react-native';

// Each view has a value and a run of its own.
export default function Views({ count, useNativeDriver, duration }) {
  const [values] = useState(() => Array.from({ length: count }, () => new Animated.Value(0)));
  useEffect(() => {
    for (const value of values) {
      Animated.loop(Animated.timing(value, { toValue: 10, duration, easing: Easing.linear, useNativeDriver })).start();
    }
  }, [values, useNativeDriver, duration]);

  return (
    <View testID="grid" style={{ flex: 1, flexDirection: 'row', flexWrap: 'wrap', alignContent: 'flex-start' }}>
      {values.map((translateX, i) => (
        <Animated.View key={i} style={{ width: 8, height: 8, margin: 1, backgroundColor: 'teal', transform: [{ translateX }] }} />
      ))}
    </View>
  );
}
