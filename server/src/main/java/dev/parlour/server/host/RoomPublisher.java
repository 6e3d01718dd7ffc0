package dev.parlour.server.host;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.RoomNotes;
import dev.parlour.server.room.RoomSummary;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Carries out a room's effects: sends its messages, and tells the log, the lobby and other rooms what concerns them. */
final class RoomPublisher {
    private final String code;
    private final HostServices services;
    private final Executor loop;
    private final Rooms rooms;

    RoomPublisher(String code, HostServices services, Executor loop, Rooms rooms) {
        this.code = code;
        this.services = services;
        this.loop = loop;
        this.rooms = rooms;
    }

    /** Publishes a step that is durable. */
    void publish(CommitPipeline.Step step) {
        RoomEffects effects = step.effects();
        RoomCommand command = step.job().command();
        Commit commit = effects.commit();
        if (commit != null) {
            GameLogger.logStartOrEnd(commit, effects.began());
            if (effects.fault() != null || command instanceof RoomCommand.Abort) {
                GameLogger.logReproduction(commit, command, services.journal());
            }
        }
        publish(effects);
        RoomSummary summary = commit == null ? null : commit.summary();
        String previous = effects.began() && summary != null ? summary.opened().rematchOf() : null;
        if (previous != null) {
            rooms.tell(previous, new RoomCommand.Continued(code));
        }
    }

    void publish(RoomEffects effects) {
        applyPeerChanges(effects);
        effects.deliveries().forEach(delivery -> delivery.to().send(delivery.message()));
        effects.activities().forEach(services.activities());
        if (effects.rematch() != null) {
            services.rematches().accept(effects.rematch());
        }
    }

    /** Completes a step's job once its notes are saved, as back-pressure. It has had its answer, so it cannot fail. */
    void finish(CommitPipeline.Step step) {
        CompletableFuture<Void> done = step.job().done();
        RoomNotes.Changes changes = step.effects().noteChanges();
        if (changes == null) {
            done.complete(null);
        } else {
            services.journal()
                    .saveNotes(code, changes)
                    .whenCompleteAsync((saved, failure) -> done.complete(null), loop);
        }
    }

    void applyPeerChanges(RoomEffects effects) {
        for (RoomEffects.PeerChange change : effects.peerChanges()) {
            if (change.role() == RoomEffects.PeerRole.GONE) {
                change.peer().left(code);
            } else {
                change.peer().entered(code, change.role() == RoomEffects.PeerRole.PLAYER);
            }
        }
    }
}
