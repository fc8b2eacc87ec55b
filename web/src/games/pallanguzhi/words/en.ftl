## The first screen

game-pallanguzhi = Pallanguzhi
about-pallanguzhi = Sow shells round the cups, and gather the most.

## Settings

setting-preview-pallanguzhi = In Pallanguzhi, one tap shows a move and a second plays it.
setting-counters = Pallanguzhi counters
setting-counters-cowries = Cowries
setting-counters-tamarind = Tamarind seeds
setting-counters-manjadi = Manjadi seeds

## Options for a new game

option-starter = Who starts
option-starter-near = Near row
option-starter-far = Far row
option-rounds = Length
option-rounds-1 = 1 round
option-rounds-99 = To the end
option-rounds-hint =
    { $value ->
        [99] Until someone cannot fill one cup: often dozens of rounds, and at most 99.
        [1] Whoever starts has the advantage.
       *[other] The players take turns to start. Whoever has more shells after the last round wins.
    }
option-shells = Shells in each cup
option-capture = Ending in an empty cup takes the opposite cup
option-capture-any-row = On either row
option-capture-own-row = Only on your own row
option-pasu = Who takes a pasu
option-pasu-owner = The row’s owner
option-pasu-sower = Whoever is sowing
option-pasu-none = Nobody
option-opposite = A capture beyond an empty cup takes
option-opposite-no = One cup
option-opposite-yes = The cup across from it too
option-rounds-number = { $value } rounds
option-shells-number = { $value }
option-pasu-hint = A pasu is a cup that reaches four, or six with twelve a cup.
option-then = After that capture
option-then-stop = The turn ends
option-then-sow-on = Sow on
option-then-move-again = A second turn
option-empty-row = When a player has nothing to sow
option-empty-row-ends = The round ends
option-empty-row-passes = The other plays on
option-kasi = The middle cups
option-kasi-no = Like the others
option-kasi-yes = Kasis
option-kasi-hint = A kasi is a treasury, which is claimed and never picked up.
option-clockwise = The shells travel
option-clockwise-no = Counter-clockwise
option-clockwise-yes = Clockwise

## Ways of playing

way-one-round = One round
way-one-round-about = Make four, or take the cup opposite.
way-one-round-source = This is the modern form. Our rulings on what it leaves open are in the full rules.
way-in-rounds = In rounds
way-in-rounds-about = Take the cup beyond an empty one, and refill from your winnings.
way-in-rounds-source = It follows Durai’s account of 1928. We rule that a round stops when fewer than four shells are left.
way-sowing-on = Sowing on
way-sowing-on-about = A capture does not end your turn, and every four that you make is yours.
way-sowing-on-source = It follows the accounts at indianetzone.com and dsource.in. You sow on from the next cup with shells, in either row.
way-kasi-pandi = Kasi Pandi
way-kasi-pandi-about = Twelve a cup, sown clockwise, with a treasury in the middle of each row.
way-kasi-pandi-source = It follows ikolam.com. Two other players’ accounts agree that it goes clockwise. We rule that sowing stops before a kasi, and that a kasi nobody claims goes to its owner.
way-vamana-guntalu = Vamana Guntalu
way-vamana-guntalu-about = From Andhra: take two facing cups at once, and claim the middle ones.
way-vamana-guntalu-source = It follows Das Gupta’s account of 1923, as the Ludii games library gives it. We have simplified how the kasis are shared.
way-ali-guli-mane = Ali Guli Mane
way-ali-guli-mane-about = From Karnataka: take two facing cups at once, and earn a second turn.
way-ali-guli-mane-source = This is the encyclopedias’ account. We rule that the second turn must be taken, and is lost if you have nothing to sow.
way-family-ali-guli-mane = Ali Guli Mane, family style
way-family-ali-guli-mane-about = Five a cup and no fours: only the cup beyond an empty one is taken.
way-family-ali-guli-mane-source = It follows rollthedice.in. In north Karnataka they play four a cup, which you can choose under “More options”.

## A rule set in a few lines

brief-pallanguzhi =
    { $preset ->
        [traditional] { $shells } a cup. Pick up the cup after your last shell; if it is empty, take the one beyond.
       *[standard] One round, { $shells } a cup. Sow on from where your last shell falls. Make four to take them, or end in an empty cup to take the one opposite.
    }
brief-capture-own-row = The opposite cup is taken only if you end in your own row.
brief-pasu-owner =
    A cup that reaches { $shells ->
        [12] six
       *[other] four
    } goes to its row’s owner.
brief-pasu-sower =
    A cup that reaches { $shells ->
        [12] six
       *[other] four
    } goes to whoever is sowing.
brief-pasu-none = There is no pasu: fours stay where they are.
brief-opposite-yes = A capture takes the cup across the board too.
brief-rounds =
    { $rounds ->
        [1] One round.
        [99] Rounds until someone cannot fill a cup.
       *[other] { $rounds } rounds, and the players take turns to start.
    }
