package dev.parlour.server.host;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.store.Journal;
import dev.parlour.server.store.StoredRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** One line when a game starts and one when it ends, and a further one if it broke. */
final class GameLogger {
    private static final Logger LOG = LoggerFactory.getLogger(GameLogger.class);
    private static final String ELSEWHERE = "as in its replay";

    private GameLogger() {}

    /** Begins a line about a command that went wrong. */
    static LoggingEventBuilder error(String room, RoomCommand command) {
        LoggingEventBuilder line = LOG.atError().addKeyValue("room", room);
        return command instanceof RoomCommand.Request request
                ? line.addKeyValue("player", request.caller().player().name())
                : line;
    }

    /** Logs what it takes to break a game again. That includes the seed, so the commit must have ended the room. */
    static void logReproduction(Commit commit, RoomCommand command, Journal journal) {
        RoomSummary summary = commit.summary();
        if (summary == null || summary.ended() == null) {
            return;
        }
        GameTerms terms = summary.opened().terms();
        String attempt =
                command instanceof RoomCommand.Request request && request.message() instanceof ClientMessage.Move move
                        ? ", while handling " + move.move()
                        : "";
        journal.load(commit.room())
                .whenComplete((stored, failure) -> error(commit.room(), command)
                        .log(
                                "To reproduce room {}: game {} version {}, options {}, seed {}, moves {}{}",
                                commit.room(),
                                terms.game(),
                                terms.version(),
                                terms.options(),
                                summary.opened().seed().hex(),
                                failure == null ? stored.map(GameLogger::moves).orElse("[]") : ELSEWHERE,
                                attempt));
    }

    /** Lists the moves, unless they are too many for a line of the log. */
    private static String moves(StoredRoom stored) {
        if (stored.entries().first() > 1 || stored.entries().next() != null) {
            return ELSEWHERE;
        }
        List<String> moves = new ArrayList<>();
        stored.entries().forEach(entry -> {
            if (entry instanceof JournalEntry.Moved moved) {
                moves.add("seat " + moved.seat() + ": " + moved.move());
            } else if (entry instanceof JournalEntry.Applied applied) {
                moves.add(applied.input() + (applied.ticks() == null ? "" : " after tick " + applied.ticks()));
            } else if (entry instanceof JournalEntry.TakenBack takeback) {
                moves.subList(moves.size() - takeback.steps(), moves.size()).clear();
            } else if (entry instanceof JournalEntry.Ticked ticked) {
                moves.add("tick to " + ticked.ticks());
            }
        });
        return moves.toString();
    }

    static void logStartOrEnd(Commit commit, boolean began) {
        RoomSummary summary = commit.summary();
        if (summary == null || !summary.started() || (summary.status() == RoomStatus.PLAYING && !began)) {
            return;
        }
        GameTerms terms = summary.opened().terms();
        List<String> names = summary.players().stream()
                .map(player -> player == null ? "nobody" : player.player().name())
                .toList();
        LoggingEventBuilder line = LOG.atInfo()
                .addKeyValue("room", commit.room())
                .addKeyValue(
                        "players",
                        summary.people().stream()
                                .map(person -> person.player().name())
                                .toList());
        if (summary.status() == RoomStatus.PLAYING) {
            line.log(
                    "{} {} started: {}{}{}",
                    commit.room(),
                    terms.game(),
                    summary.players().stream()
                            .filter(Objects::nonNull)
                            .map(player -> player.player().name())
                            .collect(Collectors.joining(" v ")),
                    terms.rated() ? ", rated" : "",
                    terms.clock() == null ? "" : ", clock " + terms.clock());
        } else {
            JournalEntry.Ended ended = Objects.requireNonNull(summary.ended());
            List<Integer> places = Objects.requireNonNullElse(ended.places(), List.of());
            String first = IntStream.range(0, places.size())
                    .filter(seat -> places.get(seat) == 1)
                    .mapToObj(names::get)
                    .collect(Collectors.joining(" and "));
            String winner = ended.winner() == null && !places.contains(2) ? "nobody" : first;
            line.log(
                    "{} {} ended: {} won ({}){}",
                    commit.room(),
                    terms.game(),
                    winner,
                    ended.reason(),
                    summary.moves() == 0 ? "" : " after " + summary.moves() + " moves");
        }
    }

    static void logSlowed(String code) {
        LOG.atWarn().addKeyValue("room", code).log("Room {} is slowed, because its ticks take too long", code);
    }
}
