package dev.tweenery.examples.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Bezier;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Vector2;
import dev.tweenery.examples.FxToolkit;
import dev.tweenery.geometry.Rect;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.vector.gdx.GdxShapes;
import dev.tweenery.vector.javafx.FxShapes;
import dev.tweenery.vector.swing.SwingShapes;
import java.awt.geom.Ellipse2D;
import java.util.List;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.QuadCurveTo;
import javafx.scene.shape.VLineTo;
import org.junit.jupiter.api.Test;

class ToolkitShapesTest {
    private static final Shape FRAME =
            Shape.parse("M0 0H40C50 10 50 30 40 40H0Z M10 10H30V30H10Z").withFillRule(FillRule.EVEN_ODD);

    @Test
    void java2dKeepsCurvesAndHoles() {
        java.awt.Shape path = SwingShapes.toPath(FRAME);
        assertThat(path.contains(45, 20)).isTrue();
        assertThat(path.contains(20, 20)).isFalse();
        assertThat(SwingShapes.from(path)).isEqualTo(FRAME);
        assertThat(SwingShapes.from(new Ellipse2D.Double(0, 0, 20, 20)).length())
                .isCloseTo(20 * Math.PI, within(0.05));
    }

    @Test
    void javaFxKeepsCurvesAndHoles() {
        FxToolkit.start();
        for (javafx.scene.shape.Shape node : List.of(FxShapes.toPath(FRAME), FxShapes.toSvgPath(FRAME))) {
            node.setFill(javafx.scene.paint.Color.RED);
            assertThat(node.contains(45, 20)).isTrue();
            assertThat(node.contains(20, 20)).isFalse();
        }
        assertThat(FxShapes.from(FxShapes.toPath(FRAME))).isEqualTo(FRAME);
        assertThat(FxShapes.from(FxShapes.toSvgPath(FRAME))).isEqualTo(FRAME);
    }

    @Test
    void javaFxsElementsMayBeRelative() {
        FxToolkit.start();
        HLineTo across = new HLineTo(10);
        across.setAbsolute(false);
        Path path = new Path(
                new MoveTo(5, 5),
                across,
                new VLineTo(20),
                new ArcTo(5, 5, 0, 5, 20, false, true),
                new QuadCurveTo(0, 10, 5, 8),
                new ClosePath());
        assertThat(FxShapes.from(path)).isEqualTo(Shape.parse("M5 5H15V20A5 5 0 0 1 5 20Q0 10 5 8Z"));
    }

    @Test
    void libgdxGetsAPolygonForEachContourWithinTheTolerance() {
        assertThat(GdxShapes.toPolygons(FRAME, 0.1)).hasSize(2);
        Polygon circle = GdxShapes.toPolygons(Shape.circle(0, 0, 100), 0.1).get(0);
        assertThat((double) Math.abs(circle.area())).isCloseTo(Math.PI * 1e4, within(0.1 * 200 * Math.PI));
        Polygon triangle = new Polygon(new float[] {0, 0, 4, 0, 0, 3});
        triangle.setPosition(10, 20);
        assertThat(GdxShapes.from(triangle).bounds()).isEqualTo(new Rect(10, 20, 14, 23));
    }

    @Test
    void libgdxsPathGoesAlongAShapeAtAnEvenSpeed() {
        var path = GdxShapes.toPath(Shape.parse("M0 0H30V10"));
        assertThat(path.valueAt(new Vector2(), 0.5f).dst(20, 0)).isLessThan(1e-4f);
        assertThat(path.derivativeAt(new Vector2(), 0.9f).dst(0, 40)).isLessThan(1e-4f);
        assertThat(path.locate(new Vector2(35, 6))).isCloseTo(0.9f, within(1e-4f));
        Bezier<Vector2> line = new Bezier<>(new Vector2(0, 0), new Vector2(3, 4));
        assertThat(GdxShapes.from(line, 8).length()).isCloseTo(5, within(1e-5));
    }
}
