// Gives the script the globals of React Native. This has to be imported first.
import { host, setup } from '../host';
import { console } from './console';
import { timers } from './timers';
import { addWebGlobals } from './web/globals';
import { performance } from './web/performance';

const VIRTUAL_EPOCH = Date.UTC(2026, 0, 1);

Object.assign(globalThis, timers, {
  global: globalThis,
  window: globalThis,
  self: globalThis,
  console,
  alert: (text: unknown) => host.log('INFO', `Alert: ${text}`),
  navigator: { product: 'ReactNative' },
  performance,
  process: { env: { NODE_ENV: 'production' }, nextTick: timers.setImmediate },
});
Reflect.set(globalThis, '__DEV__', false);
addWebGlobals();

Number.prototype.toLocaleString = function () {
  return host.formatNumber(Number(this));
};

if (setup.virtual) {
  Math.random = () => host.random();
  Date.now = () => VIRTUAL_EPOCH + Math.floor(host.now());
  globalThis.Date = new Proxy(Date, {
    apply: () => String(new Date()),
    construct: (type, args, target) => Reflect.construct(type, args.length > 0 ? args : [Date.now()], target),
  });
}
