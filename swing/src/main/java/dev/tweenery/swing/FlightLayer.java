package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Rectangle;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;

/** Fills a layered pane and carries a shared element across it. Only that takes the mouse. */
final class FlightLayer extends InheritingParent implements Accessible {
    FlightLayer(Component destination) {
        super(destination);
        setMixingCutoutShape(new Rectangle());
    }

    @Override
    public boolean contains(int x, int y) {
        Component flyer = getComponentCount() == 0 ? null : getComponent(0);
        return flyer != null && flyer.isVisible() && flyer.contains(x - flyer.getX(), y - flyer.getY());
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.PANEL;
                }
            };
        }
        return accessibleContext;
    }
}
