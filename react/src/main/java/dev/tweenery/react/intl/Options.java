package dev.tweenery.react.intl;

import java.util.Locale;
import java.util.Map;

/** The resolved options of one of a script's formatters. */
public record Options(Map<String, ?> entries) {
    Locale locale() {
        return Locale.forLanguageTag(text("locale"));
    }

    boolean has(String name) {
        return entries.get(name) != null;
    }

    /** The option as text, which is empty if it is absent. */
    String text(String name) {
        return has(name) ? String.valueOf(entries.get(name)) : "";
    }

    boolean is(String name, String value) {
        return text(name).equals(value);
    }

    /** A number of digits. */
    int count(String name) {
        return entries.get(name) instanceof Double number ? Math.max(0, Math.min(100, number.intValue())) : 0;
    }
}
