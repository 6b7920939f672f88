package dev.tweenery.benchmarks.contender;

import dev.tweenery.Animator;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.TransformStep;
import dev.tweenery.nativedriver.AnimatedHost;
import dev.tweenery.nativedriver.Fault;
import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.nativedriver.NativeDriver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;

/** Tweenery's native driver, on a host that hands out primitive setters. */
final class TweeneryModule implements AnimatedModule {
    /** A driver limits what one script may make it hold, so the largest sizes are several scripts on one animator. */
    private static final int CHAINS_PER_DRIVER = 10_000;

    private final ManualFrameSource frames;
    private final List<NativeDriver> drivers = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private NativeDriver driver;
    private boolean inBatch;

    TweeneryModule(ManualFrameSource frames, Animator animator, List<Track> tracks) {
        this.frames = frames;
        Host host = new Host(tracks);
        for (int first = 0; first < tracks.size(); first += CHAINS_PER_DRIVER) {
            drivers.add(new NativeDriver(animator, host, faults::add));
        }
        driver = drivers.get(0);
    }

    @Override
    public void select(int chain) {
        NativeDriver next = drivers.get(chain / CHAINS_PER_DRIVER);
        if (!next.equals(driver)) {
            flush();
            driver = next;
        }
    }

    @Override
    public void create(int tag, Map<String, ?> config) {
        module().createAnimatedNode(tag, config);
    }

    @Override
    public void connect(int parent, int child) {
        module().connectAnimatedNodes(parent, child);
    }

    @Override
    public void connectToView(int props, int view) {
        module().connectAnimatedNodeToView(props, view);
    }

    @Override
    public void start(int id, int tag, Map<String, ?> config) {
        module().startAnimatingNode(id, tag, config);
    }

    @Override
    public void stop(int id) {
        module().stopAnimation(id);
    }

    @Override
    public void setValue(int tag, double value) {
        module().setAnimatedNodeValue(tag, value);
    }

    @Override
    public void flush() {
        if (inBatch) {
            inBatch = false;
            driver.module().finishOperationBatch();
        }
        driver.release(driver.module().mark());
        driver.runReleased();
        if (!faults.isEmpty()) {
            throw new IllegalStateException("the driver refused " + faults.get(0));
        }
    }

    @Override
    public void frame(long nanos) {
        frames.stepTo(nanos);
    }

    /** React Native's script sends each turn's calls as one batch. */
    private NativeAnimatedModule module() {
        if (!inBatch) {
            inBatch = true;
            driver.module().startOperationBatch();
        }
        return driver.module();
    }

    private record Host(List<Track> tracks) implements AnimatedHost<Sprite> {
        @Override
        public Sprite findView(int tag) {
            return tracks.get(tag).sprite();
        }

        @Override
        public void set(Sprite sprite, String name, Object value) {
            TransformStep step = (TransformStep) ((List<?>) value).get(0);
            transformSetter(sprite, 0, step.operation()).accept(sprite, ((Number) step.amount()).doubleValue());
        }

        @Override
        public ObjDoubleConsumer<Sprite> transformSetter(Sprite sprite, int index, String operation) {
            Field field = Arrays.stream(Field.values())
                    .filter(candidate -> candidate.transform().equals(operation))
                    .findAny()
                    .orElseThrow();
            return TweeneryScenes.property(field).setter();
        }
    }
}
