package dev.tweenery.shape;

import dev.tweenery.check.Require;

/** Reads SVG path data into a builder, which keeps each whole segment that came before an error. */
final class PathDataReader {
    private static final String COMMANDS = "MmLlHhVvCcSsQqTtAaZz";

    private final String text;
    private final Shape.Builder builder;
    private final double[] arguments = new double[7];
    private int at;

    /** The last segment's command in upper case, and its last control point, which S and T reflect. */
    private char previous;

    private double controlX;
    private double controlY;

    PathDataReader(String text, Shape.Builder builder) {
        this.text = text;
        this.builder = builder;
    }

    void read() {
        at = text.startsWith("\uFEFF") ? 1 : 0;
        skipSpace();
        if (at < text.length() && peek() != 'M' && peek() != 'm') {
            throw expected("M or m");
        }
        while (at < text.length()) {
            if (COMMANDS.indexOf(peek()) < 0) {
                throw expected("a command");
            }
            boolean relative = Character.isLowerCase(peek());
            char command = Character.toUpperCase(text.charAt(at++));
            skipSpace();
            segment(command, relative);
            while (command != 'Z' && (skipSeparator() || startsNumber())) {
                segment(command == 'M' ? 'L' : command, relative);
            }
        }
    }

    private void segment(char command, boolean relative) {
        int start = at;
        // What each argument is: a coordinate, a plain number or a flag.
        String kinds = switch (command) {
            case 'M', 'L', 'T' -> "xy";
            case 'H' -> "x";
            case 'V' -> "y";
            case 'S', 'Q' -> "xyxy";
            case 'C' -> "xyxyxy";
            case 'A' -> "nnnffxy";
            default -> "";
        };
        for (int i = 0; i < kinds.length(); i++) {
            if (i > 0) {
                skipSeparator();
            }
            arguments[i] = switch (kinds.charAt(i)) {
                case 'x' -> number() + (relative ? builder.x() : 0);
                case 'y' -> number() + (relative ? builder.y() : 0);
                case 'f' -> flag();
                default -> number();
            };
        }
        try {
            draw(command, arguments);
        } catch (IllegalArgumentException error) {
            throw new IllegalArgumentException("path data, " + place(start) + ": " + error.getMessage(), error);
        }
        previous = command;
    }

    private void draw(char command, double[] a) {
        boolean reflects = command == 'S' ? previous == 'C' || previous == 'S' : previous == 'Q' || previous == 'T';
        double mirrorX = reflects ? 2 * builder.x() - controlX : builder.x();
        double mirrorY = reflects ? 2 * builder.y() - controlY : builder.y();
        switch (command) {
            case 'M' -> builder.moveTo(a[0], a[1]);
            case 'L' -> builder.lineTo(a[0], a[1]);
            case 'H' -> builder.lineTo(a[0], builder.y());
            case 'V' -> builder.lineTo(builder.x(), a[0]);
            case 'C' -> cubic(a[0], a[1], a[2], a[3], a[4], a[5]);
            case 'S' -> cubic(mirrorX, mirrorY, a[0], a[1], a[2], a[3]);
            case 'Q' -> quad(a[0], a[1], a[2], a[3]);
            case 'T' -> quad(mirrorX, mirrorY, a[0], a[1]);
            case 'A' -> builder.arcTo(a[0], a[1], a[2], a[3] != 0, a[4] != 0, a[5], a[6]);
            default -> builder.close();
        }
    }

    private void cubic(double x1, double y1, double x2, double y2, double x, double y) {
        builder.cubicTo(x1, y1, x2, y2, x, y);
        controlX = x2;
        controlY = y2;
    }

    private void quad(double x1, double y1, double x, double y) {
        builder.quadTo(x1, y1, x, y);
        controlX = x1;
        controlY = y1;
    }

    private double flag() {
        if (peek() != '0' && peek() != '1') {
            throw expected("a flag, 0 or 1");
        }
        return text.charAt(at++) - '0';
    }

    private double number() {
        int start = at;
        skipOneOf("+-");
        int digits = skipDigits();
        if (skipOneOf(".")) {
            digits += skipDigits();
        }
        if (digits == 0) {
            at = start;
            throw expected("a number");
        }
        if (skipOneOf("eE")) {
            skipOneOf("+-");
            if (skipDigits() == 0) {
                throw expected("the digits of an exponent");
            }
        }
        return Double.parseDouble(text.substring(start, at));
    }

    private boolean startsNumber() {
        return "0123456789+-.".indexOf(peek()) >= 0;
    }

    private int skipDigits() {
        int start = at;
        while (peek() >= '0' && peek() <= '9') {
            at++;
        }
        return at - start;
    }

    /** Skips space with at most one comma in it, and tells whether there was the comma. */
    private boolean skipSeparator() {
        skipSpace();
        boolean comma = skipOneOf(",");
        skipSpace();
        return comma;
    }

    private void skipSpace() {
        while (" \t\n\f\r".indexOf(peek()) >= 0) {
            at++;
        }
    }

    private boolean skipOneOf(String characters) {
        boolean found = characters.indexOf(peek()) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private IllegalArgumentException expected(String what) {
        String found = at < text.length() ? "found " + Require.quote(text.substring(at)) : "the text ended";
        return new IllegalArgumentException("path data, " + place(at) + ": expected " + what + ", but " + found);
    }

    private static String place(int index) {
        return "at character " + (index + 1);
    }
}
