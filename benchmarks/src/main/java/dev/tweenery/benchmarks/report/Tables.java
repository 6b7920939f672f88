package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.contender.Contender;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The figures as Markdown tables that also line up in a terminal. */
public final class Tables {
    private Tables() {}

    /** Every contender's time, then Tweenery's ratios, then the targets. */
    public static String of(Results results, List<Footprint> footprints) {
        List<Verdict> verdicts = new ArrayList<>(Targets.of(results));
        verdicts.addAll(Targets.ofFootprints(footprints));
        return "\nNanoseconds per animation per frame (per run for churn, per running chain for a sparse graph)\n\n"
                + everyone(results) + "\n" + ratios(results) + "\n" + headlines(results) + "\n" + verdicts(verdicts);
    }

    /** Each figure beside its target. */
    public static String verdicts(List<Verdict> verdicts) {
        if (verdicts.isEmpty()) {
            return "This run has the figures for no target.\n";
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("workload", "measure", "figure", "target", "verdict"));
        for (Verdict verdict : verdicts) {
            rows.add(List.of(
                    verdict.subject(),
                    verdict.measure(),
                    number(verdict.figure()),
                    (verdict.atLeast() ? ">= " : "<= ") + number(verdict.bound()),
                    verdict.holds() ? "holds" : "MISSED"));
        }
        long held = verdicts.stream().filter(Verdict::holds).count();
        return layOut(rows, 2) + "\n" + held + " of " + verdicts.size() + " targets hold.\n";
    }

    private static String everyone(Results results) {
        List<Contender> contenders = results.all().stream()
                .map(Measurement::contender)
                .distinct()
                .sorted()
                .toList();
        Set<List<String>> rows = new LinkedHashSet<>();
        rows.add(Stream.concat(Stream.of("workload", "n"), contenders.stream().map(Contender::toString))
                .toList());
        for (Measurement any : results.all()) {
            Stream<String> cells = contenders.stream()
                    .map(contender -> cell(results.find(any.workload(), any.n(), contender), Measurement::ns));
            rows.add(Stream.concat(Stream.of(any.workload().toString(), number(any.n(), 0)), cells)
                    .toList());
        }
        return layOut(List.copyOf(rows), 1);
    }

    private static String ratios(Results results) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("workload", "n", "ns", "spread", "bytes", "fastest peer", "times as fast", "times the limit"));
        for (Measurement ours : results.ours()) {
            Optional<Measurement> peer = results.fastestPeer(ours.workload(), ours.n());
            rows.add(List.of(
                    ours.workload().toString(),
                    number(ours.n(), 0),
                    number(ours.ns()),
                    number(100 * ours.spread(), 0) + "%",
                    number(ours.bytes()),
                    peer.map(one -> one.contender().toString()).orElse(""),
                    cell(peer, one -> one.ns() / ours.ns()),
                    cell(results.limit(ours.workload(), ours.n()), one -> ours.ns() / one.ns())));
        }
        return layOut(rows, 1);
    }

    /** Tweenery at the size of the targets, against the peer and the size that cost least. */
    private static String headlines(Results results) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("workload", "best peer", "at n", "its ns", "ns at 10,000", "times as fast"));
        for (Measurement ours : results.ours()) {
            results.bestPeer(ours.workload())
                    .filter(peer -> ours.n() == Targets.SIZE)
                    .ifPresent(peer -> rows.add(List.of(
                            ours.workload().toString(),
                            peer.contender().toString(),
                            number(peer.n(), 0),
                            number(peer.ns()),
                            number(ours.ns()),
                            number(peer.ns() / ours.ns()))));
        }
        return layOut(rows, 2);
    }

    private static String cell(Optional<Measurement> measurement, ToDoubleFunction<Measurement> figure) {
        return measurement.map(one -> number(figure.applyAsDouble(one))).orElse("");
    }

    static String number(double value) {
        return number(value, value < 10 ? 2 : value < 100 ? 1 : 0);
    }

    private static String number(double value, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    /** The first row is the heading. The first few columns are text, and the rest are set to the right. */
    private static String layOut(List<List<String>> rows, int textColumns) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        List<List<String>> ruled = new ArrayList<>(rows);
        ruled.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        return ruled.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> String.format(
                                Locale.ROOT,
                                (column < textColumns ? "%-" : "%") + widths[column] + "s",
                                row.get(column)))
                        .collect(Collectors.joining(" | ", "| ", " |\n")))
                .collect(Collectors.joining());
    }
}
