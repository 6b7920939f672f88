package dev.tweenery.react;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.nativedriver.AnimatedListener;
import dev.tweenery.nativedriver.Fault;
import dev.tweenery.nativedriver.NativeDriver;
import dev.tweenery.react.input.Geometry;
import dev.tweenery.react.input.Keyboard;
import dev.tweenery.react.input.Pointer;
import dev.tweenery.react.input.Scrolling;
import dev.tweenery.react.script.CallSite;
import dev.tweenery.react.script.Data;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.script.Requests;
import dev.tweenery.react.script.Script;
import dev.tweenery.react.script.ScriptSetup;
import dev.tweenery.react.script.Store;
import dev.tweenery.react.script.Turn;
import dev.tweenery.react.tree.AnimatedViews;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a script, from its start to a reload: it joins the script to the native driver, input and the application. */
final class Bridge implements Requests, AnimatedListener {
    final Script script;
    final Scrolling scrolling;
    final Pointer pointer;

    private final Settings settings;
    private final ViewTree tree;
    private final Outbox outbox;
    private final Keyboard keyboard;
    private final Store store;
    private final NativeDriver driver;
    private final List<Published> published = new ArrayList<>();
    private final long epoch;
    private boolean closed;

    Bridge(Settings settings, ViewTree tree, TreeListener listener, Outbox outbox, Keyboard keyboard, Map<String, Double> window) {
        this.keyboard = keyboard;
        this.settings = settings;
        this.tree = tree;
        this.outbox = outbox;
        Animator animator = settings.animator();
        epoch = animator.scheduler().frameNanos();
        store = settings.source().newStore();
        driver = new NativeDriver(animator, new AnimatedViews(tree), this);
        script = new Script(new ScriptSetup(
                store,
                settings.layer(),
                driver.module(),
                settings.facts(window),
                settings.virtual(),
                settings.timeLimit(),
                settings.heapLimit(),
                // Posting is how another thread asks for a frame.
                settings.virtual() ? () -> {} : () -> animator.post(() -> {})));
        scrolling = new Scrolling(animator, listener);
        pointer = new Pointer(tree, settings.layer(), scrolling, script, this::nanos);
    }

    /** The time on the script's clock. */
    long nanos() {
        return settings.virtual() ? settings.animator().scheduler().frameNanos() - epoch : script.realNanos();
    }

    Set<Path> files() {
        return store.files();
    }

    /** Lets a turn's animations run, now that its views are mounted and laid out, and does what it asked for. */
    void commit(Turn turn) {
        if (tree.takeReshaped()) {
            driver.commit(turn.mark());
        } else {
            driver.release(turn.mark());
        }
        turn.requests().forEach(request -> request.accept(this));
    }

    /** Gives an event to the native driver at once, and to the script when it gets to it. */
    void event(ViewNode view, String handler, Map<String, ?> payload) {
        Object copy = Data.copy("the event", payload);
        dispatch(view.tag(), "top" + handler.substring(2), payload);
        script.send("event", view.tag(), handler, copy);
    }

    /** Passes on what has moved in this frame without the driver: scroll offsets and published values. */
    void endFrame() {
        scrolling.sync();
        for (int i = 0; i < published.size(); i++) {
            published.get(i).send();
        }
    }

    void close() {
        if (!closed) {
            closed = true;
            script.close();
            driver.close();
            scrolling.close();
            published.forEach(value -> value.binding.close());
            published.clear();
        }
    }

    @Override
    public void measure(int request, int tag, int relativeTo) {
        ViewNode view = tree.find(tag);
        ViewNode ancestor = tree.find(relativeTo);
        boolean gone = relativeTo != 0 && ancestor == null;
        script.send("measured", request, view == null || gone ? null : Geometry.measure(view, ancestor));
    }

    @Override
    public void animateLayout(int id, Map<String, @Nullable Object> config) {
        try {
            tree.animations().configureNext(config, () -> script.send("layoutAnimationEnded", id, null));
        } catch (IllegalArgumentException refusal) {
            script.send("layoutAnimationEnded", id, refusal.getMessage());
        }
    }

    @Override
    public void scrollTo(int tag, double x, double y, boolean animated) {
        ViewNode view = tree.find(tag);
        if (view != null) {
            scrolling.scrollTo(view, x, y, animated);
        }
    }

    @Override
    public void flashScrollBar(int tag) {
        ViewNode view = tree.find(tag);
        if (view != null) {
            scrolling.flash(view);
        }
    }

    @Override
    public void blockScrolling(int touch, boolean blocked) {
        pointer.blockScrolling(touch, blocked);
    }

    @Override
    public void focus(int tag, String action) {
        keyboard.request(tree.find(tag), action);
    }

    @Override
    public void follow(String name) {
        NumberNode value = settings.values().get(name);
        if (value != null) {
            published.add(new Published(name, value));
        }
    }

    @Override
    public void call(int request, String name, List<@Nullable Object> arguments) {
        outbox.add(() -> {
            try {
                Object result = Objects.requireNonNull(settings.functions().get(name), name)
                        .apply(arguments);
                script.send("answered", request, Data.copy("the result", result), null);
            } catch (RuntimeException failure) {
                script.send(
                        "answered",
                        request,
                        null,
                        Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
            }
        });
    }

    @Override
    public void emit(String name, List<@Nullable Object> arguments) {
        outbox.add(
                () -> Objects.requireNonNull(settings.events().get(name), name).accept(arguments));
    }

    @Override
    public void log(String level, String text) {
        outbox.log(LogLevel.valueOf(level), text);
    }

    @Override
    public void warn(String message, Place place) {
        outbox.warn(message, place);
    }

    @Override
    public void error(String message, Place place, boolean fatal) {
        outbox.error(message, place, fatal);
    }

    @Override
    public void fault(Fault fault) {
        error("Animated: " + fault, fault.origin() instanceof CallSite site ? site.place() : Place.NOWHERE, false);
    }

    @Override
    public void animationEnded(int id, boolean finished, double value, double offset) {
        script.send("animationEnded", id, finished, value, offset);
    }

    @Override
    public void valueUpdated(int tag, double value, double offset) {
        script.send("valueUpdated", tag, value, offset);
    }

    @Override
    public void valueRead(int tag, double value) {
        script.send("valueRead", tag, value);
    }

    private void dispatch(int tag, String name, Map<String, ?> payload) {
        driver.dispatchEvent(tag, name, payload);
    }

    /** A number of the application's. To the driver it is an event of the root view, so a recording replays it too. */
    private final class Published {
        final Subscription binding;
        private final String event;
        private double latest;
        private double sent = Double.NaN;

        Published(String name, NumberNode value) {
            event = "topValue:" + name;
            binding = value.bind(this, (self, number) -> self.latest = number);
        }

        void send() {
            if (latest != sent) {
                sent = latest;
                dispatch(ViewTree.ROOT_TAG, event, Map.of("value", latest));
            }
        }
    }
}
