/** Shapes that draw themselves and morph, and the software rasteriser that paints them. It knows no toolkit. */
module dev.tweenery.shapes {
    requires transitive dev.tweenery.core;
    requires static org.jspecify;

    exports dev.tweenery.shape;
    exports dev.tweenery.shape.raster;
}
