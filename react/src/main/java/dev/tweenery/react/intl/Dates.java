package dev.tweenery.react.intl;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DecimalStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** {@code Intl.DateTimeFormat}, in the Gregorian calendar. */
public final class Dates {
    private Dates() {}

    /** The true name of a time zone, or of the JVM's if none is given. It is null if there is no such zone. */
    public static @Nullable String zone(String name) {
        try {
            return name.isEmpty()
                    ? ZoneId.systemDefault().getId()
                    : ZoneId.of(name).getId();
        } catch (DateTimeException unknown) {
            return ZoneId.getAvailableZoneIds().stream()
                    .filter(name::equalsIgnoreCase)
                    .findAny()
                    .orElse(null);
        }
    }

    /** Whether hours are counted to twelve. */
    public static boolean hasTwelveHours(Options options) {
        return new DatePattern(options).hasTwelveHours();
    }

    /** The type and text of each part of a time. */
    public static List<List<String>> format(Options options, long epochMillis) {
        Locale locale = options.locale();
        ZonedDateTime time = Instant.ofEpochMilli(epochMillis).atZone(ZoneId.of(options.text("timeZone")));
        List<List<String>> parts = new ArrayList<>();
        for (DatePattern.Piece piece : new DatePattern(options).pieces()) {
            if (!piece.letters().isEmpty()) {
                DateTimeFormatter field =
                        DateTimeFormatter.ofPattern(piece.letters(), locale).withDecimalStyle(DecimalStyle.of(locale));
                parts.add(List.of(piece.type(), field.format(time)));
            }
            if (!piece.after().isEmpty()) {
                parts.add(List.of("literal", piece.after()));
            }
        }
        return parts;
    }
}
