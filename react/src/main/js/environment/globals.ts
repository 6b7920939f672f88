// Gives the script the globals of React Native. This has to be imported first.
import { host, setup } from '../host';
import { console } from './console';
import { currentStack, ErrorUtils } from './errors';
import { addIntl } from './intl/install';
import { timers } from './timers';
import { followVirtualClock } from './virtual-clock';
import { addWebGlobals } from './web/globals';
import { performance } from './web/performance';

Object.assign(globalThis, timers, {
  global: globalThis,
  window: globalThis,
  self: globalThis,
  console,
  ErrorUtils,
  alert: (text: unknown) => host.log('INFO', `Alert: ${text}`),
  navigator: { product: 'ReactNative' },
  performance,
  process: { env: { NODE_ENV: 'production' }, nextTick: timers.setImmediate },
});
Reflect.set(globalThis, '__DEV__', false);
addWebGlobals();
addIntl();

// Packages call this in the constructors of their errors, as Hermes and V8 allow.
Error.captureStackTrace = (error) => Object.assign(error, { stack: currentStack() });

if (setup.virtual) {
  followVirtualClock();
}
