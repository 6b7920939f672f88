import processBackgroundImage from 'react-native/Libraries/StyleSheet/processBackgroundImage';

/** A `backgroundImage` that is already as Java reads it, and so may have a direction that CSS cannot express. */
export class ProcessedGradient {
  constructor(readonly layer: object) {}
}

/** React Native makes an empty list of a gradient that is wrong. That gives null here, so that Java names it. */
export function processGradients(value: unknown): unknown {
  if (value instanceof ProcessedGradient) {
    return [value.layer];
  }
  if (value === 'none' || value === '') {
    return [];
  }
  const layers = processBackgroundImage(value) as unknown[];
  return layers.length > 0 ? layers : null;
}
