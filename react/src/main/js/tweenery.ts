// What scripts import as 'tweenery': the values and functions that the application has chosen to offer.
export { ValueText, type ValueTextProps } from './components/ValueText';
export { imageRegion, type Region, type RegionSource } from './modules/regions';
export { callHost } from './native/calls';
export { addHostListener, useHostEvent } from './native/channel';
export { hostValue } from './native/values';
