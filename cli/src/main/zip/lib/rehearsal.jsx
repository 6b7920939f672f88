// The launcher renders this once, to learn which classes a start needs.
import { useEffect } from 'react';
import { Animated, Pressable, ScrollView, Text, useAnimatedValue } from 'react-native';

export default function Rehearsal() {
  const value = useAnimatedValue(0);
  useEffect(() => {
    Animated.timing(value, { toValue: 1, duration: 40, useNativeDriver: true }).start();
  }, [value]);
  const transform = [{ translateX: value.interpolate({ inputRange: [0, 1], outputRange: [0, 8] }) }];

  return (
    <ScrollView>
      <Animated.View style={{ opacity: value, transform, backgroundColor: 'teal', borderRadius: 4, borderWidth: 1 }}>
        <Pressable onPress={() => {}} onLayout={() => {}}>
          <Text>Tweenery</Text>
        </Pressable>
      </Animated.View>
    </ScrollView>
  );
}
