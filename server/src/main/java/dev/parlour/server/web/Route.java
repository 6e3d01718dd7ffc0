package dev.parlour.server.web;

import dev.parlour.server.schema.Operation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A row of one of the two tables of routes, which drive both dispatch and the OpenAPI description. */
sealed interface Route permits PublicRoute, AdminRoute {
    /** Gives the name of the constant, from which the operation's id follows. */
    String name();

    Operation operation();

    /** Gives the first of the routes that has a request's method and path. */
    static <R extends Route> Optional<R> find(R[] routes, WebRequest request) {
        return Arrays.stream(routes)
                .filter(route -> route.operation().method().equals(request.method()) && route.hasPath(request.path()))
                .findFirst();
    }

    /** Says whether decoded segments fit the template, where <code>{a}</code> is anything and <code>{a}.{b}</code> has a dot. */
    default boolean hasPath(List<String> path) {
        String[] template = operation().path().substring(1).split("/", -1);
        boolean fits = template.length == path.size();
        for (int i = 0; fits && i < template.length; i++) {
            fits = template[i].startsWith("{")
                    ? !template[i].contains(".") || path.get(i).contains(".")
                    : template[i].equals(path.get(i));
        }
        return fits;
    }

    /** Gives the name in camel case. */
    default String id() {
        return Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    }
}
