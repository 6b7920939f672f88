package dev.tweenery.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Pairs the things of two lists by their bounds, nearest first, until one list has none left. */
final class Pairs {
    /** Longer lists are halved by place, so that not every pair has to be weighed. */
    private static final int FEW = 64;

    private Pairs() {}

    /** The functions give the left, top, right and bottom of a thing. */
    static <A, B> void nearest(
            List<A> firsts,
            Function<A, double[]> firstSides,
            List<B> seconds,
            Function<B, double[]> secondSides,
            BiConsumer<A, B> pair) {
        match(placed(firsts, firstSides), placed(seconds, secondSides), 0, pair);
    }

    private static <T> List<Placed<T>> placed(List<T> things, Function<T, double[]> sides) {
        List<Placed<T>> placed = new ArrayList<>();
        for (T thing : things) {
            placed.add(new Placed<>(thing, sides.apply(thing)));
        }
        return placed;
    }

    private static <A, B> void match(List<Placed<A>> firsts, List<Placed<B>> seconds, int axis, BiConsumer<A, B> pair) {
        int n = firsts.size();
        int m = seconds.size();
        if (Math.min(n, m) > FEW) {
            firsts.sort(Comparator.comparingDouble(first -> first.middle(axis)));
            seconds.sort(Comparator.comparingDouble(second -> second.middle(axis)));
            match(firsts.subList(0, n / 2), seconds.subList(0, m / 2), 1 - axis, pair);
            match(firsts.subList(n / 2, n), seconds.subList(m / 2, m), 1 - axis, pair);
            return;
        }
        List<Offer> offers = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                offers.add(new Offer(i, j, firsts.get(i).distance(seconds.get(j))));
            }
        }
        offers.sort(Comparator.comparingDouble(Offer::distance));
        for (Offer offer : offers) {
            Placed<A> first = firsts.get(offer.first);
            Placed<B> second = seconds.get(offer.second);
            if (!first.taken && !second.taken) {
                first.taken = true;
                second.taken = true;
                pair.accept(first.thing, second.thing);
            }
        }
    }

    private record Offer(int first, int second, double distance) {}

    private static final class Placed<T> {
        final T thing;
        final double[] sides;
        boolean taken;

        Placed(T thing, double[] sides) {
            this.thing = thing;
            this.sides = sides;
        }

        double middle(int axis) {
            return (sides[axis] + sides[axis + 2]) / 2;
        }

        double distance(Placed<?> other) {
            double sum = 0;
            for (int i = 0; i < sides.length; i++) {
                sum += (sides[i] - other.sides[i]) * (sides[i] - other.sides[i]);
            }
            return sum;
        }
    }
}
