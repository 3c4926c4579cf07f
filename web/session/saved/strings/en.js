export default {
  "archive.done": {
    one: "{count} item was imported. It is under Open.",
    other: "{count} items were imported. They are under Open.",
  },
  "archive.partly": "Imported: {count}. Damaged in the file, and left out: {lost}.",
  "archive.damaged": "This is not a whole file of saved work, as Export all writes it. Nothing was changed.",
  "archive.newer": "This file was made by a newer gridwalk. Reload the page, or update your copy.",
};
