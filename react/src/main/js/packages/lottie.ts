// What scripts import as 'lottie-react-native'. Java loads and plays the animation, so a busy script does not hold it up.
import { createElement, type Ref, useImperativeHandle, useRef } from 'react';
import type { ColorValue, StyleProp, ViewProps, ViewStyle } from 'react-native';
import processColor from 'react-native/Libraries/StyleSheet/processColor';
import type { Instance } from '../renderer/instance';
import { defineHostType, hostProps } from '../renderer/props';

interface LottieViewProps extends ViewProps {
  ref?: Ref<Instance>;
  source?: unknown;
  autoPlay?: boolean;
  containerStyle?: StyleProp<ViewStyle>;
  onAnimationFinish?(isCancelled: boolean): void;
  onAnimationFailure?(error: string): void;
  onAnimationLoaded?(): void;
}

const OWN = ['autoPlay', 'duration', 'loop', 'progress', 'resizeMode', 'speed'];
const texts = new WeakMap<object, string>();

/** The JSON of an animation, or else an address. */
function textOf(source: unknown): string {
  if (typeof source !== 'object' || source === null) {
    return String(source);
  }
  if (!texts.has(source)) {
    texts.set(source, 'uri' in source ? String(source.uri) : JSON.stringify(source));
  }
  return texts.get(source) as string;
}

defineHostType('lottie:View', (props) => {
  const result = hostProps('View', props);
  for (const name of OWN.filter((name) => props[name] != null)) {
    result[`prop:${name}`] = typeof props[name] === 'object' ? 'an object' : props[name];
  }
  if (props.source != null) {
    result['prop:source'] = textOf(props.source);
  }
  const filters = props.colorFilters as { keypath: string; color: ColorValue }[] | undefined;
  if (filters?.length) {
    result['prop:colorFilters'] = filters.map(({ keypath, color }) => [String(keypath), processColor(color) ?? null]);
  }
  for (const name of ['textFiltersAndroid', 'textFiltersIOS', 'imageAssetsFolder']) {
    if ((props[name] as { length?: number } | undefined)?.length) {
      result[`prop:${name}`] = true;
    }
  }
  return result;
});

/** A ref holds the view itself, which is what `Animated` needs, with these methods added. */
function withCommands(view: Instance) {
  const send = (...command: unknown[]) => view.show({ 'prop:command': command });
  return Object.assign(view, {
    play: (startFrame = -1, endFrame = -1) => send('play', Number(startFrame), Number(endFrame)),
    pause: () => send('pause'),
    resume: () => send('resume'),
    reset: () => send('reset'),
  });
}

export default function LottieView(props: LottieViewProps) {
  const { ref, containerStyle, onAnimationFinish, onAnimationFailure, onAnimationLoaded, ...rest } = props;
  const own = useRef<Instance>(null);
  // A container that comes or goes makes a new view.
  useImperativeHandle(ref, () => withCommands(own.current as Instance), [!containerStyle]);
  const view = createElement('lottie:View', {
    ...rest,
    ref: own,
    onAnimationFinish: (event: { nativeEvent: { isCancelled: boolean } }) =>
      onAnimationFinish?.(event.nativeEvent.isCancelled),
    onAnimationFailure: (event: { nativeEvent: { error: string } }) => onAnimationFailure?.(event.nativeEvent.error),
    onAnimationLoaded: () => onAnimationLoaded?.(),
  });
  return containerStyle ? createElement('View', { style: containerStyle }, view) : view;
}
