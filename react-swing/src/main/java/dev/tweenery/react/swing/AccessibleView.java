package dev.tweenery.react.swing;

import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.Semantics;
import dev.tweenery.react.view.Semantics.State;
import dev.tweenery.react.view.View;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleComponent;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleEditableText;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.accessibility.AccessibleText;
import javax.accessibility.AccessibleValue;
import org.jspecify.annotations.Nullable;

/** One view as a screen reader sees it. It answers from the view as that is now. */
final class AccessibleView extends AccessibleContext implements Accessible, AccessibleAction, AccessibleValue {
    /** What listeners were last told. */
    private record Told(
            String name,
            String description,
            List<AccessibleState> states,
            @Nullable Number value,
            String text,
            int caret,
            List<Accessible> children) {}

    final AccessibleOutline outline;
    final View view;
    private final AccessibleBox box = new AccessibleBox(this);
    private List<Accessible> children = List.of();
    private int index;
    private @Nullable Told told;

    AccessibleView(AccessibleOutline outline, View view) {
        this.outline = outline;
        this.view = view;
    }

    void place(Accessible parent, int index, List<Accessible> children) {
        setAccessibleParent(parent);
        this.index = index;
        this.children = children;
    }

    List<Accessible> children() {
        outline.refresh();
        return children;
    }

    /** Tells its listeners what has changed since the last call. */
    void announce() {
        EditableText field = view.editableText();
        Told before = told;
        Told now = new Told(
                getAccessibleName(),
                getAccessibleDescription(),
                List.of(getAccessibleStateSet().toArray()),
                getCurrentAccessibleValue(),
                field == null ? "" : field.text(),
                field == null ? 0 : field.caret(),
                children);
        told = now;
        if (before == null || before.equals(now)) {
            return;
        }
        tell(ACCESSIBLE_NAME_PROPERTY, before.name, now.name);
        tell(ACCESSIBLE_DESCRIPTION_PROPERTY, before.description, now.description);
        tell(ACCESSIBLE_VALUE_PROPERTY, before.value, now.value);
        if (!before.text.equals(now.text)) {
            // As Swing's own fields do, this gives the place of the change.
            tell(ACCESSIBLE_TEXT_PROPERTY, null, Arrays.mismatch(before.text.toCharArray(), now.text.toCharArray()));
        }
        tell(ACCESSIBLE_CARET_PROPERTY, before.caret, now.caret);
        before.states.stream()
                .filter(state -> !now.states.contains(state))
                .forEach(state -> tell(ACCESSIBLE_STATE_PROPERTY, state, null));
        now.states.stream()
                .filter(state -> !before.states.contains(state))
                .forEach(state -> tell(ACCESSIBLE_STATE_PROPERTY, null, state));
        AccessibleOutline.announceChildren(this, before.children, now.children);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        return this;
    }

    @Override
    public String getAccessibleName() {
        return Roles.name(view);
    }

    /** Swing has no place for a value in words, so that comes before the hint. */
    @Override
    public String getAccessibleDescription() {
        return Stream.of(semantics().value(), semantics().hint())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". "));
    }

    @Override
    public AccessibleRole getAccessibleRole() {
        return Roles.role(view);
    }

    @Override
    public AccessibleStateSet getAccessibleStateSet() {
        AccessibleStateSet states = new AccessibleStateSet();
        Stream.of(State.values())
                .filter(semantics().states()::contains)
                .forEach(state -> Roles.states(state).forEach(states::add));
        EditableText field = view.editableText();
        if (field != null) {
            addIf(field.isEditable(), AccessibleState.EDITABLE, states);
            states.add(field.isMultiline() ? AccessibleState.MULTI_LINE : AccessibleState.SINGLE_LINE);
        }
        addIf(box.isFocusTraversable(), AccessibleState.FOCUSABLE, states);
        addIf(box.isEnabled(), AccessibleState.ENABLED, states);
        addIf(box.isVisible(), AccessibleState.VISIBLE, states);
        addIf(box.isShowing(), AccessibleState.SHOWING, states);
        addIf(outline.isFocused(view), AccessibleState.FOCUSED, states);
        return states;
    }

    @Override
    public int getAccessibleIndexInParent() {
        outline.refresh();
        return index;
    }

    @Override
    public int getAccessibleChildrenCount() {
        return children().size();
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int child) {
        return AccessibleOutline.child(children(), child);
    }

    @Override
    public Locale getLocale() {
        return outline.panel.getLocale();
    }

    @Override
    public AccessibleComponent getAccessibleComponent() {
        return box;
    }

    @Override
    public @Nullable AccessibleAction getAccessibleAction() {
        return semantics().actions().isEmpty() ? null : this;
    }

    @Override
    public @Nullable AccessibleValue getAccessibleValue() {
        return semantics().range() == null ? null : this;
    }

    @Override
    public @Nullable AccessibleText getAccessibleText() {
        return getAccessibleEditableText();
    }

    @Override
    public @Nullable AccessibleEditableText getAccessibleEditableText() {
        EditableText field = view.editableText();
        return field == null ? null : new AccessibleField(field);
    }

    @Override
    public int getAccessibleActionCount() {
        return semantics().actions().size();
    }

    @Override
    public @Nullable String getAccessibleActionDescription(int action) {
        String name = actionAt(action);
        return Objects.equals(name, "activate") ? AccessibleAction.CLICK : name;
    }

    @Override
    public boolean doAccessibleAction(int action) {
        String name = actionAt(action);
        return name != null && box.isEnabled() && outline.perform(view, name);
    }

    @Override
    public @Nullable Number getCurrentAccessibleValue() {
        Semantics.Range range = semantics().range();
        return range == null ? null : range.now();
    }

    /** A value is the script's, and changes only by the actions {@code increment} and {@code decrement}. */
    @Override
    public boolean setCurrentAccessibleValue(Number value) {
        return false;
    }

    @Override
    public @Nullable Number getMinimumAccessibleValue() {
        Semantics.Range range = semantics().range();
        return range == null ? null : range.min();
    }

    @Override
    public @Nullable Number getMaximumAccessibleValue() {
        Semantics.Range range = semantics().range();
        return range == null ? null : range.max();
    }

    Semantics semantics() {
        return Roles.semantics(view);
    }

    private @Nullable String actionAt(int action) {
        List<String> actions = semantics().actions();
        return action >= 0 && action < actions.size() ? actions.get(action) : null;
    }

    private void tell(String property, @Nullable Object before, @Nullable Object now) {
        if (!Objects.equals(before, now)) {
            firePropertyChange(property, before, now);
        }
    }

    private static void addIf(boolean holds, AccessibleState state, AccessibleStateSet states) {
        if (holds) {
            states.add(state);
        }
    }
}
