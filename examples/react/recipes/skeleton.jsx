import { useEffect, useState } from 'react';
import { Animated, LayoutAnimation, StyleSheet, Text, View, useAnimatedValue } from 'react-native';

const PLAYERS = [
  { name: 'Ada', score: 9120, color: '#3e63dd' },
  { name: 'Grace', score: 8475, color: '#e5484d' },
  { name: 'Linus', score: 7730, color: '#30a46c' },
];

export default function Scores() {
  const [players, setPlayers] = useState(null);
  useEffect(() => {
    // The timer stands for your own loading.
    const timer = setTimeout(() => {
      LayoutAnimation.easeInEaseOut();
      setPlayers(PLAYERS);
    }, 2000);
    return () => clearTimeout(timer);
  }, []);

  return (
    <View style={styles.screen}>
      {players
        ? players.map((player) => <Row key={player.name} {...player} />)
        : [0, 1, 2].map((n) => <Skeleton key={n} />)}
    </View>
  );
}

function Skeleton() {
  const opacity = useAnimatedValue(1);
  useEffect(() => {
    const fadeTo = (toValue) => Animated.timing(opacity, { toValue, duration: 500, useNativeDriver: true });
    const pulse = Animated.loop(Animated.sequence([fadeTo(0.35), fadeTo(1)]));
    pulse.start();
    return () => pulse.stop();
  }, [opacity]);

  return (
    <Animated.View style={[styles.row, { opacity }]}>
      <View style={styles.avatar} />
      <View style={styles.line} />
    </Animated.View>
  );
}

function Row({ name, score, color }) {
  return (
    <View style={styles.row}>
      <View style={[styles.avatar, { backgroundColor: color }]} />
      <Text style={styles.text}>{`${name}, ${score} points`}</Text>
    </View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, justifyContent: 'center', gap: 20, paddingHorizontal: 70, backgroundColor: '#f2f2f2' },
  row: { flexDirection: 'row', alignItems: 'center', gap: 16 },
  avatar: { width: 44, height: 44, borderRadius: 22, backgroundColor: '#cdced6' },
  line: { flex: 1, height: 16, borderRadius: 8, backgroundColor: '#cdced6' },
  text: { fontSize: 16, color: '#1c2024' },
});
