## The first screen

thinnai = Thinnai
page-title = { $page } · Thinnai
tagline = Two old games for the verandah
game-pallanguzhi = Pallanguzhi
game-pachisi = Pachisi
about-pallanguzhi = Sow shells round the cups, and gather the most.
about-pachisi = Throw the cowries, and race your pieces home.
play = Play
options = Options
in-progress = Games in progress
last-played = Last played { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
show-all = Show all
remove = Remove
undo-remove = Undo
removed = Removed.
removed-invitation = Removed. Its invitation will stop working.
removed-rematch = Removed. The rematch is off.
removed-seat = Removed. You leave your seat, and the others keep the game.
listed-unseated = Your seat was reopened
score-of = { $name }: { $score }
progress-home = Home { $tally }
old-browser = This browser is too old for Thinnai. Please update it, or use Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } or later.
reconnecting = Reconnecting…
back = Back
close = Close
leave-as-is = Leave it as it is

## The offline site

site-loading = Getting the games ready…
site-unfetched = The games could not be downloaded. They need a connection this once. Trying again…
site-unsupported = This browser cannot run the games. Update it, or allow WebAssembly.
site-stopped = The games could not keep running in this page. Trying again…
site-refused = This browser is not letting games be saved. You can play on until you close or reload this page.
site-full = There is no room to save your moves. Play on: they will be saved if you free some space before closing this page.
site-overtaken = A game has moved on in another tab, so its moves here cannot be saved. Reload to go on from there.
site-ready = Ready to play with no connection
site-install = Install on this device
site-update = Update to the new version
site-other-tabs = First close Thinnai’s other tabs, so that no game is interrupted.

## Settings

settings = Settings
setting-speed = Speed
setting-speed-slow = Slow
setting-speed-normal = Normal
setting-speed-fast = Fast
setting-speed-instant = Instant
setting-preview = Preview my moves
setting-preview-pallanguzhi = In Pallanguzhi, one tap shows a move and a second plays it.
setting-preview-off = Off
setting-preview-on = On
setting-sound = Sound
setting-sound-on = On
setting-sound-off = Muted
setting-counters = Pallanguzhi counters
setting-counters-cowries = Cowries
setting-counters-tamarind = Tamarind seeds
setting-counters-manjadi = Manjadi seeds
setting-throwing = Throwing in Pachisi
setting-throwing-tap = When I tap
setting-throwing-auto = Automatic
setting-theme = Lighting
setting-theme-auto = As the device
setting-theme-light = Day
setting-theme-dark = Lamplight
setting-language = Language
language-unavailable = That language could not be fetched. Try again when you are connected.
screen-unfetched = This page could not be fetched. Try again when you are connected.

## Options for a new game

start = Start
options-players = Players
options-rules = Rules
option-seat-person = Person
option-seat-computer = Computer
option-seat-invite = Invite someone
option-level = The computer’s level
option-level-beginner = Beginner
option-level-casual = Casual
option-level-strong = Strong
option-level-master = Master
option-level-hint =
    { $value ->
        [beginner] Takes what it happens to notice. Good for a first game.
       *[casual] Plays sensibly, but misses things.
        [strong] Rarely misses anything.
        [master] The best that Thinnai can play.
    }
option-help = Hints and previews between people
option-help-off = Not allowed
option-help-on = Allowed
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
option-company = People at this device play
option-company-alone = One colour
option-company-side = Both colours of a side
option-company-people = Every colour
option-length = Length
option-length-full = Full game
option-length-short = Short game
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
option-position = Start from a position
option-position-hint = A position in Thinnai’s notation, for these rules

## Seats and names

seat-S = South
seat-N = North
seat-Y = Yellow
seat-R = Red
seat-B = Black
seat-G = Green
name-you = You
name-computer = Computer
name-numbered-computer = Computer { $number }
name-partner = Your partner
name-player = Player { $number }
name-open = Empty seat
name-pair = { $first } and { $second }

## At the table

opening = Opening the game…
turn-yours = Your turn
turn-of = { $name }’s turn
all-games = All games
how-to-play = How to play
menu = Menu
moves = Moves
no-moves-yet = No moves yet.
earlier-moves = Earlier moves
undo = Undo
undo-after-throw = A move stands once the next throw is made.
undo-needs-everyone = A move can be taken back only while everyone is playing.
taken-back = The move was taken back.
taken-back-with-replies = The move was taken back, with what was played after it.
announcements = Announcements
position-in-words = The position in words
skip = Skip
replay = Replay
wait-for-turn = Wait for this move to finish.
only-watching = You are watching this game.
resign = Resign
resign-question = Resign this game?
resign-concedes = The other side wins.
resign-hands-over = The computer takes over the colour, and the others play on.
resign-for-partner = The game ends for your partner too, and the other side wins.
resign-last = The computer takes over your colour, and plays the game out.
sending = Sending…
resign-as = Resign as { $name }
keep-playing = Keep playing
result = Result
result-draw = A draw
result-called-off = Called off
result-computer-wins = The computer wins with { $name }
result-you-win = You win!
result-you-win-stood-in = You win, with the computer standing in
result-wins-stood-in = A win for { $name }, with the computer standing in
result-wins =
    { $count ->
        [one] { $name } wins
       *[other] { $name } win
    }
