// Both react-native-linear-gradient and expo-linear-gradient: a view with a `backgroundImage`.
import { createElement } from 'react';
import type { ColorValue, ViewProps } from 'react-native';
import processColor from 'react-native/Libraries/StyleSheet/processColor';
import { View } from '../components/View';
import { ProcessedGradient } from '../renderer/gradients';

/** Shares of the view's width and height. */
type Point = { x: number; y: number } | readonly [x: number, y: number];

interface LinearGradientProps extends ViewProps {
  colors: readonly ColorValue[];
  locations?: readonly number[] | null;
  start?: Point | null;
  end?: Point | null;
  useAngle?: boolean;
  angle?: number;
  angleCenter?: Point;
}

const named = (point: Point) => ('x' in point ? point : { x: point[0], y: point[1] });

export function LinearGradient(props: LinearGradientProps) {
  const { colors, locations, start, end, useAngle, angle, angleCenter, style, ...rest } = props;
  const direction = useAngle
    ? { value: angle ?? 45, center: named(angleCenter ?? [0.5, 0.5]) }
    : { start: named(start ?? [0.5, 0]), end: named(end ?? [0.5, 1]) };
  const colorStops = colors.map((color, index) => {
    const location = locations?.[index];
    return { color: processColor(color) ?? color, position: location === undefined ? null : `${100 * location}%` };
  });
  const gradient = { backgroundImage: new ProcessedGradient({ direction, colorStops }) } as object;
  return createElement(View, { ...rest, style: [style, gradient] });
}

export default LinearGradient;
