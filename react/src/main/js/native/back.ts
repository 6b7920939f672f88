import { guarded } from '../environment/errors';
import { host, ROOT_TAG, setup } from '../host';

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
  exitApp() {
    if (setup.events.includes('onExitApp')) {
      host.emit('onExitApp', []);
    }
  },
};

/** The latest listener is asked first, and one that answers true ends it. */
export function back(): void {
  if (![...listeners].reverse().some((listener) => guarded(listener))) {
    BackHandler.exitApp();
  }
}
