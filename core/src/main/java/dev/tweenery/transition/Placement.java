package dev.tweenery.transition;

import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Rect;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a child of a {@link LayoutTransition} is to be drawn now: as bounds, and as a difference from where its layout
 * put it. It is a live view: each child has one, which changes as it moves.
 */
public final class Placement {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int WIDTH = 2;
    private static final int HEIGHT = 3;

    private final Part[] parts = new Part[4];
    private final Consumer<Placement> host;
    private boolean laidOut;
    private boolean closed;

    Placement(DoubleFunction<AnimatedDouble> values, Consumer<Placement> host) {
        this.host = host;
        Arrays.setAll(parts, i -> new Part(values.apply(0)));
    }

    /** The x of its corner. */
    public double x() {
        return parts[X].position();
    }

    /** The y of its corner. */
    public double y() {
        return parts[Y].position();
    }

    /** Its width, which is never negative. */
    public double width() {
        return Math.max(0, parts[WIDTH].position());
    }

    /** Its height, which is never negative. */
    public double height() {
        return Math.max(0, parts[HEIGHT].position());
    }

    /** Its x less the layout's. */
    public double translateX() {
        return x() - parts[X].target;
    }

    /** Its y less the layout's. */
    public double translateY() {
        return y() - parts[Y].target;
    }

    /** Its width over the layout's, to apply about its corner; 1 if the layout gave it none. */
    public double scaleX() {
        return parts[WIDTH].target == 0 ? 1 : width() / parts[WIDTH].target;
    }

    /** Its height over the layout's, to apply about its corner; 1 if the layout gave it none. */
    public double scaleY() {
        return parts[HEIGHT].target == 0 ? 1 : height() / parts[HEIGHT].target;
    }

    /** Whether it is on its way. The host is called once more when this has become false. */
    public boolean isMoving() {
        for (Part part : parts) {
            if (part.run != null) {
                return true;
            }
        }
        return false;
    }

    MovingRect snapshot() {
        double vx = parts[X].velocity();
        double vy = parts[Y].velocity();
        return new MovingRect(
                new Rect(x(), y(), x() + width(), y() + height()),
                new Rect(vx, vy, vx + parts[WIDTH].velocity(), vy + parts[HEIGHT].velocity()));
    }

    void rest(double x, double y, double width, double height) {
        parts[X].jump(x, 0);
        parts[Y].jump(y, 0);
        parts[WIDTH].jump(width, 0);
        parts[HEIGHT].jump(height, 0);
    }

    void layOut(double x, double y, double width, double height, Motion motion) {
        parts[X].aim(x);
        parts[Y].aim(y);
        parts[WIDTH].aim(width);
        parts[HEIGHT].aim(height);
        laidOut = true;
        glide(motion);
    }

    void shift(double x, double y, double width, double height) {
        if (laidOut) {
            parts[X].shift(x);
            parts[Y].shift(y);
            parts[WIDTH].shift(width);
            parts[HEIGHT].shift(height);
        }
    }

    void jump(MovingRect from, Motion motion) {
        parts[X].jump(from.bounds().left(), from.velocity().left());
        parts[Y].jump(from.bounds().top(), from.velocity().top());
        parts[WIDTH].jump(from.bounds().width(), from.velocity().width());
        parts[HEIGHT].jump(from.bounds().height(), from.velocity().height());
        if (laidOut) {
            glide(motion);
        }
    }

    void close() {
        closed = true;
        for (Part part : parts) {
            part.run = null;
            part.unbind();
            part.value.stop();
        }
    }

    private void glide(Motion motion) {
        for (Part part : parts) {
            part.start(motion);
        }
        show();
    }

    /** All four values have advanced before the first is written, so the host hears once, and sees no half update. */
    private void showIfChanged() {
        for (Part part : parts) {
            if (part.shown != part.value.get()) {
                show();
                return;
            }
        }
    }

    private void show() {
        if (!closed) {
            for (Part part : parts) {
                part.shown = part.value.get();
            }
            host.accept(this);
        }
    }

    /** One of the four numbers. Each has a run of its own, so a change to one does not restart the others. */
    private final class Part {
        private final AnimatedDouble value;
        private @Nullable Subscription binding;
        private @Nullable Playback run;
        private double target;
        private double shown;

        /** How far the place has been shifted since the run set off for it. */
        private double shifted;

        /** The velocity for a run that is yet to be started, or NaN if none is due. */
        private double launch = Double.NaN;

        Part(AnimatedDouble value) {
            this.value = value;
        }

        double position() {
            // Exact at rest, which a sum of shifts is not.
            return run == null && shifted != 0 ? target : value.get() + shifted;
        }

        void shift(double place) {
            shifted += place - target;
            target = place;
        }

        double velocity() {
            return Double.isNaN(launch) ? value.velocity() : launch;
        }

        void aim(double place) {
            if (place != target) {
                if (shifted == 0) {
                    launch = velocity();
                } else {
                    jump(position(), velocity());
                }
                target = place;
            }
        }

        void jump(double position, double velocity) {
            run = null;
            shifted = 0;
            launch = velocity;
            set(position);
        }

        /** The host hears when all four parts are ready. */
        private void set(double position) {
            shown = position;
            value.set(position);
        }

        void start(Motion motion) {
            double velocity = launch;
            launch = Double.NaN;
            if (Double.isNaN(velocity) || (run == null && velocity == 0 && value.get() == target)) {
                return;
            }
            run = null;
            Playback started = value.animate().withVelocity(velocity).to(target, motion);
            if (started.endReason().isPresent()) {
                value.set(target);
            } else {
                run = started;
                bind();
                started.onEnd(reason -> ended(started));
            }
        }

        /** Only a part that has moved is bound, so a child that stays put costs no frame. */
        private void bind() {
            if (binding == null) {
                binding = value.bind(this, (part, unused) -> part.written());
            }
        }

        /** Binding writes once before it returns, which is too early for the host. */
        private void written() {
            if (binding != null) {
                showIfChanged();
            }
        }

        void unbind() {
            if (binding != null) {
                binding.close();
            }
        }

        /** However the run ended, the child belongs where its layout put it. */
        private void ended(Playback which) {
            if (which.equals(run)) {
                run = null;
                shifted = 0;
                if (value.get() != target) {
                    value.set(target);
                }
                if (!isMoving()) {
                    show();
                }
            }
        }
    }
}
