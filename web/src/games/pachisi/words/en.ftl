## The first screen

game-pachisi = Pachisi
about-pachisi = Throw the cowries, and race your pieces home.
progress-home = Home { $tally }

## Settings

setting-throwing = Throwing in Pachisi
setting-throwing-tap = When I tap
setting-throwing-auto = Automatic

## Options for a new game

option-solo = Sides
option-solo-partners = Partners
option-solo-2 = Two colours
option-solo-3 = Three colours
option-solo-4 = Four colours
option-solo-hint =
    { $value ->
        [partners] Yellow and Black against Red and Green.
       *[other] No partners: each colour plays for itself.
    }
option-pieces = Pieces for each colour
option-pieces-2 = 2
option-pieces-3 = 3
option-pieces-4 = 4
option-entry = A waiting piece enters on
option-entry-grace = A grace
option-entry-any = Any throw
option-entry-hint =
    { $value ->
        [any] Nobody is kept waiting.
       *[grace] A grace is a throw of 6 or more. Each colour’s first piece needs none.
    }
option-cowries = Cowries
option-cowries-6 = Six
option-cowries-7 = Seven
option-cowries-hint =
    { $value ->
        [7] Big throws come more often.
       *[6] The usual number.
    }
option-scores = Scores
option-scores-usual = The usual ones
option-scores-alternative = The other table
option-scores-hint =
    { $value ->
        [alternative] Five mouths up score 25. None scores 6 and all 12, or 7 and 14 with seven cowries.
       *[usual] No mouths up score 25 with six cowries, and 6 with seven.
    }
option-decline = A move that is open
option-decline-yes = May be declined
option-decline-no = Must be made
option-pairs = Two of a colour on one square
option-pairs-open = Can be captured
option-pairs-safe = Are safe
option-cut = Before going home
option-cut-no = No capture is needed
option-cut-yes = A side must capture
option-partner = A colour that is all home
option-partner-waits = Waits
option-partner-throws = Throws for its partner
option-third-grace = A third grace in a row
option-third-grace-counts = Counts
option-third-grace-void = Is lost

## Ways of playing

way-classic = Classic
way-classic-about = Four pieces each, and you may always wait.
way-classic-source = It follows Falkener and Bell. Our rulings on what they leave open are in the full rules.
way-quick = Quick
way-quick-about = Two pieces each, out on any throw, and nobody waits.
way-quick-source = This mixture is our own. Throwing for a partner is in Tylor’s account of 1879.
way-chopat = Chopat style
way-chopat-about = From Gujarat: seven cowries, and you must capture before you go home.
way-chopat-source = These are Saurashtra’s customs, from Wikipedia; Chopat’s own board differs. We rule that a piece goes round again until its colour has captured, and that only the third grace is lost.

## A rule set in a few lines

brief-pachisi = Race { $pieces } pieces round the cross and home, with { $cowries } cowries.
brief-solo-partners = Partners sit opposite, and win together.
brief-solo = { $solo } colours, each for itself.
brief-entry-grace = After the first, a piece needs a throw of 6 or more to enter.
brief-entry-any = A piece enters on any throw.
brief-scores-alternative =
    Five mouths up score 25, none { $cowries ->
        [7] 7, and all 14
       *[other] 6, and all 12
    }.
brief-decline-yes = You may always decline to move.
brief-decline-no = You must move if you can.
brief-pairs-safe = Two of a colour on one square are safe.
brief-cut-yes = A side must capture before it goes home.
brief-partner-throws = A colour that is all home throws for its partner.
brief-third-grace-void = A third big throw in a row is lost.

## Seats and names

seat-Y = Yellow
seat-R = Red
seat-B = Black
seat-G = Green

## Checking the throws

fair-checked =
    { $count ->
        [one] { $count } throw checked: fair
       *[other] { $count } throws checked: fair
    }
