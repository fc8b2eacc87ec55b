## The first screen

thinnai = Thinnai
page-title = { $page } · { $site }
play = Play
in-progress = Games in progress
last-played = Last played { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
show-all = Show all
remove = Remove
undo-remove = Undo
removed = Removed.
removed-invitation = Removed. Its invitation will stop working.
removed-rematch = Removed. The rematch is off.
removed-forfeit = Removed. You forfeit this pairing of the contest.
removed-seat = Removed. You leave your seat, and the others keep the game.
listed-unseated = Your seat was reopened
score-of = { $name }: { $score }
old-browser = This browser is too old for Thinnai. Please update it, or use Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } or later.
reconnecting = Waiting for a connection…
back = Back
close = Close
leave-as-is = Leave it as it is

## Coming back

waiting-for-you = Waiting for you
carry-on = Carry on
someone-left = A player has left this game
dismiss = Got it
no-connection = No connection. Your games are safe. You can play when it is back.
people = People you have played
name-someone = A player
score-with = You have won { $won }, and lost { $lost }
more-about = More for { $name }
challenge-to = Challenge to { $game }
challenge-unanswered = Waiting for their answer
challenge-from = { $name } challenges you
challenge-sent = Your challenge has gone to { $name }.
challenge-decline = No, thank you
mute = Mute
unmute = Unmute
muted = Muted
mute-about = You do not see the challenges or rematches of someone who is muted. They are not told.

## Your devices

you = You
you-about = There is no account or password. Your name, games and rules go with you to each of your devices.
devices = Your devices
device-this = This device
device-unnamed = A device
device-seen = Last used { DATETIME($when, day: "numeric", month: "short", hour: "numeric") }
use-on-another = Use on another device
device-link-about = Open this on your other device within ten minutes. It works once. Give it to nobody else: whoever uses it plays as you.
cancel-link = Cancel this link
sign-out = Sign out
sign-out-about = That device loses your name and games at once, and any link that it made stops working. You keep your games, except for moves that it has yet to send.
sign-out-last-about = This device loses your name and games at once. Only your recovery link can bring them back.
played-elsewhere = Played on another device?
paste-link = Paste the link from that device, or your recovery link
paste-link-unfit = That is not a whole link from “Your devices”. Copy all of it again.
link-title = Is this you?
link-unnamed = A player with no name
link-about = This player’s games come to this device. Any games that are here already are kept with them.
link-warning = Go on only if you made this link yourself. Whoever made it can then play all your games.
link-use = Yes, this is me
link-refuse = No
link-is-own = This device has your games already.
recovery = Recovery link
recovery-about = It brings your games back if you lose your phone, or its browser forgets you.
recovery-lost = Your recovery link has stopped working, because a device that knew it was signed out. Make a new one now.
recovery-make = Make a recovery link
recovery-made = You made one on { DATETIME($when, day: "numeric", month: "short", year: "numeric") }.
recovery-replace = Replace the link
recovery-cancel = Cancel the link
recovery-stops = The link that you saved stops working.
recovery-keep = Keep this somewhere private, away from this device. It is shown only now, and whoever has it can play as you.
recovery-message = My Thinnai recovery link. Keep it private.
your-data = What is kept of you
download-all = Download all my games
forget-me = Forget me
forget-me-about = Your name, games, scores and rules go from every device, for good. You leave any game in progress. Others keep the games that they played with you, without your name.

## Playing on the device

last-known = This is the board as it was last seen here. You can play when the connection is back.
carry-on-here = Carry on here
carry-on-about = You need not wait. This game can go on with no connection.
unsent-games = { $count ->
    [one] 1 game is yet to be sent
   *[other] { $count } games are yet to be sent
}
unsent-both = { $count ->
    [one] 1 game and your practice are yet to be sent
   *[other] { $count } games and your practice are yet to be sent
}
unsent-practice = Your practice is yet to be sent
unsent-refused = This game stays on this device only.
forked = A game had changed elsewhere, so your moves here are now a game of their own.
watch-once-sent = It shows this game once you have a connection again.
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
site-move-first = The update follows once your last move has been sent.

## Settings

