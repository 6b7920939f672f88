// The entry of the bundle: it connects what Java sends to the parts that handle it.
// biome-ignore-all assist/source/organizeImports: the globals must be there before React loads
import './environment/globals';
import { type ComponentType, createElement } from 'react';
import { AppRegistry } from './react-native';
import DeviceEventEmitter from 'react-native/Libraries/EventEmitter/RCTDeviceEventEmitter';
import { guarded, report, reportRejections } from './environment/errors';
import { plain } from './environment/plain';
import { runFrame, runTimer } from './environment/timers';
import { beginTask, flush, host, type Props, setup, type WindowSize } from './host';
import { load } from './modules/loader';
import { animationEnded, valueRead } from './native/animated';
import './native/animated-hooks';
import { answered } from './native/calls';
import { layoutAnimationEnded } from './native/layout-animation';
import { dimensionsOf } from './native/modules';
import { deliver } from './renderer/events';
import { inputMessages } from './renderer/input';
import { discretely, render } from './renderer/reconciler';
import { type Touch, type TouchPhase, touch } from './renderer/responder';

let App: ComponentType<Props> | undefined;

const eventProps = Object.fromEntries(
  setup.events.map((name) => [name, (...args: unknown[]) => host.emit(name, plain(args))]),
);

function componentOf(exports: unknown): ComponentType<Props> {
  const component = (exports as { default?: unknown } | null)?.default ?? AppRegistry.getRegistered() ?? exports;
  if (typeof component !== 'function' && !(component as { $$typeof?: symbol } | null)?.$$typeof) {
    throw new Error('the default export of this file must be a component');
  }
  return component as ComponentType<Props>;
}

function setProps(props: Props): void {
  if (App !== undefined) {
    render(createElement(App, { ...props, ...eventProps }));
  }
}

const messages = {
  start(props: Props) {
    try {
      App = componentOf(load(setup.entry));
    } catch (thrown) {
      report(thrown, '', true);
    }
    setProps(props);
  },
  props: setProps,
  resize: (size: WindowSize) => DeviceEventEmitter.emit('didUpdateDimensions', dimensionsOf(size)),
  deviceEvent: (name: string, payload: object) => DeviceEventEmitter.emit(name, payload),
  timer: runTimer,
  frame: runFrame,
  event: deliver,
  layouts(layouts: [tag: number, x: number, y: number, width: number, height: number][]) {
    for (const [tag, x, y, width, height] of layouts) {
      deliver(tag, 'onLayout', { layout: { x, y, width, height } });
    }
  },
  touch: (id: number, phase: TouchPhase, point: Touch) =>
    phase === 'Move' ? touch(id, phase, point) : discretely(() => touch(id, phase, point)),
  ...inputMessages,
  answered,
  animationEnded,
  layoutAnimationEnded,
  valueRead,
  valueUpdated: (tag: number, value: number, offset: number) =>
    DeviceEventEmitter.emit('onAnimatedValueUpdate', { tag, value, offset }),
};

// What Java calls. Promise reactions run after each call.
export { rejected } from './environment/errors';
export { runImmediate } from './environment/timers';

export function receive([kind, ...rest]: [keyof typeof messages, ...never[]]): void {
  beginTask();
  guarded(() => (messages[kind] as (...args: never[]) => void)(...rest));
}

export function endTurn(): void {
  reportRejections();
  flush();
}
