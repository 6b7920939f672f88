import { useEffect, useState } from 'react';
import { StyleSheet, Text, View } from 'react-native';
import { Button, SlideIn } from './parts';

export default function Menu({ play, open, quit }) {
  const [blocked, setBlocked] = useState(false);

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
    ['Play', play],
    ['Inventory', () => open('inventory')],
    ['Settings', () => open('settings')],
    [blocked ? 'The script is blocked…' : 'Block the script for 2 s', () => setBlocked(true)],
    ['Quit', quit],
  ];
  return (
    <View style={styles.menu}>
      <Text style={styles.title}>Cube Mine</Text>
      {items.map(([title, onPress], i) => (
        <SlideIn key={i} delay={70 * i}>
          <Button title={title} onPress={onPress} autoFocus={i === 0} />
        </SlideIn>
      ))}
    </View>
  );
}

const styles = StyleSheet.create({
  menu: { position: 'absolute', left: 24, top: 70, bottom: 0, width: 240, justifyContent: 'center', gap: 10 },
  title: { color: 'white', fontSize: 40, fontWeight: 'bold', textShadowColor: '#b06cff', textShadowRadius: 14 },
});
