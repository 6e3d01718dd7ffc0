package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/** A message with its request id: {@code id} on the way to the server, {@code re} on the way back. */
public record Envelope<T>(T message, @Nullable RequestId id) {}
