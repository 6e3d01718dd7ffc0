package dev.parlour.server.host;

import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import dev.parlour.server.room.Terms;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One line when a game starts and one when it ends. */
final class GameLog {
    private static final Logger LOG = LoggerFactory.getLogger(GameLog.class);

    private GameLog() {}

    static void note(Commit commit, boolean began) {
        Summary summary = commit.summary();
        if (summary == null || !summary.started() || (summary.status() == RoomStatus.PLAYING && !began)) {
            return;
        }
        Terms terms = summary.opened().terms();
        List<String> names = summary.seats().stream()
                .map(entrant -> entrant == null ? "nobody" : entrant.player().name())
                .toList();
        if (summary.status() == RoomStatus.PLAYING) {
            LOG.info(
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
            LOG.info(
                    "{} {} ended: {} won ({}) after {} moves",
                    commit.room(),
                    terms.game(),
                    winner,
                    ended.reason(),
                    summary.moves());
        }
    }
}
