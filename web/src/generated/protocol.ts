// Generated from the Rust source by `cargo xtask generate`. Do not edit.

export type Absence = "away" | "resigned" | "out-of-time";

export type Acquaintance = { id: string, name: string | null, emblem: Emblem | null, 
/**
 * The games that this player won and they did not, and the reverse.
 */
won: number, lost: number, 
/**
 * The latest game with them, and its rules. It is null if this player has removed them all.
 */
latest: [GameKind, string] | null, 
/**
 * The table of a challenge that they have yet to answer.
 */
challenge: TableId | null, muted: boolean, };

export type ActionError = PallanguzhiActionError | PachisiActionError;

export type Advance = { action: string, from: Place, to: Place, captures: number, 
/**
 * The colours that it captures from.
 */
victims: Array<Colour>, };

export type Appraisal = { action: string, 
/**
 * The action's value, in the units of the engine protocol's `values`.
 */
worth: number, exact: boolean, };

/**
 * What a slow table plays for someone, so that they are called only for a real choice.
 */
export type Autoplay = "off" | "forced" | "lone";

/**
 * Why a player got shells from a kasi.
 */
export type Award = "claimed" | "halved" | "unclaimed";

export type Barred = { from: Place, reason: PachisiActionError, };

export type Board = { "game": "pallanguzhi" } & PallanguzhiBoard | { "game": "pachisi" } & PachisiBoard;

export type Call = "turn" | "takeback" | "rematch" | "challenge" | "declined" | "deserted" | "result";

/**
 * On which row a last shell in an empty cup captures the opposite cup.
 */
export type Capture = "any-row" | "own-row";

/**
 * Why shells were captured.
 */
export type CaptureReason = "four" | "opposite" | "beyond" | "across";

export type Cause = "turn" | "takeback" | "rematch" | "challenge" | "guest" | "deserted" | "won" | "ended";

/**
 * Whom the open seat is waiting for.
 */
export type Challenge = { name: string | null, emblem: Emblem | null, 
/**
 * Whether that is this player.
 */
here: boolean, declined: boolean, };

export type ClockView = { 
/**
 * The time for each move. A seat's first has twice as long.
 */
seconds: number, 
/**
 * When the time of those in `waiting_for` runs out, in milliseconds since 1970.
 */
deadline: number | null, 
/**
 * How many times in a row each seat's time has run out.
 */
lapses: { [key in Seat]: number }, };

/**
 * A player's colour. Seen from above, Yellow sits at the bottom and turns go counter-clockwise.
 */
export type Colour = "Y" | "R" | "B" | "G";

export type ColourView = { colour: Colour, pieces: Array<Place>, free_entry: boolean, 
/**
 * Whether its pieces go round again, because its side has yet to capture.
 */
owes_capture: boolean, 
/**
 * Whether it is all home, and takes no more turns.
 */
retired: boolean, };

export type Command = { "type": "play", action: string, } | { "type": "throw", } | { "type": "undo", } | { "type": "answer-undo", agree: boolean, } | { "type": "resign", seat: Seat, } | { "type": "sit", seat: Seat, key: string, name?: string, emblem?: Emblem, 
/**
 * Whether the others should be told that a program plays the seat.
 */
program?: boolean, } | { "type": "name", seat: Seat, name: string | null, } | { "type": "emblem", seat: Seat, emblem: Emblem | null, } | { "type": "fill", seat: Seat, bot: string, } | { "type": "reopen", seat: Seat, } | { "type": "stand-in", seat: Seat, } | { "type": "return", } | { "type": "salt", salt: Salt, } | { "type": "rematch", } | { "type": "pace", slow: boolean, } | { "type": "autoplay", autoplay: Autoplay, };

/**
 * Who is at a table, as a client is told it.
 */
export type Company = { 
/**
 * The seats whose player has the table open.
 */
connected: Array<Seat>, 
/**
 * From when the computer may be asked to stand in, in milliseconds since 1970.
 */
away_at: { [key in Seat]?: number }, 
/**
 * The number of watchers, which only members are told. It leaves out anyone who has yet to
 * choose between sitting and watching.
 */
watchers: number | null, };

export type Contender = { colour: Colour, score: number | null, };

export type ContestView = { 
/**
 * The contest's number.
 */
contest: number, plan: Plan, stage: Stage, paused: boolean, 
/**
 * Whether it paused itself because everyone was cut off, and will go on when they are back.
 */
cut_off: boolean, 
/**
 * Whether each side is a partnership.
 */
partners: boolean, 
/**
 * The members who have entered, and have not withdrawn.
 */
entered: Array<number>, 
/**
 * Those who have left it or been taken out, rather than run out of time.
 */
withdrawn: Array<number>, 
/**
 * How many rounds there will be, if nobody else comes or goes.
 */
rounds: number, 
/**
 * The latest round.
 */
round: RoundView | null, 
/**
 * About how long a round takes. Once any has been played, this is their mean.
 */
estimate_seconds: number, next_round_at: number | null, finished_at: number | null, standings: Array<Standing>, };

/**
 * One of the fourteen cups.
 *
 * ```
 * use thinnai_pallanguzhi::{Cup, Player};
 *
 * let cup = Cup::new(Player::South, 1).unwrap();
 * assert_eq!(Some(cup.opposite()), Cup::new(Player::North, 7));
 * ```
 */
export type Cup = number;

/**
 * How a member's pairing ended.
 */
export type Decided = { 
/**
 * The table of its last game.
 */
table: TableId, 
/**
 * The member's side counts as the first.
 */
verdict: Verdict, 
/**
 * That side's tally and the other's, if the pairing was two games and went by them.
 */
totals: [number, number] | null, 
/**
 * Whether a side resigned, forfeited or was absent.
 */
conceded: boolean, 
/**
 * Whether an organiser's word has replaced what the games say.
 */
ruled: boolean, };

export type DefaultRules = { game: GameKind, rules: string, };

/**
 * How much a follower is sent. Each includes those before it.
 */
export type Detail = "summons" | "view" | "boards";

export type DeviceView = { id: string, label: string | null, 
/**
 * When it last asked about its player, to within an hour.
 */
seen_at: number, subscribed: boolean, };

export type DrillView = { 
/**
 * How many are due today, and how many later.
 */
due: number, later: number, 
/**
 * The day on which the first of the later ones is.
 */
next_day: number | null, 
/**
 * The one to do now.
 */
first: DueDrill | null, };

export type DueDrill = { game: GameKind, rules: string, position: string, 
/**
 * The mistake that was made there.
 */
played: string, };

export type EarlierContest = { contest: number, game: GameKind, finished_at: number, 
/**
 * The names of those who came first.
 */
winners: Array<string | null>, };

/**
 * What earned another throw. A grace that also captures counts as a capture.
 */
export type Earned = "grace" | "capture";

/**
 * The picture that a person has chosen to stand for them. Logs hold these names.
 */
