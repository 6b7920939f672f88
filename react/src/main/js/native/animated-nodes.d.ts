// The insides of Animated that we use, for which React Native publishes no types.
declare module 'react-native/Libraries/Animated/AnimatedEvent' {
  export class AnimatedEvent {
    _argMapping: unknown[];
    __attach(view: unknown, name: string): void;
    __detach(view: unknown, name: string): void;
  }
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedNode' {
  export default class AnimatedNode {
    /** Ours: whether it can have no listeners. */
    isUnheard?: boolean;
    _listeners: Map<string, unknown>;
    __isNative: boolean;
    __attach(): void;
    __detach(): void;
    __getValue(): unknown;
    __callListeners(value: unknown): void;
    addListener(listener: () => void): string;
    removeListener(id: string): void;
  }
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedObject' {
  import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
  export function isPlainObject(value: unknown): boolean;
  export default class AnimatedObject extends AnimatedNode {}
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedProps' {
  import type { AnimatedEvent } from 'react-native/Libraries/Animated/AnimatedEvent';
  import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
  export default class AnimatedProps extends AnimatedNode {
    constructor(props: object, onChange: () => void, allowed: null, rootTag: number);
    _nodeKeys: string[];
    __getAnimatedValue(): Record<string, unknown>;
    __getValueWithStaticProps(props: object): Record<string, unknown>;
    __getNativeAnimatedEventTuples(): [name: string, event: AnimatedEvent][];
    __restoreDefaultValues(): void;
    setNativeView(view: unknown): void;
  }
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedStyle' {
  import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
  export default class AnimatedStyle extends AnimatedNode {}
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedTransform' {
  import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
  export default class AnimatedTransform extends AnimatedNode {}
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedValue' {
  import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
  export default class AnimatedValue extends AnimatedNode {}
}

declare module 'react-native/Libraries/Animated/nodes/AnimatedWithChildren' {
  import AnimatedNode from 'react-native/Libraries/Animated/nodes/AnimatedNode';
  export default class AnimatedWithChildren extends AnimatedNode {
    _children: AnimatedNode[];
  }
}