settings = Settings
settings-senses = Look and sound
settings-moves = Moves
setting-speed = Speed
setting-speed-slow = Slow
setting-speed-normal = Normal
setting-speed-fast = Fast
setting-speed-instant = Instant
setting-preview = Preview my moves
setting-preview-off = Off
setting-preview-on = On
setting-sound = Sound
setting-sound-on = On
setting-sound-off = Muted
setting-vibration = Vibration
setting-vibration-on = For my turn and captures
setting-vibration-off = None
setting-lone = A lone move plays itself
setting-lone-never = Never
setting-lone-forced = If it must be made
setting-lone-always = Even if I could decline
setting-theme = Lighting
setting-theme-auto = As the device
setting-theme-light = Day
setting-theme-dark = Lamplight
setting-language = Language
language-unavailable = That language could not be fetched. Try again when you are connected.
screen-unfetched = This page could not be fetched. Try again when you are connected.

## Options for a new game

start = Start
company = Who are you playing with?
company-computer = Against the computer
company-here = Together here
company-far = Someone far away
seats-hint = Tap a seat to change who has it.
more-options = More options
options-players = Players
options-rules = Rules
option-seat-person = Person
option-seat-computer = Computer
option-seat-invite = Guest
option-level = The computer plays as
option-level-hint =
    { $value ->
        [beginner] The gentlest. Good for a first game.
       *[casual] Plays sensibly, but misses things.
        [strong] Rarely misses anything.
        [master] The best that Thinnai can play.
    }
option-help = Hints and previews between people
option-help-off = Not allowed
option-help-on = Allowed
option-position = Start from a position
option-position-hint = A position in Thinnai’s notation, for these rules

## Ways of playing

option-preset = Way of playing
house-rules = House rules
our-way = Our way
kept-here = Rules that you have kept.
takes-minutes = About { $minutes } minutes
about-these-rules = See, keep or send these rules
family-questions = How did your family play?
question-number = Question { $number }. Tap the one that you remember.
show-again = Show me again
not-sure = I do not remember
previous-question = Previous question
skip-the-rest = Skip the rest
rules-link-unknown = This link’s rules cannot be read. It may be cut short, or be from a newer Thinnai. ({ $detail })
make-them-yours = Make them yours
play-this-way = Play this way
way-name = A name for these rules
keep-way = Keep these rules
rename-way = Keep this name
make-usual = Always play this way
unmake-usual-on-site = Go back to this site’s game
unmake-usual = Go back to the usual rules
send-way = Send them as a link
way-message = This is how we play { $game }.
way-is-kept = Kept. They are now among the ways of playing.
way-is-usual = New games begin with these rules.
way-is-not-usual-on-site = New games begin with this site’s rules again.
way-is-not-usual = New games begin with the usual rules again.
way-not-stored = This browser is not letting anything be kept. Send yourself the link instead.
way-name-taken = You keep other rules under that name. Choose another, or remove those first.

## Seats and names

name-you = You
name-computer = Computer
name-program = { $name } (program)
name-unnamed-program = A program
name-numbered = { $name } { $number }
creature-beginner = Squirrel
creature-casual = Parrot
creature-strong = Tiger
creature-master = Elephant
name-partner = Your partner
name-player = Player { $number }
name-open = Empty seat
name-pair = { $first } and { $second }
your-emblem = Your emblem
emblem-of = Emblem for { $name }
emblem-lotus = Lotus
emblem-mango = Mango
emblem-fish = Fish
emblem-lamp = Lamp
emblem-kite = Kite
emblem-moon = Moon
emblem-drum = Drum
emblem-feather = Peacock feather

## At the table

