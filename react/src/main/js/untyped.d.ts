// Types for the modules that come without any.

declare module 'flow-remove-types' {
  export default function removeFlowTypes(
    source: string,
    options: { all: boolean; ignoreUninitializedFields: boolean },
  ): { toString(): string };
}

declare module 'react-native/Libraries/Animated/animations/TimingAnimation' {
  export default class TimingAnimation {
    _duration: number;
    _easing: (progress: number) => number;
    __getNativeAnimationConfig(): { frames: number[] };
  }
}

declare module 'react-native/Libraries/EventEmitter/RCTDeviceEventEmitter' {
  const emitter: {
    emit(name: string, payload: unknown): void;
    addListener(name: string, listener: (payload: never) => void): { remove(): void };
  };
  export default emitter;
}

declare module 'react-native/Libraries/Pressability/Pressability' {
  export default class Pressability {
    _createEventHandlers(): Record<string, unknown>;
  }
}

declare module 'react-native/Libraries/StyleSheet/flattenStyle' {
  export default function flattenStyle(style: unknown): Record<string, unknown> | undefined;
}

declare module 'react-native/Libraries/StyleSheet/process*' {
  export default function process(value: unknown): unknown;
}

declare module 'react-native/src/private/animated/NativeAnimatedHelper' {
  const helper: {
    API: {
      addAnimatedEventToView(view: number, name: string, mapping: object): void;
    };
  };
  export default helper;
}

// The rest are only passed on to scripts.
declare module 'core-js-pure/*';
declare module 'react-native/Libraries/*';
declare module 'react-native/src/private/webapis/*';
