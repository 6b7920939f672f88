// What scripts import as 'tweenery': the values and functions that the application has chosen to offer.
export { callHost } from './native/calls';
export { hostValue } from './native/values';
