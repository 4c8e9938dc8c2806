/** What the server answers to `GET /status`. */
export interface Status {
  /** Names the code and pack that are being served. It changes when they do. */
  build: string;
  /** The level's or project's name. */
  name: string;
  /** Tells one project's saves from another's. */
  project: string;
  /** Why the latest build failed. The last good one is served meanwhile. */
  error?: string;
  warnings: string[];
}