result-resigned = { $name } resigned.
result-resigned-for = { $name } resigned for { $side }.
result-handed-over = { $name } resigned, and the computer played on.
result-stood-in = The computer played some moves for { $name }.
result-stood-in-for-you = The computer played some of your moves.
result-replaced = The computer took over from someone who left.
result-taken-over = An opponent’s device played on for someone who left.
result-nobody-to-play = There was nobody to play against.
result-assisted = Played with undo.
play-again = Play again
next-game = Go to the next game

## Inviting and joining

invite-someone = Invite someone
invite-about = You get a link to send. Nobody needs an account. For other rules, use a game’s Options.
have-a-code = Enter a code
code-hint = The nine digits on the inviter’s screen
find-game = Find the game
invite = Invite
cancel-invitation = Cancel the invitation
call-off-about = This game is deleted for everyone.
invite-message = Come and play { $game } with me!
link = Link
send-link = Send the link
copy-link = Copy the link
copied = Copied. Paste it into a message.
copy-by-hand = The link is selected. Copy it from the box.
qr-code = The link as a QR code
scan-it = A phone’s camera can open this.
read-out-code = Or read out this code, to enter at { $site }
loopback-only = Nobody else can open this link: it works only on this computer. For others on your Wi-Fi, start Thinnai again with:
loopback-further = For people further away, run it on a server, with --public-url.
ask-for-invitation = To join it, ask for an invitation.
join-invited = You are invited to play.
join-choose = You are invited to play. Choose a seat.
join-move = This link brings your seat to this device.
join-full = Every seat is taken. If one is yours, use the browser that you sat down in, or ask the others to reopen it.
join-outdated = Only a newer link gives the empty seat. Ask the players for it.
join-unseated = While you were away, another player reopened your seat.
join-not-for-inviter = Did you send this link? Then sitting takes your guest’s seat. Yours is in the browser where you made the game.
your-name = Your name, if you like
name-of = Name for { $name }
sit-down = Sit down and play
sit-here = Sit here
play-here = Play on this device
just-watch = Just watch
partners = Partners: { $names }

## Playing with other devices

players = Players
connected = Connected
not-connected = Not connected
watching = Watching
watchers =
    { $count ->
        [one] { $count } person is watching.
       *[other] { $count } people are watching.
    }
watch-link = A link for watching
watch-link-about = Anyone with this link can watch. It never gives a seat.
watch-message = Come and watch our game of { $game }!
watch-next = Watch the next game
give-to-computer = Give to the computer
fill-seat-about = Nobody can then take this seat with the invitation. Until it has moved, you can open it again from Players.
open-again = Open the seat again
move-seat = Change device
move-seat-about = Open this link on your other device. Keep it private: whoever uses it first gets your seat.
leave-seat = Leave the seat
leave-seat-about = Anyone with the invitation can then sit here and play on.
reopen-seat = Reopen the seat
reopen-seat-about = If { $name } has lost their device, this frees the seat and makes a new link for it. The old links no longer give it.
waiting-for-guests = Waiting for players
waiting-for = Waiting for { $name }
remind = Remind
remind-message = It is your turn in our game of { $game }.
let-computer-play = Let the computer stand in
computer-standing-in = The computer is standing in
stood-in = The computer is playing for you
i-am-back = I am back
takeback-question = { $name } asks to take back a move
takeback-with-your-reply = Your reply to it would be taken back too.
takeback-with-replies = What was played after it would be taken back too.
takeback-allow = Allow it
takeback-refuse = The move stands
news-takeback-asked = You asked to take back your move.
news-move-stands = The takeback was not allowed.
news-sat-down = { $name } has sat down.
news-stood-in = The computer is standing in for { $name }.
news-seat-open = { $name }’s seat is empty.
played-by-stand-in = Played by the computer.
news-back = { $name } is back.
news-welcome-back = The computer stood in for you. The seat is yours again.
news-unseated = This device no longer has a seat.
rematch-wanted = { $name } would like another game.
rematch-decline = Decline the rematch
rematch-withdraw = Withdraw the rematch
rematch-declined = { $name } does not want another game just now.
running-score =
    { $games ->
        [one] Wins in { $games } game: { $scores }
       *[other] Wins in { $games } games: { $scores }
    }
