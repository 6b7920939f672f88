// The touch responder system, for one pointer. Java finds the view that a touch begins on; here the views agree who
// handles it.
import { host } from '../host';
import { HostEvent, handle, pathOf, phases, propagate } from './events';
import { type Instance, instanceOf } from './instance';

export type TouchPhase = 'Start' | 'Move' | 'End' | 'Cancel';

export interface Touch {
  target: number;
  pageX: number;
  pageY: number;
  locationX: number;
  locationY: number;
  timestamp: number;
}

const track = {
  touchActive: false,
  startPageX: 0,
  startPageY: 0,
  startTimeStamp: 0,
  currentPageX: 0,
  currentPageY: 0,
  currentTimeStamp: 0,
  previousPageX: 0,
  previousPageY: 0,
  previousTimeStamp: 0,
};

/** What `PanResponder` reads. */
const history = { touchBank: [track], numberActiveTouches: 0, indexOfSingleActiveTouch: 0, mostRecentTimeStamp: 0 };

let path: Instance[] = [];
let responder: Instance | undefined;

/** The view that a key holds down. It can be held only once, so the pointer and a key never share it. */
let keyed: { target: Instance; event: HostEvent } | undefined;

function abandonKeyPress(): void {
  const abandoned = keyed;
  keyed = undefined;
  if (abandoned !== undefined) {
    handle(abandoned.target, 'onResponderTerminate', abandoned.event);
  }
}

function record(phase: TouchPhase, { pageX, pageY, timestamp }: Touch): void {
  const starts = phase === 'Start';
  if (starts) {
    Object.assign(track, { startPageX: pageX, startPageY: pageY, startTimeStamp: timestamp });
  }
  Object.assign(track, {
    touchActive: starts || phase === 'Move',
    previousPageX: starts ? pageX : track.currentPageX,
    previousPageY: starts ? pageY : track.currentPageY,
    previousTimeStamp: starts ? timestamp : track.currentTimeStamp,
    currentPageX: pageX,
    currentPageY: pageY,
    currentTimeStamp: timestamp,
  });
  history.numberActiveTouches = track.touchActive ? 1 : 0;
  history.mostRecentTimeStamp = timestamp;
}

/** Offers the touch to the views on its path; once it has a responder, only to that view's ancestors. */
function negotiate(id: number, question: string, newEvent: () => HostEvent): void {
  const candidates = (responder === undefined ? path : pathOf(responder.parent)).filter(
    // Java decides when a touch scrolls.
    (instance) => instance.isMounted && instance.type !== 'ScrollView',
  );
  const event = newEvent();
  const claimant = phases(candidates, question).find(([instance, name]) => handle(instance, name, event))?.[0];
  if (claimant === undefined) {
    return;
  }
  if (responder !== undefined) {
    const asks = typeof responder.props.onResponderTerminationRequest === 'function';
    if (asks && !handle(responder, 'onResponderTerminationRequest', newEvent())) {
      handle(claimant, 'onResponderReject', newEvent());
      return;
    }
    handle(responder, 'onResponderTerminate', newEvent());
  }
  if (claimant === keyed?.target) {
    abandonKeyPress();
  }
  responder = claimant;
  host.blockScrolling(id, handle(claimant, 'onResponderGrant', newEvent()) === true);
}

/** Handles one step of the touch that has the given id. */
export function touch(id: number, phase: TouchPhase, point: Touch): void {
  if (phase === 'Start') {
    path = pathOf(instanceOf(point.target));
    responder = undefined;
  }
  const [target] = path;
  if (target === undefined) {
    return;
  }
  record(phase, point);
  const finger = { identifier: 0, ...point };
  const nativeEvent = { ...finger, touches: track.touchActive ? [finger] : [], changedTouches: [finger] };
  const newEvent = () => new HostEvent(target, nativeEvent, history);

  responder = responder?.isMounted ? responder : undefined;
  if (track.touchActive) {
    negotiate(id, `on${phase}ShouldSetResponder`, newEvent);
  }
  if (responder !== undefined) {
    handle(responder, `onResponder${track.touchActive ? phase : 'End'}`, newEvent());
    if (!track.touchActive) {
      handle(responder, phase === 'End' ? 'onResponderRelease' : 'onResponderTerminate', newEvent());
    }
  }

  propagate(path, `onTouch${phase}`, newEvent());
  if (!track.touchActive) {
    path = [];
    responder = undefined;
  }
}

/** A key or a screen reader presses a view. To its handlers that is a touch in its middle, which no other view sees. */
export function press(phase: Exclude<TouchPhase, 'Move'>, point: Omit<Touch, 'timestamp'>): void {
  const target = instanceOf(point.target);
  if (target === undefined) {
    keyed = keyed?.target.isMounted ? keyed : undefined;
    return;
  }
  const finger = { identifier: 0, timestamp: host.now(), ...point };
  const event = new HostEvent(target, {
    ...finger,
    touches: phase === 'Start' ? [finger] : [],
    changedTouches: [finger],
  });
  if (!target.props.onResponderGrant) {
    if (phase === 'End') {
      handle(target, 'onClick', event);
    }
  } else if (phase === 'Start' && target !== responder) {
    abandonKeyPress();
    keyed = { target, event };
    handle(target, 'onResponderGrant', event);
  } else if (target === keyed?.target) {
    keyed = undefined;
    handle(target, phase === 'End' ? 'onResponderRelease' : 'onResponderTerminate', event);
  }
}
