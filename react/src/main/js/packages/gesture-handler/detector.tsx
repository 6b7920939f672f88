// `GestureDetector`, with the builders of the package's second API and the hooks of its third. Callbacks run in the script.
import { type ReactNode, useState } from 'react';
import { Attachment, type Description, type NativeEvent, nextHandlerTag, type Payload, State } from './attachment';
import type { Kind, Options } from './rules';

type Callback = (event: object, success?: boolean) => void;

interface Config extends Options {
  onBegin?: Callback;
  onActivate?: Callback;
  onUpdate?: Callback | NativeEvent;
  onChange?: Callback;
  onDeactivate?: Callback;
  onFinalize?: Callback;
  useAnimated?: boolean;
  simultaneousWith?: unknown;
  requireToFail?: unknown;
  block?: unknown;
}

interface Single {
  handlerTag: number;
  kind: Kind;
  config: Config;
}

interface Composed {
  relation: 'race' | 'simultaneous' | 'exclusive';
  members: AnyGesture[];
}

type AnyGesture = Single | Composed;

/** What a detector remembers of the gesture at one position, since builders are made anew in each render. */
interface Slot {
  handlerTag: number;
  last?: Payload;
}

const singlesOf = (gesture: AnyGesture): Single[] =>
  'members' in gesture ? gesture.members.flatMap(singlesOf) : [gesture];

function describe({ handlerTag, kind, config }: Single, slot: Slot): Description {
  const { onUpdate, onChange } = config;
  function onMove({ nativeEvent }: { nativeEvent: Payload }) {
    const changeX = nativeEvent.translationX - (slot.last?.translationX ?? 0);
    const changeY = nativeEvent.translationY - (slot.last?.translationY ?? 0);
    const event = { ...nativeEvent, changeX, changeY };
    slot.last = nativeEvent;
    (onUpdate as Callback | undefined)?.(config.useAnimated ? { nativeEvent: { handlerData: event } } : event);
    onChange?.(event);
  }
  function onState({ nativeEvent }: { nativeEvent: Payload }) {
    const { state, oldState } = nativeEvent;
    const event = { ...nativeEvent, changeX: 0, changeY: 0 };
    slot.last = undefined;
    if (state === State.BEGAN) {
      config.onBegin?.(event);
    } else if (state === State.ACTIVE) {
      config.onActivate?.(event);
    } else {
      const end = { ...event, canceled: state !== State.END };
      if (oldState === State.ACTIVE) {
        config.onDeactivate?.(end, !end.canceled);
      }
      config.onFinalize?.(end, !end.canceled);
    }
  }
  return {
    handlerTag,
    kind,
    options: config,
    onMove: typeof onUpdate === 'object' ? onUpdate : (onUpdate ?? onChange) && onMove,
    onState,
    simultaneous: [config.simultaneousWith].flat(),
    waitsFor: [config.requireToFail].flat(),
    blocks: [config.block].flat(),
  };
}

function relate(gesture: AnyGesture, descriptions: Map<Single, Description>): void {
  if ('members' in gesture) {
    gesture.members.forEach((member, index) => {
      for (const description of singlesOf(member).map((single) => descriptions.get(single))) {
        if (gesture.relation === 'exclusive') {
          description?.waitsFor.push(...gesture.members.slice(0, index).flatMap(singlesOf));
        } else if (gesture.relation === 'simultaneous') {
          description?.simultaneous.push(...gesture.members.toSpliced(index, 1).flatMap(singlesOf));
        }
      }
      relate(member, descriptions);
    });
  }
}

export function GestureDetector({ gesture, children }: { gesture?: AnyGesture; children?: ReactNode }) {
  const [slots] = useState<Slot[]>([]);
  const descriptions = new Map<Single, Description>();
  (gesture === undefined ? [] : singlesOf(gesture)).forEach((single, index) => {
    slots[index] ??= { handlerTag: nextHandlerTag() };
    single.handlerTag = slots[index].handlerTag;
    descriptions.set(single, describe(single, slots[index]));
  });
  if (gesture !== undefined) {
    relate(gesture, descriptions);
  }
  return <Attachment gestures={[...descriptions.values()]}>{children}</Attachment>;
}

/** The methods of a builder that set the option of the same name. */
const SETTERS = [
  ...['enabled', 'hitSlop', 'shouldCancelWhenOutside', 'minPointers', 'maxPointers', 'numberOfPointers', 'direction'],
  ...['activeOffsetX', 'activeOffsetY', 'failOffsetX', 'failOffsetY', 'minDistance', 'maxDistance', 'numberOfTaps'],
  ...['minVelocity', 'minVelocityX', 'minVelocityY', 'activateAfterLongPress', 'maxDeltaX', 'maxDeltaY', 'maxDelay'],
  ...['minDuration', 'maxDuration', 'onBegin', 'onUpdate', 'onChange', 'onFinalize', 'cancelsJSResponder'],
  // These make no difference with one pointer and no Reanimated.
  ...['runOnJS', 'withTestId', 'averageTouches', 'enableTrackpadTwoFingerGesture', 'cancelsTouchesInView'],
  ...['activeCursor', 'mouseButton', 'shouldActivateOnStart', 'disallowInterruption'],
];

const RELATIONS = {
  simultaneousWithExternalGesture: 'simultaneousWith',
  requireExternalGestureToFail: 'requireToFail',
  blocksExternalGesture: 'block',
} as const;

const builder: Record<string, unknown> = {
  withRef(this: Single, ref: { current: unknown }) {
    ref.current = this;
    return this;
  },
};
const optionsByMethod = {
  ...Object.fromEntries(SETTERS.map((name) => [name, name])),
  onStart: 'onActivate',
  onEnd: 'onDeactivate',
};
for (const [method, option] of Object.entries(optionsByMethod)) {
  builder[method] = function (this: Single, value: unknown) {
    Reflect.set(this.config, option, value);
    return this;
  };
}
for (const [method, option] of Object.entries(RELATIONS)) {
  builder[method] = function (this: Single, ...others: unknown[]) {
    this.config[option] = [this.config[option], ...others].flat();
    return this;
  };
}

const build = (kind: Kind) => (): Single => Object.assign(Object.create(builder), { handlerTag: 0, kind, config: {} });

const compose =
  (relation: Composed['relation']) =>
  (...members: AnyGesture[]): Composed => ({ relation, members });

export const Gesture = {
  Pan: build('pan'),
  Tap: build('tap'),
  LongPress: build('longPress'),
  Fling: build('fling'),
  Pinch: build('twoFingers'),
  Rotation: build('twoFingers'),
  Native: build('nativeView'),
  Race: compose('race'),
  Simultaneous: compose('simultaneous'),
  Exclusive: compose('exclusive'),
};

/** The gesture stays one object, so that a detector that does not render again still knows it in its relations. */
function hook(kind: Kind) {
  return function useGesture(config: Config = {}): Single {
    const [gesture] = useState({ handlerTag: 0, kind, config });
    gesture.config = config;
    return gesture;
  };
}

export const usePanGesture = hook('pan');
export const useTapGesture = hook('tap');
export const useLongPressGesture = hook('longPress');
export const useFlingGesture = hook('fling');
export const usePinchGesture = hook('twoFingers');
export const useRotationGesture = hook('twoFingers');
export const useNativeGesture = hook('nativeView');
export const useCompetingGestures = Gesture.Race;
export const useSimultaneousGestures = Gesture.Simultaneous;
export const useExclusiveGestures = Gesture.Exclusive;
