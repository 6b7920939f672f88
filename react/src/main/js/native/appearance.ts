// The colour scheme is light until the script chooses another.
import { useSyncExternalStore } from 'react';

type Scheme = 'light' | 'dark';

const listeners = new Set<{ listener(change: { colorScheme: Scheme }): void }>();
let colorScheme: Scheme = 'light';

export const Appearance = {
  getColorScheme: () => colorScheme,

  setColorScheme(wanted: string | null | undefined): void {
    const next = wanted === 'dark' ? 'dark' : 'light';
    if (next !== colorScheme) {
      colorScheme = next;
      for (const { listener } of [...listeners]) {
        listener({ colorScheme });
      }
    }
  },

  addChangeListener(listener: (change: { colorScheme: Scheme }) => void) {
    const entry = { listener };
    listeners.add(entry);
    return { remove: () => void listeners.delete(entry) };
  },
};

const subscribe = (listener: () => void) => Appearance.addChangeListener(listener).remove;

export const useColorScheme = () => useSyncExternalStore(subscribe, Appearance.getColorScheme);
