package dev.parlour.protocol;

import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.ValueInstantiationException;

/** Turns Jackson's exceptions into error messages. They never quote a value, which might be a password. */
final class JsonErrorMessages {
    private JsonErrorMessages() {}

    static String of(JacksonException fault) {
        if (fault instanceof ValueInstantiationException && fault.getCause() instanceof IllegalArgumentException why) {
            return String.valueOf(why.getMessage());
        }
        if (fault instanceof StreamConstraintsException) {
            return "The JSON is nested more than " + Json.MAX_DEPTH + " deep, or holds an absurdly long value.";
        }
        String field = path(fault);
        if (field.isEmpty()) {
            return "This is not valid JSON of the expected shape" + place(fault.getLocation()) + ".";
        }
        if (fault instanceof InvalidNullException) {
            return "\"" + field + "\" is missing.";
        }
        if (fault instanceof InputCoercionException) {
            return "\"" + field + "\" is out of range.";
        }
        Class<?> wanted = fault instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        return "\"" + field + "\" must be " + shape(wanted) + ".";
    }

    private static String path(JacksonException fault) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : fault.getPath()) {
            if (step.getPropertyName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(step.getPropertyName());
            }
        }
        return path.toString();
    }

    private static String place(@Nullable TokenStreamLocation at) {
        return at == null || at.getColumnNr() < 1
                ? ""
                : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
    }

    private static String shape(@Nullable Class<?> type) {
        if (type == null) {
            return "of another type";
        }
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> Codec.word((Enum<?>) constant))
                    .collect(Collectors.joining(", ", "one of: ", ""));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "an array";
        }
        return switch (type.getSimpleName()) {
            case "String" -> "a string";
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double", "float", "Float" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            default -> "an object";
        };
    }
}
