package dev.parlour.server.host;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Room;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A command waiting for its room. One that comes with a {@link CreateRoom} makes the room if there is none. */
public record RoomJob(RoomCommand command, @Nullable CreateRoom create, CompletableFuture<Void> done) {
    public RoomJob(RoomCommand command) {
        this(command, null, new CompletableFuture<>());
    }

    public RoomJob(CreateRoom create) {
        this(new RoomCommand.Open(create.spec().places()), create, new CompletableFuture<>());
    }

    /** Gives those who asked for this job. It is nobody for an alarm, and all its players for a room that is opened. */
    List<Requester> requesters() {
        if (command instanceof RoomCommand.Open open) {
            List<Requester> present = new ArrayList<>();
            for (RoomSpec.Place place : open.places()) {
                if (place.peer() != null) {
                    present.add(
                            new Requester(place.peer().address(), place.player().id()));
                }
            }
            return present;
        }
        if (command instanceof RoomCommand.Request request) {
            return List.of(Requester.of(request.caller()));
        }
        if (command instanceof RoomCommand.Join join) {
            return List.of(Requester.of(join.caller()));
        }
        return command instanceof RoomCommand.Resume resume ? List.of(Requester.of(resume.caller())) : List.of();
    }

    /** Gives the one who is charged for this job. */
    Requester requester() {
        return requesters().stream().findFirst().orElse(Requester.SERVER);
    }

    boolean isInput() {
        return command instanceof RoomCommand.Request request && request.message() instanceof ClientMessage.Input;
    }

    /** Does a job that {@link #isInput}. It stores and sends nothing, so it need not wait for any commit. */
    void steer(Room room) {
        RoomCommand.Request request = (RoomCommand.Request) command;
        try {
            room.steer(request.caller(), (ClientMessage.Input) request.message());
            done.complete(null);
        } catch (Refusal refusal) {
            done.completeExceptionally(refusal);
        }
    }

    boolean isMove() {
        return command instanceof RoomCommand.Request request && request.message() instanceof ClientMessage.Move;
    }

    /** A client can send a request again, but an event such as a closed connection comes only once and must be kept. */
    boolean canBeRetried() {
        return command instanceof RoomCommand.Request
                || command instanceof RoomCommand.Join
                || command instanceof RoomCommand.Open;
    }
}
