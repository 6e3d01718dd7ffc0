package dev.parlour.server.schema;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.CustomPropertyDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.TypeContext;
import com.github.victools.jsonschema.generator.TypeScope;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Configures the schema generator to match how the {@link Codec} writes and reads a record. */
final class SchemaConventions {
    private SchemaConventions() {}

    /**
     * Makes a generator of definitions.
     *
     * @param prefix what their names begin with
     * @param withDefaults the records of which any field may be left out
     */
    static SchemaBuilder builder(String prefix, Set<Class<?>> withDefaults) {
        var config = new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(Option.DEFINITIONS_FOR_ALL_OBJECTS)
                .without(Option.SCHEMA_VERSION_INDICATOR);
        config.forTypesInGeneral()
                .withCustomDefinitionProvider(SchemaConventions::special)
                .withTypeAttributeOverride(SchemaConventions::requireAKindOfClock)
                .withDefinitionNamingStrategy(
                        (key, context) -> prefix + name(key.getType().getErasedType()));
        config.forFields()
                .withIgnoreCheck(field -> field.getAnnotationConsideringFieldAndGetter(JsonIgnore.class) != null)
                .withPropertyNameOverrideResolver(field -> wireName(field.getRawMember(), field.getDeclaredName()))
                .withRequiredCheck(field -> !optional(field, withDefaults) || alwaysWritten(field, withDefaults))
                .withCustomDefinitionProvider((field, context) -> {
                    ObjectNode shape =
                            shape(field.getType(), field.getRawMember().getAnnotatedType(), context);
                    return new CustomPropertyDefinition(optional(field, withDefaults) ? orNull(shape) : shape);
                });
        return new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
    }

    static ObjectNode node() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ObjectNode ofType(String type) {
        return node().put("type", type);
    }

    /** Says outright that any field is allowed, since some code generators take silence to mean none. */
    static ObjectNode anyObject() {
        return ofType("object").put("additionalProperties", true);
    }

    /** A clock may leave out either of two fields, but not both. */
    private static void requireAKindOfClock(ObjectNode definition, TypeScope scope, SchemaGenerationContext context) {
        if (scope.getType().getErasedType() == TimeControl.class && definition.has("properties")) {
            ArrayNode kinds = definition.putArray("anyOf");
            for (String field : List.of("initial", "perMove")) {
                ObjectNode kind = kinds.addObject().put("type", "object");
                kind.putArray("required").add(field);
                kind.putObject("properties").set(field, ofType("integer"));
            }
        }
    }

    private static String name(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return (outer == null ? "" : name(outer) + ".") + type.getSimpleName();
    }

    private static String wireName(AnnotatedElement member, String declared) {
        JsonProperty given = member.getAnnotation(JsonProperty.class);
        return given == null || given.value().isEmpty() ? declared : given.value();
    }

    private static boolean optional(FieldScope scope, Set<Class<?>> withDefaults) {
        Field field = scope.getRawMember();
        return withDefaults.contains(field.getDeclaringClass())
                || nullable(field.getAnnotatedType())
                || creatorDoesWithout(field);
    }

    /** Says whether a field that may be null is written all the same. */
    private static boolean alwaysWritten(FieldScope field, Set<Class<?>> withDefaults) {
        JsonInclude include = field.getAnnotationConsideringFieldAndGetter(JsonInclude.class);
        return include != null
                && include.value() == JsonInclude.Include.ALWAYS
                && !withDefaults.contains(field.getRawMember().getDeclaringClass());
    }

    private static boolean creatorDoesWithout(Field field) {
        String name = wireName(field, field.getName());
        return Arrays.stream(field.getDeclaringClass().getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(JsonCreator.class))
                .flatMap(creator -> Arrays.stream(creator.getParameters()))
                .anyMatch(given -> wireName(given, given.getName()).equals(name) && nullable(given.getAnnotatedType()));
    }

    private static boolean nullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }

    /** Describes the types that are not written as their fields, and leaves the rest to the generator. */
    private static @Nullable CustomDefinition special(ResolvedType type, SchemaGenerationContext context) {
        Class<?> raw = type.getErasedType();
        if (raw == Payload.class) {
            return new CustomDefinition(anyObject(), true);
        }
        if (raw == byte.class || raw == Byte.class) {
            return new CustomDefinition(ofType("integer"), true);
        }
        ObjectNode definition = node();
        if (raw.isEnum()) {
            ArrayNode words = definition.putArray("enum");
            Arrays.stream(raw.getEnumConstants())
                    .forEach(constant -> words.add(Payload.of(constant).json()));
            return new CustomDefinition(definition);
        }
        TypeContext types = context.getTypeContext();
        if (raw.isSealed() && raw.isInterface()) {
            ArrayNode members = definition.putArray("anyOf");
            for (Class<?> member : raw.getPermittedSubclasses()) {
                members.add(context.createDefinitionReference(types.resolve(member)));
            }
            return new CustomDefinition(definition);
        }
        for (var method : types.resolveWithMembers(type).getMemberMethods()) {
            if (method.getRawMember().isAnnotationPresent(JsonValue.class)) {
                AnnotatedType written = method.getRawMember().getAnnotatedReturnType();
                definition.putArray("allOf").add(shape(method.getReturnType(), written, context));
                return new CustomDefinition(definition);
            }
        }
        return null;
    }

    /** The generator sees {@code @Nullable} only one list deep, but a board is a list of lists. */
    private static ObjectNode shape(ResolvedType type, AnnotatedType written, SchemaGenerationContext context) {
        TypeContext types = context.getTypeContext();
        if (type.isInstanceOf(byte[].class) || type.isInstanceOf(char[].class)) {
            return ofType("string");
        }
        if (types.isContainerType(type)) {
            return ofType("array").set("items", element(types.getContainerItemType(type), written, context));
        }
        if (type.isInstanceOf(Map.class)) {
            ResolvedType value = types.getTypeParameterFor(type, Map.class, 1);
            return ofType("object").set("additionalProperties", element(value, written, context));
        }
        return context.createDefinitionReference(type);
    }

    private static ObjectNode element(
            @Nullable ResolvedType type, AnnotatedType container, SchemaGenerationContext context) {
        AnnotatedType written;
        if (container instanceof AnnotatedArrayType array) {
            written = array.getAnnotatedGenericComponentType();
        } else if (container instanceof AnnotatedParameterizedType generic) {
            AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
            written = arguments[arguments.length - 1];
        } else {
            return node();
        }
        ObjectNode shape = type == null ? node() : shape(type, written, context);
        return nullable(written) ? orNull(shape) : shape;
    }

    private static ObjectNode orNull(ObjectNode shape) {
        ObjectNode either = node();
        either.putArray("anyOf").add(shape).add(ofType("null"));
        return either;
    }
}
