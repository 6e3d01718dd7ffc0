package dev.parlour.server.store;

import java.util.List;

/** A part of a long list. Pages count from 1. */
public record Pagination(int number, int size) {

    int offset() {
        return (number - 1) * size;
    }

    /** A query asks for one row more than the page holds, to learn whether there is another page. */
    int limit() {
        return size + 1;
    }

    boolean hasMore(List<?> rows) {
        return rows.size() > size;
    }

    <T> List<T> of(List<T> rows) {
        return rows.subList(0, Math.min(size, rows.size()));
    }
}