opening = Opening the game…
turn-yours = Your turn
turn-of = { $name }’s turn
all-games = Choose a game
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
finish = Finish
finishing = Playing out the rest…
nothing-left = All your pieces are home. You have nothing left to do.
wait-for-turn = Wait for this move to finish.
only-watching = You are watching this game.
resign = Resign
resign-question = Resign this game?
resign-concedes = The other side wins.
resign-in-contest = You lose the whole pairing, with any game that is still to come in it.
resign-hands-over = The computer takes over the colour, and the others play on.
resign-for-partner = The game ends for your partner too, and the other side wins.
resign-last = The computer takes over your colour, and plays the game out.
sending = Sending…
resign-as = Resign as { $name }
clock = Time left for this move
clock-low = Your time is nearly up.
paused = Paused
leg-only = Contest round { $round }
leg-first = Game 1 of 2
leg-second = Game 2, after { $own }–{ $other }
leg-decider = The decider
back-to-gathering = Back to the gathering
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
result-forfeit-time = Out of time three times in a row: { $name }.
result-forfeit-left = Left the contest: { $name }.
result-own-forfeit = Your time ran out three times in a row. To play in later rounds, join the contest again.
result-by-steps = It went by the steps that each side’s pieces had made.
result-stopped = The organiser stopped the game where it stood.
result-of-one-game = This is one game’s result. The pairing is not yet decided.
pairing-first = You win the pairing.
pairing-second = The other side wins the pairing.
pairing-draw = The pairing is drawn.
pairing-neither = Both sides lose the pairing.
pairing-by-ruling = An organiser decided it.
pairing-by-concession = Someone resigned or was absent.
pairing-totals = Over both games: { $own }–{ $other }.
result-handed-over = { $name } resigned, and the computer played on.
result-stood-in = The computer played some moves for { $name }.
result-stood-in-for-you = The computer played some of your moves.
result-replaced = The computer took over from someone who left.
result-taken-over = An opponent’s device played on for someone who left.
result-nobody-to-play = There was nobody to play against.
result-assisted = Played with undo.
result-consolation = Well played. The next one may be yours.
result-see-why = The review shows where it turned.
moment = The best moment
moment-yours = Your best moment
level-up = That is { $count } wins in a row. Ready for more?
level-down = After { $count } hard games, how about a gentler one?
level-play = Play the { $name }
play-again = Play again
next-game = Go to the next game

## Inviting and joining

your-gatherings = Your gatherings
have-a-code = Enter a code
code-hint = The nine digits on the inviter’s screen
find-game = Find the game
invite = Invite
cancel-invitation = Cancel the invitation
call-off-about = This game is deleted for everyone.
invite-message = Come and play { $game } with me!
invite-not-for-you = The link gives your guest’s seat. Your own game stays in this browser.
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
loopback-here = Another browser on this computer can open it:
loopback-code = Or enter this code there:
ask-for-invitation = To join it, ask for an invitation.
join-invited = You are invited to play
join-invited-by = { $name } invites you to play
join-more = Your name, the rules and the seats
join-move = This link brings your seat to this device.
join-full = Every seat is taken. If one is yours, use the browser that you sat down in, or ask the others to reopen it.
join-outdated = Only a newer link gives the empty seat. Ask the players for it.
join-unseated = While you were away, another player reopened your seat.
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
move-seat-about = Open this link on your other device within ten minutes. Keep it private: whoever uses it first gets your seat.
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
news-lapse = Out of time: { $name }. The computer moves.
news-own-lapse = Out of time ({ $turns } of 3). The computer moves.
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

## Slow games

pace = This game is
pace-now = For now
pace-days = For days
pace-now-hint = Everyone plays in one sitting.
pace-days-hint = Each moves whenever they can. The game waits.
make-slow = Play it over days
news-slow = This game is played over days. Move whenever you can.
news-for-now = This game is now for one sitting.
autoplay = Play for me
autoplay-off = Nothing
autoplay-forced = Throws and forced moves
autoplay-lone = Also a lone move that I could decline

## Notifications

notifications = Notifications
notify-offer = You can close this page
notify-about = Thinnai can tell you on this device when it is your turn, someone challenges you, or a game ends.
notify-me = Tell me when it is my turn
not-now = Not now
notify-are-on = This device is told when it is your turn.
notify-stop = Stop notifications
notify-failed = The browser could not set notifications up. Check the connection, or try outside a private window.
notify-brave = Brave needs a setting for this. In its settings, under Privacy and security, turn on “Use Google services for push messaging”, and try again.
notify-insecure = Notifications cannot work here, because this address is not HTTPS. Use Remind to tell each other when it is time to play.
notify-unsupported = This browser cannot get notifications. Open Thinnai in another, or use Remind to tell each other.
notify-denied = Notifications are blocked. Allow them in the browser’s settings for this site, and reload. Remind works without them.
notify-home-screen = On an iPhone or iPad, notifications need Thinnai on the Home Screen: tap Share, then Add to Home Screen. If it starts with no games, copy a link from “Use on another device” here, and paste it there under “Your devices”.
# The service worker has these. Each must be one line, with no arguments.
push-turn = It is your turn.
push-takeback = A takeback needs your answer
push-rematch = Another game?
push-challenge = You are challenged to a game.
push-guest = Your guest has sat down.
push-deserted = A player has left the game.
push-won = You win!
push-ended = The game is over. See how it ended.
push-other = Something is waiting for you.

## Lessons

