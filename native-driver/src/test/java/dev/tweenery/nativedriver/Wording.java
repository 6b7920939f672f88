package dev.tweenery.nativedriver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;

/** Tells a refusal of ours from what a library or a crash would say. */
public final class Wording {
    private static final Pattern FOREIGN = Pattern.compile(
            "\\p{Cc}|`Stream|java\\.|Exception|Feature|REDACTED|For input string|out of bounds|Cannot invoke|(^|: )null$");

    private Wording() {}

    /** Fails unless it is one short line that names nothing inside Java or Jackson. */
    public static void assertOurs(String message) {
        assertThat(message).hasSizeBetween(10, 400).doesNotContainPattern(FOREIGN);
    }
}
