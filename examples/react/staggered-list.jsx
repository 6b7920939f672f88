import { useCallback, useEffect, useState } from 'react';
import { Animated, FlatList, StyleSheet, Text, TouchableOpacity, View } from 'react-native';

const STEPS = [
  { title: 'Describe', detail: 'The script builds a graph of values, once', color: '#e5484d' },
  { title: 'Start', detail: 'A whole animation crosses in one message', color: '#f76b15' },
  { title: 'Advance', detail: 'Each spring steps to the time of the frame', color: '#30a46c' },
  { title: 'Propagate', detail: 'Every node updates once, parents first', color: '#3e63dd' },
  { title: 'Paint', detail: 'The host draws, however busy the script is', color: '#8e4ec6' },
];

// The rows spring in, one after another. The button plays it again.
export default function StaggeredList() {
  const [entries] = useState(() => STEPS.map(() => new Animated.Value(0)));

  const play = useCallback(() => {
    entries.forEach((entry) => entry.setValue(0));
    const springs = entries.map((entry) => Animated.spring(entry, { toValue: 1, friction: 7, useNativeDriver: true }));
    Animated.stagger(100, springs).start();
  }, [entries]);
  useEffect(play, [play]);

  return (
    <View style={styles.screen}>
      <View style={styles.bar}>
        <Text style={styles.heading}>One frame</Text>
        <TouchableOpacity style={styles.button} onPress={play}>
          <Text style={styles.label}>Replay</Text>
        </TouchableOpacity>
      </View>
      <FlatList
        data={STEPS}
        keyExtractor={(step) => step.title}
        renderItem={({ item, index }) => <Row step={item} entry={entries[index]} />}
      />
    </View>
  );
}

function Row({ step, entry }) {
  const translateX = entry.interpolate({ inputRange: [0, 1], outputRange: [80, 0] });
  return (
    <Animated.View style={[styles.row, { opacity: entry, transform: [{ translateX }] }]}>
      <Animated.View style={[styles.dot, { backgroundColor: step.color, transform: [{ scale: entry }] }]} />
      <View style={styles.words}>
        <Text style={styles.title}>{step.title}</Text>
        <Text style={styles.detail} numberOfLines={1}>
          {step.detail}
        </Text>
      </View>
    </Animated.View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, backgroundColor: '#f0f0f3' },
  bar: { height: 64, paddingHorizontal: 16, flexDirection: 'row', alignItems: 'center', justifyContent: 'space-between' },
  heading: { fontSize: 22, fontWeight: 'bold', color: '#1c2024' },
  button: { width: 84, height: 32, borderRadius: 16, alignItems: 'center', justifyContent: 'center', backgroundColor: '#1c2024' },
  label: { fontSize: 13, color: 'white' },
  row: {
    height: 56,
    marginHorizontal: 16,
    marginBottom: 8,
    paddingHorizontal: 12,
    gap: 12,
    flexDirection: 'row',
    alignItems: 'center',
    borderRadius: 12,
    backgroundColor: 'white',
    boxShadow: '0 1px 3px rgba(20, 25, 45, 0.15)',
  },
  dot: { width: 32, height: 32, borderRadius: 16 },
  words: { flex: 1, gap: 2 },
  title: { fontSize: 15, fontWeight: 'bold', color: '#1c2024' },
  detail: { fontSize: 12, color: '#60646c' },
});
