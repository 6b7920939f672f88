package dev.tweenery.cli.plot;

import dev.tweenery.cli.input.TimeText;
import dev.tweenery.cli.output.OutputFile;
import dev.tweenery.cli.output.Outputs;
import java.io.IOException;
import java.nio.file.FileSystemException;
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
        try (Outputs outputs = new Outputs()) {
            OutputFile file = outputs.openFile(destination);
            draw(canvas);
            file.write(canvas::writeTo);
            outputs.commit();
        }
    }

    abstract int width();

    abstract int height();

    abstract void draw(Canvas canvas);
}
