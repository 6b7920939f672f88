package dev.tweenery.react.engine;

import static dev.tweenery.react.engine.CApi.INT;
import static dev.tweenery.react.engine.CApi.VALUE;
import static dev.tweenery.react.engine.CApi.VOID;
import static dev.tweenery.react.engine.CApi.WORD;
import static dev.tweenery.react.engine.CApi.argument;
import static dev.tweenery.react.engine.JsValue.UNDEFINED;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import com.dokar.quickjs.QuickJs;
import com.dokar.quickjs.QuickJsException;
import com.dokar.quickjs.QuickJsNativeContext;
import com.dokar.quickjs.binding.FunctionBinding;
import dev.tweenery.check.Require;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import kotlin.Unit;
import kotlinx.coroutines.Dispatchers;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Callback;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;

/**
 * QuickJS. The quickjs-kt binding makes the runtime, sets its limits and reads its strings. Scripts are run through the
 * C interface, because the binding cannot evaluate during a call from a script, as {@code require} must, and because it
 * turns whatever a script throws or rejects into Java objects, of any size and of a class that the script names.
 */
final class QuickJsEngine implements Engine {
    // Flags of quickjs.h.
    private static final int AS_SCRIPT = 0;
    private static final int AS_MODULE = 1;
    private static final int WITH_BYTECODE = 1;
    private static final int EXTENDED_JSON = 1;
    private static final int CONFIGURABLE = 1;
    private static final int HAS_CONFIGURABLE = 1 << 8;
    private static final int HAS_VALUE = 1 << 13;

    private static final FFICIF FUNCTION = CApi.signature(VALUE, WORD, VALUE, INT, WORD);
    private static final FFICIF INTERRUPT_HANDLER = CApi.signature(INT, WORD, WORD);
    private static final FFICIF REJECTION_TRACKER = CApi.signature(VOID, WORD, VALUE, VALUE, INT, WORD);

    private record Rejection(JsValue promise, JsValue reason, boolean handled) {}

    private final QuickJs binding = newBinding();
    private final long runtime;
    private final long context;
    private final HeapWatch heap;
    private final List<Long> upcalls = new ArrayList<>();
    private final Map<String, JsValue> functions = new HashMap<>();
    /** Those that came with no stack left to tell the script of them, and all that have come since. */
    private final Deque<Rejection> untold = new ArrayDeque<>();
    /** Releasing a value is a macro, which cannot be called. Putting another in its place here does the same. */
    private final JsValue bin;

    private final JsValue reader;
    private String lastRead = "";
    private JsValue exports = UNDEFINED;
    private JsValue onRejected = UNDEFINED;
    private @Nullable Throwable stop;
    private boolean unwound;

    QuickJsEngine(long heapBytes, BooleanSupplier interrupted) {
        QuickJsNativeContext handles = binding.withNativeContext(given -> given);
        runtime = handles.getRuntimeAddress();
        context = handles.getContextAddress();
        binding.setMaxStackSize(STACK_BYTES);
        binding.defineBinding("read", (FunctionBinding<Unit>) arguments -> {
            lastRead = String.valueOf(arguments[0]);
            return Unit.INSTANCE;
        });
        bin = CApi.NEW_OBJECT.call(context);
        reader = takeGlobal("read");
        heap = new HeapWatch(binding, runtime, heapBytes, () -> stop(outOfMemory(heapBytes)));
        CApi.Body poll = (result, arguments) -> memPutLong(result, mustStop(interrupted) ? 1 : 0);
        CApi.SET_INTERRUPT_HANDLER.call(runtime, upcall(INTERRUPT_HANDLER, poll), NULL);
        CApi.SET_REJECTION_TRACKER.call(runtime, upcall(REJECTION_TRACKER, this::trackRejection), NULL);
    }

    static QuickJs newBinding() {
        CApi.shareLibrary();
        try {
            return QuickJs.Companion.create(Dispatchers.getUnconfined());
        } catch (QuickJsException failure) {
            throw new Stopped("the script engine could not start: " + failure.getMessage());
        }
    }

