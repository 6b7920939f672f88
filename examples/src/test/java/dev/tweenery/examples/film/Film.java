package dev.tweenery.examples.film;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.examples.film.Screen.Caption;
import dev.tweenery.examples.film.Screen.Mouse;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/**
 * Works a program with a scripted mouse, so that a test can say what it shows. With {@code -Dpictures}, a script that
 * passes also becomes the moving picture on the program's page.
 */
public final class Film {
    private static final boolean RECORDING = System.getProperty("pictures") != null;
    private static final int FRAME_MILLIS = 40;

    /** What the user does, and what must then be seen. */
    public interface Script {
        void play(Film film);
    }

    private final Screen screen;
    private final List<BufferedImage> frames = new ArrayList<>();
    private long millis;
    private int x = -20;
    private int y = 150;
    private boolean pressed;

    private Film(Screen screen) {
        this.screen = screen;
    }

    /** Plays a script, and closes the screen. The picture is {@code docs/images/NAME.gif}. */
    public static void shoot(String name, Screen screen, Script script) throws IOException, InterruptedException {
        Film film = new Film(screen);
        try (screen) {
            screen.stepTo(0);
            script.play(film);
        }
        if (RECORDING) {
            film.write(Path.of("../docs/images", name + ".gif"));
        }
    }

    public void pause(int duration) {
        for (int passed = 0; passed < duration; passed += FRAME_MILLIS) {
            frame();
        }
    }

    public void moveTo(double toX, double toY, int duration) {
        move(toX, toY, duration, Curves.EASE_IN_OUT);
    }

    public void moveTo(String text, int duration) {
        Caption target = find(text);
        moveTo(target.x(), target.y(), duration);
    }

    public void click(String text) {
        moveTo(text, 280);
        click();
    }

    public void click() {
        press();
        pause(80);
        release();
    }

    public void press() {
        pressed = true;
        screen.mouse(Mouse.PRESS, x, y, millis);
    }

    public void moveBy(int right, int down, int duration) {
        moveTo(x + right, y + down, duration);
    }

    /** Moves the pressed pointer, and lets go of it at speed. */
    public void fling(int right, int down, int duration) {
        move(x + right, y + down, duration, Curves.LINEAR);
        release();
    }

    public void release() {
        pressed = false;
        screen.mouse(Mouse.RELEASE, x, y, millis);
    }

    public void type(String text) {
        for (int i = 0; i < text.length(); i++) {
            screen.type(text.charAt(i));
            pause(80);
        }
    }

    /** The texts that are shown, from the top down. */
    public List<String> texts() {
        return screen.captions().stream()
                .sorted((one, other) -> Double.compare(one.y(), other.y()))
                .map(Caption::text)
                .toList();
    }

    public Caption find(String text) {
        return screen.captions().stream()
                .filter(caption -> caption.text().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("\"" + text + "\" is not among " + texts()));
    }

    /** The colour of a pixel, as {@code 0xRRGGBB}. */
    public int colorAt(double atX, double atY) {
        return screen.paint().getRGB((int) atX, (int) atY) & 0xffffff;
    }

    private void move(double toX, double toY, int duration, Curve curve) {
        int fromX = x;
        int fromY = y;
        int steps = duration / FRAME_MILLIS;
        for (int step = 1; step <= steps; step++) {
            frame();
            double share = curve.transform((double) step / steps);
            x = (int) Math.round(fromX + (toX - fromX) * share);
            y = (int) Math.round(fromY + (toY - fromY) * share);
            screen.mouse(pressed ? Mouse.DRAG : Mouse.MOVE, x, y, millis);
        }
    }

    private void frame() {
        millis += FRAME_MILLIS;
        screen.stepTo(millis);
        if (RECORDING) {
            frames.add(withPointer(screen.paint()));
        }
    }

    private BufferedImage withPointer(BufferedImage picture) {
        BufferedImage frame = new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = frame.createGraphics();
        graphics.drawImage(picture, 0, 0, null);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        double radius = pressed ? 11 : 7;
        Ellipse2D dot = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        graphics.setColor(new Color(0x99ffffff, true));
        graphics.fill(dot);
        graphics.setColor(Color.DARK_GRAY);
        graphics.draw(dot);
        graphics.dispose();
        return frame;
    }

    private void write(Path gif) throws IOException, InterruptedException {
        Files.createDirectories(gif.getParent());
        // One palette and no dithering keep flat colours flat, and so the file small.
        String palette = "split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none";
        String options = "ffmpeg -y -loglevel error -f image2pipe -c:v bmp -framerate %d -i - -filter_complex %s";
        List<String> command = new ArrayList<>(
                List.of(options.formatted(1000 / FRAME_MILLIS, palette).split(" ", -1)));
        command.add(gif.toString());
        Process ffmpeg = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream input = ffmpeg.getOutputStream()) {
            for (BufferedImage frame : frames) {
                ImageIO.write(frame, "bmp", input);
            }
        }
        assertThat(ffmpeg.waitFor()).as("the exit status of ffmpeg").isZero();
    }
}
