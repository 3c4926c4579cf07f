// What the build provides to the page's sources.

/** The site's public address, ready for a fragment, or "" when it was built without --site-url. */
declare const SITE_URL: string;

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs";
