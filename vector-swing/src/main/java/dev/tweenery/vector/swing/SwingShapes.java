package dev.tweenery.vector.swing;

import dev.tweenery.shape.Shape;
import dev.tweenery.shape.ShapeVisitor;
import dev.tweenery.shape.raster.FillRule;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;

/** Converts shapes to and from Java2D's, with their curves and their fill rule. */
public final class SwingShapes {
    private SwingShapes() {}

    /** The outline of any Java2D shape. */
    public static Shape from(java.awt.Shape shape) {
        PathIterator path = shape.getPathIterator(null);
        Shape.Builder builder = Shape.builder();
        builder.fillRule(path.getWindingRule() == PathIterator.WIND_EVEN_ODD ? FillRule.EVEN_ODD : FillRule.NON_ZERO);
        double[] at = new double[6];
        for (; !path.isDone(); path.next()) {
            switch (path.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> builder.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> builder.lineTo(at[0], at[1]);
                case PathIterator.SEG_QUADTO -> builder.quadTo(at[0], at[1], at[2], at[3]);
                case PathIterator.SEG_CUBICTO -> builder.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> builder.close();
            }
        }
        return builder.build();
    }

    /** A new Java2D path with a shape's outline. */
    public static Path2D toPath(Shape shape) {
        Path2D path =
                new Path2D.Double(shape.fillRule() == FillRule.EVEN_ODD ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        shape.visit(new ShapeVisitor() {
            @Override
            public void moveTo(double x, double y) {
                path.moveTo(x, y);
            }

            @Override
            public void lineTo(double x, double y) {
                path.lineTo(x, y);
            }

            @Override
            public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
                path.curveTo(x1, y1, x2, y2, x, y);
            }

            @Override
            public void close() {
                path.closePath();
            }
        });
        return path;
    }
}
