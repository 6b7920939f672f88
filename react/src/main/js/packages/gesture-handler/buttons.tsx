// The package's buttons, made of `Pressable`.
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { type ColorValue, Pressable, type StyleProp, StyleSheet, View, type ViewStyle } from 'react-native';
import { TapGestureHandler } from './handlers';

/** Makes a touchable win a tap against the gestures around it, as the package's own do, and still lose to a pan. */
export function amongGestures<Props extends { disabled?: boolean | null }>(Touchable: ComponentType<Props>) {
  return (props: Props) => (
    <TapGestureHandler enabled={!props.disabled} cancelsJSResponder={false} maxDuration={60_000}>
      <Touchable {...props} />
    </TapGestureHandler>
  );
}

export const GesturePressable = amongGestures<ComponentProps<typeof Pressable>>(Pressable);

interface ButtonProps extends Omit<ComponentProps<typeof Pressable>, 'onPress' | 'style'> {
  enabled?: boolean;
  onPress?(pointerInside: boolean): void;
  onActiveStateChange?(active: boolean): void;
}

interface StyledProps extends Omit<ButtonProps, 'children'> {
  style?: StyleProp<ViewStyle>;
  children?: ReactNode;
  activeOpacity?: number;
  underlayColor?: ColorValue;
}

export function BaseButton(props: ButtonProps & Pick<ComponentProps<typeof Pressable>, 'style'>) {
  const { enabled = true, onPress, onActiveStateChange, ...rest } = props;
  return (
    <GesturePressable
      accessibilityRole="button"
      delayLongPress={600}
      {...rest}
      disabled={!enabled}
      onPress={() => onPress?.(true)}
      onPressIn={() => onActiveStateChange?.(true)}
      onPressOut={() => onActiveStateChange?.(false)}
    />
  );
}

export function RectButton({ activeOpacity = 0.105, underlayColor = 'black', children, ...rest }: StyledProps) {
  const { borderRadius } = StyleSheet.flatten(rest.style) ?? {};
  const underlay = { backgroundColor: underlayColor, opacity: activeOpacity, borderRadius };
  return (
    <BaseButton {...rest}>
      {({ pressed }) => (
        <>
          {pressed && <View style={[StyleSheet.absoluteFill, underlay]} />}
          {children}
        </>
      )}
    </BaseButton>
  );
}

export function BorderlessButton({ activeOpacity = 0.3, style, ...rest }: StyledProps) {
  return <BaseButton {...rest} style={({ pressed }) => [style, pressed && { opacity: activeOpacity }]} />;
}
