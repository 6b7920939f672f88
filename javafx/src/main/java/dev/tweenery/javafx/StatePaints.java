package dev.tweenery.javafx;

import dev.tweenery.color.Rgba;
import dev.tweenery.host.StateMix;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Border;
import javafx.scene.layout.BorderStroke;
import javafx.scene.layout.BorderStrokeStyle;
import javafx.scene.paint.Color;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.StrokeType;
import org.jspecify.annotations.Nullable;

/** Copies of paints, backgrounds and borders in the colours of a node's states. */
final class StatePaints {
    private static final BorderStrokeStyle OUTLINE = new BorderStrokeStyle(StrokeType.OUTSIDE, null, null, 10, 0, null);

    private StatePaints() {}

    /** Each stop of a gradient is mixed. An image is left as it is. */
    static Paint paint(@Nullable Paint own, StateMix mix) {
        if (own instanceof LinearGradient g) {
            return new LinearGradient(
                    g.getStartX(),
                    g.getStartY(),
                    g.getEndX(),
                    g.getEndY(),
                    g.isProportional(),
                    g.getCycleMethod(),
                    stops(g.getStops(), mix));
        }
        if (own instanceof RadialGradient g) {
            return new RadialGradient(
                    g.getFocusAngle(),
                    g.getFocusDistance(),
                    g.getCenterX(),
                    g.getCenterY(),
                    g.getRadius(),
                    g.isProportional(),
                    g.getCycleMethod(),
                    stops(g.getStops(), mix));
        }
        Paint plain = Objects.requireNonNullElse(own, Color.TRANSPARENT);
        return plain instanceof Color color ? color(color, mix) : plain;
    }

    static Background background(@Nullable Background own, StateMix mix) {
        return Backgrounds.withPaint(own, paint(Backgrounds.paintOf(own), mix));
    }

    static Border border(@Nullable Border own, @Nullable Background behind, StateMix mix) {
        Border old = Objects.requireNonNullElse(own, Border.EMPTY);
        List<BorderStroke> strokes = new ArrayList<>();
        for (BorderStroke s : old.getStrokes()) {
            strokes.add(new BorderStroke(
                    paint(s.getTopStroke(), mix),
                    paint(s.getRightStroke(), mix),
                    paint(s.getBottomStroke(), mix),
                    paint(s.getLeftStroke(), mix),
                    s.getTopStyle(),
                    s.getRightStyle(),
                    s.getBottomStyle(),
                    s.getLeftStyle(),
                    s.getRadii(),
                    s.getWidths(),
                    s.getInsets()));
        }
        if (strokes.isEmpty()) {
            List<BackgroundFill> fills = behind == null ? List.of() : behind.getFills();
            strokes.add(new BorderStroke(
                    paint(null, mix),
                    OUTLINE,
                    fills.isEmpty() ? null : fills.get(0).getRadii(),
                    BorderStroke.THIN));
        }
        return new Border(strokes, old.getImages());
    }

    private static List<Stop> stops(List<Stop> own, StateMix mix) {
        return own.stream()
                .map(stop -> new Stop(stop.getOffset(), color(stop.getColor(), mix)))
                .toList();
    }

    private static Color color(Color own, StateMix mix) {
        return FxConverters.toColor(
                Rgba.ofArgb(mix.over(FxConverters.toRgba(own).toArgb())));
    }
}
