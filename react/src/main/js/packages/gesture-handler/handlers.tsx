// The components of the package's first API, such as `PanGestureHandler`.
import { Component, type ReactNode } from 'react';
import { Attachment, type Handler, nextHandlerTag, type Payload, State } from './attachment';
import type { Kind, Options } from './rules';

type Listener = (event: { nativeEvent: Payload }) => void;

interface Props extends Options, Partial<Record<(typeof BY_STATE)[keyof typeof BY_STATE], Listener>> {
  children?: ReactNode;
  onGestureEvent?: Handler;
  onHandlerStateChange?: Handler;
  simultaneousHandlers?: unknown;
  waitFor?: unknown;
  blocksHandlers?: unknown;
  minDist?: number;
  maxDist?: number;
  minDurationMs?: number;
  maxDurationMs?: number;
  maxDelayMs?: number;
}

const BY_STATE = {
  [State.FAILED]: 'onFailed',
  [State.BEGAN]: 'onBegan',
  [State.CANCELLED]: 'onCancelled',
  [State.ACTIVE]: 'onActivated',
  [State.END]: 'onEnded',
} as const;

function handlerOf(kind: Kind) {
  return class GestureHandler extends Component<Props> {
    readonly handlerTag = nextHandlerTag();

    #onState: Listener = (event) => {
      (this.props.onHandlerStateChange as Listener | undefined)?.(event);
      const name = BY_STATE[event.nativeEvent.state];
      if (name !== undefined) {
        this.props[name]?.(event);
      }
    };

    override render(): ReactNode {
      const { props } = this;
      const { onHandlerStateChange } = props;
      const gesture = {
        handlerTag: this.handlerTag,
        kind,
        options: {
          minDistance: props.minDist,
          maxDistance: props.maxDist,
          minDuration: props.minDurationMs,
          maxDuration: props.maxDurationMs,
          maxDelay: props.maxDelayMs,
          ...props,
        },
        onMove: props.onGestureEvent ?? undefined,
        onState:
          onHandlerStateChange && typeof onHandlerStateChange === 'object' ? onHandlerStateChange : this.#onState,
        simultaneous: [props.simultaneousHandlers].flat(),
        waitsFor: [props.waitFor].flat(),
        blocks: [props.blocksHandlers].flat(),
      };
      return <Attachment gestures={[gesture]}>{props.children}</Attachment>;
    }
  };
}

export const PanGestureHandler = handlerOf('pan');
export const TapGestureHandler = handlerOf('tap');
export const LongPressGestureHandler = handlerOf('longPress');
export const FlingGestureHandler = handlerOf('fling');
export const PinchGestureHandler = handlerOf('twoFingers');
export const RotationGestureHandler = handlerOf('twoFingers');

/** Java knows its scroll views, so this only gives a pan something to name as simultaneous. */
export class NativeViewGestureHandler extends Component<{ children?: ReactNode }> {
  readonly kind: Kind = 'nativeView';

  override render(): ReactNode {
    return this.props.children;
  }
}
