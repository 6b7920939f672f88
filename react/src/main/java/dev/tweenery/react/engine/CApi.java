package dev.tweenery.react.engine;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.system.libffi.LibFFI.FFI_DEFAULT_ABI;
import static org.lwjgl.system.libffi.LibFFI.FFI_TYPE_STRUCT;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_sint32;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_sint64;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_void;

import java.io.File;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.system.libffi.LibFFI;

/**
 * The functions of {@code quickjs.h} that we call, through LWJGL's libffi. The library for Windows exports only some of
 * that header, so check a new one there.
 */
final class CApi {
    static final FFIType VOID = ffi_type_void;
    static final FFIType INT = ffi_type_sint32;
    /** A pointer or a size. */
    static final FFIType WORD = ffi_type_pointer;

    static final FFIType VALUE = pairOfWords();

    private static final SharedLibrary LIBRARY = load();

    static final Function CALL = new Function("JS_Call", VALUE, WORD, VALUE, VALUE, INT, WORD);
    static final Function DEFINE = new Function("JS_DefinePropertyValueUint32", INT, WORD, VALUE, INT, VALUE, INT);
    static final Function DEFINE_COPY =
            new Function("JS_DefineProperty", INT, WORD, VALUE, INT, VALUE, VALUE, VALUE, INT);
    static final Function EVAL = new Function("JS_Eval", VALUE, WORD, WORD, WORD, WORD, INT);
    static final Function EXECUTE_JOB = new Function("JS_ExecutePendingJob", INT, WORD, WORD);
    static final Function GET = new Function("JS_GetPropertyStr", VALUE, WORD, VALUE, WORD);
    static final Function GET_EXCEPTION = new Function("JS_GetException", VALUE, WORD);
    static final Function NEW_ATOM = new Function("JS_NewAtomUInt32", INT, WORD, INT);
    static final Function NEW_FUNCTION = new Function("JS_NewCFunction2", VALUE, WORD, WORD, WORD, INT, INT, INT);
    static final Function NEW_OBJECT = new Function("JS_NewObject", VALUE, WORD);
    static final Function PARSE_JSON = new Function("JS_ParseJSON2", VALUE, WORD, WORD, WORD, WORD, INT);
    static final Function READ_OBJECT = new Function("JS_ReadObject", VALUE, WORD, WORD, WORD, INT);
    static final Function SET_INTERRUPT_HANDLER = new Function("JS_SetInterruptHandler", VOID, WORD, WORD, WORD);
    static final Function SET_REJECTION_TRACKER =
            new Function("JS_SetHostPromiseRejectionTracker", VOID, WORD, WORD, WORD);
    static final Function THROW = new Function("JS_Throw", VALUE, WORD, VALUE);

    private CApi() {}

    /** Has the binding use the copy of the library that we call too. This must come before its first use. */
    static void shareLibrary() {
        // Its name is the path that it was loaded from. On Linux, getPath deadlocks with a thread that loads a library.
        File file = new File(LIBRARY.getName());
        System.setProperty("com.dokar.quickjs.library.path", file.getParent());
    }

    static boolean exports(String function) {
        return LIBRARY.getFunctionAddress(function) != MemoryUtil.NULL;
    }

    static FFICIF signature(FFIType result, FFIType... parameters) {
        return APIUtil.apiCreateCIF(FFI_DEFAULT_ABI, result, parameters);
    }

    /** Where libffi has put an argument of a callback. */
    static long argument(long arguments, int index) {
        return memGetAddress(arguments + (long) index * Long.BYTES);
    }

    private static SharedLibrary load() {
        String resource = Platforms.requireSupported(System.getProperty("os.name"), System.getProperty("os.arch"));
        return Library.loadNative(CApi.class, "quickjs.kt.jvm", resource);
    }

    private static FFIType pairOfWords() {
        PointerBuffer members =
                MemoryUtil.memCallocPointer(3).put(0, ffi_type_sint64).put(1, ffi_type_sint64);
        return FFIType.calloc().type(FFI_TYPE_STRUCT).elements(members);
    }

    /** A function in C. Its arguments are numbers, values, and short strings. */
    static final class Function {
        private final long address;
        private final FFICIF signature;

        Function(String name, FFIType result, FFIType... parameters) {
            address = APIUtil.apiGetFunctionAddress(LIBRARY, name);
            signature = signature(result, parameters);
        }

        /** Calls it. A result that is a number is the payload of the value. */
        JsValue call(Object... arguments) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                long pointers = stack.nmalloc(Long.BYTES * arguments.length);
                for (int i = 0; i < arguments.length; i++) {
                    long slot = stack.nmalloc(JsValue.BYTES);
                    memPutAddress(pointers + (long) i * Long.BYTES, slot);
                    if (arguments[i] instanceof JsValue value) {
                        value.writeTo(slot);
                    } else if (arguments[i] instanceof String text) {
                        memPutAddress(slot, memAddress(stack.UTF8(text)));
                    } else {
                        memPutLong(slot, ((Number) arguments[i]).longValue());
                    }
                }
                long result = stack.nmalloc(JsValue.BYTES);
                LibFFI.nffi_call(signature.address(), address, result, pointers);
                return JsValue.at(result);
            }
        }
    }

    /** The body of a function that C calls. It is given where to put its result, and its arguments. */
    interface Body {
        void run(long result, long arguments);
    }

    /** A function that C can call. Each {@code address()} makes a pointer to it, which must be freed. */
    record Upcall(FFICIF signature, Body body) implements CallbackI {
        @Override
        public FFICIF getCallInterface() {
            return signature;
        }

        @Override
        public void callback(long result, long arguments) {
            body.run(result, arguments);
        }
    }
}
