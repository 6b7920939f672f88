package dev.tweenery.react.swing;

import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Semantics;
import dev.tweenery.react.view.Semantics.State;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;

/** Puts what a view says of itself into Swing's words for screen readers. */
final class Roles {
    private static final Semantics NONE = new Semantics("", "", "", false, Set.of(), "", null, List.of());

    private Roles() {}

    static Semantics semantics(View view) {
        Semantics semantics = view.semantics();
        return semantics == null ? NONE : semantics;
    }

    /** Within a view that is read as a whole, only what can be used stands by itself. */
    static boolean isElement(View view, boolean inWhole) {
        Semantics semantics = semantics(view);
        if (isFocusable(view)
                || view.editableText() != null
                || !semantics.actions().isEmpty()) {
            return true;
        }
        boolean described = !Set.of("", "none", "presentation").contains(semantics.role())
                || !semantics.label().isEmpty()
                || semantics.isWhole();
        return !inWhole && (described || !text(view).isBlank());
    }

    static boolean isFocusable(View view) {
        EditableText field = view.editableText();
        return field == null ? semantics(view).states().contains(State.FOCUSABLE) : field.isEditable();
    }

    static boolean isWhole(View view) {
        return semantics(view).isWhole();
    }

    /** Its label, or else its text, which for a whole is that of all the views within it. */
    static String name(View view) {
        return isWhole(view) || !semantics(view).label().isEmpty() ? words(view) : text(view);
    }

    static AccessibleRole role(View view) {
        Semantics semantics = semantics(view);
        EditableText field = view.editableText();
        if (field != null) {
            return field.isSecure() ? AccessibleRole.PASSWORD_TEXT : AccessibleRole.TEXT;
        }
        return switch (semantics.role()) {
            case "button", "imagebutton", "keyboardkey" -> AccessibleRole.PUSH_BUTTON;
            case "togglebutton", "switch" -> AccessibleRole.TOGGLE_BUTTON;
            case "checkbox" -> AccessibleRole.CHECK_BOX;
            case "radio" -> AccessibleRole.RADIO_BUTTON;
            case "link" -> AccessibleRole.HYPERLINK;
            case "header", "heading" -> AccessibleRole.HEADER;
            case "image", "img" -> AccessibleRole.ICON;
            case "adjustable", "slider" -> AccessibleRole.SLIDER;
            case "progressbar", "meter" -> AccessibleRole.PROGRESS_BAR;
            case "spinbutton" -> AccessibleRole.SPIN_BOX;
            case "combobox" -> AccessibleRole.COMBO_BOX;
            case "scrollbar" -> AccessibleRole.SCROLL_BAR;
            case "alert" -> AccessibleRole.ALERT;
            case "dialog", "alertdialog" -> AccessibleRole.DIALOG;
            case "menu" -> AccessibleRole.MENU;
            case "menubar" -> AccessibleRole.MENU_BAR;
            case "menuitem" -> AccessibleRole.MENU_ITEM;
            case "tab" -> AccessibleRole.PAGE_TAB;
            case "tablist", "tabbar" -> AccessibleRole.PAGE_TAB_LIST;
            case "list" -> AccessibleRole.LIST;
            case "listitem", "option" -> AccessibleRole.LIST_ITEM;
            case "toolbar" -> AccessibleRole.TOOL_BAR;
            case "tooltip" -> AccessibleRole.TOOL_TIP;
            case "separator" -> AccessibleRole.SEPARATOR;
            case "status" -> AccessibleRole.STATUS_BAR;
            case "group", "radiogroup" -> AccessibleRole.GROUP_BOX;
            default -> {
                if (semantics.actions().contains("activate")) {
                    yield AccessibleRole.PUSH_BUTTON;
                }
                if (view.picture() != null) {
                    yield AccessibleRole.ICON;
                }
                yield view.paragraph() != null || semantics.isWhole() ? AccessibleRole.LABEL : AccessibleRole.PANEL;
            }
        };
    }

    static List<AccessibleState> states(State state) {
        return switch (state) {
            case CHECKED -> List.of(AccessibleState.CHECKED);
            case MIXED -> List.of(AccessibleState.INDETERMINATE);
            case SELECTED -> List.of(AccessibleState.SELECTABLE, AccessibleState.SELECTED);
            case EXPANDED -> List.of(AccessibleState.EXPANDABLE, AccessibleState.EXPANDED);
            case COLLAPSED -> List.of(AccessibleState.EXPANDABLE, AccessibleState.COLLAPSED);
            case BUSY -> List.of(AccessibleState.BUSY);
            case MODAL -> List.of(AccessibleState.MODAL);
            case FOCUSABLE, DISABLED, HIDDEN -> List.of();
        };
    }

    private static String words(View view) {
        String own =
                semantics(view).label().isEmpty() ? text(view) : semantics(view).label();
        return !own.isEmpty() || view.editableText() != null
                ? own
                : IntStream.range(0, view.childCount())
                        .mapToObj(view::child)
                        .filter(AccessibleOutline::isRead)
                        .map(Roles::words)
                        .filter(words -> !words.isBlank())
                        .collect(Collectors.joining(" "));
    }

    private static String text(View view) {
        Paragraph paragraph = view.paragraph();
        return paragraph == null
                ? ""
                : paragraph.runs().stream().map(TextRun::text).collect(Collectors.joining());
    }
}
