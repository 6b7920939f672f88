package dev.tweenery.react.engine;

import java.util.Locale;
import java.util.Map;

/** The systems for which QuickJS has a native library. */
final class Platforms {
    private static final Map<String, String> LIBRARIES = Map.of(
            "linux amd64", "jni/linux_x64/libquickjs.so",
            "linux aarch64", "jni/linux_aarch64/libquickjs.so",
            "mac x86_64", "jni/macos_x64/libquickjs.dylib",
            "mac aarch64", "jni/macos_aarch64/libquickjs.dylib",
            "windows amd64", "jni/windows_x64/libquickjs.dll");

    private Platforms() {}

    /** Gives the resource that holds the library for an {@code os.name} and an {@code os.arch}. */
    static String requireSupported(String system, String processor) {
        String family = system.toLowerCase(Locale.ROOT).split(" ", -1)[0];
        String library = LIBRARIES.get(family + " " + processor);
        if (library == null) {
            throw new Stopped("React components cannot run on " + system + " on " + processor
                    + ", for which QuickJS has no native library; "
                    + (family.equals("windows")
                            ? "use an x64 Java, which Windows on arm64 can run too"
                            : "they need Linux or macOS on x64 or arm64, or Windows on x64"));
        }
        return library;
    }
}
