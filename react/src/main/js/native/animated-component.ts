// Ties Animated's nodes to components. React Native's own way takes 17 hooks for each view, mostly for the sake of its
// other renderers, and that was the largest cost of a render.
import { type ElementType, type Ref, useInsertionEffect, useMemo, useReducer } from 'react';
import { jsx } from 'react/jsx-runtime';
import AnimatedProps from 'react-native/Libraries/Animated/nodes/AnimatedProps';
import AnimatedValue from 'react-native/Libraries/Animated/nodes/AnimatedValue';
import { View } from '../components/View';
import type { Props } from '../host';
import { Instance } from '../renderer/instance';
import { isSameKey, keyOf } from './animated-key';

/** What a wrapped component gives to its ref. */
interface Target {
  setNativeProps?(props: Props): void;
  getScrollableNode?(): unknown;
}

type Undo = () => void;

function setRef(ref: Ref<Target>, target: Target): Undo {
  const set = typeof ref === 'function' ? ref : (current: Target | null) => void Object.assign(ref ?? {}, { current });
  const undo = set(target);
  return typeof undo === 'function' ? undo : () => set(null);
}

function valuesIn(mapping: unknown): AnimatedValue[] {
  if (mapping instanceof AnimatedValue) {
    return [mapping];
  }
  return typeof mapping === 'object' && mapping !== null ? Object.values(mapping).flatMap(valuesIn) : [];
}

/** Hands the events that use the native driver to it. The listeners keep the script's copies of their values current. */
function attachEvents(node: AnimatedProps, target: Target): Undo[] {
  const source = typeof target.getScrollableNode === 'function' ? target.getScrollableNode() : target;
  return node.__getNativeAnimatedEventTuples().flatMap(([name, event]) => {
    event.__attach(source, name);
    const listeners = valuesIn(event._argMapping).map((value) => {
      const id = value.addListener(() => {});
      return () => value.removeListener(id);
    });
    return [() => event.__detach(source, name), ...listeners];
  });
}

/** What lasts for as long as one animated component does. */
class Binding {
  #key: unknown[] = [];
  #node: AnimatedProps | undefined;
  #target: Target | null = null;
  #undos: Undo[] = [];

  /** It changes nothing, since React may throw the render away. */
  nodeFor(key: unknown[], props: Props, render: () => void): AnimatedProps {
    if (this.#node !== undefined && isSameKey(key, this.#key)) {
      return this.#node;
    }
    const node: AnimatedProps = new AnimatedProps({ ...props, ref: null }, () => this.#show(node, render), null, 0);
    return node;
  }

  attach(node: AnimatedProps, key: unknown[]): Undo {
    this.#node = node;
    this.#key = key;
    node.__attach();
    return () => {
      this.#node = undefined;
      // A value that loses its last node stops its animation, so the next node has to be attached first.
      queueMicrotask(() => {
        if (this.#node !== undefined) {
          node.__restoreDefaultValues();
        }
        node.__detach();
      });
    };
  }

  /** It gives React nothing to clean up with, because components that pass a ref on often drop that. */
  connect(node: AnimatedProps, target: Target | null, ref: Ref<Target>): void {
    for (const undo of this.#undos.splice(0)) {
      undo();
    }
    this.#target = target ?? null;
    if (target != null) {
      node.setNativeView(target);
      this.#undos = [...attachEvents(node, target), setRef(ref, target)];
    }
  }

  /** A style can go straight to a view. Other props, such as the children of a text, have their effect by a render. */
  #show(node: AnimatedProps, render: () => void): void {
    const target = this.#target;
    if (target === null || node !== this.#node || node.__isNative) {
      return;
    }
    const names = node._nodeKeys;
    const isDirect = (names.length === 1 && names[0] === 'style') || !(target instanceof Instance);
    if (isDirect && typeof target.setNativeProps === 'function') {
      target.setNativeProps(node.__getAnimatedValue());
    } else {
      render();
    }
  }
}

const boxed = (): [Binding] => [new Binding()];
const reboxed = ([binding]: [Binding]): [Binding] => [binding];

/** Gives the props with each node's present value, and with a `ref` that must reach the wrapped component. */
function useCurrentProps(props: Props): Props {
  const [box, render] = useReducer(reboxed, null, boxed);
  const binding = box[0];
  const key = keyOf(props);
  const node = binding.nodeFor(key, props, render);
  const ref = props.ref as Ref<Target>;
  useInsertionEffect(() => binding.attach(node, key), [node]);

  const current = node.__getValueWithStaticProps(props);
  current.ref = useMemo(() => (target: Target | null) => binding.connect(node, target, ref), [node, ref]);
  current.collapsable = false;
  return current;
}

/** The same, as React Native's scroll view asks for it. */
export function useAnimatedProps(props: Props): [Props, unknown] {
  const { ref, ...rest } = useCurrentProps(props);
  return [rest, ref];
}

export function createAnimatedComponent(Component: ElementType & { displayName?: string }) {
  // `View` only passes its props on, so React is spared it.
  const type = (Component === View ? 'View' : Component) as ElementType;
  function AnimatedComponent(props: Props) {
    const current = useCurrentProps(props);
    // As on a device, the component is always given a style.
    current.style ??= undefined;
    // A sticky header gives its last known position in this way.
    const explicit = current.passthroughAnimatedPropExplicitValues as Props | undefined;
    if (!explicit) {
      return jsx(type, current);
    }
    const style = current.style && explicit.style ? [current.style, explicit.style] : (current.style ?? explicit.style);
    return jsx(type, { ...current, ...explicit, style, ref: current.ref });
  }
  AnimatedComponent.displayName = `Animated(${Component.displayName || 'Anonymous'})`;
  return AnimatedComponent;
}
