import { setup, type WindowSize } from '../host';
import { NativeAnimatedModule } from './animated';

// Packages look for this to tell the new architecture, whose layout effects and refs are the ones here.
Reflect.set(globalThis, 'nativeFabricUIManager', {});

export function dimensionsOf(size: WindowSize) {
  return { window: { ...size, fontScale: 1 } };
}

/** The native modules that React Native's own code finds. */
export const NativeModules = {
  NativeAnimatedModule,
  DeviceInfo: { getConstants: () => ({ Dimensions: dimensionsOf(setup.window) }) },
};
