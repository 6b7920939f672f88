package dev.tweenery.react.script;

import dev.tweenery.react.engine.Engine;
import dev.tweenery.react.engine.Stopped;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Gathers a bundle. {@code bundler.ts} walks the imports, with the resolver that a running script has, and calls this. */
public final class Linker implements Engine.Host {
    /** Hears what is wrong with a component. */
    @FunctionalInterface
    public interface Faults {
        /** One that is not fatal is a warning. */
        void add(String message, Place place, boolean fatal);
    }

    private static final long HEAP_BYTES = 1L << 30;
    private static final List<String> FUNCTIONS = List.of("findFile", "readJson", "keepModule", "codeOf", "keepFile");

    private final Store store;
    private final Imports imports;
    private final ModuleCompiler compiler;
    private final String entry;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private long bytes;

    private Linker(Store store, ModuleCompiler compiler) {
        this.store = store;
        this.compiler = compiler;
        imports = new Imports(store);
        entry = imports.entry();
    }

    /** Gives null after a fault that kept it from going on. It works on a thread with the stack that an engine needs. */
    public static @Nullable Bundle link(Store store, boolean withPackages, Faults faults) throws IOException {
        FutureTask<@Nullable Bundle> task = new FutureTask<>(() -> run(store, withPackages, faults));
        Thread thread = new Thread(null, task, "tweenery-bundler", 2L * Engine.STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get();
        } catch (InterruptedException interruption) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("bundling was interrupted");
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        }
    }

    private static @Nullable Bundle run(Store store, boolean withPackages, Faults faults) {
        BooleanSupplier interrupted = Thread.currentThread()::isInterrupted;
        try (Engine engine = Engine.open(HEAP_BYTES, interrupted);
                ModuleCompiler compiler = new ModuleCompiler(engine, interrupted)) {
            Linker linker = new Linker(store, compiler);
            engine.load("bundler", linker);
            return linker.finish(
                    Json.read(engine.call("link", Json.write(withPackages))).asArguments(), faults);
        } catch (Refusal | Stopped failure) {
            faults.add(String.valueOf(failure.getMessage()), new Place(store.nameOf(store.entry()), 0), true);
            return null;
        }
    }

    @Override
    public Engine.Answer call(String name, String arguments) {
        return HostObject.answer(() -> {
            Value[] a = Json.read(arguments).asArguments();
            return switch (name) {
                case "connect" -> List.of(Map.of("entry", entry), FUNCTIONS, List.of());
                case "findFile" -> imports.find(a[0].asString());
                case "readJson" -> imports.json(a[0].asString());
                case "keepModule" -> keepModule(a[0].asString(), a[1].asString());
                case "codeOf" -> new String(Objects.requireNonNull(files.get(a[0].asString())), StandardCharsets.UTF_8);
                case "keepFile" -> keep(a[1].asString(), imports.asset(a[0].asString()));
                default -> throw new Stopped("the host has no function named " + name);
            };
        });
    }

    private Engine.Answer keepModule(String path, String name) {
        ModuleCompiler.Result module =
                compiler.compile(name.substring(1), imports.code(path), path.contains("/node_modules/"));
        keep(name, Bundle.utf8(module.code()));
        return module.body();
    }

    private @Nullable Object keep(String name, byte[] contents) {
        count(Bundle.utf8(name), contents);
        files.put(name, contents);
        return null;
    }

    private void count(byte[] first, byte[] second) {
        bytes += (long) first.length + second.length + 3 * Integer.BYTES;
        if (bytes > Bundle.MAX_BYTES) {
            throw new Stopped("a bundle may have at most " + (Bundle.MAX_BYTES >> 20) + " MB");
        }
    }

    private Bundle finish(Value[] result, Faults faults) {
        for (Object fault : result[2].asList()) {
            Value[] a = new Value(fault).asArguments();
            faults.add(a[0].asString(), new Place(store.nameOf(a[1].asString()), a[2].asInt()), a[3].asBoolean());
        }
        Bundle bundle = new Bundle(result[0].asString(), result[1].asString(), files);
        count(Bundle.utf8(bundle.entry()), Bundle.utf8(bundle.links()));
        return bundle;
    }
}
