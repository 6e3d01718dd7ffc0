package dev.parlour.protocol;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads the messages of one connection that has asked for patches, and turns each {@code patch} into the whole
 * {@code update} that it stands for. It must be given every update and patch in order, by one thread at a time.
 */
public final class PatchDecoder {
    private final Map<String, ObjectNode> lastUpdates = new HashMap<>();

    /**
     * Reads a server's message, or nothing if its type is from a later release.
     *
     * @throws BadJsonException if it is malformed, or is a patch that does not fit the updates before it
     */
    public Optional<Envelope<ServerMessage>> decode(String text) {
        return Codec.decodeServer(expand(Json.object(() -> Json.MAPPER.readTree(text))));
    }

    /**
     * Gives the whole update for a patch, and any other message as it is. Do not change an update: the room's next
     * patch is applied to that same tree.
     *
     * @throws BadJsonException if it is a patch that does not fit the updates before it
     */
    public JsonNode expand(JsonNode message) {
        String type = message.path("type").asString("");
        if (!type.equals("patch") && !type.equals("update")) {
            return message;
        }
        String room = message.path("room").asString("");
        ObjectNode update = type.equals("patch") ? patched(room, message) : (ObjectNode) message;
        if (update.hasNonNull("result")) {
            forget(room); // No patch follows a result.
        } else {
            lastUpdates.put(room, update);
        }
        return update;
    }

    /** Frees what is kept of a room. Call it when the answer to {@code leave} has come, and no sooner. */
    public void forget(String room) {
        lastUpdates.remove(room);
    }

    private ObjectNode patched(String room, JsonNode patch) {
        ObjectNode update = lastUpdates.get(room);
        if (update == null) {
            throw new BadJsonException("A patch for room " + room + " came before any update.");
        }
        update.remove("re");
        update.putArray("events");
        MergePatch.apply(update, patch);
        return update.put("type", "update");
    }
}
