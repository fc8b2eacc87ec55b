import { fieldIn } from "../../../board/drafting.svelte";
import type { GameView, Kasi, PallanguzhiBoard, Player } from "../../../generated/protocol";
import { PLAYERS, ROW } from "../board/layout";
import { boardOf } from "../words/standing";

type Cups = PallanguzhiBoard["cups"];

const sum = (numbers: Cups): number => numbers.reduce((all: number, each) => all + (each ?? 0), 0);

/** A position that is being set up. Whatever is not in the cups is in the stores. */
export class Draft {
  cups: Cups;
  mover: Player;
  round: number;
  kasis: Kasi[];
  isSecondTurn: boolean;
  /** The store whose count was last given. The other takes the rest. */
  given: { store: number; shells: number } | undefined = $state.raw();

  readonly total: number;
  readonly rounds: number;
  readonly hasSecondTurns: boolean;
  readonly #lead: number;

  /** It takes from `start` whatever the rules of `opening` have a place for. */
  constructor(start: string, opening: GameView) {
    const { cups, stores, kasis, rules } = boardOf(opening);
    const [rows = "", stored = "", mover] = start.split(" ");
    const [south = 0, north = 0] = stored.split(",").map(Number);
    const claims = fieldIn(start, "claims")?.split(",") ?? [];
    this.total = sum([...cups, ...stores]);
    this.rounds = rules.preset === "traditional" ? rules.rounds : 1;
    this.hasSecondTurns = rules.preset === "traditional" && rules.then === "move-again";
    const closed = this.rounds > 1 ? null : 0;
    this.cups = $state(rows.split(/[,/]/).map((cup) => (cup === "x" ? closed : Number(cup))));
    this.mover = $state(mover === "N" ? "N" : "S");
    this.round = $state(Math.min(Number(fieldIn(start, "round") ?? 1), this.rounds));
    this.kasis = $state(
      kasis.map(({ cup }, at) => ({
        cup,
        claimants: PLAYERS.filter((player) => claims[at]?.includes(player)),
      })),
    );
    this.isSecondTurn = $state(this.hasSecondTurns && fieldIn(start, "again") === "yes");
    this.#lead = south - north;
  }

  get stores(): [number, number] {
    const stored = Math.max(0, this.total - sum(this.cups));
    const { store, shells } = this.given ?? {
      store: 0,
      shells: Math.round((stored + this.#lead) / 2),
    };
    const own = Math.min(stored, Math.max(0, shells));
    return store === 0 ? [own, stored - own] : [stored - own, own];
  }

  get position(): string {
    const cups = this.cups.map((shells) => shells ?? "x");
    const claims = this.kasis.map(({ claimants }) => claimants.join("") || "-");
    const fields = [
      this.round !== 1 && `round=${this.round}`,
      this.isSecondTurn && "again=yes",
      claims.some((claim) => claim !== "-") && `claims=${claims}`,
    ];
    return [
      `${cups.slice(0, ROW)}/${cups.slice(ROW)}`,
      this.stores,
      this.mover,
      ...fields.filter(Boolean),
    ].join(" ");
  }
}
