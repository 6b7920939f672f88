import type { ComponentType, ReactNode } from 'react';
import { Animated, type TextProps } from 'react-native';

export interface ValueTextProps extends Animated.AnimatedProps<Omit<TextProps, 'children'>> {
  /** What to show. An interpolation that gives strings is shown as it is. */
  value: number | Animated.Value | Animated.AnimatedInterpolation<number | string>;
  /** How many digits follow the point. The default is none. */
  decimals?: number;
  /** Zeros fill the whole part up to this many digits. */
  minDigits?: number;
  /** What goes between the thousands. The default is nothing. */
  groupSeparator?: string;
  /** The default is a point. */
  decimalSeparator?: string;
}

// A string of a text, which Java writes.
const Digits = Animated.createAnimatedComponent('#value' as unknown as ComponentType<Record<string, unknown>>);

/** A text that shows an animated value. While the value is driven natively, the script has no work. */
export function ValueText(props: ValueTextProps): ReactNode {
  const { value, decimals, minDigits, groupSeparator, decimalSeparator, ...text } = props;
  return (
    <Animated.Text {...text}>
      <Digits shownValue={value} {...{ decimals, minDigits, groupSeparator, decimalSeparator }} />
    </Animated.Text>
  );
}