say-something = Say something
reaction-hello = Hello!
reaction-well-played = Well played!
reaction-oh-no = Oh no!
reaction-thinking = Let me think…
reaction-back-soon = Back soon
reaction-thanks = Thank you!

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

## Pallanguzhi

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

## Pachisi

prompt-throw-off = Throw to see who starts. The highest score does.
prompt-throw = Throw the cowries.
prompt-move = Move a piece by { $score }, or decline.
other-colour = It is { $name }’s move.
two-moves-here = One move starts here and another ends here. Use the buttons.
already-home = That piece is already home.
throw = Throw
decline = Decline
move-steps = { $from } → { $to }
effect-move = Move
effect-enter = Enter
effect-capture = Capture
effect-castle = To castle
effect-home = Home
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
how-capture = Land on opponents to send them back to the centre, and throw again.
how-castle = Crossed squares are castles. Nobody can land on one that an opponent holds.
how-home = Returning pieces lie on their side. Home needs an exact throw, and no piece may stop one short.

## Lessons

learn = Learn to play
course-standard = Pallanguzhi
course-standard-about = The quick, one-round game. Start here.
course-traditional = Traditional Pallanguzhi
course-traditional-about = In rounds, as Tamil families play.
course-pachisi = Pachisi
course-pachisi-about = Cowries, captures and castles.
take-lesson = Take the lesson
full-rules = Full rules
lesson-step = Step { $step } of { $steps }
lesson-marked = That is allowed in a game, but play the marked move here.
lesson-again = Do it again
lesson-onward = Next
lesson-play = Play a game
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
lesson-home-done = Both partners are home, so you win. Now try a short game against the Beginner, where any throw brings a piece out.

## The guide

lesson-race = The race
lesson-limits = So that every game ends
how-set-out = Each player has a row of seven cups, numbered from their own left, with { $shells } shells in each, and a store for what they win.
how-closed = Sowing passes over a closed cup, which may open again next round. The players take turns to begin a round.
how-pieces = Each colour has { $pieces } pieces, and turns go counter-clockwise. All throw once to begin, and the highest starts.
show-me = Show me
ruling = Ruling:
about-rulings = A ruling settles a case that the usual descriptions leave open. Your family may settle it another way.
ruling-stores = No shell is ever sown into a store. A handful that goes right round also drops one in the cup that it came from.
ruling-last-shell = The last shell stays where it fell. Only the cup across from it is taken.
ruling-next-cup = The next cup with shells may be in either row. If the board is bare, the turn ends.
ruling-mid-turn = A row that is empty only in the middle of a turn ends nothing, since the sowing may fill it again.
ruling-few-shells = The round stops at fewer than four shells, because two or three can chase each other for ever.
ruling-endless = A few sowings would never stop, so a turn ends after 1,000 lifts.
ruling-no-progress = After 100 turns in a row with no capture, the round ends, and each keeps their own row.
ruling-draw = If both have the same number of shells at the end, the game is a draw.
ruling-throw-off = Those tied for highest throw again. These throws move nothing, and the starter throws afresh.
ruling-no-blockade = One side’s pieces may share a square, but they block nothing: every piece passes over all others.
ruling-entering = A piece that enters moves the whole score, counted from the centre.
ruling-free-entry = Declining a throw does not use up your first piece’s free entry.
ruling-one-more = A grace that also captures earns one more throw, not two.
ruling-one-short = No throw scores 1, so a piece one short of home could never finish. That is why it may not stop there.
ruling-finished = A colour that is all home takes no more turns, not even for its partner, and loses a throw just earned.

## The history

history = The story of the games
further-reading = Further reading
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

## Hints and previews

hint = Hint
judging = Working it out…
cup-number = Cup { $cup }
hint-says = { $name }. { $reason }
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
worth-chance = { $percent }% to win
round-worth-ahead = Best play ends the round { $shells } ahead
round-worth-behind = Best play ends the round { $shells } behind
round-worth-level = Best play ends the round level
is-proven = { $words } (proven).
is-estimated = { $words } (an estimate).
reason-wait = Moving now is worse than staying put.
reason-capture = It captures { $victim }.
reason-home = It brings a piece home.
reason-escape = That piece’s risk falls from { $before }% to { $after }%.
reason-enter = It brings out another piece.
reason-castle = It is safe on that castle.
risk = { $percent }% chance of being hit there.
risk-none = It is out of reach there for now.

