// Turns an element's props into the one flat map that Java decodes. Java also says what is wrong in it.
import flattenStyle from 'react-native/Libraries/StyleSheet/flattenStyle';
import processAspectRatio from 'react-native/Libraries/StyleSheet/processAspectRatio';
import processBoxShadow from 'react-native/Libraries/StyleSheet/processBoxShadow';
import processColor from 'react-native/Libraries/StyleSheet/processColor';
import processTransform from 'react-native/Libraries/StyleSheet/processTransform';
import processTransformOrigin from 'react-native/Libraries/StyleSheet/processTransformOrigin';
import { plain } from '../environment/plain';
import { remembering } from '../environment/remembering';
import { type PropKind, type Props, setup } from '../host';
import { processGradients } from './gradients';
import { addInputProps } from './keys';

const COMMON = ['testID', 'pointerEvents', 'hitSlop'];

const BUILT_IN = new Map([
  ['View', COMMON],
  ['Text', [...COMMON, 'numberOfLines', 'ellipsizeMode']],
  ['#value', ['shownValue', 'decimals', 'minDigits', 'groupSeparator', 'decimalSeparator']],
  [
    'TextInput',
    [...COMMON, 'placeholder', 'placeholderTextColor', 'selectionColor', 'cursorColor', 'caretHidden'].concat(
      ['multiline', 'numberOfLines', 'scrollEnabled', 'secureTextEntry', 'maxLength', 'readOnly'],
      ['selectTextOnFocus', 'submitBehavior'],
    ),
  ],
  ['Image', [...COMMON, 'asset', 'resizeMode', 'tintColor', 'blurRadius', 'region', 'capInsets', 'imageRendering']],
  [
    'ScrollView',
    [...COMMON, 'horizontal', 'scrollEnabled', 'bounces', 'decelerationRate', 'disableIntervalMomentum'].concat([
      'pagingEnabled',
      'snapToInterval',
      'snapToOffsets',
      'snapToAlignment',
      'snapToStart',
      'snapToEnd',
      'maintainVisibleContentPosition',
      'showsHorizontalScrollIndicator',
      'showsVerticalScrollIndicator',
      'persistentScrollbar',
      'indicatorStyle',
      'isInvertedVirtualizedList',
    ]),
  ],
]);

const TOUCH_HANDLERS = ['onStartShouldSetResponder', 'onMoveShouldSetResponder', 'onTouchStart', 'onTouchEnd'].flatMap(
  (name) => [name, `${name}Capture`],
);

const PROCESSORS = new Map([
  ['aspectRatio', processAspectRatio],
  ['backgroundImage', processGradients],
  ['experimental_backgroundImage', processGradients],
  ['boxShadow', processBoxShadow],
  ['transform', processTransform],
  ['transformOrigin', processTransformOrigin],
]);

const OPAQUE = 'an animated value or other object, outside an Animated component';

const encoders = new Map<string, (props: Props) => Props>();

/** Adds a type of view that only a supplied package renders, with the way to encode its props. */
export function defineHostType(type: string, encoder: (props: Props) => Props): void {
  encoders.set(type, encoder);
}

export const isHostType = (type: string) =>
  BUILT_IN.has(type) || encoders.has(type) || Object.hasOwn(setup.components, type);

const parseColor = remembering(processColor);
const colorOf = (value: unknown) => (typeof value === 'string' ? parseColor(value) : processColor(value));
const processorOf = remembering((name) =>
  name === 'color' || name.endsWith('Color') ? colorOf : PROCESSORS.get(name),
);

function encode(name: string, value: unknown, kind?: PropKind): unknown {
  const process = kind === undefined ? processorOf(name) : kind === 'color' ? colorOf : undefined;
  // What cannot be processed goes as it is, for Java to quote.
  const processed = value === null ? null : (process?.(value) ?? value);
  return typeof processed === 'number' ? processed : plain(processed, OPAQUE);
}

/** Whether each style so far takes a number as it is. Most do, and a look here is far quicker than `encode`. */
const unprocessed: Record<string, boolean> = Object.create(null);

/** The styles alone. */
export function styleProps(styles: unknown): Props {
  const result: Props = {};
  const style = flattenStyle(styles);
  for (const name in style) {
    const value = style[name];
    if (typeof value === 'number' && unprocessed[name]) {
      result[name] = value;
    } else if (value !== undefined) {
      unprocessed[name] ??= processorOf(name) === undefined;
      result[name] = encode(name, value);
    }
  }
  return result;
}

/** Whether a style is all that Java needs from these props, as it is for most views. */
export function hasOnlyStyle(props: Props): boolean {
  for (const name in props) {
    if (name !== 'style' && name !== 'children' && name !== 'ref' && name !== 'collapsable') {
      return false;
    }
  }
  return true;
}

/** The styles, and those other props that Java reads. */
export function hostProps(type: string, props: Props): Props {
  const encoder = encoders.get(type);
  if (encoder !== undefined) {
    return encoder(props);
  }
  const result = styleProps(props.style);
  for (const name of BUILT_IN.get(type) ?? COMMON) {
    if (props[name] !== undefined) {
      result[name] = encode(name, props[name]);
    }
  }
  const own = BUILT_IN.has(type) ? undefined : setup.components[type];
  for (const name in own) {
    if (own[name] !== 'event' && props[name] !== undefined) {
      result[`prop:${name}`] = encode(name, props[name], own[name]);
    }
  }
  return result;
}

/** Adds which events the view has handlers for, so that Java sends no others. */
export function withListeners(result: Props, props: Props): Props {
  addInputProps(result, props);
  if (props.onLayout) {
    result.onLayout = true;
  }
  if (props.onPageScroll) {
    result.onPageScroll = true;
  }
  if (props.onTextLayout) {
    result.onTextLayout = true;
  }
  if (props.onDecoded) {
    result.onDecoded = true;
  }
  if (props.onPointerEnter || props.onPointerLeave) {
    result.onHover = true;
  }
  for (const name of TOUCH_HANDLERS) {
    if (props[name]) {
      result.onTouch = true;
    }
  }
  return result;
}

export function isSame(a: unknown, b: unknown): boolean {
  return Object.is(a, b) || (typeof a === 'object' && typeof b === 'object' && JSON.stringify(a) === JSON.stringify(b));
}
