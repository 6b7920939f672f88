import flowEnums from 'flow-enums-runtime';
import * as React from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as ReactNative from '../react-native';
import { type Place, places } from '../renderer/places';
import * as Tweenery from '../tweenery';
import { namingMissingExports, requirePresent } from './missing';

function jsxDEV(type: React.ElementType | undefined, props: object, key: React.Key, _static: boolean, place: Place) {
  if (type === undefined || type === null) {
    throw new TypeError(`the type of this element is ${type}; check its import and its export`);
  }
  if (typeof type === 'function') {
    requirePresent(type);
  }
  const element = jsxRuntime.jsx(type, props, key);
  places.set(element.props as object, place);
  return element;
}

/** The modules that come with the runtime. They win over any copy in the application's `node_modules`. */
export const builtIns = new Map<string, unknown>([
  ['flow-enums-runtime', flowEnums],
  ['react', { ...React, __esModule: true }],
  ['react/jsx-runtime', jsxRuntime],
  ['react/jsx-dev-runtime', { Fragment: React.Fragment, jsxDEV }],
  ['react-native', namingMissingExports('react-native', ReactNative)],
  ['tweenery', namingMissingExports('tweenery', Tweenery)],
]);
