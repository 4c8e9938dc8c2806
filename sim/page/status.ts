/** What the server answers to `GET /status`. */
export interface Status {
  /** Names the code and pack that are being served. It changes when they do. */
  build: string;
  /** The checksum of the game's code, which a replay keeps. */
  code: number;
  /** The level's or project's name. */
  name: string;
  /** A digest of its path. Without an `id`, its saves are kept under this. */
  project: string;
  /** The id in its pococaster.json. */
  id?: string;
  /** Why the latest build failed, or would fail on a board. The last that a browser can run is served. */
  error?: string;
  warnings: string[];
}
