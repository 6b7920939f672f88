import { Animated, StyleSheet, Text, View, useAnimatedValue } from 'react-native';

const OPEN = 160;
const CLOSED = 56;
const TRACKS = Array.from({ length: 24 }, (_, i) => ({ number: i + 1, length: `${2 + (i % 4)}:${10 + ((i * 17) % 50)}` }));

// Scroll the list. The offset goes straight into the graph, so the header follows with no script at work.
export default function CollapsingHeader() {
  const scrollY = useAnimatedValue(0);
  const onScroll = Animated.event([{ nativeEvent: { contentOffset: { y: scrollY } } }], { useNativeDriver: true });
  const between = (open, closed) =>
    scrollY.interpolate({ inputRange: [0, OPEN - CLOSED], outputRange: [open, closed], extrapolate: 'clamp' });

  return (
    <View style={styles.screen}>
      <Animated.ScrollView onScroll={onScroll} scrollEventThrottle={16} contentContainerStyle={{ paddingTop: OPEN }}>
        {TRACKS.map(({ number, length }) => (
          <View key={number} style={styles.row}>
            <Text style={styles.track}>Nocturne No. {number}</Text>
            <Text style={styles.length}>{length}</Text>
          </View>
        ))}
      </Animated.ScrollView>
      <Animated.View pointerEvents="none" style={[styles.header, { transform: [{ translateY: between(0, CLOSED - OPEN) }] }]}>
        <Animated.Text style={[styles.subtitle, { opacity: between(1, -1) }]}>Playlist · 24 tracks</Animated.Text>
        <Animated.Text style={[styles.title, { transform: [{ scale: between(1, 0.65) }] }]}>Night music</Animated.Text>
      </Animated.View>
    </View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, backgroundColor: 'white' },
  header: {
    position: 'absolute',
    top: 0,
    left: 0,
    right: 0,
    height: OPEN,
    justifyContent: 'flex-end',
    paddingHorizontal: 20,
    paddingBottom: 10,
    backgroundColor: '#6e56cf',
    boxShadow: '0 2px 8px rgba(0, 0, 0, 0.25)',
  },
  title: { fontSize: 30, lineHeight: 36, fontWeight: 'bold', color: 'white', transformOrigin: 'left' },
  subtitle: { fontSize: 14, color: '#e1d9ff' },
  row: {
    height: 52,
    marginHorizontal: 20,
    flexDirection: 'row',
    alignItems: 'center',
    justifyContent: 'space-between',
    borderBottomWidth: 1,
    borderBottomColor: '#e8e8ec',
  },
  track: { fontSize: 15, color: '#1c2024' },
  length: { fontSize: 13, color: '#80838d' },
});
