package dev.parlour.protocol;

/** The player that a connection belongs to. Only that player is ever told the {@code id}. */
public record Player(String id, String name, boolean guest, boolean bot) {}
