package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedConstructor;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;

/** Makes a record's types its schema: a component, or an element of one, may be absent only if it is nullable. */
final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
        if (member instanceof AnnotatedParameter parameter
                && parameter.getOwner() instanceof AnnotatedConstructor constructor
                && constructor.getDeclaringClass().isRecord()) {
            RecordComponent[] components = constructor.getDeclaringClass().getRecordComponents();
            if (components.length == constructor.getParameterCount()) {
                AnnotatedType type = components[parameter.getIndex()].getAnnotatedType();
                return JsonSetter.Value.construct(nulls(type), contentNulls(type));
            }
        }
        return super.findSetterInfo(config, member);
    }

    /** Jackson has one setting for every depth, so a nullable element at any depth must allow nulls at all. */
    private static Nulls contentNulls(AnnotatedType type) {
        AnnotatedType element;
        if (type instanceof AnnotatedParameterizedType container) {
            AnnotatedType[] arguments = container.getAnnotatedActualTypeArguments();
            element = arguments[arguments.length - 1];
        } else if (type instanceof AnnotatedArrayType array) {
            element = array.getAnnotatedGenericComponentType();
        } else {
            return Nulls.FAIL;
        }
        return nulls(element) == Nulls.SET ? Nulls.SET : contentNulls(element);
    }

    private static Nulls nulls(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class) ? Nulls.SET : Nulls.FAIL;
    }
}
