package dev.parlour.protocol;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.util.RawValue;

/**
 * Makes one {@link MergePatch} from two values themselves, without writing either as JSON. A part that both share is
 * passed over unread, so the work follows the change and not the size. It never relies on a record's {@code equals}.
 */
final class JsonDiff {
    private enum Outcome {
        SAME,
        CHANGED,
        /** No patch can say the change. */
        IMPOSSIBLE
    }

    /** Stands for a member or an item that is not there, where null is a value. */
    private static final Object ABSENT = new Object();

    private final StringBuilder patch = new StringBuilder(160);
    private final JsonWriter writer = new JsonWriter(patch);
    private boolean removes;

    private JsonDiff() {}

    /** Implements {@link MergePatch#diff}. Only a patch that removes members can be longer than its object. */
    static @Nullable String between(Object before, Object after) {
        JsonDiff diff = new JsonDiff();
        Outcome outcome = diff.change(before, after, 0);
        if (outcome == Outcome.SAME) {
            return "{}";
        }
        boolean usable = outcome == Outcome.CHANGED
                && diff.patch.charAt(0) == '{'
                && !(diff.removes && diff.writer.fits(after, diff.patch.length() - 1));
        return usable ? diff.patch.toString() : null;
    }

    /** Writes the patch of a value. Unless it has changed, the caller drops what was written. */
    private Outcome change(@Nullable Object before, @Nullable Object after, int depth) {
        if (before instanceof Payload payload) {
            return change(payload.value(), after, depth);
        }
        if (after instanceof Payload payload) {
            return change(before, payload.value(), depth);
        }
        if (isSameAtAGlance(before, after)) {
            return Outcome.SAME;
        }
        if (after == null || depth >= JsonWriter.MAX_DEPTH) {
            return Outcome.IMPOSSIBLE; // Null would remove the member.
        }
        if (before == null || before.getClass() != after.getClass()) {
            return changeOfPlain(plain(before), plain(after), depth + 1);
        }
        if (isCommonScalar(after)) {
            writer.value(after, depth);
            return Outcome.CHANGED;
        }
        JsonShape shape = JsonShape.of(after);
        return switch (shape.kind()) {
            case RECORD -> records(before, after, shape.members(), depth + 1);
            case LIST -> lists((List<?>) before, (List<?>) after, depth + 1);
            case MAP, OTHER -> changeOfPlain(plain(before), plain(after), depth + 1);
        };
    }

    private Outcome changeOfPlain(@Nullable Object before, @Nullable Object after, int depth) {
        if (after instanceof Map<?, ?> now) {
            if (before instanceof Map<?, ?> old) {
                return maps(old, now, depth);
            }
            // An object that is given for an array would patch its items.
            boolean possible = !(before instanceof List)
                    && !(before instanceof RawValue)
                    && maps(Map.of(), now, depth) != Outcome.IMPOSSIBLE;
            return possible ? Outcome.CHANGED : Outcome.IMPOSSIBLE;
        }
        if (after instanceof List<?> now && before instanceof List<?> old) {
            return lists(old, now, depth);
        }
        if (isSameScalar(before, after)) {
            return Outcome.SAME;
        }
        if (after == null || after instanceof RawValue) {
            return Outcome.IMPOSSIBLE; // Raw text may be JSON of any shape.
        }
        writer.value(after, depth);
        return Outcome.CHANGED;
    }

    private Outcome records(Object before, Object after, List<JsonShape.Member> members, int depth) {
        int start = open();
        for (int index = 0; index < members.size(); index++) {
            JsonShape.Member member = members.get(index);
            Object old = member.of(before);
            Object now = member.of(after);
            if (!isSameAtAGlance(old, now)) {
                int mark = patch.length();
                writer.separate().append(member.label());
                if (now == null) {
                    remove();
                } else if (!keep(change(old == null ? ABSENT : old, now, depth), mark)) {
                    return Outcome.IMPOSSIBLE;
                }
            }
        }
        return close(start);
    }

