package dev.tweenery.nativedriver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A test on a {@link Rig}, which fails if it leaves a fault or an error unaccounted for. */
abstract class OnRig {
    final Rig rig = new Rig();
    final NativeAnimatedModule module = rig.module;

    @AfterEach
    void nothingElseWentWrong() {
        assertThat(rig.faults).isEmpty();
        assertThat(rig.errors).isEmpty();
    }

    final List<String> takeFaults() {
        List<String> faults = List.copyOf(rig.faults);
        rig.faults.clear();
        return faults;
    }

    static void onAnotherThread(Runnable script) throws InterruptedException {
        Thread thread = new Thread(script, "script");
        thread.start();
        thread.join();
    }
}