## Review

your-games = Your games
no-finished-games = Games that you finish will be listed here, to be reviewed.
earlier-games = Earlier games
score-at = Your score at { $game }
score-counts = A game counts if you played it from the start against one level, without undo or a stand-in.
games-won = Won
games-drawn = Drawn
games-lost = Lost
review = Review
review-prompt = Step through the game, or try a move of your own.
move-of = Move { $move } of { $moves }
go-to-move = Go to a move
to-start = To the start
step-back = One move back
step-forward = One move on
to-end = To the end
another-line = Another line
back-to-game = Back to the game
show-better = Show the better move
verdict-best = The best move
round-verdict-best = The best move for this round
verdict-mistake = A mistake that cost { $cost }. Best: { $best }
verdict-slip = It cost { $cost }. Best: { $best }
verdict-luck = Luck: { $luck } points against the average throw
cost-pallanguzhi =
    { $cost ->
        [one] { $cost } shell
       *[other] { $cost } shells
    }
cost-pachisi = { $cost } points
round-cost = { $cost } in this round
chart-pallanguzhi = The margin with best play, for
chart-pachisi = The chance of winning, for
round-chart = Each round’s margin with best play, for
mistakes-of = Mistakes: { $name }
turning-points = Turning points
none-found = None.
account-pallanguzhi = How each played
account-pachisi = Luck and skill
account-choices = Choices
account-mistakes = Mistakes
account-lost = Lost
account-per-choice = Per choice
account-luck = Luck
account-pallanguzhi-about = Losses are in shells of the round’s final margin. { $proven } of { $moves } moves have proven values.
account-pachisi-about = In points of winning chance, by the computer’s estimate. Lost is what the choices gave up against the best; luck is what the throws gave against the average throw.
played-by-computer = The computer played this.
account-own-choices = Moves that the computer made for someone are not counted as theirs.
from-here = From this position
from-here-about = Make any move on the board to try another line.
rank-moves = Rank the moves
play-on-here = Play on from here
play-on-change = Change who plays

## Puzzles

puzzle = Puzzle
puzzle-daily = Today’s puzzle
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
puzzle-ask = Only one cup wins. Which?
puzzle-sight =
    { $turns ->
        [one] Standard rules. Look { $turns } turn ahead.
       *[other] Standard rules. Look at least { $turns } turns ahead.
    }
puzzle-solved = Solved!
puzzle-wrong = Not that one
puzzle-wins = Cup { $cup } wins by { $shells }, even against the best defence.
puzzle-loses = With best play, cup { $cup } loses by { $shells }. Watch how.
puzzle-draws = With best play, cup { $cup } only draws. Watch how.
puzzle-again = Try again
puzzle-play-out = Play it out
puzzle-another = Another puzzle
puzzle-more = More puzzles
puzzle-share = Share this puzzle

## Records

record = The game’s record
save-game = Save the game
save-file = Save as a file
copy-record = Copy
record-has-proof = It includes the proof of fair throws.
record-proof-holds = Every throw follows from the record’s sealed secret.
open-record = Open a saved game
paste-record = Paste or type its record
open-pasted = Open
choose-file = Choose a file
record-warning =
    Line { $line }: “{ $found }” has no effect on the game. { $cause ->
        [named] Its colon makes it a header. Write moves with no name before them.
        [title] It stands above the line that names the game.
       *[slip] Was it meant as { $meant }?
    }
record-line = Line { $line }: { $why }
record-too-large = A record can be at most 1 MiB.
record-not-text = That is not a plain text file. Save it as one.
record-no-game = No line names the game. Begin with “Game: Pallanguzhi” or “Game: Pachisi”.
record-unknown-game = “{ $found }” is neither Pallanguzhi nor Pachisi.
record-repeated = { $key } is given twice.
record-late-header = “{ $key }:” is among the moves. Move it above them, or put # before it. If it is a name before a move, delete the name.
record-second-game = A second game begins here. Open each by itself.
record-stray-text = “{ $found }” is text among the moves. Delete it, or put # before it.
record-open-comment = A comment opens here with { "{" }, and has no { "}" } to close it.
record-bad-rules = Those rules are not known ({ $detail }).
record-illegal = Move { $number }, “{ $action }”, cannot be played. { $reason }
record-empty-cup = Cup { $cup } is empty.
record-misnumbered = “{ $found }” is out of place. Move numbers run 1., 2., 3.; if it is a cup, remove the full stop.
record-wrong-result = The result is given as “{ $found }”, but the moves give { $played }.
record-ends-early = The result is given as “{ $found }”, but the moves stop before the end. Some may be missing.
record-bad-resignation = “{ $found }” cannot have resigned this game.
record-bad-proof = The proof of the throws is incomplete or cut short.
record-wrong-seed = The secret does not fit its seal.
record-wrong-throw = Move { $number } is “{ $action }”, but the proof gives { $expected }.