export type Emblem = "lotus" | "fish" | "mango" | "lamp" | "kite" | "moon" | "drum" | "feather";

/**
 * What a waiting piece needs in order to leave the Charkoni.
 */
export type Entry = "grace" | "any";

/**
 * Why a side lost without resigning.
 */
export type Forfeit = "time" | "left";

export type Format = { "kind": "round-robin" } | { "kind": "swiss", rounds: number, } | { "kind": "knock-out" };

/**
 * The settings for a new gathering. `name` and `emblem` are its founder's.
 */
export type Founding = { title: string, game: GameKind, rules?: string, name: string, emblem?: Emblem, };

/**
 * Why no further round is played.
 */
export type GameEnd = "last-round" | "cannot-fill";

export type GameFigures = { ended_at: number, loss: number, luck: number, };

export type GameKind = "pallanguzhi" | "pachisi";

export type GameResult = { 
/**
 * The winning seats. It is empty for a draw.
 */
winners: Array<Seat>, 
/**
 * The seat that conceded for its side.
 */
resigned: Seat | null, 
/**
 * Whether the winners' seats were all empty, so that nobody really won.
 */
called_off: boolean, 
/**
 * The seats that resigned from a game of more than two sides. The computer played them on.
 */
handed_over: Array<Seat>, 
/**
 * The seats that the computer played while their person was away.
 */
stood_in: Array<Seat>, 
/**
 * The seats that were given to the computer after a person had played them.
 */
replaced: Array<Seat>, 
/**
 * The seats that an opponent took after someone else had played them.
 */
taken_over: Array<Seat>, 
/**
 * Why the seat in `resigned` lost, if it did not choose to.
 */
forfeit?: Forfeit, 
/**
 * Whether a referee ended the game, so that it was decided as it stood.
 */
stopped?: boolean, };

export type GameView = { rules: string, position: string, 
/**
 * The seats in play, in turn order.
 */
seats: Array<Seat>, sides: Array<Array<Seat>>, 
/**
 * Who acts next. It is null once the game is over.
 */
turn: TurnView | null, legal: Array<string>, 
/**
 * Who wins however the game is played out. It is null once it has been.
 */
sure_winner: Seat | null, board: Board, };

export type GatheringAction = { "type": "open", detail: Detail, } | { "type": "close", } | { "type": "command", command: GatheringCommand, } | { "type": "challenge", member: number, } | { "type": "watch", table: TableId, } | { "type": "round", round: number, } | { "type": "sheet", contest: number, } | { "type": "records", contest: number, skip: number, };

/**
 * Rounds and boards count from 1. A command names its round so that two organisers who press the
 * same button do not act on two rounds.
 */
export type GatheringCommand = { "type": "join", name: string, emblem?: Emblem, } | { "type": "take-place", 
/**
 * The member whom the sender is now, and who then leaves. A member must name themselves.
 */
replacing?: number, } | { "type": "leave", } | { "type": "seek", seeking: boolean, } | { "type": "enter", members: Array<number>, } | { "type": "withdraw", member: number, } | { "type": "change", title: string, game: GameKind, rules: string, } | { "type": "rename", member: number, name: string, } | { "type": "remove", member: number, } | { "type": "readmit", member: number, } | { "type": "appoint", member: number, organiser: boolean, } | { "type": "door", open: boolean, } | { "type": "change-link", } | { "type": "offer-place", member: number, offered: boolean, } | { "type": "delete", } | { "type": "plan", plan: Plan, members: Array<number>, } | { "type": "partner", members: [number, number], } | { "type": "start-round", round: number, } | { "type": "pause", paused: boolean, } | { "type": "end-round", round: number, } | { "type": "rule", round: number, board: number, verdict: Verdict, } | { "type": "finish", } | { "type": "discard", contest: number, };

/**
 * All that a table knows of the gathering that it was made in.
 */
export type GatheringId = string;

/**
 * This is the same for everyone who is admitted.
 */
export type GatheringView = { version: number, title: string, 
/**
 * The usual game and rules.
 */
game: GameKind, rules: string, ticket: Ticket | null, 
/**
 * Whether the door is open.
 */
open: boolean, 
/**
 * The members, and anyone who has left but is in the contest's standings.
 */
members: Array<MemberView>, 
/**
 * Who is waiting to be found a game.
 */
seeker: number | null, 
/**
 * The contest that is going on, or else the latest.
 */
contest: ContestView | null, 
/**
 * Those before it, the latest first.
 */
earlier: Array<EarlierContest>, };

export type Grade = "easy" | "medium" | "hard";

/**
 * What a review said of one action.
 */
export type JudgedAction = { index: number, 
/**
 * Whether there was more than one action to choose from.
 */
choice: boolean, loss: number, mistake: boolean, luck: number, };

export type Judgement = { 
/**
 * The action's index in the game, from 0.
 */
index: number, seat: Seat, 
/**
 * The best action, if there was more than one to choose from.
 */
best: string | null, 
/**
 * What the choice lost against the best.
 */
loss: number, 
/**
 * Whether the loss is too large to be an error of the estimate.
 */
mistake: boolean, 
/**
 * What the throw gave against the average throw.
 */
luck: number, 
/**
 * How each seat stands afterwards, in turn order.
 */
outlook: Array<number>, exact: boolean, };

export type Kasi = { cup: Cup, claimants: Array<Player>, };

export type KeptWay = { name: string, rules: string, };

/**
 * What a member of the table may hand out.
 */
export type Keys = { 
/**
 * The key of the latest invitation, which gives any open seat.
 */
invitation: string, watch: string, 
/**
 * The short code that leads to the latest invitation, while a seat is open.
 */
code: string | null, };

export type Leg = { round: number, 
/**
 * The game's number in its pairing, from 1. One beyond `games` is a knock-out's decider.
 */
game: number, games: number, 
/**
 * The member's side's tally from the pairing's earlier games, and the other side's.
 */
totals: [number, number] | null, };

/**
 * How a player has done against one level at one game.
 */
export type LevelScore = { game: GameKind, bot: string, won: number, drawn: number, lost: number, };

export type Lift = { cup: Cup, action: string, barred: PallanguzhiActionError | null, };

export type LinkKind = "device" | "recovery";

export type LinkOwner = { name: string | null, emblem: Emblem | null, 
/**
 * Whether this device is theirs already.
 */
here: boolean, };

export type Listed = { table: TableId, view: TableView, };

export type ListedGathering = { gathering: GatheringId, title: string, };

export type Listing = { fate: OwnerFate, owner: Ownership, 
/**
 * Whether any other device has ever been joined to the player.
 */
has_other_devices: boolean, 
/**
 * Every game in progress that is this player's alone.
 */
in_progress: Array<[TableId, Mark]>, 
/**
 * The latest games that were finished on a device, the latest first.
 */
finished: Array<[TableId, Mark]>, scores: Array<LevelScore>, 
/**
 * Whether the player is in a game with other people that is played without help.
 */
has_unhelped: boolean, 
/**
 * The positions from those games that they may not be helped with.
 */
withheld: unknown[], 
/**
 * The digest of their practice, if that can be read.
 */
notebook: string | null, };

