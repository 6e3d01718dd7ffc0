package dev.parlour.server.message;

import dev.parlour.protocol.MergePatch;
import org.jspecify.annotations.Nullable;

/** A part of an update, with the latest patch to it, which is made once for all who had the same part before. */
final class PatchCache {
    final Object value;
    private @Nullable Object patchedFrom;
    private @Nullable String patch;

    PatchCache(Object value) {
        this.value = value;
    }

    /** Gives the text of the patch from an earlier part to this one, or null if there is none. */
    @SuppressWarnings("ReferenceEquality") // A game's own equals may be careless, and Payload's is slow.
    synchronized @Nullable String patchFrom(Object before) {
        if (before != patchedFrom) {
            patch = MergePatch.diff(before, value);
            patchedFrom = before;
        }
        return patch;
    }
}
