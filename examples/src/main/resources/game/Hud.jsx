import { useEffect, useState } from 'react';
import { Animated, Easing, Pressable, StyleSheet, Text, View, requireNativeComponent, useAnimatedValue } from 'react-native';
import { callHost, hostValue } from 'tweenery';

const Dissolve = Animated.createAnimatedComponent(requireNativeComponent('Dissolve'));
const World = Animated.createAnimatedComponent(requireNativeComponent('World'));
const health = hostValue('health');

const between = (value, from, to) => value.interpolate({ inputRange: [0, 1], outputRange: [from, to] });
const spring = (value, toValue) => Animated.spring(value, { toValue, friction: 7, tension: 60, useNativeDriver: true });

// The game moves the value on a spring. The script only says what it looks like.
function HealthBar() {
  const scaleX = health.interpolate({ inputRange: [0, 100], outputRange: [0, 1], extrapolate: 'clamp' });
  const backgroundColor = health.interpolate({
    inputRange: [20, 55, 90],
    outputRange: ['#ff4d6d', '#ffc043', '#3ddc97'],
    extrapolate: 'clamp',
  });
  return (
    <View style={styles.health}>
      <Text style={styles.caption}>HEALTH</Text>
      <View style={styles.track}>
        <Animated.View style={{ flex: 1, backgroundColor, transformOrigin: 'left', transform: [{ scaleX }] }} />
      </View>
    </View>
  );
}

// The progress is a uniform of the game's shader.
function Shield() {
  const time = useAnimatedValue(0);
  useEffect(() => {
    Animated.loop(Animated.timing(time, { toValue: 1, duration: 4000, easing: Easing.linear, useNativeDriver: true })).start();
  }, [time]);
  const progress = time.interpolate({ inputRange: [0, 0.5, 1], outputRange: [0, 1, 0] });
  return (
    <View style={styles.shield}>
      <Dissolve progress={progress} edge="#ffc043" style={{ width: 96, height: 96 }} />
      <Text style={styles.caption}>SHIELD</Text>
    </View>
  );
}

function Button({ title, onPress, style }) {
  const scale = useAnimatedValue(1);
  const [hovered, setHovered] = useState(false);
  return (
    <Pressable
      onPress={onPress}
      onPressIn={() => spring(scale, 0.94).start()}
      onPressOut={() => spring(scale, 1).start()}
      onHoverIn={() => setHovered(true)}
      onHoverOut={() => setHovered(false)}
      style={style}
    >
      <Animated.View style={[styles.button, hovered && styles.hovered, { transform: [{ scale }] }]}>
        <Text style={styles.label}>{title}</Text>
      </Animated.View>
    </Pressable>
  );
}

function Menu({ open, items }) {
  const [entrances] = useState(() => items.map(() => new Animated.Value(0)));
  useEffect(() => {
    Animated.stagger(open ? 90 : 0, entrances.map((value) => spring(value, open ? 1 : 0))).start();
  }, [open, entrances]);
  return items.map(([title, onPress], i) => (
    <Animated.View key={i} style={{ opacity: entrances[i], transform: [{ translateX: between(entrances[i], -70, 0) }] }}>
      <Button title={title} onPress={onPress} />
    </Animated.View>
  ));
}

export default function Hud() {
  const [paused, setPaused] = useState(false);
  const [blocked, setBlocked] = useState(false);
  const pause = useAnimatedValue(0);

  useEffect(() => {
    callHost('setSpeed', paused ? 0.3 : 1);
    Animated.timing(pause, { toValue: paused ? 1 : 0, duration: 350, useNativeDriver: true }).start();
  }, [paused, pause]);

  // A frame later, so that the button's new title shows first.
  useEffect(() => {
    if (blocked) {
      requestAnimationFrame(() => {
        for (const end = Date.now() + 2000; Date.now() < end; );
        setBlocked(false);
      });
    }
  }, [blocked]);

  const items = [
    ['Resume', () => setPaused(false)],
    ['Heal', () => callHost('heal')],
    [blocked ? 'The script is blocked…' : 'Block the script for 2 s', () => setBlocked(true)],
    ['Quit', () => callHost('quit')],
  ];
  return (
    <View style={{ flex: 1 }}>
      <World zoom={between(pause, 1, 1.25)} tint={between(pause, '#4f8cff', '#b06cff')} />
      <Animated.View pointerEvents={paused ? 'auto' : 'none'} style={[styles.veil, { opacity: pause }]} />
      <View pointerEvents={paused ? 'box-none' : 'none'} style={styles.menu}>
        <Animated.Text style={[styles.title, { opacity: pause }]}>Paused</Animated.Text>
        <Menu open={paused} items={items} />
      </View>
      <HealthBar />
      <Shield />
      <Button title={paused ? 'Resume' : 'Pause'} onPress={() => setPaused(!paused)} style={styles.corner} />
    </View>
  );
}

const styles = StyleSheet.create({
  health: { position: 'absolute', left: 24, top: 20, gap: 6 },
  track: { width: 240, height: 18, borderRadius: 9, borderWidth: 2, borderColor: '#fff6', backgroundColor: '#0008', overflow: 'hidden' },
  caption: { color: '#c9d1f2', fontSize: 12, fontWeight: '600', letterSpacing: 2 },
  shield: { position: 'absolute', right: 24, bottom: 20, alignItems: 'center', gap: 6 },
  corner: { position: 'absolute', right: 24, top: 20 },
  veil: { position: 'absolute', inset: 0, backgroundColor: '#0a0b1470' },
  menu: { position: 'absolute', left: 24, top: 0, bottom: 0, width: 240, justifyContent: 'center', gap: 10 },
  title: { color: 'white', fontSize: 40, fontWeight: 'bold', textShadowColor: '#b06cff', textShadowRadius: 14 },
  button: {
    paddingHorizontal: 18,
    paddingVertical: 10,
    borderRadius: 12,
    borderWidth: 1,
    borderColor: '#fff3',
    backgroundColor: '#232842',
    boxShadow: '0 4px 12px #0008',
  },
  hovered: { backgroundColor: '#3a4378' },
  label: { color: 'white', fontSize: 16, fontWeight: '600' },
});
