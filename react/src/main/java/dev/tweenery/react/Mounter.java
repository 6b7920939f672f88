package dev.tweenery.react;

import dev.tweenery.check.Require;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.react.input.Fields;
import dev.tweenery.react.input.Focus;
import dev.tweenery.react.input.Keyboard;
import dev.tweenery.react.input.Scrolling;
import dev.tweenery.react.script.Data;
import dev.tweenery.react.script.Measurements;
import dev.tweenery.react.script.Mutations;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.script.Script;
import dev.tweenery.react.script.Turn;
import dev.tweenery.react.tree.TreeException;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import dev.tweenery.react.view.ViewLayer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes a script's turns into an animator's frames: it mounts each, lays it out, and only then runs its animations. */
final class Mounter {
    /** A script that is still answering itself after this many turns at one time goes on at the next. */
    private static final int MAX_TURNS_AT_ONCE = 100;

    private static final double LARGEST_SIDE = 1e6;

    final Focus focus;
    final Keyboard keyboard;
    final Fields fields;

    private final Settings settings;
    private final FrameScheduler scheduler;
    private final Outbox outbox;
    private final Listener listener = new Listener();
    /** Made once, since every frame offers it. */
    private final Function<List<Consumer<Mutations>>, Measurements> measuring = this::measure;

    private final ViewTree tree;
    private final List<Subscription> callbacks;
    private Bridge bridge;
    private Map<String, Double> window;
    private @Nullable Object props;
    private boolean loaded;
    private boolean broken;
    private boolean closed;

    // The virtual clock: the time last settled, the turns taken at it, and a turn whose time has not come.
    private long settledNanos = -1;
    private int turnsAtOnce;
    private @Nullable Turn held;

    Mounter(RootBuilder builder, ViewLayer layer) {
        settings = new Settings(builder, layer);
        // Its callbacks are the scope's and not the window's, so they go wherever the view goes.
        Scope scope = HostAnimator.scopeOf(builder.animator);
        scope.locate();
        scheduler = scope;
        window = window(builder.width, builder.height, builder.pixelRatio);
        props = Data.copy("props", builder.props);
        outbox = new Outbox(settings);
        tree = new ViewTree(builder.animator, layer, settings.components(), settings.virtual(), listener);
        if (settings.rightToLeft()) {
            tree.mirror();
        }
        tree.resize(builder.width, builder.height, builder.pixelRatio);
        tree.layOut();
        focus = new Focus(tree, this::script, this::scrolling);
        keyboard = new Keyboard(focus, this::script);
        fields = new Fields(scheduler, focus, layer.clipboard(), settings.virtual());
        tree.setFieldHost(fields);
        // These come before the driver's own, so a turn's animations start in the frame that mounts it.
        callbacks = List.of(
                scheduler.addPersistentFrameCallback(FramePhase.COMMANDS, now -> takeTurns()),
                scheduler.addPersistentFrameCallback(FramePhase.NOTIFY, now -> endFrame()),
                new PlacementListener(scope, this::sleep, this::wake));
        bridge = start();
    }

    ViewNode view() {
        return tree.root();
    }

    /** That of the script's present run. */
    Bridge bridge() {
        return bridge;
    }

    boolean isLoaded() {
        return loaded;
    }

    void resize(double width, double height, double pixelRatio) {
        Map<String, Double> next = window(width, height, pixelRatio);
        if (isOpen() && !next.equals(window)) {
            window = next;
            bridge.script.sendLatest("resize", window);
            tree.resize(width, height, pixelRatio);
            show();
        }
    }

    void setProps(Map<String, ?> props) {
        if (isOpen()) {
            this.props = Data.copy("props", props);
            bridge.script.sendLatest("props", this.props);
        }
    }

    boolean send(String name, @Nullable Object payload) {
        return isOpen() && settings.channel().send(name, payload);
    }

    boolean settle() {
        if (!settings.virtual()) {
            throw new IllegalStateException(
                    "only a root on a virtual clock can wait for its script; see virtualClock()");
        }
        if (!isOpen()) {
            return false;
        }
        long now = bridge.nanos();
        boolean newFrame = now != settledNanos;
        settledNanos = now;
        turnsAtOnce = newFrame ? 0 : turnsAtOnce;
        if (held == null && !broken && ++turnsAtOnce <= MAX_TURNS_AT_ONCE) {
            held = bridge.script.runAt(now, newFrame, this::answer);
        }
        Turn turn = held;
        if (turn == null || turn.endNanos() > now) {
            return false;
        }
        held = null;
        mount(turn);
        outbox.deliver();
        return true;
    }

    boolean isIdle() {
        return closed || broken || (held == null && bridge.script.isIdle() && !tree.isDecoding());
    }

