// node --import ./tests/web/loader.js lets Node import the page's JSX and CSS, as the build does.

import { register } from "node:module";

register("./loader-hooks.js", import.meta.url);
