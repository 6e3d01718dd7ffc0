package dev.parlour.server.host;

/**
 * How many rooms may be in memory.
 *
 * @param worlds those whose game ticks, which are counted apart because one may hold megabytes
 */
public record Capacity(int rooms, int worlds) {}