/**
 * The entries of a log that follow the version `after`.
 */
export type Log = { after: number, entries: Array<string>, mark: Mark, };

/**
 * How far a log has got. Two lines of play can reach the same version, and the time tells them apart.
 */
export type Mark = { version: number, 
/**
 * When its last entry was made, in milliseconds since 1970.
 */
at: number, };

export type MemberView = { member: number, 
/**
 * It is null for someone who has asked to be forgotten, or was removed and not renamed since.
 */
name: string | null, emblem: Emblem | null, organiser: boolean, 
/**
 * Whether they have the gathering, or one of its tables, open.
 */
here: boolean, left: boolean, };

/**
 * The last of an update's moves, which its player has not seen.
 */
export type Missed = { moves: number, before: GameView, };

/**
 * What a Pachisi player keeps by declining, which the best of the open moves would give up.
 */
export type Motive = { "code": "castle-for-score", score: number, } | { "code": "out-of-reach", colour: Colour, } | { "code": "exact-score", score: number, } | { "code": "ambush", colour: Colour, } | { "code": "on-castle" } | { "code": "partner-behind", colour: Colour, } | { "code": "no-gain" };

/**
 * An action that was played, with everything that it did.
 */
export type Move = { 
/**
 * The position that it was played in, from which a query can play it again.
 */
before: string, seat: Seat, action: string, 
/**
 * Why a computer declined to move. Only a table's updates give it.
 */
motive?: Motive, } & ({ "game": "pallanguzhi", "steps": Array<PallanguzhiStep> } | { "game": "pachisi", "steps": Array<PachisiStep> });

export type NamedRecord = { 
/**
 * A name for its file, which no other game's has.
 */
name: string, text: string, };

export type Occupant = { "kind": "person", 
/**
 * Whether this player holds the seat.
 */
here: boolean, 
/**
 * Whether the host holds the seat.
 */
host: boolean, name: string | null, emblem?: Emblem, 
/**
 * It is true if the player has said that it is a program, and is otherwise left out.
 */
program?: boolean, 
/**
 * Why the computer is playing for them, if it is.
 */
absence: Absence | null, } | { "kind": "computer", bot: string, } | { "kind": "open", 
/**
 * The name that a freed seat keeps.
 */
name?: string, };

/**
 * What one player is told of a summary.
 */
export type Outline = { version: number, 
/**
 * When something last happened in the game, in milliseconds since 1970.
 */
updated_at: number, game: GameView, seats: { [key in Seat]: Occupant }, 
/**
 * The seat to draw at the bottom of the screen.
 */
near: Seat, 
/**
 * The seat that players are numbered from. It follows its player through rematches.
 */
first: Seat, 
/**
 * Whether more than one player takes part, or is invited to.
 */
shared: boolean, 
/**
 * Whether the table is for days, rather than for now.
 */
slow: boolean, 
/**
 * Whether a seat is empty because its player has left.
 */
deserted: boolean, 
/**
 * Whether this player is the host.
 */
host: boolean, 
/**
 * The seat that this player had until someone else opened it, if they now have none.
 */
unseated: Seat | null, 
/**
 * Whether the game began from the starting position, is one player's alone, and no person has
 * chosen a move yet.
 */
untouched: boolean, 
/**
 * The people, or the open seats, that the game cannot go on without.
 */
waiting_for: Array<Seat>, 
/**
 * Whether a move was taken back against the computer.
 */
assisted: boolean, 
/**
 * How the game ended. It is null while the game goes on.
 */
result: GameResult | null, 
/**
 * A seat of the player who asked for this game as a rematch, until another plays in it.
 */
offered_by: Seat | null, challenge: Challenge | null, 
/**
 * Why the table wants this player's attention, if it does.
 */
call: Call | null, 
/**
 * The gathering that the table was made in.
 */
gathering?: GatheringId, 
/**
 * Whether that gathering is the host, so that the players can only play or resign.
 */
refereed?: boolean, 
/**
 * Whether it is holding the game up.
 */
paused?: boolean, clock?: ClockView, };

export type Outlined = { table: TableId, view: Outline, };

/**
 * What only one player is told.
 */
export type Own = { 
/**
 * Their number, if they are a member.
 */
member: number | null, 
/**
 * The member whose place their key gives.
 */
place: number | null, 
/**
 * For an organiser, the places that are on offer to other devices.
 */
offered: Array<number>, 
/**
 * For an organiser, those who have been removed, with their names.
 */
removed: { [key in number]: string | null }, };

/**
 * What has become of the owner that a device named.
 */
export type OwnerFate = "same" | "signed-out" | "unknown";

/**
 * The handles of a device, and of the player whose games it holds.
 */
export type Ownership = { device: string, player: string, };

/**
 * Why an action cannot be played.
 */
export type PachisiActionError = { "code": "not-an-action" } | { "code": "game-over" } | { "code": "throw-due" } | { "code": "move-due", score: number, } | { "code": "impossible-throw", score: number, cowries: number, } | { "code": "no-piece", colour: Colour, step: number, } | { "code": "wrong-distance", score: number, } | { "code": "needs-grace" } | { "code": "castle-held", to: Place, } | { "code": "overshoot", needed: number, } | { "code": "one-short" } | { "code": "pair-held", to: Place, } | { "code": "goes-round", to: Place, } | { "code": "must-move" } | { "code": "third-grace" };

export type PachisiBoard = { rules: PachisiRules, colours: Array<ColourView>, 
/**
 * Whose pieces the mover moves. It is null once the game is over.
 */
moves_for: Colour | null, 
/**
 * The graces played in a row in this turn, if the rules count them.
 */
graces: number, 
/**
 * The throw waiting to be played.
 */
throw: Throw | null, 
/**
 * The colours still throwing to decide who starts. It is empty once the starter is known.
 */
throw_off: Array<Contender>, 
/**
 * The moves that the waiting throw allows.
 */
advances: Array<Advance>, 
/**
 * The places whose pieces cannot use the waiting throw.
 */
barred: Array<Barred>, };

/**
 * Why a text is not a position.
 */
export type PachisiPositionError = { "code": "wrong-colours", expected: string, } | { "code": "piece-count", colour: Colour, found: number, expected: number, } | { "code": "impossible-step", colour: Colour, found: string, } | { "code": "free-entry-used", colour: Colour, } | { "code": "opponents-meet", colour: Colour, step: Place, opponent: Colour, } | { "code": "no-mover" } | { "code": "throw-or-throw-off", found: string, } | { "code": "impossible-score", found: string, cowries: number, } | { "code": "impossible-throw-off" } | { "code": "finished-mover", colour: Colour, } | { "code": "already-won" } | { "code": "no-winner" } | { "code": "impossible-graces" } | { "code": "impossible-captured" } | { "code": "home-without-capture", colour: Colour, };

