package dev.tweenery.react.intl;

import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the pattern for the options of an {@code Intl.DateTimeFormat}. Java 17 has patterns only for whole styles, so
 * this takes the nearest one, leaves out what was not asked for, and sets the widths of the rest.
 */
final class DatePattern {
    /** Letters of {@code DateTimeFormatter} and the text that follows them. The first piece may have no letters. */
    record Piece(String letters, String after) {
        /** The name of the part, and of the option that asks for it. */
        String type() {
            return switch (letters.isEmpty() ? ' ' : letters.charAt(0)) {
                case 'G' -> "era";
                case 'y', 'u' -> "year";
                case 'M', 'L' -> "month";
                case 'd' -> "day";
                case 'E', 'c' -> "weekday";
                case 'a', 'B' -> "dayPeriod";
                case 'h', 'H', 'k', 'K' -> "hour";
                case 'm' -> "minute";
                case 's' -> "second";
                case 'S' -> "fractionalSecond";
                case 'z', 'O', 'v' -> "timeZoneName";
                default -> "literal";
            };
        }
    }

    private static final Pattern PIECE = Pattern.compile("(?!$)(([A-Za-z])\\2*)?((?:'[^']*'|[^A-Za-z'])*)");

    /** These pad the numbers of their short style, but not those of other dates. */
    private static final Set<String> UNPADDED = Set.of("de", "ja", "nl");

    private final Options options;
    private final Locale locale;

    DatePattern(Options options) {
        this.options = options;
        locale = options.locale();
    }

    List<Piece> pieces() {
        FormatStyle dateStyle = style("dateStyle");
        FormatStyle timeStyle = style("timeStyle");
        if (dateStyle != null || timeStyle != null) {
            return withHourCycle(parse(localized(dateStyle, timeStyle)));
        }
        List<Piece> pieces = date();
        List<Piece> time = time();
        if (options.has("timeZoneName")) {
            String name = options.text("timeZoneName");
            String letters = name.endsWith("Offset") ? "O" : "z";
            append(time, " ", List.of(new Piece(letters.repeat(name.startsWith("long") ? 4 : 1), "")));
        }
        if (!time.isEmpty()) {
            FormatStyle style = options.is("month", "long") ? FormatStyle.LONG : FormatStyle.MEDIUM;
            String between =
                    localized(style, style).replace(localized(style, null), "").replace(localized(null, style), "");
            append(pieces, options.has("day") ? between.replace("'", "") : " ", time);
        }
        return pieces;
    }

    /** Whether the locale, unless the options say otherwise, counts hours to twelve. */
    boolean hasTwelveHours() {
        return options.has("hourCycle")
                ? options.text("hourCycle").startsWith("h1")
                : parse(localized(null, FormatStyle.MEDIUM)).stream().anyMatch(piece -> piece.letters.matches("[hK]+"));
    }

    private List<Piece> date() {
        boolean inWords = options.has("month") && width("month") > 2;
        boolean shortWords = !options.is("month", "long")
                && localized(FormatStyle.MEDIUM, null).contains("MMM");
        FormatStyle nearest = !inWords
                ? FormatStyle.SHORT
                : options.has("weekday") ? FormatStyle.FULL : shortWords ? FormatStyle.MEDIUM : FormatStyle.LONG;
        List<Piece> date = asked(parse(localized(nearest, null)));
        if (options.has("era") && date.stream().noneMatch(piece -> piece.type().equals("era"))) {
            append(date, " ", List.of(new Piece("G".repeat(width("era")), "")));
        }
        if (inWords || !options.has("weekday")) {
            return date;
        }
        List<Piece> pieces = new ArrayList<>(List.of(new Piece("E".repeat(width("weekday")), "")));
        if (!date.isEmpty()) {
            append(pieces, ", ", date);
        }
        return pieces;
    }

    private List<Piece> time() {
        List<Piece> pieces = asked(withHourCycle(parse(localized(null, FormatStyle.MEDIUM))));
        for (int i = 0; i < pieces.size() && options.has("fractionalSecondDigits"); i++) {
            Piece second = pieces.get(i);
            if (second.type().equals("second")) {
                pieces.set(i, new Piece(second.letters, "."));
                pieces.add(i + 1, new Piece("S".repeat(options.count("fractionalSecondDigits")), second.after));
            }
        }
        return pieces;
    }

