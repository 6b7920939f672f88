package dev.tweenery.examples.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * What must hold in every toolkit, when all kinds of owner meet entrances, exits, adding, removing, hiding and reduced
 * motion. {@code -Dcontract.seeds=N} tries more cases.
 */
abstract class Contract<V> {
    private static final int SEEDS = Integer.getInteger("contract.seeds", 150);

    /** Opens a window. This is called on the toolkit's thread. */
    abstract Screen<V> open();

    /** Does some work on the toolkit's thread, after what is queued there, and waits for it. */
    abstract <T> T get(Supplier<T> work);

    @Test
    @Tag("slow")
    final void nothingJumpsAllRestsWhereItShouldEndsOnceAndIsLetGo() {
        Screen<V> screen = get(this::open);
        List<Trial<V>> trials = new ArrayList<>();
        List<WeakReference<V>> views = new ArrayList<>();
        try {
            for (int seed = 0; seed < SEEDS; seed++) {
                Trial<V> trial = new Trial<>(screen, seed);
                trials.add(trial);
                try {
                    views.addAll(get(() -> trial.run(120)));
                } catch (RuntimeException | AssertionError failure) {
                    throw new AssertionError("seed " + seed + ", after " + trial.history + ": " + failure, failure);
                }
            }
            for (int attempt = 0; attempt < 50 && views.stream().anyMatch(view -> view.get() != null); attempt++) {
                // The toolkit itself holds views until it has laid out and painted their window again.
                LockSupport.parkNanos(20_000_000);
                get(() -> {
                    screen.step(16);
                    return true;
                });
                System.gc();
            }
            assertThat(views)
                    .filteredOn(view -> view.get() != null)
                    .as("removed views that are still reachable")
                    .isEmpty();
            assertThat(trials).allMatch(trial -> !trial.sources.isEmpty());
        } finally {
            get(() -> {
                screen.close().run();
                return true;
            });
        }
    }
}
