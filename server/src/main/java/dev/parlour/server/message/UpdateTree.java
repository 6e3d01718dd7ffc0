package dev.parlour.server.message;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.MergePatch;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/**
 * An update in the form from which patches are made. The view is kept apart from the other fields, so that receivers
 * who differ only in those share the work on it. Any thread may use it.
 */
public final class UpdateTree {
    private static final Payload NO_VIEW = Payload.of(Map.of());
    private static final String UNCHANGED = "{}";

    /** Stands for this update in the next one's cache, as in {@link ViewTree}. */
    private final Object identity = new Object();

    private final ViewTree view;
    /** The fields that every patch to this update has, whatever came before. */
    private final ObjectNode header;
    /** The fields that a patch has only if they have changed, apart from the view. */
    private final ObjectNode fields;

    private final long length;
    private @Nullable Object patchedFrom;
    private byte @Nullable [] patch;

    private UpdateTree(ObjectNode update, ViewTree view) {
        this.view = view;
        update.remove("view");
        length = MergePatch.length(update) + view.length();
        update.remove("type");
        header = update.objectNode().put("type", "patch");
        header.set("room", update.remove("room"));
        if (update.has("re")) {
            header.set("re", update.remove("re"));
        }
        JsonNode events = update.remove("events");
        if (!events.isEmpty()) {
            header.set("events", events);
        }
        fields = update;
    }

    static UpdateTree of(ServerMessage.Update update, @Nullable RequestId re, ViewTree view) {
        ObjectNode json = (ObjectNode) Payload.of(update.withView(NO_VIEW)).json();
        if (re != null) {
            json.putRawValue("re", new RawValue(re.toString()));
        }
        return new UpdateTree(json, view);
    }

    static UpdateTree parse(String text) {
        ObjectNode json = (ObjectNode) Payload.parse(text).json();
        return new UpdateTree(json, new ViewTree(Payload.of(json.path("view"))));
    }

    /** Gives a little less than the length of the whole update's text. */
    public long length() {
        return length;
    }

    public boolean hasResult() {
        return fields.has("result");
    }

    /**
     * Gives the UTF-8 text of the patch from an earlier update to this one. Do not change it.
     *
     * @return null if no patch can say the change, or if it would be no shorter than the update
     */
    public synchronized byte @Nullable [] patchFrom(UpdateTree base) {
        if (!base.identity.equals(patchedFrom)) {
            patch = encode(MergePatch.diff(base.fields, fields), view.patchFrom(base.view));
            patchedFrom = base.identity;
        }
        return patch;
    }

    private byte @Nullable [] encode(@Nullable ObjectNode fieldsPatch, @Nullable String viewPatch) {
        if (fieldsPatch == null || viewPatch == null) {
            return null;
        }
        ObjectNode message = header.objectNode().setAll(header).setAll(fieldsPatch);
        if (!viewPatch.equals(UNCHANGED)) {
            message.putRawValue("view", new RawValue(viewPatch));
        }
        byte[] text = Codec.write(message).getBytes(StandardCharsets.UTF_8);
        return text.length < length ? text : null;
    }
}
