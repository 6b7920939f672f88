package dev.tweenery.benchmarks.report;

/** One figure beside its target. */
public record Verdict(String subject, String measure, double figure, boolean atLeast, double bound) {
    static Verdict atLeast(Object subject, String measure, double figure, double bound) {
        return new Verdict(subject.toString(), measure, figure, true, bound);
    }

    static Verdict atMost(Object subject, String measure, double figure, double bound) {
        return new Verdict(subject.toString(), measure, figure, false, bound);
    }

    boolean holds() {
        return atLeast ? figure >= bound : figure <= bound;
    }
}
