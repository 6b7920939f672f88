package dev.tweenery.react.intl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Currency;
import java.util.IllformedLocaleException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Language tags, and the names and phrases of a language. */
public final class Locales {
    private Locales() {}

    /** The parts of a tag, or null if it is malformed. */
    public static @Nullable Map<String, Object> parse(String tag) {
        Locale locale;
        try {
            locale = new Locale.Builder().setLanguageTag(tag).build();
        } catch (IllformedLocaleException malformed) {
            return null;
        }
        Map<String, String> keywords = new LinkedHashMap<>();
        locale.getUnicodeLocaleKeys().forEach(key -> keywords.put(key, locale.getUnicodeLocaleType(key)));
        return Map.of(
                "tag", locale.toLanguageTag(),
                "baseName", locale.stripExtensions().toLanguageTag(),
                "language", locale.getLanguage(),
                "script", locale.getScript(),
                "region", locale.getCountry(),
                "keywords", keywords,
                "known", isKnown(locale));
    }

    /** The patterns of lists and relative times, as JSON. The JDK has none, so the build takes them from CLDR. */
    public static String phrases(Options options) {
        List<Locale> nearest = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
                .getCandidateLocales("", options.locale().stripExtensions());
        for (Locale locale : nearest) {
            String name = locale.equals(Locale.ROOT) ? "en" : locale.toLanguageTag();
            try (InputStream in = Locales.class.getResourceAsStream(name + ".json")) {
                if (in != null) {
                    return new String(in.readAllBytes(), StandardCharsets.UTF_8);
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        throw new IllegalStateException("the jar lacks its phrases");
    }

    /** The name of a language, a region, a script or a currency. */
    public static String displayName(Options options, String code) {
        Locale in = options.locale();
        return switch (options.text("type")) {
            case "region" -> Locale.forLanguageTag("und-" + code).getDisplayCountry(in);
            case "script" -> Locale.forLanguageTag("und-" + code).getDisplayScript(in);
            case "currency" -> {
                Currency currency = Numbers.currency(code);
                yield currency == null ? code : currency.getDisplayName(in);
            }
            default -> Locale.forLanguageTag(code).getDisplayName(in);
        };
    }

    /** Listing the JDK's locales is slow, but it can name just those languages that it knows. */
    private static boolean isKnown(Locale locale) {
        String language = locale.getLanguage();
        return language.equals("en")
                || !locale.getDisplayLanguage(Locale.ENGLISH).equals(language);
    }
}
