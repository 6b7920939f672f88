// Which input has the focus, as far as the script knows.
import type { Instance } from '../renderer/instance';

let focused: Instance | null = null;
const nothing = () => {};

/** React Native's module of this name, which `TextInput.State` exposes and `ScrollView` reads. */
export const TextInputState = {
  currentlyFocusedInput: () => focused,
  currentlyFocusedField: () => focused?.tag ?? null,
  focusInput(input: Instance) {
    focused = input;
  },
  blurInput(input: Instance) {
    focused = focused === input ? null : focused;
  },
  focusTextInput: (input?: Instance | null) => input?.focus(),
  blurTextInput: (input?: Instance | null) => input?.blur(),
  isTextInput: (view?: Instance | null) => view?.type === 'TextInput',
};

export const dismissKeyboard = () => focused?.blur();

/** There is no keyboard on the screen, so it never shows or hides. */
export const Keyboard = {
  addListener: () => ({ remove: nothing }),
  removeAllListeners: nothing,
  dismiss: dismissKeyboard,
  isVisible: () => false,
  metrics: nothing,
  scheduleLayoutAnimation: nothing,
};
