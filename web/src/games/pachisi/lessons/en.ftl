## How did your family play?

ask-sides = Did those who sat opposite play as partners?
ask-sides-partners = Yes, they could share a square
ask-sides-alone = No, anyone captured anyone
ask-cowries = How many cowries did you throw?
ask-cowries-6 = Six
ask-cowries-7 = Seven
ask-scores = Which scores look like yours?
ask-scores-usual =
    All mouths down: { $cowries ->
        [7] 6
       *[other] 25
    }
ask-scores-alternative =
    All mouths down: { $cowries ->
        [7] 7
       *[other] 6
    }
ask-entry = What brought a waiting piece out?
ask-entry-grace = Only a big throw
ask-entry-any = Any throw
ask-decline = Could you leave a throw unused, to stay somewhere safe?
ask-decline-yes = Yes, you could wait
ask-decline-no = No, you had to move
ask-pairs = Could you capture two pieces that stood together?
ask-pairs-open = Yes, both at once
ask-pairs-safe = No, a pair was safe
ask-cut = Could you go home without having captured anyone?
ask-cut-no = Yes, straight home
ask-cut-yes = No, you went round again
ask-third-grace = What about three big throws in a row?
ask-third-grace-counts = All three counted
ask-third-grace-void = The third was lost
ask-partner = What did you do once all your pieces were home?
ask-partner-waits = You waited for your partner
ask-partner-throws = You threw for your partner

## Coming from Ludo

lesson-ludo-same = What you know already
ludo-same = Race round the cross, send others back, and get home by an exact throw.
lesson-ludo-cowries = Cowries, not a die
ludo-cowries = There is no 1. The gold scores are your sixes: come out, and throw again.
lesson-ludo-route = Out from the centre
ludo-route = Pieces come out down their own middle column, and go round counter-clockwise.
lesson-ludo-waiting = You need not move
ludo-waiting = Wait on a crossed square until the danger has gone by.
lesson-ludo-partners = You have a partner
ludo-partners = The colour opposite is on your side. You win when both are home.

## Lessons

lesson-throw = Throwing and moving
lesson-throw-ask = You are Yellow, and Black is your partner. Throw, then bring out a piece.
lesson-throw-done = Four mouths up, four squares. Pieces go down your column, round the cross and back.
lesson-grace = Graces
lesson-grace-ask = After your first piece, the others need 6, 10 or 25 to enter. Throw, and enter.
lesson-grace-done = One mouth up scores 10. Such a grace also earns another throw.
lesson-capture = Capturing
lesson-capture-ask = A Red piece is three squares ahead of yours. Throw, and land on it.
lesson-capture-done = Red must start again, and you get another throw.
lesson-castle = Castles
lesson-castle-ask = Green is close behind you. Throw, and move to the crossed square.
lesson-castle-done = That is a castle. Nobody can capture you while you stand on it.
lesson-decline = Waiting
lesson-decline-ask = You are on a castle, with Red behind. Throw, then decline to move.
lesson-decline-done = You never have to move. From this castle, a throw of 25 goes straight home.
lesson-home = Coming home
lesson-home-ask = Your last piece needs exactly four. Throw, and bring it home.
lesson-home-done = Both partners are home, so you win. Now try a quick game against the Squirrel, where any throw brings a piece out.

## The guide

lesson-race = The race
how-pieces = Each colour has { $pieces } pieces, and turns go counter-clockwise. All throw once to begin, and the highest starts.
ruling-throw-off = Those tied for highest throw again. These throws move nothing, and the starter throws afresh.
ruling-no-blockade = One side’s pieces may share a square, but they block nothing: every piece passes over all others.
ruling-entering = A piece that enters moves the whole score, counted from the centre.
ruling-free-entry = Declining a throw does not use up your first piece’s free entry.
ruling-one-more = A grace that also captures earns one more throw, not two.
ruling-one-short = No throw scores 1, so a piece one short of home could never finish. That is why it may not stop there.
ruling-finished = A colour that is all home takes no more turns, not even for its partner, and loses a throw just earned.
lesson-third-grace = A third grace
lesson-pairs = Safe pairs
lesson-cut = A capture before going home
lesson-partner = Throwing for a partner
how-must-move = Move one piece by the whole score. If any piece can move, one must.
how-third-grace = The third grace in a row moves nothing, and ends the turn.
how-pairs = Nobody can land where two or more pieces of one opposing colour stand. They can still be passed.
how-no-pair = One piece each of two partners is not a pair.
how-cut = A side must have captured before any of its pieces turns for home. Until then, a lock lies on its middle column.
how-cut-partners = A capture by either partner counts for both, for the rest of the game.
how-partner = A colour that is all home keeps its turns, and moves its partner’s pieces with them. It also keeps a throw that it has just earned.
ruling-two-stand = The first two stand, and count whether they were used or not. The count starts again after any other throw.
ruling-round-again = Until then, a piece goes past its own tip and round again, and meets castles and opponents as before.

