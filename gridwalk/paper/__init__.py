"""The one renderer for paper: the command line, the page and notebooks all print with it."""
