package dev.parlour.protocol;

/** Who a connection is. Only that player is ever told the {@code id}. */
public record Player(String id, String name, boolean guest, boolean bot) {}
