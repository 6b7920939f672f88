package dev.tweenery.react.script;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Turns a module's text into a function of {@code require}, {@code module} and {@code exports}, on the same lines. */
final class ModuleCompiler {
    private static final int MOST_KEPT = 1000;

    /** The modules that were used last, by name, for reloading and for other roots. */
    private static final Map<String, Compiled> KEPT = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Compiled> eldest) {
            return size() > MOST_KEPT;
        }
    });

    private record Compiled(String text, Source source) {}

    private final Context context;
    private @Nullable Value transform;

    ModuleCompiler(Context context) {
        this.context = context;
    }

    Value compile(String name, String text, boolean isPackage) {
        Compiled known = KEPT.get(name);
        if (known != null && known.text().equals(text)) {
            return context.eval(known.source());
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

    private Value evaluate(String name, String text, String code) {
        String wrapped = "(function (require, module, exports) {" + code.replaceFirst("^#!", "//") + "\n})";
        Source source = Source.newBuilder("js", wrapped, name).buildLiteral();
        try {
            Value body = context.eval(source);
            KEPT.put(name, new Compiled(text, source));
            return body;
        } catch (PolyglotException failure) {
            if (!failure.isSyntaxError()) {
                throw failure;
            }
            SourceSection section = failure.getSourceLocation();
            String problem =
                    String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
            throw syntaxError(
                    problem.replaceFirst("^.*?:\\d+:\\d+ ", ""), name, section == null ? 0 : section.getStartLine());
        }
    }

    private String transform(String name, String text, boolean isPackage) {
        if (transform == null) {
            context.eval(SharedEngine.bundle("compiler.js"));
            transform = context.getBindings("js").getMember("compile");
            context.getBindings("js").removeMember("compile");
        }
        Value result = transform.execute(text, name, isPackage);
        if (result.hasMember("problem")) {
            throw syntaxError(
                    result.getMember("problem").asString(),
                    name,
                    result.getMember("line").asInt());
        }
        return result.getMember("code").asString();
    }

    private static Refusal syntaxError(String problem, String name, int line) {
        return new Refusal("SyntaxError: " + problem, new Place(name, line));
    }
}
