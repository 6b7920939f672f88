package dev.tweenery.react.input;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.script.Script;
import dev.tweenery.react.tree.FocusRing;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.KeyTarget;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Whether a root has the keyboard, and which of its views has the focus. What the game has given stays until the game
 * takes it back. What the script has taken goes back by itself, when the views that it was taken for have gone.
 */
public final class Focus {
    private final ViewTree tree;
    private final Supplier<Script> script;
    private final Navigator navigator;
    private final FocusTrail trail = new FocusTrail();
    private final FocusRing ring = new FocusRing();
    private final List<ViewNode> modals = new ArrayList<>();
    private final double[] point = new double[2];
    private FocusHost host = () -> {};
    private @Nullable ViewNode view;
    private @Nullable ViewNode modal;
    private boolean given;
    private boolean active;
    private boolean changed;
    /** Whether the keys were used after the pointer. */
    private boolean byKeys = true;
    /** Whether the focused view has been in sight. Until then it is coming in, and not going out. */
    private boolean seen;
    /** Whether the first view to appear should get the focus. */
    private boolean seeking;
    /** The views that may appear, as of the last render. */
    private @Nullable List<ViewNode> awaited;

    /** Creates the focus of a tree, which outlasts each script that renders into it. */
    public Focus(ViewTree tree, Supplier<Script> script, Supplier<Scrolling> scrolling) {
        this.tree = tree;
        this.script = script;
        navigator = new Navigator(tree, scrolling);
    }

    /** Sets who hears of changes. */
    public void setHost(FocusHost host) {
        this.host = host;
    }

    /** Whether the root takes keys. */
    public boolean isActive() {
        return active;
    }

    /** The focused view. */
    public @Nullable ViewNode view() {
        return view;
    }

    /** The game gives the root the focus, which goes back to where it was. */
    public void give() {
        given = true;
        seeking |= view == null && (modal != null || trail.latestView() != null);
        setActive(true);
    }

    /** The game gives the root the focus, for the first view to appear if none has it. */
    public void seek() {
        give();
        byKeys = true;
        seeking = view == null;
    }

    /** Moves the focus to where it would come in from outside. */
    public void moveToEnd(FocusDirection direction) {
        moveTo(navigator.first(scope(), direction));
    }

    /** The game takes the focus from the root. */
    public void take() {
        given = false;
        seeking = false;
        set(null);
        setActive(false);
    }

    /** The script asks for a view to have the focus, either as that view appears or later. */
    public void request(ViewNode wanted, boolean appearing) {
        // A modal view that is only beginning to fade in is not yet the top one, but comes after it.
        boolean allowed = modals.indexOf(modalAround(wanted)) >= modals.indexOf(topModal());
        if (wanted != view && allowed && Focusable.accepts(wanted)) {
            enter(wanted, wanted.keyTarget() != null && !appearing);
        }
    }

    /** A view gives up the focus, if it has it. */
    public void blur(ViewNode leaving) {
        if (leaving != view) {
            return;
        }
        ViewNode group = trail.latestGroup();
        // A form's field lets go when it is submitted, and the keys must go on working in the form.
        boolean inForm = leaving.keyTarget() != null
                && group != null
                && Focusable.stops(group).size() > 1;
        set(null);
        if (!given && modal == null && !inForm) {
            trail.leave();
            recover(leaving, false);
        }
    }

    /** The script has marked a view as modal. It holds the focus for as long as it is so marked and shown. */
    public void hold(ViewNode holder) {
        modals.remove(holder);
        modals.add(holder);
    }

    /** The pointer went down on a view, or on none. Only a text field takes the keys from the game that way. */
    public void pressed(@Nullable ViewNode hit) {
        byKeys = false;
        ViewNode target = Focusable.nearest(hit, Focusable::accepts);
        ViewNode group = trail.latestGroup();
        if (target != null && Focusable.contains(scope(), target)) {
            if (given || (active && group != null && Focusable.contains(group, target))) {
                trail.move(target, scope());
                set(target);
                return;
            }
            if (target.keyTarget() != null) {
                enter(target, true);
                return;
            }
        }
        if (view != null && view.keyTarget() != null) {
            blur(view);
        }
    }

    /** Moves the focus or scrolls, and says whether it did either. */
    public boolean move(FocusDirection direction) {
        if (!active) {
            return false;
        }
        byKeys = true;
        ViewNode scope = scope();
        ViewNode from = view == null ? trail.latestView() : view;
        boolean placed = from != null && Focusable.isLive(from) && Focusable.contains(scope, from);
        ViewNode to = from != null && placed ? navigator.next(from, direction, scope) : null;
        if (to != null && to == from) {
            return true;
        }
        if (to == null && Navigator.isOrdered(direction)) {
            if (placed && modal == null && host.passOn(direction == FocusDirection.NEXT)) {
                return true;
            }
            to = navigator.first(scope, direction);
        } else if (to == null && view == null) {
            to = navigator.first(scope, direction);
            if (to == null) {
                return scroll(direction, Navigator.STEP);
            }
        }
        moveTo(to);
        return to != null;
    }

    /** Follows what has happened to the views. Call it whenever they may have changed. */
    public void update() {
        ViewNode before = modal;
        modal = topModal();
        if (modal != before) {
            awaited = null;
        }
        if (modal != null && modal != before && !Focusable.contains(modal, view)) {
            // One that has only been uncovered gets the focus back if the root still has it.
            if (active || before == null || Focusable.isLive(before)) {
                borrow();
                recover(null, false);
            }
        } else if (view != null) {
            boolean inSight = Focusable.accepts(view) && Focusable.isReachable(view, point);
            if (inSight) {
                seen = true;
                trail.remember();
            } else if (seen || !Focusable.accepts(view)) {
                recover(view, before != null);
            }
        } else if (active && modal != before) {
            seeking = false;
            recover(null, false);
        } else if (active && (seeking ? hasAppeared() : !given && modal == null && isGroupGone())) {
            recover(null, false);
        }
        ring.show(view != null && byKeys && wantsRing(view) ? view : null);
    }

