package dev.tweenery.cli.output;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Draws a contact sheet. The length is not known until the end, so it keeps every nth frame, and doubles n whenever it
 * has too many.
 */
final class FilmstripSink implements FrameSink {
    private static final int SHOWN = 12;
    private static final int KEPT = 8 * SHOWN;
    private static final int COLUMNS = 4;
    private static final int LONGEST_SIDE = 300;
    private static final int NARROWEST_CELL = 64;
    private static final int GAP = 12;
    private static final int CAPTION = 20;

    private record Still(int frame, BufferedImage image) {}

    private final Path draft;
    private final int framesPerSecond;
    private final List<Still> stills = new ArrayList<>();
    private @Nullable BufferedImage latest;
    private int stride = 1;
    private int frames;

    FilmstripSink(Path draft, int framesPerSecond) {
        this.framesPerSecond = framesPerSecond;
        this.draft = draft;
    }

    @Override
    public void add(BufferedImage frame) {
        if (latest == null) {
            latest = new BufferedImage(frame.getWidth(), frame.getHeight(), frame.getType());
        }
        latest.getRaster().setDataElements(0, 0, frame.getRaster());
        if (frames % stride == 0) {
            stills.add(new Still(frames, Images.thumbnail(frame, LONGEST_SIDE)));
        }
        if (stills.size() > KEPT) {
            stride *= 2;
            stills.removeIf(still -> still.frame % stride != 0);
        }
        frames++;
    }

    @Override
    public void finish() throws IOException {
        if (latest == null) {
            throw new IllegalStateException("a filmstrip needs at least one frame");
        }
        List<Still> chosen = new ArrayList<>();
        int count = Math.min(SHOWN, frames);
        for (int i = 0; i < count - 1; i++) {
            chosen.add(stills.get((int) Math.round((frames - 1.0) * i / (count - 1) / stride)));
        }
        chosen.add(new Still(frames - 1, Images.thumbnail(latest, LONGEST_SIDE)));
        Images.writePng(draw(chosen), draft);
    }

    private BufferedImage draw(List<Still> chosen) {
        BufferedImage first = chosen.get(0).image;
        int across = Math.max(first.getWidth(), NARROWEST_CELL) + GAP;
        int down = first.getHeight() + CAPTION + GAP;
        BufferedImage sheet = new BufferedImage(
                GAP + across * Math.min(COLUMNS, chosen.size()),
                GAP + down * ((chosen.size() + COLUMNS - 1) / COLUMNS),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        graphics.setColor(new Color(0xD9DCE3));
        graphics.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
        graphics.setColor(new Color(0x30343F));
        for (int i = 0; i < chosen.size(); i++) {
            int x = GAP + i % COLUMNS * across;
            int y = GAP + i / COLUMNS * down;
            graphics.drawImage(chosen.get(i).image, x, y, null);
            String time = String.format(Locale.ROOT, "%.2f s", (double) chosen.get(i).frame / framesPerSecond);
            graphics.drawString(time, x, y + first.getHeight() + CAPTION - 4);
        }
        graphics.dispose();
        return sheet;
    }
}
