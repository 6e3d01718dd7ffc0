package dev.parlour.server.web;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What routes need to know of a GET.
 *
 * @param path its decoded segments
 * @param encodings the {@code Accept-Encoding} header, or the empty string
 * @param knownTags the {@code If-None-Match} header, likewise
 */
public record Request(List<String> path, Map<String, List<String>> parameters, String encodings, String knownTags) {

    boolean takesGzip() {
        return Arrays.stream(encodings.split(",", -1))
                .anyMatch(each -> each.strip().matches("(?i)gzip(\\s*;\\s*q=(?!0(\\.0*)?$).*)?"));
    }

    boolean has(String tag) {
        return knownTags.contains(tag.substring(tag.indexOf('"')));
    }
}
