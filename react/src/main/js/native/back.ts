import { guarded } from '../environment/errors';
import { host, ROOT_TAG } from '../host';

type Listener = () => boolean | null | undefined;

const listeners = new Set<Listener>();

const tellJava = () => host.focus(ROOT_TAG, listeners.size > 0 ? 'handleBack' : 'ignoreBack');

export const BackHandler = {
  addEventListener(_name: 'hardwareBackPress', listener: Listener) {
    listeners.add(listener);
    tellJava();
    return { remove: () => BackHandler.removeEventListener('hardwareBackPress', listener) };
  },
  removeEventListener(_name: 'hardwareBackPress', listener: Listener) {
    listeners.delete(listener);
    tellJava();
  },
  exitApp() {},
};

/** The latest listener is asked first, and one that answers true ends it. */
export function back(): void {
  if (![...listeners].reverse().some((listener) => guarded(listener))) {
    BackHandler.exitApp();
  }
}
