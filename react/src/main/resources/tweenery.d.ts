// The types of what a script imports from Tweenery. They need those of react and react-native.

declare module 'tweenery' {
  import type { ReactNode } from 'react';
  import type { Animated, TextProps } from 'react-native';

  /** Data that can cross to Java and back. */
  export type Plain = null | boolean | number | string | Plain[] | { [key: string]: Plain };

  /** Runs one of the application's functions, on the application's thread. */
  export function callHost(name: string, ...args: unknown[]): Promise<Plain>;

  /** An animated value that follows one of the application's numbers, with no work for the script. It is read-only. */
  export function hostValue(name: string): Animated.Value;

  /** Listens for the events of a name that the application sends, starting with those that have been waiting. */
  export function addHostListener<T = Plain>(name: string, listener: (payload: T) => void): { remove(): void };

  /** Listens for the events of a name for as long as the component is mounted. */
  export function useHostEvent<T = Plain>(name: string, listener: (payload: T) => void): void;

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

  /** A text that shows an animated value. While the value is driven natively, the script has no work. */
  export function ValueText(props: ValueTextProps): ReactNode;

  /** A part of an image file. Lengths are in points, which are pixels unless the file is a variant such as `@2x`. */
  export interface Region {
    x: number;
    y: number;
    /** The size when upright. */
    width: number;
    height: number;
    /** Whether it is stored turned a quarter clockwise. */
    rotated?: boolean;
    /** How much of a clear margin was trimmed from its left and top. */
    offsetX?: number;
    offsetY?: number;
    /** The size before it was trimmed. */
    originalWidth?: number;
    originalHeight?: number;
  }

  /** What an `Image` takes as its `source`. */
  export interface RegionSource {
    uri: string;
    width: number;
    height: number;
    region: Required<Region>;
  }

  /** The source of an image that is a part of an imported one. */
  export function imageRegion(sheet: unknown, part: Region): RegionSource;
}

declare module '*.ttf' {
  const fontFamily: string;
  export default fontFamily;
}

declare module '*.otf' {
  const fontFamily: string;
  export default fontFamily;
}
