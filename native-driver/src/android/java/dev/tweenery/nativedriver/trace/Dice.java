package dev.tweenery.nativedriver.trace;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The random choices of one case. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int count) {
        return below(count) == 0;
    }

    int sign() {
        return oneIn(2) ? 1 : -1;
    }

    double between(double low, double high) {
        return random.nextDouble(low, high);
    }

    /** Often a round one, so that values meet each other and the stops of ranges exactly. */
    double number() {
        return oneIn(3) ? 16 * (below(5) - 2) : between(-50, 50);
    }

    <T> T of(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    <T> List<T> several(int count, Supplier<T> maker) {
        return Stream.generate(maker).limit(count).toList();
    }
}
