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
        boolean timed = kind == Kind.TWEENS || kind == Kind.TIMELINE || kind == Kind.SEEK;
        return switch (this) {
            case TWEENERY, LIMIT -> true;
            case GDX -> timed || kind == Kind.CHURN;
            case GDX_ACTORS -> kind == Kind.TWEENS || kind == Kind.CHURN;
            // These two shift an array for each run that ends, so a larger frame of churn takes seconds.
            case TWEEN_ENGINE, JAVAFX -> timed || (kind == Kind.CHURN && size <= 10_000);
            case COMPOSE -> timed || kind == Kind.SPRINGS || kind == Kind.RETARGET;
            case REACT_NATIVE -> kind == Kind.GRAPH || kind == Kind.SPRINGS;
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
