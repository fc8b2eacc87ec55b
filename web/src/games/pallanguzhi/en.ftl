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
option-preset = Way of playing
option-preset-standard = Standard
option-preset-traditional = Traditional
option-preset-hint =
    { $value ->
        [traditional] As Tamil families play: in rounds, refilling your cups from your winnings.
       *[standard] One quick round.
    }
option-rounds = Length
option-rounds-1 = 1 round
option-rounds-3 = 3 rounds
option-rounds-99 = To the end
option-rounds-hint =
    { $value ->
        [99] Until someone cannot fill one cup: often dozens of rounds, and at most 99.
       *[other] Whoever has more shells after the last round wins.
    }
option-shells = Shells in each cup
option-shells-5 = 5
option-shells-6 = 6
option-shells-7 = 7
option-capture = Ending in an empty cup takes the opposite cup
option-capture-any-row = On either row
option-capture-own-row = Only on your own row
option-pasu = Who takes a cup that reaches four
option-pasu-owner = The row’s owner
option-pasu-sower = Whoever is sowing
option-pasu-none = Nobody
option-opposite = The capture that ends a turn takes
option-opposite-no = One cup
option-opposite-yes = The cup across from it too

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
    { $shells ->
        [4] { $name } +4. Pasu! A cup reached four.
       *[other] { $name } +{ $shells }. Pasu! These cups reached four.
    }
captured-opposite = { $name } +{ $shells }, opposite the empty cup where the last shell fell.
captured-beyond = { $name } +{ $shells }, from the cup beyond the empty one.
captured-across = { $name } +{ $shells }, from the cup across the board.
captured-in-all = { $gains }, from all this turn’s captures.
turn-end-empty-cup = The last shell fell in an empty cup, with nothing opposite.
turn-end-other-row = The last shell fell in an empty cup of the other row: no capture.
turn-end-next-empty = The next cup was empty, with nothing beyond it.
turn-end-bare-board = No shells are left to sow.
turn-end-endless-relay = This sowing would never stop, so it ends after 1,000 lifts.
round-end-empty-row = A row is empty, so each player takes what is left in their own.
round-end-few-shells = Fewer than four shells are left. Each player takes those in their row.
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

how-pallanguzhi-aim = Gather more shells than the other player.
how-sow = Tap a cup in your row. Its shells drop one by one into the cups that follow, counter-clockwise.
how-relay = If the last shell falls among others, that cup is picked up and sown too.
how-four = If the last shell makes four, you take them (“Pasu!”) and sow on from the next cup with shells.
how-empty-any-row = If it falls in an empty cup, you take the opposite cup and your turn ends.
how-empty-own-row = If it falls in an empty cup, your turn ends. On your own row, you also take the opposite cup.
how-standard-end = When a turn leaves either row empty, the game ends and each player keeps the shells in their row.
how-next = After the last shell, if the next cup has shells, they are picked up and sown too.
how-beyond = If the next cup is empty, you take the cup beyond it and your turn ends.
how-beyond-and-across = If the next cup is empty, you take the cup beyond it and the one across from that, and your turn ends.
how-pasu-owner = Whenever a cup reaches four (“Pasu!”), the owner of its row takes them.
how-pasu-sower = Whenever a cup reaches four (“Pasu!”), whoever is sowing takes them.
how-round-end = A round ends when the player to move has no shells, or fewer than four are left. Each keeps the shells in their row.
how-rounds =
    { $rounds ->
        [1] This game is one round.
       *[other] Then each refills their cups with { $shells }, and any that cannot be filled are closed. The game ends when someone cannot fill one cup, or after { $rounds } rounds.
    }
how-trail = After a move, a dotted ring shows where it began, a dashed ring where it ended, and a figure what was captured.

## Lessons

course-standard = Pallanguzhi
course-standard-about = The quick, one-round game. Start here.
course-traditional = Traditional Pallanguzhi
course-traditional-about = In rounds, as Tamil families play.
lesson-sow = Sowing
lesson-sow-ask = The near row is yours. Tap the marked cup, and watch its three shells go.
lesson-sow-done = One shell fell in each cup that followed. The last fell in an empty cup, which ends your turn.
lesson-relay = Sowing on
lesson-relay-ask = This time the last shell will fall among others. Tap the marked cup.
lesson-relay-done = You picked up that whole cup and sowed on. One turn can go round the board many times.
lesson-opposite = Taking the opposite cup
lesson-opposite-ask = Nine shells lie across from your empty cup. Make your last shell fall there.
lesson-opposite-done = All nine go to your store. Look for an empty cup that faces a full one.
lesson-four = Making four
lesson-four-ask = One of your cups has three shells. Make your last shell the fourth.
lesson-four-done = Pasu! The four are yours, and you sow on from the next cup with shells.
lesson-end = The end of the game
lesson-end-ask = You are ahead, with one shell left in your row. Play it.
lesson-end-done = An empty row ends the game, and each keeps their own row. You win, 44 to 40. Now try the Beginner.
lesson-next = The next cup
lesson-next-ask = Tap the marked cup. Its shells drop one by one; watch the cup after the last.
lesson-next-done = That cup had shells, so you picked it up and sowed on, until the next cup was empty.
lesson-beyond = Beyond the empty cup
lesson-beyond-ask = Eight shells lie just beyond an empty cup. Stop right before that gap.
lesson-beyond-done = The next cup was empty, so you took the one beyond it, and your turn ended.
lesson-pasu = Pasu
lesson-pasu-ask = There is a cup of three in each row. Sow through both.
lesson-pasu-done = A four goes at once to the owner of its row, whoever made it. Mind the threes across the board!
lesson-rounds = Rounds
lesson-rounds-ask = This round is nearly over. Take the five, and see how the next begins.
lesson-rounds-done = Each refills from their winnings. The other side could fill only four cups, so three are closed.

