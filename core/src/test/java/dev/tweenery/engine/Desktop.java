package dev.tweenery.engine;

import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.DoubleProperty;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A toolkit whose views are boxes, with an event queue that runs when it is told to. */
final class Desktop {
    final Queue<Runnable> events = new ArrayDeque<>();
    final List<Throwable> errors = new ArrayList<>();
    final Engine engine =
            new Engine(() -> true, events::add, target -> target instanceof View view ? view.scope : null);

    /** A view, which holds its scope as a toolkit's does. */
    final class View {
        static final DoubleProperty<View> X = DoubleProperty.of("x", view -> view.x, (view, x) -> view.x = x);

        final Scope scope = engine.newScope();
        final Animator animator = new HostAnimator(scope);
        double x;

        void remove() {
            scope.place(null, false);
        }
    }

    /** A window that is showing. */
    final class Window {
        final ManualFrameSource frames = new ManualFrameSource();
        final Clock clock = engine.windowClock(frames, null);
        final Animator animator = new HostAnimator(clock.scope());

        Window() {
            clock.setVisible(true);
            animator.scheduler().setErrorHandler(errors::add);
        }

        View add(View view) {
            view.scope.place(clock, true);
            return view;
        }

        void step(long... millis) {
            for (long interval : millis) {
                frames.step(ofMillis(interval));
                runEvents();
            }
        }
    }

    View view() {
        return new View();
    }

    Window window() {
        return new Window();
    }

    void runEvents() {
        while (!events.isEmpty()) {
            events.remove().run();
        }
    }
}