fair-failed = The throws failed the check
fair-witnessed = The server sealed its secret first, and then this device added a number of its own. This page has worked every throw out again from them, so nobody chose one.
fair-matching = Every throw follows from the server’s sealed secret and the players’ numbers. This device added no number of its own, so only theirs can vouch for the whole check.
fair-false = The throws do not follow from the secret that the server sealed. Do not trust this server’s cowries.
fair-counts = How often each score came (and how often it would on average)
fair-commitment = The seal
fair-seed = The server’s secret
fair-salts = The players’ numbers
fair-unwitnessed =
    { $count ->
        [one] { $count } throw matches the seal
       *[other] { $count } throws match the seal
    }

## At the table

prompt-throw-off = Throw to see who starts. The highest score does.
prompt-throw = Throw the cowries.
prompt-move = Move a piece by { $score }, or decline.
other-colour = It is { $name }’s move.
two-moves-here = Two moves meet here. Drag a piece, or use the buttons.
already-home = That piece is already home.
throw = Throw
decline = Decline
move-steps = { $from } → { $to }
effect-move = Move the piece
effect-move-front = Move the front piece
effect-move-second = Move the second piece
effect-move-third = Move the third piece
effect-move-back = Move the back piece
effect-enter = Come in
effect-capture =
    { $count ->
        [one] Take { $victim }’s piece
       *[other] Take { $count } pieces
    }
effect-castle = Onto a castle
effect-home = Go home
effect-stay = Stay where you are
pieces = Pieces. Arrow keys move between them.
move-label = { $effect }: { $from } to { $to }
spell-colour = { $name }: { $places }.
spell-throw = A throw of { $score } is waiting to be played.
pieces-home = { $home } of { $pieces } home
piece-label =
    { $count ->
        [one] { $name }, { $place }
       *[other] { $name }, { $place }, { $count } pieces
    }
place-waiting = waiting
place-home = home
place-step = step { $step }
place-castle = step { $step }, castle
place-returning = { $step }, returning
log-threw = { $name } threw { $score }
log-threw-off = { $name } threw { $score } for the start
log-deed = { $thrown }: { $deed }
deed-move = { $from } to { $to }
deed-enter = entered on { $to }
deed-home = { $from } to home
deed-declined = declined
deed-no-move = no move
did-move = moved on
did-enter = came in
did-castle = onto a castle
did-home = went home
did-round-again = went round again
motive-castle-for-score = Waiting on a castle for { $score }
motive-out-of-reach = Staying out of { $name }’s reach
motive-exact-score = Waiting for an exact { $score }
motive-ambush = Lying in wait for { $name }
motive-on-castle = Staying safe on a castle
motive-partner-behind = Waiting for { $name } to catch up
motive-no-gain = Better off staying put
moment-capture = { $name } took a piece that { $victim } had brought { $squares } squares.
moment-run = { $name } went { $squares } squares in one turn.
note-captured = { $name } captured { $victim }!
note-no-move = No move for { $name }. { $reason }
note-tied = A tie for highest: they throw again.
note-starts = { $name } threw highest, and starts.
note-finished = { $name } has every piece home.
again-grace = A grace earns another throw.
again-capture = A capture earns another throw.
unit-pieces-home = pieces home

how-aim-partners = Race your pieces down your middle column, counter-clockwise round the cross, and back to the centre. Partners sit opposite, and win when both are home.
how-aim-solo = Race your pieces down your middle column, counter-clockwise round the cross, and back to the centre. The first colour home wins.
how-throw = Throw the cowries. Those that land mouth up give the score, as in the table below.
mouths-up = { $count } mouth up
how-move = Move one piece by the whole score, or decline. You may always decline.
how-grace = The big scores ({ $graces }) are graces. A grace earns another throw.
how-entry-grace = Your first piece enters on any throw. The others, and captured ones, need a grace.
how-entry-any = A waiting piece enters on any throw.
how-capture = Land on opponents to send them back to their corner, and throw again.
how-castle = Crossed squares are castles. Nobody can land on one that an opponent holds.
how-home = Returning pieces lie on their side. Home needs an exact throw, and no piece may stop one short.
prompt-must-move = Move a piece by { $score }.
prompt-throw-for = Throw for your partner, { $name }.
prompt-move-for = Move one of { $name }’s pieces by { $score }.
effect-round-again = Go round again
deed-for = for { $name }, { $deed }
yet-to-capture = has yet to capture
spell-graces = Graces in a row this turn: { $count }.
note-round-again = { $name } has yet to capture, and goes round again.
note-opened-way-home = The way home is open.
note-grace-voided = { $name }’s third grace in a row is lost, and the turn ends.

