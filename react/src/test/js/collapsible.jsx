import { useState } from 'react';
import { View } from 'react-native';
import Accordion from 'react-native-collapsible/Accordion';

export default function App() {
  const [active, setActive] = useState([]);
  return (
    <Accordion
      sections={['a', 'b']}
      activeSections={active}
      onChange={setActive}
      duration={400}
      easing="linear"
      renderHeader={(section) => <View testID={`header ${section}`} style={{ height: 30 }} />}
      renderContent={() => <View style={{ height: 80 }} />}
    />
  );
}
