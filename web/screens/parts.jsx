// What several screens are made of.

import { Stage } from "../board/Stage.jsx";
import { ZoomControls } from "../board/Zoom.jsx";
import { useSession } from "../session/context.js";
import { viewOf } from "./activities.js";

/** @param {{scene: Scene, input: Input, label: string, narration?: string}} props */
export function Board({ scene, input, label, narration }) {
  const session = useSession();
  const { viewport } = session;
  const activity = session.activity.value;
  // A stroke in progress shows its own board, to which nothing that is known applies.
  const isShown = activity && scene.board === session.board.value;
  return (
    <div class="easel" style={{ "--aspect": scene.board.rows / scene.board.cols }}>
      <Stage
        scene={isShown ? viewOf(activity).scene(activity, scene, session) : scene}
        input={input}
        viewport={viewport}
        label={label}
      >
        <p class="unseen" role="status" data-testid="narrator">
          {narration}
        </p>
      </Stage>
      {viewport.zoomed.value && <ZoomControls viewport={viewport} />}
    </div>
  );
}

/** @param {{children?: ComponentChildren}} props  The screen's next steps. */
export function ActivityCard({ children }) {
  const activity = useSession().activity.value;
  if (!activity) return null;
  const { Card } = viewOf(activity);
  return <Card activity={activity}>{children}</Card>;
}
