// What scripts import as 'react-native-safe-area-context'. Nothing covers a root, so the insets are zero.
import { type ComponentType, createContext, type ReactNode, useContext, useMemo, useState } from 'react';
import { Dimensions, type LayoutChangeEvent, type LayoutRectangle, useWindowDimensions, View } from 'react-native';

type ViewProps = React.ComponentProps<typeof View>;

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

type Insets = typeof NO_INSETS;

interface Metrics {
  insets: Insets;
  frame: LayoutRectangle;
}

export const SafeAreaInsetsContext = createContext<Insets | null>(null);
export const SafeAreaFrameContext = createContext<LayoutRectangle | null>(null);
export const SafeAreaConsumer = SafeAreaInsetsContext.Consumer;
export const initialWindowSafeAreaInsets = NO_INSETS;

export const initialWindowMetrics: Metrics = {
  insets: NO_INSETS,
  get frame() {
    const { width, height } = Dimensions.get('window');
    return { x: 0, y: 0, width, height };
  },
};

export const useSafeAreaInsets = () => useContext(SafeAreaInsetsContext) ?? NO_INSETS;

export function useSafeAreaFrame(): LayoutRectangle {
  const { width, height } = useWindowDimensions();
  const whole = useMemo(() => ({ x: 0, y: 0, width, height }), [width, height]);
  return useContext(SafeAreaFrameContext) ?? whole;
}

export function SafeAreaListener({ onChange, style, ...rest }: ViewProps & { onChange(metrics: Metrics): void }) {
  function onLayout(event: LayoutChangeEvent) {
    rest.onLayout?.(event);
    onChange({ insets: NO_INSETS, frame: event.nativeEvent.layout });
  }
  return <View {...rest} style={[{ flex: 1 }, style]} onLayout={onLayout} />;
}

export function SafeAreaProvider({ children, ...rest }: ViewProps & { children?: ReactNode }) {
  const outer = useSafeAreaFrame();
  const [own, setOwn] = useState<LayoutRectangle>();
  const frame = own ?? outer;
  // Most providers fill the window, and their first layout should not render the application again.
  function onChange({ frame: next }: Metrics) {
    if ((['x', 'y', 'width', 'height'] as const).some((key) => next[key] !== frame[key])) {
      setOwn(next);
    }
  }
  return (
    <SafeAreaListener {...rest} onChange={onChange}>
      <SafeAreaFrameContext value={frame}>
        <SafeAreaInsetsContext value={NO_INSETS}>{children}</SafeAreaInsetsContext>
      </SafeAreaFrameContext>
    </SafeAreaListener>
  );
}

export function withSafeAreaInsets<Props>(Component: ComponentType<Props & { insets: Insets }>) {
  return (props: Props) => <Component {...props} insets={useSafeAreaInsets()} />;
}

export { SafeAreaInsetsContext as SafeAreaContext, useSafeAreaInsets as useSafeArea, View as SafeAreaView };
