// The script's end of the native driver. Callbacks stay here; Java answers by id and by tag.
import { currentStack } from '../environment/errors';
import { host } from '../host';

interface End {
  finished: boolean;
  value: number;
  offset: number;
}

const FORWARDED = [
  ...['createAnimatedNode', 'updateAnimatedNodeConfig', 'dropAnimatedNode', 'stopAnimation', 'restoreDefaultValues'],
  ...['startListeningToAnimatedNodeValue', 'stopListeningToAnimatedNodeValue'],
  ...['connectAnimatedNodes', 'disconnectAnimatedNodes', 'connectAnimatedNodeToView', 'disconnectAnimatedNodeFromView'],
  ...['setAnimatedNodeValue', 'setAnimatedNodeOffset', 'flattenAnimatedNodeOffset', 'extractAnimatedNodeOffset'],
  ...['addAnimatedEventToView', 'removeAnimatedEventFromView'],
];

const endCallbacks = new Map<number, (end: End) => void>();
const readers = new Map<number, ((value: number) => void)[]>();

/** Where each animation that is still queued was described. */
export const origins = new Map<number, string | undefined>();

/** An animation's config with the present stack. By the time that a sequence or a delay starts it, the user's code is gone. */
export const withOrigin = (config: { useNativeDriver?: boolean; origin?: string } | undefined) =>
  config?.useNativeDriver && !config.origin ? { ...config, origin: currentStack() } : config;

/** It has no batch markers, because Java makes one batch of each turn. */
export const NativeAnimatedModule = {
  ...Object.fromEntries(FORWARDED.map((method) => [method, (...args: unknown[]) => host.animate(method, args, '')])),

  startAnimatingNode(id: number, tag: number, config: object, onEnd: (end: End) => void): void {
    const origin = origins.get(id) ?? '';
    origins.delete(id);
    endCallbacks.set(id, onEnd);
    host.animate('startAnimatingNode', [id, tag, config], origin);
  },

  getValue(tag: number, callback: (value: number) => void): void {
    readers.set(tag, [...(readers.get(tag) ?? []), callback]);
    host.animate('getValue', [tag], '');
  },
};

export function animationEnded(id: number, finished: boolean, value: number, offset: number): void {
  const callback = endCallbacks.get(id);
  endCallbacks.delete(id);
  callback?.({ finished, value, offset });
}

export function valueRead(tag: number, value: number): void {
  const waiting = readers.get(tag) ?? [];
  const callback = waiting.shift();
  if (waiting.length === 0) {
    readers.delete(tag);
  }
  callback?.(value);
}
