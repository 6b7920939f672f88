package dev.tweenery.benchmarks;

import static dev.tweenery.benchmarks.BuiltCommand.secondsOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What React components cost now, beside 0.1.0 and beside the targets. Every sample is a process of its own. */
record ReactTargets(BuiltCommand earlier, BuiltCommand current, boolean quick) {
    private static final String ROW = "%-32s %10s %10s   %-32s %s%n";

    /** One measurement. */
    interface Sample {
        double take() throws IOException, InterruptedException;
    }

    /** One measurement of one version. */
    private interface Measure {
        double of(BuiltCommand version) throws IOException, InterruptedException;
    }

    static double median(int count, Sample sample) throws IOException, InterruptedException {
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = sample.take();
        }
        Arrays.sort(values);
        return values[count / 2];
    }

    void print(Path component, Path paper) throws IOException, InterruptedException {
        ReactCommand.print(ROW, "", "0.1.0", "now", "", "target");
        Path png = Files.createTempFile("tweenery", ".png");
        try {
            // The launcher's very first start also archives the JVM's classes, which owe nothing to this file.
            firstFrameMillis(current, component, png);
            printFirstFrame(component, png);
            printGain("First frame of the paper screen", 8, version -> firstFrameMillis(version, paper, png));
        } finally {
            Files.delete(png);
        }
        printGain("Mounting 1,000 views", 8, version -> probe(version, "mount"));
        printGain("A render of them", 4, version -> probe(version, "render"));
        printGain("A script-driven frame of them", 4, version -> probe(version, "frame"));
        double size = current.reactMegabytes();
        String before = text("%.1f MB", earlier.reactMegabytes());
        ReactCommand.print(ROW, "Download", before, text("%.1f MB", size), "", verdict("under 20 MB", size < 20));
    }

    private void printFirstFrame(Path component, Path png) throws IOException, InterruptedException {
        ProcessBuilder line = BuiltCommand.java(BuiltCommand.ownClasses(), LineOfText.class.getName(), png.toString());
        int samples = quick ? 1 : 5;
        double least = median(samples, () -> 1000 * secondsOf(line));
        double before = median(samples, () -> firstFrameMillis(earlier, component, png));
        double now = median(samples, () -> firstFrameMillis(current, component, png));
        ReactCommand.print(
                ROW,
                "First frame, from process start",
                text("%.0f ms", before),
                text("%.0f ms", now),
                text("%.1f x a line of text, ", now / least) + text("%.0f ms", least),
                verdict("at most 3.5 x", now <= 3.5 * least));
    }

    private void printGain(String name, int target, Measure measure) throws IOException, InterruptedException {
        double before = median(quick ? 1 : 3, () -> measure.of(earlier));
        double now = median(quick ? 1 : 3, () -> measure.of(current));
        ReactCommand.print(
                ROW,
                name,
                text("%.0f ms", before),
                text("%.0f ms", now),
                text("%.1f x as fast", before / now),
                verdict(target + " x", before >= target * now));
    }

    private static double firstFrameMillis(BuiltCommand version, Path component, Path png)
            throws IOException, InterruptedException {
        return 1000
                * secondsOf(version.launch(List.of("render", component.toString(), "--duration=20ms", "-o=" + png)));
    }

    private static double probe(BuiltCommand version, String what) throws IOException, InterruptedException {
        List<String> said = BuiltCommand.outputOf(version.run("dev.tweenery.benchmarks.ReactProbe", what))
                .lines()
                .toList();
        return Double.parseDouble(said.get(said.size() - 1));
    }

    private static String verdict(String target, boolean met) {
        return target + (met ? ": met" : ": MISSED");
    }

    private static String text(String format, double value) {
        return String.format(Locale.ROOT, format, value);
    }
}
