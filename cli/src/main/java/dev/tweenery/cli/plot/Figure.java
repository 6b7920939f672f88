package dev.tweenery.cli.plot;

import dev.tweenery.cli.input.TimeText;
import dev.tweenery.cli.output.OutputFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A picture that can be saved in either format. */
public abstract sealed class Figure permits Chart, CurveSheet {
    Figure() {}

    /**
     * Value and velocity against time, for motions as the command line spells them.
     *
     * @param duration how long each easing lasts, such as {@code 300ms}
     * @throws IllegalArgumentException if some text cannot be read
     */
    public static Figure chart(List<String> motions, String duration) {
        Duration easing = TimeText.duration(duration);
        return new Chart(
                motions.stream().map(text -> MotionText.series(text, easing)).toList());
    }

    /** Every named curve, each in a cell of its own. */
    public static Figure allCurves() {
        return new CurveSheet();
    }

    /** Saves as PNG or SVG, by the end of the file's name. */
    public final void save(Path destination) throws IOException {
        Canvas canvas = switch (OutputFile.extension(destination)) {
            case "png" -> new PngCanvas(width(), height());
            case "svg" -> new SvgCanvas(width(), height());
            default -> throw new FileSystemException(destination.toString(), null, "the name must end in .png or .svg");
        };
        try (OutputFile file = new OutputFile(destination)) {
            draw(canvas);
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file.draft()))) {
                canvas.writeTo(out);
            }
            file.commit();
        }
    }

    abstract int width();

    abstract int height();

    abstract void draw(Canvas canvas);
}
