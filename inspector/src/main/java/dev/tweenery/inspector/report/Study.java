package dev.tweenery.inspector.report;

import dev.tweenery.host.HostAnimator;
import dev.tweenery.inspector.capture.Json;
import dev.tweenery.inspector.capture.Session;
import dev.tweenery.nativedriver.recording.TraceLines;
import dev.tweenery.nativedriver.trace.TracePlayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** One reading of a recording. What the lines say happens in the frame whose line comes next. */
public final class Study {
    private static final int MAX_LEAKS = 10;

    private final String title;
    private final boolean replayed;
    private final long from;
    private final long to;
    private final Samples samples = new Samples();
    private final Signals signals = new Signals(samples);
    private final Frames frames;
    private final Animations animations;
    private final GraphHistory graph;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Finding> leaks = new LinkedHashMap<>();
    private boolean stopped;
    private boolean pastTheStretch;

    private Study(Path file, boolean replayed, long from, long to) {
        this.title = String.valueOf(file.getFileName());
        this.replayed = replayed;
        this.from = from;
        this.to = to;
        frames = new Frames(!replayed);
        graph = new GraphHistory(frames, samples, signals);
        animations = new Animations(frames, new Lanes(signals, graph));
    }

    /** Reads the frames between two times, in nanoseconds. A file that gives faults and nothing else gives no study. */
    public static Optional<Study> of(Path file, long from, long to, TracePlayer.Faults faults) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            AtomicBoolean faulty = new AtomicBoolean();
            TraceLines start = new TraceLines(in, () -> {}, (message, line) -> faulty.set(true));
            if (start.next() == null && !start.isRecording() && !faulty.get()) {
                throw new IllegalArgumentException("the file is empty, so there is nothing to inspect");
            }
            if (start.isRecording() || start.isRefused()) {
                Study study = new Study(file, false, from, to);
                return study.read(file, faults) ? Optional.of(study) : Optional.empty();
            }
        }
        return ofTrace(file, from, to, faults);
    }

    /** What looks wrong. */
    public List<Finding> findings() {
        return findings;
    }

    Map<String, Object> toJson() {
        return Json.object(
                "title",
                title,
                "replayed",
                replayed,
                "notes",
                notes(),
                "stride",
                samples.stride(),
                "animationCount",
                animations.count(),
                "nodeCount",
                graph.count(),
                "findings",
                findings.stream().map(Finding::toJson),
                "frames",
                frames.toJson(),
                "subjects",
                animations.lanes.subjectsToJson(),
                "lanes",
                animations.lanes.toJson(),
                "nodes",
                graph.nodesToJson(),
                "signals",
                signals.toJson(),
                "texts",
                signals.texts(),
                "pieces",
                graph.pieces.toJson(),
                "layouts",
                graph.pieces.layouts(frames.count()));
    }

    /** A trace has only operations, so it is played and recorded first. */
    private static Optional<Study> ofTrace(Path file, long from, long to, TracePlayer.Faults faults)
            throws IOException {
        Path recording = Files.createTempFile("tweenery-", ".jsonl");
        recording.toFile().deleteOnExit(); // For Ctrl-C.
        try (InputStream in = Files.newInputStream(file)) {
            long faultCount;
            try (Session session = Session.open(recording, false)) {
                faultCount = TracePlayer.play(in, Writer.nullWriter(), faults, animator -> {
                    session.record(HostAnimator.scopeOf(animator));
                    return session::stop;
                });
            }
            Study study = new Study(file, true, from, to);
            study.read(recording, (line, message) -> faults.report(1, "the replay cannot be shown whole: " + message));
            boolean empty = study.frames.count() == 0 && study.animations.count() == 0;
            return empty && faultCount > 0 ? Optional.empty() : Optional.of(study);
        } finally {
            Files.delete(recording);
        }
    }

    /** Says whether the format is one that this release reads. */
    private boolean read(Path file, TracePlayer.Faults faults) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            TraceLines lines = new TraceLines(in, () -> {}, (message, line) -> faults.report(line, message));
            for (Map<?, ?> line = lines.next(); line != null && !pastTheStretch; line = lines.next()) {
                try {
                    take(new Fields(line), lines.version());
                } catch (IllegalArgumentException refusal) {
                    faults.report(lines.number(), String.valueOf(refusal.getMessage()));
                }
            }
            if (from > 0 && frames.count() == 0 && !lines.isRefused()) {
                throw new IllegalArgumentException(
                        pastTheStretch
                                ? "there is no frame between " + Finding.seconds(from) + " and " + Finding.seconds(to)
                                : "there is no frame from " + Finding.seconds(from) + " on, because the last is at "
                                        + Finding.seconds(frames.now()));
            }
            conclude();
            return !lines.isRefused();
        }
    }

    private void take(Fields line, int version) {
        if (line.has("op")) {
            // A driver that closes drops every node, and so would hide those that the script had not.
            if (line.text("op").equals("close")) {
                findLeaks();
            }
            return;
        }
        if (line.has("wall")) {
            frames.seeWall(line.nanos("wall"));
        }
        switch (line.text("type")) {
            case "start" -> animations.start(line);
            case "state" -> animations.state(line);
            case "end" -> animations.end(line);
            case "animations" -> line.items("samples").forEach(sample -> animations.sample(sample, version));
            case "node" -> graph.node(line);
            case "drop" -> graph.drop(line);
            case "values" -> line.items("samples").forEach(graph::value);
            case "steps" -> line.items("samples").forEach(graph::step);
            case "stall" -> frames.stalls.add(line);
            case "frame" -> frame(line);
            case "stop" -> stopped = true;
            // A later release may add types without raising the version.
            default -> {}
        }
    }

    private void frame(Fields line) {
        long time = frames.timeOf(line);
        int index = frames.count();
        if (time > to || index == Frames.MAX_FRAMES) {
            pastTheStretch = true;
        } else if (time < from) {
            frames.skip(time);
            animations.skip();
            graph.endFrame(index, false);
        } else {
            frames.add(time, line);
            graph.endFrame(index, true);
            animations.show(index);
            signals.endFrame(index);
        }
    }

    private void conclude() {
        // What came after the last frame is beyond the scrubber's reach, but still says how an animation ended.
        graph.endFrame(frames.count(), frames.count() == 0);
        animations.show(frames.count());
        findings.addAll(animations.conclude());
        findLeaks();
        findings.addAll(leaks.values());
        findings.addAll(frames.findings());
    }

    private void findLeaks() {
        if (leaks.size() < MAX_LEAKS) {
            graph.findings(animations.movingNodes()).forEach(leak -> leaks.putIfAbsent(leak.detail(), leak));
        }
    }

    private List<String> notes() {
        String advice = " Inspect a shorter stretch with --from and --to.";
        List<String> notes = new ArrayList<>();
        if (frames.count() == 0) {
            notes.add("The recording has no frames, so nothing moved while it was being made.");
        }
        if (!stopped && !pastTheStretch) {
            notes.add("The recording was cut short, and is shown up to its last whole line.");
        }
        if (frames.count() == Frames.MAX_FRAMES) {
            notes.add("Only the first " + Frames.MAX_FRAMES + " frames are shown." + advice);
        }
        if (samples.stride() > 1) {
            notes.add("Values are kept for one frame in " + samples.stride() + "." + advice);
        }
        if (animations.leftOut() > 0) {
            notes.add(animations.leftOut() + " animations have no lane." + advice);
        }
        if (graph.isPartial() || signals.isPartial()) {
            notes.add("The graph is too large, or changes too often, to be shown whole." + advice);
        }
        return notes;
    }
}