/**
 * A rule set, made by parsing its text. It is written without the options left at their default.
 *
 * ```
 * use thinnai_pachisi::{Colour, Rules};
 *
 * let rules: Rules = "standard pieces=4 solo=2".parse()?;
 * assert_eq!(rules.colours(), [Colour::Yellow, Colour::Black]);
 * assert_eq!(rules.to_string(), "standard solo=2");
 * # Ok::<(), thinnai_pachisi::RulesError>(())
 * ```
 */
export type PachisiRules = { cowries: 6 | 7, solo: number | null, pieces: number, entry: Entry, alternative_scores: boolean, may_decline: boolean, safe_pairs: boolean, needs_capture: boolean, partner_throws: boolean, void_third_grace: boolean, };

/**
 * One thing that happens in an action. Applying its steps in order gives the next position.
 *
 * ```
 * use thinnai_pachisi::{Colour, Game, Position, Step};
 *
 * let rules = "standard solo=2 pieces=2".parse()?;
 * let mut position = Position::parse(rules, "Y:0,26 B:0,64 Y throw=4")?;
 * let mut steps = Vec::new();
 * position.play(position.parse_action("26-30")?, |step| steps.push(step))?;
 * assert!(matches!(steps[1], Step::Captured { colour: Colour::Black, .. }));
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export type PachisiStep = { "type": "threw-off", colour: Colour, throw: Throw, } | { "type": "tied", colour: Colour, } | { "type": "starts", colour: Colour, } | { "type": "threw", colour: Colour, throw: Throw, } | { "type": "advanced", colour: Colour, from: Place, to: Place, } | { "type": "captured", colour: Colour, from: Place, by: Colour, } | { "type": "declined", colour: Colour, } | { "type": "barred", colour: Colour, from: Place, reason: PachisiActionError, } | { "type": "no-move", colour: Colour, } | { "type": "finished", colour: Colour, } | { "type": "throws-again", colour: Colour, reason: Earned, } | { "type": "turn-passed", to: Colour, } | { "type": "won", colour: Colour, } | { "type": "opened-way-home", colour: Colour, } | { "type": "grace-voided", colour: Colour, };

export type PairingView = { 
/**
 * The first side opens the first game. The second is empty for the computer, or a bye.
 */
sides: [Array<number>, Array<number>], bye: boolean, 
/**
 * The sides' tallies in each game that has ended.
 */
games: Array<[number, number]>, 
/**
 * Whether a side resigned, forfeited or left.
 */
conceded: boolean, verdict: Verdict | null, 
/**
 * Whether that is an organiser's word, rather than what the games said.
 */
ruled: boolean, };

/**
 * Why an action cannot be played.
 */
export type PallanguzhiActionError = { "code": "not-a-cup" } | { "code": "game-over" } | { "code": "empty-cup", cup: number, } | { "code": "closed-cup", cup: number, } | { "code": "kasi", cup: number, };

export type PallanguzhiBoard = { rules: PallanguzhiRules, 
/**
 * The shells in each cup, in the order of sowing from South's cup 1. Null is a closed cup.
 */
cups: Array<number | null>, 
/**
 * The shells in South's store, and then in North's.
 */
stores: [number, number], 
/**
 * Each player's store plus the shells in their row and their share of any kasis, which is
 * their score if the game stops here.
 */
holdings: [number, number], round: number, quiet: number, 
/**
 * The shells that make a pasu.
 */
pasu_shells: number, 
/**
 * The kasis, if the rules have them.
 */
kasis: Array<Kasi>, 
/**
 * Whether the mover is taking a second turn.
 */
second_turn: boolean, 
/**
 * Each of the mover's cups, with its action and any reason that it cannot be lifted.
 */
lifts: Array<Lift>, };

/**
 * Why a text is not a position.
 */
export type PallanguzhiPositionError = { "code": "rows-stores-mover" } | { "code": "cup-count", player: Player, found: number, } | { "code": "not-shells", found: string, } | { "code": "shell-count", found: number, expected: number, } | { "code": "not-a-player", found: string, } | { "code": "round-or-quiet", found: string, } | { "code": "quiet-too-high" } | { "code": "round-under-standard" } | { "code": "round-out-of-range", last: number, } | { "code": "closed-in-first-round" } | { "code": "closed-in-both-rows" } | { "code": "closed-before-open", player: Player, } | { "code": "row-closed", player: Player, } | { "code": "round-over" } | { "code": "board-not-cleared" } | { "code": "rounds-remain" } | { "code": "impossible-again" } | { "code": "impossible-claims" } | { "code": "empty-kasi", player: Player, };

/**
 * A rule set, made by parsing its text. It is written without the options left at their default.
 *
 * ```
 * use thinnai_pallanguzhi::Rules;
 *
 * let rules: Rules = "Traditional pasu=owner shells = 5".parse()?;
 * assert_eq!(rules.shells(), 5);
 * assert_eq!(rules.to_string(), "traditional shells=5");
 * # Ok::<(), thinnai_pallanguzhi::RulesError>(())
 * ```
 */
export type PallanguzhiRules = { shells: number, } & ({ "preset": "standard", 
/**
 * Where a last shell in an empty cup captures.
 */
capture: Capture, } | { "preset": "traditional", 
/**
 * Who captures a pasu.
 */
pasu: Pasu, 
/**
 * Whether the capture that ends a turn also takes the cup across the board.
 */
opposite: boolean, 
/**
 * The last round, 1 to 99.
 */
rounds: number, 
/**
 * What follows a capture of the cup beyond an empty one.
 */
then: Then, 
/**
 * Whether a player with no cup to lift is passed over. If not, the round ends.
 */
empty_row_passes: boolean, 
/**
 * Whether the middle cup of each row is a kasi, which is claimed and never lifted.
 */
kasi: boolean, 
/**
 * Whether the board is drawn mirrored. It changes no position or action.
 */
clockwise: boolean, });

/**
 * One thing that happens in a turn. Applying a turn's steps in order gives the next position.
 *
 * ```
 * use thinnai_pallanguzhi::{Game, Position, Step};
 *
 * let mut position = Position::start("standard".parse()?);
 * let mut steps = Vec::new();
 * position.play(position.parse_action("4")?, |step| steps.push(step))?;
 * assert!(matches!(steps[..2], [Step::Lifted { shells: 6, .. }, Step::Dropped { .. }]));
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export type PallanguzhiStep = { "type": "lifted", cup: Cup, shells: number, } | { "type": "dropped", cup: Cup, } | { "type": "captured", cup: Cup, shells: number, by: Player, reason: CaptureReason, } | { "type": "turn-ended", reason: TurnEnd, } | { "type": "round-ended", round: number, reason: RoundEnd, } | { "type": "swept", cup: Cup, shells: number, } | { "type": "round-started", round: number, opener: Player, } | { "type": "filled", cup: Cup, shells: number, } | { "type": "closed", cup: Cup, } | { "type": "game-ended", reason: GameEnd, } | { "type": "claimed", cup: Cup, by: Player, } | { "type": "moves-again", player: Player, } | { "type": "passed-over", player: Player, } | { "type": "awarded", cup: Cup, shells: number, to: Player, reason: Award, };

/**
 * What a key allows. Each kind also allows watching.
 */
