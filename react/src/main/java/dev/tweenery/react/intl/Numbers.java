package dev.tweenery.react.intl;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.AttributedCharacterIterator;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.NumberFormat.Field;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code Intl.NumberFormat}. */
public final class Numbers {
    /** An inner field comes before the one that it lies in. */
    private static final List<Map.Entry<Field, String>> PARTS = List.of(
            Map.entry(Field.GROUPING_SEPARATOR, "group"),
            Map.entry(Field.INTEGER, "integer"),
            Map.entry(Field.DECIMAL_SEPARATOR, "decimal"),
            Map.entry(Field.FRACTION, "fraction"),
            Map.entry(Field.SIGN, "minusSign"),
            Map.entry(Field.CURRENCY, "currency"),
            Map.entry(Field.PERCENT, "percentSign"),
            Map.entry(Field.PREFIX, "compact"),
            Map.entry(Field.SUFFIX, "compact"));

    /** These leave four digits ungrouped, which the JDK does not know. */
    private static final Set<String> GROUP_FROM_FIVE = Set.of("be", "bg", "es", "et", "hu", "it", "lv", "pl", "sl");

    private final Options options;
    private final Locale locale;

    /** Takes the options that the script has resolved. */
    public Numbers(Options options) {
        this.options = options;
        locale = options.locale();
    }

    /** How many digits a currency has after the point. */
    public static int digitsOf(String code) {
        Currency currency = currency(code);
        return currency == null || currency.getDefaultFractionDigits() < 0 ? 2 : currency.getDefaultFractionDigits();
    }

