import type { GameView, Kasi, PallanguzhiBoard, Player } from "../../generated/protocol";
import { ROW } from "./layout";
import { boardOf } from "./standing";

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
  readonly #lead: number;

  constructor(view: GameView) {
    const { cups, stores, round, kasis, second_turn } = boardOf(view);
    this.cups = $state([...cups]);
    this.mover = $state(view.turn?.seat === "N" ? "N" : "S");
    this.round = $state(round);
    this.kasis = $state(kasis.map((kasi) => ({ ...kasi })));
    this.isSecondTurn = $state(second_turn);
    this.total = sum([...cups, ...stores]);
    this.#lead = stores[0] - stores[1];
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
