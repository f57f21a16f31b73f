import { startDocument } from "./document";
import { startDrops } from "./drops";
import { startFiles } from "./files";
import { startGround } from "./ground";
import { startLongTakes } from "./long";
import { startList } from "./panel/list";
import { startResult } from "./panel/result";
import { startSetup } from "./panel/setup";
import { startSliders } from "./panel/sliders";
import { startSimulation } from "./simulation";
import { startSolver } from "./solver";
import { tell } from "./state";
import { startTimeline } from "./timeline/pointer";
import { startTransport } from "./timeline/transport";
import { startToolbar } from "./toolbar";
import { startView } from "./view/scene";

startToolbar();
startSliders();
startList();
startSetup();
startResult();
startTransport();
startTimeline();
startLongTakes();
startGround();
startSolver();
startSimulation();
try {
  startView();
} catch {
  // The rest of the editor works without it.
  setTimeout(() => tell("This browser gives no WebGL, so the 3D view is empty."), 500);
}
startFiles();
startDrops();
await startDocument();
