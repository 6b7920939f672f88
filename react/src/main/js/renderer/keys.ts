// The script's side of keys and focus. Java decides where the focus is and what each key does, from the props made here.
import { host, type Props } from '../host';

/** An entry of `keyDownEvents`. A modifier that is left out must not be held, though Shift may be for a character. */
interface HandledKey {
  key: string;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  altKey?: boolean;
  metaKey?: boolean;
}

const NEXT_FOCUS = ['nextFocusUp', 'nextFocusDown', 'nextFocusLeft', 'nextFocusRight', 'nextFocusForward'];

function claims({ key, shiftKey, ctrlKey, altKey, metaKey }: HandledKey): string[] {
  const isCharacter = key.length === 1;
  const rest = `${ctrlKey ? 'C' : ''}${altKey ? 'A' : ''}${metaKey ? 'M' : ''}:${isCharacter ? key.toLowerCase() : key}`;
  return shiftKey === undefined && isCharacter ? [rest, `S${rest}`] : [shiftKey ? `S${rest}` : rest];
}

function claimedKeys(keys: unknown): string {
  if (!Array.isArray(keys) || keys.some((entry) => typeof entry?.key !== 'string')) {
    throw new Error(`keyDownEvents must be a list such as [{ key: 'i' }], but was ${JSON.stringify(keys)}`);
  }
  return `\n${keys.flatMap(claims).join('\n')}\n`;
}

/** Adds what Java needs to know about a view to move the focus and to route keys. */
export function addKeyProps(result: Props, props: Props): void {
  if (props.focusable != null || props.tabIndex != null) {
    result.focusable = Boolean(props.focusable ?? true);
  }
  if (props.tabIndex != null) {
    result.tabIndex = Number(props.tabIndex);
  }
  if (props.disabled || props['aria-disabled'] || (props.accessibilityState as Props | undefined)?.disabled) {
    result.disabled = true;
  }
  if (
    props['aria-hidden'] ||
    props.accessibilityElementsHidden ||
    props.importantForAccessibility === 'no-hide-descendants'
  ) {
    result.inert = true;
  }
  if (props['aria-modal'] || props.accessibilityViewIsModal) {
    result.modal = true;
    result.onRequestClose = Boolean(props.onRequestClose);
  }
  if (props.onClick) {
    result.onPress = true;
    addNextFocus(result, props);
  } else if (result.focusable || props.onEdit) {
    addNextFocus(result, props);
  }
  if (props.onKeyDown || props.onKeyUp || props.onKeyDownCapture || props.onKeyUpCapture) {
    result.onKey = true;
  }
  if (props.keyDownEvents) {
    result.claimedKeys = claimedKeys(props.keyDownEvents);
  }
  if (props.enableFocusRing != null) {
    result.enableFocusRing = Boolean(props.enableFocusRing);
  }
  // A virtualised list hands all its props to its scroll view.
  if (props.getItemCount) {
    result.virtualized = true;
  }
}

/** Each is a tag, as from `findNodeHandle`, or a view. */
function addNextFocus(result: Props, props: Props): void {
  for (const name of NEXT_FOCUS) {
    const next = props[name] as number | { tag?: number } | null | undefined;
    if (next) {
      result[name] = typeof next === 'number' ? next : (next.tag ?? 0);
    }
  }
}

/** Acts on the props that take the focus when they are first set. */
export function claimFocus(tag: number, props: Props, before?: Props): void {
  const isModal = (of?: Props) => of?.['aria-modal'] || of?.accessibilityViewIsModal;
  if (isModal(props) && !isModal(before)) {
    host.focus(tag, 'hold');
  }
  if (before === undefined ? props.autoFocus || props.hasTVPreferredFocus : isNewlyPreferred(props, before)) {
    host.focus(tag, 'autoFocus');
  }
}

const isNewlyPreferred = (props: Props, before: Props) => props.hasTVPreferredFocus && !before.hasTVPreferredFocus;
