package dev.tweenery.inspector.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Keeps the worst animation for each kind of finding and place of starting, since a loop may make thousands alike. */
final class Suspects {
    private static final int MAX_SITES = 20;
    private static final int MAX_COUNTED = 10_000;

    private final Lanes lanes;
    private final Map<String, Map<List<String>, Suspect>> byKind = new TreeMap<>();

    Suspects(Lanes lanes) {
        this.lanes = lanes;
    }

    /** Notes an animation. The detail goes on from its name, and the frame is the one to look at. */
    void add(String kind, Playing playing, long weight, String detail, int frame) {
        Map<List<String>, Suspect> bySite = byKind.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
        Suspect known = bySite.get(playing.starter.at());
        if (known == null && bySite.size() == MAX_SITES) {
            return;
        }
        Set<String> subjects = known == null ? new HashSet<>() : known.subjects;
        if (subjects.size() < MAX_COUNTED) {
            subjects.add(playing.subject());
        }
        if (known == null || weight > known.weight) {
            bySite.put(playing.starter.at(), new Suspect(playing, weight, detail, frame, subjects));
        }
    }

    void clear() {
        byKind.clear();
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        byKind.forEach((kind, bySite) -> bySite.forEach((at, suspect) -> {
            int more = suspect.subjects.size() - 1;
            String others = more > 0 ? " So did " + more + " more from the same place." : "";
            String detail = lanes.titleOf(suspect.worst) + suspect.detail + others;
            findings.add(new Finding(kind, detail, at, suspect.frame, suspect.worst.lane, suspect.worst.node));
        }));
        return findings;
    }

    private record Suspect(Playing worst, long weight, String detail, int frame, Set<String> subjects) {}
}