## Why an action is not allowed

illegal-game-over = The game is over.
illegal-not-a-cup = That is not a cup.
illegal-empty-cup = Cup { $cup } is empty. Tap a lit one.
illegal-closed-cup = Cup { $cup } is closed for this round.
illegal-not-an-action = That is not a move.
illegal-throw-due = Throw the cowries first.
illegal-move-due = Play the { $score } first, or decline it.
illegal-impossible-throw = { $cowries } cowries cannot score { $score }.
illegal-no-piece = { $colour } has no piece on step { $step }.
illegal-wrong-distance = A piece moves by the whole score, { $score }.
illegal-needs-grace = A waiting piece needs a grace: 6 or more.
illegal-castle-held = An opponent holds the castle at { $to }.
illegal-overshoot = Home needs exactly { $needed }.
illegal-one-short = No piece may stop one short of home.

## Why the server refused

refusal-malformed = The server could not read that. Reload the page and try again.
refusal-bad-rules = The server does not know those rules.
refusal-bad-seats = Every seat needs a player.
refusal-unknown-bot = The server does not have that computer player.
refusal-no-such-table = There is no game at this address. It may have been cancelled or removed.
refusal-not-your-table = This game belongs to another device or browser.
refusal-not-your-seat = { $seat } is not played from this device.
refusal-not-your-turn = It is not your turn.
refusal-stale = The game had moved on, so that was not played.
refusal-unknown-version = This page is ahead of the server. Reload it.
refusal-throw-due = Throw the cowries first.
refusal-no-throw-due = It is not time to throw.
refusal-game-over = The game is over.
refusal-nothing-to-undo = There is no move that can be taken back.
refusal-game-not-over = The game is not over yet.
refusal-bad-name = A name can have up to { $longest } characters, on one line.
refusal-bad-key = This link is cut short, or has been used already. Ask for it again.
refusal-unknown-code = No game with an empty seat has that code. Check the nine digits.
refusal-no-such-seat = This game has no such seat.
refusal-seat-taken = Someone has just taken that seat.
refusal-not-a-person = Nobody is playing that seat.
refusal-not-host = Only whoever made the game can do that.
refusal-not-playing = Only someone who is playing can do that.
refusal-not-away = That player is not away.
refusal-not-ready = The first throw waits until everyone has come.
refusal-no-salt-wanted = This device has already had its share in the throws.
refusal-already-asked = A takeback has been asked for already.
refusal-nothing-to-answer = That takeback needs no answer now.
refusal-help-is-off = Help is off in a game that you are playing.
refusal-no-choice = There is nothing to choose here.
refusal-too-long = Only games of up to { $most } actions open here.
refusal-not-a-puzzle = That position does not make a puzzle with one answer.
refusal-too-fast = That was too quick. Try again in { $seconds } s.
refusal-too-many-tables = Too many games were started from your network. Try again in { $seconds } s.
refusal-too-many-codes = Too many codes were tried from your network. Try again in { $seconds } s, or use the link.
refusal-too-many-connections = Too many pages are open on this server just now. Waiting for room…
refusal-too-many-watchers = This game has all the watchers it can hold. Try again later.
refusal-log-full = This game has grown too long to go on. It can only be resigned.
refusal-busy = Thinnai is very busy just now. Wait a little, and try again.
refusal-unavailable = The saved games could not be reached. Try again.
refusal-damaged = This saved game is damaged, or needs a newer Thinnai.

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
position-wrong-colours = These rules need the colours { $expected } in that order, each with its steps, as in Y:0,12.
position-piece-count = { $colour } needs { $expected } pieces, not { $found }.
position-impossible-step = { $colour } cannot stand on “{ $found }”. Steps are 0 to 84, except 1 and 83.
position-free-entry-used = { $colour } is marked * but has already brought out a piece.
position-opponents-meet = { $colour } on step { $step } shares a square with { $opponent }.
position-no-mover = After the colours, give the letter of the one to play.
position-throw-or-throw-off = Only throw= or throwoff= can follow who plays; not “{ $found }”.
position-impossible-score = { $cowries } cowries cannot score “{ $found }”.
position-impossible-throw-off = That throwoff= cannot happen in this position.
position-finished-mover = { $colour } has finished, and cannot play.
position-already-won = One side is already home.
position-no-winner = A finished game (-) has exactly one side home.
