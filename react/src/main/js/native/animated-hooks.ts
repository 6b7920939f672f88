// Changes to two of Animated's own methods.
import TimingAnimation from 'react-native/Libraries/Animated/animations/TimingAnimation';
import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
import AnimatedObject from 'react-native/Libraries/Animated/nodes/AnimatedObject';
import AnimatedProps from 'react-native/Libraries/Animated/nodes/AnimatedProps';
import AnimatedStyle from 'react-native/Libraries/Animated/nodes/AnimatedStyle';
import AnimatedTransform from 'react-native/Libraries/Animated/nodes/AnimatedTransform';
import AnimatedWithChildren from 'react-native/Libraries/Animated/nodes/AnimatedWithChildren';

// After each change, Animated works out the value of every node below, for its listeners. Nobody can listen to the nodes
// that a component makes for itself, and their values cost several times the change.
for (const type of [AnimatedObject, AnimatedProps, AnimatedStyle, AnimatedTransform]) {
  type.prototype.isUnheard = true;
}
AnimatedWithChildren.prototype.__callListeners = function (value) {
  if (this._listeners.size > 0) {
    AnimatedNode.prototype.__callListeners.call(this, value);
  }
  if (!this.__isNative) {
    for (const child of this._children) {
      if (!child.isUnheard) {
        child.__callListeners(child.__getValue());
      }
    }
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
