package dev.tweenery.react.script;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.engine.Engine;
import dev.tweenery.react.engine.Stopped;
import dev.tweenery.react.image.Asset;
import dev.tweenery.react.view.FontFile;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The runtime's whole way out of the sandbox. {@code host.ts} declares the same functions for the other side.
 *
 * <p>A {@code function} or an {@code action} runs while the script waits. The script saves up calls that are {@code
 * batched}, as each {@code mutation} and {@code request} is, and sends them before any other call, so order is kept.
 */
final class HostObject implements Engine.Host {
    private static final Duration COMPILE_LIMIT = Duration.ofMinutes(2);
    private static final long SEED = 1;
    private static final int MAX_RANDOM_BYTES = 65_536;

    private final ScriptSetup setup;
    private final Places places;
    private final Watchdog watchdog;
    private final Imports imports;
    private final Questions questions;
    private final ImageImports images;
    private final ModuleCompiler compiler;
    private final Map<String, Function<Value[], @Nullable Object>> functions = new HashMap<>();
    private final Map<String, Consumer<Value[]>> batched = new HashMap<>();
    private final Set<String> compiled = new HashSet<>();
    private final Allowance allowance = new Allowance();
    private Turn turn = new Turn();

    HostObject(
            ModuleCompiler compiler,
            ScriptSetup setup,
            Places places,
            Watchdog watchdog,
            ScriptClock clock,
            Timers timers,
            Mailbox mailbox) {
        this.compiler = compiler;
        this.setup = setup;
        this.places = places;
        this.watchdog = watchdog;
        questions = new Questions(setup, mailbox, watchdog);
        imports = new Imports(setup.store());
        images = new ImageImports(imports, setup::layer, allowance);
        Map<String, Object> facts = new HashMap<>(setup.facts());
        facts.put("entry", imports.entry());
        function("connect", a -> List.of(facts, List.copyOf(functions.keySet()), List.copyOf(batched.keySet())));
        action("batch", this::runBatch);
        function("intl", a -> IntlFunctions.call(a));
        addTime(clock, timers);
        addFiles();
        addViews();
        addMessages();
    }

    @Override
    public Engine.Answer call(String name, String arguments) {
        return answer(() -> counted(named(functions, name), Json.read(arguments)));
    }

    /** Gives a compiled module as it is, other results in an array, and a refusal as an object. */
    static Engine.Answer answer(Supplier<@Nullable Object> work) {
        try {
            Object result = work.get();
            return result instanceof Engine.Answer answer
                    ? answer
                    : new Engine.Text(Json.write(Collections.singletonList(result)));
        } catch (Refusal refusal) {
            String message = String.valueOf(refusal.getMessage());
            return new Engine.Text(Json.write(Map.of("message", message, "stack", Places.frame(refusal.place))));
        }
    }

    /** What the script has done since this was last called. */
    Turn takeTurn() {
        Turn done = turn;
        done.bytes = allowance.endTurn();
        turn = new Turn();
        questions.endTurn();
        return done;
    }

    private void addTime(ScriptClock clock, Timers timers) {
        Random random = new Random(SEED);
        function("randomBytes", a -> {
            byte[] bytes = new byte[Math.max(0, Math.min(a[0].asInt(), MAX_RANDOM_BYTES))];
            (setup.virtual() ? random : new SecureRandom()).nextBytes(bytes);
            return new String(bytes, StandardCharsets.ISO_8859_1);
        });
        function("now", a -> clock.read(!a[0].isNull() && a[0].asBoolean()));
        function("random", a -> random.nextDouble());
        action("setTimer", a -> timers.set(a[0].asInt(), a[1].asDouble()));
        action("clearTimer", a -> timers.clear(a[0].asInt()));
        batched("requestFrame", a -> turn.wantsFrame = true);
    }

    private void addFiles() {
        function("findFile", a -> imports.find(a[0].asString()));
        function("readJson", a -> imports.json(a[0].asString()));
        function("readLottie", a -> Base64.getEncoder().encodeToString(imports.lottie(a[0].asString())));
        function("readLinks", a -> setup.store().links());
        action("loadFont", a -> {
            FontFile font = imports.font(a[0].asString(), setup.layer()::checkFont);
            String name = a[1].asString();
            turn.mutate(to -> to.defineFont(name, font));
        });
        function("compile", a -> compile(a[0].asString()));
        function("loadImage", a -> loadImage(a[0].asInt(), a[1].asString(), a[2].asDouble()));
        action("dropImage", a -> dropImage(a[0].asInt()));
    }

