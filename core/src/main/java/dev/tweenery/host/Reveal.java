package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.trajectory.MotionSpec;
import org.jspecify.annotations.Nullable;

/** Opens and closes one sheet, dialog, window or popup, which can turn back at any moment. */
public final class Reveal {
    /** What is opened and closed. Its methods may call back. */
    public interface View {
        /** The animator that moves it now. */
        Animator animator();

        /** Whether a change can be seen. One that cannot is applied at once. */
        boolean isSeen();

        /** Puts it on the screen. */
        void add();

        /** It has begun to open or to close. One that is closing takes no input. */
        void setOpen(boolean open);

        /** Shows how far in it is, from 0 to 1. */
        void show(double progress);

        /** Takes it off the screen. */
        void remove();
    }

    // One property in two units: a drag needs distances, and readers need shares.
    private static final DoubleProperty<Reveal> DISTANCE = DoubleProperty.of(
            "reveal",
            reveal -> reveal.share * reveal.travel,
            (reveal, distance) -> reveal.show(distance / reveal.travel));
    private static final DoubleProperty<Reveal> PROGRESS = DoubleProperty.of("reveal", Reveal::progress, Reveal::show);

    private final View view;
    private final Motion motion;
    private @Nullable Playback run;
    private double travel = 1;
    private double share;
    private boolean open;
    private boolean present;

    /** Counts changes of mind, so that the end of a run that has been superseded does nothing. */
    private int generation;

    /** Creates one that is closed. */
    public Reveal(View view, Motion motion) {
        MotionSpec.ofTransition(motion);
        this.view = view;
        this.motion = motion;
    }

    /** Whether it is open or opening. */
    public boolean isOpen() {
        return open;
    }

    /** Whether it is on the screen, which it still is while it closes. */
    public boolean isPresent() {
        return present;
    }

    /** How far in it is, from 0 to 1. */
    public double progress() {
        return Math.max(0, Math.min(1, share));
    }

    /** Opens or closes it, unless it is on that way already. */
    public void setOpen(boolean wanted) {
        if (wanted != open) {
            go(wanted);
        }
    }

    /** Opens it with no motion. */
    public void openAtOnce() {
        go(true, null);
    }

    /** Closes it with no motion, or cuts its closing short. */
    public void closeAtOnce() {
        if (present) {
            go(false, null);
        }
    }

    NumberNode node() {
        return view.animator().node(this, PROGRESS);
    }

    DoubleMove<Playback> move() {
        return view.animator().animate(this, DISTANCE);
    }

    /** A pointer has taken it, and will end with {@link #go}. */
    void hold() {
        generation++;
        run = null;
    }

    /** Sets the signed distance from closed to open, and keeps the progress and its speed. */
    void setTravel(double distance) {
        Playback old = run;
        double velocity = old == null ? 0 : view.animator().velocity(this, DISTANCE) * distance / travel;
        travel = distance;
        if (old != null) {
            hold();
            old.cancel();
            play(move().withVelocity(velocity), motion);
        }
    }

    void go(boolean wanted) {
        go(wanted, motion);
    }

    void go(boolean wanted, @Nullable Motion how) {
        hold();
        int mine = generation;
        if (wanted && !present) {
            view.add();
            present = true;
            show(0);
        }
        if (wanted != open) {
            open = wanted;
            view.setOpen(wanted);
        }
        if (mine != generation) {
            return;
        }
        if (how != null && view.isSeen()) {
            play(move(), how);
        } else {
            view.animator().animate(this, PROGRESS).snapTo(open ? 1 : 0);
            arrive(mine);
        }
    }

    private void play(DoubleMove<Playback> move, Motion how) {
        int mine = generation;
        run = move.to(open ? travel : 0, how);
        run.onEnd(reason -> {
            // A pointer interrupts it just before it says that it has taken hold.
            if (reason != EndReason.INTERRUPTED) {
                arrive(mine);
            }
        });
    }

    private void arrive(int mine) {
        if (mine != generation) {
            return;
        }
        run = null;
        show(open ? 1 : 0);
        if (!open && present) {
            present = false;
            view.remove();
        }
    }

    private void show(double value) {
        share = value;
        if (present) {
            view.show(progress());
        }
    }
}
