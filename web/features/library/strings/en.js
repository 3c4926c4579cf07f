export default {
  "library.recent": "Recent",
  "library.samples": "Examples",
  "library.drawings": "Your drawings",
  "library.games": "Your games",
  "library.boards": { one: "{count} board", other: "{count} boards" },
  "library.won": "Won",
  "library.name": "Name",
  "library.rename": "Rename",
  "library.delete": "Delete",
  "library.deleted": { one: "{count} item deleted.", other: "{count} items deleted." },
  "library.unreadable": {
    one: "{count} saved item is damaged or from a newer gridwalk. It is kept, but cannot be shown.",
    other: "{count} saved items are damaged or from a newer gridwalk. They are kept, but cannot be shown.",
  },
  "library.archive": "Back up or move your work",
  "library.export": "Export all",
  "library.import": "Import",
  "library.archive.note":
    "Your work is saved in this browser only. One file holds all of it, and importing only adds.",
  "library.lists": "Packs and lists",
};