    private void addViews() {
        mutation("create", a -> {
            int tag = a[0].asInt();
            String type = a[1].asString();
            int parent = a[2].asInt();
            int before = a[3].asInt();
            Map<String, @Nullable Object> props = Data.map(a[4]);
            Place place = new Place(a[5].asString(), a[6].asInt());
            allowance.createView(tag, parent, props);
            return to -> to.create(tag, type, parent, before, props, place);
        });
        mutation("move", a -> {
            int tag = a[0].asInt();
            int before = a[1].asInt();
            return to -> to.move(tag, before);
        });
        mutation("update", a -> {
            int tag = a[0].asInt();
            Map<String, @Nullable Object> props = Data.map(a[1]);
            allowance.updateView(tag, props);
            return to -> to.update(tag, props);
        });
        mutation("remove", a -> {
            int tag = a[0].asInt();
            allowance.removeView(tag);
            return to -> to.remove(tag);
        });
        function("measure", a -> questions.measure(turn).of(a[0].asInt(), a[1].asInt()));
        batched("animateLayout", a -> {
            int id = a[0].asInt();
            Map<String, @Nullable Object> config = Data.map(a[1]);
            turn.prepare(to -> to.animateLayout(id, config));
        });
        request("scrollTo", a -> {
            int tag = a[0].asInt();
            double x = a[1].asDouble();
            double y = a[2].asDouble();
            boolean animated = a[3].asBoolean();
            return to -> to.scrollTo(tag, x, y, animated);
        });
        request("flashScrollBar", a -> {
            int tag = a[0].asInt();
            return to -> to.flashScrollBar(tag);
        });
        request("blockScrolling", a -> {
            int touch = a[0].asInt();
            boolean blocked = a[1].asBoolean();
            return to -> to.blockScrolling(touch, blocked);
        });
        request("focus", a -> {
            int tag = a[0].asInt();
            String action = a[1].asString();
            return to -> to.focus(tag, action);
        });
        batched("animate", a -> {
            allowance.animate(a[0].asString(), Data.list(a[1]));
            turn.animate(new Turn.Operation(a[0].asString(), Data.list(a[1]), a[2].asString()));
        });
    }

    private void addMessages() {
        request("delivered", a -> {
            int event = a[0].asInt();
            return to -> to.delivered(event);
        });
        request("follow", a -> {
            String name = a[0].asString();
            return to -> to.follow(name);
        });
        request("call", a -> {
            int request = a[0].asInt();
            String name = a[1].asString();
            List<@Nullable Object> arguments = Data.list(a[2]);
            return to -> to.call(request, name, arguments);
        });
        request("emit", a -> {
            String name = a[0].asString();
            List<@Nullable Object> arguments = Data.list(a[1]);
            return to -> to.emit(name, arguments);
        });
        action("log", a -> {
            String level = a[0].asString();
            String text = a[1].asString();
            turn.tell(to -> to.log(level, text));
        });
        action("warn", a -> {
            String message = a[0].asString();
            Place place = places.find(a[1].asString());
            turn.tell(to -> to.warn(message, place));
        });
        action("error", a -> {
            String message = places.blame(a[0].asString(), a[1].asString());
            Place place = places.find(a[1].asString());
            boolean fatal = a[2].asBoolean();
            turn.tell(to -> to.error(message, place, fatal));
        });
    }

    private Engine.Answer compile(String path) {
        String name = setup.store().nameOf(path);
        places.addModule(name);
        Supplier<Engine.Answer> work = () -> setup.store().links() != null
                ? compiler.define(name, imports.code(path))
                : compiler.compile(name, imports.code(path), path.contains("/node_modules/"))
                        .body();
        // Compiling is our work, and does not count against the script's time. Asking for a broken module again does.
        if (!compiled.add(path)) {
            return work.get();
        }
        watchdog.arm(COMPILE_LIMIT);
        try {
            return work.get();
        } finally {
            watchdog.arm(setup.timeLimit());
        }
    }

    private @Nullable Object loadImage(int id, String address, double scale) {
        Asset asset = images.load(id, address, scale);
        turn.mutate(to -> to.defineImage(id, asset));
        Size size = asset.sprite().size();
        return List.of(size.width(), size.height());
    }

    private void dropImage(int id) {
        images.drop(id);
        turn.mutate(to -> to.defineImage(id, null));
    }

    private void mutation(String name, Function<Value[], Consumer<Mutations>> decoder) {
        batched(name, a -> turn.mutate(decoder.apply(a)));
    }

    private void request(String name, Function<Value[], Consumer<Requests>> decoder) {
        batched(name, a -> turn.request(decoder.apply(a)));
    }

    private void action(String name, Consumer<Value[]> body) {
        function(name, a -> {
            body.accept(a);
            return null;
        });
    }

    private void function(String name, Function<Value[], @Nullable Object> body) {
        functions.put(name, body);
    }

    private void batched(String name, Consumer<Value[]> body) {
        batched.put(name, body);
    }

    /** Runs a function. If that adds to the turn, the turn holds its arguments. */
    private @Nullable Object counted(Function<Value[], @Nullable Object> function, Value arguments) {
        Turn filled = turn;
        int steps = filled.steps();
        Object result = function.apply(arguments.asArguments());
        if (filled.steps() > steps) {
            allowance.queue(arguments.data());
        }
        return result;
    }

    /** A batch has names and their arguments by turns. The calls have returned, so a refusal cannot be thrown there. */
    private void runBatch(Value[] batch) {
        for (int i = 0; i + 1 < batch.length && !batch[i].isNull(); i += 2) {
            String name = batch[i].asString();
            try {
                named(batched, name).accept(batch[i + 1].asArguments());
            } catch (Refusal refusal) {
                turn.tell(to -> to.error(name + " was ignored: " + refusal.getMessage(), refusal.place, false));
            }
        }
    }

    private static <T> T named(Map<String, T> functions, String name) {
        T function = functions.get(name);
        if (function == null) {
            throw new Stopped("the host has no function named " + name);
        }
        return function;
    }
}
