import { useMemo, useState } from 'react';
import { Animated, PanResponder, StyleSheet, Text, View, useAnimatedValue, useWindowDimensions } from 'react-native';

const PLACES = [
  { name: 'Lisbon', note: 'Trams, tiles and seven hills', sky: '#f76b15', land: '#7a2e0e' },
  { name: 'Tromsø', note: 'Northern lights over the fjord', sky: '#3e63dd', land: '#1f2d5c' },
  { name: 'Kyoto', note: 'Moss gardens in the rain', sky: '#12a594', land: '#0d3d38' },
];
const FAR_ENOUGH = 120;

// Drag the card. It springs back, unless it has gone far enough to fly off.
export default function Deck() {
  const [turn, setTurn] = useState(0);
  return (
    <View style={styles.screen}>
      {[turn + 1, turn].map((n) => (
        <Card key={n} place={PLACES[n % PLACES.length]} onTop={n === turn} onGone={setTurn} next={n + 1} />
      ))}
    </View>
  );
}

function Card({ place, onTop, onGone, next }) {
  const { width } = useWindowDimensions();
  const x = useAnimatedValue(0);

  const responder = useMemo(() => {
    const springBack = () => Animated.spring(x, { toValue: 0, friction: 5, useNativeDriver: true }).start();
    return PanResponder.create({
      onStartShouldSetPanResponder: () => true,
      onPanResponderGrant: () => x.stopAnimation(),
      onPanResponderMove: (_, { dx }) => x.setValue(dx),
      onPanResponderTerminate: springBack,
      onPanResponderRelease: (_, { dx }) => {
        if (Math.abs(dx) < FAR_ENOUGH) {
          springBack();
        } else {
          const away = { toValue: Math.sign(dx) * (width / 2 + 220), duration: 250, useNativeDriver: true };
          Animated.timing(x, { ...away, easing: (t) => t }).start(({ finished }) => finished && onGone(next));
        }
      },
    });
  }, [x, width, onGone, next]);

  const rotate = x.interpolate({ inputRange: [-200, 200], outputRange: ['-15deg', '15deg'] });
  const shownTowards = (end) => x.interpolate({ inputRange: [-FAR_ENOUGH, 0, FAR_ENOUGH], outputRange: [-end, 0, end] });

  return (
    <Animated.View
      {...responder.panHandlers}
      pointerEvents={onTop ? 'auto' : 'none'}
      style={[styles.card, { transform: [{ translateX: x }, { rotate }] }]}
    >
      <View style={[styles.picture, { backgroundColor: place.sky }]}>
        <View style={styles.sun} />
        <View style={[styles.hill, { left: -70, top: 150, opacity: 0.6, backgroundColor: place.land }]} />
        <View style={[styles.hill, { left: 50, top: 165, backgroundColor: place.land }]} />
        <Animated.Text style={[styles.stamp, { left: 14, opacity: shownTowards(1) }]}>GO</Animated.Text>
        <Animated.Text style={[styles.stamp, { right: 14, opacity: shownTowards(-1) }]}>SKIP</Animated.Text>
      </View>
      <Text style={styles.name}>{place.name}</Text>
      <Text style={styles.note}>{place.note}</Text>
    </Animated.View>
  );
}

const styles = StyleSheet.create({
  screen: { flex: 1, alignItems: 'center', justifyContent: 'center', backgroundColor: '#f0f0f3' },
  card: {
    position: 'absolute',
    width: 240,
    height: 300,
    borderRadius: 18,
    backgroundColor: 'white',
    boxShadow: '0 6px 18px rgba(20, 25, 45, 0.14)',
  },
  picture: { height: 220, borderTopLeftRadius: 18, borderTopRightRadius: 18, overflow: 'hidden' },
  sun: { position: 'absolute', left: 135, top: 75, width: 56, height: 56, borderRadius: 28, backgroundColor: '#fff7c2' },
  hill: { position: 'absolute', width: 260, height: 260, borderRadius: 130 },
  stamp: {
    position: 'absolute',
    top: 14,
    paddingHorizontal: 10,
    paddingVertical: 4,
    borderWidth: 3,
    borderRadius: 8,
    borderColor: 'white',
    color: 'white',
    fontSize: 20,
    fontWeight: 'bold',
  },
  name: { marginTop: 14, marginHorizontal: 16, fontSize: 20, fontWeight: 'bold', color: '#1c2024' },
  note: { marginTop: 4, marginHorizontal: 16, fontSize: 13, color: '#60646c' },
});
