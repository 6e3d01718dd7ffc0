package dev.parlour.game;

/** Whoever is in a seat when the game starts. */
public record Sitter(String name, boolean bot) {}
