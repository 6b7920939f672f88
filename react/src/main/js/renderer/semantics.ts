// Gathers a view's accessibility props, in both of their spellings, into the one that Java decodes.
import type { ViewProps } from 'react-native';
import type { Props } from '../host';

export const isHidden = (props: Props) =>
  props['aria-hidden'] ||
  props.accessibilityElementsHidden ||
  props.importantForAccessibility === 'no-hide-descendants';

export const isModal = (props: Props) => props['aria-modal'] || props.accessibilityViewIsModal;

const text = (value: unknown) => (value === undefined || value === null ? '' : String(value));

/** The result already says whether the view is focusable, pressable and disabled. */
export function addSemantics(result: Props, props: Props & ViewProps): void {
  const { accessibilityState: state, accessibilityValue: value } = props;
  const checked = props['aria-checked'] ?? state?.checked;
  const expanded = props['aria-expanded'] ?? state?.expanded;
  const holds = {
    FOCUSABLE: (result.focusable ?? result.onPress) && !result.disabled,
    DISABLED: result.disabled,
    CHECKED: checked === true,
    MIXED: checked === 'mixed',
    SELECTED: props['aria-selected'] ?? state?.selected,
    EXPANDED: expanded === true,
    COLLAPSED: expanded === false,
    BUSY: props['aria-busy'] ?? state?.busy,
    MODAL: result.modal,
    HIDDEN: result.inert,
  };
  const actions = (props.accessibilityActions ?? []).map((action) => text(action.name));
  const semantics: Props = {
    role: text(props.role ?? props.accessibilityRole),
    label: text(props['aria-label'] ?? props.accessibilityLabel ?? props.alt ?? props.placeholder),
    hint: text(props.accessibilityHint),
    value: text(props['aria-valuetext'] ?? value?.text),
    states: Object.keys(holds).filter((name) => holds[name as keyof typeof holds]),
    actions: result.onPress && !actions.includes('activate') ? ['activate', ...actions] : actions,
  };
  if (props.accessible ?? result.onPress) {
    semantics.whole = true;
  }
  const now = props['aria-valuenow'] ?? value?.now;
  const range = [props['aria-valuemin'] ?? value?.min ?? 0, props['aria-valuemax'] ?? value?.max ?? 100, now];
  if (range.every(Number.isFinite)) {
    semantics.range = range;
  }
  result.semantics = semantics;
}
