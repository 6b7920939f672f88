package dev.tweenery.swing;

import dev.tweenery.host.TabSwitch;
import dev.tweenery.transition.Look;
import java.awt.Component;
import java.awt.Graphics;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JTabbedPane;
import javax.swing.plaf.UIResource;
import org.jspecify.annotations.Nullable;

/**
 * Covers a tabbed pane's content during a change, with pictures of the pages. A tabbed pane makes no tab for a {@link
 * UIResource}, and lays it out as it does the pages.
 */
final class TabCover extends PaintOnly implements UIResource, TabSwitch.Host<Component> {
    private final JTabbedPane pane;
    private final Map<Component, Page> pages = new LinkedHashMap<>();
    private AreaPicture backdrop = new AreaPicture();

    TabCover(JTabbedPane pane) {
        this.pane = pane;
    }

    /** Takes the last picture of a page that is about to leave, and covers its place. */
    void freeze(Component old) {
        page(old).picture.take(old, pane, old.getBounds());
        if (getParent() == null) {
            setBounds(old.getBounds());
            pane.add(this, 0);
            OverlapMarker.update(pane);
        }
    }

    @Override
    public void show(Component content, Look look, boolean leaving) {
        Page page = page(content);
        page.look = look;
        if (!leaving) {
            pane.validate();
            Component live = pane.getSelectedComponent();
            if (live != null) {
                page.picture.take(live, pane, live.getBounds());
            }
        }
        if (!backdrop.isOf(getBounds())) {
            takeBackdrop();
        }
        OverlapMarker.update(pane);
        repaint();
    }

    @Override
    public void withdraw(Component content, Look look) {
        pages.remove(content);
        pane.repaint(getBounds());
        if (pages.isEmpty()) {
            backdrop = new AreaPicture();
            pane.remove(this);
            pane.revalidate();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.translate(-getX(), -getY());
        backdrop.paint(graphics, 0, 0, 1);
        for (Page page : pages.values()) {
            Look look = page.look;
            if (look != null) {
                page.picture.paint(graphics, look.translateX(getWidth()), look.translateY(getHeight()), look.opacity());
            }
        }
        graphics.translate(getX(), getY());
    }

    private Page page(Component content) {
        return pages.computeIfAbsent(content, unused -> new Page());
    }

    private void takeBackdrop() {
        Component painter = pane;
        while (!painter.isOpaque() && painter.getParent() != null) {
            painter = painter.getParent();
        }
        Probe probe = new Probe();
        pane.add(probe, -1);
        try {
            pane.validate();
            probe.setBounds(getBounds());
            probe.whole.take(painter, pane, getBounds());
        } finally {
            pane.remove(probe);
            pane.revalidate();
        }
    }

    /** What lies behind the pages may be any ancestor's painting. It is all that has been painted when this has its turn. */
    private final class Probe extends PaintOnly implements UIResource {
        final AreaPicture whole = new AreaPicture();

        @Override
        protected void paintComponent(Graphics graphics) {
            backdrop = whole.copy();
        }
    }

    private static final class Page {
        final AreaPicture picture = new AreaPicture();

        @Nullable
        Look look;
    }
}
