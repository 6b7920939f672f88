package dev.tweenery.vector.javafx;

import dev.tweenery.shape.Shape;
import dev.tweenery.shape.ShapeVisitor;
import dev.tweenery.shape.raster.FillRule;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.QuadCurveTo;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.VLineTo;

/** Converts shapes to and from JavaFX's, with their curves and their fill rule. A node's paint and transforms are left out. */
public final class FxShapes {
    private FxShapes() {}

    /** The outline of a path, whose elements may be of any kind, absolute or relative. */
    public static Shape from(Path path) {
        StringBuilder data = new StringBuilder();
        for (PathElement element : path.getElements()) {
            String command = command(element);
            data.append(element.isAbsolute() ? command.charAt(0) : Character.toLowerCase(command.charAt(0)))
                    .append(command, 1, command.length());
        }
        return Shape.parse(data.toString()).withFillRule(rule(path.getFillRule()));
    }

    /** The outline of an SVG path. */
    public static Shape from(SVGPath path) {
        return Shape.parse(path.getContent()).withFillRule(rule(path.getFillRule()));
    }

    /** A new path with a shape's outline. */
    public static Path toPath(Shape shape) {
        List<PathElement> elements = new ArrayList<>();
        shape.visit(new ShapeVisitor() {
            @Override
            public void moveTo(double x, double y) {
                elements.add(new MoveTo(x, y));
            }

            @Override
            public void lineTo(double x, double y) {
                elements.add(new LineTo(x, y));
            }

            @Override
            public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
                elements.add(new CubicCurveTo(x1, y1, x2, y2, x, y));
            }

            @Override
            public void close() {
                elements.add(new ClosePath());
            }
        });
        Path path = new Path(elements);
        path.setFillRule(rule(shape));
        return path;
    }

    /** A new SVG path with a shape's outline. */
    public static SVGPath toSvgPath(Shape shape) {
        SVGPath path = new SVGPath();
        path.setContent(shape.toPathData());
        path.setFillRule(rule(shape));
        return path;
    }

    /** JavaFX's elements are SVG's commands, one for one. */
    private static String command(PathElement element) {
        if (element instanceof MoveTo move) {
            return command('M', move.getX(), move.getY());
        } else if (element instanceof LineTo line) {
            return command('L', line.getX(), line.getY());
        } else if (element instanceof HLineTo line) {
            return command('H', line.getX());
        } else if (element instanceof VLineTo line) {
            return command('V', line.getY());
        } else if (element instanceof QuadCurveTo curve) {
            return command('Q', curve.getControlX(), curve.getControlY(), curve.getX(), curve.getY());
        } else if (element instanceof CubicCurveTo curve) {
            return command(
                    'C',
                    curve.getControlX1(),
                    curve.getControlY1(),
                    curve.getControlX2(),
                    curve.getControlY2(),
                    curve.getX(),
                    curve.getY());
        } else if (element instanceof ArcTo arc) {
            return command('A', arc.getRadiusX(), arc.getRadiusY(), arc.getXAxisRotation())
                    + (arc.isLargeArcFlag() ? " 1" : " 0")
                    + (arc.isSweepFlag() ? " 1" : " 0")
                    + command(' ', arc.getX(), arc.getY());
        }
        return "Z";
    }

    private static String command(char letter, double... numbers) {
        StringBuilder text = new StringBuilder().append(letter);
        for (double number : numbers) {
            text.append(' ').append(number);
        }
        return text.toString();
    }

    private static FillRule rule(javafx.scene.shape.FillRule rule) {
        return rule == javafx.scene.shape.FillRule.EVEN_ODD ? FillRule.EVEN_ODD : FillRule.NON_ZERO;
    }

    private static javafx.scene.shape.FillRule rule(Shape shape) {
        return shape.fillRule() == FillRule.EVEN_ODD
                ? javafx.scene.shape.FillRule.EVEN_ODD
                : javafx.scene.shape.FillRule.NON_ZERO;
    }
}
