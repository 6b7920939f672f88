import type { LayoutAnimationConfig } from 'react-native';
import RealLayoutAnimation from 'react-native/Libraries/LayoutAnimation/LayoutAnimation';
import { currentStack } from '../environment/errors';
import { plain } from '../environment/plain';
import { host } from '../host';

type Callback = () => void;

const waiting = new Map<number, { onEnd?: Callback; onFail?: Callback; stack: string }>();
let lastId = 0;

/** React Native's own guesses the end with a timer, which knows nothing of a paused or slowed clock. */
function configureNext(config: LayoutAnimationConfig, onEnd?: Callback, onFail?: Callback): void {
  host.animateLayout(++lastId, Object(plain(config)));
  waiting.set(lastId, { onEnd, onFail, stack: currentStack() });
}

export function layoutAnimationEnded(id: number, problem: string | null): void {
  const request = waiting.get(id);
  waiting.delete(id);
  if (problem !== null) {
    host.warn(`the layout animation is ignored: ${problem}`, request?.stack ?? '');
    request?.onFail?.();
  }
  // A preset is often given as a handler, and so gets an event.
  if (typeof request?.onEnd === 'function') {
    request.onEnd();
  }
}

const preset = (name: string) => (onEnd?: Callback) => configureNext(RealLayoutAnimation.Presets[name], onEnd);

export const LayoutAnimation = {
  ...RealLayoutAnimation,
  configureNext,
  easeInEaseOut: preset('easeInEaseOut'),
  linear: preset('linear'),
  spring: preset('spring'),
};
