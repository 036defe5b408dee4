// The function that draws each kind of screen. A kind is the `KIND` of a page in Python.

/** @import { Views } from "../types.d.ts" */
import { adventure } from "./adventure/adventure.js";
import { ask } from "./ask.js";
import { battle } from "./battle/screen.js";
import { cave } from "./cave/cave.js";
import { closing } from "./closing.js";
import { dungeon } from "./dungeon/dungeon.js";
import { guide } from "./guide.js";
import { menu } from "./menu.js";
import { chapters, log } from "./reading.js";
import { chart } from "./road/chart.js";
import { road } from "./road/road.js";
import { saves } from "./saves.js";
import { scores } from "./scores.js";
import { calibration } from "./siege/calibration.js";
import { siegeMap } from "./siege/map.js";
import { siege } from "./siege/siege.js";
import { story } from "./story/story.js";
import { title } from "./title.js";

/** @type {{ [Kind in keyof Views]: (view: Views[Kind], screen: import("../stack.js").Shown) => import("../dom.js").Child }} */
export const DRAWERS = {
  adventure,
  ask,
  battle,
  calibration,
  cave,
  chapters,
  chart,
  closing,
  dungeon,
  guide,
  log,
  menu,
  road,
  saves,
  scores,
  siege,
  siege_map: siegeMap,
  story,
  title,
};
