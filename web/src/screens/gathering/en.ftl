## Starting and joining a gathering

gather = Start a gathering
gather-about = Everyone joins by one link or code, to find games or play a contest. Keep it for a lesson, or for good.
gather-start = Make the gathering
gathering-title = The gathering’s name
gathering-your-name = Your name
gathering-join = Join
gathering-invite = Invite people
gathering-message = Come and play with us in { $title }!
place-about = This link moves { $name }’s place, points and unfinished games to this device.
place-take = I am { $name }
place-replaces = This device is { $name }’s. If you go on, { $name } leaves the gathering.
place-stay = Stay as { $name }
place-ask = If that is you on another device, ask the organiser to move you to this one.

## Its members and their games

to-your-game = Go to your game
friendly = A friendly game
friendly-about = Play whoever asks next, or tap a name to challenge them.
seek = Find me a game
seek-stop = Stop looking
seeking = You will play the next person who asks for a game.
seeker = { $name } is waiting for a game.
gathering-rules = Rules: { $way }
members = People: { $here } of { $all } here
organiser = Organiser
member-away = Not here
member-left = Has left
member-self = This is you. An organiser can change your name.
not-entered = Not playing

## Organising

organise = Organise
member-name = Name
member-rename = Rename
member-enter = Put in the contest
member-withdraw = Take out of the contest
member-withdraw-about = { $name } keeps any points, and forfeits a pairing that is being played.
member-remove = Remove from the gathering
member-remove-about = { $name } leaves the gathering and any contest. The results hide this name until you change it. That device cannot join again until you let it back in, under Organise.
member-readmit = Let { $name } join again
appoint = Make an organiser
appoint-about = { $name } can then do all that you can, even delete the gathering.
unappoint = Take away the organiser’s job
place-offer = Move to another device
place-offer-about = Give this to { $name } alone. The first device to use it within ten minutes takes their place.
door = The door
door-open = Open
door-closed = Closed
door-hint = While it is closed, nobody new can join. The link still lets people watch.
door-is-closed = The door is closed, so nobody new can join.
gathering-save = Save the name and rules
gathering-change-link = Change the link
gathering-change-link-about = The old link and code stop working. Everyone who has joined stays in.
gathering-delete = Delete the gathering
gathering-delete-about = Its names, contests and their games go for everyone, for good. Download any results first. Friendly games stay with their players.
gathering-leave = Leave the gathering
gathering-leave-about = You leave any contest too, and your results stay in it. You need the link to come back.

## Planning a contest

contest-plan = Hold a contest
plan-format = Kind of contest
format-swiss = Swiss
format-round-robin = Round robin
format-knock-out = Knock-out
format-swiss-hint = Everyone plays every round, against someone on about the same points.
format-round-robin-hint = Everyone meets everyone else once.
format-knock-out-hint = Winners go on, until one is left.
advice-round-robin = With only { $count }, a Swiss may have to repeat pairings. A round robin is fairer.
plan-rounds = Rounds
plan-games = Each pairing is
games-two = Two games
games-one = One game
games-two-hint = Each player starts one of two games. Whoever has more shells over both wins the pairing.
games-one-hint = This is quicker, but whoever starts has an advantage.
plan-clock = Time for each move
clock-none = No limit
clock-seconds = { $seconds } s
plan-odd = With an odd number, one has
odd-bye = A bye
odd-computer = A game with the computer
plan-next = Each later round starts
next-organiser = When I say
next-itself = After half a minute
plan-who = Who plays
who-all = Everyone
who-here = Those who are here
plan-self = Are you playing?
self-no = No
self-yes = Yes
plan-organisers = Are the other organisers playing?
plan-about = Playing so far: { $count }. Anyone who joins is added. Nothing begins until you start round 1.
plan-done = Set up the contest
partner-choose = Choose a partner
partner-hint = To change a partnership, tap a name in the list of people.

## A contest

stage-ready = The contest is ready
stage-playing = Round { $round } of { $rounds }
stage-break = Round { $round } of { $rounds } is over
stage-finished = The contest is over
contest-entered = Players: { $count } · Rounds: { $rounds }
contest-boards-left = Still playing: { $left } of { $all } boards
contest-awaits-organiser = The organiser starts the next.
contest-nobody-left = Nobody is left to pair.
contest-cut-off = Everyone lost their connection, so this is paused until they are back.
contest-next-in = The next starts in { $time }.
contest-estimate = A round takes about { $minutes } min.
contest-taken = So far: { $minutes } min.
contest-start = Start round { $round }
contest-pause = Pause
contest-resume = Go on
contest-end-round = End the round
contest-end-round-about = Games that are still going stop now, and whoever is ahead wins them. Anyone who never came loses. A second game that has not begun is not played.
contest-finish = End the contest
contest-finish-about = No more rounds are played, and these standings are final.
contest-enter-idle = Add those sitting out ({ $count })
contest-cancel = Cancel the contest
contest-delete = Delete this contest
contest-discard-about = Its standings go for good, and any games that are being played stop.
enter = Join the contest
withdraw = Leave the contest
withdraw-about = You keep your points, and forfeit a pairing that you are playing.
withdraw-partner-about = Your partner plays on, with the computer in your seat.
own-waiting = You are in. You will be taken to your table when a round starts.
own-against = You are playing { $name }.
own-bye = You have a bye in this round.
own-not-entered = You are not in this contest.
own-withdrawn = You left, or ran out of time. You will not be paired until you join again.
own-knocked-out = You are out. You can watch, or play a friendly game.
contest-regulations = How it is decided
rule-one-game = A pairing is one game.
rule-points = Winning a pairing earns 1 point, and drawing it ½. A missed round earns nothing.
rule-tie-breaks = Level points are parted by the points of one’s opponents, then by the points of those whom one beat (and half for a draw), then by wins.
rule-decider = A level pairing has one more game. Whoever starts it must win it, or the other goes on.
rule-bye = A bye counts as a win. Nobody has two before everyone has had one.
rule-computer = Anyone who is left over plays the computer, and that result counts.
rule-rest = A round with no opponent, or against the computer, earns nothing. At the end, those who stayed win the pairings that a leaver never played.
rule-conceding = Resigning or leaving loses the whole pairing. There are no hints and no undo.
rule-clock = After { $seconds } seconds the computer makes that one move. Three in a row forfeit.

## Results

contest-show = Show
standings = Standings
pairings = Pairings
standing-place = Place
standing-points = Points
standing-tie-breaks = Tie-breaks
pairings-round = Round
pairings-hint = Tap a pairing to put its result right.
pairing-playing = Playing
pairing-conceded = Resigned, forfeited or absent
pairing-ruled = Set by the organiser
ruling-title = Set the result
ruling-about = Round { $round }, board { $board }. A game that is still going there stops.
ruling-wins = A win for { $name }
ruling-neither = Both lose
podium = The winners
podium-points = Points: { $points }
download-sheet = Download the results
download-games = Download the games
contests-earlier = Earlier contests
contest-won-by = { $game }, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }: won by { $names }

## The wall

wall = Show all boards
wall-join = Enter this code at { $site }
wall-to-move = to move
wall-away = Not here
wall-stuck = Stuck?
wall-friendly = Friendly
wall-over = Finished
wall-page = Page { $page } of { $pages }
