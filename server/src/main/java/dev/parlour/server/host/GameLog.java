package dev.parlour.server.host;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import dev.parlour.server.room.Terms;
import dev.parlour.server.store.Journal;
import dev.parlour.server.store.StoredRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** One line when a game starts and one when it ends, and a further one if it broke. */
final class GameLog {
    private static final Logger LOG = LoggerFactory.getLogger(GameLog.class);
    private static final String ELSEWHERE = "as in its replay";

    private GameLog() {}

    /** Begins a line about a command that went wrong. */
    static LoggingEventBuilder error(String room, Command command) {
        LoggingEventBuilder line = LOG.atError().addKeyValue("room", room);
        return command instanceof Command.Request request
                ? line.addKeyValue("player", request.caller().player().name())
                : line;
    }

    /** Logs what it takes to break a game again. That includes the seed, so the commit must have ended the room. */
    static void noteBreakage(Commit commit, Command command, Journal journal) {
        Summary summary = commit.summary();
        if (summary == null || summary.ended() == null) {
            return;
        }
        Terms terms = summary.opened().terms();
        String attempt =
                command instanceof Command.Request request && request.message() instanceof ClientMessage.Move move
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
                                failure == null ? stored.map(GameLog::moves).orElse("[]") : ELSEWHERE,
                                attempt));
    }

    /** Lists the moves, unless they are too many for a line of the log. */
    private static String moves(StoredRoom stored) {
        if (stored.entries().first() > 1 || stored.entries().next() != null) {
            return ELSEWHERE;
        }
        List<String> moves = new ArrayList<>();
        stored.entries().forEach(entry -> {
            if (entry instanceof Entry.Moved moved) {
                moves.add("seat " + moved.seat() + ": " + moved.move());
            } else if (entry instanceof Entry.Ticked ticked) {
                moves.add("tick to " + ticked.ticks());
            }
        });
        return moves.toString();
    }

    static void note(Commit commit, boolean began) {
        Summary summary = commit.summary();
        if (summary == null || !summary.started() || (summary.status() == RoomStatus.PLAYING && !began)) {
            return;
        }
        Terms terms = summary.opened().terms();
        List<String> names = summary.seats().stream()
                .map(entrant -> entrant == null ? "nobody" : entrant.player().name())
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
                    summary.seats().stream()
                            .filter(Objects::nonNull)
                            .map(entrant -> entrant.player().name())
                            .collect(Collectors.joining(" v ")),
                    terms.rated() ? ", rated" : "",
                    terms.clock() == null ? "" : ", clock " + terms.clock());
        } else {
            Entry.Ended ended = Objects.requireNonNull(summary.ended());
            String winner = ended.winner() == null ? "nobody" : names.get(ended.winner());
            line.log(
                    "{} {} ended: {} won ({}) after {} moves",
                    commit.room(),
                    terms.game(),
                    winner,
                    ended.reason(),
                    summary.moves());
        }
    }
}
