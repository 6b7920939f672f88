package dev.tweenery.react;

import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.view.ViewLayer;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link ReactRoot}. Every callback runs on the animator's thread. */
public final class RootBuilder {
    final Animator animator;
    final ScriptSource source;
    final Map<String, HostComponent<?>> components = new LinkedHashMap<>();
    final Map<String, NumberNode> values = new LinkedHashMap<>();
    final Map<String, Function<List<@Nullable Object>, @Nullable Object>> functions = new LinkedHashMap<>();
    final Map<String, Consumer<List<@Nullable Object>>> events = new LinkedHashMap<>();
    Map<String, ?> props = Map.of();

    @Nullable
    EventChannel channel;

    double width = 400;
    double height = 400;
    double pixelRatio = 1;
    String initialUrl = "";
    boolean virtual;
    boolean rightToLeft;
    Duration timeLimit = Duration.ofSeconds(10);
    long heapLimit = 256L << 20;
    Consumer<ScriptError> errors = System.err::println;
    BiConsumer<LogLevel, String> console = (level, text) -> System.err.println(text);

    RootBuilder(Animator animator, ScriptSource source) {
        this.animator = Objects.requireNonNull(animator, "animator");
        this.source = Objects.requireNonNull(source, "source");
    }

    /** The animator that will play it. A recording of this must start before the component does. */
    public Animator animator() {
        return animator;
    }

    /**
     * Sets the first size in points, and how many pixels a point has. The default is 400 by 400, at 1. A panel or an
     * actor sets its own.
     */
    public RootBuilder size(double width, double height, double pixelRatio) {
        this.width = width;
        this.height = height;
        this.pixelRatio = pixelRatio;
        return this;
    }

    /**
     * Sets whether the component is laid out as on a phone in Arabic or Hebrew: {@code I18nManager.isRTL} is true, rows run
     * from the right, and left and right in styles change places. The default is false.
     */
    public RootBuilder rightToLeft(boolean rightToLeft) {
        this.rightToLeft = rightToLeft;
        return this;
    }

    /** Sets the component's first props. */
    public RootBuilder props(Map<String, ?> props) {
        this.props = Objects.requireNonNull(props, "props");
        return this;
    }

    /** Gives the component a function as a prop, such as {@code onSave}. The listener gets its arguments. */
    public RootBuilder event(String prop, Consumer<List<@Nullable Object>> listener) {
        return add(events, "an event", prop, listener);
    }

    /** Sets what happens when the script calls {@code BackHandler.exitApp}, or none of its back handlers takes a press. */
    public RootBuilder onExitApp(Runnable handler) {
        Objects.requireNonNull(handler, "handler");
        return event("onExitApp", arguments -> handler.run());
    }

    /** Has the root take its events from a channel, which may hold some already. A panel or an actor sets its own. */
    public RootBuilder channel(EventChannel channel) {
        this.channel = Objects.requireNonNull(channel, "channel");
        return this;
    }

    /** Lets the script run a function with {@code callHost(name, ...arguments)}, which returns a promise. */
    public RootBuilder function(String name, Function<List<@Nullable Object>, @Nullable Object> function) {
        return add(functions, "a function", name, function);
    }

    /** Publishes a number of the same animator. The script's {@code hostValue(name)} is an animated value that follows it. */
    public RootBuilder value(String name, NumberNode value) {
        return add(values, "a value", name, value);
    }

    /** Lets the script use a component of the application's. */
    public RootBuilder component(HostComponent<?> component) {
        return add(components, "a component", component.name(), component);
    }

    /**
     * Says what {@code Linking.openURL} does with the URLs of a scheme, such as {@code https}. By default a script can open
     * nothing. If the opener throws, the script's promise is rejected.
     */
    public RootBuilder onOpenUrl(String scheme, Consumer<URI> opener) {
        Objects.requireNonNull(opener, "opener");
        return add(functions, "a function", Links.functionName(scheme), Links.function(scheme, opener));
    }

    /** Sets what {@code Linking.getInitialURL} gives, from which a navigator takes its first screen. */
    public RootBuilder initialUrl(URI url) {
        initialUrl = url.toString();
        return this;
    }

    /** Sets who hears of the script's errors. By default they go to standard error. */
    public RootBuilder onError(Consumer<ScriptError> handler) {
        errors = Objects.requireNonNull(handler, "handler");
        return this;
    }

    /** Sets who gets console output and warnings. By default they go to standard error. */
    public RootBuilder onConsole(BiConsumer<LogLevel, String> handler) {
        console = Objects.requireNonNull(handler, "handler");
        return this;
    }

    /**
     * Has the script's timers, frame callbacks and dates follow the animator's time, and seeds {@code Math.random}, so
     * that every run is the same. The script then runs only within {@link ReactRoot#settle}.
     */
    public RootBuilder virtualClock() {
        virtual = true;
        return this;
    }

    /** Sets how much processor time one turn of the script may take before it is stopped. The default is ten seconds. */
    public RootBuilder timeLimit(Duration limit) {
        Require.positive("limit", (double) Require.nanos("limit", limit));
        timeLimit = limit;
        return this;
    }

    /**
     * Sets how much memory the script may hold before it is stopped, from 16 to 16,384 MB. The default is 256. It is
     * taken as it is needed, and not from Java's heap.
     */
    public RootBuilder heapLimit(int megabytes) {
        Require.between("megabytes", megabytes, 16, 16_384);
        heapLimit = (long) megabytes << 20;
        return this;
    }

    /** Starts the script and returns at once. Call this on the animator's thread. */
    public ReactRoot start(ViewLayer layer) {
        return new Root(this, Objects.requireNonNull(layer, "layer"));
    }

    private <T> RootBuilder add(Map<String, T> named, String kind, String name, T entry) {
        if (named.putIfAbsent(Objects.requireNonNull(name, "name"), Objects.requireNonNull(entry, name)) != null) {
            throw new IllegalArgumentException("there is already " + kind + " named " + name);
        }
        return this;
    }
}
