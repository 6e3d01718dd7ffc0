package dev.parlour.server.message;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.MergePatch;
import dev.parlour.protocol.Payload;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A view as a JSON tree. The tree and its patch are made when first wanted, once for all who see this view. */
final class ViewTree {
    /** Stands for this view in the next one's cache. A reference to the view itself would keep every view alive. */
    private final Object identity = new Object();

    private final Payload view;
    private @Nullable JsonNode tree;
    private long length;
    private @Nullable Object patchedFrom;
    private @Nullable String patch;

    ViewTree(Payload view) {
        this.view = view;
    }

    /** Compares the game's own records, which is far cheaper than comparing their JSON. */
    boolean hasEqualRecord(ViewTree other) {
        return view.as(Object.class).equals(other.view.as(Object.class));
    }

    synchronized long length() {
        tree();
        return length;
    }

    /** Gives the text of the patch from an earlier view to this one, or null if there is none. */
    @Nullable
    String patchFrom(ViewTree base) {
        JsonNode before = base.tree(); // Outside this view's lock, so that no thread holds two.
        synchronized (this) {
            if (!base.identity.equals(patchedFrom)) {
                JsonNode change = before.isObject() && tree().isObject() ? MergePatch.diff(before, tree()) : null;
                patch = change == null ? null : Codec.write(change);
                patchedFrom = base.identity;
            }
            return patch;
        }
    }

    private synchronized JsonNode tree() {
        if (tree == null) {
            tree = view.json();
            length = MergePatch.length(tree);
        }
        return tree;
    }
}
