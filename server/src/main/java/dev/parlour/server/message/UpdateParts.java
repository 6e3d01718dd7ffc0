package dev.parlour.server.message;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An update in the form from which patches are made. The view is kept apart from the other fields, so that receivers
 * who differ only in those share the work on it. Any thread may use it.
 *
 * @param header the text of the members that every patch to this update has, whatever came before
 * @param fields those that a patch has only if they have changed, apart from the view
 */
public record UpdateParts(String header, PatchCache fields, PatchCache view, boolean hasResult) {
    /** All that must be kept of an update to make the next patch. It lives until then, so it is kept small. */
    public record Base(Object fields, Object view) {}

    private static final Payload NO_VIEW = Payload.of(Map.of());
    private static final String UNCHANGED = "{}";

    static UpdateParts of(ServerMessage.Update update, @Nullable RequestId re, PatchCache view) {
        StringBuilder header = new StringBuilder(96).append(",\"room\":").append(Codec.write(update.room()));
        if (re != null) {
            header.append(",\"re\":").append(re);
        }
        if (!update.events().isEmpty()) {
            header.append(",\"events\":").append(Codec.write(update.events()));
        }
        return new UpdateParts(
                header.toString(), new PatchCache(update.with(NO_VIEW, List.of())), view, update.result() != null);
    }

    /** Reads an update that another node has written. It keeps any fields of a later release. */
    static UpdateParts parse(String text) {
        ObjectNode json = (ObjectNode) Payload.parse(text).json();
        StringBuilder header = new StringBuilder();
        for (String name : List.of("room", "re", "events")) {
            JsonNode member = json.path(name);
            if (member.isValueNode() || !member.isEmpty()) {
                header.append(",\"").append(name).append("\":").append(member);
            }
        }
        PatchCache view = new PatchCache(Payload.of(json.path("view")).as(Map.class));
        json.remove(List.of("type", "re"));
        json.putObject("view");
        json.putArray("events");
        return new UpdateParts(
                header.toString(), new PatchCache(Payload.of(json).as(Map.class)), view, json.has("result"));
    }

    public Base asBase() {
        return new Base(fields.value, view.value);
    }

    /** Gives the UTF-8 text of the patch from an earlier update to this one, or null if there is none. */
    public byte @Nullable [] patchFrom(Base base) {
        String fieldsPatch = fields.patchFrom(base.fields());
        String viewPatch = view.patchFrom(base.view());
        if (fieldsPatch == null || viewPatch == null) {
            return null;
        }
        StringBuilder text = new StringBuilder(32 + header.length() + fieldsPatch.length() + viewPatch.length());
        text.append("{\"type\":\"patch\"").append(header);
        if (!fieldsPatch.equals(UNCHANGED)) {
            text.append(',').append(fieldsPatch, 1, fieldsPatch.length() - 1);
        }
        if (!viewPatch.equals(UNCHANGED)) {
            text.append(",\"view\":").append(viewPatch);
        }
        return text.append('}').toString().getBytes(StandardCharsets.UTF_8);
    }
}
