import { useState } from 'react';
import { Animated, Pressable, StyleSheet, Text, View, useAnimatedValue } from 'react-native';

export default function FlipCard() {
  const [flipped, setFlipped] = useState(false);
  const turn = useAnimatedValue(0);

  function flip() {
    setFlipped(!flipped);
    Animated.spring(turn, { toValue: flipped ? 0 : 1, stiffness: 90, damping: 15, useNativeDriver: true }).start();
  }

  return (
    <View style={styles.screen}>
      <Pressable onPress={flip} style={styles.card}>
        <Face turn={turn} angles={['0deg', '180deg']} color="#3e63dd" text="die Feder" />
        <Face turn={turn} angles={['-180deg', '0deg']} color="#218358" text="the spring" />
      </Pressable>
    </View>
  );
}

function Face({ turn, angles, color, text }) {
  const rotateY = turn.interpolate({ inputRange: [0, 1], outputRange: angles });
  return (
    <Animated.View style={[styles.face, { backgroundColor: color, transform: [{ perspective: 700 }, { rotateY }] }]}>
      <Text style={styles.word}>{text}</Text>
    </Animated.View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, alignItems: 'center', justifyContent: 'center', backgroundColor: '#f2f2f2' },
  card: { width: 230, height: 150 },
  face: { position: 'absolute', inset: 0, justifyContent: 'center', borderRadius: 16, backfaceVisibility: 'hidden' },
  word: { color: 'white', fontSize: 24, textAlign: 'center' },
});
