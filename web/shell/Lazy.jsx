/** @import {ComponentChildren} from "preact" */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useSession } from "../session/context.js";

/**
 * Shows nothing until a part of the page has loaded.
 * @template Part @param {{load: () => Promise<Part>, show: (part: Part) => ComponentChildren, onFail?: () => void}} props
 */
export function Lazy({ load, show, onFail }) {
  const session = useSession();
  const part = useSignal(/** @type {Part | null} */ (null));
  useEffect(() => {
    session.load(load()).then((loaded) => {
      part.value = loaded;
      if (!loaded) onFail?.();
    });
  }, []);
  return <>{part.value && show(part.value)}</>;
}
