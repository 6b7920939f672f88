import { createContext, type ReactNode } from 'react';
import createReconciler, { type Fiber } from 'react-reconciler';
import { ConcurrentRoot, DefaultEventPriority, DiscreteEventPriority } from 'react-reconciler/constants';
import { describe, frameAt, guarded, raise, report } from '../environment/errors';
import { host, type Props } from '../host';
import { Instance } from './instance';
import { placeOf } from './places';
import { isHostType } from './props';
import { forgetSearches, shareSearches } from './siblings';

const NO_PRIORITY = 0;
const CONTEXT = {};
let priority = NO_PRIORITY;

function createInstance(type: string, props: Props, _root: Instance, _context: object, fiber: Fiber): Instance {
  const place = placeOf(fiber);
  try {
    if (!isHostType(type)) {
      throw new Error(`there is no component named ${type}`);
    }
    return new Instance(type, props, place);
  } catch (thrown) {
    return raise((thrown as Error).message, frameAt(place.fileName, place.lineNumber));
  }
}

const nothing = () => {};
const insert = (parent: Instance, child: Instance, before?: Instance) => parent.insert(child, before);
const remove = (parent: Instance, child: Instance) => parent.remove(child);
const hide = (instance: Instance) => instance.show({ suspended: true });
const unhide = (instance: Instance) => instance.show({ suspended: null });

const config = {
  isPrimaryRenderer: true,
  supportsMutation: true,
  supportsMicrotasks: true,
  scheduleMicrotask: queueMicrotask,
  scheduleTimeout: setTimeout,
  cancelTimeout: clearTimeout,
  noTimeout: -1,

  createInstance,
  createTextInstance: (text: string, _root: Instance, _context: object, fiber: Fiber) =>
    new Instance('#text', { text }, placeOf(fiber)),
  appendInitialChild: (parent: Instance, child: Instance) => parent.append(child),
  appendChild: insert,
  appendChildToContainer: insert,
  insertBefore: insert,
  insertInContainerBefore: insert,
  removeChild: remove,
  removeChildFromContainer: remove,
  detachDeletedInstance: (instance: Instance) => instance.forget(),
  commitUpdate: (instance: Instance, _type: string, _old: Props, props: Props) => instance.render(props),
  commitTextUpdate: (instance: Instance, _old: string, text: string) => instance.render({ text }),
  hideInstance: hide,
  hideTextInstance: hide,
  unhideInstance: unhide,
  unhideTextInstance: unhide,
  getPublicInstance: (instance: Instance) => instance,

  getCurrentUpdatePriority: () => priority,
  setCurrentUpdatePriority: (next: number) => {
    priority = next;
  },
  resolveUpdatePriority: () => priority || DefaultEventPriority,

  getRootHostContext: () => CONTEXT,
  getChildHostContext: () => CONTEXT,
  HostTransitionContext: createContext(null),
  NotPendingTransition: null,
  shareSearches,
  resetAfterCommit: forgetSearches,
  prepareForCommit: () => null,
  preloadInstance: () => true,
  waitForCommitToBeReady: () => null,
  ...Object.fromEntries(
    [
      ...['clearContainer', 'finalizeInitialChildren', 'preparePortalMount', 'resetFormInstance'],
      ...['maySuspendCommit', 'maySuspendCommitInSyncRender', 'maySuspendCommitOnUpdate', 'startSuspendingCommit'],
      ...['shouldAttemptEagerTransition', 'shouldSetTextContent', 'suspendOnActiveViewTransition'],
    ].map((name) => [name, nothing]),
  ),
};

// The published type also demands the hooks of hydration, persistence and forms, which React never calls here.
export const reconciler = createReconciler(config as unknown as Parameters<typeof createReconciler>[0]);

export const rootInstance = new Instance('#root', {}, { fileName: '', lineNumber: 0 });

const container = reconciler.createContainer(
  rootInstance,
  ConcurrentRoot,
  null,
  false,
  null,
  '',
  (error, { componentStack }) => report(error, componentStack ?? '', true),
  (error) => host.log('ERROR', `an error boundary caught ${describe(error)}`),
  nothing,
  nothing,
  null,
);

export function render(element: ReactNode): void {
  reconciler.updateContainer(element, container);
}

/** Runs the handlers of a press or a release, whose updates must be rendered before the next event. */
export function discretely(action: () => void): void {
  const previous = priority;
  priority = DiscreteEventPriority;
  try {
    action();
  } finally {
    priority = previous;
  }
}

/** Runs a handler and renders its updates at once, so that the caller can see what came of it. */
export function synchronously(action: () => void): void {
  discretely(() => guarded(action));
  reconciler.flushSyncWork();
}
