import { useEffect, useState } from 'react';
import { Animated, ImageBackground, Pressable, StyleSheet, Text, useAnimatedValue } from 'react-native';

export const between = (value, from, to) => value.interpolate({ inputRange: [0, 1], outputRange: [from, to] });

const spring = (value, toValue, delay = 0) =>
  Animated.spring(value, { toValue, delay, friction: 7, tension: 60, useNativeDriver: true }).start();

export function Button({ title, ...props }) {
  const scale = useAnimatedValue(1);
  const [hovered, setHovered] = useState(false);
  return (
    <Pressable
      onPressIn={() => spring(scale, 0.94)}
      onPressOut={() => spring(scale, 1)}
      onHoverIn={() => setHovered(true)}
      onHoverOut={() => setHovered(false)}
      style={styles.round}
      {...props}
    >
      {({ focused }) => (
        <Animated.View style={[styles.round, styles.button, (focused || hovered) && styles.lit, { transform: [{ scale }] }]}>
          <Text style={text.label}>{title}</Text>
        </Animated.View>
      )}
    </Pressable>
  );
}

// Fades in from the left as it mounts.
export function SlideIn({ delay, style, children }) {
  const shown = useAnimatedValue(0);
  useEffect(() => spring(shown, 1, delay), [shown, delay]);
  return (
    <Animated.View style={[style, { opacity: shown, transform: [{ translateX: between(shown, -70, 0) }] }]}>{children}</Animated.View>
  );
}

// The frame is a nine-patch from the game's atlas.
export function Panel({ title, children }) {
  return (
    <SlideIn style={styles.centre}>
      <ImageBackground source={{ uri: 'frame' }} capInsets={{ left: 8, top: 8, right: 8, bottom: 8 }} style={styles.panel}>
        <Text role="heading" style={text.heading}>{title}</Text>
        {children}
      </ImageBackground>
    </SlideIn>
  );
}

export const text = StyleSheet.create({
  heading: { color: 'white', fontSize: 24, fontWeight: 'bold' },
  label: { color: 'white', fontSize: 16, fontWeight: '600' },
  caption: { color: '#c9d1f2', fontSize: 12, fontWeight: '600', letterSpacing: 2 },
});

const styles = StyleSheet.create({
  round: { borderRadius: 12 },
  button: {
    paddingHorizontal: 18,
    paddingVertical: 10,
    borderWidth: 1,
    borderColor: '#fff3',
    backgroundColor: '#232842',
    boxShadow: '0 4px 12px #0008',
  },
  lit: { backgroundImage: 'linear-gradient(to right, #5a4fcf, #3a4378)' },
  centre: { position: 'absolute', inset: 0, alignItems: 'center', justifyContent: 'center' },
  panel: { padding: 20, gap: 12 },
});
