import { memo, useEffect, useState } from 'react';
import { Animated, Easing, View } from 'react-native';

const Square = memo(function Square({ left, top, distance, duration, started }) {
  const [translateX] = useState(() => new Animated.Value(0));
  useEffect(() => {
    if (started) {
      const easing = Easing.inOut(Easing.quad);
      Animated.loop(Animated.timing(translateX, { toValue: distance, duration, easing, useNativeDriver: true })).start();
    }
  }, [translateX, distance, duration, started]);

  const box = { position: 'absolute', left, top, width: 8, height: 8 };
  return <Animated.View style={{ ...box, backgroundColor: 'teal', transform: [{ translateX }] }} />;
});

// Each square has a value and a run of its own, which starts in the frame that the square names.
export default function Views({ squares, distance, frame }) {
  return (
    <View style={{ flex: 1 }}>
      {squares.map(({ start, ...square }, i) => (
        <Square key={i} {...square} distance={distance} started={frame >= start} />
      ))}
    </View>
  );
}
