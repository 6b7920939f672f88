// The messages about keys and focus. What each one renders is there before the next.
import { host } from '../host';
import { back } from '../native/back';
import { bubble } from './events';
import { discretely } from './reconciler';
import { press } from './responder';

function key(tag: number, handler: string, event: object, bubbles: boolean): void {
  if (bubble(tag, handler, event, bubbles)?.defaultPrevented && handler === 'onKeyDown') {
    host.warn('preventDefault() comes too late to keep a key from the game: list the key in keyDownEvents', '');
  }
}

export const inputMessages = {
  focus: (tag: number, focused: boolean) => discretely(() => bubble(tag, focused ? 'onFocus' : 'onBlur', {})),
  key: (...message: Parameters<typeof key>) => discretely(() => key(...message)),
  press: (...message: Parameters<typeof press>) => discretely(() => press(...message)),
  back: () => discretely(back),
};
