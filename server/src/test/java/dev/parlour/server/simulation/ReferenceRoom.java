package dev.parlour.server.simulation;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model of one room, computed from its stored entries with the game's rules and none of the room's code. */
final class ReferenceRoom {
    final JournalEntry.Opened opened;
    final Rules rules;
    private final SeatedPlayer[] seats;
    private final List<List<Payload>> moves = new ArrayList<>();
    private @Nullable Match match;
    private List<String> secrets = List.of();
    private boolean over;
    private long changes;
    private long tickLimit;

    ReferenceRoom(JournalEntry.Opened opened, Rules rules) {
        this.opened = opened;
        this.rules = rules;
        seats = new SeatedPlayer[rules.seats(opened.terms().options())];
        Arrays.stream(seats).forEach(seat -> moves.add(new ArrayList<>()));
    }

    void take(JournalEntry entry) {
        if (entry instanceof JournalEntry.Sat sat) {
            seats[sat.seat()] = sat.entrant();
            if (match == null
                    && (rules.info().dropIn() || (!Arrays.asList(seats).contains(null) && sat.waits() == null))) {
                List<Sitter> sitters = Collections.nCopies(seats.length, new Sitter("anyone", false));
                match = rules.start(opened.terms().options(), sitters, opened.seed());
                secrets = SimulatedGames.secrets(rules, match);
            }
            changes += started() ? 1 : 0;
        } else if (entry instanceof JournalEntry.Stood stood) {
            seats[stood.seat()] = null;
            changes += started() ? 1 : 0;
        } else if (entry instanceof JournalEntry.Moved moved) {
            match = ((Step.Accepted<Match>) match.play(moved.seat(), moved.move())).state();
            moves.get(moved.seat()).add(moved.move());
            changes++;
        } else if (entry instanceof JournalEntry.Ticked ticked) {
            match = match.tickTo(ticked.ticks());
        } else if (entry instanceof JournalEntry.Checkpoint checkpoint) {
            tickLimit = checkpoint.limit();
        } else if (entry instanceof JournalEntry.Ended) {
            changes += started() && !match.toMove().isEmpty() ? 1 : 0;
            over = true;
        }
    }

    boolean started() {
        return match != null;
    }

    boolean over() {
        return over;
    }

    SeatedPlayer at(int seat) {
        return seats[seat];
    }

    List<Payload> moves(int seat) {
        return moves.get(seat);
    }

    @Nullable
    Integer seatOf(Player player) {
        for (int seat = 0; seat < seats.length; seat++) {
            if (seats[seat] != null && seats[seat].id().equals(player.id())) {
                return seat;
            }
        }
        return null;
    }

    Stream<String> secretsFrom(Player player) {
        Integer own = seatOf(player);
        return IntStream.range(0, secrets.size())
                .filter(seat -> own == null || seat != own)
                .mapToObj(secrets::get);
    }

    boolean waitsForABot() {
        return started()
                && !over
                && match.toMove().stream().anyMatch(seat -> seats[seat] != null && seats[seat].isServerBot());
    }

    /** Gives the game at a {@code seq}, if that is where the store stands, give or take the ticks that it allows. */
    Optional<Match> matchAt(long seq) {
        long ticks = seq - changes;
        return Optional.ofNullable(match)
                .filter(stored -> ticks == stored.ticks() || (ticks > stored.ticks() && ticks <= tickLimit))
                .map(stored -> stored.tickTo(ticks));
    }
}
