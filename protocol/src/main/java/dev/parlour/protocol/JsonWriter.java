package dev.parlour.protocol;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes what nearly all messages are made of: plain records, lists, maps, strings, whole numbers and enums. It leaves
 * everything else to Jackson, and its text is always Jackson's. Setting up Jackson's generator for a message costs
 * several times more than writing one of a few hundred bytes.
 */
final class JsonWriter {
    /** Deeper values go to Jackson, which refuses a cycle. */
    static final int MAX_DEPTH = 64;

    private static final ClassValue<List<String>> ENUM_TEXTS = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .map(Json.MAPPER::writeValueAsString)
                    .toList();
        }
    };

    private final StringBuilder out;

    /** The length at which writing may stop, since the rest is not wanted. */
    private int enough = Integer.MAX_VALUE;

    JsonWriter(StringBuilder out) {
        this.out = out;
    }

    static String write(@Nullable Object value) {
        StringBuilder text = new StringBuilder(80);
        new JsonWriter(text).value(value, 0);
        return text.toString();
    }

    /** Says whether a value's text has at most so many characters, without making much more of it than that. */
    boolean fits(@Nullable Object value, int length) {
        int start = out.length();
        enough = start + length + 1;
        value(value, 0);
        boolean fits = out.length() < enough;
        enough = Integer.MAX_VALUE;
        out.setLength(start);
        return fits;
    }

    void value(@Nullable Object value, int depth) {
        if (value instanceof String text) {
            string(text);
        } else if (value instanceof Integer number) {
            out.append(number.intValue());
        } else if (value instanceof Long number) {
            out.append(number.longValue());
        } else if (value == null || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Enum<?> constant) {
            out.append(ENUM_TEXTS.get(constant.getDeclaringClass()).get(constant.ordinal()));
        } else if (value instanceof Payload payload) {
            value(payload.value(), depth);
        } else if (depth >= MAX_DEPTH || !container(value, depth + 1)) {
            out.append(Json.MAPPER.writeValueAsString(value));
        }
    }

    /** Writes the members of a plain record, and closes the object that the caller has opened. */
    void members(Object record, List<JsonShape.Member> members, int depth) {
        for (int index = 0; index < members.size() && out.length() < enough; index++) {
            Object member = members.get(index).of(record);
            if (member != null) {
                separate().append(members.get(index).label());
                value(member, depth);
            }
        }
        out.append('}');
    }

    /** Writes the name of a map's member, which is a string or an integer, after any comma that it needs. */
    void name(Object key) {
        separate();
        if (key instanceof String text) {
            string(text);
        } else {
            out.append('"').append(((Integer) key).intValue()).append('"');
        }
        out.append(':');
    }

    /** Adds the comma before a member, unless it is its object's first. */
    StringBuilder separate() {
        return out.charAt(out.length() - 1) == '{' ? out : out.append(',');
    }

    /** Says whether a map's keys are all strings or all integers. */
    static boolean hasPlainKeys(Map<?, ?> map) {
        int strings = 0;
        int integers = 0;
        for (Object key : map.keySet()) {
            strings += key instanceof String ? 1 : 0;
            integers += key instanceof Integer ? 1 : 0;
        }
        return Math.max(strings, integers) == map.size();
    }

    /** Writes a record, a list or a map, and says whether the value was one. */
    private boolean container(Object value, int depth) {
        if (value instanceof Payload.Kinded kinded) {
            return kinded(kinded, depth);
        }
        JsonShape shape = JsonShape.of(value);
        if (shape.kind() == JsonShape.Kind.RECORD) {
            out.append('{');
            members(value, shape.members(), depth);
        } else if (shape.kind() == JsonShape.Kind.LIST) {
            items((List<?>) value, depth);
        } else if (shape.kind() == JsonShape.Kind.MAP && hasPlainKeys((Map<?, ?>) value)) {
            entries((Map<?, ?>) value, depth);
        } else {
            return false;
        }
        return true;
    }

    private boolean kinded(Payload.Kinded kinded, int depth) {
        JsonShape shape = JsonShape.of(kinded.fields());
        if (shape.kind() == JsonShape.Kind.RECORD) {
            out.append("{\"kind\":");
            string(kinded.kind());
            members(kinded.fields(), shape.members(), depth);
        }
        return shape.kind() == JsonShape.Kind.RECORD;
    }

    private void items(List<?> list, int depth) {
        out.append('[');
        for (int index = 0, size = list.size(); index < size && out.length() < enough; index++) {
            if (index > 0) {
                out.append(',');
            }
            value(list.get(index), depth);
        }
        out.append(']');
    }

    private void entries(Map<?, ?> map, int depth) {
        out.append('{');
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (out.length() >= enough) {
                break;
            }
            name(entry.getKey());
            value(entry.getValue(), depth);
        }
        out.append('}');
    }

    private void string(String text) {
        for (int index = 0; index < text.length(); index++) {
            char sign = text.charAt(index);
            if (sign < ' ' || sign == '"' || sign == '\\') {
                out.append(Json.MAPPER.writeValueAsString(text));
                return;
            }
        }
        out.append('"').append(text).append('"');
    }
}
