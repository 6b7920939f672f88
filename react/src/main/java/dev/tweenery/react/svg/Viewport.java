package dev.tweenery.react.svg;

import dev.tweenery.shape.raster.Matrix;

/** The size that percentages refer to, where drawing has got to. */
final class Viewport {
    double width;
    double height;

    /** Enters an element that fills a box at the origin, and adds its {@code viewBox} to a matrix. */
    void enter(Element element, double boxWidth, double boxHeight, Matrix matrix) {
        if (!(element.object(Attribute.VIEW_BOX) instanceof double[] box)) {
            width = boxWidth;
            height = boxHeight;
            return;
        }
        Values.Alignment alignment = element.object(Attribute.PRESERVE_ASPECT_RATIO) instanceof Values.Alignment given
                ? given
                : Values.Alignment.CENTRED;
        width = box[2];
        height = box[3];
        double scaleX = boxWidth / width;
        double scaleY = boxHeight / height;
        if (!alignment.stretches()) {
            scaleX = alignment.slices() ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        matrix.translate(alignment.x() * (boxWidth - scaleX * width), alignment.y() * (boxHeight - scaleY * height))
                .scale(scaleX, scaleY)
                .translate(-box[0], -box[1]);
    }

    double across(Element element, Attribute attribute, double fallback) {
        return element.length(attribute, width, fallback);
    }

    double down(Element element, Attribute attribute, double fallback) {
        return element.length(attribute, height, fallback);
    }

    /** A length that has no direction. */
    double length(Element element, Attribute attribute, double fallback) {
        return element.length(attribute, Math.sqrt((width * width + height * height) / 2), fallback);
    }
}
