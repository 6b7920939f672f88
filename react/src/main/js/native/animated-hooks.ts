// Two wrappers around Animated's own methods.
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
