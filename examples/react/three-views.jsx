import { useEffect } from 'react';
import { Animated, StyleSheet, View, useAnimatedValue } from 'react-native';

// Two values drive three views. The script describes this once, and the host plays every frame.
export default function ThreeViews() {
  const fade = useAnimatedValue(0);
  const travel = useAnimatedValue(0);

  useEffect(() => {
    Animated.parallel([
      Animated.timing(fade, { toValue: 1, duration: 5000, useNativeDriver: true }),
      Animated.timing(travel, { toValue: 100, duration: 5000, useNativeDriver: true }),
    ]).start();
  }, [fade, travel]);

  const borderRadius = Animated.add(fade, travel);
  const transform = [
    { translateX: travel },
    { rotate: travel.interpolate({ inputRange: [0, 100], outputRange: ['0deg', '360deg'] }) },
    { scale: travel.interpolate({ inputRange: [0, 100], outputRange: [1, 0.5] }) },
  ];

  return (
    <View style={styles.screen}>
      <Animated.View style={[styles.box, { backgroundColor: '#e5484d', opacity: fade, borderRadius }]} />
      <Animated.View style={[styles.box, { backgroundColor: '#30a46c', opacity: fade, transform }]} />
      <Animated.View style={[styles.box, { backgroundColor: '#3e63dd', opacity: fade }]} />
    </View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, alignItems: 'center', justifyContent: 'center', gap: 20, backgroundColor: 'white' },
  box: { width: 100, height: 100 },
});
