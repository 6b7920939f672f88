package dev.tweenery.react.input;

import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.react.edit.Shortcuts;
import dev.tweenery.react.edit.Sweep;
import dev.tweenery.react.tree.Field;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.Clipboard;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The text fields of one root: it gives them the pointer, blinks the caret, and has them arranged. */
public final class Fields implements Field.Host {
    private static final long DOUBLE_CLICK_NANOS = 500_000_000;
    /** How far the pointer may stray during a click, and between the clicks of a double one. */
    private static final double SLOP = 4;
    /** How often a selection goes on while the pointer rests outside its field. */
    private static final long CREEP_NANOS = 60_000_000;

    private record Click(ViewNode view, double x, double y, long nanos, int count) {}

    private final FrameScheduler scheduler;
    private final Focus focus;
    private final Shortcuts shortcuts;
    private final Clipboard clipboard;
    private final Blink blink;
    private final Set<Field> stale = new LinkedHashSet<>();
    private boolean revealsCaret;
    private @Nullable Click click;
    private @Nullable Sweep sweep;
    private boolean down;
    private boolean dragged;
    private double dragX;
    private double dragY;
    private long nextCreep;

    /** On a virtual clock the shortcuts are those of Linux, so that an input script does the same everywhere. */
    public Fields(FrameScheduler scheduler, Focus focus, Clipboard clipboard, boolean virtual) {
        this.scheduler = scheduler;
        this.focus = focus;
        this.clipboard = clipboard;
        shortcuts = new Shortcuts(virtual ? "Linux" : System.getProperty("os.name", ""));
        blink = new Blink(scheduler, !virtual);
    }

    @Override
    public Shortcuts shortcuts() {
        return shortcuts;
    }

    @Override
    public Clipboard clipboard() {
        return clipboard;
    }

    @Override
    public void invalidated(Field field) {
        stale.add(field);
    }

    @Override
    public void caretMoved(boolean byKeys) {
        blink.restart();
        revealsCaret |= byKeys;
        // Typing ends a selection by the pointer, whose start may no longer be there.
        down &= !byKeys;
    }

    @Override
    public void blur(ViewNode view) {
        focus.blur(view);
    }

    /** The pointer went down on a view, or on none. That moves the focus, and in a field also the caret. */
    public void down(@Nullable ViewNode hit, double x, double y, long nanos, boolean shift) {
        boolean hadFocus = hit == focus.view();
        focus.pressed(hit);
        Field field = focused();
        down = field != null && hit == focus.view();
        dragged = false;
        sweep = null;
        if (hit == null || field == null || !down) {
            click = null;
            return;
        }
        Click last = click;
        boolean again = last != null
                && last.view == hit
                && nanos - last.nanos <= DOUBLE_CLICK_NANOS
                && Math.hypot(x - last.x, y - last.y) <= SLOP;
        click = new Click(hit, x, y, nanos, last != null && again ? Math.min(3, last.count + 1) : 1);
        if (hadFocus || !field.selectsOnFocus()) {
            sweep = start(field, click, shift && hadFocus);
        }
    }

    /** The pointer has moved. */
    public void move(double x, double y) {
        if (down && click != null) {
            dragged |= Math.hypot(x - click.x, y - click.y) > SLOP;
            dragX = x;
            dragY = y;
            drag();
        }
    }

    /** The pointer is no longer down. */
    public void up() {
        down = false;
    }

    /** Says whether a field under the wheel has scrolled. */
    public boolean wheel(@Nullable ViewNode hit, double deltaY) {
        Field field = hit == null ? null : hit.field();
        return field != null && field.scrollBy(deltaY);
    }

    /** Does what goes with time. */
    public void endFrame() {
        if (down && dragged && scheduler.frameNanos() >= nextCreep) {
            drag();
        } else if (down && dragged) {
            scheduler.requestFrameAfter(nextCreep - scheduler.frameNanos());
        }
        Field field = focused();
        if (field != null && field.hasCaret() && focus.isHostActive()) {
            blink.step();
        }
    }

    /** Brings the fields up to date with the layout and the focus. */
    public void show() {
        if (!stale.isEmpty()) {
            List<Field> fields = List.copyOf(stale);
            stale.clear();
            fields.forEach(Field::arrange);
        }
        Field field = focused();
        if (field != null) {
            field.showCaret(blink.isOn() && focus.isHostActive());
            if (revealsCaret) {
                focus.reveal(field.caretBounds());
            }
        }
        revealsCaret = false;
    }

    /** Whether a drag that begins on a view selects text, where it would otherwise move a scroll view. */
    static boolean selects(@Nullable ViewNode pressed, ViewNode scrollView) {
        Field field = pressed == null ? null : pressed.field();
        return field != null
                && field.isFocused()
                && (field.isMultiline() || scrollView.styles().flag(Key.HORIZONTAL, false));
    }

    private void drag() {
        Field field = focused();
        if (field == null || click == null || click.view != focus.view()) {
            down = false;
        } else if (dragged) {
            sweep = sweep == null ? start(field, click, false) : sweep;
            double[] point = Geometry.localPoint(click.view, dragX, dragY);
            if (field.drag(sweep, point[0], point[1])) {
                nextCreep = scheduler.frameNanos() + CREEP_NANOS;
            }
        }
    }

    private static Sweep start(Field field, Click click, boolean extend) {
        double[] point = Geometry.localPoint(click.view, click.x, click.y);
        return field.press(point[0], point[1], click.count, extend);
    }

    private @Nullable Field focused() {
        ViewNode view = focus.view();
        return view == null || !view.isMounted() ? null : view.field();
    }
}