    @Override
    public void load(String bundle, Host host) {
        // Reading a module registers it, and importing it runs it, which only defines one function.
        release(checked(withBytes(CApi.READ_OBJECT, Bundles.read(bundle), WITH_BYTECODE)));
        release(checked(withText(CApi.EVAL, "import '" + bundle + "';", "load", AS_MODULE)));
        long body = upcall(FUNCTION, (result, arguments) -> {
            JsValue.EXCEPTION.writeTo(result);
            answer(host, memGetInt(argument(arguments, 2)), memGetAddress(argument(arguments, 3)))
                    .writeTo(result);
        });
        JsValue callJava = checked(CApi.NEW_FUNCTION.call(context, body, "callJava", 2, 0, 0));
        JsValue start = takeGlobal("bundle");
        JsValue result = invoke(start, callJava);
        release(start);
        release(callJava);
        exports = checked(result);
        // An export is a getter, which could not run when the stack has just overflowed.
        onRejected = exported("rejected");
    }

    @Override
    public String call(String function, String... arguments) {
        tellUntold();
        JsValue[] values = new JsValue[arguments.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = checked(parse(arguments[i]));
        }
        JsValue result = invoke(exported(function), values);
        for (JsValue value : values) {
            release(value);
        }
        if (checked(result).isBoolean()) {
            return String.valueOf(result.asInt() != 0);
        }
        try {
            return result.isString() ? read(result) : "null";
        } finally {
            release(result);
        }
    }

