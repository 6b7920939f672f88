// The direction of the layout, which the application sets for the root and a style may set for any view.
import flattenStyle from 'react-native/Libraries/StyleSheet/flattenStyle';
import { currentStack } from '../environment/errors';
import { host, setup } from '../host';
import type { Instance } from '../renderer/instance';

const constants = { isRTL: setup.rightToLeft, doLeftAndRightSwapInRTL: true };

/** On a device these calls count from the next start of the app. */
function ignore(call: string, wouldChange: boolean): void {
  if (wouldChange) {
    host.warn(`I18nManager.${call} is ignored: the application sets the direction, with rightToLeft`, currentStack());
  }
}

export const I18nManager = {
  ...constants,
  getConstants: () => constants,
  allowRTL: (allow: boolean) => ignore('allowRTL', constants.isRTL && !allow),
  forceRTL: (force: boolean) => ignore('forceRTL', force && !constants.isRTL),
  swapLeftAndRightInRTL: (swap: boolean) => ignore('swapLeftAndRightInRTL', constants.isRTL && !swap),
};

export function isRightToLeft(view: Instance | null | undefined): boolean {
  for (let at = view; at; at = at.parent) {
    const direction = flattenStyle(at.props?.style)?.direction;
    if (direction === 'rtl' || direction === 'ltr') {
      return direction === 'rtl';
    }
  }
  return constants.isRTL;
}