brief-then-sow-on = After a capture, you sow on.
brief-then-move-again = A capture earns a second turn, but no third.
brief-empty-row-passes = A player with nothing to sow is passed over.
brief-kasi-yes = The middle cups are kasis, and are never picked up. Where you would take one, you claim it, and collect when the round ends.
brief-clockwise-yes = The shells travel clockwise.

## Seats and names

seat-S = South
seat-N = North

## At the table

prompt-cup = Tap a lit cup to sow its shells.
other-row = That cup is in the other row. Tap a lit one.
cups = Cups. Arrow keys move between them.
closed = closed
spell-row = { $name }. Cups 1 to 7: { $cups }. Store: { $store }.
cup-yours = your cup { $cup }
cup-of = { $name }’s cup { $cup }
cup-closed = { $which }, closed
cup-holding =
    { $shells ->
        [0] { $which }, empty
        [one] { $which }, { $shells } shell
       *[other] { $which }, { $shells } shells
    }
log-cup = { $name }: cup { $cup }
relay = Picking up { $shells } and sowing on.
pasu = Pasu!
captured-four =
    { $name } +{ $shells }. Pasu! { $cups ->
        [one] A cup
       *[other] These cups
    } reached { $pasu ->
        [6] six
       *[other] four
    }.
captured-opposite = { $name } +{ $shells }, opposite the empty cup where the last shell fell.
captured-beyond = { $name } +{ $shells }, from the cup beyond the empty one.
captured-across = { $name } +{ $shells }, from the cup across the board.
captured-in-all = { $gains }, from all this turn’s captures.
captured-and-again = { $gains }: the capture earns a second turn.
captured-in-turns = { $gains }, in { $turns } turns running.
turn-end-empty-cup = The last shell fell in an empty cup, with nothing opposite.
turn-end-other-row = The last shell fell in an empty cup of the other row: no capture.
turn-end-next-empty = The next cup was empty, with nothing beyond it.
turn-end-bare-board = No shells are left to sow.
turn-end-endless-relay = This sowing would never stop, so it ends after 1,000 lifts.
round-end-empty-row = A row has nothing to sow, so each player takes what is left in their own.
round-end-few-shells = Fewer than four shells are in play. Each player takes those in their row.
round-end-no-progress = No capture in 100 turns. Each player takes the shells in their row.
round-over = Round { $round } is over
round-started = Round { $round } begins.
round-of =
    { $rounds ->
        [99] Round { $round }
       *[other] Round { $round } of { $rounds }
    }
refill = Fill the cups
refilling = Each player refills their cups from their store.
cups-closing = Cups that cannot be filled stay closed this round.
game-end-last-round = That was the last round.
game-end-cannot-fill = One player has too few shells to fill a cup.
unit-shells = shells
unit-shells-held = shells, in store and row
moment-harvest = { $name }: { $shells } shells in a single turn.
sure-win-yours = You have over half the shells, so the game is yours.
sure-win = { $name } has over half the shells, and cannot be caught.
result-finished-early = Finished early, with over half the shells won.

how-pallanguzhi-aim = Gather more shells than the other player.
how-sow =
    Tap a cup in your row. Its shells drop one by one into the cups that follow, { $way ->
        [clockwise] clockwise
       *[counter] counter-clockwise
    }.
how-relay = If the last shell falls among others, that cup is picked up and sown too.
how-four = If the last shell makes four, you take them (“Pasu!”) and sow on from the next cup with shells.
how-empty-any-row = If it falls in an empty cup, you take the opposite cup and your turn ends.
how-empty-own-row = If it falls in an empty cup, your turn ends. On your own row, you also take the opposite cup.
how-standard-end = When a turn leaves either row empty, the game ends and each player keeps the shells in their row.
how-next = After the last shell, if the next cup has shells, they are picked up and sown too.
how-beyond = If the next cup is empty, you take the cup beyond it.
how-beyond-and-across = If the next cup is empty, you take the cup beyond it and the one across from that.
how-pasu-owner =
    Whenever a cup reaches { $pasu ->
        [6] six
       *[other] four
    } (“Pasu!”), the owner of its row takes them.
how-pasu-sower =
    Whenever a cup reaches { $pasu ->
        [6] six
       *[other] four
    } (“Pasu!”), whoever is sowing takes them.
how-round-end = A round ends when the player to move has no shells, or fewer than four are left. Each keeps the shells in their row.
how-rounds =
    { $rounds ->
        [1] This game is one round.
       *[other] Then each refills their cups with { $shells }, and any that cannot be filled are closed. The game ends when someone cannot fill one cup, or after { $rounds } rounds.
    }
