// What the user's own JSX is compiled to. It notes where each element was written.
import type { ElementType, Key } from 'react';
import { jsx } from 'react/jsx-runtime';
import { type Place, places } from '../renderer/places';
import { requirePresent } from './missing';

export { Fragment } from 'react';

export function jsxDEV(type: ElementType | undefined, props: object, key: Key, _static: boolean, place: Place) {
  if (type === undefined || type === null) {
    throw new TypeError(`the type of this element is ${type}; check its import and its export`);
  }
  if (typeof type === 'function') {
    requirePresent(type);
  }
  const element = jsx(type, props, key);
  places.set(element.props as object, place);
  return element;
}