    @Override
    public void runJobs() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long ignored = stack.nmalloc(Long.BYTES);
            for (int ran = 1; ran != 0; ) {
                ran = CApi.EXECUTE_JOB.call(runtime, ignored).asInt();
                checked(ran < 0 ? JsValue.EXCEPTION : UNDEFINED);
            }
        }
    }

    @Override
    public Answer evaluate(String name, String source) throws BadSource {
        JsValue value = withText(CApi.EVAL, source, name, AS_SCRIPT);
        if (!value.isException()) {
            return value;
        }
        JsValue error = CApi.GET_EXCEPTION.call(context);
        String problem = textOf(error, "message");
        JsValue line = get(error, "lineNumber");
        release(line);
        release(error);
        throw new BadSource(problem, line.tag() == 0 ? line.asInt() : 0);
    }

    @Override
    public void close() {
        untold.forEach(this::release);
        functions.values().forEach(this::release);
        release(exports);
        release(reader);
        // The runtime releases its last exception.
        CApi.THROW.call(context, bin);
        heap.close();
        binding.close();
        upcalls.forEach(Callback::free);
    }

    private JsValue answer(Host host, int count, long arguments) {
        JsValue name = JsValue.at(arguments);
        JsValue text = JsValue.at(arguments + JsValue.BYTES);
        if (stop != null || count != 2 || !name.isString() || !text.isString()) {
            return CApi.THROW.call(context, UNDEFINED);
        }
        Answer answer = host.call(read(name), read(text));
        return answer instanceof Text data ? parse(data.json()) : (JsValue) answer;
    }

    private void trackRejection(long result, long arguments) {
        if (stop == null && onRejected.isObject()) {
            JsValue promise = JsValue.at(argument(arguments, 1));
            JsValue reason = JsValue.at(argument(arguments, 2));
            boolean handled = memGetInt(argument(arguments, 3)) != 0;
            if (!untold.isEmpty() || !tell(new Rejection(promise, reason, handled))) {
                untold.add(new Rejection(retain(promise), retain(reason), handled));
            }
        }
    }

    private boolean tell(Rejection rejection) {
        JsValue result = invoke(onRejected, rejection.promise, rejection.reason, JsValue.of(rejection.handled));
        if (result.isException()) {
            release(CApi.GET_EXCEPTION.call(context));
        }
        return !result.isException();
    }

    private void tellUntold() {
        while (stop == null && !untold.isEmpty()) {
            Rejection rejection = untold.remove();
            tell(rejection);
            release(rejection);
        }
    }

    private boolean mustStop(BooleanSupplier interrupted) {
        if (stop == null && interrupted.getAsBoolean()) {
            stop(new Stopped("the script was interrupted"));
        }
        if (stop == null || unwound) {
            return false;
        }
        // A promise's constructor swallows even an interruption. With no stack left, the script cannot call it again.
        // The binding measures the size from here, which is deeper than the script, so it has to be less than nothing.
        binding.setMaxStackSize(-2L * STACK_BYTES);
        return true;
    }

    private void stop(Throwable reason) {
        stop = stop == null ? reason : stop;
    }

    /** Gives the result of a call from Java, unless the script has been stopped or has thrown out of it. */
    private JsValue checked(JsValue result) {
        if (stop == null && !result.isException()) {
            return result;
        }
        unwound = true;
        binding.setMaxStackSize(STACK_BYTES);
        JsValue thrown = result.isException() ? CApi.GET_EXCEPTION.call(context) : result;
        // An interruption's own properties are plain data. Anything else might run the script again.
        String stack = textOf(thrown, "stack");
        String message = stop instanceof Stopped limit
                ? String.valueOf(limit.getMessage())
                : "the script was stopped by " + (stop == null ? textOf(thrown, "message") : stop);
        release(thrown);
        throw new Stopped(message, stack);
    }

    private JsValue invoke(JsValue function, JsValue... arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long list = stack.nmalloc(JsValue.BYTES * arguments.length);
            for (int i = 0; i < arguments.length; i++) {
                arguments[i].writeTo(list + (long) i * JsValue.BYTES);
            }
            return CApi.CALL.call(context, function, UNDEFINED, arguments.length, list);
        }
    }

    private JsValue exported(String name) {
        return functions.computeIfAbsent(name, key -> get(exports, key));
    }

    private JsValue takeGlobal(String name) {
        String source = "((value) => delete globalThis." + name + " && value)(" + name + ")";
        return checked(withText(CApi.EVAL, source, "load", AS_SCRIPT));
    }

    private JsValue get(JsValue object, String property) {
        return CApi.GET.call(context, object, property);
    }

    private String textOf(JsValue object, String property) {
        JsValue value = object.isObject() ? get(object, property) : UNDEFINED;
        String text = value.isString() && get(value, "length").asInt() <= MAX_TEXT ? read(value) : "";
        release(value);
        return text;
    }

    private String read(JsValue string) {
        int length = get(string, "length").asInt();
        if (length > MAX_TEXT) {
            throw new Stopped("the script gave the host " + length + " characters of data at once, and was stopped;"
                    + " the limit is " + MAX_TEXT);
        }
        invoke(reader, string);
        String text = lastRead;
        lastRead = "";
        return text;
    }

    private JsValue parse(String json) {
        return withText(CApi.PARSE_JSON, json, "data", EXTENDED_JSON);
    }

    private JsValue withText(CApi.Function function, String text, String name, int flags) {
        return withBytes(function, text.getBytes(StandardCharsets.UTF_8), name, flags);
    }

    /** Calls a function of the context, a buffer that ends in a zero, its length, and more. */
    private JsValue withBytes(CApi.Function function, byte[] bytes, Object... more) {
        ByteBuffer buffer = MemoryUtil.memCalloc(bytes.length + 1).put(0, bytes);
        try {
            List<Object> arguments = new ArrayList<>(List.of(context, memAddress(buffer), bytes.length));
            arguments.addAll(List.of(more));
            return function.call(arguments.toArray());
        } finally {
            MemoryUtil.memFree(buffer);
        }
    }

    /** Taking another reference is a macro too. Reading a property gives one. */
    private JsValue retain(JsValue value) {
        int slot = CApi.NEW_ATOM.call(context, 0).asInt();
        CApi.DEFINE_COPY.call(
                context, bin, slot, value, UNDEFINED, UNDEFINED, HAS_VALUE | HAS_CONFIGURABLE | CONFIGURABLE);
        return get(bin, "0");
    }

    private void release(Rejection rejection) {
        release(rejection.promise);
        release(rejection.reason);
    }

    /** One object that is not released keeps the whole heap from being freed, even when the engine closes. */
    private void release(JsValue value) {
        if (value.isCounted()) {
            CApi.DEFINE.call(context, bin, 0, value, CONFIGURABLE);
        }
    }

    /** Nothing can be thrown through C, so what the body throws stops the script. */
    private long upcall(FFICIF signature, CApi.Body body) {
        CApi.Body guarded = (result, arguments) -> {
            try {
                body.run(result, arguments);
            } catch (RuntimeException | Error failure) {
                stop(failure);
                CApi.THROW.call(context, UNDEFINED);
            }
        };
        long address = new CApi.Upcall(signature, guarded).address();
        upcalls.add(address);
        return address;
    }

    private static Stopped outOfMemory(long heapBytes) {
        String megabytes = Require.text(heapBytes / (double) (1 << 20));
        return new Stopped(
                "the script passed its heap limit of " + megabytes + " MB and was stopped; is there a leak?");
    }
}