export type Pass = { "kind": "invitation" } | { "kind": "watch" } | { "kind": "seat", seat: Seat, };

/**
 * Who captures a cup at the moment that it comes to hold a [pasu](Rules::pasu_shells).
 */
export type Pasu = "owner" | "sower" | "none";

/**
 * Where a piece stands: its step along its own colour's route, 0 to 84.
 *
 * ```
 * use thinnai_pachisi::{Colour, Place};
 *
 * let (tip, own_tip) = (Place::new(25).unwrap(), Place::new(8).unwrap());
 * assert!(tip.is_castle());
 * assert_eq!(tip.square(Colour::Yellow), own_tip.square(Colour::Red));
 * ```
 */
export type Place = number;

export type Plan = { format: Format, game: GameKind, rules: string, 
/**
 * Whether a pairing is two games, with the start swapped. A game with throws has only one.
 */
two_games: boolean, 
/**
 * Whether the one who is left over plays the computer, in place of a bye.
 */
computer: boolean, 
/**
 * The time for each move, if there is a limit.
 */
move_seconds: number | null, 
/**
 * The break after which the next round starts by itself. With none, it waits for an organiser.
 */
break_seconds: number | null, };

/**
 * The owner of a row. South moves first.
 */
export type Player = "S" | "N";

export type PlayerAction = { "type": "sync", was: Profile, now: Profile, } | { "type": "make-link", kind: LinkKind, } | { "type": "cancel-link", kind: LinkKind, } | { "type": "read-link", key: string, } | { "type": "use-link", key: string, } | { "type": "sign-out", device: string, } | { "type": "subscribe", endpoint: string, p256dh: string, auth: string, language: string, } | { "type": "unsubscribe", } | { "type": "forget", };

/**
 * Times are in milliseconds since 1970.
 */
export type PlayerView = { profile: Profile, 
/**
 * This device is first.
 */
devices: Array<DeviceView>, 
/**
 * When the recovery link was made, if there is one.
 */
recovery_made_at: number | null, 
/**
 * Whether it has died with a device that was signed out, and no other has been made.
 */
recovery_lost: boolean, 
/**
 * The `applicationServerKey` to subscribe with.
 */
push_key: string, 
/**
 * The key of a link that this request has made. It is never told again.
 */
key: string | null, 
/**
 * The answer to `read-link`.
 */
owner: LinkOwner | null, };

export type PositionError = PallanguzhiPositionError | PachisiPositionError;

export type PracticeAction = { "type": "read", puzzle?: Spot, } | { "type": "survey", 
/**
 * The games to pass over, because they cannot be reviewed just now.
 */
skip: Array<TableId>, } | { "type": "tried", puzzle: Spot, solved: boolean, 
/**
 * The day whose daily puzzle it is.
 */
daily?: number, } | { "type": "drilled", drill: Spot, solved: boolean, } | { "type": "drop-drill", drill: Spot, } | { "type": "reviewed", table: TableId, judged: Array<JudgedAction>, } | { "type": "clear", };

export type PracticeView = { 
/**
 * The days in a row on which the daily puzzle has been solved, up to today or yesterday.
 */
streak: number, solved_today: boolean, puzzles_solved: number, 
/**
 * Whether the puzzle that the request named has been solved.
 */
is_solved: boolean, 
/**
 * The grade that suits the player in each game.
 */
grades: Array<[GameKind, Grade]>, drills: DrillView, 
/**
 * These two are given only for `survey`.
 */
progress: Array<Progress>, unreviewed: Unreviewed | null, };

export type Preview = { "game": "pallanguzhi", action: string, 
/**
 * Where the last shell falls.
 */
last: Cup | null, 
/**
 * The shells captured by the mover, and by the opponent, before any sweep.
 */
won: number, given: number, 
/**
 * The captured shells, by the cup that they came from.
 */
taken: Array<[Cup, number]>, 
/**
 * The kasis that the mover claims for the first time.
 */
claims: Array<Cup>, 
/**
 * Whether the mover also makes the next move of the round.
 */
again: boolean, } | { "game": "pachisi", action: string, 
/**
 * The chance that the piece is hit where it is, and where it would land.
 */
risk_before: number, risk: number, };

/**
 * Databases hold this, so it is only ever added to.
 */
export type Profile = { name: string | null, emblem: Emblem | null, 
/**
 * By game. A game with no ways is left out.
 */
ways: { [key in string]: Ways }, };

/**
 * Losses are for each choice, and they and luck are in a review's units.
 */
export type Progress = { game: GameKind, rules: string, 
/**
 * The latest games, oldest first.
 */
games: Array<GameFigures>, 
/**
 * The loss over the last `recent` of those, and their mean luck.
 */
recent: number, loss: number, luck: number, 
/**
 * Each level and its loss. It is empty if they have not been measured under these rules.
 */
levels: Array<[string, number]>, 
/**
 * How many more games are needed to tell.
 */
needed: number, 
/**
 * The level that the player plays like, and the one to try next.
 */
like: string | null, next: string | null, };

/**
 * What anyone needs to check a game's throws.
 */
export type Proof = { 
/**
 * The SHA-256 of the seed.
 */
commitment: string, salts: { [key in Seat]: Salt }, 
/**
 * The seats whose salt the first throw is waiting for.
 */
awaited: Array<Seat>, 
/**
 * The seed behind the throws. It is null until the game is over.
 */
seed: string | null, };

/**
 * What a push message holds. A service worker may be older than the server that sends it.
 */
export type Push = { table: TableId, language: string, cause: Cause, game: GameKind, 
/**
 * Who asked or sat down, or else another person at the table.
 */
name: string | null, };

export type Puzzle = { rules: string, position: string, 
/**
 * How many turns one must look ahead, this one included, for the winning cup to stand out. Seven
 * stands for any more, and 0 for a puzzle that is not about looking ahead.
 */
sight: number, grade: Grade, 
/**
 * What follows from each legal action.
 */
tries: Array<Try>, reason: Reason | null, };

export type PuzzlePick = { "by": "daily", 
/**
 * The player's own date, in days since 1970. By default it is today's, by UTC.
 */
day?: number, } | { "by": "seeded", seed: number, grade: Grade, game?: GameKind, rules?: string, } | { "by": "position", position: string, game?: GameKind, rules?: string, } | { "by": "drill", game: GameKind, rules: string, position: string, };

export type Reacted = { table: TableId, seat: Seat, reaction: Reaction, };

