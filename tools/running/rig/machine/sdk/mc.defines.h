/* The SDK makes this from a manifest's settings. The rig has none. */
