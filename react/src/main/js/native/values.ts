import { Animated } from 'react-native';
import NativeAnimatedHelper from 'react-native/src/private/animated/NativeAnimatedHelper';
import { host, ROOT_TAG, setup } from '../host';

const values = new Map<string, Animated.Value>();

function follow(name: string, initial: number): Animated.Value {
  const value = new Animated.Value(initial, { useNativeDriver: true });
  const refuse = () => {
    throw new Error(`the value ${name} belongs to the application, so a script can only read it`);
  };
  // It is never detached, so that it keeps its node when no view is using it.
  Object.assign(value, { __detach() {}, setValue: refuse, animate: refuse, track: refuse });
  // To the driver, a change of the value is an event of the root view.
  const animatedValueTag = (value as unknown as { __getNativeTag(): number }).__getNativeTag();
  NativeAnimatedHelper.API.addAnimatedEventToView(ROOT_TAG, `onValue:${name}`, {
    nativeEventPath: ['value'],
    animatedValueTag,
  });
  host.follow(name);
  return value;
}

/** An animated value that follows one of the application's numbers, with no work for the script. */
export function hostValue(name: string): Animated.Value {
  const initial = Object.hasOwn(setup.values, name) ? setup.values[name] : undefined;
  if (initial === undefined) {
    const known = Object.keys(setup.values).join(', ') || 'none';
    throw new Error(`there is no value named ${name}; the application has published ${known}`);
  }
  const value = values.get(name) ?? follow(name, initial);
  values.set(name, value);
  return value;
}