how-trail = After a move, a dotted ring shows where it began, a dashed ring where it ended, and a figure what was captured.
prompt-second-turn = A second turn. Tap a lit cup.
kasi = Kasi!
kasi-unclaimed = a kasi, not yet claimed
kasi-claimed = a kasi, claimed by: { $name }
spell-kasi = The middle of the row, { $which }, is { $kasi }.
spell-second-turn = This is a second turn.
note-claimed = { $name }: a claim on the kasi, to be paid when the round ends.
note-moves-again = { $name }: the capture earns a second turn.
note-passed-over = { $name }: nothing to sow, so the turn passes.
note-awarded-claimed = { $name } +{ $shells }, from a kasi with one claim.
note-awarded-halved = { $name } +{ $shells }, half of a kasi that both claimed ({ $which }).
note-awarded-unclaimed = { $name } +{ $shells }, from that row’s unclaimed kasi.
turn-end-next-kasi = The next cup is a kasi, so the turn ends.

## Hints and previews

cup-number = Cup { $cup }
takes =
    { $shells ->
        [0] It takes nothing yet.
       *[other] It takes { $shells }.
    }
takes-and-gives = It takes { $won } and gives { $given }.
preview-ends = Ends in { $which }.
worth-ahead = Best play ends { $shells } ahead
worth-behind = Best play ends { $shells } behind
worth-level = Best play ends level
round-worth-ahead = Best play ends the round { $shells } ahead
round-worth-behind = Best play ends the round { $shells } behind
round-worth-level = Best play ends the round level
is-proven = { $words } (proven).
is-estimated = { $words } (an estimate).
claims-kasi =
    It claims { $count ->
        [one] a kasi
       *[other] both kasis
    }.
keeps-turn = The turn is kept.

## Review

round-verdict-best = The best move for this round
cost-pallanguzhi =
    { $cost ->
        [one] { $cost } shell
       *[other] { $cost } shells
    }
effect-sow =
    { $shells ->
        [0] Sow cup { $cup }, which takes nothing now but pays later
        [one] Sow cup { $cup }, and take 1 shell
       *[other] Sow cup { $cup }, and take { $shells } shells
    }
round-cost = { $cost } in this round
chart-pallanguzhi = The margin with best play, for
round-chart = Each round’s margin with best play, for
account-pallanguzhi = How each played
account-pallanguzhi-about = Losses are in shells of the round’s final margin. { $proven } of { $moves } moves have proven values.

## Puzzles

puzzle-ask = Only one cup wins. Which?
puzzle-sight =
    { $turns ->
        [one] Look { $turns } turn ahead.
       *[other] Look at least { $turns } turns ahead.
    }
puzzle-wins = Cup { $cup } wins by { $shells }, even against the best defence.
puzzle-loses = With best play, cup { $cup } loses by { $shells }. Watch how.
puzzle-draws = With best play, cup { $cup } only draws. Watch how.

## Records

record-empty-cup = Cup { $cup } is empty.

## Why an action is not allowed

illegal-not-a-cup = That is not a cup.
illegal-empty-cup = Cup { $cup } is empty. Tap a lit one.
illegal-closed-cup = Cup { $cup } is closed for this round.
illegal-kasi = Cup { $cup } is a kasi, which is never picked up.

## Why a position cannot be used

position-rows-stores-mover = A position is two rows, two stores and who moves, such as 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S.
position-cup-count = { $player }’s row needs 7 cups, not { $found }.
position-not-shells = “{ $found }” is not a number of shells.
position-shell-count = These rules need { $expected } shells in all, not { $found }.
position-not-a-player = Who moves must be S or N, not “{ $found }”.
position-round-or-quiet = Only round=, quiet=, again= and claims= can follow who moves, once each; not “{ $found }”.
position-quiet-too-high = quiet= can be at most 99.
position-round-under-standard = A standard game has no round=.
position-round-out-of-range = round= must be from 1 to { $last }.
position-closed-in-first-round = No cup is closed in round 1.
position-closed-in-both-rows = Only one row can have closed cups.
position-closed-before-open = { $player } has a closed cup before an open one.
position-row-closed = Every cup of { $player }’s is closed, so the game is already over.
position-round-over = That round is already over: a row is empty, or too few shells are left.
position-board-not-cleared = A finished game (-) has fourteen empty cups, and no quiet=, again= or claims=.
position-rounds-remain = That game is marked finished (-), but another round can be played.
position-impossible-again = again=yes marks a second turn, and only these rules have one: then=move-again.
position-impossible-claims = claims= needs rules with kasis, and gives -, S, N or SN for each, as in claims=SN,-.
position-empty-kasi = { $player }’s cup 4 is a kasi, which is never closed or empty during a game.

## The path through Learn

course-standard-about = Sow, relay and capture. Start here.
course-traditional-about = As Tamil families play.
course-kasi-about = Twelve a cup, and a treasury to claim.
picture-brass = A drawing of a brass board on claw feet, hung with small bells
picture-fish = A drawing of two wooden fish, hinged together, with seven cups in each
primer-pallanguzhi-strategy = Pallanguzhi strategy
primer-pallanguzhi-strategy-about = Openings, counting, and when not to grab.
