package dev.tweenery.swing;

import dev.tweenery.host.InteractionStates;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.AWTEventListenerProxy;
import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Tells interactions of the mouse and the focus. It listens to the toolkit, because AWT sends a mouse event to one
 * component only, and a listener on a component would take its parent's events. It is kept among the toolkit's
 * listeners, for as long as any interaction is open.
 */
final class InputWatch implements AWTEventListener {
    private record Watched(List<InteractionStates> states) {}

    private final Set<InteractionStates> open = weakSet();
    private final Group over = new Group(InteractionStates::setOver);
    private final Group held = new Group(InteractionStates::setHeld);
    private final Group focused = new Group(InteractionStates::setFocused);
    private final StillPointer pointer =
            new StillPointer((source, at) -> over.become(around(under(source, at.x, at.y), true)));

    private InputWatch() {}

    static void add(JComponent component, InteractionStates states) {
        List<InteractionStates> all = new ArrayList<>(statesOf(component));
        all.add(states);
        component.putClientProperty(Watched.class, new Watched(all));
        InputWatch watch = installed().orElseGet(InputWatch::install);
        watch.open.add(states);
        watch.pointer.watch(component);
        watch.focusIn(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
    }

    static void remove(JComponent component, InteractionStates states) {
        List<InteractionStates> rest = new ArrayList<>(statesOf(component));
        rest.remove(states);
        component.putClientProperty(Watched.class, rest.isEmpty() ? null : new Watched(rest));
        installed().ifPresent(watch -> {
            if (watch.open.remove(states)) {
                watch.pointer.unwatch(component);
            }
            watch.leaveIfUnused();
        });
    }

    /** A component that is hidden is not told that the mouse has left it. */
    static void forget(InteractionStates states) {
        installed().ifPresent(watch -> {
            watch.over.drop(states);
            watch.held.drop(states);
        });
    }

    private static Optional<InputWatch> installed() {
        for (AWTEventListener listener : Toolkit.getDefaultToolkit().getAWTEventListeners()) {
            if (listener instanceof AWTEventListenerProxy proxy && proxy.getListener() instanceof InputWatch watch) {
                return Optional.of(watch);
            }
        }
        return Optional.empty();
    }

    private static InputWatch install() {
        InputWatch watch = new InputWatch();
        long mask = AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK | AWTEvent.FOCUS_EVENT_MASK;
        Toolkit.getDefaultToolkit().addAWTEventListener(watch, mask);
        return watch;
    }

    private void leaveIfUnused() {
        if (open.isEmpty()) {
            Toolkit.getDefaultToolkit().removeAWTEventListener(this);
        }
    }

    @Override
    public void eventDispatched(AWTEvent event) {
        if (!EventQueue.isDispatchThread() || !(event.getSource() instanceof Component source)) {
            return;
        }
        leaveIfUnused();
        if (event instanceof MouseEvent mouse) {
            mouse(source, mouse);
        } else {
            focusIn(event.getID() == FocusEvent.FOCUS_GAINED ? source : null);
        }
    }

    private void mouse(Component source, MouseEvent event) {
        Component under = event.getID() == MouseEvent.MOUSE_EXITED ? null : under(source, event.getX(), event.getY());
        over.become(around(under, true));
        pointer.follow(event);
        if (event.getID() == MouseEvent.MOUSE_PRESSED && event.getButton() == MouseEvent.BUTTON1) {
            held.become(around(under, false)); // A button's model knows better whether it is pressed.
        } else if (!SwingUtilities.isLeftMouseButton(event) || event.getButton() == MouseEvent.BUTTON1) {
            held.become(List.of()); // Any event will do, since a popup menu can swallow the release.
        }
    }

    private void focusIn(@Nullable Component owner) {
        focused.become(around(owner, true));
    }

    /** A drag is reported to where it began, so the point may lie outside the source. */
    private static @Nullable Component under(Component source, int x, int y) {
        if (source.contains(x, y)) {
            Component inner = within(source, x, y);
            return inner == null ? source : inner;
        }
        return source instanceof Window || source.getParent() == null
                ? null
                : under(source.getParent(), x + source.getX(), y + source.getY());
    }

    /** Looks through what is neither opaque nor watched, such as a glass pane that takes no events. */
    private static @Nullable Component within(Component part, int x, int y) {
        if (part instanceof Container parent) {
            for (int i = 0; i < parent.getComponentCount(); i++) {
                Component child = parent.getComponent(i);
                if (child.isVisible() && child.contains(x - child.getX(), y - child.getY())) {
                    Component found = within(child, x - child.getX(), y - child.getY());
                    if (found != null) {
                        return found;
                    }
                }
            }
        }
        return part.isOpaque() || !statesOf(part).isEmpty() ? part : null;
    }

    private static List<InteractionStates> around(@Nullable Component inner, boolean withButtons) {
        List<InteractionStates> found = new ArrayList<>();
        for (Component part = inner; part != null && !(part instanceof Window); part = part.getParent()) {
            if (withButtons || !(part instanceof AbstractButton)) {
                found.addAll(statesOf(part));
            }
        }
        return found;
    }

    private static List<InteractionStates> statesOf(Component part) {
        return part instanceof JComponent swing && swing.getClientProperty(Watched.class) instanceof Watched watched
                ? watched.states
                : List.of();
    }

    private static Set<InteractionStates> weakSet() {
        return Collections.newSetFromMap(new WeakHashMap<>());
    }

    /** The interactions for which one fact holds. */
    private static final class Group {
        private final Set<InteractionStates> members = weakSet();
        private final BiConsumer<InteractionStates, Boolean> tell;

        Group(BiConsumer<InteractionStates, Boolean> tell) {
            this.tell = tell;
        }

        void become(List<InteractionStates> now) {
            for (InteractionStates member : List.copyOf(members)) {
                if (!now.contains(member)) {
                    drop(member);
                }
            }
            for (InteractionStates member : now) {
                if (members.add(member)) {
                    tell.accept(member, true);
                }
            }
        }

        void drop(InteractionStates member) {
            if (members.remove(member)) {
                tell.accept(member, false);
            }
        }
    }
}