## The history

story-twenty-five-title = Twenty-five
story-twenty-five = Pachis is Hindi for twenty-five, the best that six cowries can throw, and in English the game is also just Twenty-Five. It needs an embroidered cloth, pieces shaped like beehives, and six or seven cowries. Its classic tactic gives the name a second meaning: a returning piece sits on the castle twenty-five squares from home, and waits for that one throw.
story-akbar-title = The emperor’s courtyard
story-akbar = The first firm evidence is from the sixteenth century, and it is large. At Fatehpur Sikri, Akbar had a courtyard laid out as a board, in red and white squares. The pieces were people: sixteen enslaved members of his harem, dressed in the players’ colours. There are traces of other such boards at Agra and Allahabad.
story-ludo-title = Its relatives
story-ludo = Pachisi is often called India’s national game. It is one of the cross-and-circle races, beside Chaupar and Ashte kashte. In the West its descendants are Ludo, Parcheesi and Sorry!, so many people who have never heard of it already half know the rules.
story-doubts-title = What is not established
story-doubts = You will read that the game is far older. It may be, but the evidence is thin. An image from the sixth or seventh century is said to show Shiva and Parvati at Chaupar; it shows dice, and no board. A Chinese text of the Song dynasty (960–1279) says that chupu came from western India in the Wei period (220–265), but that game may be nearer to backgammon. Descent from Ashtapada is a guess. And the dice game in the Mahabharata, as Finkel points out, does not fit.
story-choices-title = Two choices of ours
story-choices = Some cloths put the outer castles on the fifth square from the tip; we follow Falkener and Bell, and use the fourth. And a real cowrie is not a coin: one informal record of 3,039 throws of four shells (hiimani’s) found 52.4% mouth up. Ours land each way half the time.

## Puzzles, analysis and strategy

solution-ask = One choice is clearly best. Which?
solution-found = It gives { $percent }% to win, and the next best { $other }%.
solution-missed = That gives { $percent }% to win, where the best gives { $other }%.
solution-shield = It takes shelter: your chance of a costly hit is { $risk }%, not { $otherwise }%.
solution-risk = It runs less risk: your chance of a costly hit is { $risk }%, not { $otherwise }%.
solution-capture = It sends back a piece that had come { $steps } steps.
analysis-key-pachisi = Beside each move is the side’s chance of winning after it, in a hundred. These are estimates.
progress-loss-pachisi = Points lost for each choice
edit-pick-up = Tap a piece to pick it up.
edit-put-down = Tap where it should stand.
edit-throw = The throw
edit-no-throw = Not yet thrown
edit-captured = { $name }: has made a capture?
edit-steps = Or give each piece’s step: 0 is waiting, and 84 is home.
edit-piece = Piece { $number }
edit-free-entry = Is its first piece still to come out?
lesson-race-enter = Use an early grace to enter
race-enter = Only a grace brings out another piece, while any throw moves one that is out. With this 10, entering gives { $best }% to win, and running on gives { $other }%. These chances are the computer’s estimates.
lesson-race-danger = Know the dangerous distances
race-danger = Six cowries mostly score 2, 3 or 4, and never 1. So it is worst to stand 3 ahead of an opponent, and safe to stand 1 ahead. This is one pursuer’s chance of hitting you in a turn.
race-danger-top = Ahead
race-danger-bottom = Hit, %
lesson-race-wait = Wait while they are behind you
race-wait = Yellow is safe on a castle, with Red just behind. Playing this 2 would stand 3 ahead of Red. Declining gives { $best }% to win, and moving gives { $other }%.
lesson-race-passed = Once they have passed
race-passed = With Red gone by, there is little to choose: declining gives { $best }%, and moving gives { $other }%. A small throw is no great loss.
lesson-race-throws = What a 25 is worth
race-throws = This is how many points each throw added to its side’s chance of winning, on average, in { $games } games between strong computers. A 25 is worth the most, and every plain throw is a small setback.
race-throws-top = Throw
race-throws-bottom = Points
lesson-race-last-castle = The castle that is 25 from home
race-last-castle = From this castle a 25 takes a piece straight home. Even with nobody near, declining this 2 gives { $best }% to win, and moving gives { $other }%.
