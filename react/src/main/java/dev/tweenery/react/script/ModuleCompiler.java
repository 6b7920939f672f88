package dev.tweenery.react.script;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Turns a module's text into a function of {@code require}, {@code module} and {@code exports}, on the same lines. */
final class ModuleCompiler {
    private final Context context;
    private final SharedEngine engine;
    private @Nullable Value transform;

    ModuleCompiler(Context context, SharedEngine engine) {
        this.context = context;
        this.engine = engine;
    }

    Value compile(String name, String text, boolean isPackage) {
        SharedEngine.Compiled known = engine.modules.get(name);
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
            engine.modules.put(name, new SharedEngine.Compiled(text, source));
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
            context.eval(engine.bundle("compiler.js"));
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
