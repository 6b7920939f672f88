package dev.tweenery.shape;

import dev.tweenery.shape.raster.Path;

/** Adds what it visits to a path of the rasteriser's. */
record PathWriter(Path path) implements ShapeVisitor {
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
        path.cubicTo(x1, y1, x2, y2, x, y);
    }

    @Override
    public void close() {
        path.close();
    }
}
