package dev.tweenery.react.swing.text;

import dev.tweenery.react.view.FontFile;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Scripts' fonts as Java2D has them. None is registered, so the application and other roots do not see it by name. */
public final class FontFiles {
    private static final Map<FontFile, Font> OPENED = Collections.synchronizedMap(new WeakHashMap<>());

    private FontFiles() {}

    /** The font at a size of 1. Any thread may ask. */
    public static Font open(FontFile file) throws IOException {
        Font font = OPENED.get(file);
        if (font == null) {
            try {
                font = Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(file.bytes()));
            } catch (FontFormatException refused) {
                throw new IOException("Java2D cannot read it: " + refused.getMessage(), refused);
            }
            OPENED.put(file, font);
        }
        return font;
    }
}
