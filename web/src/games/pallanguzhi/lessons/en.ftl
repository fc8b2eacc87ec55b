## How did your family play?

ask-pick-up = When your handful ran out, which cup did you pick up?
ask-pick-up-last = The one where the last shell fell
ask-pick-up-next = The next one along
ask-capture = If you ended in an empty cup of the other row, did you take the one opposite?
ask-capture-any-row = Yes, in either row
ask-capture-own-row = No, only in your own row
ask-kasi = Were the middle cups special?
ask-kasi-no = No, they were taken like any other
ask-kasi-yes = Yes, they were kasis: treasuries that you claimed, and never picked up
ask-pasu = What happened when a cup filled to four, or to six in a game of twelve?
ask-pasu-taken = “Pasu!” They were taken at once
ask-pasu-left = Nothing: they stayed there
ask-taker = Who took a pasu that you made in the other row?
ask-taker-owner = The owner of that row
ask-taker-sower = You did, since you were sowing
ask-opposite = When you reached an empty cup, how much did you take?
ask-opposite-no = The cup beyond it
ask-opposite-yes = That, and the cup across from it
ask-then = Did that capture end your turn?
ask-then-stop = Yes, the other player was next
ask-then-go-on = No, you went on playing
ask-going-on = How did you go on?
ask-going-on-sow-on = From the next cup with shells
ask-going-on-move-again = With one more turn, from any cup of your own
ask-empty-row = What if one player had no shells to sow?
ask-empty-row-ends = The round ended
ask-empty-row-passes = The other played on
ask-direction = Which way did the shells go along your own row?
ask-direction-counter = To the right: counter-clockwise
ask-direction-clockwise = To the left: clockwise
ask-shells = How many shells went in each cup?
ask-shells-4 = Four
ask-shells-5 = Five
ask-shells-6 = Six
ask-shells-7 = Seven
ask-shells-12 = Twelve

## Lessons

lesson-sow = Sowing
lesson-sow-ask = The lit row is yours. Tap the marked cup, and watch its three shells go.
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
lesson-end-done = An empty row ends the game, and each keeps their own row. You win, 44 to 40. Now try the Squirrel.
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
lesson-kasi-grow = The kasi
lesson-kasi-grow-ask = The cup in the brass lotus is a kasi. Tap the marked cup, and sow through it, clockwise.
lesson-kasi-grow-done = Shells drop into a kasi, but nobody ever picks it up. So it only grows.
lesson-kasi-stop = Stopping at a kasi
lesson-kasi-stop-ask = This time your last shell will fall just before the kasi. Tap the marked cup.
lesson-kasi-stop-done = The next cup was a kasi, so your turn ended there, with nothing taken.
lesson-kasi-claim = Claiming a kasi
lesson-kasi-claim-ask = An empty cup lies just before the kasi. Stop right before that gap.
lesson-kasi-claim-done = Your flag marks the claim. The shells stay, and the other player may still claim it too.
lesson-six = A pasu of six
lesson-six-ask = With twelve a cup, a pasu is six. Sow through your cup of five.
lesson-six-done = Pasu! The six go to the owner of the row. A kasi never makes a pasu.
lesson-kasi-share = Sharing the kasis
lesson-kasi-share-ask = You alone have claimed the near kasi, and both have claimed the far one. End the round.
lesson-kasi-share-done = You took all of one kasi, and half of the other. Each starts the next round with one shell.

## The guide

lesson-limits = So that every game ends
how-set-out =
    Each player has a row of seven cups, numbered from their own { $way ->
        [clockwise] right
       *[counter] left
    }, with { $shells } shells in a full cup, and a store for what they win.
how-closed = Sowing passes over a closed cup, which may open again next round. The players take turns to begin a round.
ruling-stores = No shell is ever sown into a store. A handful that goes right round also drops one in the cup that it came from.
ruling-last-shell = The last shell stays where it fell. Only the cup across from it is taken.
ruling-next-cup = The next cup with shells may be in either row. If the board is bare, the turn ends.
ruling-mid-turn = A row that is empty only in the middle of a turn ends nothing, since the sowing may fill it again.
ruling-few-shells = The round stops at fewer than four shells, because two or three can chase each other for ever.
ruling-endless = A few sowings would never stop, so a turn ends after 1,000 lifts.
ruling-no-progress = After 100 turns in a row with no capture, the round ends, and each keeps their own row.
ruling-draw = If both have the same number of shells at the end, the game is a draw.
lesson-move-again = A second turn
lesson-passes = An empty row
how-then-stop = Then your turn ends.
how-then-sow-on = If that took any shells, you sow on from the next cup that has some, in either row. If not, your turn ends.
how-then-move-again = If you took any shells beyond an empty cup, you have a second turn, which never earns a third.
how-starting-fours = The fours that the cups start with stay. Only a dropped shell makes a pasu.
how-passes = A player with nothing to sow is passed over, and the other moves again.
how-round-end-passes = A round ends when fewer than four shells are in play. Each keeps the shells in their row.
how-kasi = The middle cup of each row is a kasi, and starts each round with one shell. Shells drop into it, but it is never picked up, never makes a pasu and is never closed. Its shells do not count as in play.
how-claim = Where you would take a kasi, you claim it instead, and its shells stay.
how-claim-both = Where you would take a kasi, you claim it and the one across from it instead, and their shells stay.
how-claim-flags = A claim is not a capture, and ends your turn. Both players may claim one kasi. A gold flag is the near player’s claim, and a blue flag the far player’s.
how-kasi-share = When the round ends, a kasi goes to whoever claimed it, or is halved if both did.
ruling-second-turn = The second turn must be taken, and is lost if you have nothing to sow.
ruling-kasi-stop = If the cup after your last shell is a kasi, your turn ends, and you take nothing.
ruling-kasi-odd = The odd shell of a halved kasi, and a kasi that nobody claimed, go to the owner of its row.
ruling-kasi-refill = Each player refills their kasi first. The game ends if either cannot fill the kasi and one cup.