    /** Keeps the pieces that were asked for, each at its width. */
    private List<Piece> asked(List<Piece> all) {
        List<Piece> kept = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Piece piece = all.get(i);
            if (isAsked(piece)) {
                List<Piece> later = all.subList(i + 1, all.size());
                int next = later.stream()
                        .filter(this::isAsked)
                        .findFirst()
                        .map(later::indexOf)
                        .orElse(-1);
                // A sign such as 年 belongs to the field before it. Other text only parts two fields.
                String unit = piece.after.replaceFirst("(?s)\\P{L}.*", "");
                boolean beforePeriod = next > 0 && later.get(next).type().equals("dayPeriod");
                String after = beforePeriod ? unit + " " : next >= 0 || later.isEmpty() ? piece.after : unit;
                kept.add(new Piece(resized(piece), after));
            }
        }
        return kept;
    }

    private boolean isAsked(Piece piece) {
        return options.has(piece.type().equals("dayPeriod") ? "hour" : piece.type());
    }

    private String resized(Piece piece) {
        String type = piece.type();
        String letter = piece.letters.substring(0, 1);
        boolean unpadded = UNPADDED.contains(locale.getLanguage()) && !options.is("day", "2-digit");
        return switch (type) {
            case "year", "weekday", "era" -> letter.repeat(width(type));
            case "month", "day" -> {
                if (width(type) > 2 && (piece.letters.length() > 2 || piece.after.isEmpty())) {
                    yield (options.has("day") ? "M" : "L").repeat(width(type));
                }
                boolean alone = !options.has("month") || !(options.has("day") || options.has("year"));
                yield width(type) == 2 ? letter.repeat(2) : unpadded || alone ? letter : piece.letters;
            }
            case "hour" -> width(type) == 2 ? letter.repeat(2) : piece.letters;
            default -> piece.letters;
        };
    }

    private List<Piece> withHourCycle(List<Piece> pieces) {
        if (!options.has("hourCycle")
                || pieces.stream().noneMatch(piece -> piece.type().equals("hour"))) {
            return pieces;
        }
        String hour = switch (options.text("hourCycle")) {
            case "h11" -> "K";
            case "h12" -> "h";
            case "h24" -> "kk";
            default -> "HH";
        };
        boolean hasPeriod = pieces.stream().anyMatch(piece -> piece.type().equals("dayPeriod"));
        List<Piece> changed = new ArrayList<>();
        for (Piece piece : pieces) {
            if (!piece.type().equals("dayPeriod") || hasTwelveHours()) {
                changed.add(piece.type().equals("hour") ? new Piece(hour, piece.after) : piece);
            } else if (!changed.isEmpty()
                    && changed.get(changed.size() - 1).after.isBlank()) {
                changed.add(new Piece(changed.remove(changed.size() - 1).letters, piece.after));
            }
        }
        if (hasTwelveHours() && !hasPeriod) {
            append(changed, " ", List.of(new Piece("a", "")));
        }
        return changed;
    }

    private int width(String option) {
        return switch (options.text(option)) {
            case "2-digit" -> 2;
            case "short" -> 3;
            case "long" -> 4;
            case "narrow" -> 5;
            default -> 1;
        };
    }

    private @Nullable FormatStyle style(String option) {
        return options.has(option) ? FormatStyle.valueOf(options.text(option).toUpperCase(Locale.ROOT)) : null;
    }

    private String localized(@Nullable FormatStyle date, @Nullable FormatStyle time) {
        // Later JDKs put a narrow space before PM, which engines leave out because it breaks programs.
        return DateTimeFormatterBuilder.getLocalizedDateTimePattern(date, time, IsoChronology.INSTANCE, locale)
                .replace('\u202f', ' ');
    }

    private static void append(List<Piece> pieces, String between, List<Piece> more) {
        if (!pieces.isEmpty()) {
            Piece last = pieces.remove(pieces.size() - 1);
            pieces.add(new Piece(last.letters, last.after + between));
        }
        pieces.addAll(more);
    }

    private static List<Piece> parse(String pattern) {
        List<Piece> pieces = new ArrayList<>();
        for (Matcher piece = PIECE.matcher(pattern); piece.find(); ) {
            String after = piece.group(3).replaceAll("'(?!')", "");
            pieces.add(new Piece(piece.group(1) == null ? "" : piece.group(1), after));
        }
        return pieces;
    }
}
