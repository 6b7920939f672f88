package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.host.OperatingSystem;
import java.awt.Component;
import java.awt.DisplayMode;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.awt.image.ColorModel;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentScreenTest {
    private GraphicsConfiguration current;
    private int queries;

    @Test
    void itFollowsAComponentBetweenScreensAndAsksEachOnce() {
        Screen screen = new ComponentScreen(
                new JComponent() {
                    @Override
                    public GraphicsConfiguration getGraphicsConfiguration() {
                        return current;
                    }
                },
                OperatingSystem.OTHER);
        assertThat(screen.refreshRate()).isZero();
        current = new Monitor(144);
        assertThat(screen.refreshRate()).isEqualTo(144);
        assertThat(screen.refreshRate()).isEqualTo(144);
        current = new Monitor(75);
        assertThat(screen.refreshRate()).isEqualTo(75);
        assertThat(queries).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"OTHER, 1", "WINDOWS, 1", "MACOS, 0"})
    void drawingIsFlushedEverywhereButOnMacOs(OperatingSystem system, int flushes) {
        AtomicInteger calls = new AtomicInteger();
        Component showing = new Component() {
            @Override
            public boolean isShowing() {
                return true;
            }

            @Override
            public Toolkit getToolkit() {
                calls.incrementAndGet();
                return super.getToolkit();
            }
        };
        new ComponentScreen(showing, system).sync();
        assertThat(calls).hasValue(flushes);
    }

    private final class Monitor extends GraphicsConfiguration {
        private final int hertz;

        Monitor(int hertz) {
            this.hertz = hertz;
        }

        @Override
        public GraphicsDevice getDevice() {
            return new GraphicsDevice() {
                @Override
                public DisplayMode getDisplayMode() {
                    queries++;
                    return new DisplayMode(800, 600, 24, hertz);
                }

                @Override
                public int getType() {
                    return TYPE_RASTER_SCREEN;
                }

                @Override
                public String getIDstring() {
                    return hertz + " Hz";
                }

                @Override
                public GraphicsConfiguration[] getConfigurations() {
                    return new GraphicsConfiguration[] {Monitor.this};
                }

                @Override
                public GraphicsConfiguration getDefaultConfiguration() {
                    return Monitor.this;
                }
            };
        }

        @Override
        public ColorModel getColorModel() {
            return ColorModel.getRGBdefault();
        }

        @Override
        public ColorModel getColorModel(int transparency) {
            return getColorModel();
        }

        @Override
        public AffineTransform getDefaultTransform() {
            return new AffineTransform();
        }

        @Override
        public AffineTransform getNormalizingTransform() {
            return new AffineTransform();
        }

        @Override
        public Rectangle getBounds() {
            return new Rectangle(800, 600);
        }
    }
}
