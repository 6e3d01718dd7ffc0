package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Edge;

/** The world that a file asks for, as in {@code :T512,512} or {@code :P40,20}. */
public record Bounds(int width, int height, Edge edge) {}
