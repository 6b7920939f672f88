// Turns the options of a gesture into the rules by which Java recognises it. The defaults are those of Android.

export type Kind = 'pan' | 'tap' | 'longPress' | 'fling' | 'twoFingers' | 'nativeView';

export const Directions = { RIGHT: 1, LEFT: 2, UP: 4, DOWN: 8 };

type Offset = number | [number, number];
type Sides = Partial<Record<'left' | 'top' | 'right' | 'bottom', number>>;
type HitSlop = number | null | (Sides & Partial<Record<'horizontal' | 'vertical' | 'width' | 'height', number>>);

/** Under the names that the builders and the hooks use. */
export interface Options {
  enabled?: boolean;
  hitSlop?: HitSlop;
  shouldCancelWhenOutside?: boolean;
  cancelsJSResponder?: boolean;
  minPointers?: number;
  numberOfPointers?: number;
  activeOffsetX?: Offset;
  activeOffsetY?: Offset;
  failOffsetX?: Offset;
  failOffsetY?: Offset;
  minDistance?: number;
  maxDistance?: number;
  maxDeltaX?: number;
  maxDeltaY?: number;
  minVelocity?: number;
  minVelocityX?: number;
  minVelocityY?: number;
  activateAfterLongPress?: number;
  minDuration?: number;
  maxDuration?: number;
  maxDelay?: number;
  numberOfTaps?: number;
  direction?: number;
}

const HOLDING_SLOP = 10;
const FLING_SPEED = 700;

const either = (limit?: number): Offset | undefined =>
  limit === undefined ? undefined : [-Math.abs(limit), Math.abs(limit)];

function boundsOf(x?: Offset, y?: Offset): Sides {
  const range = (offset?: Offset) =>
    typeof offset === 'number' ? (offset < 0 ? [offset] : [undefined, offset]) : (offset ?? []);
  const [left, right] = range(x);
  const [top, bottom] = range(y);
  return { left, top, right, bottom };
}

export function areaOf(hitSlop: HitSlop | undefined): Sides {
  const { horizontal, vertical, ...sides } =
    typeof hitSlop === 'number' ? { horizontal: hitSlop, vertical: hitSlop } : (hitSlop ?? {});
  return { left: horizontal, right: horizontal, top: vertical, bottom: vertical, ...sides };
}

function pan(options: Options) {
  const { activeOffsetX, activeOffsetY, minDistance, minVelocity, minVelocityX, minVelocityY } = options;
  const failBounds = boundsOf(options.failOffsetX, options.failOffsetY);
  if (options.activateAfterLongPress) {
    return { failBounds, hold: options.activateAfterLongPress, maxDistance: HOLDING_SLOP };
  }
  const criteria = [activeOffsetX, activeOffsetY, minDistance, minVelocity, minVelocityX, minVelocityY];
  return {
    hasCriteria: criteria.some((criterion) => criterion !== undefined),
    activeBounds: boundsOf(activeOffsetX, activeOffsetY),
    failBounds,
    minDistance,
    minSpeed: minVelocity,
    speedBounds: boundsOf(either(minVelocityX), either(minVelocityY)),
  };
}

function tap({ numberOfTaps = 1, maxDuration = 500, maxDelay = 200, maxDistance, maxDeltaX, maxDeltaY }: Options) {
  const failBounds = boundsOf(either(maxDeltaX), either(maxDeltaY));
  return { discrete: true, taps: numberOfTaps, maxDuration, maxDelay, maxDistance, failBounds };
}

function longPress({ minDuration = 500, maxDistance = HOLDING_SLOP }: Options) {
  return { hold: minDuration, maxDistance };
}

function fling({ direction = Directions.RIGHT }: Options) {
  const speed = (towards: number, sign: number) => (direction & towards ? sign * FLING_SPEED : undefined);
  const { LEFT, UP, RIGHT, DOWN } = Directions;
  const speedBounds = { left: speed(LEFT, -1), top: speed(UP, -1), right: speed(RIGHT, 1), bottom: speed(DOWN, 1) };
  return { discrete: true, maxDuration: 800, speedBounds };
}

/** It is null for a gesture that is off, that one pointer can never make, or that stands for a scroll view. */
export function rulesOf(kind: Kind, options: Options): object | null {
  const pointers = options.minPointers ?? options.numberOfPointers ?? 1;
  if (kind === 'twoFingers' || kind === 'nativeView' || options.enabled === false || pointers > 1) {
    return null;
  }
  return {
    area: areaOf(options.hitSlop),
    hasCriteria: true,
    cancelsOutside: options.shouldCancelWhenOutside ?? (kind === 'tap' || kind === 'longPress'),
    cancelsTouch: options.cancelsJSResponder ?? true,
    ...{ pan, tap, longPress, fling }[kind](options),
  };
}
