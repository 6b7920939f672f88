// The stack that React Navigation's native stack renders. A new screen slides or fades in on the native driver.
import { Children, createContext, isValidElement, use, useEffect, useEffectEvent, useState } from 'react';
import {
  Animated,
  Easing,
  type StyleProp,
  useAnimatedValue,
  useWindowDimensions,
  View,
  type ViewProps,
  type ViewStyle,
} from 'react-native';
import { Header, type HeaderConfig } from './header';

type Listener = (event: { nativeEvent: object }) => void;

interface ItemProps extends ViewProps {
  /** It is 0 for a screen that is loaded ahead of time. */
  activityState?: number;
  stackAnimation?: string;
  stackPresentation?: string;
  contentStyle?: StyleProp<ViewStyle>;
  headerConfig?: HeaderConfig;
  onWillAppear?: Listener;
  onAppear?: Listener;
  onWillDisappear?: Listener;
  onDisappear?: Listener;
  onHeaderBackButtonClicked?(): void;
}

/** How far a screen that hides all below it has come. */
type Cover = 'coming' | 'whole';

interface Place {
  isFirst: boolean;
  isNew: boolean;
  coveredBy: Cover | undefined;
  setCover(cover: Cover | undefined): void;
}

const PlaceContext = createContext<Place>({ isFirst: true, isNew: false, coveredBy: undefined, setCover() {} });

const EVENT = { nativeEvent: {} };

export function ScreenStack({ children, style }: ViewProps) {
  const screens = Children.toArray(children).filter(isValidElement);
  const [covers, setCovers] = useState<Record<string, Cover | undefined>>({});
  const [hasMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return (
    <View style={[{ overflow: 'hidden' }, style]}>
      {screens.map((screen, index) => {
        const key = String(screen.key);
        const above = screens.slice(index + 1).map((other) => covers[String(other.key)]);
        const place: Place = {
          isFirst: index === 0,
          isNew: hasMounted,
          coveredBy: above.includes('whole') ? 'whole' : above.find(Boolean),
          setCover: (cover) => setCovers(({ [key]: _, ...others }) => (cover ? { ...others, [key]: cover } : others)),
        };
        return (
          <PlaceContext key={key} value={place}>
            {screen}
          </PlaceContext>
        );
      })}
    </View>
  );
}

function entranceOf(animation: string, progress: Animated.Value, width: number, height: number) {
  const from = (distance: number) => progress.interpolate({ inputRange: [0, 1], outputRange: [distance, 0] });
  if (animation === 'slide_from_bottom') {
    return { transform: [{ translateY: from(height) }] };
  }
  if (/_from_(left|right)$/.test(animation)) {
    return { transform: [{ translateX: from(animation.endsWith('left') ? -width : width) }] };
  }
  return { opacity: progress, transform: [{ translateY: from(animation === 'fade' ? 0 : height * 0.08) }] };
}

export function ScreenStackItem(props: ItemProps) {
  const { activityState, stackAnimation = 'default', stackPresentation = 'push', headerConfig } = props;
  const { isFirst, isNew, coveredBy, setCover } = use(PlaceContext);
  const { width, height } = useWindowDimensions();
  const isActive = activityState !== 0;
  const [arrived, setArrived] = useState(isActive && (!isNew || stackAnimation === 'none'));
  const progress = useAnimatedValue(arrived ? 1 : 0);
  useEffect(() => {
    if (isActive && !arrived) {
      const timing = { toValue: 1, duration: 300, easing: Easing.out(Easing.cubic), useNativeDriver: true };
      Animated.timing(progress, timing).start(() => setArrived(true));
    }
  }, [isActive, arrived, progress]);

  const isOpaque = isActive && !/transparent/i.test(stackPresentation);
  const cover = useEffectEvent(setCover);
  useEffect(() => {
    cover(isOpaque ? (arrived ? 'whole' : 'coming') : undefined);
    return () => cover(undefined);
  }, [isOpaque, arrived]);

  const willShow = isActive && coveredBy === undefined;
  const isShown = arrived && coveredBy !== 'whole';
  useTurn(willShow, props.onWillAppear, props.onWillDisappear);
  useTurn(isShown, props.onAppear, props.onDisappear);

  return (
    <View
      aria-hidden={props['aria-hidden']}
      pointerEvents={willShow ? 'box-none' : 'none'}
      style={[props.style, (!isActive || coveredBy === 'whole') && { opacity: 0 }]}
    >
      <Animated.View style={[{ flex: 1 }, entranceOf(stackAnimation, progress, width, height)]}>
        {headerConfig && !headerConfig.hidden && (
          <Header config={headerConfig} onBack={isFirst ? undefined : props.onHeaderBackButtonClicked} />
        )}
        <View style={[{ flex: 1 }, props.contentStyle]}>{props.children}</View>
      </Animated.View>
    </View>
  );
}

/** Tells one listener when something becomes true, and the other when that ends. */
function useTurn(condition: boolean, onBegin?: Listener, onEnd?: Listener): void {
  const tell = useEffectEvent((begins: boolean) => (begins ? onBegin : onEnd)?.(EVENT));
  useEffect(() => {
    if (!condition) {
      return undefined;
    }
    tell(true);
    return () => tell(false);
  }, [condition]);
}
