import { guarded } from '../environment/errors';
import { host } from '../host';
import { type Instance, instanceOf } from './instance';

/** What a handler is given. */
export class HostEvent {
  /** A touch has the time at which it happened, however late it is handled. */
  readonly timeStamp: number;
  currentTarget: Instance;
  /** `TouchableOpacity` reads here which handler it is in. */
  dispatchConfig = { registrationName: '' };
  defaultPrevented = false;
  #stopped = false;

  constructor(
    readonly target: Instance,
    readonly nativeEvent: object,
    readonly touchHistory?: object,
  ) {
    this.currentTarget = target;
    this.timeStamp = (nativeEvent as { timestamp?: number }).timestamp ?? host.now();
  }

  persist(): void {}

  preventDefault(): void {
    this.defaultPrevented = true;
  }

  isDefaultPrevented(): boolean {
    return this.defaultPrevented;
  }

  stopPropagation(): void {
    this.#stopped = true;
  }

  isPropagationStopped(): boolean {
    return this.#stopped;
  }
}

/** Calls one of a view's handlers, if it has it, and gives the answer. */
export function handle(instance: Instance, name: string, event: HostEvent): unknown {
  const handler = instance.props[name];
  if (typeof handler !== 'function') {
    return undefined;
  }
  event.currentTarget = instance;
  event.dispatchConfig = { registrationName: name };
  return guarded(() => handler(event));
}

/** Delivers an event that does not bubble. */
export function deliver(tag: number, name: string, nativeEvent: object): void {
  const instance = instanceOf(tag);
  if (instance !== undefined) {
    handle(instance, name, new HostEvent(instance, { target: tag, ...nativeEvent }));
  }
}

/** Delivers an event to the capturing handlers on a path and then to the others, until one of them stops it. */
export function propagate(path: Instance[], name: string, event: HostEvent): void {
  for (const [instance, handler] of phases(path, name)) {
    if (instance.isMounted && !event.isPropagationStopped()) {
      handle(instance, handler, event);
    }
  }
}

/** Delivers an event to a view and, if it bubbles, to those around it. */
export function bubble(tag: number, name: string, nativeEvent: object, bubbles = true): HostEvent | undefined {
  const instance = instanceOf(tag);
  if (instance === undefined) {
    return undefined;
  }
  const event = new HostEvent(instance, { target: tag, ...nativeEvent });
  propagate(bubbles ? pathOf(instance) : [instance], name, event);
  return event;
}

/** A view and its ancestors, innermost first. */
export function pathOf(instance: Instance | undefined): Instance[] {
  const path = [];
  for (let at = instance; at !== undefined; at = at.parent) {
    path.push(at);
  }
  return path;
}

/** The order in which an event visits a path: the capturing handlers from the outside in, then the others back out. */
export function phases(path: Instance[], name: string): [Instance, string][] {
  return [
    ...path.toReversed().map((instance): [Instance, string] => [instance, `${name}Capture`]),
    ...path.map((instance): [Instance, string] => [instance, name]),
  ];
}
