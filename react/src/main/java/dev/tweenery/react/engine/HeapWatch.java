package dev.tweenery.react.engine;

import static dev.tweenery.react.engine.CApi.WORD;
import static dev.tweenery.react.engine.CApi.argument;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;

import com.dokar.quickjs.QuickJs;
import org.lwjgl.system.Callback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.libffi.FFICIF;

/**
 * Notices when a heap passes its limit. QuickJS itself only throws an error, which a script can catch and hide.
 *
 * <p>It stands in front of the runtime's allocator, which is asked for blocks of small objects and not for each one.
 * The library for Windows has no call that sets an allocator, so this finds the runtime's {@code JSMallocFunctions},
 * which its {@code JSMallocState} follows, by the limit that the state holds.
 */
final class HeapWatch implements AutoCloseable {
    /** Room to unwind in, so that the engine seldom has to cope with a small allocation that fails. */
    private static final long GRACE_BYTES = 4 << 20;

    private static final int SEARCHED_BYTES = 1280;

    // Offsets from the start of the functions.
    private static final int MALLOC = 0;
    private static final int REALLOC = 16;
    private static final int SIZE = 40;
    private static final int LIMIT = 48;

    private static final FFICIF MALLOC_SIGNATURE = CApi.signature(WORD, WORD, WORD);
    private static final FFICIF REALLOC_SIGNATURE = CApi.signature(WORD, WORD, WORD, WORD);

    private final long limit;
    private final long functions;
    private final long malloc;
    private final long realloc;
    private final Runnable onPassed;

    HeapWatch(QuickJs binding, long runtime, long limit, Runnable onPassed) {
        this.limit = limit;
        this.onPassed = onPassed;
        binding.setMemoryLimit(limit + GRACE_BYTES);
        functions = find(runtime, limit + GRACE_BYTES) - LIMIT;
        malloc = replace(MALLOC, new CApi.Upcall(MALLOC_SIGNATURE, this::malloc).address());
        realloc = replace(REALLOC, new CApi.Upcall(REALLOC_SIGNATURE, this::realloc).address());
    }

    @Override
    public void close() {
        Callback.free(replace(MALLOC, malloc));
        Callback.free(replace(REALLOC, realloc));
    }

    private void malloc(long result, long arguments) {
        long size = word(arguments, 1);
        memPutAddress(result, checked(JNI.invokePPP(word(arguments, 0), size, malloc), size));
    }

    private void realloc(long result, long arguments) {
        long size = word(arguments, 2);
        memPutAddress(result, checked(JNI.invokePPPP(word(arguments, 0), word(arguments, 1), size, realloc), size));
    }

    private long checked(long block, long size) {
        if ((block == NULL && size != 0) || memGetAddress(functions + SIZE) > limit) {
            onPassed.run();
        }
        return block;
    }

    private long replace(int function, long replacement) {
        long old = memGetAddress(functions + function);
        memPutAddress(functions + function, replacement);
        return old;
    }

    private static long word(long arguments, int index) {
        return memGetAddress(argument(arguments, index));
    }

    private static long find(long runtime, long limit) {
        for (int offset = LIMIT; offset < SEARCHED_BYTES; offset += Long.BYTES) {
            if (memGetAddress(runtime + offset) == limit) {
                return runtime + offset;
            }
        }
        throw new IllegalStateException("this is not the version of QuickJS that Tweenery was built with");
    }
}
