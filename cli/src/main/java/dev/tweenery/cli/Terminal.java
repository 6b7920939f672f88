package dev.tweenery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;

/** What the JVM's system properties say of where standard output and standard error lead. */
record Terminal(Properties system) {
    static Terminal current() {
        return new Terminal(System.getProperties());
    }

    Charset outCharset() {
        return charset("stdout");
    }

    Charset errCharset() {
        return charset("stderr");
    }

    /** Whether someone watches standard error. The shell launcher says so, but a batch file has no way to find out. */
    boolean showsErr() {
        return Boolean.parseBoolean(system.getProperty("tweenery.terminal"))
                || consoleCodePage("stderr").isPresent();
    }

    /** A Windows console reads bytes in its own code page. Files and pipes get UTF-8 everywhere. */
    private Charset charset(String stream) {
        return consoleCodePage(stream)
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .orElse(UTF_8);
    }

    /**
     * Up to Java 18 a stream has an encoding only if it is a console. Later, any other stream has the native one, which is
     * spelt differently even where the code page is the same: Cp1252 against a console's cp1252.
     */
    private Optional<String> consoleCodePage(String stream) {
        if (!system.getProperty("os.name", "").startsWith("Windows")) {
            return Optional.empty();
        }
        return Optional.ofNullable(system.getProperty("sun." + stream + ".encoding"))
                .or(() -> Optional.ofNullable(system.getProperty(stream + ".encoding"))
                        .filter(name -> !name.equals(system.getProperty("native.encoding"))));
    }
}
