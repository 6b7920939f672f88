// The application's events. One that nobody listens for waits, and Java keeps it too, in case of a reload.
import { useEffect, useEffectEvent } from 'react';
import { guarded } from '../environment/errors';
import { host, type Plain } from '../host';

type Listener = (payload: never) => void;
type HostEvent = [id: number, name: string, payload: Plain];

const listeners = new Set<{ name: string; listener: Listener }>();
let waiting: HostEvent[] = [];
let hasNewListener = false;

function offer(event: HostEvent): void {
  const [id, name, payload] = event;
  const listening = [...listeners].filter((entry) => entry.name === name);
  if (listening.length === 0) {
    waiting.push(event);
    return;
  }
  host.delivered(id);
  for (const entry of listening) {
    if (listeners.has(entry)) {
      guarded(() => entry.listener(payload as never));
    }
  }
}

function offerAgain(): void {
  const events = waiting;
  waiting = [];
  hasNewListener = false;
  events.forEach(offer);
}

export function hostEvent(...event: HostEvent): void {
  if (hasNewListener) {
    offerAgain();
  }
  offer(event);
}

/** Listens for the events of a name that the application sends, starting with those that have been waiting. */
export function addHostListener<T = Plain>(name: string, listener: (payload: T) => void): { remove(): void } {
  const entry = { name, listener };
  listeners.add(entry);
  // The listeners of one render all arrive first, so that what has waited reaches them in the order that it was sent.
  if (!hasNewListener) {
    hasNewListener = true;
    queueMicrotask(offerAgain);
  }
  return { remove: () => void listeners.delete(entry) };
}

/** Listens for the events of a name for as long as the component is mounted. */
export function useHostEvent<T = Plain>(name: string, listener: (payload: T) => void): void {
  const latest = useEffectEvent(listener);
  useEffect(() => addHostListener<T>(name, latest).remove, [name]);
}
