import { Image, ScrollView, View } from 'react-native';

const picture = require('./quarters.png');
const Cell = ({ style, children }) => <View style={[{ width: 70, height: 70, margin: 15 }, style]}>{children}</View>;
const Bar = ({ color, ...style }) => (
  <View style={{ position: 'absolute', left: -10, top: -10, width: 60, height: 50, backgroundColor: color, ...style }} />
);
const whole = { width: 70, height: 70 };

export default () => (
  <View style={{ flex: 1, flexDirection: 'row', flexWrap: 'wrap', backgroundColor: 'white' }}>
    <Cell style={{ backgroundColor: 'teal', borderTopLeftRadius: 70, borderBottomRightRadius: 70 }} />
    <Cell style={{ backgroundColor: 'gold', borderRadius: 20, borderWidth: 8, borderColor: 'navy', opacity: 0.5 }} />
    <Cell style={{ borderRadius: 30, borderWidth: 6, borderLeftWidth: 18, borderTopColor: 'red', borderColor: '#00f8' }} />
    <Cell style={{ backgroundColor: 'pink', borderRadius: 12, boxShadow: '3px 4px 10px 2px black' }} />
    <Cell style={{ backgroundColor: 'pink', borderRadius: 12, boxShadow: 'inset 3px 4px 12px blue' }} />
    <Cell style={{ opacity: 0.5 }}>
      <Bar color="red" />
      <Cell style={{ opacity: 0.5, margin: 8 }}>
        <Bar color="blue" left={10} top={10} />
        <Bar color="lime" left={20} top={25} />
      </Cell>
    </Cell>
    <Cell style={{ overflow: 'hidden', borderRadius: 30, borderWidth: 4, transform: [{ rotate: '20deg' }] }}>
      <Bar color="red" />
      <Cell style={{ overflow: 'hidden', margin: 25 }}>
        <Bar color="blue" />
      </Cell>
    </Cell>
    <Cell style={{ backgroundColor: 'teal', overflow: 'hidden', transform: [{ perspective: 150 }, { rotateY: '45deg' }] }}>
      <Bar color="orange" />
    </Cell>
    <Cell style={{ backgroundColor: 'purple', borderRadius: 20, transform: [{ scaleX: 0.4 }, { skewX: '30deg' }] }} />
    <Cell>
      <Image source={picture} style={{ ...whole, borderRadius: 25, borderWidth: 3 }} />
    </Cell>
    <Cell>
      <Image source={picture} resizeMode="contain" style={{ width: 70, height: 40, opacity: 0.6, tintColor: 'brown' }} />
    </Cell>
    <Cell>
      <Image source={picture} resizeMode="repeat" style={whole} />
    </Cell>
    <Cell>
      <ScrollView contentOffset={{ x: 0, y: 30 }}>
        <View style={{ height: 60, backgroundColor: 'red' }} />
        <View style={{ height: 160, backgroundColor: 'green' }} />
      </ScrollView>
    </Cell>
    <Cell>
      <Image source={picture} blurRadius={8} style={whole} />
    </Cell>
    <Cell>
      <Bar color="red" zIndex={1} />
      <Bar color="#00f8" left={20} top={20} />
    </Cell>
  </View>
);
