// What scripts import as 'react-native-svg'. Each element is a view that takes no room, and Java draws them all.
import { Children, createContext, createElement, type ReactNode, use, useEffect, useState } from 'react';
import type { GestureResponderEvent } from 'react-native';
import flattenStyle from 'react-native/Libraries/StyleSheet/flattenStyle';
import processColor from 'react-native/Libraries/StyleSheet/processColor';
import { remembering } from '../environment/remembering';
import type { Props } from '../host';
import { defineHostType, hostProps } from '../renderer/props';

const COLORS = new Set(['color', 'fill', 'stopColor', 'stroke']);
/** What an `Svg` takes from its style and hands down, since a view has no use for it. */
const HANDED_DOWN = /^(color|fill|stroke|font|clipRule|letterSpacing|textAnchor)/;
const LONG_PRESS_MILLIS = 500;
const PRESS_RETENTION = 20;

const parseColor = remembering(processColor);
const isScalar = (value: unknown) => typeof value === 'string' || typeof value === 'number';
const isRecord = (value: unknown): value is Props => typeof value === 'object' && !!value && !Array.isArray(value);

/** Java is given numbers and strings, so a list goes as it would be written in a file. */
function attributesOf(props: Props): Props {
  const result: Props = {};
  for (const [name, given] of Object.entries(props)) {
    const value = Array.isArray(given) && given.flat().every(isScalar) ? given.flat().join(' ') : given;
    if (name === 'children' || !isScalar(value) || value === '') {
      continue;
    }
    if (COLORS.has(name)) {
      result[`prop:${name}`] = (typeof value === 'string' ? parseColor(value) : processColor(value)) ?? value;
    } else {
      const isMatrix = Array.isArray(given) && /^(gradientT|t)ransform$/.test(name);
      result[`prop:${name === 'xlinkHref' ? 'href' : name}`] = isMatrix ? `matrix(${value})` : value;
    }
  }
  return result;
}

function encodeElement(props: Props): Props {
  const all: Props = { ...flattenStyle(props.style), ...(isRecord(props.font) && props.font), ...props };
  const { transform, testID, pointerEvents } = all;
  const style = Array.isArray(transform) && isRecord(transform[0]) ? { transform } : undefined;
  return {
    ...attributesOf(isRecord(transform) ? { ...all, ...transform } : all),
    ...hostProps('View', { style, testID, pointerEvents }),
  };
}

const sizeOf = (size: unknown) => (typeof size === 'string' && !size.endsWith('%') ? Number.parseFloat(size) : size);

function encodeRoot(props: Props): Props {
  const style: Props = {};
  const handedDown: Props = {};
  for (const [name, value] of Object.entries(flattenStyle(props.style) ?? {})) {
    (HANDED_DOWN.test(name) ? handedDown : style)[name] = value;
  }
  const { width, height, opacity, transform, ...rest } = props;
  const own = { width: sizeOf(width), height: sizeOf(height), opacity: sizeOf(opacity), transform };
  Object.assign(style, Object.fromEntries(Object.entries(own).filter(([, value]) => value != null)));
  if (width != null && height != null) {
    style.flex = 0;
  }
  return { ...hostProps('View', { ...rest, style }), ...attributesOf({ ...handedDown, ...rest }) };
}

type PressHandler = ((event: GestureResponderEvent) => void) | undefined;

/** `Pressability` would ask for the element's box, and it has none. */
function Pressed({ type, props }: { type: string; props: Props }) {
  const [press] = useState({ x: 0, y: 0, isDown: false, isLong: false, timer: undefined as unknown });
  const call = (name: string, event: GestureResponderEvent) => (props[name] as PressHandler)?.(event);
  const stopTimer = () => clearTimeout(press.timer as number);
  useEffect(() => () => clearTimeout(press.timer as number), [press]);
  function leave(event: GestureResponderEvent) {
    stopTimer();
    if (press.isDown) {
      press.isDown = false;
      call('onPressOut', event);
    }
  }
  return createElement(type, {
    onStartShouldSetResponder: () => !props.disabled,
    onResponderGrant(event: GestureResponderEvent) {
      Object.assign(press, { x: event.nativeEvent.pageX, y: event.nativeEvent.pageY, isDown: true, isLong: false });
      if (props.onLongPress) {
        const hold = () => {
          press.isLong = true;
          call('onLongPress', event);
        };
        press.timer = setTimeout(hold, Number(props.delayLongPress ?? LONG_PRESS_MILLIS));
      }
      call('onPressIn', event);
    },
    onResponderMove(event: GestureResponderEvent) {
      if (Math.hypot(event.nativeEvent.pageX - press.x, event.nativeEvent.pageY - press.y) > PRESS_RETENTION) {
        leave(event);
      }
    },
    onResponderRelease(event: GestureResponderEvent) {
      const isPress = press.isDown && !press.isLong;
      leave(event);
      if (isPress) {
        call('onPress', event);
      }
    },
    onResponderTerminate: leave,
    ...props,
  });
}

function render(type: string, props: Props) {
  const isPressable = props.onPress || props.onPressIn || props.onPressOut || props.onLongPress;
  return isPressable ? createElement(Pressed, { type, props }) : createElement(type, props);
}

function element(name: string, childrenOf = (children: ReactNode) => children) {
  const type = `svg:${name}`;
  defineHostType(type, encodeElement);
  const Element = (props: Props) => render(type, { ...props, children: childrenOf(props.children as ReactNode) });
  Element.displayName = name;
  return Element;
}

const Characters = element('Characters');

function withCharacters(children: ReactNode): ReactNode {
  const all = Children.toArray(children);
  return Children.map(all.every(isScalar) ? all.join('') : children, (child) =>
    isScalar(child) ? createElement(Characters, { text: String(child) }) : child,
  );
}

const InSvg = createContext(false);
const InnerSvg = element('Svg');
defineHostType('svg:Root', encodeRoot);

export function Svg(props: Props) {
  if (use(InSvg)) {
    return createElement(InnerSvg, props);
  }
  const { width, height, position } = { ...flattenStyle(props.style), ...props } as Props;
  const fills = width === undefined && height === undefined && position !== 'absolute';
  const children = createElement(InSvg, { value: true }, props.children as ReactNode);
  return render('svg:Root', { ...props, ...(fills && { width: '100%', height: '100%' }), children });
}

export default Svg;

export const Circle = element('Circle');
export const ClipPath = element('ClipPath');
export const Defs = element('Defs');
export const Ellipse = element('Ellipse');
export const G = element('G');
export const Line = element('Line');
export const LinearGradient = element('LinearGradient');
export const Mask = element('Mask');
export const Path = element('Path');
export const Polygon = element('Polygon');
export const Polyline = element('Polyline');
export const RadialGradient = element('RadialGradient');
export const Rect = element('Rect');
export const Stop = element('Stop');
export const Text = element('Text', withCharacters);
export const TSpan = element('TSpan', withCharacters);
export const Use = element('Use');
const SvgSymbol = element('Symbol');

export { SvgSymbol as Symbol };

// Java names these in a warning, and draws nothing of them.
const ignored = (name: string) => element(name, () => null);
export const Filter = ignored('Filter');
export const ForeignObject = ignored('ForeignObject');
export const Image = ignored('Image');
export const Marker = ignored('Marker');
export const Pattern = ignored('Pattern');
export const TextPath = ignored('TextPath');
