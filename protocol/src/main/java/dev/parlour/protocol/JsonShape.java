package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JacksonAnnotation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.jsonFormatVisitors.JsonFormatVisitorWrapper;
import tools.jackson.databind.jsonFormatVisitors.JsonObjectFormatVisitor;

/**
 * How the values of one class are written as JSON. One lookup by class is cheaper than a series of type tests.
 *
 * @param members those of a plain record, as Jackson finds them
 */
record JsonShape(Kind kind, List<Member> members) {
    enum Kind {
        /** A record whose JSON is just its members that are not null, since no annotation of Jackson's applies. */
        RECORD,
        /** One of the JDK's own lists with random access. Another kind may have annotations. */
        LIST,
        /** One of the JDK's own maps. */
        MAP,
        /** Anything that is left to Jackson. */
        OTHER
    }

    /** A member, whose {@code label} is its name as JSON and a colon. */
    record Member(String name, String label, MethodHandle getter) {
        @Nullable
        Object of(Object record) {
            try {
                return (Object) getter.invokeExact(record);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable checked) {
                throw new IllegalStateException(checked);
            }
        }
    }

    private static final JsonShape OTHER = new JsonShape(Kind.OTHER, List.of());

    private static final ClassValue<JsonShape> SHAPES = new ClassValue<>() {
        @Override
        protected JsonShape computeValue(Class<?> type) {
            if (type.isRecord()) {
                return isAnnotated(type) ? OTHER : ofRecord(properties(type));
            }
            if (type.getClassLoader() != null) {
                return OTHER;
            }
            if (List.class.isAssignableFrom(type) && RandomAccess.class.isAssignableFrom(type)) {
                return new JsonShape(Kind.LIST, List.of());
            }
            return Map.class.isAssignableFrom(type) ? new JsonShape(Kind.MAP, List.of()) : OTHER;
        }
    };

    static JsonShape of(Object value) {
        return SHAPES.get(value.getClass());
    }

    private static List<BeanProperty> properties(Class<?> type) {
        List<BeanProperty> found = new ArrayList<>();
        Json.MAPPER.acceptJsonFormatVisitor(type, new JsonFormatVisitorWrapper.Base() {
            @Override
            public JsonObjectFormatVisitor expectObjectFormat(JavaType object) {
                return new JsonObjectFormatVisitor.Base(getContext()) {
                    @Override
                    public void property(BeanProperty property) {
                        found.add(property);
                    }

                    @Override
                    public void optionalProperty(BeanProperty property) {
                        found.add(property);
                    }
                };
            }
        });
        return found;
    }

    private static JsonShape ofRecord(List<BeanProperty> properties) {
        List<Member> members = new ArrayList<>();
        for (BeanProperty property : properties) {
            if (!(property.getMember().getMember() instanceof Method method)
                    || !method.trySetAccessible()
                    || isAnnotated(property.getType())) {
                return OTHER;
            }
            String label = Json.MAPPER.writeValueAsString(property.getName()) + ":";
            members.add(new Member(property.getName(), label, getter(method)));
        }
        return members.isEmpty() ? OTHER : new JsonShape(Kind.RECORD, members);
    }

    private static MethodHandle getter(Method accessible) {
        try {
            return MethodHandles.lookup().unreflect(accessible).asType(MethodType.genericMethodType(1));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** An annotation on a declared type, such as one for a type id, can change how a member is written. */
    private static boolean isAnnotated(JavaType type) {
        return hasJacksonAnnotation(type.getRawClass())
                || type.getInterfaces().stream().anyMatch(parent -> hasJacksonAnnotation(parent.getRawClass()))
                || (type.isArrayType() && isAnnotated(type.getContentType()))
                || type.getBindings().getTypeParameters().stream().anyMatch(JsonShape::isAnnotated);
    }

    private static boolean isAnnotated(Class<?> type) {
        return hasJacksonAnnotation(type)
                || Arrays.stream(type.getDeclaredMethods()).anyMatch(JsonShape::hasJacksonAnnotation)
                || Arrays.stream(type.getDeclaredFields()).anyMatch(JsonShape::hasJacksonAnnotation)
                || Arrays.stream(type.getInterfaces()).anyMatch(JsonShape::isAnnotated);
    }

    private static boolean hasJacksonAnnotation(AnnotatedElement element) {
        return Arrays.stream(element.getAnnotations())
                .anyMatch(annotation -> annotation.annotationType().isAnnotationPresent(JacksonAnnotation.class));
    }
}
