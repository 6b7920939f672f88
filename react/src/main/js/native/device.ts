// What a script learns about its device: one that is always awake, with no keyboard and no screen reader.
import { host } from '../host';

const nothing = () => {};
const neverFires = () => ({ remove: nothing });
const no = () => Promise.resolve(false);

const VERSION = { major: 0, minor: 88, patch: 1, prerelease: null };

export const ReactNativeVersion = {
  ...VERSION,
  getVersionString: () => `${VERSION.major}.${VERSION.minor}.${VERSION.patch}`,
};

/** Android, because that is the platform whose protocol the native driver speaks. */
export const Platform = {
  OS: 'android',
  Version: 35,
  isTV: false,
  isTesting: false,
  constants: { reactNativeVersion: VERSION },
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
  announceForAccessibilityWithOptions: nothing,
  getRecommendedTimeoutMillis: (millis: number) => Promise.resolve(millis),
  isAccessibilityServiceEnabled: no,
  isHighTextContrastEnabled: no,
  prefersCrossFadeTransitions: no,
  isBoldTextEnabled: no,
  isGrayscaleEnabled: no,
  isInvertColorsEnabled: no,
  isReduceMotionEnabled: no,
  isReduceTransparencyEnabled: no,
  isScreenReaderEnabled: no,
};

export const AppState = { currentState: 'active', isAvailable: true, addEventListener: neverFires };
export const LogBox = { ignoreLogs: nothing, ignoreAllLogs: nothing };
export const Vibration = { vibrate: nothing, cancel: nothing };

export const Alert = {
  alert: (title: string, message?: string) => host.log('INFO', `Alert: ${title}${message ? `: ${message}` : ''}`),
};

const toast = (message: string) => host.log('INFO', `Toast: ${message}`);

export const ToastAndroid = {
  ...{ SHORT: 0, LONG: 1, TOP: 49, CENTER: 17, BOTTOM: 81 },
  show: toast,
  showWithGravity: toast,
  showWithGravityAndOffset: toast,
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