    static @Nullable Currency currency(String code) {
        try {
            return Currency.getInstance(code);
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    /** The type and text of each part of a number, which is given as a script writes it. */
    public List<List<String>> format(String number) {
        if (number.equals("NaN")) {
            return List.of(
                    List.of("nan", DecimalFormatSymbols.getInstance(locale).getNaN()));
        }
        boolean infinite = number.endsWith("Infinity");
        BigDecimal value = infinite ? BigDecimal.ONE : new BigDecimal(number);
        if (Math.abs(value.scale()) > 1000 || value.precision() > 1000) {
            throw new IllegalArgumentException("a number to format may have at most 1000 digits");
        }
        value = options.is("style", "percent") ? value.movePointRight(2) : value;
        List<List<String>> digits = infinite
                ? List.of(List.of("infinity", "∞"))
                : options.is("notation", "compact") ? compact(value) : plain(round(value));
        boolean zero = round(value).signum() == 0;
        boolean negative = number.startsWith("-");
        return withAffixes(
                digits,
                switch (options.text("signDisplay")) {
                    case "never" -> 0;
                    case "always" -> negative ? -1 : 1;
                    case "exceptZero" -> zero ? 0 : negative ? -1 : 1;
                    case "negative" -> negative && !zero ? -1 : 0;
                    default -> negative ? -1 : 0;
                });
    }

    private List<List<String>> plain(BigDecimal rounded) {
        NumberFormat format = NumberFormat.getInstance(locale);
        int wholeDigits = rounded.precision() - rounded.scale();
        boolean fromFive = options.is("useGrouping", "min2")
                || (options.is("useGrouping", "auto") && GROUP_FROM_FIVE.contains(locale.getLanguage()));
        format.setGroupingUsed(!options.is("useGrouping", "false") && (!fromFive || wholeDigits > 4));
        format.setMinimumIntegerDigits(options.count("minimumIntegerDigits"));
        return parts(withScale(format, rounded).formatToCharacterIterator(rounded.abs()));
    }

    private List<List<String>> compact(BigDecimal value) {
        NumberFormat format = NumberFormat.getCompactNumberInstance(
                locale, options.is("compactDisplay", "long") ? NumberFormat.Style.LONG : NumberFormat.Style.SHORT);
        // Rounding may carry into the next unit.
        int first = unitOf(value, format);
        BigDecimal rounded = round(value.movePointLeft(first)).movePointRight(first);
        int unit = unitOf(rounded, format);
        BigDecimal shown = round(rounded.movePointLeft(unit));
        return unit == 0 ? plain(shown) : parts(withScale(format, shown).formatToCharacterIterator(rounded.abs()));
    }

    /** The power of ten that a compact format divides by. */
    private static int unitOf(BigDecimal value, NumberFormat compact) {
        int magnitude = Math.max(0, value.precision() - value.scale() - 1);
        String power = compact.format(BigDecimal.TEN.pow(magnitude));
        return Math.max(
                0,
                magnitude
                        + 1
                        - (int) power.codePoints().filter(Character::isDigit).count());
    }

    private static NumberFormat withScale(NumberFormat format, BigDecimal rounded) {
        format.setMaximumFractionDigits(Math.max(0, rounded.scale()));
        format.setMinimumFractionDigits(Math.max(0, rounded.scale()));
        return format;
    }

    /** Its scale is the number of digits to show after the point. */
    private BigDecimal round(BigDecimal value) {
        RoundingMode mode = switch (options.text("roundingMode")) {
            case "ceil" -> RoundingMode.CEILING;
            case "floor" -> RoundingMode.FLOOR;
            case "expand" -> RoundingMode.UP;
            case "trunc" -> RoundingMode.DOWN;
            case "halfEven" -> RoundingMode.HALF_EVEN;
            case "halfTrunc" -> RoundingMode.HALF_DOWN;
            case "halfCeil" -> value.signum() < 0 ? RoundingMode.HALF_DOWN : RoundingMode.HALF_UP;
            case "halfFloor" -> value.signum() < 0 ? RoundingMode.HALF_UP : RoundingMode.HALF_DOWN;
            default -> RoundingMode.HALF_UP;
        };
        BigDecimal byPlaces = value.setScale(options.count("maximumFractionDigits"), mode);
        int significant = options.count("maximumSignificantDigits");
        BigDecimal byDigits = value.round(new MathContext(significant, mode));
        boolean usePlaces = significant == 0
                || (options.is("roundingPriority", "morePrecision")
                        && byPlaces.scale() > significant - (value.precision() - value.scale()));
        BigDecimal rounded = (usePlaces ? byPlaces : byDigits).stripTrailingZeros();
        int least = usePlaces
                ? options.count("minimumFractionDigits")
                : options.count("minimumSignificantDigits") - (rounded.precision() - rounded.scale());
        boolean bare = rounded.scale() <= 0 && options.is("trailingZeroDisplay", "stripIfInteger");
        return rounded.setScale(Math.max(0, Math.max(bare ? 0 : least, rounded.scale())));
    }

    /** Puts digits in the place of a sample's, between the sign and the symbol of the style. */
    private List<List<String>> withAffixes(List<List<String>> digits, int sign) {
        NumberFormat format = switch (options.text("style")) {
            case "percent" -> NumberFormat.getPercentInstance(locale);
            case "currency" -> currencyFormat();
            default -> NumberFormat.getInstance(locale);
        };
        List<List<String>> sample =
                parts(withScale(format, BigDecimal.ONE).formatToCharacterIterator(sign == 0 ? 1 : -1));
        List<List<String>> result = new ArrayList<>();
        for (List<String> part : sample) {
            if (part.get(0).equals("integer")) {
                if (endsInCurrencyLetter(result)) {
                    result.add(List.of("literal", "\u00a0"));
                }
                result.addAll(digits);
            } else {
                result.add(sign > 0 && part.get(0).equals("minusSign") ? List.of("plusSign", "+") : part);
            }
        }
        return result;
    }

    private static boolean endsInCurrencyLetter(List<List<String>> parts) {
        List<String> last = parts.isEmpty() ? List.of("", "") : parts.get(parts.size() - 1);
        return last.get(0).equals("currency") && last.get(1).matches(".*\\p{L}");
    }

    private NumberFormat currencyFormat() {
        boolean accounting = options.is("currencySign", "accounting");
        NumberFormat format = NumberFormat.getCurrencyInstance(new Locale.Builder()
                .setLocale(locale)
                .setUnicodeLocaleKeyword("cf", accounting ? "account" : null)
                .build());
        String code = options.text("currency");
        Currency currency = currency(code);
        String symbol = currency == null ? code : currency.getSymbol(locale);
        if (format instanceof DecimalFormat decimal) {
            DecimalFormatSymbols symbols = decimal.getDecimalFormatSymbols();
            symbols.setCurrencySymbol(
                    switch (options.text("currencyDisplay")) {
                        case "symbol" -> symbol;
                        case "narrowSymbol" -> symbol.replaceFirst("^[A-Z]+(?=\\p{Sc})", "");
                        default -> code;
                    });
            decimal.setDecimalFormatSymbols(symbols);
        }
        return format;
    }

    private static List<List<String>> parts(AttributedCharacterIterator text) {
        List<List<String>> parts = new ArrayList<>();
        while (text.getIndex() < text.getEndIndex()) {
            String type = PARTS.stream()
                    .filter(part -> text.getAttribute(part.getKey()) != null)
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("literal");
            StringBuilder run = new StringBuilder();
            for (int end = text.getRunLimit(); text.getIndex() < end; text.next()) {
                run.append(text.current());
            }
            parts.add(List.of(type, run.toString()));
        }
        return parts;
    }
}
