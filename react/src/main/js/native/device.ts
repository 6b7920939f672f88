// What a script learns about its device: one that is always awake and light, with no keyboard and no screen reader.
import { host } from '../host';

const nothing = () => {};
const neverFires = () => ({ remove: nothing });
const no = () => Promise.resolve(false);

/** Android, because that is the platform whose protocol the native driver speaks. */
export const Platform = {
  OS: 'android',
  Version: 35,
  isTV: false,
  isTesting: false,
  constants: { reactNativeVersion: { major: 0, minor: 88, patch: 1 } },
  select: <T>(choices: { android?: T; native?: T; default?: T }) =>
    'android' in choices ? choices.android : 'native' in choices ? choices.native : choices.default,
};

/** Each flag keeps its default, except the one that lets `Pressable` hear of a mouse. */
export const featureFlags = new Proxy(
  {},
  { get: (_, name) => () => (name === 'shouldPressibilityUseW3CPointerEventsForHover' ? true : undefined) },
);

export const AccessibilityInfo = {
  addEventListener: neverFires,
  announceForAccessibility: nothing,
  setAccessibilityFocus: nothing,
  sendAccessibilityEvent: nothing,
  isBoldTextEnabled: no,
  isGrayscaleEnabled: no,
  isInvertColorsEnabled: no,
  isReduceMotionEnabled: no,
  isReduceTransparencyEnabled: no,
  isScreenReaderEnabled: no,
};

export const useColorScheme = () => 'light';
export const Appearance = { getColorScheme: useColorScheme, setColorScheme: nothing, addChangeListener: neverFires };
export const AppState = { currentState: 'active', isAvailable: true, addEventListener: neverFires };
export const LogBox = { ignoreLogs: nothing, ignoreAllLogs: nothing };
export const Vibration = { vibrate: nothing, cancel: nothing };

export const Alert = {
  alert: (title: string, message?: string) => host.log('INFO', `Alert: ${title}${message ? `: ${message}` : ''}`),
};

export const InteractionManager = {
  createInteractionHandle: () => 1,
  clearInteractionHandle: nothing,
  runAfterInteractions(task?: () => void) {
    let handle: NodeJS.Immediate;
    const done = new Promise((resolve) => {
      handle = setImmediate(() => resolve(task?.()));
    });
    return Object.assign(done, { cancel: () => clearImmediate(handle) });
  },
};
