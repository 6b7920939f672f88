import { Animated, View } from 'react-native';
import { hostValue } from 'tweenery';

const health = hostValue('health');
const width = health.interpolate({ inputRange: [0, 100], outputRange: [0, 140] });
const backgroundColor = health.interpolate({
  inputRange: [25, 100],
  outputRange: ['#e5484d', '#30a46c'],
  extrapolate: 'clamp',
});

export default function Health() {
  return (
    <View style={{ width: 140, marginTop: 6, borderRadius: 6, backgroundColor: '#2b2f42' }}>
      <Animated.View style={{ width, height: 12, borderRadius: 6, backgroundColor }} />
    </View>
  );
}
