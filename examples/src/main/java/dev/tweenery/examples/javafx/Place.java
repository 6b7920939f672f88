package dev.tweenery.examples.javafx;

import java.util.List;
import java.util.stream.IntStream;

/** Somewhere to stop. */
record Place(int id, String name, int kilometres) {
    private static final List<String> STARTS = List.of("Ash", "Wester", "Mill", "Oak", "Stone", "Fair", "Kings");
    private static final List<String> ENDS = List.of("ford", "bury", "haven", "wick", "mouth");

    static Place numbered(int id) {
        return new Place(id, STARTS.get(id % STARTS.size()) + ENDS.get(id % ENDS.size()), 12 + id * 37 % 180);
    }

    static List<Place> first(int count) {
        return IntStream.range(0, count).mapToObj(Place::numbered).toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
