import { memo } from 'react';
import { Image, Pressable, ScrollView, StyleSheet, Text, View } from 'react-native';
import { callHost } from 'tweenery';
import { Button, Panel, text } from './parts';

const Slot = memo(({ item, count }) => (
  <Pressable aria-label={`Gem ${item + 1}`} autoFocus={item === 0} onPress={() => callHost('use', item)} style={styles.slot}>
    <Image source={{ uri: `gem_${item}` }} style={styles.icon} tintColor={count === 0 ? '#ffffff18' : undefined} />
    {count > 0 && <Text style={styles.count}>{count}</Text>}
  </Pressable>
));

export default function Inventory({ counts, close }) {
  return (
    <Panel title="Inventory">
      <ScrollView style={styles.view} contentContainerStyle={styles.grid}>
        {counts.map((count, item) => (
          <Slot key={item} item={item} count={count} />
        ))}
      </ScrollView>
      <View style={styles.footer}>
        <Text style={text.caption}>A GEM HEALS YOU</Text>
        <Button title="Back" onPress={close} />
      </View>
    </Panel>
  );
}

const styles = StyleSheet.create({
  view: { width: 540, height: 250, flexGrow: 0 },
  grid: { flexDirection: 'row', flexWrap: 'wrap', gap: 4, padding: 6 },
  slot: { width: 48, height: 48, padding: 8, borderRadius: 6, backgroundColor: '#0b0d1a' },
  icon: { width: 32, height: 32, imageRendering: 'pixelated' },
  count: { position: 'absolute', right: 4, bottom: 1, color: 'white', fontSize: 12, fontWeight: 'bold' },
  footer: { flexDirection: 'row', alignItems: 'center', justifyContent: 'space-between' },
});
