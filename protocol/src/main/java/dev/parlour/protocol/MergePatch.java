package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * JSON Merge Patch (RFC 7386), with one more rule: an object given for an array patches the items that it numbers, and
 * appends those at the end. A client that wants whole messages needs only {@link PatchDecoder}.
 */
public final class MergePatch {
    private MergePatch() {}

    /**
     * Applies a patch. The target is changed in place where that is possible, and may keep parts of the patch.
     *
     * @throws BadJsonException if the patch numbers an item that is neither in an array nor next at its end
     */
    public static JsonNode apply(JsonNode target, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        if (target instanceof ArrayNode array) {
            patch.forEachEntry((number, change) -> applyToItem(array, number, change));
            return array;
        }
        ObjectNode object = target instanceof ObjectNode existing ? existing : newObject();
        patch.forEachEntry((name, change) -> {
            if (change.isNull()) {
                object.remove(name);
            } else {
                object.set(name, apply(object.path(name), change));
            }
        });
        return object;
    }

    private static void applyToItem(ArrayNode array, String number, JsonNode change) {
        int index = parseIndex(number);
        if (index < 0 || index > array.size()) {
            throw new BadJsonException("A patch names item \"%s\" of an array of %d.".formatted(number, array.size()));
        }
        JsonNode item = apply(array.path(index), change);
        if (index == array.size()) {
            array.add(item);
        } else {
            array.set(index, item);
        }
    }

    private static int parseIndex(String number) {
        try {
            return Integer.parseInt(number);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /**
     * Gives the text of the patch that turns one object into another, which is <code>{}</code> if their JSON is equal.
     * Both are anything that the codec writes as an object. Neither may have been changed since it was made, because a
     * part that they share counts as equal.
     *
     * @return null if the patch would be longer than {@code after}, or if none can say the change: outside any array,
     *     a member has become null, or an array an object
     */
    public static @Nullable String diff(Object before, Object after) {
        return JsonDiff.between(before, after);
    }

    private static ObjectNode newObject() {
        return JsonNodeFactory.instance.objectNode();
    }
}
