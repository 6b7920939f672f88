package dev.tweenery.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command of a checkout, as {@code benchmarks/run} has built it. */
record BuiltCommand(Path checkout) {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Starts it as its zip does. */
    ProcessBuilder launch(List<String> arguments) {
        Path lib = checkout.resolve("cli/src/main/zip/lib");
        List<String> command = new ArrayList<>(List.of("sh", "-c", ". \"$0\"; launch \"$@\""));
        command.addAll(List.of(lib + "/launch.sh", lib + "/jvm.options", jar()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    /** Runs one of the benchmarks' classes on this command's libraries, with no JVM options. */
    ProcessBuilder run(String className, String argument) {
        return java(jar() + File.pathSeparator + ownClasses(), className, argument);
    }

    /** The size of {@code tweenery-react-swing} and of all that it needs. */
    double reactMegabytes() throws IOException {
        Path folder = checkout.resolve("react-swing/target/command");
        long bytes = 0;
        for (String jar : Files.readString(folder.resolve("classpath")).split(File.pathSeparator, -1)) {
            bytes += Files.size(Path.of(jar));
        }
        try (var own = Files.newDirectoryStream(folder, "*.jar")) {
            return (bytes + Files.size(own.iterator().next())) / 1e6;
        }
    }

    static ProcessBuilder java(String classPath, String className, String argument) {
        return new ProcessBuilder(JAVA, "-Djava.awt.headless=true", "-cp", classPath, className, argument);
    }

    static String ownClasses() {
        return System.getProperty("java.class.path").split(File.pathSeparator, -1)[0];
    }

    /** From the start of a process to its end. */
    static double secondsOf(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        outputOf(command);
        return (System.nanoTime() - start) / 1e9;
    }

    static String outputOf(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command.command()) + " failed: " + said);
        }
        return said;
    }

    private String jar() {
        return checkout.resolve("cli/target/command/tweenery.jar").toString();
    }
}
