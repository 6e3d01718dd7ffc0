package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Tells the records of a sealed interface apart by a field that holds the record's name. */
final class SealedTypes {
    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            JsonTypeName given = type.getAnnotation(JsonTypeName.class);
            String simple = type.getSimpleName();
            return given != null ? given.value() : Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
        }
    };

    private static final ClassValue<Map<String, Class<?>>> FAMILIES = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> type) {
            if (!type.isSealed()) {
                return Map.of(nameOf(type), type);
            }
            Map<String, Class<?>> members = new TreeMap<>();
            for (Class<?> member : type.getPermittedSubclasses()) {
                members.putAll(get(member));
            }
            return members;
        }
    };

    private SealedTypes() {}

    static String nameOf(Class<?> type) {
        return NAMES.get(type);
    }

    static Map<String, Class<?>> of(Class<?> family) {
        return Collections.unmodifiableMap(FAMILIES.get(family));
    }

    static <T> T bind(JsonNode json, String field, Class<T> family) {
        Map<String, Class<?>> members = FAMILIES.get(family);
        JsonNode name = json.path(field);
        Class<?> member = name.isString() ? members.get(name.stringValue()) : null;
        if (member == null) {
            String fault = json.hasNonNull(field) ? "must be" : "is missing; it must be";
            throw new BadJsonException(
                    "\"%s\" %s one of: %s.".formatted(field, fault, String.join(", ", members.keySet())));
        }
        return family.cast(Json.bind(json, member));
    }
}
