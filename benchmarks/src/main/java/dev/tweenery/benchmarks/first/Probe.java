package dev.tweenery.benchmarks.first;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A toolkit's probe, which is run as users run a program: with no JVM options, on the jars that it needs and no others. */
enum Probe {
    SWING("Swing", "Timer", "SwingProbe", "tweenery-(core|swing)-.*"),
    JAVAFX("JavaFX", "TranslateTransition", "FxProbe", "(tweenery-(core|javafx)|javafx)-.*"),
    GDX("libGDX", "MoveToAction", "GdxProbe", "(tweenery-(core|gdx)|gdx|lwjgl)-.*");

    private static final int PATIENCE_SECONDS = 30;

    final String toolkit;
    final String peer;

    /** A name, so that this JVM loads no toolkit. */
    private final String mainClass;

    private final String jars;

    Probe(String toolkit, String peer, String mainClass, String jars) {
        this.toolkit = toolkit;
        this.peer = peer;
        this.mainClass = Probe.class.getPackageName() + "." + mainClass;
        this.jars = jars;
    }

    Sample run(String contender) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath(), mainClass, contender)
                .redirectErrorStream(true)
                .start();
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            process.toHandle().destroyForcibly(); // Unlike the process's own method, this leaves its output to be read.
        }
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher figures = Pattern.compile("(?m)^(\\d+) (\\d+)$").matcher(said);
        if (!figures.find()) {
            throw new IOException(
                    toolkit + "'s " + contender + " did not play " + Stopwatch.FRAMES + " frames: " + said);
        }
        return new Sample(Long.parseLong(figures.group(1)) / 1e6, Long.parseLong(figures.group(2)) / 1e6);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The benchmarks' own classes come first on this JVM's path. */
    private String classPath() {
        String[] entries = System.getProperty("java.class.path").split(File.pathSeparator, -1);
        return Stream.concat(
                        Stream.of(entries[0]),
                        Stream.of(entries)
                                .filter(entry -> new File(entry).getName().matches(jars)))
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** How long the UI thread was held in all, and for how long at most without a break. */
    record Sample(double totalMillis, double longestMillis) {}
}
