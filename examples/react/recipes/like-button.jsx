import { useState } from 'react';
import { Animated, Easing, Pressable, StyleSheet, Text, View, useAnimatedValue } from 'react-native';
import Svg, { Path } from 'react-native-svg';

const HEART = 'M12 21L4 13A5.2 5.2 0 0 1 12 6.4A5.2 5.2 0 0 1 20 13Z';
const ANGLES = [0, 45, 90, 135, 180, 225, 270, 315];

export default function LikeButton() {
  const [liked, setLiked] = useState(false);
  const scale = useAnimatedValue(1);
  const burst = useAnimatedValue(1);

  function toggle() {
    setLiked(!liked);
    scale.setValue(0.6);
    Animated.spring(scale, { toValue: 1, stiffness: 300, damping: liked ? 30 : 11, useNativeDriver: true }).start();
    if (!liked) {
      burst.setValue(0);
      Animated.timing(burst, {
        toValue: 1,
        duration: 600,
        easing: Easing.out(Easing.quad),
        useNativeDriver: true,
      }).start();
    }
  }

  const translateY = burst.interpolate({ inputRange: [0, 1], outputRange: [-25, -80] });
  const size = burst.interpolate({ inputRange: [0, 0.3, 1], outputRange: [0, 1, 0] });
  return (
    <View style={styles.screen}>
      <Pressable onPress={toggle} accessibilityLabel="Like" style={styles.button}>
        {ANGLES.map((angle) => (
          <Animated.View
            key={angle}
            style={[styles.spark, { transform: [{ rotate: `${angle}deg` }, { translateY }, { scale: size }] }]}
          />
        ))}
        <Animated.View style={{ transform: [{ scale }] }}>
          <Svg width={90} height={90} viewBox="0 0 24 24">
            <Path d={HEART} fill={liked ? '#e5484d' : '#b9bbc6'} />
          </Svg>
        </Animated.View>
      </Pressable>
      <Text style={styles.count}>{liked ? 42 : 41} likes</Text>
    </View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, alignItems: 'center', justifyContent: 'center', gap: 32, backgroundColor: '#f2f2f2' },
  button: { alignItems: 'center', justifyContent: 'center' },
  spark: { position: 'absolute', width: 14, height: 14, borderRadius: 7, backgroundColor: '#ffb224' },
  count: { fontSize: 16, color: '#60646c' },
});
