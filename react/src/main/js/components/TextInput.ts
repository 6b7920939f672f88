import {
  Children,
  createElement,
  isValidElement,
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { TextInputProps } from 'react-native';
import usePressability from 'react-native/Libraries/Pressability/usePressability';
import type { Props } from '../host';
import type { HostEvent } from '../renderer/events';
import { Instance } from '../renderer/instance';
import { synchronously } from '../renderer/reconciler';
import { TextInputState } from '../text/focus';
import { type Edit, Mirror, type MirroredProps } from '../text/mirror';

type Handlers = Partial<Record<'onFocus' | 'onBlur' | 'onEndEditing' | 'onSubmitEditing', (event: HostEvent) => void>>;
type InputProps = Omit<TextInputProps, keyof Handlers | keyof MirroredProps> &
  Handlers &
  MirroredProps & { ref?: Ref<Instance>; rows?: number };

const asText = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : undefined);

const textOf = (children: ReactNode): string =>
  Children.toArray(children)
    .map((child) => (isValidElement<{ children?: ReactNode }>(child) ? textOf(child.props.children) : asText(child)))
    .join('');

function submitBehaviorOf({ submitBehavior, blurOnSubmit, multiline }: InputProps): string {
  if (multiline) {
    return submitBehavior ?? (blurOnSubmit ? 'blurAndSubmit' : 'newline');
  }
  return submitBehavior ?? (blurOnSubmit === false ? 'submit' : 'blurAndSubmit');
}

/** Gives a view the methods that a ref to an input has. */
function addMethods(view: Instance, mirror: Mirror): void {
  const { focus, blur, setNativeProps } = Instance.prototype;
  Object.assign(view, {
    focus() {
      if (view.isMounted && view.props.editable !== false) {
        TextInputState.focusInput(view);
        focus.call(view);
      }
    },
    blur() {
      TextInputState.blurInput(view);
      blur.call(view);
    },
    isFocused: () => TextInputState.currentlyFocusedInput() === view,
    getNativeRef: () => view,
    clear: () => mirror.setText(''),
    setSelection: (start: number, end?: number) => mirror.setSelection(start, end),
    setNativeProps({ text, selection, ...rest }: Props & Pick<MirroredProps, 'selection'>) {
      setNativeProps.call(view, 'editable' in rest ? { ...rest, readOnly: rest.editable === false } : rest);
      if (typeof text === 'string') {
        mirror.setText(text);
      }
      if (selection) {
        mirror.setSelection(selection.start, selection.end);
      }
    },
  });
}

export function TextInput({ ref, children, ...props }: InputProps) {
  const mirror = useRef<Mirror>(null);
  const mirrored = {
    ...props,
    value: asText(props.value),
    defaultValue: Children.toArray(children).length > 0 ? textOf(children) : asText(props.defaultValue),
  };
  const attach = useCallback((view: Instance | null) => {
    if (view !== null && mirror.current === null) {
      mirror.current = new Mirror(view);
      addMethods(view, mirror.current);
    }
  }, []);
  useLayoutEffect(() => mirror.current?.rendered(mirrored));
  useLayoutEffect(() => () => mirror.current?.close(), []);
  useImperativeHandle(ref, () => mirror.current?.view as Instance, []);

  const { hitSlop, onPress, onPressIn, onPressOut } = props;
  const config = useMemo(
    () => ({ hitSlop, onPress, onPressIn, onPressOut }),
    [hitSlop, onPress, onPressIn, onPressOut],
  );
  // Enter is not a press here.
  const { onClick: _, ...touchHandlers } = usePressability(config);

  const withText = (event: HostEvent) => {
    Object.assign(event.nativeEvent, { text: mirror.current?.text });
    return event;
  };
  return createElement('TextInput', {
    ...props,
    ...touchHandlers,
    ref: attach,
    style: props.textAlign || props.textAlignVertical ? [alignmentOf(props), props.style] : props.style,
    focusable: props.editable === false ? false : props.focusable,
    readOnly: props.readOnly ?? props.editable === false,
    numberOfLines: props.rows ?? props.numberOfLines,
    submitBehavior: submitBehaviorOf(props),
    hasStyledChildren: Children.toArray(children).some(isValidElement),
    onEdit: (event: HostEvent) => mirror.current?.edited(event.nativeEvent as Edit),
    onSubmitEditing: (event: HostEvent) => synchronously(() => props.onSubmitEditing?.(withText(event))),
    onFocus(event: HostEvent) {
      TextInputState.focusInput(event.target);
      props.onFocus?.(withText(event));
    },
    onBlur(event: HostEvent) {
      TextInputState.blurInput(event.target);
      props.onBlur?.(withText(event));
      props.onEndEditing?.(event);
    },
  });
}
TextInput.displayName = 'TextInput';
TextInput.State = TextInputState;

const alignmentOf = ({ textAlign, textAlignVertical }: InputProps) => ({ textAlign, textAlignVertical });
