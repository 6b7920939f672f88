// Wrappers around three of Animated's own methods.
import TimingAnimation from 'react-native/Libraries/Animated/animations/TimingAnimation';
import AnimatedProps from 'react-native/Libraries/Animated/nodes/AnimatedProps';
import NativeAnimatedHelper from 'react-native/src/private/animated/NativeAnimatedHelper';
import { currentStack } from '../environment/errors';
import { Instance } from '../renderer/instance';
import { origins } from './animated';

// The call reaches the module later, from a queue, when the user's code is no longer on the stack.
const { API } = NativeAnimatedHelper;
const { startAnimatingNode } = API;
API.startAnimatingNode = (id, ...rest) => {
  origins.set(id, currentStack());
  startAnimatingNode(id, ...rest);
};

// Animated sets script-driven props straight on a view that lets it. That suits a style, but any other prop, such as the
// children of a text, only has its effect through a render.
const { update } = AnimatedProps.prototype;
AnimatedProps.prototype.update = function () {
  const view = this._target?.instance;
  if (view instanceof Instance && this._nodeKeys.some((key) => key !== 'style')) {
    Reflect.set(view, 'setNativeProps', undefined);
    update.call(this);
    Reflect.deleteProperty(view, 'setNativeProps');
  } else {
    update.call(this);
  }
};

// Sampling an easing is most of the cost of starting a native timing, and the items of a list all sample the same one.
const tables = new WeakMap<object, { duration: number; frames: number[] }>();
const { __getNativeAnimationConfig: configOf } = TimingAnimation.prototype;
TimingAnimation.prototype.__getNativeAnimationConfig = function () {
  const table = tables.get(this._easing);
  if (table?.duration === this._duration) {
    return { ...configOf.call(Object.create(this, { _duration: { value: 0 } })), frames: table.frames };
  }
  const config = configOf.call(this);
  tables.set(this._easing, { duration: this._duration, frames: config.frames });
  return config;
};
