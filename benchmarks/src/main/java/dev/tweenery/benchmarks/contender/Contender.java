package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Scenes;
import dev.tweenery.benchmarks.workload.Trial;
import dev.tweenery.benchmarks.workload.Workload;
import dev.tweenery.benchmarks.workload.Workload.Kind;
import java.util.Locale;

/** Who is measured. */
public enum Contender {
    TWEENERY,
    /** A loop over primitive arrays that does only the workload, and writes the same fields. */
    LIMIT,
    /** libGDX's actions, in a list of the application's own. */
    GDX,
    /** libGDX's actions, on the actors of a group. */
    GDX_ACTORS,
    /** Universal Tween Engine. */
    TWEEN_ENGINE,
    JAVAFX,
    /** The bare specs of Compose's animation-core. */
    COMPOSE,
    /** React Native's Android driver. Only the {@code android} profile builds it. */
    REACT_NATIVE;

    private static final String ANDROID_SCENES = "AndroidScenes";

    /** Whether it is somebody else's engine. */
    public boolean isPeer() {
        return this != TWEENERY && this != LIMIT;
    }

    /** Whether it can do a workload at a size. */
    public boolean plays(Workload workload, int size) {
        Kind kind = workload.kind();
        boolean tweens = kind == Kind.TWEENS || kind == Kind.CONTROLLERS;
        boolean timed = tweens || kind == Kind.TIMELINE || kind == Kind.SEEK;
        boolean vectors = kind == Kind.POINTS || workload == Workload.COLOR;
        return switch (this) {
            case TWEENERY, LIMIT -> true;
            case GDX -> timed || vectors || workload == Workload.COLOR_OKLAB;
            case GDX_ACTORS -> tweens || vectors;
            // It shifts an array for each run that ends, so a larger frame takes seconds.
            case TWEEN_ENGINE -> timed && (!tweens || size <= 10_000);
            case JAVAFX -> timed || vectors;
            case COMPOSE ->
                (timed && workload != Workload.CHURN)
                        || kind == Kind.SPRINGS
                        || kind == Kind.RETARGET
                        || kind == Kind.FOLLOWERS;
            // A larger frame takes over a second.
            case REACT_NATIVE -> (kind == Kind.GRAPH || kind == Kind.SPRINGS) && size <= 100_000;
        };
    }

    /** Sets a workload up, and checks its opening frames. */
    public Trial start(Workload workload, int size) {
        if (!plays(workload, size)) {
            throw new IllegalArgumentException(this + " cannot play " + workload + " at a size of " + size);
        }
        return new Trial(workload, size, scenes(), !isPeer());
    }

    private Scenes scenes() {
        return switch (this) {
            case TWEENERY -> TweeneryScenes::create;
            case LIMIT -> LimitScenes::create;
            case GDX -> GdxScenes::bare;
            case GDX_ACTORS -> GdxScenes::onActors;
            case TWEEN_ENGINE -> TweenEngineScenes::create;
            case JAVAFX -> JavaFxScenes::create;
            case COMPOSE -> ComposeScenes::create;
            case REACT_NATIVE -> android();
        };
    }

    private static Scenes android() {
        try {
            return Class.forName(Contender.class.getPackageName() + "." + ANDROID_SCENES)
                    .asSubclass(Scenes.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException("React Native's driver is built only with -Pandroid", error);
        }
    }

    /** The name in reports and on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