## Hints and previews

worth-chance = { $percent }% to win
reason-wait = Moving now is worse than staying put.
reason-capture = It captures { $victim }.
reason-home = It brings a piece home.
reason-escape = That piece’s risk falls from { $before }% to { $after }%.
reason-enter = It brings out another piece.
reason-castle = It is safe on that castle.
risk = { $percent }% chance of being hit there.
risk-none = It is out of reach there for now.
reason-way-home = It captures, and so opens the way home.

## Review

verdict-luck = Luck: { $luck } points against the average throw
cost-pachisi = { $cost } points
is-judged = { $words }.
chart-pachisi = The chance of winning, for
account-pachisi = Luck and skill
account-luck = Luck
account-pachisi-about = In points of winning chance, by the computer’s estimate. Lost is what the choices gave up against the best; luck is what the throws gave against the average throw.

## Why an action is not allowed

illegal-not-an-action = That is not a move.
illegal-throw-due = Throw the cowries first.
illegal-move-due = The throw of { $score } must be played first.
illegal-impossible-throw = { $cowries } cowries cannot score { $score }.
illegal-no-piece = { $colour } has no piece on step { $step }.
illegal-wrong-distance = A piece moves by the whole score, { $score }.
illegal-needs-grace = A waiting piece needs a grace: 6 or more.
illegal-castle-held = An opponent holds the castle at { $to }.
illegal-overshoot = Home needs exactly { $needed }.
illegal-one-short = No piece may stop one short of home.
illegal-pair-held = A safe pair stands on { $to }.
illegal-goes-round = With no capture yet, that piece goes round again, to { $to }.
illegal-must-move = A piece can move, so one must.
illegal-third-grace = The third grace in a row moves nothing.

## Why a position cannot be used

position-wrong-colours = These rules need the colours { $expected } in that order, each with its steps, as in Y:0,12.
position-piece-count = { $colour } needs { $expected } pieces, not { $found }.
position-impossible-step = { $colour } cannot stand on “{ $found }”. Steps are 0 to 84, except 1 and 83.
position-free-entry-used = { $colour } is marked * but has already brought out a piece.
position-opponents-meet = { $colour } on step { $step } shares a square with { $opponent }.
position-no-mover = After the colours, give the letter of the one to play.
position-throw-or-throw-off = Only throwoff=, or throw=, graces= and captured=, can follow who plays; not “{ $found }”.
position-impossible-score = { $cowries } cowries cannot score “{ $found }”.
position-impossible-throw-off = That throwoff= cannot happen in this position.
position-finished-mover = { $colour } has finished, and cannot play.
position-already-won = One side is already home.
position-no-winner = A finished game (-) has exactly one side home.
position-impossible-graces = graces= is 1 or 2, and needs rules that void a third grace.
position-impossible-captured = captured= lists sides, such as YB,RG, and needs rules that ask for a capture.
position-home-without-capture = { $colour } has a piece beyond step 76, but its side has not captured.

## The path through Learn

primer-ludo = Coming from Ludo
primer-ludo-about = You know half of Pachisi already. Here is the other half.
course-pachisi-about = Cowries, captures and castles.
primer-pachisi-strategy = Pachisi strategy
primer-pachisi-strategy-about = Where the danger lies, and when to wait.
