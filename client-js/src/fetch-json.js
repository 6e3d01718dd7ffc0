// Reads a server's address, and calls its JSON routes.
import { ParlourError } from "./errors.js";

const ANSWER_TIMEOUT_MS = 60000;

/**
 * Gives a server's HTTP address with no slash at the end. It also takes `host:port` and the WebSocket's address.
 *
 * @param {string} address
 */
export function serverUrl(address) {
  const text = String(address ?? "").trim();
  const whole = (text.includes("://") ? text : `http://${text}`).replace(/^ws/i, "http");
  const url = URL.canParse(whole) && !text.startsWith("/") ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    const message = `"${text}" is not a server's address, such as http://localhost:8080.`;
    throw new ParlourError({ code: "bad_address", message });
  }
  return url.origin + url.pathname.replace(/(\/ws)?\/*$/, "");
}

/**
 * @template T
 * @param {string} url
 * @param {RequestInit} [init]
 * @returns {Promise<T>}
 */
export async function fetchJson(url, init) {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }).catch((cause) => {
    throw new ParlourError({ code: "unreachable", message: "The server cannot be reached just now.", cause });
  });
  const { ok, status } = response;
  const body = await response.json().catch(() => null);
  if (ok && body) return body;
  const message = body?.message ?? `The server cannot be reached just now: the answer, HTTP ${status}, is not its own.`;
  throw new ParlourError({ code: body?.code ?? "unreachable", reason: body?.reason, message, status });
}

/**
 * Makes a query string, with its question mark, of the values that are given.
 *
 * @param {object} values
 */
export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  return given.length === 0 ? "" : `?${new URLSearchParams(given)}`;
}