learn = Learn
lesson-of = Lesson: { $way }
learn-further = Going further
stop-done = Done
full-rules = Full rules
full-rules-about = Every rule, shown on a board.
lesson-step = Step { $step } of { $steps }
lesson-marked = That is allowed in a game, but play the marked move here.
lesson-again = Do it again
lesson-onward = Next
lesson-play = Play a game

## The guide

show-me = Show me
ruling = Ruling:
about-rulings = A ruling settles a case that the usual descriptions leave open. Your family may settle it another way.

## The history

history = The story of the games
history-about = Where they come from.
further-reading = Further reading

## Hints and previews

hint = Hint
judging = Working it out…
hint-says = { $name }. { $reason }

## Review

your-games = Your games
all-your-games = All your games
finished-games = Finished games
looking = Looking…
no-finished-games = Games that you finish will be listed here, to be reviewed.
only-games-here = With no connection, only the games that are on this device are listed.
earlier-games = Earlier games
score-counts = A game counts if you played it from the start against one level, without undo or a stand-in.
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
verdict-mistake = A mistake that cost { $cost }
verdict-slip = It cost { $cost }
verdict-better = Better was: { $effect }.
mistakes-of = Mistakes: { $name }
turning-points = Turning points
none-found = None.
account-choices = Choices
account-mistakes = Mistakes
account-lost = Lost
account-per-choice = Per choice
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
puzzle-daily-about = A new one each day.
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
puzzle-solved = Solved!
puzzle-wrong = Not that one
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
record-no-game = No line names the game. Begin with { $headers }.
record-unknown-game = “{ $found }” is not { $games }.
record-repeated = { $key } is given twice.
record-late-header = “{ $key }:” is among the moves. Move it above them, or put # before it. If it is a name before a move, delete the name.
record-second-game = A second game begins here. Open each by itself.
record-stray-text = “{ $found }” is text among the moves. Delete it, or put # before it.
record-open-comment = A comment opens here with { "{" }, and has no { "}" } to close it.
record-bad-rules = Those rules are not known ({ $detail }).
record-illegal = Move { $number }, “{ $action }”, cannot be played. { $reason }
record-misnumbered = “{ $found }” is out of place. Move numbers run 1., 2., 3.; if it is a cup, remove the full stop.
record-wrong-result = The result is given as “{ $found }”, but the moves give { $played }.
record-ends-early = The result is given as “{ $found }”, but the moves stop before the end. Some may be missing.
record-bad-resignation = “{ $found }” cannot have resigned this game.
record-bad-proof = The proof of the throws is incomplete or cut short.
record-wrong-seed = The secret does not fit its seal.
record-wrong-throw = Move { $number } is “{ $action }”, but the proof gives { $expected }.

## Why an action is not allowed

illegal-game-over = The game is over.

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
refusal-bad-key = This link is cut short, has expired, or has been used already. Ask for it again.
refusal-unknown-code = No game or gathering has that code now. Check the nine digits.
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
refusal-no-puzzles = There are no puzzles for those rules. Choose one of the named ways of playing.
refusal-cut-link = This link has been cut short. Ask for it to be sent again.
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
refusal-needs-everyone = Everyone must be at the table for that.
refusal-bad-challenge = A challenge needs a seat for you, and one for them.
refusal-unknown-person = You no longer have a game with that person.
refusal-already-challenged = They have yet to answer your last challenge.
refusal-bad-link = This link has been used or replaced, has expired, or is cut short.
refusal-unknown-device = That device has been signed out already.
refusal-too-many-ways = Only { $most } kept rules go to your other devices. Remove some.
refusal-bad-subscription = This server does not send to this browser’s notification service.
refusal-no-server = That needs a connection. Try again when you have one.
refusal-on-device = This game is played on one device, and has no seat for a guest.
refusal-bad-log = The server found a step in it that breaks the rules.
refusal-table-removed = This game has been removed.
refusal-other-player = This device has been signed out.
refusal-refereed = In a contest’s game you can only play or resign.
refusal-paused = The round is paused.
refusal-no-such-gathering = There is no gathering here. It may have been deleted.
refusal-not-a-member = You need this gathering’s latest link or code.
refusal-barred = An organiser has removed you from this gathering.
refusal-not-organiser = Only an organiser can do that.
refusal-last-organiser = First make someone else an organiser.
refusal-sole-organiser = You are the only organiser of { $title }. First make someone else an organiser there, or delete it.
refusal-organisers-device = This is an organiser’s device. Use another.
refusal-members-device = This device is another member’s.
refusal-entrants-device = This device’s owner is playing in the contest. Use another device, or ask the organiser to remove them first.
refusal-no-such-member = That person is no longer in the gathering.
refusal-door-closed = The door is closed. Ask the organiser to open it.
refusal-name-needed = Please give a name.
refusal-name-taken = Someone here has that name. Add an initial.
refusal-gathering-full = A gathering holds up to { $most } people.
refusal-gathering-too-old = This gathering’s history is full. Start a new one.
refusal-link-worn-out = This gathering’s link has been used too often. An organiser must change it.
refusal-member-busy = That must wait until the contest’s game is over.
refusal-bad-contest = A contest cannot be played that way.
refusal-contest-full = A round robin holds up to { $most }. Choose Swiss.
refusal-too-few-players = A round needs at least two sides.
refusal-contest-under-way = A contest is going on already.
refusal-contest-moved-on = The contest has moved on. Look again.
refusal-knock-out-begun = A knock-out takes nobody once it has begun.
refusal-knock-out-result = The next round has been drawn from that result.
refusal-partners-fixed = Partners stay together once they have been paired.
refusal-unknown = That could not be done. Update Thinnai, and try again.

