package dev.parlour.server.host;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Opening;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.Room;
import dev.parlour.server.room.Terms;
import dev.parlour.server.store.DamagedException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the room of one code: anew, or from its journal. */
final class Archive {
    private static final Logger LOG = LoggerFactory.getLogger(Archive.class);

    private final String code;
    private final Hosting hosting;
    private final Berth berth;

    Archive(String code, Hosting hosting, Berth berth) {
        this.code = code;
        this.hosting = hosting;
        this.berth = berth;
    }

    Room found(Founding founding) {
        hosting.occupancy().requireSpace();
        Opening wish = founding.opening();
        Entry.Opened opened = new Entry.Opened(
                hosting.time().millis(),
                hosting.time().date(),
                founding.origin(),
                wish.terms(),
                wish.listed(),
                wish.rematchOf(),
                hosting.seeds().get());
        return Room.open(code, berth.take(rules(wish.terms())), opened, hosting.patience());
    }

    /** Folds the journal on the loop, unless that may take too long for one. */
    CompletableFuture<Optional<Room>> load(Executor loop) {
        return hosting.journal().load(code).thenCompose(journal -> {
            if (journal.isEmpty()) {
                return CompletableFuture.completedFuture(Optional.empty());
            }
            Rules rules = berth.take(rules(((Entry.Opened) journal.get(0)).terms()));
            return CompletableFuture.supplyAsync(
                    () -> Optional.of(Room.restore(
                            code,
                            rules,
                            journal,
                            hosting.patience(),
                            hosting.time().millis())),
                    rules.ticks() || rules.hasHeavyMoves() ? hosting.labour() : loop);
        });
    }

    /** A room that cannot be loaded either waits, for the store or for its game, or is damaged and set aside. */
    Refusal refusalFor(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        String cause = failure instanceof DamagedException ? String.valueOf(failure.getMessage()) : failure.toString();
        LOG.atError()
                .addKeyValue("room", code)
                .log("Room {} is damaged, and is set aside in the table \"damaged\": {}", code, cause);
        hosting.journal().setAside(code, cause);
        return new Refusal(ErrorCode.NO_SUCH_ROOM, "This room's record was damaged, so its game cannot go on.");
    }

    private Rules rules(Terms terms) {
        return hosting.catalog()
                .find(terms.game(), terms.version())
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_GAME,
                        "This room waits for version %d of %s, which the server lacks."
                                .formatted(terms.version(), terms.game())));
    }
}
