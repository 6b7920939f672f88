package dev.tweenery.react.script;

import dev.tweenery.react.engine.BadSource;
import dev.tweenery.react.engine.Engine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Turns a module's text into a function of {@code require}, {@code module} and {@code exports}, on the same lines. */
final class ModuleCompiler implements AutoCloseable {
    private static final int MOST_KEPT = 1000;
    private static final long HEAP_BYTES = 512L << 20;

    /** The modules that were used last, by name, for reloading and for other roots. */
    private static final Map<String, Compiled> KEPT = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Compiled> eldest) {
            return size() > MOST_KEPT;
        }
    });

    private record Compiled(String text, String code) {}

    /** A module as a function, and the body of that as JavaScript. */
    record Result(Engine.Answer body, String code) {}

    private final Engine script;
    private final BooleanSupplier interrupted;
    /** An engine of its own, so that no script can change what other roots are given, or pays for it with its heap. */
    private @Nullable Engine transformer;

    ModuleCompiler(Engine script, BooleanSupplier interrupted) {
        this.script = script;
        this.interrupted = interrupted;
    }

    Result compile(String name, String text, boolean isPackage) {
        Compiled known = KEPT.get(name);
        if (known != null && known.text().equals(text)) {
            return evaluate(name, text, known.code());
        }
        // Most packages are plain CommonJS already, and transforming is by far the slowest step of loading.
        if (isPackage && !text.contains("import(")) {
            try {
                return evaluate(name, text, text);
            } catch (Refusal needsTransform) {
                return evaluate(name, text, transform(name, text, true));
            }
        }
        return evaluate(name, text, transform(name, text, isPackage));
    }

    /** Makes a function of code that needs no transforming. */
    Engine.Answer define(String name, String code) {
        String wrapped = "(function (require, module, exports) {" + code.replaceFirst("^#!", "//") + "\n})";
        try {
            return script.evaluate(name, wrapped);
        } catch (BadSource failure) {
            throw syntaxError(String.valueOf(failure.getMessage()), name, failure.line());
        }
    }

    @Override
    public void close() {
        if (transformer != null) {
            transformer.close();
        }
    }

    private Result evaluate(String name, String text, String code) {
        Result result = new Result(define(name, code), code);
        KEPT.put(name, new Compiled(text, code));
        return result;
    }

    private String transform(String name, String text, boolean isPackage) {
        if (transformer == null) {
            transformer = Engine.open(HEAP_BYTES, interrupted);
            transformer.load("compiler", (function, arguments) -> new Engine.Text("null"));
        }
        String answer = transformer.call("compile", Json.write(text), Json.write(name), Json.write(isPackage));
        Map<String, @Nullable Object> result = Json.read(answer).asMap();
        if (result.get("problem") instanceof String problem) {
            throw syntaxError(problem, name, new Value(result.get("line")).asInt());
        }
        return new Value(result.get("code")).asString();
    }

    private static Refusal syntaxError(String problem, String name, int line) {
        return new Refusal("SyntaxError: " + problem, new Place(name, line));
    }
}