    private Outcome maps(Map<?, ?> before, Map<?, ?> after, int depth) {
        if (hasNumberKeys(before) != hasNumberKeys(after) && !before.isEmpty() && !after.isEmpty()) {
            return maps(withTextKeys(before), withTextKeys(after), depth);
        }
        int start = open();
        int kept = 0;
        for (Map.Entry<?, ?> entry : after.entrySet()) {
            Object old = before.get(entry.getKey());
            boolean was = old != null || before.containsKey(entry.getKey());
            kept += was ? 1 : 0;
            if (!member(entry.getKey(), was ? old : ABSENT, entry.getValue(), depth)) {
                return Outcome.IMPOSSIBLE;
            }
        }
        for (Iterator<?> keys = before.keySet().iterator(); kept < before.size(); ) {
            Object key = keys.next();
            if (!after.containsKey(key)) {
                writer.name(key);
                remove();
                kept++;
            }
        }
        return close(start);
    }

    /** Writes the items that differ, by number, or else the whole array if that is needed or is no longer. */
    private Outcome lists(List<?> before, List<?> after, int depth) {
        int start = open();
        boolean byItems = after.size() >= before.size();
        for (int index = 0, size = after.size(), oldSize = before.size(); byItems && index < size; index++) {
            Object item = after.get(index);
            Object oldItem = index < oldSize ? before.get(index) : ABSENT;
            byItems = isSameAtAGlance(oldItem, item) || member(index, oldItem, item, depth);
        }
        if (byItems && close(start) == Outcome.SAME) {
            return Outcome.SAME;
        }
        if (!byItems || writer.fits(after, patch.length() - start)) {
            patch.setLength(start);
            writer.value(after, depth);
        }
        return Outcome.CHANGED;
    }

    /** Writes a member if it differs, and says whether a patch can say that. */
    private boolean member(Object key, @Nullable Object before, @Nullable Object after, int depth) {
        if (isSameAtAGlance(before, after)) {
            return true;
        }
        int mark = patch.length();
        writer.name(key);
        return keep(change(before, after, depth), mark);
    }

    /** Drops a member that has turned out to be the same, and says whether the patch can go on. */
    private boolean keep(Outcome outcome, int mark) {
        if (outcome == Outcome.SAME) {
            patch.setLength(mark);
        }
        return outcome != Outcome.IMPOSSIBLE;
    }

    private void remove() {
        patch.append("null");
        removes = true;
    }

    private int open() {
        return patch.append('{').length() - 1;
    }

    private Outcome close(int start) {
        return patch.append('}').length() - start == "{}".length() ? Outcome.SAME : Outcome.CHANGED;
    }

    @SuppressWarnings("ReferenceEquality") // A shared part is the same, and any other needs a closer look.
    private static boolean isSameAtAGlance(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && isCommonScalar(one) && one.equals(other));
    }

    private static boolean isCommonScalar(Object value) {
        return value instanceof String || value instanceof Integer || value instanceof Long || value instanceof Boolean;
    }

    /** Values of different classes may have the same text, as an enum and the string that was parsed from it do. */
    private static boolean isSameScalar(@Nullable Object before, @Nullable Object after) {
        if (before == null || after == null) {
            return before == null && after == null;
        }
        return !ABSENT.equals(before)
                && !(before instanceof Map || before instanceof List || after instanceof List)
                && JsonWriter.write(before).equals(JsonWriter.write(after));
    }

    /** Gives a value as a map, a list or a scalar with the same JSON. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value == null || isCommonScalar(value) || value instanceof Enum || ABSENT.equals(value)) {
            return value;
        }
        Object record = value instanceof Payload.Kinded kinded ? kinded.fields() : value;
        JsonShape shape = JsonShape.of(record);
        if (shape.kind() != JsonShape.Kind.RECORD) {
            boolean isPlain = shape.kind() == JsonShape.Kind.LIST
                    || (value instanceof Map<?, ?> map
                            && shape.kind() == JsonShape.Kind.MAP
                            && JsonWriter.hasPlainKeys(map));
            return isPlain ? value : Json.MAPPER.convertValue(value, Object.class);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        if (value instanceof Payload.Kinded kinded) {
            fields.put("kind", kinded.kind());
        }
        for (JsonShape.Member member : shape.members()) {
            Object field = member.of(record);
            if (field != null) {
                fields.put(member.name(), field);
            }
        }
        return fields;
    }

    private static boolean hasNumberKeys(Map<?, ?> map) {
        return !map.isEmpty() && map.keySet().iterator().next() instanceof Integer;
    }

    private static Map<String, @Nullable Object> withTextKeys(Map<?, ?> map) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        map.forEach((key, value) -> copy.put(key.toString(), value));
        return copy;
    }
}
