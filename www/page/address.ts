// This page's address, for links that go to someone else.

/** To the full page, unless `search` says otherwise. */
export const addressOf = (hash: string, search = ""): string =>
  Object.assign(new URL(location.href), { search, hash }).href;

/** A file, or this computer's own server, is of no use to anyone else. */
export const isPublic = (): boolean =>
  location.protocol.startsWith("http") && !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
