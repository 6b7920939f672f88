import { StyleSheet, Switch, Text, TextInput, View } from 'react-native';
import { Button, Panel, text } from './parts';

export default function Settings({ settings, change, close }) {
  return (
    <Panel title="Settings">
      <Text style={text.caption}>NAME</Text>
      <TextInput
        aria-label="Name"
        autoFocus
        selectTextOnFocus
        maxLength={20}
        value={settings.name}
        onChangeText={(name) => change((old) => ({ ...old, name }))}
        onSubmitEditing={close}
        style={styles.field}
      />
      <View style={styles.row}>
        <Text style={text.label}>Fast cubes</Text>
        <Switch aria-label="Fast cubes" value={settings.fast} onValueChange={(fast) => change((old) => ({ ...old, fast }))} />
      </View>
      <Button title="Back" onPress={close} />
    </Panel>
  );
}

const styles = StyleSheet.create({
  field: { width: 300, padding: 10, borderRadius: 8, backgroundColor: '#0b0d1a', color: 'white', fontSize: 16 },
  row: { flexDirection: 'row', alignItems: 'center', justifyContent: 'space-between' },
});
