package dev.tweenery.react;

import dev.tweenery.Animator;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.nativedriver.AnimatedListener;
import dev.tweenery.nativedriver.Fault;
import dev.tweenery.nativedriver.NativeDriver;
import dev.tweenery.react.input.GestureListener;
import dev.tweenery.react.input.Keyboard;
import dev.tweenery.react.input.Pages;
import dev.tweenery.react.input.Pointer;
import dev.tweenery.react.input.Scrolling;
import dev.tweenery.react.input.TouchClock;
import dev.tweenery.react.script.CallSite;
import dev.tweenery.react.script.Data;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.script.Requests;
import dev.tweenery.react.script.Script;
import dev.tweenery.react.script.ScriptHost;
import dev.tweenery.react.script.ScriptSetup;
import dev.tweenery.react.script.Store;
import dev.tweenery.react.script.Turn;
import dev.tweenery.react.tree.AnimatedViews;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.Measurer;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** One run of a script, from its start to a reload: it joins the script to the native driver, input and the application. */
final class Bridge implements Requests, AnimatedListener, GestureListener {
    final Script script;
    final Scrolling scrolling;
    final Pointer pointer;
    final Measurer measurer;
    final TouchClock touchClock = new TouchClock(this::nanos);

    private final Settings settings;
    private final ViewTree tree;
    private final Outbox outbox;
    private final Keyboard keyboard;
    private final Store store;
    private final NativeDriver driver;
    private final List<Published> published = new ArrayList<>();
    private final Scope scope;

    /** The script's thread holds it only weakly. */
    private final ScriptHost host;

    private long epoch;
    private boolean asleep;
    private boolean closed;

    Bridge(
            Settings settings,
            ViewTree tree,
            TreeListener listener,
            Outbox outbox,
            Keyboard keyboard,
            Map<String, Double> window,
            Runnable onQuestion) {
        this.keyboard = keyboard;
        this.settings = settings;
        this.tree = tree;
        this.outbox = outbox;
        Animator animator = settings.animator();
        scope = HostAnimator.scopeOf(animator);
        epoch = scope.frameNanos();
        store = settings.source().newStore();
        driver = new NativeDriver(animator, new AnimatedViews(tree), this);
        measurer = new Measurer(tree, listener);
        host = newHost(onQuestion);
        script = new Script(new ScriptSetup(
                store,
                new WeakReference<>(host),
                settings.facts(window),
                settings.virtual(),
                settings.timeLimit(),
                settings.heapLimit()));
        asleep = scope.clock() == null;
        script.setPace(!asleep, scope.isSeen());
        scrolling = new Scrolling(animator, listener);
        pointer = new Pointer(tree, settings.layer(), scrolling, script, touchClock, this);
    }

    /** The time on the script's clock. */
    long nanos() {
        return settings.virtual() ? scope.frameNanos() - epoch : script.realNanos();
    }

    Set<Path> files() {
        return store.files();
    }

    /** Lets a turn's animations run, now that its views are mounted and laid out, and does what it asked for. */
    void commit(Turn turn) {
        measurer.mounted(turn.mutations());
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
        // The driver's events can be recorded, and what is typed may be a password.
        if (view.field() == null || handler.equals("onScroll")) {
            dispatch(view.tag(), "top" + handler.substring(2), payload);
        }
        script.send("event", view.tag(), handler, copy);
        if (handler.equals("onScroll") && view.styles().flag(Key.ON_PAGE_SCROLL, false)) {
            event(view, "onPageScroll", Pages.positionOf(view));
        }
    }

    @Override
    public void gesture(ViewNode view, String handler, Map<String, ?> payload, boolean toScript) {
        dispatch(view.tag(), "top" + handler.substring(2), payload);
        if (toScript) {
            script.send("deviceEvent", "onGestureHandlerEvent", payload);
        }
        needFrame();
    }

    @Override
    public void needFrame() {
        settings.animator().scheduler().requestFrame();
    }

    /** Passes on what has moved in this frame without the driver: scroll offsets and published values. */
    void endFrame() {
        scrolling.sync();
        pointer.endFrame();
        for (int i = 0; i < published.size(); i++) {
            published.get(i).send();
        }
    }

    /** The view is losing its clock. The script's time on a virtual one stands still from here. */
    void sleep() {
        if (!asleep) {
            asleep = true;
            script.setPace(false, false);
            published.forEach(Published::unbind);
            epoch -= scope.frameNanos();
        }
    }

    /** The view has a clock, and may have been hidden or shown. */
    void wake() {
        if (asleep) {
            asleep = false;
            epoch += scope.frameNanos();
            published.forEach(Published::bind);
            scope.requestFrame();
        }
        script.setPace(true, scope.isSeen());
    }

    void close() {
        if (!closed) {
            closed = true;
            settings.channel().disconnect();
            script.close();
            driver.close();
            scrolling.close();
            measurer.close();
            published.forEach(Published::unbind);
            published.clear();
        }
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
    public void delivered(int event) {
        settings.channel().delivered(event);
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

    private ScriptHost newHost(Runnable onQuestion) {
        if (settings.virtual()) {
            return new ScriptHost(settings.layer(), driver.module(), () -> {}, () -> {});
        }
        // Posting is how another thread asks for a frame.
        Runnable needFrame = () -> scope.post(() -> {});
        // Where the toolkit has a queue of events, the script need not wait for a frame.
        Executor events = scope.engine().eventQueue();
        return new ScriptHost(
                settings.layer(),
                driver.module(),
                needFrame,
                events == null ? needFrame : () -> events.execute(onQuestion));
    }

    private void dispatch(int tag, String name, Map<String, ?> payload) {
        driver.dispatchEvent(tag, name, payload);
    }

    /** A number of the application's. To the driver it is an event of the root view, so a recording replays it too. */
    private final class Published {
        private final NumberNode value;
        private final String event;
        private @Nullable Subscription binding;
        private double latest;
        private double sent = Double.NaN;

        Published(String name, NumberNode value) {
            event = "topValue:" + name;
            this.value = value;
            bind();
        }

        void bind() {
            binding = value.bind(this, Published::changed);
        }

        void unbind() {
            if (binding != null) {
                binding.close();
                binding = null;
            }
        }

        private void changed(double number) {
            latest = number;
            // The value may belong to another window, whose frames are not the root's.
            if (scope.phase() == FramePhase.IDLE) {
                scope.requestFrame();
            }
        }

        void send() {
            if (latest != sent) {
                sent = latest;
                driver.dispatchValue(ViewTree.ROOT_TAG, event, latest);
            }
        }
    }
}