    void reload() {
        if (isOpen()) {
            forgetFocus();
            bridge.close();
            outbox.reset();
            loaded = false;
            broken = false;
            held = null;
            settledNanos = -1;
            bridge = start();
        }
    }

    void close() {
        if (isOpen()) {
            closed = true;
            callbacks.forEach(Subscription::close);
            forgetFocus();
            bridge.close();
            tree.close();
            outbox.reset();
        }
    }

    private Bridge start() {
        Bridge started = new Bridge(settings, tree, listener, outbox, keyboard, window, this::answer);
        started.script.send("start", props);
        settings.channel().connect(started.script, listener);
        return started;
    }

    private Script script() {
        return bridge.script;
    }

    private Scrolling scrolling() {
        return bridge.scrolling;
    }

    private void forgetFocus() {
        focus.reset();
        keyboard.reset();
    }

    private void takeTurns() {
        boolean wantsFrame = false;
        // Bounded, so that a busy script cannot hold up the frame.
        for (int count = 0; count < MAX_TURNS_AT_ONCE && !settings.virtual() && !broken; count++) {
            Turn turn = bridge.script.poll();
            if (turn == null) {
                break;
            }
            mount(turn);
            wantsFrame |= turn.wantsFrame();
        }
        if (wantsFrame) {
            bridge.script.sendFrame();
        }
        answer();
        outbox.deliver();
    }

    private void answer() {
        try {
            bridge.script.answer(measuring);
        } catch (TreeException fault) {
            giveUp(fault);
            scheduler.requestFrame();
        }
    }

    private Measurements measure(List<Consumer<Mutations>> changes) {
        layOut();
        return bridge.measurer.measure(changes, loaded);
    }

    private void sleep() {
        if (loaded && !broken) {
            bridge.pointer.cancel();
            keyboard.cancel();
        }
        bridge.sleep();
    }

    private void wake() {
        bridge.wake();
    }

    private void mount(Turn turn) {
        if (!loaded) {
            loaded = true;
            tree.clear();
        }
        turn.preparations().forEach(request -> request.accept(bridge));
        if (!turn.mutations().isEmpty()) {
            tree.animations().animate(() -> mutate(turn));
        }
        layOut();
        if (!broken) {
            focus.rendered();
            bridge.commit(turn);
        }
    }

    private void mutate(Turn turn) {
        try {
            turn.mutations().forEach(mutation -> mutation.accept(tree));
        } catch (TreeException fault) {
            giveUp(fault);
        }
        layOut();
    }

    private void endFrame() {
        bridge.endFrame();
        fields.endFrame();
        show();
    }

    /** Lays out what has changed, and tells the host and the application of it. */
    void show() {
        layOut();
        if (takesInput()) {
            focus.update();
            keyboard.update();
        }
        fields.show();
        if (tree.takeChanged()) {
            settings.layer().changed();
        }
        focus.tellHost();
        outbox.deliver();
    }

    private void layOut() {
        try {
            // A scroll bar takes its size from the first pass.
            while (tree.layOut()) {
                bridge.scrolling.laidOut();
            }
            tree.updateImages();
        } catch (TreeException fault) {
            giveUp(fault);
        }
    }

    private void giveUp(TreeException fault) {
        broken = true;
        forgetFocus();
        bridge.close();
        tree.clear();
        outbox.error(String.valueOf(fault.getMessage()), fault.place(), true);
    }

    boolean isOpen() {
        scheduler.checkThread();
        return !closed;
    }

    boolean takesInput() {
        return isOpen() && loaded && !broken;
    }

    private static Map<String, Double> window(double width, double height, double pixelRatio) {
        return Map.of(
                "width", Require.between("width", width, 0, LARGEST_SIDE),
                "height", Require.between("height", height, 0, LARGEST_SIDE),
                "scale", Require.between("pixelRatio", pixelRatio, 0.001, 1000));
    }

    /** Until a reloaded script has rendered, the views are the old one's, and it must hear nothing of them. */
    private final class Listener implements TreeListener {
        @Override
        public void event(ViewNode view, String handler, Map<String, ?> payload) {
            if (isOpen() && loaded) {
                bridge.event(view, handler, payload);
                scheduler.requestFrame();
            }
        }

        @Override
        public void scrollViewAdded(ViewNode view) {
            bridge.scrolling.add(view);
        }

        @Override
        public void laidOut(List<List<Double>> boxes) {
            if (loaded) {
                bridge.script.send("layouts", boxes);
            }
        }

        @Override
        public void failed(Throwable failure) {
            scheduler.report(failure);
        }

        @Override
        public void warn(String message, Place place) {
            outbox.warn(message, place);
            scheduler.requestFrame();
        }

        @Override
        public void error(String message, Place place, boolean fatal) {
            outbox.error(message, place, fatal);
        }
    }
}