    /** The script has rendered. */
    public void rendered() {
        awaited = null;
    }

    /** Tells the host of any change since the last call. */
    public void tellHost() {
        if (changed) {
            changed = false;
            host.focusChanged();
        }
    }

    /** Forgets the views of a script that is ending. */
    public void reset() {
        boolean wasOnView = view != null;
        set(null);
        seeking |= wasOnView;
        ring.show(null);
        trail.clear();
        modals.clear();
        modal = null;
        seeking &= given;
        setActive(given);
    }

    /** The modal view that holds the focus. */
    @Nullable
    ViewNode modal() {
        return modal;
    }

    /** The part of the tree that the focus can move in. */
    ViewNode scope() {
        return modal == null ? tree.root() : modal;
    }

    /** Scrolls what is round the focus, or else the first scroll view, by a share of its size. */
    boolean scroll(FocusDirection direction, double share) {
        return (view != null && navigator.scroll(view, direction, share))
                || (Focusable.nearest(view, Focusable::scrolls) == null
                        && Focusable.all(scope(), Focusable::scrolls).stream()
                                .filter(Focusable::isReachable)
                                .anyMatch(scroller -> navigator.scroll(scroller, direction, share)));
    }

    boolean isHostActive() {
        return host.isActive();
    }

    /** Scrolls a part of the focused view into sight. */
    void reveal(Rect part) {
        if (view != null) {
            navigator.reveal(view, new Bounds(part.left(), part.top(), part.right(), part.bottom()));
        }
    }

    void usedKeys() {
        byKeys = true;
    }

    /** A field that is entered by itself, like a chat line, is a group of its own: leaving it leaves the root. */
    private void enter(ViewNode target, boolean alone) {
        borrow();
        ViewNode latest = trail.latestGroup();
        ViewNode group = modalAround(target);
        if (group == null
                && latest != null
                && Focusable.contains(latest, target)
                && FocusTrail.cameWith(latest, target)) {
            group = latest;
        } else if (group == null) {
            group = alone ? target : FocusTrail.groupOf(target);
        }
        // A field shows its caret.
        byKeys &= target.keyTarget() == null;
        navigator.reveal(target);
        trail.enter(group, target);
        set(target);
    }

    /** Where the focus was before the root last lost it is no place to return to. */
    private void borrow() {
        if (!active) {
            trail.clear();
            setActive(true);
        }
    }

    private void moveTo(@Nullable ViewNode target) {
        if (target != null) {
            byKeys = true;
            navigator.reveal(target);
            trail.move(target, scope());
            set(target);
        }
    }

    /** Finds the focus a new place, or else gives the keys back if they were only borrowed. */
    private void recover(@Nullable ViewNode lost, boolean wasModal) {
        ViewNode heir = trail.resume(scope(), lost);
        boolean keeps = given || modal != null;
        // A dialog that was opened with nothing focused leaves nothing focused.
        boolean seeks = modal != null || (given && (lost == null ? seeking : !wasModal));
        if (heir == null && seeks) {
            heir = navigator.first(scope(), FocusDirection.DOWN);
            if (heir != null) {
                trail.enter(modal == null ? FocusTrail.groupOf(heir) : modal, heir);
            }
        }
        if (heir == null && wasModal) {
            trail.leave();
        }
        set(heir);
        seeking = heir == null && seeks;
        setActive(heir != null || keeps);
    }

    private boolean isGroupGone() {
        ViewNode group = trail.latestGroup();
        return group == null || !Focusable.isLive(group);
    }

    private boolean hasAppeared() {
        if (awaited == null) {
            awaited = Focusable.stops(scope());
        }
        for (int i = 0; i < awaited.size(); i++) {
            if (Focusable.isReachable(awaited.get(i), point)) {
                return true;
            }
        }
        return false;
    }

    private static boolean wantsRing(ViewNode focused) {
        for (ViewNode at = focused; at != null; at = at.parent()) {
            double choice = at.styles().number(Key.ENABLE_FOCUS_RING, -1);
            if (choice >= 0) {
                return choice > 0;
            }
        }
        return true;
    }

    private @Nullable ViewNode topModal() {
        for (int i = modals.size() - 1; i >= 0; i--) {
            ViewNode candidate = modals.get(i);
            if (!candidate.isMounted() || !candidate.styles().flag(Key.MODAL, false)) {
                modals.remove(i);
            } else if (Focusable.isLive(candidate) && Focusable.isVisible(candidate)) {
                return candidate;
            }
        }
        return null;
    }

    private static @Nullable ViewNode modalAround(ViewNode inner) {
        return Focusable.nearest(inner, at -> at.styles().flag(Key.MODAL, false));
    }

    private void setActive(boolean now) {
        changed |= active != now;
        active = now;
    }

    private void set(@Nullable ViewNode next) {
        ViewNode previous = view;
        if (next == previous) {
            return;
        }
        view = next;
        seen = false;
        seeking = false;
        changed = true;
        tell(previous, false);
        tell(next, true);
    }

    private void tell(@Nullable ViewNode about, boolean focused) {
        if (about != null) {
            KeyTarget content = about.keyTarget();
            if (content != null) {
                content.focusChanged(focused);
            }
            script.get().send("focus", about.tag(), focused);
        }
    }
}
