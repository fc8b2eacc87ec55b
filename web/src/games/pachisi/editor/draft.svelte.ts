import { fieldIn } from "../../../board/drafting.svelte";
import type { Colour, GameView, Place } from "../../../generated/protocol";
import { type Piece, pieceOf } from "../board/scene";
import { WAITING } from "../generated";
import { boardOf, throwsOf } from "../words/standing";

/** A position that is being set up. It is past the throw-off. */
export class Draft {
  colours: { colour: Colour; pieces: Place[]; free_entry: boolean }[];
  mover: Colour;
  /** The score that waits to be played, or nothing if the mover is to throw. */
  score: string;
  /** The sides that have made a capture, each as its colours' letters. */
  captors: string[];

  /** It takes from `start` whatever the rules of `opening` have a place for. */
  constructor(start: string, opening: GameView) {
    const { colours, rules } = boardOf(opening);
    const parts = start.split(" ");
    this.colours = $state(
      colours.map(({ colour, pieces }) => {
        const own = parts.find((part) => part.startsWith(`${colour}:`)) ?? "*";
        const places = own.match(/\d+/g)?.map(Number) ?? [];
        // Where there are too many, those that have gone furthest stay.
        const fitting = [...pieces, ...places].slice(-pieces.length);
        return { colour, pieces: fitting, free_entry: own.endsWith("*") };
      }),
    );
    this.mover = $state(colours.find(({ colour }) => parts.includes(colour))?.colour ?? "Y");
    const thrown = throwsOf(rules).find(({ score }) => `${score}` === fieldIn(start, "throw"));
    this.score = $state(`${thrown?.score ?? ""}`);
    const captors = fieldIn(start, "captured")?.split(",") ?? [];
    const sides = rules.needs_capture ? opening.sides.map((side) => side.join("")) : [];
    this.captors = $state.raw(sides.filter((side) => captors.includes(side)));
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
