// The words that all of the page uses, which so need no @import. Each is defined in the file that it names.

/** Cells to visit, and perhaps a start, for one puzzle. It never changes; an edit makes another. */
type Board = import("./model/board.js").Board;
type Cell = import("./model/board.js").Cell;
type Area = import("./model/board.js").Area;
type Direction = import("./model/board.js").Direction;
type Start = import("./model/board.js").Start;
/** A start and moves, which may break the rules. */
type Walk = import("./model/board.js").Walk;
/** A walk that has been replayed on its board, with the cell of each stop. */
type Route = import("./model/rules.js").Route;
type Puzzle = import("./model/puzzle.js").Puzzle;
type Difficulty = import("./model/puzzle.js").Difficulty;
type Sight = import("./model/puzzle.js").Sight;
type Reason = import("./board/wording.js").Reason;

/** All that is drawn on a board, as data. */
type Scene = import("./board/Stage.jsx").Scene;
type Shape = import("./board/Shapes.jsx").Shape;
type Input = import("./board/gestures.js").Input;
type Viewport = import("./board/viewport.js").Viewport;

/** The state that features share, and the verbs that change it. */
type Session = import("./session/session.js").Session;
type Activity = import("./session/activity.js").Activity;
type View<Shown extends Activity> = import("./session/activity.js").View<Shown>;
type Store = import("./platform/storage.js").Store;

type ComponentChildren = import("preact").ComponentChildren;
type ComponentType<Props> = import("preact").ComponentType<Props>;
type ReadonlySignal<Value> = import("@preact/signals").ReadonlySignal<Value>;
