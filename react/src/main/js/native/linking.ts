// The application says which schemes a script may open, and what opening means. It can also send URLs in.
import DeviceEventEmitter from 'react-native/Libraries/EventEmitter/RCTDeviceEventEmitter';
import { setup } from '../host';
import { callHost } from './calls';

function openerOf(url: string): string | undefined {
  if (typeof url !== 'string' || url === '') {
    throw new TypeError(`a URL must be a string that is not empty, but was ${JSON.stringify(url)}`);
  }
  const name = `Linking.openURL ${/^([^:]+):/.exec(url)?.[1]?.toLowerCase()}`;
  return setup.functions.includes(name) ? name : undefined;
}

/** A phone takes spaces and the like as they are, where Java wants them escaped. */
const escaped = (url: string) => url.replace(/[\s"<>\\^`{|}]|%(?![0-9a-f]{2})/gi, encodeURIComponent);

export const Linking = {
  addEventListener: (name: 'url', listener: (event: { url: string }) => void) =>
    DeviceEventEmitter.addListener(name, listener),
  getInitialURL: async () => setup.initialUrl || null,
  canOpenURL: async (url: string) => openerOf(url) !== undefined,

  async openURL(url: string) {
    const opener = openerOf(url);
    if (opener === undefined) {
      throw new Error(`cannot open ${url}: the application has no onOpenUrl for its scheme`);
    }
    return callHost(opener, escaped(url));
  },

  async openSettings() {
    throw new Error('there are no system settings to open in Tweenery');
  },
};
