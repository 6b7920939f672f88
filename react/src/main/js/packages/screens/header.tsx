// The bar that Android draws above a screen of a native stack.
import { Children, cloneElement, isValidElement, type ReactElement, type ReactNode } from 'react';
import {
  type ColorValue,
  I18nManager,
  Image,
  type ImageSourcePropType,
  Pressable,
  StyleSheet,
  Text,
  type TextStyle,
  View,
  type ViewProps,
} from 'react-native';

export interface HeaderConfig {
  children?: ReactNode;
  hidden?: boolean;
  hideBackButton?: boolean;
  backButtonInCustomView?: boolean;
  hideShadow?: boolean;
  translucent?: boolean;
  backgroundColor?: ColorValue;
  color?: ColorValue;
  title?: string;
  titleColor?: ColorValue;
  titleFontFamily?: string;
  titleFontSize?: number;
  titleFontWeight?: string;
}

const styles = StyleSheet.create({
  bar: { height: 56, flexDirection: 'row', alignItems: 'center', paddingHorizontal: 16, zIndex: 1 },
  floating: { position: 'absolute', left: 0, right: 0 },
  back: { width: 56, height: 56, marginStart: -16, marginEnd: 16, alignItems: 'center', justifyContent: 'center' },
  chevron: { width: 12, height: 12, borderLeftWidth: 2, borderBottomWidth: 2 },
  part: { flexDirection: 'row', alignItems: 'center' },
  center: { ...StyleSheet.absoluteFill, justifyContent: 'center', pointerEvents: 'box-none' },
});

const part = (own: ViewProps['style']) => (props: ViewProps) => (
  <View {...props} style={[styles.part, own, props.style]} />
);

export const ScreenStackHeaderLeftView = part(null);
export const ScreenStackHeaderCenterView = part(styles.center);
export const ScreenStackHeaderRightView = part({ marginStart: 'auto' });

export function ScreenStackHeaderBackButtonImage({ source }: { source: ImageSourcePropType }) {
  return <Image source={source} resizeMode="contain" style={{ width: 24, height: 24 }} />;
}

/** The elements among some children, without the fragments around them. */
function partsOf(children: ReactNode): ReactElement[] {
  return Children.toArray(children)
    .filter(isValidElement<ViewProps>)
    .flatMap((child) => (typeof child.type === 'symbol' ? partsOf(child.props.children) : child));
}

export function Header({ config, onBack }: { config: HeaderConfig; onBack?: () => void }) {
  const parts = partsOf(config.children);
  const [image, left, center, right] = [
    ScreenStackHeaderBackButtonImage,
    ScreenStackHeaderLeftView,
    ScreenStackHeaderCenterView,
    ScreenStackHeaderRightView,
  ].map((type) => parts.find((element) => element.type === type));
  const title = {
    flexShrink: 1,
    color: config.titleColor,
    fontFamily: config.titleFontFamily,
    fontSize: config.titleFontSize ?? 20,
    // React Navigation makes a string even of a weight that is missing.
    fontWeight: config.titleFontWeight === 'undefined' ? undefined : config.titleFontWeight,
  } as TextStyle;
  const chevron = { borderColor: config.color, transform: [{ rotate: I18nManager.isRTL ? '225deg' : '45deg' }] };
  const { backgroundColor, hideShadow, translucent } = config;
  return (
    <View style={[styles.bar, translucent && styles.floating, { backgroundColor, elevation: hideShadow ? 0 : 4 }]}>
      {onBack && !config.hideBackButton && (!left || config.backButtonInCustomView) && (
        <Pressable role="button" aria-label="Back" style={styles.back} onPress={onBack}>
          {image ?? <View style={[styles.chevron, chevron]} />}
        </Pressable>
      )}
      {!left && !center && (
        <Text role="heading" numberOfLines={1} style={title}>
          {config.title}
        </Text>
      )}
      {left && cloneElement(left, { key: 'left' })}
      {center && cloneElement(center, { key: 'center' })}
      {right && cloneElement(right, { key: 'right' })}
    </View>
  );
}
