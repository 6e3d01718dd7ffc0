import { join } from "node:path";

const { env } = process;
const parlourUrl = env.SITE_PARLOUR_URL ?? "http://127.0.0.1:8080";

export const settings = {
  bind: env.SITE_BIND ?? "127.0.0.1",
  port: Number(env.SITE_PORT ?? 3000),
  /** The folder of the site's records, and of the three secrets that it shares with Parlour. */
  data: env.SITE_DATA ?? join(import.meta.dirname, "../data"),
  /** Where browsers reach Parlour. */
  parlourUrl,
  /** Where this back end reaches it. A public proxy should not pass the admin routes on. */
  adminUrl: env.SITE_ADMIN_URL ?? parlourUrl,
};
