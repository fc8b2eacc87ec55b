import { gatheringLink } from "../../browser/links";
import type {
  ContestView,
  GatheringCommand,
  GatheringView,
  MemberView,
  Own,
  Refusal,
} from "../../generated/protocol";
import { t } from "../../i18n/i18n.svelte";
import { publicAddress } from "../../net/address.svelte";
import type { Gathering } from "../../net/gathering.svelte";

/** A gathering as its screens see it, once it has been heard. */
export class Group {
  readonly gathering: Gathering;
  readonly #heard: () => { view: GatheringView; own: Own };
  readonly #address = publicAddress();
  readonly #members = $derived.by(() => new Map(this.view.members.map((it) => [it.member, it])));

  constructor(gathering: Gathering, first: { view: GatheringView; own: Own }) {
    this.gathering = gathering;
    // A screen may be drawn once more just as its gathering goes.
    this.#heard = () => gathering.heard ?? first;
  }

  get view(): GatheringView {
    return this.#heard().view;
  }

  get own(): Own {
    return this.#heard().own;
  }

  get self(): MemberView | undefined {
    return this.member(this.own.member);
  }

  get isOrganiser(): boolean {
    return this.self?.organiser ?? false;
  }

  /** Those who have not left. */
  get members(): MemberView[] {
    return this.view.members.filter(({ left }) => !left);
  }

  /** The contest that is going on. */
  get running(): ContestView | undefined {
    const { contest } = this.view;
    return contest && contest.stage !== "finished" ? contest : undefined;
  }

  member(number: number | null | undefined): MemberView | undefined {
    return this.#members.get(number ?? -1);
  }

  name(number: number | null | undefined): string {
    return this.member(number)?.name ?? t("name-someone");
  }

  /** A side of a pairing. One with nobody in it is the computer. */
  side(members: number[]): string {
    const [first = t("name-computer"), second] = members.map((member) => this.name(member));
    return second ? t("name-pair", { first, second }) : first;
  }

  /** The address that gives a key to other devices. */
  url(key: string): string {
    return this.#address() + gatheringLink(this.gathering.id, key);
  }
}

/** One card's or dialog's commands, and what came of the last. */
export class Orders {
  refusal: Refusal | undefined = $state.raw();
  readonly #group: () => Group;

  constructor(group: () => Group) {
    this.#group = group;
  }

  /** Resolves to whether it was done. */
  async give(command: GatheringCommand): Promise<boolean> {
    this.refusal = await this.#group().gathering.order(command);
    return !this.refusal;
  }
}