/**
 * All that players can say to each other.
 */
export type Reaction = "hello" | "well-played" | "oh-no" | "thinking" | "back-soon" | "thanks";

/**
 * Why a choice in Pachisi is best. `risk` is the chance of being hit that it leaves to the piece
 * with the most to lose, and `otherwise` is that which the next best choice leaves.
 */
export type Reason = { "kind": "shield", risk: number, otherwise: number, } | { "kind": "risk", risk: number, otherwise: number, } | { "kind": "wait", motive: Motive, } | { "kind": "capture", steps: number, };

export type RecordError = { 
/**
 * The line at fault. It is null when the fault is in the record as a whole.
 */
line: number | null, problem: RecordProblem, };

export type RecordProblem = { "code": "too-large" } | { "code": "not-text" } | { "code": "no-game" } | { "code": "unknown-game", found: string, } | { "code": "repeated", key: string, } | { "code": "late-header", key: string, } | { "code": "second-game" } | { "code": "stray-text", found: string, } | { "code": "open-comment" } | { "code": "bad-rules", detail: string, } | { "code": "bad-position", reason: PositionError, } | { "code": "illegal", number: number, action: string, reason: ActionError, } | { "code": "misnumbered", found: string, } | { "code": "wrong-result", found: string, played: string, } | { "code": "ends-early", found: string, } | { "code": "bad-resignation", found: string, } | { "code": "bad-proof" } | { "code": "wrong-seed" } | { "code": "wrong-throw", number: number, action: string, expected: string, };

/**
 * A game laid out for stepping through.
 */
export type RecordView = { 
/**
 * The game's record, as Thinnai writes it.
 */
text: string, start: GameView, 
/**
 * The moves, without the steps that only an animation needs.
 */
moves: Array<Move>, 
/**
 * The position after the last move.
 */
end: string, result: GameResult | null, names: { [key in Seat]: string }, 
/**
 * This player's seats, if they played the game.
 */
here: Array<Seat>, seats: { [key in Seat]: Occupant }, 
/**
 * The seat to draw at the bottom of the screen.
 */
near: Seat, 
/**
 * Whether a move was taken back against the computer.
 */
assisted: boolean, 
/**
 * The indices in `moves` of those that the computer made in a person's seat.
 */
by_computer: Array<number>, 
/**
 * How many of the first `moves` were drawn at random to open a match's game.
 */
random_opening: number, 
/**
 * The record's other headers.
 */
notes: Array<[string, string]>, 
/**
 * Whether the record has a proof of its throws, which has been checked.
 */
proven_throws: boolean, warnings: Array<RecordWarning>, };

/**
 * A line with no effect on the game, which looks as if it was meant to have one.
 */
export type RecordWarning = { line: number, found: string, 
/**
 * An example of what the line resembles.
 */
meant: string, cause: RecordWarningCause, };

export type RecordWarningCause = "slip" | "named" | "title";

/**
 * Why a request changed nothing. The page words each code in the player's language; `Display` is
 * the English for programs.
 */
export type Refusal = { "code": "malformed", detail: string, } | { "code": "bad-rules", detail: string, } | { "code": "bad-position", reason: PositionError, } | { "code": "bad-seats", expected: string, } | { "code": "unknown-bot", detail: string, } | { "code": "no-such-table" } | { "code": "bad-name", longest: number, } | { "code": "not-your-table" } | { "code": "bad-key" } | { "code": "unknown-code" } | { "code": "no-such-seat" } | { "code": "seat-taken" } | { "code": "not-a-person" } | { "code": "not-host" } | { "code": "not-playing" } | { "code": "not-away" } | { "code": "not-your-seat", seat: Seat, } | { "code": "not-your-turn" } | { "code": "stale" } | { "code": "unknown-version" } | { "code": "illegal", reason: ActionError, } | { "code": "throw-due" } | { "code": "no-throw-due" } | { "code": "not-ready" } | { "code": "no-salt-wanted" } | { "code": "game-over" } | { "code": "log-full" } | { "code": "game-not-over" } | { "code": "nothing-to-undo" } | { "code": "already-asked" } | { "code": "nothing-to-answer" } | { "code": "needs-everyone" } | { "code": "bad-challenge" } | { "code": "unknown-person" } | { "code": "already-challenged" } | { "code": "bad-link" } | { "code": "unknown-device" } | { "code": "too-many-ways", most: number, } | { "code": "bad-subscription" } | { "code": "no-server" } | { "code": "on-device" } | { "code": "bad-log", version: number, } | { "code": "table-removed" } | { "code": "other-player" } | { "code": "refereed" } | { "code": "paused" } | { "code": "no-such-gathering" } | { "code": "not-a-member" } | { "code": "barred" } | { "code": "not-organiser" } | { "code": "last-organiser" } | { "code": "sole-organiser", gathering: GatheringId, title: string, } | { "code": "organisers-device" } | { "code": "entrants-device" } | { "code": "members-device" } | { "code": "link-worn-out" } | { "code": "no-such-member" } | { "code": "door-closed" } | { "code": "name-needed" } | { "code": "name-taken" } | { "code": "gathering-full", most: number, } | { "code": "gathering-too-old" } | { "code": "member-busy" } | { "code": "bad-contest", detail: string, } | { "code": "contest-full", most: number, } | { "code": "too-few-players" } | { "code": "contest-under-way" } | { "code": "contest-moved-on" } | { "code": "knock-out-begun" } | { "code": "knock-out-result" } | { "code": "partners-fixed" } | { "code": "help-is-off" } | { "code": "no-choice" } | { "code": "bad-record", error: RecordError, } | { "code": "too-long", most: number, } | { "code": "not-a-puzzle" } | { "code": "no-puzzles" } | { "code": "too-fast", seconds: number, } | { "code": "too-many-tables", seconds: number, } | { "code": "too-many-codes", seconds: number, } | { "code": "too-many-connections" } | { "code": "too-many-watchers" } | { "code": "busy" } | { "code": "unavailable" } | { "code": "damaged" };

/**
 * The next game. This table's invitation and watching keys open it too.
 */
export type Rematch = { table: TableId, 
/**
 * A seat of the player who began it.
 */
by: Seat | null, };

/**
 * A client's request. It is sent with an `id` beside these fields, which the reply repeats.
 */
