package dev.tweenery.inspector.report;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A growing list of numbers. */
final class Column {
    private double[] numbers = new double[2];
    private int size;

    int size() {
        return size;
    }

    double get(int index) {
        return numbers[index];
    }

    void set(int index, double number) {
        numbers[index] = number;
    }

    void add(double number) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, size + size / 2 + 2);
        }
        numbers[size++] = number;
    }

    void truncate(int length) {
        size = length;
        numbers = Arrays.copyOf(numbers, length);
    }

    DoubleStream stream() {
        return Arrays.stream(numbers, 0, size);
    }

    /** With the seven digits that are worth a place in the page. Whole numbers, such as colours, stay exact. */
    Stream<Object> shortened() {
        return stream().mapToObj(number -> number % 1 == 0 ? (Object) number : (Object) (float) number);
    }
}
