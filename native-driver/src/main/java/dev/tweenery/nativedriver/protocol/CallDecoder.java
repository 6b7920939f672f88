package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import dev.tweenery.nativedriver.recording.DriverObserver;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads calls, on any thread. It keeps nothing of the lists and maps that it is given. */
public final class CallDecoder {
    /** The method that carries many calls in one flat array. */
    public static final String FLAT = "queueAndExecuteBatchedOperations";

    private static final int LONGEST_PATH = 32;

    private final DriverDecoder drivers = new DriverDecoder();
    private final @Nullable DriverObserver observer;

    /** Creates a decoder, which shows each call to an observer if there is one. */
    public CallDecoder(@Nullable DriverObserver observer) {
        this.observer = observer;
    }

    /** Reads one call by its method's name. Arguments beyond those that it takes, such as a callback, are ignored. */
    public Call decode(String name, List<?> arguments, @Nullable Object origin) {
        Method method = Method.named(name);
        return method == null
                ? Call.refused(Require.quote(name), NodeConfig.NO_TAG, origin, "there is no such method")
                : decode(method, arguments, origin);
    }

    /** Reads the arguments of {@link #FLAT}. After a bad opcode nothing says where the next call begins. */
    public void decodeFlat(List<?> arguments, @Nullable Object origin, Consumer<Call> calls) {
        String lost = "";
        try {
            List<?> flat = Argument.of("operations", arguments.isEmpty() ? null : arguments.get(0))
                    .list();
            lost = "; the rest of the array is skipped";
            for (int at = 0; at < flat.size(); ) {
                Method method = Method.of(Argument.of("the opcode at index " + at, flat.get(at)));
                int end = Math.min(flat.size(), at + 1 + method.parameters.size());
                calls.accept(decode(method, flat.subList(at + 1, end), origin));
                at = end;
            }
        } catch (IllegalArgumentException fault) {
            calls.accept(Call.refused(FLAT, NodeConfig.NO_TAG, origin, fault.getMessage() + lost));
        }
    }

    private Call decode(Method method, List<?> values, @Nullable Object origin) {
        Call call = read(method, values, origin);
        if (observer == null) {
            return call;
        }
        List<?> taken = values.subList(0, Math.min(values.size(), method.parameters.size()));
        Runnable announce = observer.sent(method.title, taken, origin);
        return new Call(call.method(), call.subject(), origin, call.size(), to -> {
            announce.run();
            call.action().accept(to);
        });
    }

    private Call read(Method method, List<?> values, @Nullable Object origin) {
        Argument[] arguments = new Argument[method.parameters.size()];
        Arrays.setAll(arguments, i -> Argument.of(method.parameters.get(i), i < values.size() ? values.get(i) : null));
        int subject = NodeConfig.NO_TAG;
        try {
            if (method != Method.ADD_LISTENER && method != Method.REMOVE_LISTENERS) {
                subject = arguments[0].tag();
            }
            Action action = action(method, subject, arguments);
            return new Call(method.title, subject, origin, action.size(), action.effect());
        } catch (IllegalArgumentException fault) {
            return Call.refused(method.title, subject, origin, fault.getMessage());
        }
    }

    private Action action(Method method, int first, Argument[] arguments) {
        return switch (method) {
            case CREATE -> {
                NodeConfig config = new NodeDecoder(arguments[1]).decode(first, drivers);
                yield new Action(config.size(), to -> to.create(first, config));
            }
            case UPDATE -> {
                NodeConfig.Color config = new NodeDecoder(arguments[1]).color();
                yield new Action(config.size(), to -> to.update(first, config));
            }
            case GET_VALUE -> new Action(0, to -> to.read(first));
            case START_LISTENING -> new Action(0, to -> to.listen(first, true));
            case STOP_LISTENING -> new Action(0, to -> to.listen(first, false));
            case CONNECT -> with(arguments[1].tag(), (to, child) -> to.connect(first, child));
            case DISCONNECT -> with(arguments[1].tag(), (to, child) -> to.disconnect(first, child));
            case START -> start(first, arguments[1].tag(), arguments[2]);
            case STOP -> new Action(0, to -> to.stop(first));
            case SET_VALUE -> with(arguments[1].number(), (to, value) -> to.setValue(first, value));
            case SET_OFFSET -> with(arguments[1].number(), (to, offset) -> to.setOffset(first, offset));
            case FLATTEN_OFFSET -> new Action(0, to -> to.moveSum(first, false));
            case EXTRACT_OFFSET -> new Action(0, to -> to.moveSum(first, true));
            case CONNECT_VIEW -> with(arguments[1].tag(), (to, view) -> to.connectView(first, view));
            case DISCONNECT_VIEW -> with(arguments[1].tag(), (to, view) -> to.disconnectView(first, view));
            case RESTORE_DEFAULTS -> new Action(0, to -> to.restoreDefaults(first));
            case DROP -> new Action(0, to -> to.drop(first));
            case ADD_EVENT -> addEvent(first, arguments[1].text(), arguments[2]);
            case REMOVE_EVENT -> {
                String name = arguments[1].text();
                int tag = arguments[2].tag();
                yield new Action(name.length(), to -> to.removeEvent(first, name, tag));
            }
            // The bookkeeping of iOS's event emitter. Here events are sent whether or not anyone listens.
            case ADD_LISTENER, REMOVE_LISTENERS -> new Action(0, to -> {});
            // Views are reached by their tags, which the script sends as well.
            case CONNECT_SHADOW_NODE -> new Action(0, to -> to.requireProps(first));
        };
    }

    private Action start(int id, int tag, Argument config) {
        DriverConfig driver = drivers.decode(config);
        double target = driver instanceof DriverConfig.Coasting
                ? 0
                : config.field("toValue").number();
        return new Action(driver.size(), to -> to.start(id, tag, driver, target));
    }

    private static Action addEvent(int viewTag, String name, Argument mapping) {
        Argument steps = mapping.field("nativeEventPath");
        if (steps.list().isEmpty() || steps.list().size() > LONGEST_PATH) {
            throw steps.refusal("a list of 1 to " + LONGEST_PATH + " names");
        }
        List<String> path = steps.each(Argument::text);
        int tag = mapping.field("animatedValueTag").tag();
        return new Action(sizeOf(name, path), to -> to.addEvent(viewTag, name, path, tag));
    }

    /** How much an event's mapping holds, counted in numbers. */
    public static int sizeOf(String name, List<String> path) {
        return name.length() + path.stream().mapToInt(step -> 4 + step.length()).sum();
    }

    private static <T> Action with(T argument, BiConsumer<Operations, T> effect) {
        return new Action(0, to -> effect.accept(to, argument));
    }

    private record Action(int size, Consumer<Operations> effect) {}
}
