package dev.parlour.server.admin;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Admin;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JournalFold;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.store.DamagedJournalException;
import dev.parlour.server.store.DamagedRooms;
import dev.parlour.server.store.Pagination;
import dev.parlour.server.store.StoredRoom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The operator's commands for rooms that cannot be run. Each blocks on the store, and is safe to repeat. */
final class RoomRepairs {
    private static final Logger LOG = LoggerFactory.getLogger(RoomRepairs.class);

    private final DamagedRooms damaged;
    private final Catalog catalog;
    private final Rooms rooms;

    RoomRepairs(DamagedRooms damaged, Catalog catalog, Rooms rooms) {
        this.damaged = damaged;
        this.catalog = catalog;
        this.rooms = rooms;
    }

    Admin.DamagedRooms list(Pagination page) {
        return damaged.list(page).join();
    }

    /** Restores a room that was set aside, or retries one that waits for its game's rules. */
    Admin.Done restore(String typed) {
        String code = RoomCodes.read(typed)
                .filter(room -> damaged.isListed(room).join())
                .orElseThrow(() -> new Refusal(
                        ErrorCode.NO_SUCH_ROOM, "No damaged room has that code. See: parlour admin damaged"));
        boolean over = false;
        if (damaged.isSetAside(code).join()) {
            RoomSummary summary = fold(code);
            damaged.reinstate(code, summary).join();
            over = summary.status() == RoomStatus.OVER;
        }
        if (!over) {
            rooms.submit(code, new RoomCommand.Wake()).join();
        }
        LOG.atInfo().addKeyValue("room", code).log("The operator restored room {}", code);
        return new Admin.Done(
                "Restored room " + code + (over ? ", with its replay." : ". Its players can join it again."), null);
    }

    /** Sets aside a room that waits for its game, since it cannot be ended without the rules. */
    Admin.Done setAside(String code) {
        damaged.setAside(code, "The operator ended it while its game could not be run.")
                .join();
        LOG.atInfo().addKeyValue("room", code).log("The operator set room {} aside", code);
        return new Admin.Done("The game of room " + code + " cannot be run, so the room is set aside.", null);
    }

    private RoomSummary fold(String code) {
        try {
            StoredRoom stored = damaged.read(code).join();
            GameTerms terms = stored.opened().terms();
            Rules rules = catalog.find(terms.game(), terms.version())
                    .orElseThrow(() -> Refusal.missingRules(terms.game(), terms.version()));
            JournalFold fold = new JournalFold(rules, stored.opened(), stored.checkpoint());
            stored.entries().forEachToTheEnd(fold::add);
            return fold.summary();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            Throwable cause = Refusal.unwrap(e);
            if (cause instanceof Refusal refusal) {
                throw refusal;
            }
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "Room " + code + " stays set aside, because "
                            + (cause instanceof DamagedJournalException
                                    ? cause.getMessage()
                                    : "its game fails: " + cause));
        }
    }
}
