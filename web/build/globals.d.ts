// What the build provides to the page's sources.

/** The site's public address, ending in a slash, or "" when it was built without --site-url. */
declare const SITE_URL: string;

declare module "*.css";
