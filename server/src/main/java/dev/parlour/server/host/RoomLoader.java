package dev.parlour.server.host;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.JournalFold;
import dev.parlour.server.room.Room;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.store.DamagedJournalException;
import dev.parlour.server.store.StoredRoom;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the room of one code: anew, or from its journal. */
final class RoomLoader {
    private static final Logger LOG = LoggerFactory.getLogger(RoomLoader.class);

    private final String code;
    private final HostServices services;

    RoomLoader(String code, HostServices services) {
        this.code = code;
        this.services = services;
    }

    Room create(CreateRoom create) {
        services.capacity().requireSpace();
        RoomSpec spec = create.spec();
        JournalEntry.Opened opened = new JournalEntry.Opened(
                services.time().millis(),
                services.time().date(),
                create.origin(),
                spec.terms(),
                spec.listed(),
                spec.rematchOf(),
                services.seeds().get(),
                spec.seats(),
                spec.reserved() ? true : null,
                spec.challenger(),
                spec.tournament());
        return Room.open(code, rules(spec.terms()), opened, spec.chat(), services.timeouts());
    }

    CompletableFuture<Optional<Room>> load(Executor loop, LoadScheduler scheduler) {
        return services.journal()
                .load(code)
                .thenCompose(found -> found.map(stored -> restore(stored, loop, scheduler))
                        .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty())));
    }

    /** Folds the journal on the loop, unless that may take too long for one. */
    private CompletableFuture<Optional<Room>> restore(StoredRoom stored, Executor loop, LoadScheduler scheduler) {
        Rules rules = rules(stored.opened().terms());
        boolean costly =
                rules.ticks() || rules.hasHeavyMoves() || stored.entries().next() != null;
        return costly
                ? scheduler.run(
                        Optional.of(stored),
                        () -> services.journal().load(code),
                        found -> found.map(again -> fold(rules, again)))
                : CompletableFuture.supplyAsync(() -> Optional.of(fold(rules, stored)), loop);
    }

    /** For a journal of more than a page, this waits for the store. */
    private Room fold(Rules rules, StoredRoom stored) {
        JournalFold fold = new JournalFold(rules, stored.opened(), stored.checkpoint());
        stored.entries().forEachToTheEnd(fold::add);
        fold.tickTo(stored.ticks());
        return fold.room(
                code,
                services.timeouts(),
                stored.notes(),
                stored.suspended(),
                services.time().millis());
    }

    /**
     * Only a room whose record cannot be read is set aside. Any other that cannot be run waits: for the store, for
     * space, or for the operator to mend its game.
     */
    Refusal refusalFor(Throwable failure) {
        if (failure instanceof DamagedJournalException) {
            String cause = String.valueOf(failure.getMessage());
            LOG.atError()
                    .addKeyValue("room", code)
                    .log("Room {} is damaged, and is set aside (see parlour admin damaged): {}", code, cause);
            services.journal().setAside(code, cause);
            return new Refusal(ErrorCode.NO_SUCH_ROOM, DamagedJournalException.ADVICE);
        }
        if (failure instanceof Refusal refusal) {
            if (refusal.code() == ErrorCode.UNKNOWN_GAME) {
                suspend(String.valueOf(refusal.getMessage()), null);
            }
            return refusal;
        }
        suspend(failure.toString(), failure);
        return new Refusal(
                ErrorCode.UNKNOWN_GAME,
                "The server cannot run this game just now. The room is kept, and waits for the operator to mend that.");
    }

    private void suspend(String cause, @Nullable Throwable trace) {
        LOG.atError()
                .setCause(trace)
                .addKeyValue("room", code)
                .log("Room {} cannot be run, and waits: {}", code, cause);
        services.journal().suspend(code, cause);
    }

    private Rules rules(GameTerms terms) {
        return services.catalog()
                .find(terms.game(), terms.version())
                .orElseThrow(() -> Refusal.missingRules(terms.game(), terms.version()));
    }
}