## The guide

lesson-limits = So that every game ends
how-set-out = Each player has a row of seven cups, numbered from their own left, with { $shells } shells in each, and a store for what they win.
how-closed = Sowing passes over a closed cup, which may open again next round. The players take turns to begin a round.
ruling-stores = No shell is ever sown into a store. A handful that goes right round also drops one in the cup that it came from.
ruling-last-shell = The last shell stays where it fell. Only the cup across from it is taken.
ruling-next-cup = The next cup with shells may be in either row. If the board is bare, the turn ends.
ruling-mid-turn = A row that is empty only in the middle of a turn ends nothing, since the sowing may fill it again.
ruling-few-shells = The round stops at fewer than four shells, because two or three can chase each other for ever.
ruling-endless = A few sowings would never stop, so a turn ends after 1,000 lifts.
ruling-no-progress = After 100 turns in a row with no capture, the round ends, and each keeps their own row.
ruling-draw = If both have the same number of shells at the end, the game is a draw.

## The history

story-pits-title = Many pits
story-pits = In Tamil, pala is many and kuzhi is a pit. The word is old: about 550 CE, a copper-plate grant of the Pallava king Simhavarman calls a garden full of planting holes pallankuzhi-ka. The game is one of the mancalas, the family that also holds the Malay congkak and the Filipino sungka. It is at home in Tamil Nadu, Kerala and Sri Lanka, and in Karnataka and Andhra it answers to Ali Guli Mane, Vamana Guntalu and Kuzhipara.
story-verandah-title = On the verandah
story-verandah = Its players were mostly women and children, and their place was the thinnai, the raised verandah of the house. On Shivaratri, when people stay up the whole night, the game helped to keep them awake. A capture was met with a call, and you will see it here too: “Pasu!”
story-boards-title = Boards to hand down
story-boards = An everyday board is oiled teak or jackwood. One meant for the grandchildren might be sandalwood, ivory or silver.
picture-brass = A drawing of a brass board on claw feet, hung with small bells
story-brass = In Chettinad the board is brass, with claw feet and small bells.
picture-fish = A drawing of two wooden fish, hinged together, with seven cups in each
story-fish = Two hinged fish close over the cups. The British Museum has one, and they are still carved in Tamil Nadu.
story-counters-title = Shells and seeds
story-counters = People sow cowries, tamarind seeds, or the red manjadi seeds that also fill the offering bowl at the Guruvayur temple in Kerala. You can choose any of the three in Settings.
story-abroad-title = Across the sea
story-abroad = Where Tamil communities went, the game went: to Sri Lanka, Malaysia and Singapore, and as far as Trinidad and Guyana. Families still differ over how many shells fill a cup and who takes a four. Our traditional rules follow Durai’s account of 1928, and the standard game is a modern form. In Chennai, Kreeda, founded in 2002, has worked to revive it.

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

## Review

round-verdict-best = The best move for this round
cost-pallanguzhi =
    { $cost ->
        [one] { $cost } shell
       *[other] { $cost } shells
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
        [one] Standard rules. Look { $turns } turn ahead.
       *[other] Standard rules. Look at least { $turns } turns ahead.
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

## Why a position cannot be used

position-rows-stores-mover = A position is two rows, two stores and who moves, such as 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S.
position-cup-count = { $player }’s row needs 7 cups, not { $found }.
position-not-shells = “{ $found }” is not a number of shells.
position-shell-count = These rules need { $expected } shells in all, not { $found }.
position-not-a-player = Who moves must be S or N, not “{ $found }”.
position-round-or-quiet = Only round= and quiet= can follow who moves, once each; not “{ $found }”.
position-quiet-too-high = quiet= can be at most 99.
position-round-under-standard = A standard game has no round=.
position-round-out-of-range = round= must be from 1 to { $last }.
position-closed-in-first-round = No cup is closed in round 1.
position-closed-in-both-rows = Only one row can have closed cups.
position-closed-before-open = { $player } has a closed cup before an open one.
position-row-closed = Every cup of { $player }’s is closed, so the game is already over.
position-round-over = That round is already over: a row is empty, or too few shells are left.
position-board-not-cleared = A finished game (-) has fourteen empty cups and no quiet=.
position-rounds-remain = That game is marked finished (-), but another round can be played.