## The history

story-pits-title = Many pits
story-pits = In Tamil, pala is many and kuzhi is a pit. The word is old: about 550 CE, a copper-plate grant of the Pallava king Simhavarman calls a garden full of planting holes pallankuzhi-ka. The game is one of the mancalas, the family that also holds the Malay congkak and the Filipino sungka. It is at home in Tamil Nadu, Kerala and Sri Lanka, and in Karnataka and Andhra it answers to Ali Guli Mane, Vamana Guntalu and Kuzhipara.
story-verandah-title = On the verandah
story-verandah = Its players were mostly women and children, and their place was the thinnai, the raised verandah of the house. On Shivaratri, when people stay up the whole night, the game helped to keep them awake. A capture was met with a call, and you will see it here too: “Pasu!”
story-boards-title = Boards to hand down
story-boards = An everyday board is oiled teak or jackwood. One meant for the grandchildren might be sandalwood, ivory or silver.
story-brass = In Chettinad the board is brass, with claw feet and small bells.
story-fish = Two hinged fish close over the cups. The British Museum has one, and they are still carved in Tamil Nadu.
story-counters-title = Shells and seeds
story-counters = People sow cowries, tamarind seeds, or the red manjadi seeds that also fill the offering bowl at the Guruvayur temple in Kerala. You can choose any of the three in Settings.
story-abroad-title = Across the sea
story-abroad = Where Tamil communities went, the game went: to Sri Lanka, Malaysia and Singapore, and as far as Trinidad and Guyana. Families still differ over how many shells fill a cup and who takes a four. Our traditional rules follow Durai’s account of 1928, and the standard game is a modern form. In Chennai, Kreeda, founded in 2002, has worked to revive it.

## Analysis and strategy

analysis-key-pallanguzhi = On each cup is the margin that best play then leads to. A tick means that it is proven, and “?” that it is an estimate.
progress-loss-pallanguzhi = Shells lost for each choice
edit-touch = A tap on a cup
edit-touch-add = Adds one
edit-touch-take = Takes one
edit-touch-empty = Empties it
edit-touch-close = Closes it
edit-empty-all = Empty every cup
edit-store = { $name }’s store
edit-round = Round
edit-second-turn = Is it their second turn in a row?
edit-claims = Who has claimed { $which }?
edit-nobody = Nobody
edit-both = Both
tactic-row-cup = Cup
tactic-row-takes = You take
tactic-row-reply = They can take
tactic-row-margin = Best play ends
lesson-tactic-opening = Open with cup 4
tactic-opening = In the standard game, whoever starts wins by 10 with cup 4, against any defence. The table gives what each cup takes, the most that the reply can take, and the final margin.
tactic-opening-why = Cup 4 takes as much as any, and leaves a small reply. Cup 6 is the only one that loses: it leaves 16 to be taken at once.
lesson-tactic-rounds = In rounds, open with cup 2
tactic-rounds = In the game of rounds every opening takes 7, but only cup 2 wins the first round, and only by 2.
tactic-rounds-why = Cup 2 even leaves a larger reply than cups 3 to 5. Its gain comes later, so this one is worth remembering.
lesson-tactic-relay = Count the relay
tactic-relay = Count to where the last shell falls. Add one to that cup, for the shell that you have dropped, and count on from there.
tactic-relay-why = Here cup 1’s two shells end in cup 3, which then holds two. Those end in cup 5, which is empty, so you take the 9 opposite.
lesson-tactic-trap = Look at the reply before you grab
tactic-trap = The largest catch is not always the best move. Ask what each cup leaves to the other player.
tactic-trap-why = Here cups 4 and 5 each take 4, and lose. Cup 1 takes nothing, and is the only one that wins.
