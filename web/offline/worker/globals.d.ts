/** What the build puts ahead of the service worker: the text of index.html, and all hashed files. */
declare const RELEASE: { pages: Record<string, string>; files: string[]; onDemand: string };
