// Ties gestures to a view. Java recognises them, and their events go to the native driver before they come here.
import { Component, type ReactNode } from 'react';
import { Animated, DeviceEventEmitter } from 'react-native';
import { guarded } from '../../environment/errors';
import { plain } from '../../environment/plain';
import { findHostInstance_DEPRECATED as viewOf } from '../../renderer/handles';
import type { Instance } from '../../renderer/instance';
import { isSame } from '../../renderer/props';
import { areaOf, type Kind, type Options, rulesOf } from './rules';

export const State = { UNDETERMINED: 0, FAILED: 1, BEGAN: 2, CANCELLED: 3, ACTIVE: 4, END: 5 };

export interface Payload {
  handlerTag: number;
  state: number;
  /** Only a change of state has it. */
  oldState?: number;
  translationX: number;
  translationY: number;
  velocityX: number;
}

/** What `Animated.event` gives for the native driver. */
export interface NativeEvent {
  _argMapping: { nativeEvent: { handlerData?: object } }[];
  _listeners: unknown[];
  __getHandler(): (event: object) => void;
}

export type Handler = ((event: { nativeEvent: Payload }) => void) | NativeEvent;

/** One gesture, whichever of the package's three APIs described it. */
export interface Description {
  handlerTag: number;
  kind: Kind;
  options: Options;
  onMove?: Handler;
  onState?: Handler;
  /** These hold gestures, handlers or scroll views, or refs to them. */
  simultaneous: unknown[];
  waitsFor: unknown[];
  blocks: unknown[];
}

interface Props {
  gestures: Description[];
  children?: ReactNode;
}

const { attachNativeEvent } = Animated as unknown as {
  attachNativeEvent(view: Instance, name: string, mapping: object[]): { detach(): void };
};

const owners = new Map<number, Attachment>();
const shown = new WeakMap<Instance, object>();
let lastTag = 0;

export const nextHandlerTag = () => ++lastTag;

DeviceEventEmitter.addListener('onGestureHandlerEvent', (nativeEvent: Payload) => {
  const gesture = owners.get(nativeEvent.handlerTag)?.find(nativeEvent.handlerTag);
  const handler = nativeEvent.oldState === undefined ? gesture?.onMove : gesture?.onState;
  guarded(() => (typeof handler === 'object' ? handler.__getHandler() : handler)?.({ nativeEvent }));
});

const targetOf = (relation: unknown) => (relation as { current?: unknown } | null)?.current ?? relation;

const tagsOf = (relations: unknown[]) =>
  relations.flatMap((relation) => (targetOf(relation) as Partial<Description> | null)?.handlerTag ?? []);

function scrolls(relation: unknown): boolean {
  const target = targetOf(relation) as { getScrollResponder?: unknown; kind?: Kind } | null;
  return target?.kind === 'nativeView' || target?.getScrollResponder !== undefined;
}

function encode({ handlerTag, kind, options, onMove, simultaneous, waitsFor, blocks }: Description): object[] {
  const rules = rulesOf(kind, options);
  const relations = { simultaneous: tagsOf(simultaneous), waitsFor: tagsOf(waitsFor), blocks: tagsOf(blocks) };
  const reportsMoves = typeof onMove === 'object' ? onMove._listeners.length > 0 : onMove !== undefined;
  const allowsScrolling = simultaneous.some(scrolls);
  return rules === null ? [] : [{ id: handlerTag, ...rules, ...relations, reportsMoves, allowsScrolling }];
}

/** Several handlers may wrap one view, and the innermost is offered a touch first. */
const wrappers = new WeakMap<Instance, Set<Attachment>>();

function show(view: Instance): void {
  const gestures = [...(wrappers.get(view) ?? [])].flatMap((wrapper) => wrapper.props.gestures);
  const rules = gestures.flatMap(encode);
  const props: Record<string, unknown> = { gestures: rules.length > 0 ? plain(rules) : null };
  if (view.props.hitSlop === undefined) {
    // A gesture that reaches past its view needs the touches there.
    const reach = (side: 'left' | 'top' | 'right' | 'bottom') =>
      Math.max(0, ...gestures.map(({ options }) => areaOf(options.hitSlop)[side] ?? 0));
    props.hitSlop = { left: reach('left'), top: reach('top'), right: reach('right'), bottom: reach('bottom') };
  }
  if (view.isMounted && !isSame(shown.get(view), props)) {
    shown.set(view, props);
    view.show(props);
  }
}

/** Gives its gestures to the first view within it. */
export class Attachment extends Component<Props> {
  #view: Instance | null = null;
  #bound = new Map<string, { event: NativeEvent; detach(): void }>();
  #tags: number[] = [];

  find(tag: number): Description | undefined {
    return this.props.gestures.find(({ handlerTag }) => handlerTag === tag);
  }

  override componentDidMount(): void {
    this.componentDidUpdate();
  }

  override componentDidUpdate(): void {
    this.#attach(viewOf(this), this.props.gestures);
  }

  override componentWillUnmount(): void {
    this.#attach(null, []);
  }

  override render(): ReactNode {
    return this.props.children;
  }

  #attach(view: Instance | null, gestures: Description[]): void {
    const previous = this.#view;
    this.#view = view;
    if (previous !== null && previous !== view) {
      wrappers.get(previous)?.delete(this);
      this.#bind(previous, []);
    }
    if (view !== null) {
      wrappers.set(view, (wrappers.get(view) ?? new Set<Attachment>()).add(this));
      this.#bind(view, gestures);
    }
    for (const tag of this.#tags.filter((tag) => owners.get(tag) === this)) {
      owners.delete(tag);
    }
    this.#tags = gestures.map(({ handlerTag }) => handlerTag);
    for (const tag of this.#tags) {
      owners.set(tag, this);
    }
    // The refs that name other gestures are only all set once the commit is over.
    queueMicrotask(() => new Set([previous, view]).forEach((changed) => void (changed && show(changed))));
  }

  #bind(view: Instance, gestures: Description[]): void {
    const wanted = new Map<string, Handler | undefined>();
    for (const { handlerTag, onMove, onState } of gestures) {
      wanted.set(`onGesture:${handlerTag}`, onMove).set(`onGestureState:${handlerTag}`, onState);
    }
    for (const [name, { event, detach }] of this.#bound) {
      if (wanted.get(name) !== event) {
        detach();
        this.#bound.delete(name);
      }
    }
    for (const [name, event] of wanted) {
      if (typeof event === 'object' && !this.#bound.has(name)) {
        // The hooks' events keep their numbers one level down.
        const mapping = event._argMapping.map((argument) => ({
          nativeEvent: argument?.nativeEvent?.handlerData ?? argument?.nativeEvent,
        }));
        this.#bound.set(name, { event, ...attachNativeEvent(view, name, mapping) });
      }
    }
  }
}
