package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The rows at the size of the targets, as SVG. They span decades, so they are dots on a logarithmic axis. */
final class Chart {
    private static final int WIDTH = 820;
    private static final int LEFT = 130;
    private static final int RIGHT = 680;
    private static final int TOP = 78;
    private static final int ROW = 38;
    private static final String OURS = "#2563eb";
    private static final String PEER = "#d9660b";
    private static final String QUIET = "#6b7280";

    private final StringBuilder svg = new StringBuilder();
    private final Results results;
    private final int lowestPower;
    private final int highestPower;

    private Chart(Results results, List<Measurement> shown) {
        this.results = results;
        lowestPower = (int) Math.floor(
                Math.log10(shown.stream().mapToDouble(Measurement::ns).min().orElse(1)));
        highestPower = 1
                + (int) Math.floor(Math.log10(
                        shown.stream().mapToDouble(Measurement::ns).max().orElse(1)));
    }

    static String of(Results results) {
        Predicate<Measurement> shown = one -> one.n() == Targets.SIZE && one.workload() != Workload.GRAPH_IDLE;
        return new Chart(results, results.all().stream().filter(shown).toList())
                .draw(results.ours().stream().filter(shown).toList());
    }

    private String draw(List<Measurement> rows) {
        int bottom = TOP + ROW * rows.size();
        String title = "Nanoseconds per animation per frame, with 10,000 animations (less is better)";
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'",
                WIDTH, bottom + 36);
        add("     font-family='system-ui, sans-serif' font-size='12' role='img'><title>%s</title>", title);
        add("<rect width='100%%' height='100%%' fill='white'/>");
        add("<text x='16' y='28' font-size='15' font-weight='600'>%s</text>", title);
        legend();
        for (int power = lowestPower; power <= highestPower; power++) {
            double ns = Math.pow(10, power);
            add("<path d='M%.1f %dV%d' stroke='#e5e7eb'/>", x(ns), TOP, bottom);
            text(
                    x(ns),
                    bottom + 18,
                    "middle",
                    QUIET,
                    String.format(Locale.ROOT, "%,." + Math.max(0, -power) + "f", ns));
        }
        for (int i = 0; i < rows.size(); i++) {
            row(rows.get(i), TOP + ROW * i + ROW / 2);
        }
        add("</svg>");
        return svg.toString();
    }

    private void legend() {
        int y = TOP - 24;
        tick(LEFT, y);
        text(LEFT + 10, y + 4, "start", QUIET, "hand-written limit");
        dot(LEFT + 150, y, 5, OURS);
        text(LEFT + 160, y + 4, "start", OURS, "Tweenery");
        dot(LEFT + 250, y, 5, PEER);
        text(LEFT + 260, y + 4, "start", PEER, "fastest peer");
        dot(LEFT + 365, y, 2.5, PEER);
        text(LEFT + 375, y + 4, "start", PEER, "other peers");
    }

    private void row(Measurement ours, int y) {
        text(LEFT - 14, y + 4, "end", "black", ours.workload().toString());
        add("<path d='M%d %dH%d' stroke='#f3f4f6'/>", LEFT, y, RIGHT);
        for (Contender contender : Contender.values()) {
            results.find(ours.workload(), ours.n(), contender)
                    .filter(one -> contender.isPeer())
                    .ifPresent(one -> dot(x(one.ns()), y, 2.5, PEER));
        }
        results.fastestPeer(ours.workload(), ours.n()).ifPresent(peer -> {
            boolean ahead = ours.ns() <= peer.ns();
            double ratio = ahead ? peer.ns() / ours.ns() : ours.ns() / peer.ns();
            add("<path d='M%.1f %dH%.1f' stroke='#cbd5e1' stroke-width='2'/>", x(ours.ns()), y, x(peer.ns()));
            dot(x(peer.ns()), y, 5, PEER);
            text(x(peer.ns()), y - 9, ahead ? "start" : "end", PEER, peer.contender() + " " + Tables.number(peer.ns()));
            text(
                    WIDTH - 16,
                    y + 4,
                    "end",
                    ahead ? OURS : PEER,
                    Tables.number(ratio) + (ahead ? "× as fast" : "× as slow"));
        });
        results.limit(ours.workload(), ours.n()).ifPresent(limit -> tick(x(limit.ns()), y));
        dot(x(ours.ns()), y, 5, OURS);
        boolean behind = results.fastestPeer(ours.workload(), ours.n())
                .filter(peer -> peer.ns() < ours.ns())
                .isPresent();
        text(x(ours.ns()) + (behind ? 3 : -3), y - 9, behind ? "start" : "end", OURS, Tables.number(ours.ns()));
    }

    private double x(double ns) {
        return LEFT + (RIGHT - LEFT) * (Math.log10(ns) - lowestPower) / (highestPower - lowestPower);
    }

    private void dot(double x, int y, double radius, String color) {
        add("<circle cx='%.1f' cy='%d' r='%.1f' fill='%s'/>", x, y, radius, color);
    }

    private void tick(double x, int y) {
        add("<path d='M%.1f %dv12' stroke='%s' stroke-width='2'/>", x, y - 6, QUIET);
    }

    private void text(double x, int y, String anchor, String color, String words) {
        add("<text x='%.1f' y='%d' text-anchor='%s' fill='%s'>%s</text>", x, y, anchor, color, words);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
    private void add(String format, Object... arguments) {
        svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }
}
