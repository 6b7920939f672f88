package dev.tweenery.benchmarks.swing;

import com.sun.management.OperatingSystemMXBean;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** A window of labels that notes when it has been painted. */
final class Swarm extends JPanel {
    private static final Duration SETTLING = Duration.ofMillis(500);

    private final JFrame window = new JFrame("Tweenery benchmark");
    private final List<Double> intervals = new ArrayList<>();
    private final Runnable stop;
    private long lastPaint;
    private long firstCpu;
    private boolean recording;

    private Swarm(Mover mover, int count) {
        super(null);
        setPreferredSize(new Dimension(600, 440));
        List<JComponent> components = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            JLabel label = new JLabel(Integer.toString(i), SwingConstants.CENTER);
            label.setOpaque(true);
            label.setBackground(Color.getHSBColor((float) i / count, 0.5f, 1));
            JComponent component = mover.wrap(label);
            component.setBounds(i % 10 * 48, i / 10 % 20 * 22, 40, 20);
            components.add(component);
            add(component);
        }
        window.setContentPane(this);
        window.pack();
        window.setVisible(true);
        stop = mover.start(components);
    }

    static Pacing measure(Mover mover, int count, Duration length) throws InterruptedException {
        Swarm swarm = CompletableFuture.supplyAsync(() -> new Swarm(mover, count), EventQueue::invokeLater)
                .join();
        Thread.sleep(SETTLING.toMillis());
        EventQueue.invokeLater(swarm::record);
        Thread.sleep(length.toMillis());
        return CompletableFuture.supplyAsync(swarm::finish, EventQueue::invokeLater)
                .join();
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }

    @Override
    public void paint(Graphics graphics) {
        super.paint(graphics);
        long now = System.nanoTime();
        if (recording) {
            intervals.add((now - lastPaint) / 1e6);
        }
        lastPaint = now;
    }

    private void record() {
        recording = lastPaint != 0;
        firstCpu = cpuNanos();
    }

    private Pacing finish() {
        Pacing pacing = new Pacing(List.copyOf(intervals), (cpuNanos() - firstCpu) / 1e6);
        stop.run();
        window.dispose();
        return pacing;
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }
}
