// The messages about keys, focus and screen readers. What each one renders is there before the next.
import type { ViewProps } from 'react-native';
import { host } from '../host';
import { back } from '../native/back';
import { hostEvent } from '../native/channel';
import { bubble, deliver } from './events';
import { instanceOf } from './instance';
import { discretely } from './reconciler';
import { press } from './responder';

type Point = Parameters<typeof press>[1];

function focus(tag: number, focused: boolean): void {
  const name = focused ? 'Focus' : 'Blur';
  if (!instanceOf(tag)?.props[`on${name}`]) {
    deliver(tag, `onTouchable${name}`, {});
  }
  bubble(tag, `on${name}`, {});
}

function key(tag: number, handler: string, event: object, bubbles: boolean, claimed: boolean): void {
  if (bubble(tag, handler, event, bubbles)?.defaultPrevented && !claimed) {
    host.warn('preventDefault() comes too late, since the key has been acted on: list the key in keyDownEvents', '');
  }
}

function action(actionName: string, point: Point): void {
  const props: ViewProps | undefined = instanceOf(point.target)?.props;
  if (props?.accessibilityActions?.some(({ name }) => name === actionName)) {
    deliver(point.target, 'onAccessibilityAction', { actionName });
  } else {
    press('Start', point);
    press('End', point);
  }
}

function discrete<Message extends unknown[]>(handler: (...message: Message) => void) {
  return (...message: Message) => discretely(() => handler(...message));
}

export const inputMessages = {
  focus: discrete(focus),
  key: discrete(key),
  press: discrete(press),
  action: discrete(action),
  back: discrete(back),
  contextMenu: discrete((point: Point) => bubble(point.target, 'onContextMenu', point)),
  hostEvent,
};
