/**
 * Loads games from a folder of jars, for the server and the client alike. It is the one part of this module that opens
 * files, and what it loads is trusted code.
 */
@NullMarked
package dev.parlour.plugin;

import org.jspecify.annotations.NullMarked;
