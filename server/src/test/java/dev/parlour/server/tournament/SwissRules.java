package dev.parlour.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Bye;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the round that has just been paired, from what players see and with none of the pairing's own code. */
final class SwissRules {
    private final Map<Integer, Double> points = new HashMap<>();
    private final Map<Integer, String> seats = new HashMap<>();
    private final Set<Set<Integer>> met = new HashSet<>();
    private final Set<Integer> hadBye = new HashSet<>();
    private final List<List<Integer>> pairs = new ArrayList<>();
    private final List<Integer> byes = new ArrayList<>();
    private final List<Integer> active;

    SwissRules(Tournament view) {
        active = view.standings().stream()
                .filter(row -> row.withdrawn() == null)
                .map(Standing::entrant)
                .toList();
        view.standings().forEach(row -> points.put(row.entrant(), row.points()));
        for (Tournament.Game game : view.games()) {
            if (game.result() == null) {
                pairs.add(game.entrants());
            } else {
                met.add(Set.copyOf(game.entrants()));
                seats.merge(game.entrants().get(0), "F", String::concat);
                seats.merge(game.entrants().get(1), "S", String::concat);
            }
        }
        for (Bye bye : view.byes()) {
            if (bye.round() == view.round() && view.status() == Status.PLAYING) {
                byes.add(bye.entrant());
                points.merge(bye.entrant(), -1.0, Double::sum);
            } else {
                hadBye.add(bye.entrant());
            }
        }
    }

    /** Everyone plays once or has the bye, and neither a pairing nor a bye is repeated. */
    void checkFirmRules() {
        assertThat(Stream.concat(pairs.stream().flatMap(List::stream), byes.stream())
                        .sorted()
                        .toList())
                .isEqualTo(active.stream().sorted().toList());
        assertThat(pairs).noneMatch(pair -> met.contains(Set.copyOf(pair)));
        assertThat(byes).hasSize(active.size() % 2).noneMatch(hadBye::contains);
    }

    /** These give way only where nothing else can be paired, which the caller must rule out. */
    void checkByeAndScores() {
        for (int bye : byes) {
            assertThat(active)
                    .as("those below the bye")
                    .noneMatch(other -> !hadBye.contains(other) && gap(bye, other) > 0);
        }
        for (List<Integer> one : pairs) {
            assertThat(pairs.stream()
                            .filter(other -> !other.equals(one) && (isCloser(one, other, 0) || isCloser(one, other, 1)))
                            .findAny())
                    .as("a pair with which %s could swap for closer scores", one)
                    .isEmpty();
        }
    }

    boolean keepsSeatRules() {
        return pairs.stream().allMatch(pair -> maySit(pair.get(0), pair.get(1)));
    }

    /** Tries every pairing of those who are left. */
    boolean anyPairingExists(boolean withSeatRules) {
        return active.size() > 1 && canPair(active, withSeatRules);
    }

    private boolean canPair(List<Integer> left, boolean withSeatRules) {
        if (left.size() % 2 == 1) {
            return left.stream().anyMatch(bye -> !hadBye.contains(bye) && canPair(without(left, bye), withSeatRules));
        }
        if (left.isEmpty()) {
            return true;
        }
        int first = left.get(0);
        List<Integer> rest = without(left, first);
        return rest.stream()
                .anyMatch(other -> (withSeatRules ? mayMeet(first, other) : !met.contains(Set.of(first, other)))
                        && canPair(without(rest, other), withSeatRules));
    }

    private static List<Integer> without(List<Integer> entrants, int one) {
        return entrants.stream().filter(other -> other != one).toList();
    }

    private boolean isCloser(List<Integer> one, List<Integer> other, int seat) {
        int a = one.get(0);
        int b = one.get(1);
        int c = other.get(seat);
        int d = other.get(1 - seat);
        return Math.hypot(gap(a, c), gap(b, d)) + 1e-9 < Math.hypot(gap(a, b), gap(c, d))
                && mayMeet(a, c)
                && mayMeet(b, d);
    }

    private double gap(int one, int other) {
        return points.getOrDefault(one, 0.0) - points.getOrDefault(other, 0.0);
    }

    private boolean mayMeet(int one, int other) {
        return !met.contains(Set.of(one, other)) && (maySit(one, other) || maySit(other, one));
    }

    private boolean maySit(int first, int second) {
        return mayTake(first, "F") && mayTake(second, "S");
    }

    private boolean mayTake(int entrant, String seat) {
        String after = seats.getOrDefault(entrant, "") + seat;
        int others = after.replace(seat, "").length();
        return !after.endsWith(seat.repeat(3)) && after.length() - 2 * others <= 2;
    }
}
