import { useEffect, useState } from 'react';
import * as Animatable from 'react-native-animatable';

export default function App() {
  const [opacity, setOpacity] = useState(1);
  useEffect(() => {
    setTimeout(() => setOpacity(0.2), 1100);
  }, []);
  return (
    <>
      <Animatable.Text testID="fade" animation="fadeIn" easing="linear" useNativeDriver onAnimationEnd={() => console.log('faded')}>
        Hello
      </Animatable.Text>
      <Animatable.View testID="slide" animation="slideInLeft" easing="linear" />
      <Animatable.View testID="change" transition="opacity" duration={200} style={{ opacity }} />
    </>
  );
}
