package dev.parlour.protocol;

import java.util.Map;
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
     * Makes the patch that turns one object into another, which is empty if they are equal. It changes neither, and
     * shares parts of {@code after}.
     *
     * @return null if no patch can say it: outside any array, a member has become null, or an array an object
     */
    public static @Nullable ObjectNode diff(JsonNode before, JsonNode after) {
        ObjectNode patch = newObject();
        int kept = 0;
        for (Map.Entry<String, JsonNode> member : after.properties()) {
            JsonNode old = before.path(member.getKey());
            kept += old.isMissingNode() ? 0 : 1;
            if (!same(old, member.getValue())) {
                JsonNode change = change(old, member.getValue());
                if (change == null) {
                    return null;
                }
                patch.set(member.getKey(), change);
            }
        }
        if (kept < before.size()) {
            before.propertyNames().stream().filter(name -> !after.has(name)).forEach(patch::putNull);
        }
        return patch;
    }

    /** A tree that was made from a record may hold a long where one that was parsed holds an equal int. */
    private static boolean same(JsonNode one, JsonNode other) {
        return one.equals(other)
                || (((one.isInt() && other.isLong()) || (one.isLong() && other.isInt()))
                        && one.longValue() == other.longValue());
    }

    /** Gives the patch for a value that differs, or null if there is none. */
    private static @Nullable JsonNode change(JsonNode before, JsonNode after) {
        if (after.isNull() || after.isPojo() || before.isPojo()) {
            return null; // Null would remove a member, and raw text in a tree may be JSON of any shape.
        }
        if (after.isObject()) {
            return before.isArray() ? null : diff(before.isObject() ? before : newObject(), after);
        }
        return after.isArray() && before.isArray() ? changeArray(before, after) : after;
    }

    /** Gives the items that differ, by number, or else the whole array if that is needed or is shorter. */
    private static JsonNode changeArray(JsonNode before, JsonNode after) {
        if (after.size() < before.size()) {
            return after;
        }
        ObjectNode items = newObject();
        for (int index = 0; index < after.size(); index++) {
            if (!same(before.path(index), after.path(index))) {
                JsonNode change = change(before.path(index), after.path(index));
                if (change == null) {
                    return after;
                }
                items.set(Integer.toString(index), change);
            }
        }
        long length = length(items);
        return length < length(after, length + 1) ? items : after;
    }

    /** Gives the length of a value's text without writing it. It is exact for plain ASCII, and otherwise too low. */
    public static long length(JsonNode value) {
        return length(value, Long.MAX_VALUE);
    }

    /** Stops counting an array's items once they reach {@code enough}. */
    private static long length(JsonNode value, long enough) {
        if (!value.isContainer()) {
            return scalarLength(value);
        }
        long length = value.isEmpty() ? "[]".length() : "[".length();
        if (value.isObject()) {
            for (Map.Entry<String, JsonNode> member : value.properties()) {
                length += member.getKey().length() + "\"\":,".length() + length(member.getValue());
            }
        } else {
            for (int index = 0; index < value.size() && length < enough; index++) {
                length += length(value.path(index)) + ",".length();
            }
        }
        return length;
    }

    private static int scalarLength(JsonNode value) {
        if (value.isString()) {
            return value.stringValue().length() + "\"\"".length();
        }
        if (!value.isInt()) {
            return value.isNull() ? "null".length() : value.asString("").length();
        }
        int length = value.intValue() < 0 ? 2 : 1;
        for (int rest = value.intValue() / 10; rest != 0; rest /= 10) {
            length++;
        }
        return length;
    }

    private static ObjectNode newObject() {
        return JsonNodeFactory.instance.objectNode();
    }
}
