package dev.parlour.server.message;

import dev.parlour.protocol.MergePatch;
import org.jspecify.annotations.Nullable;

/** A part of an update, with the latest patch to it, which is made once for all who had the same part before. */
final class PatchCache {
    /** Stands for this part in the next one's cache. A reference to the part itself would keep every part alive. */
    private final Object identity = new Object();

    private final Object value;
    private @Nullable Object patchedFrom;
    private @Nullable String patch;

    PatchCache(Object value) {
        this.value = value;
    }

    /** Gives the text of the patch from an earlier part to this one, or null if there is none. */
    synchronized @Nullable String patchFrom(PatchCache base) {
        if (!base.identity.equals(patchedFrom)) {
            patch = MergePatch.diff(base.value, value);
            patchedFrom = base.identity;
        }
        return patch;
    }
}