## The analysis board, and sharing

which-game = Game
analysis-board = Analysis board
analysis-about = Try any move, and see what it is worth.
analysis-best = Best: { $move } · { $worth }
analysis-move = Make a move for either side.
analysis-throw = Choose what the cowries score.
analysis-hide = Hide the values
analysis-show = Show the values
analysis-lines = Your lines
analysis-line = Line { $number }
analysis-line-moves = From move { $move }: { $moves }
analysis-remove = Remove this line
analysis-others = Your other boards
analysis-kept = Lines: { $count } · { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
analysis-remove-board = Remove this board
analysis-real-board = Playing on a real board? Enter each move here as it is made, and have the review afterwards.
analysis-review = Review this line
set-up = Set up
set-up-title = Set up a position
set-up-opening = Back to the opening position
set-up-mover = Whose turn
set-up-yes = Yes
set-up-no = No
set-up-done = Analyse this position
play-along = Play it yourself
share = Share
share-game-about = Anyone can open this link, at this move. It holds the moves and the players’ names, and gives nobody a seat.
share-board-about = Anyone can open this link, at this move. It holds all the lines of this board.
share-puzzle-about = The link and the picture do not give the answer away.
picture-send = Send the picture
picture-save = Save the picture
picture-failed = This browser could not make the picture. A screenshot will do instead.

## Practice

progress-game = { DATETIME($when, day: "numeric", month: "short") }: { $loss }.
practice = Practice
practice-about = More puzzles, and your own mistakes.
streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
puzzle-solved-before = You have solved this one
puzzle-suited = By your results so far: { $grade }.
puzzles-solved = Puzzles solved: { $count }
drills = Your own mistakes
drills-about = The worst mistakes of each finished game come back here, sooner if you miss them again.
drills-due =
    { $count ->
        [one] Put { $count } mistake right
       *[other] Put { $count } mistakes right
    }
drills-later =
    { $days ->
        [one] None is due today. The next comes back tomorrow.
       *[other] None is due today. The next comes back in { $days } days.
    }
drills-none = There are none to put right.
drill = Drill
drill-heading = From one of your games
drill-ask = You chose: { $move }. Find something better.
drill-later = The surer you are, the less often it comes.
drill-sooner = It comes back tomorrow.
drill-costs = It gives away { $cost }.
drill-next = Next
drill-stop = That’s all for now
drill-drop = Do not ask me this again
progress = Your progress
progress-beaten = You have beaten the { $level }.
won-of = Won { $won } of { $games }
progress-none = Beat the Squirrel to take the first step.
progress-reviewing = Reviewing your games: { $count } to go…
progress-like = You now play like the { $level }.
progress-figures = The figures: { $way }
progress-too-few = There are too few games to tell your level. Finish { $count } more.
progress-unmeasured = The levels have not been measured under these rules, so only your own figures are shown.
progress-own =
    { $count ->
        [one] You, in { $count } game
       *[other] You, in your last { $count } games
    }
progress-games = Game by game
progress-luck = Luck is left out of those figures. Yours came to { $luck } points a game.
practice-clear = Start my practice afresh
practice-clear-about = Your streak, solved puzzles, drills, lessons’ ticks and progress are removed for good. Your games stay.
