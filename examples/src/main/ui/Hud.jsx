import { Text, View } from 'react-native';
import Bag from './Bag';
import Health from './Health';

export default function Hud(props) {
  return (
    <View style={{ flex: 1, padding: 16, overflow: 'hidden' }}>
      <Text style={{ color: 'white', fontWeight: 'bold' }}>Hero</Text>
      <Health />
      <Bag onDrink={props.onDrink} />
    </View>
  );
}
