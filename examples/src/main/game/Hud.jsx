import { useEffect, useState } from 'react';
import { Animated, Easing, Image, LayoutAnimation, StyleSheet, Text, View, requireNativeComponent, useAnimatedValue } from 'react-native';
import { hostValue, useHostEvent, ValueText } from 'tweenery';
import { Button, text } from './parts';

const Dissolve = Animated.createAnimatedComponent(requireNativeComponent('Dissolve'));

// The game moves these values on springs. The script only says what they look like.
const score = hostValue('score');
const health = hostValue('health');
const follow = (inputRange, outputRange) => health.interpolate({ inputRange, outputRange, extrapolate: 'clamp' });
const points = follow([0, 100], [0, 100]);
const scaleX = follow([0, 100], [0, 1]);
const backgroundColor = follow([20, 55, 90], ['#ff4d6d', '#ffc043', '#3ddc97']);

function HealthBar({ name }) {
  return (
    <View style={styles.health}>
      <Text style={text.caption}>
        {name.toUpperCase()} · <ValueText value={points} />
      </Text>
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
      <Text style={text.caption}>SHIELD</Text>
    </View>
  );
}

// The latest finds. Each is an event, so none is missed while the script is busy.
function Finds() {
  const [finds, setFinds] = useState([]);
  const change = (update) => {
    LayoutAnimation.easeInEaseOut();
    setFinds(update);
  };
  useHostEvent('found', (find) => {
    change((others) => [...others.slice(-3), find]);
    setTimeout(() => change((all) => all.filter((other) => other !== find)), 2000);
  });
  return (
    <View pointerEvents="none" style={styles.finds}>
      {finds.map(({ id, item, worth }) => (
        <View key={id} style={styles.find}>
          <Image source={{ uri: `gem_${item}` }} style={styles.icon} />
          <Text style={text.label}>+{worth}</Text>
        </View>
      ))}
    </View>
  );
}

export default function Hud({ name, open }) {
  return (
    <>
      <HealthBar name={name} />
      <ValueText value={score} groupSeparator="," style={[text.heading, styles.score]} />
      <Text style={[text.caption, styles.hint]}>CLICK OR PRESS SPACE TO MINE</Text>
      <Finds />
      <Shield />
      <View style={styles.corner}>
        <Button title="Inventory (I)" onPress={() => open('inventory')} focusable={false} />
        <Button title="Menu (Esc)" onPress={() => open('menu')} focusable={false} />
      </View>
    </>
  );
}

const styles = StyleSheet.create({
  health: { position: 'absolute', left: 24, top: 20, gap: 6 },
  track: { width: 240, height: 18, borderRadius: 9, borderWidth: 2, borderColor: '#fff6', backgroundColor: '#0008', overflow: 'hidden' },
  score: { position: 'absolute', left: 0, right: 0, top: 26, textAlign: 'center' },
  hint: { position: 'absolute', left: 0, right: 0, bottom: 20, textAlign: 'center' },
  finds: { position: 'absolute', left: 24, bottom: 20, gap: 6 },
  find: { flexDirection: 'row', alignItems: 'center', gap: 8 },
  icon: { width: 32, height: 32, imageRendering: 'pixelated' },
  shield: { position: 'absolute', right: 24, bottom: 20, alignItems: 'center', gap: 6 },
  corner: { position: 'absolute', right: 24, top: 20, flexDirection: 'row', gap: 8 },
});
