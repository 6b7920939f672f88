package dev.tweenery.react.intl;

import java.nio.charset.StandardCharsets;
import java.text.BreakIterator;
import java.text.Collator;
import java.text.Normalizer;
import java.text.ParseException;
import java.text.RuleBasedCollator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Sorting, cutting and changing the case of text. */
public final class Texts {
    private static final int MAX_LENGTH = 200_000;
    private static final int LONGEST_NUMBER = 40;
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    private static final Pattern NUMBER = Pattern.compile("0*(\\d{1," + LONGEST_NUMBER + "})");

    /** By their rules, of which the JDK has a few dozen. */
    private static final Map<String, Collator> COLLATORS = new ConcurrentHashMap<>();

    private Texts() {}

    /** A text that sorts, unit by unit, as the given one should. */
    public static String sortKey(Options options, String text) {
        String sorted = Normalizer.normalize(checked(text), Normalizer.Form.NFC);
        if (options.is("ignorePunctuation", "true")) {
            sorted = sorted.replaceAll("[\\p{P}\\s]", "");
        }
        if (options.is("numeric", "true")) {
            sorted = NUMBER.matcher(sorted)
                    .replaceAll(number ->
                            String.format(Locale.ROOT, "%02d%s", number.group(1).length(), number.group(1)));
        }
        // The JDK knows the cases only of its own language's letters.
        String lower = sorted.toLowerCase(options.locale());
        Collator collator = collator(options.locale());
        boolean accents = options.is("sensitivity", "accent") || options.is("sensitivity", "variant");
        collator.setStrength(accents ? Collator.SECONDARY : Collator.PRIMARY);
        StringBuilder key = new StringBuilder(
                new String(collator.getCollationKey(lower).toByteArray(), StandardCharsets.ISO_8859_1));
        if (options.is("sensitivity", "case") || options.is("sensitivity", "variant")) {
            boolean upperFirst = options.is("caseFirst", "upper");
            key.append("\0\0");
            sorted.codePoints().forEach(letter -> key.append(Character.isUpperCase(letter) == upperFirst ? 'a' : 'b'));
        }
        return key.toString();
    }

    /** Where each grapheme, word or sentence ends. */
    public static List<Integer> segmentEnds(Options options, String text) {
        if (options.is("granularity", "grapheme")) {
            return GRAPHEME.matcher(checked(text))
                    .results()
                    .map(MatchResult::end)
                    .toList();
        }
        BreakIterator breaks = options.is("granularity", "word")
                ? BreakIterator.getWordInstance(options.locale())
                : BreakIterator.getSentenceInstance(options.locale());
        breaks.setText(checked(text));
        List<Integer> ends = new ArrayList<>();
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            ends.add(end);
        }
        return ends;
    }

    /** The text in upper or lower case. */
    public static String withCase(Options options, String text, boolean upper) {
        return upper
                ? checked(text).toUpperCase(options.locale())
                : checked(text).toLowerCase(options.locale());
    }

    private static Collator collator(Locale locale) {
        Collator standard = Collator.getInstance(locale);
        return standard instanceof RuleBasedCollator known
                ? (Collator) COLLATORS
                        .computeIfAbsent(known.getRules(), Texts::withSpaces)
                        .clone()
                : standard;
    }

    /** The JDK's rules pass over spaces and hyphens, which Unicode's sort before all else. */
    private static Collator withSpaces(String rules) {
        try {
            Collator collator = new RuleBasedCollator(rules.replace("<'_'", "<' '<'_'<'-'"));
            collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
            return collator;
        } catch (ParseException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String checked(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "Intl takes a text of at most " + MAX_LENGTH + " characters, but was given " + text.length());
        }
        return text;
    }
}
