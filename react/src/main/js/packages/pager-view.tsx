// What scripts import as 'react-native-pager-view': a paged scroll view, whose position Java also tells in pages.
import {
  Children,
  cloneElement,
  createElement,
  isValidElement,
  type ReactElement,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { I18nManager, Keyboard, type LayoutChangeEvent, StyleSheet, View, type ViewProps } from 'react-native';
import { scrollCommands } from '../native/views';
import type { Instance } from '../renderer/instance';

type Listener<Event> = (event: { nativeEvent: Event }) => void;
type Phase = 'idle' | 'dragging' | 'settling';

interface Props extends ViewProps {
  ref?: Ref<Instance>;
  initialPage?: number;
  orientation?: 'horizontal' | 'vertical';
  layoutDirection?: 'ltr' | 'rtl' | 'locale';
  scrollEnabled?: boolean;
  overdrag?: boolean;
  pageMargin?: number;
  keyboardDismissMode?: 'none' | 'on-drag';
  offscreenPageLimit?: number;
  overScrollMode?: string;
  lazy?: boolean;
  lazyPreloadDistance?: number;
  renderLazyPlaceholder?(index: number): ReactNode;
  onPageScroll?: Listener<{ position: number; offset: number }>;
  onPageSelected?: Listener<{ position: number }>;
  onPageScrollStateChanged?: Listener<{ pageScrollState: Phase }>;
}

const MIRROR = { transform: [{ scaleX: -1 }] };

export default function PagerView(props: Props) {
  const { ref, children, style, initialPage = 0, orientation, layoutDirection = 'locale', ...rest } = props;
  const { lazy, lazyPreloadDistance = 1, renderLazyPlaceholder, overdrag = false, pageMargin = 0, ...others } = rest;
  const { onPageSelected, onPageScrollStateChanged, offscreenPageLimit, overScrollMode, ...hostProps } = others;
  const pages = Children.toArray(children).filter(isValidElement) as ReactElement<ViewProps>[];
  const horizontal = orientation !== 'vertical';
  const direction = layoutDirection === 'rtl' || (layoutDirection === 'locale' && I18nManager.isRTL) ? 'rtl' : 'ltr';
  const mirror = horizontal && direction === 'rtl' && MIRROR;

  const view = useRef<Instance>(null);
  const [size, setSize] = useState(0);
  const [wanted, setWanted] = useState(initialPage);
  const [live] = useState(() => ({ page: initialPage, phase: 'idle' as Phase, seen: new Set<unknown>() }));
  const clamp = (index: number) => Math.max(0, Math.min(pages.length - 1, Math.round(index)));
  const step = size + pageMargin;
  const page = clamp(wanted);

  function enter(pageScrollState: Phase) {
    if (live.phase !== pageScrollState) {
      live.phase = pageScrollState;
      onPageScrollStateChanged?.({ nativeEvent: { pageScrollState } });
    }
  }

  function select(position: number) {
    if (live.page !== position) {
      live.page = position;
      setWanted(position);
      onPageSelected?.({ nativeEvent: { position } });
    }
  }

  function scrollTo(index: number, animated: boolean) {
    if (view.current !== null && size > 0) {
      scrollCommands.scrollTo(view.current, horizontal ? index * step : 0, horizontal ? 0 : index * step, animated);
    }
  }

  function go(index: number, animated: boolean) {
    scrollTo(clamp(index), animated);
    select(clamp(index));
  }

  /** A drag that ends between pages goes on by itself, and a glide that ends there was caught. */
  function onStop({ nativeEvent: { contentOffset } }: { nativeEvent: { contentOffset: { x: number; y: number } } }) {
    const position = (contentOffset.x + contentOffset.y) / step;
    if (Math.abs(position - clamp(position)) * step < 1) {
      select(clamp(position));
      enter('idle');
    }
  }

  // The object stays the same, because Animated ties its events to it.
  useImperativeHandle(ref, () => view.current as Instance, []);
  useLayoutEffect(() => {
    Object.assign(view.current as Instance, {
      pagerView: view.current,
      setPage: (index: number) => go(index, true),
      setPageWithoutAnimation: (index: number) => go(index, false),
      setScrollEnabled: (scrollEnabled: boolean) => view.current?.setNativeProps({ scrollEnabled }),
    });
  });
  // It keeps its page when its size changes, and leaves a page that has gone.
  useLayoutEffect(() => go(live.page, false), [step, horizontal, page !== wanted]);
  // Android tells of the first page too.
  useEffect(() => void onPageSelected?.({ nativeEvent: { position: live.page } }), []);

  const extent = { [horizontal ? 'width' : 'height']: size > 0 ? size : '100%' };
  const content = pages.map((element, index) => {
    if (!lazy || Math.abs(index - page) <= lazyPreloadDistance) {
      live.seen.add(element.key);
    }
    // Until it knows its size it cannot scroll, so the first page to show stands in front.
    const order =
      size === 0 && index < page && ({ position: 'absolute', opacity: 0, width: '100%', height: '100%' } as const);
    return (
      <View
        key={element.key}
        style={[extent, { direction, overflow: 'hidden' }, mirror, order]}
        aria-hidden={index !== page}
      >
        {live.seen.has(element.key)
          ? cloneElement(element, { style: [element.props.style, StyleSheet.absoluteFill] })
          : renderLazyPlaceholder?.(index)}
      </View>
    );
  });
  const flexDirection = horizontal ? 'row' : 'column';
  const strip = { flexDirection, gap: pageMargin, [horizontal ? 'minWidth' : 'minHeight']: '100%' } as const;
  return createElement(
    'ScrollView',
    {
      ...hostProps,
      ref: view,
      style: [style, { flexDirection, direction: 'ltr', overflow: 'scroll' }, mirror],
      horizontal,
      bounces: overdrag,
      snapToInterval: size > 0 ? step : undefined,
      disableIntervalMomentum: true,
      showsHorizontalScrollIndicator: false,
      showsVerticalScrollIndicator: false,
      onLayout(event: LayoutChangeEvent) {
        setSize(event.nativeEvent.layout[horizontal ? 'width' : 'height']);
        props.onLayout?.(event);
      },
      onScrollBeginDrag() {
        enter('dragging');
        if (props.keyboardDismissMode === 'on-drag') {
          Keyboard.dismiss();
        }
      },
      onScrollEndDrag: onStop,
      onMomentumScrollBegin: () => enter('settling'),
      onMomentumScrollEnd: onStop,
    },
    <View style={size > 0 ? strip : [strip, extent]}>{content}</View>,
  );
}
