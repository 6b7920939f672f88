package dev.tweenery.react.script;

import dev.tweenery.react.intl.Dates;
import dev.tweenery.react.intl.Locales;
import dev.tweenery.react.intl.Numbers;
import dev.tweenery.react.intl.Options;
import dev.tweenery.react.intl.Texts;
import java.time.DateTimeException;
import org.jspecify.annotations.Nullable;

/** The functions that {@code environment/intl/java.ts} declares. */
final class IntlFunctions {
    private IntlFunctions() {}

    /** The first argument names the function. */
    static @Nullable Object call(Value[] a) {
        try {
            return switch (a[0].asString()) {
                case "locale" -> Locales.parse(a[1].asString());
                case "phrases" -> Locales.phrases(options(a));
                case "displayName" -> Locales.displayName(options(a), a[2].asString());
                case "currencyDigits" -> Numbers.digitsOf(a[1].asString());
                case "number" -> new Numbers(options(a)).format(a[2].asString());
                case "zone" -> Dates.zone(a[1].asString());
                case "hasTwelveHours" -> Dates.hasTwelveHours(options(a));
                case "date" -> Dates.format(options(a), (long) a[2].asDouble());
                case "sortKey" -> Texts.sortKey(options(a), a[2].asString());
                case "segmentEnds" -> Texts.segmentEnds(options(a), a[2].asString());
                case "withCase" -> Texts.withCase(options(a), a[2].asString(), a[3].asBoolean());
                default -> throw new Refusal("Intl has no function named " + a[0].asString());
            };
        } catch (IllegalArgumentException | DateTimeException wrong) {
            throw new Refusal(String.valueOf(wrong.getMessage()));
        }
    }

    private static Options options(Value[] a) {
        return new Options(a[1].asMap());
    }
}
