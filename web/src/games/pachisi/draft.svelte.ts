import type { Colour, GameView, Place } from "../../generated/protocol";
import { WAITING } from "./generated";
import { isColour } from "./geometry";
import { type Piece, pieceOf } from "./scene";
import { boardOf } from "./standing";

/** A position that is being set up. It is past the throw-off. */
export class Draft {
  colours: { colour: Colour; pieces: Place[]; free_entry: boolean }[];
  mover: Colour;
  /** The score that waits to be played, or nothing if the mover is to throw. */
  score: string;
  /** The sides that have made a capture, each as its colours' letters. */
  captors: string[];

  constructor(view: GameView) {
    const { colours, throw: thrown } = boardOf(view);
    const seat = view.turn?.seat;
    this.colours = $state(colours.map((each) => ({ ...each, pieces: [...each.pieces] })));
    this.mover = $state(seat && isColour(seat) ? seat : "Y");
    this.score = $state(`${thrown?.score ?? ""}`);
    this.captors = $state.raw(view.position.match(/captured=(\S+)/)?.[1]?.split(",") ?? []);
  }

  get pieces(): Piece[] {
    return this.colours.flatMap(({ colour, pieces }) =>
      pieces.map((place, index) => pieceOf(colour, { index, of: pieces.length }, place)),
    );
  }

  put({ colour, slot }: Piece, place: Place): void {
    const own = this.colours.find((each) => each.colour === colour);
    if (own) own.pieces[slot.index] = place;
  }

  get position(): string {
    const colours = this.colours.map(({ colour, pieces, free_entry }) => {
      const isFree = free_entry && pieces.every((place) => place === WAITING);
      return `${colour}:${[...pieces].sort((a, b) => a - b)}${isFree ? "*" : ""}`;
    });
    const fields = [
      this.score && `throw=${this.score}`,
      this.captors.length > 0 && `captured=${this.captors}`,
    ];
    return [...colours, this.mover, ...fields.filter(Boolean)].join(" ");
  }
}
