package dev.parlour.server.room;

import dev.parlour.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * A change to a room, to be sent to all of one player's connections, wherever they are.
 *
 * @param informed the connection that has heard it from the room itself, if any
 * @param startsLiveGame whether the player is now in a game that cannot wait, so that their offers of a rematch lapse
 * @param invitation follows the activity, if a seat has just been kept for the player or their challenge declined
 */
public record RoomChangeNotification(
        String playerId,
        ServerMessage.Activity activity,
        @Nullable Peer informed,
        boolean startsLiveGame,
        ServerMessage.@Nullable Notice invitation) {}
