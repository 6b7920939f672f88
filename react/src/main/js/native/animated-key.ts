// Decides when a component needs a new node for its animated props.
import { AnimatedEvent } from 'react-native/Libraries/Animated/AnimatedEvent';
import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
import { isPlainObject } from 'react-native/Libraries/Animated/nodes/AnimatedObject';
import flattenStyle from 'react-native/Libraries/StyleSheet/flattenStyle';
import type { Props } from '../host';

const isData = (value: unknown): value is Props => Array.isArray(value) || isPlainObject(value);

/** Adds all the names and values within a style, and says whether any of them is animated. */
function addParts(value: unknown, key: unknown[]): boolean {
  let isAnimated = value instanceof AnimatedNode;
  if (isAnimated || !isData(value)) {
    key.push(value);
  } else {
    for (const name in value) {
      isAnimated = addParts(value[name], key) || isAnimated;
      key.push(name);
    }
  }
  return isAnimated;
}

function addStyles(style: Props | undefined, key: unknown[]): void {
  for (const name in style) {
    const value = style[name];
    if (typeof value === 'object') {
      const start = key.push(name) - 1;
      if (!addParts(value, key)) {
        key.length = start;
      }
    }
  }
}

/**
 * Lists what a node holds on to: each style that has an animated part, and each other prop that may have one. The fixed
 * parts of such a style count too, since the node repeats them in every frame.
 */
export function keyOf(props: Props): unknown[] {
  const key: unknown[] = [];
  for (const name in props) {
    const value = props[name];
    if (name === 'style') {
      addStyles(flattenStyle(value), key);
    } else if (name !== 'ref' && (value instanceof AnimatedNode || value instanceof AnimatedEvent || isData(value))) {
      key.push(name, value);
    }
  }
  return key;
}

export function isSameKey(a: unknown[], b: unknown[]): boolean {
  let index = 0;
  while (index < a.length && a[index] === b[index]) {
    index++;
  }
  return index === a.length && index === b.length;
}