export type Request = { "type": "create", setup: Setup, 
/**
 * The person whom the one open seat is for.
 */
challenge?: string, } | { "type": "find", code: string, 
/**
 * Whether a gathering's code will do, as well as a table's.
 */
gatherings?: boolean, } | { "type": "open", table: TableId, 
/**
 * The key from a link. A member needs none.
 */
key?: string, since?: number, 
/**
 * Whether someone with an invitation has chosen to watch. By default they have, unless it
 * gives them a seat.
 */
watch?: boolean, 
/**
 * Asks for only the recent moves, in place of the whole game.
 */
recent?: boolean, } | { "type": "close", table: TableId, } | { "type": "command", table: TableId, version: number, command: Command, } | { "type": "offer-seat", table: TableId, seat: Seat, offered: boolean, } | { "type": "react", table: TableId, reaction: Reaction, } | { "type": "remove", table: TableId, } | { "type": "carry-on", table: TableId, } | { "type": "list", skip?: number, } | { "type": "finished", skip: number, } | { "type": "overview", skip?: number, } | { "type": "seen", table: TableId, version?: number, } | { "type": "mute", person: string, muted: boolean, } | { "type": "records", skip: number, } | { "type": "player", action: PlayerAction, 
/**
 * What this device is called in the player's list.
 */
label?: string, } | { "type": "sync", 
/**
 * Whose they are. Only `list` may be sent without it.
 */
owner?: Ownership, action: SyncAction, } | { "type": "gather", founding: Founding, } | { "type": "gathering", gathering: GatheringId, 
/**
 * The key from a link. A member needs none.
 */
key?: string, action: GatheringAction, } | { "type": "about", } | { "type": "ping", } | { "type": "query", game: GameKind, rules?: string, position?: string, actions?: Array<string>, } | { "type": "record", table: TableId, key?: string, } | { "type": "read", base64: string, } | { "type": "preview", table: TableId, } | { "type": "hint", table: TableId, } | { "type": "analyse", game: GameKind, rules: string, position: string, } | { "type": "review", game: GameKind, rules: string, position: string, actions: Array<string>, } | { "type": "puzzle", pick: PuzzlePick, } | { "type": "practice", 
/**
 * The player's own date, in days since 1970.
 */
today: number, action: PracticeAction, } | { "type": "cancel", request: string, };

/**
 * Why a round ended.
 */
export type RoundEnd = "empty-row" | "few-shells" | "no-progress";

export type RoundView = { round: number, began_at: number, 
/**
 * The boards in order, from 1.
 */
pairings: Array<PairingView>, };

/**
 * A player's random contribution to the throws: 32 bytes, as 64 hexadecimal digits.
 */
export type Salt = string;

/**
 * A place at a game, known by its letter in the notation: `S`, `N`, `Y`, `R`, `B` or `G`.
 */
export type Seat = string;

export type SeatPlayer = { "kind": "person", name?: string, emblem?: Emblem, } | { "kind": "computer", bot: string, } | { "kind": "open", };

export type SeatSummary = { seat: Seat, choices: number, mistakes: number, loss: number, luck: number, };

/**
 * The games that these players have finished in a row.
 */
export type Series = { games: number, 
/**
 * Each player's wins, by the seat that they now have. Partners each count their side's wins.
 */
wins: { [key in Seat]: number }, };

export type ServerMessage = { id: string | null, } & ({ "type": "created", table: TableId, } | { "type": "found", table: TableId, key: string, } | { "type": "update", table: TableId, company: Company, 
/**
 * What the key given to `open` allows now.
 */
pass: Pass | null, 
/**
 * The seats that this player could take, if they have none.
 */
vacancy: Vacancy | null, 
/**
 * The platform's clock, in milliseconds since 1970.
 */
now: number, view: TableView, 
/**
 * The update suits a client that has this version or a later one. If it is 0, the update holds
 * the whole game, or else its recent moves after `keep` that are left out.
 */
since: number, keep: number, moves: Array<Move>, missed?: Missed, } | { "type": "reacted" } & Reacted | { "type": "moved", table: TableId, at: TableId, } | { "type": "closed" } | { "type": "removed" } | { "type": "done", version: number, 
/**
 * What a command that offers a place has made. It is never told again.
 */
ticket?: Ticket, } | { "type": "tables", tables: Array<Listed>, next: number | null, } | { "type": "finished", tables: Array<Listed>, more: boolean, scores: Array<LevelScore>, } | { "type": "overview", tables: Array<Outlined>, next: number | null, people: Array<Acquaintance>, gatherings: Array<ListedGathering>, } | { "type": "changed" } | { "type": "noted" } | { "type": "records", records: Array<NamedRecord>, next: number | null, } | { "type": "player" } & PlayerView | { "type": "listing" } & Listing | { "type": "uploaded" } & Mark | { "type": "log" } & Log | { "type": "notebook" } & StoredNotebook | { "type": "gathered", gathering: GatheringId, key: string | null, } | { "type": "gathering", gathering: GatheringId, view: GatheringView, own: Own, now: number, } | { "type": "summons", gathering: GatheringId, summons: Summons | null, decided: Decided | null, } | { "type": "boards", gathering: GatheringId, tables: Array<TableId>, changed: Array<WallBoard>, now: number, } | { "type": "shut-out", gathering: GatheringId, refusal: Refusal, } | { "type": "round" } & RoundView | { "type": "sheet", text: string, } | { "type": "game" } & RecordView | { "type": "previews", version: number, previews: Array<Preview>, } | { "type": "hint", version: number, hint: Appraisal, made: Move, preview: Preview | null, } | { "type": "values", values: Array<Appraisal>, } | { "type": "judged", judgements: Array<Judgement>, } | { "type": "reviewed", judgements: Array<Judgement>, summary: Summary, } | { "type": "puzzle", puzzle: Puzzle, date: string | null, } | { "type": "practice" } & PracticeView | { "type": "about", address: string | null, site: Site, } | { "type": "pong", version: number | null, } | { "type": "view", view: GameView, last: Move | null, } | { "type": "refused", refusal: Refusal, message: string, view: TableView | null, });

/**
 * The settings for a new table.
 */
export type Setup = { game: GameKind, rules?: string, position?: string, seats: { [key in Seat]: SeatPlayer }, 
/**
 * The seat drawn at the bottom of the screen. By default, the first that a person holds.
 */
near?: Seat, 
/**
 * Allows hints and previews even between people.
 */
help?: boolean, 
/**
 * Makes the table one for days.
 */
slow?: boolean, };

export type Site = { name: string | null, 
/**
 * The code of the language for someone who has not chosen one.
 */
language: string | null, 
/**
 * What Play starts, for someone who has not chosen. A game that is not here has its standard rules.
 */
rules: Array<DefaultRules>, };

export type Spot = { game: GameKind, rules: string, position: string, };

export type Stage = "ready" | "playing" | "break" | "finished";

export type Standing = { 
/**
 * It counts from 1. Those whom no tie-break parts share a place.
 */
place: number, members: Array<number>, points: number, 
/**
 * The first tie-break: the sum of their opponents' points.
 */
buchholz: number, 
/**
 * The second: the points of those whom they beat, and half those of any with whom they drew.
 */
sonneborn_berger: number, 
/**
 * The third. These three count only pairings against other entrants.
 */
won: number, drawn: number, lost: number, byes: number, 
/**
 * The wins, among `won`, over those who left a round robin before meeting them.
 */
walkovers: number, 
/**
 * Whether they will be paired in the next round.
 */
playing: boolean, };

