package dev.tweenery.cli.input;

/** A steady movement from a point, and then a pause. A tap is a touch that goes nowhere. */
record Gesture(boolean isScroll, long start, long moving, long holding, double x, double y, double dx, double dy)
        implements Action {
    @Override
    public long end() {
        return arrival() + holding;
    }

    @Override
    public long next(long played) {
        return played < start ? start : played < arrival() ? arrival() : end();
    }

    @Override
    public void play(long played, long now, Controls controls) {
        if (played == UNPLAYED && !isScroll) {
            controls.down(x, y);
        }
        double progress = progress(now);
        double step = progress - progress(played);
        if (step > 0 && (dx != 0 || dy != 0)) {
            if (isScroll) {
                controls.wheel(x, y, step * dx, step * dy);
            } else {
                controls.move(x + progress * dx, y + progress * dy);
            }
        }
        if (now >= end() && !isScroll) {
            controls.up(x + dx, y + dy);
        }
    }

    private long arrival() {
        return start + moving;
    }

    private double progress(long time) {
        return time < start ? 0 : time >= arrival() ? 1 : (double) (time - start) / moving;
    }
}
