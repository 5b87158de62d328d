/** The bundler takes in every file that fits the path's pattern, so each script gets only its own words. */
declare function require<Exports>(path: string): Exports;
