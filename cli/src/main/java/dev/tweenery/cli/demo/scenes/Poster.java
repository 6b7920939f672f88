package dev.tweenery.cli.demo.scenes;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JComponent;

/** A landscape that fits any bounds. */
final class Poster extends JComponent {
    private static final int RIDGES = 4;

    private final Place place;
    private final int radius;

    Poster(Place place, int radius) {
        this.place = place;
        this.radius = radius;
        setName(place.name());
    }

    @Override
    protected void paintComponent(Graphics plain) {
        int width = getWidth();
        int height = getHeight();
        Graphics2D graphics = Style.smooth(plain);
        // Square corners are left to the clip. A smoothed edge would show a seam at fractional scales.
        int bleed = radius == 0 ? 2 : 0;
        Area frame = new Area(new RoundRectangle2D.Double(0, 0, width, height + bleed, 2 * radius, 2 * radius));
        graphics.setColor(new Color(place.sky()));
        graphics.fill(frame);

        double seed = Place.ALL.indexOf(place) * 2.4;
        double sun = 0.26 * Math.min(width, height);
        graphics.setColor(new Color(place.sun()));
        graphics.fill(new Ellipse2D.Double(width * (0.55 + 0.2 * Math.cos(seed)) - sun / 2, 0.17 * height, sun, sun));
        for (int ridge = 1; ridge <= RIDGES; ridge++) {
            Path2D hills = new Path2D.Double();
            hills.moveTo(0, height + bleed);
            for (int step = 0; step <= 48; step++) {
                double phase = step / 48.0 * (7 - ridge) + seed + 2.1 * ridge;
                double level = 0.34 + 0.125 * ridge + 0.06 * Math.sin(phase) + 0.022 * Math.sin(2.6 * phase);
                hills.lineTo(width * step / 48.0, height * level);
            }
            hills.lineTo(width, height + bleed);
            Area shown = new Area(hills);
            shown.intersect(frame);
            graphics.setColor(haze((double) ridge / RIDGES));
            graphics.fill(shown);
        }
        graphics.dispose();
    }

    private Color haze(double nearness) {
        return new Color(ColorSpace.OKLAB
                .mix(Rgba.ofArgb(0xff000000 | place.sky()), Rgba.ofArgb(0xff000000 | place.land()), nearness)
                .toArgb());
    }
}
