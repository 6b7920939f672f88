// The script's side of keys and focus. Java decides where the focus is and what each key does, from the props made here.
import { host, type Props } from '../host';
import { addSemantics, isHidden, isModal } from './semantics';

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

/** The props that matter here, apart from those that matter only together with one of these. */
const NAMES = new Set([
  ...['focusable', 'tabIndex', 'disabled', 'enableFocusRing', 'getItemCount', 'keyDownEvents', 'onContextMenu'],
  ...['onClick', 'onKeyDown', 'onKeyUp', 'onKeyDownCapture', 'onKeyUpCapture', ...NEXT_FOCUS],
  ...['accessible', 'role', 'alt', 'placeholder', 'importantForAccessibility'],
  ...['Role', 'Label', 'Hint', 'State', 'Value', 'Actions', 'ElementsHidden', 'ViewIsModal'].map(
    (name) => `accessibility${name}`,
  ),
  ...['label', 'hidden', 'modal', 'disabled', 'checked', 'selected', 'expanded', 'busy', 'valuenow', 'valuetext'].map(
    (name) => `aria-${name}`,
  ),
]);

/** Adds what Java needs to know about a view to move the focus, to route keys and to tell screen readers. */
export function addInputProps(result: Props, props: Props): void {
  // Most views have two or three props, and none of these.
  for (const name in props) {
    if (NAMES.has(name) && props[name] !== undefined) {
      addKeyProps(result, props);
      addSemantics(result, props);
      return;
    }
  }
}

function addKeyProps(result: Props, props: Props): void {
  if (props.focusable != null || props.tabIndex != null) {
    result.focusable = Boolean(props.focusable ?? true);
  }
  if (props.tabIndex != null) {
    result.tabIndex = Number(props.tabIndex);
  }
  if (props.disabled || props['aria-disabled'] || (props.accessibilityState as Props | undefined)?.disabled) {
    result.disabled = true;
  }
  if (isHidden(props)) {
    result.inert = true;
  }
  if (isModal(props)) {
    result.modal = true;
    result.onRequestClose = Boolean(props.onRequestClose);
  }
  if (props.onClick) {
    result.onPress = true;
  }
  if (props.onContextMenu) {
    result.onContextMenu = true;
    result.onTouch = true;
  }
  addNextFocus(result, props);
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
  if (isModal(props) && !(before && isModal(before))) {
    host.focus(tag, 'hold');
  }
  if ((props.autoFocus && !before) || (props.hasTVPreferredFocus && !before?.hasTVPreferredFocus)) {
    host.focus(tag, 'autoFocus');
  }
}
