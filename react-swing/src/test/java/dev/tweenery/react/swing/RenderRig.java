package dev.tweenery.react.swing;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Renders components, and reads their pixels. */
abstract class RenderRig {
    static final int WHITE = 0xffffff;
    static final int BLACK = 0x000000;
    static final int RED = 0xff0000;
    static final int LIME = 0x00ff00;
    static final int BLUE = 0x0000ff;

    @TempDir
    Path folder;

    final List<ScriptError> errors = new ArrayList<>();
    ReactRenderer renderer;
    BufferedImage picture;

    private long millis;

    @AfterEach
    final void stop() {
        if (renderer != null) {
            renderer.close();
        }
        assertThat(errors).isEmpty();
    }

    static Path example(String name) {
        return Path.of("../examples/react", name);
    }

    static Path component(Path folder, String statements, String jsx) throws IOException {
        return Files.writeString(folder.resolve("App.jsx"), """
                import React from 'react';
                import { Animated, Dimensions, Image, Pressable, Text, View, requireNativeComponent } from 'react-native';
                const at = (left, top, width, height) => ({ position: 'absolute', left, top, width, height });
                %s
                export default (props) => <View style={{ flex: 1 }}>%s</View>;
                """.formatted(statements, jsx));
    }

    /** Paints some JSX, in which {@code at(left, top, width, height)} places a view. */
    void show(String jsx) throws IOException {
        start(component(folder, "", jsx), 1, root -> {});
    }

    void start(Path file, double scale, Consumer<RootBuilder> settings) {
        stop();
        renderer = new ReactRenderer(
                ScriptSource.file(file),
                400,
                400,
                scale,
                settings.andThen(root -> root.timeLimit(Duration.ofMinutes(2)).onError(errors::add)));
        millis = 0;
        playTo(0);
    }

    /** Steps as a display of 50 Hz would, and paints. */
    void playTo(long end) {
        do {
            millis = Math.min(end, millis + 20);
            renderer.stepTo(ofMillis(millis));
        } while (millis < end);
        assertThat(errors).isEmpty();
        picture = renderer.paint();
    }

    int pixel(int x, int y) {
        return picture.getRGB(x, y) & 0xffffff;
    }

    void assertPixel(int x, int y, int expected) {
        assertThat(difference(pixel(x, y), expected))
                .as("%06x at %d, %d against %06x", pixel(x, y), x, y, expected)
                .isLessThanOrEqualTo(2);
    }

    /** The bounds of the pixels in an area that are near a colour. */
    Rectangle boundsOf(int color, int tolerance, Rectangle area) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                if (difference(pixel(x, y), color) <= tolerance) {
                    bounds.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return bounds;
    }

    Rectangle boundsOf(int color) {
        return boundsOf(color, 100, new Rectangle(picture.getWidth(), picture.getHeight()));
    }

    int[] pixels(int x, int y, int width, int height) {
        return picture.getRGB(x, y, width, height, null, 0, width);
    }

    static int difference(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)))
                .max()
                .orElseThrow();
    }

    /** A colour at an opacity on white. */
    static int faded(int color, double opacity) {
        return IntStream.of(0, 8, 16)
                .map(shift -> (int) Math.round(255 + opacity * ((color >> shift & 0xff) - 255)) << shift)
                .sum();
    }
}
