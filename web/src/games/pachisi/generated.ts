// Generated from the Rust source by `cargo xtask generate`. Do not edit.
import type { Colour, Place, Throw } from "../../generated/protocol";

export const WAITING: Place = 0;
export const HOME: Place = 84;
export const CASTLES: Place[] = [8,12,21,25,29,38,42,46,55,59,63,72,76];
export const RETURNING: Place[] = [76,77,78,79,80,81,82,83];
/** The two steps of a colour's own tip: on the way out, and after a lap. */
export const OWN_TIP: [Place, Place] = [8,76];

/** The [column, row] of each step on a 19 by 19 grid, with Yellow at the bottom. */
export const ROUTES: Record<Colour, [number, number][]> = {
  Y: [[9,9],[9,11],[9,12],[9,13],[9,14],[9,15],[9,16],[9,17],[9,18],[10,18],[10,17],[10,16],[10,15],[10,14],[10,13],[10,12],[10,11],[11,10],[12,10],[13,10],[14,10],[15,10],[16,10],[17,10],[18,10],[18,9],[18,8],[17,8],[16,8],[15,8],[14,8],[13,8],[12,8],[11,8],[10,7],[10,6],[10,5],[10,4],[10,3],[10,2],[10,1],[10,0],[9,0],[8,0],[8,1],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[7,8],[6,8],[5,8],[4,8],[3,8],[2,8],[1,8],[0,8],[0,9],[0,10],[1,10],[2,10],[3,10],[4,10],[5,10],[6,10],[7,10],[8,11],[8,12],[8,13],[8,14],[8,15],[8,16],[8,17],[8,18],[9,18],[9,17],[9,16],[9,15],[9,14],[9,13],[9,12],[9,11],[9,9]],
  R: [[9,9],[11,9],[12,9],[13,9],[14,9],[15,9],[16,9],[17,9],[18,9],[18,8],[17,8],[16,8],[15,8],[14,8],[13,8],[12,8],[11,8],[10,7],[10,6],[10,5],[10,4],[10,3],[10,2],[10,1],[10,0],[9,0],[8,0],[8,1],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[7,8],[6,8],[5,8],[4,8],[3,8],[2,8],[1,8],[0,8],[0,9],[0,10],[1,10],[2,10],[3,10],[4,10],[5,10],[6,10],[7,10],[8,11],[8,12],[8,13],[8,14],[8,15],[8,16],[8,17],[8,18],[9,18],[10,18],[10,17],[10,16],[10,15],[10,14],[10,13],[10,12],[10,11],[11,10],[12,10],[13,10],[14,10],[15,10],[16,10],[17,10],[18,10],[18,9],[17,9],[16,9],[15,9],[14,9],[13,9],[12,9],[11,9],[9,9]],
  B: [[9,9],[9,7],[9,6],[9,5],[9,4],[9,3],[9,2],[9,1],[9,0],[8,0],[8,1],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[7,8],[6,8],[5,8],[4,8],[3,8],[2,8],[1,8],[0,8],[0,9],[0,10],[1,10],[2,10],[3,10],[4,10],[5,10],[6,10],[7,10],[8,11],[8,12],[8,13],[8,14],[8,15],[8,16],[8,17],[8,18],[9,18],[10,18],[10,17],[10,16],[10,15],[10,14],[10,13],[10,12],[10,11],[11,10],[12,10],[13,10],[14,10],[15,10],[16,10],[17,10],[18,10],[18,9],[18,8],[17,8],[16,8],[15,8],[14,8],[13,8],[12,8],[11,8],[10,7],[10,6],[10,5],[10,4],[10,3],[10,2],[10,1],[10,0],[9,0],[9,1],[9,2],[9,3],[9,4],[9,5],[9,6],[9,7],[9,9]],
  G: [[9,9],[7,9],[6,9],[5,9],[4,9],[3,9],[2,9],[1,9],[0,9],[0,10],[1,10],[2,10],[3,10],[4,10],[5,10],[6,10],[7,10],[8,11],[8,12],[8,13],[8,14],[8,15],[8,16],[8,17],[8,18],[9,18],[10,18],[10,17],[10,16],[10,15],[10,14],[10,13],[10,12],[10,11],[11,10],[12,10],[13,10],[14,10],[15,10],[16,10],[17,10],[18,10],[18,9],[18,8],[17,8],[16,8],[15,8],[14,8],[13,8],[12,8],[11,8],[10,7],[10,6],[10,5],[10,4],[10,3],[10,2],[10,1],[10,0],[9,0],[8,0],[8,1],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[7,8],[6,8],[5,8],[4,8],[3,8],[2,8],[1,8],[0,8],[0,9],[1,9],[2,9],[3,9],[4,9],[5,9],[6,9],[7,9],[9,9]],
};

export const THROWS: Record<6 | 7, Record<"usual" | "alternative", Throw[]>> = {
  6: {"alternative":[{"grace":false,"mouths_up":2,"score":2},{"grace":false,"mouths_up":3,"score":3},{"grace":false,"mouths_up":4,"score":4},{"grace":true,"mouths_up":0,"score":6},{"grace":true,"mouths_up":1,"score":10},{"grace":true,"mouths_up":6,"score":12},{"grace":true,"mouths_up":5,"score":25}],"usual":[{"grace":false,"mouths_up":2,"score":2},{"grace":false,"mouths_up":3,"score":3},{"grace":false,"mouths_up":4,"score":4},{"grace":false,"mouths_up":5,"score":5},{"grace":true,"mouths_up":6,"score":6},{"grace":true,"mouths_up":1,"score":10},{"grace":true,"mouths_up":0,"score":25}]},
  7: {"alternative":[{"grace":false,"mouths_up":2,"score":2},{"grace":false,"mouths_up":3,"score":3},{"grace":false,"mouths_up":4,"score":4},{"grace":true,"mouths_up":0,"score":7},{"grace":true,"mouths_up":1,"score":10},{"grace":true,"mouths_up":7,"score":14},{"grace":true,"mouths_up":5,"score":25},{"grace":true,"mouths_up":6,"score":30}],"usual":[{"grace":false,"mouths_up":2,"score":2},{"grace":false,"mouths_up":3,"score":3},{"grace":false,"mouths_up":4,"score":4},{"grace":true,"mouths_up":0,"score":6},{"grace":true,"mouths_up":1,"score":10},{"grace":true,"mouths_up":7,"score":12},{"grace":true,"mouths_up":5,"score":25},{"grace":true,"mouths_up":6,"score":30}]},
};

/** Each preset's options and their values, the default first. "" can only be left out. */
export const PRESETS: Record<string, Record<string, [string, ...string[]]>> = {
  "standard": {
    "cowries": ["6","7"],
    "solo": ["","2","3","4"],
    "pieces": ["4","3","2"],
    "entry": ["grace","any"],
    "scores": ["usual","alternative"],
    "decline": ["yes","no"],
    "pairs": ["open","safe"],
    "cut": ["no","yes"],
    "partner": ["waits","throws"],
    "third-grace": ["counts","void"],
  },
};

/** The rule set of each named way of playing. */
export const WAYS = {
  "classic": "standard",
  "quick": "standard pieces=2 entry=any decline=no partner=throws",
  "chopat": "standard cowries=7 solo=4 scores=alternative decline=no cut=yes third-grace=void",
};
