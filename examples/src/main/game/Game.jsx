import { useEffect, useState } from 'react';
import { Animated, BackHandler, View, requireNativeComponent, useAnimatedValue } from 'react-native';
import { callHost, useHostEvent } from 'tweenery';
import Dialog from './Dialog';
import Hud from './Hud';
import Inventory from './Inventory';
import Menu from './Menu';
import { between } from './parts';
import Settings from './Settings';

const World = Animated.createAnimatedComponent(requireNativeComponent('World'));

export default function Game({ counts }) {
  // The open screens, the topmost last. With none, the game is being played and has the keyboard.
  const [screens, setScreens] = useState(['menu']);
  const [settings, setSettings] = useState({ name: 'Miner', fast: false });
  const [question, setQuestion] = useState(null);
  const open = (name) => setScreens((below) => [...below, name]);
  const close = () => setScreens((all) => all.slice(0, -1));
  const screen = screens.at(-1);
  const paused = screen !== undefined || question !== null;

  useHostEvent('open', (name) => setScreens((all) => (all.length === 0 ? [name] : all)));
  useHostEvent('died', (score) => setQuestion({ title: `${settings.name} scored ${score}`, no: 'Play again' }));

  const pause = useAnimatedValue(1);
  useEffect(() => {
    callHost('setPace', !paused, paused ? 0.3 : settings.fast ? 2 : 1);
    Animated.timing(pause, { toValue: paused ? 1 : 0, duration: 350, useNativeDriver: true }).start();
  }, [paused, pause, settings.fast]);

  useEffect(() => {
    if (screen !== undefined) {
      const listener = BackHandler.addEventListener('hardwareBackPress', () => {
        close();
        return true;
      });
      return () => listener.remove();
    }
  }, [screen]);

  return (
    <View style={{ flex: 1 }}>
      <World zoom={between(pause, 1, 1.25)} tint={between(pause, '#4f8cff', '#b06cff')} />
      <Hud name={settings.name} open={open} />
      <Animated.View
        pointerEvents={paused ? 'auto' : 'none'}
        style={{ position: 'absolute', inset: 0, backgroundColor: '#0a0b14a0', opacity: pause }}
      />
      {screen === 'menu' && <Menu play={close} open={open} quit={() => setQuestion({ title: 'Leave the mine?', no: 'Stay' })} />}
      {screen === 'inventory' && <Inventory counts={counts} close={close} />}
      {screen === 'settings' && <Settings settings={settings} change={setSettings} close={close} />}
      {question && <Dialog {...question} close={() => setQuestion(null)} />}
    </View>
  );
}