export type StoredNotebook = { text: string, };

export type Summary = { 
/**
 * A summary for each seat, in turn order.
 */
seats: Array<SeatSummary>, 
/**
 * The indices of the actions that most changed who was winning, in order.
 */
turning_points: Array<number>, };

/**
 * The table at which a member is wanted.
 */
export type Summons = { table: TableId, 
/**
 * Its place in the contest, unless it is a friendly game.
 */
leg: Leg | null, };

export type SyncAction = { "type": "list", } | { "type": "upload", table: TableId, after: Mark | null, entries: Array<string>, } | { "type": "download", table: TableId, after: Mark | null, } | { "type": "remove", table: TableId, at: number, } | { "type": "read-notebook", } | { "type": "keep-notebook", replacing: string, text: string, };

/**
 * How things stand after a pass.
 */
export type SyncStatus = { 
/**
 * Why the pass stopped early, if it did. The next should then ask for a listing.
 */
setback: Refusal | null, 
/**
 * Whether the device has just dropped its copies, because it has been signed out.
 */
was_signed_out: boolean, 
/**
 * How many games have been played or removed since the server last heard of them.
 */
unsent_games: number, has_unsent_practice: boolean, 
/**
 * The games that the server will not take, and why.
 */
refused: Array<[TableId, Refusal]>, 
/**
 * The unfinished games that could be carried on here, the server's among them.
 */
in_progress: Array<TableId>, 
/**
 * Whether the player is in a game with other people that is played without help.
 */
has_unhelped: boolean, 
/**
 * Whether the player may carry on with a game on another device.
 */
has_other_devices: boolean, };

export type TableId = string;

export type TableView = { 
/**
 * The keys that this player may hand out. It is null for a watcher.
 */
keys: Keys | null, 
/**
 * The open seats that this player has filled, and can open again because they have not moved.
 */
reopenable: Array<Seat>, 
/**
 * Whether the table is waiting for this player to throw or choose.
 */
can_act: boolean, can_undo: boolean, 
/**
 * What the table plays for this player while it is slow.
 */
autoplay: Autoplay, 
/**
 * Whether hints and previews are allowed.
 */
help: boolean, takeback: TakebackView | null, 
/**
 * The indices of the moves that the computer made for someone who was away, or out of time.
 */
stood_in: Array<number>, 
/**
 * What is needed to check the throws. It is null in a game without throws, or one played
 * on a device.
 */
proof: Proof | null, series: Series, rematch: Rematch | null, 
/**
 * A seat of the player who turned down the last rematch, until another is offered.
 */
rematch_declined_by: Seat | null, 
/**
 * The game that this is a rematch of.
 */
previous: TableId | null, version: number, 
/**
 * When something last happened in the game, in milliseconds since 1970.
 */
updated_at: number, game: GameView, seats: { [key in Seat]: Occupant }, 
/**
 * The seat to draw at the bottom of the screen.
 */
near: Seat, 
/**
 * The seat that players are numbered from. It follows its player through rematches.
 */
first: Seat, 
/**
 * Whether more than one player takes part, or is invited to.
 */
shared: boolean, 
/**
 * Whether the table is for days, rather than for now.
 */
slow: boolean, 
/**
 * Whether a seat is empty because its player has left.
 */
deserted: boolean, 
/**
 * Whether this player is the host.
 */
host: boolean, 
/**
 * The seat that this player had until someone else opened it, if they now have none.
 */
unseated: Seat | null, 
/**
 * Whether the game began from the starting position, is one player's alone, and no person has
 * chosen a move yet.
 */
untouched: boolean, 
/**
 * The people, or the open seats, that the game cannot go on without.
 */
waiting_for: Array<Seat>, 
/**
 * Whether a move was taken back against the computer.
 */
assisted: boolean, 
/**
 * How the game ended. It is null while the game goes on.
 */
result: GameResult | null, 
/**
 * A seat of the player who asked for this game as a rematch, until another plays in it.
 */
offered_by: Seat | null, challenge: Challenge | null, 
/**
 * Why the table wants this player's attention, if it does.
 */
call: Call | null, 
/**
 * The gathering that the table was made in.
 */
gathering?: GatheringId, 
/**
 * Whether that gathering is the host, so that the players can only play or resign.
 */
refereed?: boolean, 
/**
 * Whether it is holding the game up.
 */
paused?: boolean, clock?: ClockView, };

export type TakebackView = { 
/**
 * Whose move it was.
 */
seat: Seat, 
/**
 * The other seats that have chosen a move since, which would be taken back too.
 */
replies: Array<Seat>, 
/**
 * The seats that have yet to answer. It is empty once one has declined.
 */
awaited: Array<Seat>, declined: boolean, };

/**
 * What follows when the cup beyond an empty one has yielded at least one shell.
 */
export type Then = "stop" | "sow-on" | "move-again";

/**
 * One way that the cowries can land.
 *
 * ```
 * use thinnai_pachisi::Cowries;
 *
 * let pachis = Cowries::Six.scoring(25).unwrap();
 * assert_eq!((pachis.mouths_up(), pachis.is_grace(), pachis.weight()), (0, true, 1));
 * ```
 */
export type Throw = { score: number, mouths_up: number, grace: boolean, };

/**
 * A key, and the short code that leads to it.
 */
export type Ticket = { key: string, code: string, };

export type Try = { solves: boolean, 
/**
 * The mover's proven margin, where the game is played out. It is otherwise 0.
 */
margin: number, 
/**
 * The best play by both players after this action, to the end.
 */
line: Array<string>, action: string, 
/**
 * The action's value, in the units of the engine protocol's `values`.
 */
worth: number, exact: boolean, };

/**
 * Why the sowing stopped.
 */
export type TurnEnd = "empty-cup" | "other-row" | "next-empty" | "bare-board" | "endless-relay" | "next-kasi";

export type TurnView = { seat: Seat, 
/**
 * Whether the seat throws, rather than chooses.
 */
chance: boolean, };

/**
 * A game to `review`, and how many there are with it.
 */
export type Unreviewed = { count: number, table: TableId, game: GameKind, rules: string, position: string, actions: Array<string>, seats: Array<Seat>, };

/**
 * The open seats that someone without one may take, and the key to `sit` with.
 */
export type Vacancy = { seats: Array<Seat>, key: string, };

/**
 * Which side of a pairing has won.
 */
export type Verdict = "first" | "second" | "draw" | "neither";

export type WallBoard = { table: TableId, 
/**
 * The board's number in the round, from 1. It is null outside a contest.
 */
board: number | null, members: { [key in Seat]: number }, view: Outline, };

export type Ways = { 
/**
 * The latest first. A rule set has one name.
 */
kept: Array<KeptWay>, 
/**
 * The rule set that Play starts, unless that is the standard one.
 */
usual: string | null, };

export const GAME_KINDS: GameKind[] = ["pallanguzhi", "pachisi"];
