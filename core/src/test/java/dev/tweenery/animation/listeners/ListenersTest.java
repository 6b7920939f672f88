package dev.tweenery.animation.listeners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Allocation;
import dev.tweenery.Rig;
import dev.tweenery.animation.AnimationStatus;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private final List<Object> log = new ArrayList<>();
    private final Listeners listeners = new Listeners(log::add);
    private int comparisons;

    private final class Counted implements Runnable {
        @Override
        public void run() {}

        @Override
        public boolean equals(Object other) {
            comparisons++;
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }

    @Test
    void removingInAnyOrderSearchesNoList() {
        List<Runnable> all = addMany();
        Collections.shuffle(all, new Random(1));
        all.forEach(listeners::removeListener);
        assertThat(listeners.isEmpty()).isTrue();
        assertThat(comparisons).isLessThan(2 * all.size());
    }

    @Test
    void aChangeBetweenOrDuringNotificationsMakesNoNewList() {
        int count = addMany().size();
        Runnable once = new Runnable() {
            @Override
            public void run() {
                listeners.removeListener(this);
            }
        };
        assertThat(Allocation.of(() -> {
                    listeners.addListener(once);
                    listeners.notifyListeners();
                    listeners.notifyListeners();
                }))
                .isLessThan(count);
    }

    @Test
    void aNestedNotificationAfterAChangeLeavesTheOuterOneItsAudience() {
        listeners.addListener(new Runnable() {
            @Override
            public void run() {
                listeners.removeListener(this);
                listeners.addListener(() -> log.add("late"));
                listeners.notifyListeners();
            }
        });
        listeners.addListener(() -> log.add("second"));
        listeners.notifyListeners();
        assertThat(log).containsExactly("second", "late", "second");
    }

    @Test
    void aStatusListenerAddedTwiceLosesItsOlderPlaceFirst() {
        Consumer<AnimationStatus> twice = status -> log.add("twice");
        listeners.addStatusListener(twice);
        listeners.addStatusListener(status -> log.add("other"));
        listeners.addStatusListener(twice);
        listeners.notifyStatusListeners(AnimationStatus.FORWARD);
        listeners.removeStatusListener(twice);
        listeners.notifyStatusListeners(AnimationStatus.COMPLETED);
        assertThat(log).containsExactly("twice", "other", "twice", "other", "twice");
    }

    @Test
    void aListenerRemovedDuringANotificationIsLetGo() {
        List<Runnable> all = addMany();
        WeakReference<Runnable> first = new WeakReference<>(all.get(0));
        listeners.addListener(() -> listeners.removeListener(all.remove(0)));
        listeners.notifyListeners();
        assertThat(Rig.isCollected(first)).isTrue();
    }

    private List<Runnable> addMany() {
        List<Runnable> all = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            all.add(new Counted());
        }
        all.forEach(listeners::addListener);
        return all;
    }
}
