package dev.tweenery.react.edit;

import java.text.BreakIterator;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where graphemes, words and paragraphs begin and end. A grapheme is what a reader takes for one character. */
final class Boundaries {
    /** Java 17's {@link BreakIterator} takes flags and joined emoji apart, and this does not. */
    static final Pattern GRAPHEME = Pattern.compile("\\X");

    private Boundaries() {}

    /** The start of the grapheme that an index is in. */
    static int snap(String text, int index) {
        int within = Math.max(0, Math.min(text.length(), index));
        if (within == text.length()) {
            return within;
        }
        int start = paragraphStart(text, within);
        return graphemeEnds(text, start, text.length())
                .takeWhile(end -> end <= within)
                .reduce(start, Math::max);
    }

    /** The next boundary between graphemes, or the end of the text. */
    static int next(String text, int index) {
        return graphemeEnds(text, snap(text, index), text.length()).findFirst().orElse(text.length());
    }

    static int previous(String text, int index) {
        return snap(text, index - 1);
    }

    static IntStream graphemeEnds(String text, int start, int end) {
        return GRAPHEME.matcher(text).region(start, end).results().mapToInt(MatchResult::end);
    }

    static int paragraphStart(String text, int index) {
        return text.lastIndexOf('\n', index - 1) + 1;
    }

    static int paragraphEnd(String text, int index) {
        int feed = text.indexOf('\n', index);
        return feed < 0 ? text.length() : snap(text, feed);
    }

    /** The start and end of the word, the gap or the mark that a character is in. */
    static int[] segmentAt(String text, int index) {
        if (text.isEmpty()) {
            return new int[2];
        }
        BreakIterator words = words(text);
        int end = words.following(Math.min(index, text.length() - 1));
        return new int[] {snap(text, words.previous()), next(text, end - 1)};
    }

    /** The start of the word that ends at or before an index, or that the index is in. */
    static int wordBefore(String text, int index) {
        BreakIterator words = words(text);
        int start = index;
        while (start > 0) {
            int end = start;
            start = words.preceding(end);
            if (isWord(text, start, end)) {
                break;
            }
        }
        return snap(text, start);
    }

    /** The end of the next word, or else the start of the word after the one that an index is in. */
    static int wordAfter(String text, int index, boolean toStart) {
        BreakIterator words = words(text);
        for (int start = index; start < text.length(); ) {
            int end = words.following(start);
            if (isWord(text, start, end) && !(toStart && start == index)) {
                return next(text, (toStart ? start : end) - 1);
            }
            start = end;
        }
        return text.length();
    }

    /** Letters, digits and emoji make words. Spaces and punctuation are passed over. */
    private static boolean isWord(String text, int start, int end) {
        return text.substring(start, end)
                .codePoints()
                .anyMatch(point ->
                        Character.isLetterOrDigit(point) || Character.getType(point) == Character.OTHER_SYMBOL);
    }

    private static BreakIterator words(String text) {
        BreakIterator words = BreakIterator.getWordInstance(Locale.ROOT);
        words.setText(text);
        return words;
    }
}
