package dev.parlour.game;

/** The player in a seat when the game starts. */
public record Sitter(String name, boolean bot) {}
