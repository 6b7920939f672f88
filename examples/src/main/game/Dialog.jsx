import { Modal, View } from 'react-native';
import { callHost } from 'tweenery';
import { Button, Panel } from './parts';

export default function Dialog({ title, no, close }) {
  return (
    <Modal transparent animationType="fade" onRequestClose={close}>
      <View style={{ flex: 1, backgroundColor: '#0008' }}>
        <Panel title={title}>
          <View style={{ flexDirection: 'row', justifyContent: 'flex-end', gap: 10 }}>
            <Button title={no} onPress={close} autoFocus />
            <Button title="Quit" onPress={() => callHost('quit')} />
          </View>
        </Panel>
      </View>
    </Modal>
  );
}
