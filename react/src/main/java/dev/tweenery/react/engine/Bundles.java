package dev.tweenery.react.engine;

import com.dokar.quickjs.QuickJs;
import com.dokar.quickjs.QuickJsException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Our bundles as bytecode, which the build makes by running this class. Bytecode depends on the version of QuickJS, and
 * not on the system.
 */
public final class Bundles {
    private static final int STRIP_SOURCE = 1;

    private Bundles() {}

    /** Compiles the bundles in the first folder into the second. The other arguments name them. */
    public static void main(String[] arguments) throws IOException, QuickJsException {
        for (int i = 2; i < arguments.length; i++) {
            String name = arguments[i];
            byte[] bytecode = compile(name, Files.readString(Path.of(arguments[0], name + ".js")));
            Files.write(Path.of(arguments[1], name + ".qjs"), bytecode);
        }
    }

    static byte[] read(String name) {
        try (InputStream in = Objects.requireNonNull(Bundles.class.getResourceAsStream(name + ".qjs"), name)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static byte[] compile(String name, String source) throws QuickJsException {
        try (QuickJs binding = QuickJsEngine.newBinding()) {
            // Without this, each function carries its text. A build on Windows is only larger for it.
            if (CApi.exports("JS_SetStripInfo")) {
                CApi.Function strip = new CApi.Function("JS_SetStripInfo", CApi.VOID, CApi.WORD, CApi.INT);
                binding.withNativeContext(handles -> strip.call(handles.getRuntimeAddress(), STRIP_SOURCE));
            }
            return binding.compile(source, name, true);
        }
    }
}
