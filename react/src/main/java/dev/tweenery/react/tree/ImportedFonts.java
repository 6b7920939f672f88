package dev.tweenery.react.tree;

import dev.tweenery.react.view.FontFile;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fonts that a script has imported. Each answers to the name of its file, as on Android, and to its own, as on iOS. */
final class ImportedFonts {
    private static final int OTHER_SLANT = 1000;

    private final Map<String, FontFile> byFileName = new LinkedHashMap<>();

    void add(String name, FontFile file) {
        byFileName.put(name, file);
    }

    void clear() {
        byFileName.clear();
    }

    /** The member of a family that is nearest to a style, if there is any. */
    @Nullable
    FontFile find(String family, int weight, boolean italic) {
        if (byFileName.isEmpty()) {
            return null;
        }
        return byFileName.entrySet().stream()
                .filter(font -> font.getKey().equalsIgnoreCase(family)
                        || font.getValue().isNamed(family))
                // Of two that suit alike, the one whose file has that name comes first.
                .sorted(Comparator.comparing(font -> !font.getKey().equals(family)))
                .map(Map.Entry::getValue)
                .min(Comparator.comparingInt(
                        file -> Math.abs(file.weight() - weight) + (file.isItalic() == italic ? 0 : OTHER_SLANT)))
                .orElse(null);
    }
}
