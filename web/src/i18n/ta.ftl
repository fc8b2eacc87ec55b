### Tamil. Model-made; no native speaker has checked it. See docs/languages.md.

## The first screen

thinnai = திண்ணை
page-title = { $page } · திண்ணை
tagline = திண்ணையில் ஆட இரு பழைய ஆட்டங்கள்
game-pallanguzhi = பல்லாங்குழி
game-pachisi = பச்சீசி
about-pallanguzhi = குழிகளில் காய் போட்டு, அதிகம் சேருங்கள்.
about-pachisi = சோழி போட்டு, காய்களை வீடு சேருங்கள்.
play = விளையாடு
options = தேர்வுகள்
in-progress = நடந்துகொண்டிருக்கும் ஆட்டங்கள்
last-played = கடைசியாக ஆடியது: { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
show-all = அனைத்தையும் காட்டு
score-of = { $name }: { $score }
progress-home = வீட்டில் { $tally }
reconnecting = மீண்டும் இணைகிறது…
close = மூடு

## Settings

settings = அமைப்புகள்
setting-speed = வேகம்
setting-speed-slow = மெதுவாக
setting-speed-normal = இயல்பாக
setting-speed-fast = வேகமாக
setting-speed-instant = உடனே
setting-sound = ஒலி
setting-sound-on = வேண்டும்
setting-sound-off = வேண்டாம்
setting-counters = பல்லாங்குழிக் காய்கள்
setting-counters-cowries = சோழி
setting-counters-tamarind = புளியங்கொட்டை
setting-counters-manjadi = மஞ்சாடி
setting-throwing = பச்சீசியில் சோழி போடுவது
setting-throwing-tap = நான் தொட்டால்
setting-throwing-auto = தானாகவே
setting-theme = வெளிச்சம்
setting-theme-auto = சாதனத்தின்படி
setting-theme-light = பகல்
setting-theme-dark = விளக்கொளி
setting-language = மொழி
language-unavailable = அந்த மொழியைப் பெற முடியவில்லை. இணைப்பு வந்ததும் மீண்டும் முயலுங்கள்.

## Options for a new game

start = தொடங்கு
options-players = ஆடுபவர்கள்
options-rules = விதிகள்
option-seat-person = நபர்
option-seat-computer = கணினி
option-seat-invite = ஒருவரை அழை
option-level = கணினியின் திறன்
option-level-beginner = புதியவர்
option-level-casual = சாதாரணம்
option-level-strong = வல்லவர்
option-level-master = மேதை
option-level-hint =
    { $value ->
        [beginner] கண்ணில் பட்டதை மட்டும் எடுக்கும். முதல் ஆட்டத்துக்கு ஏற்றது.
       *[casual] நன்றாக ஆடும்; ஆனால் சிலவற்றைத் தவறவிடும்.
        [strong] அரிதாகவே தவறும்.
        [master] திண்ணையின் மிகச் சிறந்த ஆட்டம்.
    }
option-starter = யார் தொடங்குவது
option-starter-near = இந்த வரிசை
option-starter-far = எதிர் வரிசை
option-preset = ஆடும் முறை
option-preset-standard = பொது முறை
option-preset-traditional = மரபு முறை
option-preset-hint =
    { $value ->
        [traditional] தமிழ்க் குடும்பங்கள் ஆடுவது போல: பல சுற்றுகள்; வென்ற காய்களால் குழிகளை நிரப்ப வேண்டும்.
       *[standard] விரைவாக ஒரே சுற்று.
    }
option-rounds = நீளம்
option-rounds-1 = 1 சுற்று
option-rounds-3 = 3 சுற்றுகள்
option-rounds-99 = இறுதிவரை
option-rounds-hint =
    { $value ->
        [99] ஒருவரால் ஒரு குழியைக்கூட நிரப்ப முடியாத வரை: பல பத்து சுற்றுகள் ஆகலாம்; அதிகபட்சம் 99.
       *[other] கடைசிச் சுற்றின் முடிவில் அதிகக் காய்கள் உள்ளவருக்கே வெற்றி.
    }
option-shells = ஒரு குழிக்குக் காய்கள்
option-shells-5 = 5
option-shells-6 = 6
option-shells-7 = 7
option-capture = வெறுங்குழியில் முடிந்தால் எதிர்க்குழியை எடுப்பது
option-capture-any-row = எந்த வரிசையிலும்
option-capture-own-row = சொந்த வரிசையில் மட்டும்
option-pasu = நான்கு சேர்ந்த குழி யாருக்கு
option-pasu-owner = வரிசைக்கு உரியவருக்கு
option-pasu-sower = காய் போடுபவருக்கு
option-pasu-none = யாருக்கும் இல்லை
option-opposite = முறை முடியும்போது எடுப்பது
option-opposite-no = ஒரு குழி
option-opposite-yes = அதன் எதிர்க்குழியும்
option-solo = அணிகள்
option-solo-partners = கூட்டாளிகள்
option-solo-2 = இரு நிறங்கள்
option-solo-3 = மூன்று நிறங்கள்
option-solo-4 = நான்கு நிறங்கள்
option-solo-hint =
    { $value ->
        [partners] மஞ்சளும் கருப்பும் ஓர் அணி; சிவப்பும் பச்சையும் எதிர் அணி.
       *[other] கூட்டாளி இல்லை: ஒவ்வொரு நிறமும் தனக்காக ஆடும்.
    }
option-company = இந்தச் சாதனத்தில் நபர்கள் ஆடுவது
option-company-alone = ஒரு நிறம்
option-company-side = ஓர் அணியின் இரு நிறங்கள்
option-company-people = எல்லா நிறங்களும்
option-length = நீளம்
option-length-full = முழு ஆட்டம்
option-length-short = சிறு ஆட்டம்
option-pieces = ஒரு நிறத்துக்குக் காய்கள்
option-pieces-2 = 2
option-pieces-3 = 3
option-pieces-4 = 4
option-entry = காத்திருக்கும் காய் இறங்க
option-entry-grace = சிறப்பு எண் வேண்டும்
option-entry-any = எந்த எண்ணும் போதும்
option-entry-hint =
    { $value ->
        [any] யாரும் காத்திருக்க வேண்டாம்.
       *[grace] 6 அல்லது அதற்கு மேல் விழுவது சிறப்பு எண். ஒவ்வொரு நிறத்தின் முதல் காய்க்கும் அது தேவையில்லை.
    }
option-cowries = சோழிகள்
option-cowries-6 = ஆறு
option-cowries-7 = ஏழு
option-cowries-hint =
    { $value ->
        [7] பெரிய எண்கள் அடிக்கடி விழும்.
       *[6] வழக்கமான எண்ணிக்கை.
    }
option-position = ஒரு நிலையிலிருந்து தொடங்கு
option-position-hint = இந்த விதிகளுக்கான நிலை, திண்ணையின் குறியீட்டில்

## Seats and names

seat-S = தெற்கு
seat-N = வடக்கு
seat-Y = மஞ்சள்
seat-R = சிவப்பு
seat-B = கருப்பு
seat-G = பச்சை
name-you = நீங்கள்
name-computer = கணினி
name-numbered-computer = கணினி { $number }
name-partner = கூட்டாளி
name-player = நபர் { $number }
name-open = காலி இடம்
name-pair = { $first }, { $second }

## At the table

opening = ஆட்டம் திறக்கிறது…
turn-yours = உங்கள் முறை
turn-of = { $name } முறை
all-games = முகப்பு
how-to-play = ஆடுவது எப்படி
menu = பட்டியல்
moves = நகர்வுகள்
no-moves-yet = இன்னும் யாரும் ஆடவில்லை.
earlier-moves = முந்தைய நகர்வுகள்
undo = திரும்பப் பெறு
undo-after-throw = அடுத்த சோழி விழுந்ததும் நகர்வு உறுதியாகிவிடும்.
undo-needs-everyone = எல்லோரும் ஆடும்போது மட்டுமே திரும்பப் பெறலாம்.
taken-back = நகர்வு திரும்பப் பெறப்பட்டது.
announcements = அறிவிப்புகள்
position-in-words = ஆட்ட நிலை, சொற்களில்
skip = தாண்டு
replay = மீண்டும்
wait-for-turn = இந்த நகர்வு முடியும்வரை பொறுங்கள்.
resign = விட்டுக்கொடு
resign-question = ஆட்டத்தை விட்டுவிடவா?
resign-concedes = எதிர்த் தரப்பு வெல்லும்.
resign-hands-over = அந்த நிறத்தைக் கணினி ஆடும்; மற்றவர்கள் தொடர்வார்கள்.
resign-as = விட்டுக்கொடு: { $name }
keep-playing = தொடர்ந்து ஆடு
result = முடிவு
result-draw = ஆட்டம் சமன்
result-you-win = நீங்கள் வென்றீர்கள்!
result-wins =
    { $count ->
        [one] { $name } வெற்றி
       *[other] { $name } அணி வெற்றி
    }
result-resigned = விட்டுக்கொடுத்தது: { $name }.
result-assisted = நகர்வைத் திரும்பப் பெற்று ஆடிய ஆட்டம்.
play-again = மீண்டும் ஆடு

## Inviting and joining

invite-someone = ஒருவரை அழை
invite-about = அனுப்ப ஓர் இணைப்பு கிடைக்கும். யாருக்கும் கணக்கு வேண்டாம். வேறு விதிகளுக்கு, ஆட்டத்தின் தேர்வுகளைப் பாருங்கள்.
have-a-code = எண்ணை உள்ளிடு
code-hint = அழைத்தவரின் திரையில் உள்ள ஒன்பது இலக்கங்கள்
find-game = ஆட்டத்தைத் தேடு
invite = அழைப்பு
invite-message = என்னோடு { $game } ஆட வாருங்கள்!
link = இணைப்பு
send-link = இணைப்பை அனுப்பு
copy-link = இணைப்பை நகலெடு
copied = நகலெடுத்தாயிற்று. செய்தியில் ஒட்டுங்கள்.
copy-by-hand = இணைப்பு தேர்வாகியுள்ளது. பெட்டியிலிருந்து நகலெடுங்கள்.
qr-code = இணைப்பின் QR குறி
scan-it = கைப்பேசிக் கேமராவால் இதைத் திறக்கலாம்.
read-out-code = அல்லது { $site } தளத்தில் உள்ளிட இந்த எண்ணைச் சொல்லுங்கள்
loopback-only = இந்த இணைப்பை வேறு யாரும் திறக்க முடியாது; இது இந்தக் கணினியில் மட்டுமே திறக்கும். உங்கள் வைஃபையில் உள்ளோருக்கு, திண்ணையை இப்படி மீண்டும் தொடங்குங்கள்:
loopback-further = தொலைவில் உள்ளோருக்கு, ஒரு சேவையகத்தில் --public-url சேர்த்து இயக்குங்கள்.
ask-for-invitation = சேர, அழைப்பு கேளுங்கள்.
join-invited = உங்களை ஆட அழைக்கிறார்கள்.
join-choose = உங்களை ஆட அழைக்கிறார்கள். ஓர் இடத்தைத் தேர்ந்தெடுங்கள்.
join-move = இந்த இணைப்பு உங்கள் இடத்தை இந்தச் சாதனத்துக்கு மாற்றும்.
join-full = எல்லா இடங்களும் நிரம்பிவிட்டன. ஒன்று உங்களுடையது என்றால், முன்பு அமர்ந்த உலாவியில் திறங்கள்; அல்லது அழைத்தவரிடம் அதைக் காலி செய்யச் சொல்லுங்கள்.
your-name = உங்கள் பெயர் (விரும்பினால்)
sit-down = அமர்ந்து ஆடு
sit-here = இங்கே அமர்
play-here = இதிலேயே ஆடு
just-watch = வேடிக்கை பார்
partners = கூட்டாளிகள்: { $names }

## Playing with other devices

players = ஆடுபவர்கள்
connected = இணைப்பில் உள்ளார்
not-connected = இணைப்பில் இல்லை
watching = பார்க்கிறீர்கள்
watchers =
    { $count ->
        [one] { $count } பேர் பார்க்கிறார்.
       *[other] { $count } பேர் பார்க்கிறார்கள்.
    }
watch-link = பார்ப்பதற்கான இணைப்பு
watch-link-about = இந்த இணைப்பு உள்ள எவரும் பார்க்கலாம்; ஆட முடியாது.
watch-message = எங்கள் { $game } ஆட்டத்தைப் பார்க்க வாருங்கள்!
watch-next = அடுத்த ஆட்டத்தைப் பார்
give-to-computer = கணினிக்குக் கொடு
move-seat = சாதனத்தை மாற்று
move-seat-about = உங்கள் மற்றச் சாதனத்தில் இந்த இணைப்பைத் திறங்கள். பிறருக்குத் தராதீர்கள்: முதலில் பயன்படுத்துபவருக்கே உங்கள் இடம் போகும்.
leave-seat = இடத்தை விடு
leave-seat-about = பிறகு அழைப்பு உள்ள எவரும் இங்கே அமர்ந்து தொடரலாம்.
reopen-seat = இடத்தைக் காலி செய்
reopen-seat-about = { $name } சாதனத்தைத் தொலைத்திருந்தால், இது அந்த இடத்தைக் காலி செய்யும். அதே அழைப்பால் அவர் மீண்டும் அமர்ந்து இங்கிருந்தே தொடரலாம்.
waiting-for-guests = இன்னும் வர வேண்டும்
waiting-for = { $name } வர வேண்டும்
remind = நினைவூட்டு
remind-message = நம் { $game } ஆட்டத்தில் இப்போது உங்கள் முறை.
let-computer-play = கணினி ஆடட்டும்
computer-standing-in = கணினி ஆடுகிறது
stood-in = உங்களுக்காகக் கணினி ஆடுகிறது
i-am-back = வந்துவிட்டேன்
takeback-question = { $name } ஒரு நகர்வைத் திரும்பப் பெறக் கேட்கிறார்
takeback-allow = அனுமதி
takeback-refuse = வேண்டாம்
news-takeback-asked = நகர்வைத் திரும்பப் பெறக் கேட்டுள்ளீர்கள்.
news-move-stands = திரும்பப் பெற அனுமதி இல்லை.
news-sat-down = { $name } வந்துவிட்டார்.
news-stood-in = { $name } இடத்தில் கணினி ஆடுகிறது.
news-back = { $name } திரும்பிவிட்டார்.
news-welcome-back = வாருங்கள்! இடம் மீண்டும் உங்களுடையது.
news-unseated = இந்தச் சாதனத்துக்கு இனி இடம் இல்லை.
rematch-wanted = { $name } இன்னோர் ஆட்டம் ஆட விரும்புகிறார்.
running-score =
    { $games ->
        [one] { $games } ஆட்டத்தில் வெற்றி: { $scores }
       *[other] { $games } ஆட்டங்களில் வெற்றிகள்: { $scores }
    }
say-something = ஏதாவது சொல்லுங்கள்
reaction-hello = வணக்கம்!
reaction-well-played = சபாஷ்!
reaction-oh-no = அடடா!
reaction-thinking = யோசிக்கிறேன்…
reaction-back-soon = இதோ வருகிறேன்
reaction-thanks = நன்றி!

## Checking the throws

fair-checked =
    { $count ->
        [one] { $count } வீச்சு சரிபார்க்கப்பட்டது: நேர்மை
       *[other] { $count } வீச்சுகள் சரிபார்க்கப்பட்டன: நேர்மை
    }
fair-failed = வீச்சுகள் சரிபார்ப்பில் தேறவில்லை
fair-witnessed = சேவையகம் முதலில் தன் ரகசியத்துக்கு முத்திரையிட்டது; பிறகு இந்தச் சாதனம் தன் எண்ணைச் சேர்த்தது. அவற்றிலிருந்து ஒவ்வொரு வீச்சையும் இந்தப் பக்கம் மீண்டும் கணக்கிட்டது. யாரும் வீச்சைத் தேர்ந்தெடுக்கவில்லை.
fair-matching = ஒவ்வொரு வீச்சும் சேவையகத்தின் ரகசியத்தோடும் ஆடியோரின் எண்களோடும் பொருந்துகிறது. இந்தச் சாதனம் எண் எதையும் சேர்க்கவில்லை; அவர்களின் சாதனங்களே முழு உறுதி தர முடியும்.
fair-false = சேவையகம் முத்திரையிட்ட ரகசியத்தோடு வீச்சுகள் பொருந்தவில்லை. இந்தச் சேவையகத்தின் சோழிகளை நம்பாதீர்கள்.
fair-counts = ஒவ்வோர் எண்ணும் எத்தனை முறை விழுந்தது (சராசரியாக எத்தனை முறை விழும்)
fair-commitment = முத்திரை
fair-seed = சேவையகத்தின் ரகசியம்
fair-salts = ஆடியோரின் எண்கள்
fair-unwitnessed =
    { $count ->
        [one] { $count } வீச்சு முத்திரையோடு பொருந்துகிறது
       *[other] { $count } வீச்சுகள் முத்திரையோடு பொருந்துகின்றன
    }

## Pallanguzhi

prompt-cup = ஒளிரும் குழி ஒன்றைத் தொடுங்கள்.
other-row = அது எதிர் வரிசைக் குழி. ஒளிரும் குழியைத் தொடுங்கள்.
cups = குழிகள். அம்பு விசைகளால் நகரலாம்.
closed = மூடியது
spell-row = { $name }. குழிகள் 1 முதல் 7 வரை: { $cups }. சேமிப்பு: { $store }.
cup-yours = உங்கள் குழி { $cup }
cup-of = { $name }, குழி { $cup }
cup-closed = { $which }, மூடியுள்ளது
cup-holding =
    { $shells ->
        [0] { $which }, காலி
        [one] { $which }, { $shells } காய்
       *[other] { $which }, { $shells } காய்கள்
    }
log-cup = { $name }: குழி { $cup }
relay =
    { $shells ->
        [one] { $shells } காயை எடுத்துத் தொடர்கிறது.
       *[other] { $shells } காய்களை எடுத்துத் தொடர்கிறது.
    }
pasu = பசு!
captured-four =
    { $shells ->
        [4] { $name } +4. பசு! குழியில் நான்கு சேர்ந்தது.
       *[other] { $name } +{ $shells }. பசு! குழிகளில் நான்கு சேர்ந்தது.
    }
captured-opposite = { $name } +{ $shells }: கடைசிக் காய் விழுந்த வெறுங்குழியின் எதிரிலிருந்து.
captured-beyond = { $name } +{ $shells }: வெறுங்குழிக்கு அடுத்த குழியிலிருந்து.
captured-across = { $name } +{ $shells }: அதன் எதிர்க்குழியிலிருந்து.
turn-end-empty-cup = கடைசிக் காய் வெறுங்குழியில் விழுந்தது; எதிரிலும் காய் இல்லை.
turn-end-other-row = எதிர் வரிசை வெறுங்குழியில் முடிந்தது; எதுவும் கிடைக்காது.
turn-end-next-empty = அடுத்த குழி காலி; அதற்கு அடுத்ததிலும் காய் இல்லை.
turn-end-bare-board = போடக் காய் எதுவும் இல்லை.
turn-end-endless-relay = இது ஓயாது; 1,000 முறை எடுத்ததும் நிறுத்தப்பட்டது.
round-end-empty-row = ஒரு வரிசை காலி. அவரவர் வரிசைக் காய்கள் அவரவருக்கே.
round-end-few-shells = நான்கு காய்கூட இல்லை. அவரவர் வரிசைக் காய்கள் அவரவருக்கே.
round-end-no-progress = 100 முறை யாரும் எடுக்கவில்லை. அவரவர் வரிசை அவரவருக்கே.
round-over = சுற்று { $round } முடிந்தது
round-started = சுற்று { $round } தொடங்குகிறது.
round-of =
    { $rounds ->
        [99] சுற்று { $round }
       *[other] சுற்று { $round } / { $rounds }
    }
refill = குழிகளை நிரப்பு
refilling = அவரவர் சேமிப்பிலிருந்து குழிகள் நிரம்புகின்றன.
cups-closing = நிரப்ப முடியாத குழிகள் இந்தச் சுற்றில் மூடப்படும்.
game-end-last-round = அதுவே கடைசிச் சுற்று.
game-end-cannot-fill = ஒருவரிடம் ஒரு குழியை நிரப்பக்கூடக் காய் இல்லை.
unit-shells = காய்கள்

how-pallanguzhi-aim = எதிராளியைவிட அதிகக் காய்களைச் சேர்க்க வேண்டும்.
how-sow = உங்கள் வரிசையில் ஒரு குழியைத் தொடுங்கள். அதன் காய்கள் அடுத்தடுத்த குழிகளில் ஒவ்வொன்றாக, கடிகார எதிர்த்திசையில் விழும்.
how-relay = கடைசிக் காய் விழுந்த குழியில் வேறு காய்கள் இருந்தால், அவற்றையும் எடுத்துத் தொடர்ந்து போட வேண்டும்.
how-four = கடைசிக் காயால் நான்கு சேர்ந்தால் அவை உங்களுக்கு (“பசு!”). காய் உள்ள அடுத்த குழியிலிருந்து தொடருங்கள்.
how-empty-any-row = அது வெறுங்குழியில் விழுந்தால், எதிர்க்குழிக் காய்கள் உங்களுக்கு; உங்கள் முறை முடியும்.
how-empty-own-row = அது வெறுங்குழியில் விழுந்தால் உங்கள் முறை முடியும். அது உங்கள் வரிசை என்றால், எதிர்க்குழிக் காய்களும் உங்களுக்கு.
how-standard-end = ஒரு முறையின் முடிவில் ஏதாவது ஒரு வரிசை காலியானால் ஆட்டம் முடியும். அவரவர் வரிசைக் காய்கள் அவரவருக்கே.
how-next = கடைசிக் காய்க்கு அடுத்த குழியில் காய்கள் இருந்தால், அவற்றை எடுத்துத் தொடர்ந்து போட வேண்டும்.
how-beyond = அடுத்த குழி காலி என்றால், அதற்கு அடுத்த குழிக் காய்கள் உங்களுக்கு; உங்கள் முறை முடியும்.
how-beyond-and-across = அடுத்த குழி காலி என்றால், அதற்கு அடுத்த குழியும் அதன் எதிர்க்குழியும் உங்களுக்கு; உங்கள் முறை முடியும்.
how-pasu-owner = எந்தக் குழியில் நான்கு சேர்ந்தாலும் (“பசு!”), அந்த வரிசைக்கு உரியவர் அவற்றை எடுப்பார்.
how-pasu-sower = எந்தக் குழியில் நான்கு சேர்ந்தாலும் (“பசு!”), காய் போடுபவர் அவற்றை எடுப்பார்.
how-round-end = ஆட வேண்டியவரிடம் காய் இல்லை என்றாலோ, நான்குக்கும் குறைவாக மீந்தாலோ சுற்று முடியும். அவரவர் வரிசைக் காய்கள் அவரவருக்கே.
how-rounds =
    { $rounds ->
        [1] இந்த ஆட்டம் ஒரே சுற்று.
       *[other] பிறகு குழிக்கு { $shells } வீதம் நிரப்ப வேண்டும்; நிரப்ப முடியாதவை மூடப்படும். ஒருவரால் ஒரு குழியையும் நிரப்ப முடியாதபோது, அல்லது { $rounds } சுற்றுகளுக்குப் பின், ஆட்டம் முடியும்.
    }
how-trail = நகர்வுக்குப் பின், புள்ளி வளையம் தொடங்கிய குழியையும், கோட்டு வளையம் முடிந்த குழியையும், எண் எடுத்த காய்களையும் காட்டும்.
how-limits = ஆட்டம் எப்படியும் முடிய வேண்டும் என்பதால், 1,000 தடவை எடுத்துப் போட்டதும் முறை முடியும்; 100 முறைகள் யாருக்கும் காய் கிடைக்காவிட்டால் சுற்று முடியும்.

## Pachisi

prompt-throw-off = சோழி போடுங்கள். பெரிய எண் விழுபவர் தொடங்குவார்.
prompt-throw = சோழி போடுங்கள்.
prompt-move = ஒரு காயை { $score } கட்டம் நகர்த்துங்கள், அல்லது விடுங்கள்.
other-colour = இப்போது { $name } நகர வேண்டும்.
two-moves-here = இங்கே இரு நகர்வுகள். பொத்தானில் தேர்வு செய்யுங்கள்.
already-home = அந்தக் காய் வீடு சேர்ந்துவிட்டது.
throw = போடு
decline = விடு
move-steps = { $from } → { $to }
effect-move = நகர்த்து
effect-enter = இறக்கு
effect-capture = வெட்டு
effect-castle = கோட்டை
effect-home = வீடு
pieces = காய்கள். அம்பு விசைகளால் நகரலாம்.
move-label = { $effect }: { $from } முதல் { $to } வரை
spell-colour = { $name }: { $places }.
spell-throw = விழுந்த { $score } இன்னும் ஆடப்படவில்லை.
pieces-home = { $pieces } காய்களில் { $home } வீட்டில்
piece-label =
    { $count ->
        [one] { $name }, { $place }
       *[other] { $name }, { $place }, { $count } காய்கள்
    }
place-waiting = காத்திருப்பு
place-home = வீடு
place-step = கட்டம் { $step }
place-castle = கட்டம் { $step }, கோட்டை
place-returning = { $step }, திரும்பும் வழி
log-threw = { $name } போட்டது { $score }
log-threw-off = தொடக்கத்துக்கு { $name } போட்டது { $score }
log-deed = { $thrown }: { $deed }
deed-move = { $from } முதல் { $to } வரை
deed-enter = கட்டம் { $to }-இல் இறங்கியது
deed-home = { $from } முதல் வீடு வரை
deed-declined = நகர்த்தவில்லை
deed-no-move = நகர வழியில்லை
note-captured = { $victim } காயை { $name } வெட்டியது!
note-no-move = { $name } நகர முடியாது. { $reason }
note-tied = பெரிய எண்ணில் சமன்: மீண்டும் போட வேண்டும்.
note-starts = பெரிய எண் போட்ட { $name } தொடங்கும்.
note-finished = { $name } காய்கள் எல்லாம் வீடு சேர்ந்தன.
again-grace = சிறப்பு எண்: மீண்டும் போடலாம்.
again-capture = வெட்டியதால் மீண்டும் போடலாம்.
unit-pieces-home = வீடு சேர்ந்த காய்கள்

how-aim-partners = காய்களை உங்கள் நடு வரிசை வழியே இறக்கி, கடிகார எதிர்த்திசையில் சுற்றி, மீண்டும் நடுவுக்குக் கொண்டுவாருங்கள். கூட்டாளிகள் எதிரெதிரே அமர்வர்; இருவரும் வீடு சேர்ந்தால் வெற்றி.
how-aim-solo = காய்களை உங்கள் நடு வரிசை வழியே இறக்கி, கடிகார எதிர்த்திசையில் சுற்றி, மீண்டும் நடுவுக்குக் கொண்டுவாருங்கள். முதலில் வீடு சேரும் நிறத்துக்கே வெற்றி.
how-throw = சோழி போடுங்கள். மல்லாந்து விழுந்தவற்றைப் பொறுத்து, கீழே உள்ளபடி எண் கிடைக்கும்.
mouths-up = மல்லாந்தவை { $count }
how-move = விழுந்த எண் முழுவதற்கும் ஒரே காயை நகர்த்துங்கள், அல்லது விடுங்கள். எப்போதும் விடலாம்.
how-grace = பெரிய எண்கள் ({ $graces }) சிறப்பு எண்கள். அவை விழுந்தால் மீண்டும் போடலாம்.
how-entry-grace = முதல் காய் எந்த எண்ணிலும் இறங்கும். மற்றவற்றுக்கும் வெட்டுப்பட்டவற்றுக்கும் சிறப்பு எண் வேண்டும்.
how-entry-any = காத்திருக்கும் காய் எந்த எண்ணிலும் இறங்கும்.
how-capture = எதிராளியின் கட்டத்தில் நின்றால் அவர் காய்கள் வெட்டுப்பட்டு நடுவுக்குத் திரும்பும்; நீங்கள் மீண்டும் போடலாம்.
how-castle = குறுக்குக் கோடிட்ட கட்டங்கள் கோட்டைகள். எதிராளி நிற்கும் கோட்டையில் நிற்க முடியாது.
how-home = திரும்பும் காய்கள் சாய்ந்து கிடக்கும். வீடு சேரச் சரியான எண் வேண்டும்; வீட்டுக்கு முந்தைய கட்டத்தில் நிற்கக் கூடாது.

## Why an action is not allowed

illegal-game-over = ஆட்டம் முடிந்துவிட்டது.
illegal-not-a-cup = அது குழி அல்ல.
illegal-empty-cup = குழி { $cup } காலி. ஒளிரும் குழியைத் தொடுங்கள்.
illegal-closed-cup = குழி { $cup } இந்தச் சுற்றில் மூடியுள்ளது.
illegal-not-an-action = அது ஒரு நகர்வு அல்ல.
illegal-throw-due = முதலில் சோழி போடுங்கள்.
illegal-move-due = விழுந்த { $score }-ஐ முதலில் ஆடுங்கள், அல்லது விடுங்கள்.
illegal-impossible-throw = { $cowries } சோழிகளில் { $score } விழாது.
illegal-no-piece = கட்டம் { $step }-இல் { $colour } காய் இல்லை.
illegal-wrong-distance = காய் முழுதாக { $score } கட்டம் நகர வேண்டும்.
illegal-needs-grace = இறங்க 6 அல்லது அதற்கு மேல் வேண்டும்.
illegal-castle-held = { $to }-ஆம் கோட்டையில் எதிராளி.
illegal-overshoot = வீடு சேரச் சரியாக { $needed } வேண்டும்.
illegal-one-short = வீட்டுக்கு முன் கட்டத்தில் நிற்கக் கூடாது.

## Why the server refused

refusal-malformed = சேவையகத்துக்குப் புரியவில்லை. பக்கத்தை மீண்டும் ஏற்றுங்கள்.
refusal-bad-rules = அந்த விதிகள் சேவையகத்துக்குத் தெரியாது.
refusal-bad-seats = ஒவ்வொரு இடத்துக்கும் ஆடுபவர் வேண்டும்.
refusal-unknown-bot = அந்தக் கணினி ஆட்டக்காரர் சேவையகத்தில் இல்லை.
refusal-no-such-table = இந்த முகவரியில் ஆட்டம் எதுவும் இல்லை.
refusal-not-your-table = இந்த ஆட்டம் வேறு சாதனம் அல்லது உலாவிக்கு உரியது.
refusal-not-your-seat = { $seat } இந்தச் சாதனத்தில் ஆடப்படவில்லை.
refusal-not-your-turn = இது உங்கள் முறை அல்ல.
refusal-stale = ஆட்டம் மாறிவிட்டதால் அது ஆடப்படவில்லை.
refusal-unknown-version = பக்கம் சேவையகத்தோடு பொருந்தவில்லை. மீண்டும் ஏற்றுங்கள்.
refusal-throw-due = முதலில் சோழி போடுங்கள்.
refusal-no-throw-due = இது சோழி போடும் நேரம் அல்ல.
refusal-game-over = ஆட்டம் முடிந்துவிட்டது.
refusal-nothing-to-undo = திரும்பப் பெறக்கூடிய நகர்வு இல்லை.
refusal-game-not-over = ஆட்டம் இன்னும் முடியவில்லை.
refusal-bad-name = பெயர் ஒரே வரியில், { $longest } குறிகளுக்குள் இருக்க வேண்டும்.
refusal-bad-key = இந்த இணைப்பு முழுமையாக இல்லை, அல்லது ஏற்கெனவே பயன்பட்டுவிட்டது. மீண்டும் கேளுங்கள்.
refusal-unknown-code = காலி இடமுள்ள எந்த ஆட்டத்துக்கும் அந்த எண் இல்லை. ஒன்பது இலக்கங்களையும் சரிபாருங்கள்.
refusal-no-such-seat = இந்த ஆட்டத்தில் அந்த இடம் இல்லை.
refusal-seat-taken = அந்த இடத்தில் இப்போதுதான் ஒருவர் அமர்ந்தார்.
refusal-not-a-person = அந்த இடத்தில் யாரும் ஆடவில்லை.
refusal-not-host = ஆட்டத்தைத் தொடங்கியவரே அதைச் செய்ய முடியும்.
refusal-not-playing = ஆடுபவர் மட்டுமே அதைச் செய்ய முடியும்.
refusal-not-away = அவர் இங்கேதான் இருக்கிறார்.
refusal-not-ready = எல்லோரும் வந்த பிறகே முதல் சோழி போடலாம்.
refusal-no-salt-wanted = வீச்சுகளுக்கான தன் எண்ணை இந்தச் சாதனம் தந்துவிட்டது.
refusal-already-asked = திரும்பப் பெற ஏற்கெனவே கேட்டாயிற்று.
refusal-nothing-to-answer = அந்தக் கோரிக்கைக்கு இனி பதில் வேண்டாம்.
refusal-too-fast = மிக வேகம். { $seconds } நொடியில் மீண்டும் முயலுங்கள்.
refusal-too-many-tables = உங்கள் வலையிலிருந்து மிகப் பல ஆட்டங்கள் தொடங்கின. { $seconds } நொடியில் மீண்டும் முயலுங்கள்.
refusal-too-many-codes = உங்கள் வலையிலிருந்து மிகப் பல எண்கள் முயலப்பட்டன. { $seconds } நொடியில் மீண்டும் முயலுங்கள், அல்லது இணைப்பைத் திறங்கள்.
refusal-too-many-connections = உங்கள் வலையில் மிகப் பல பக்கங்கள் திறந்துள்ளன. இடத்துக்குக் காத்திருக்கிறது…
refusal-too-many-watchers = இந்த ஆட்டத்தைப் பார்க்க இனி இடம் இல்லை. பிறகு முயலுங்கள்.
refusal-busy = இந்த நிலைக் கணினி பல ஆட்டங்களில் மூழ்கியுள்ளது. சற்றுப் பொறுங்கள்.
refusal-unavailable = சேமித்த ஆட்டங்கள் கிடைக்கவில்லை. மீண்டும் முயலுங்கள்.
refusal-damaged = இந்த ஆட்டம் சிதைந்துள்ளது, அல்லது இதற்குப் புதிய திண்ணை வேண்டும்.

## Why a position cannot be used

position-rows-stores-mover = இரு வரிசைகள், இரு சேமிப்புகள், ஆட வேண்டியவர் ஆகியவை வேண்டும். எ.கா. 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S
position-cup-count = { $player } வரிசையில் 7 குழிகள் வேண்டும்; இருப்பது { $found }.
position-not-shells = “{ $found }” காய்களின் எண்ணிக்கை அல்ல.
position-shell-count = இந்த விதிகளுக்கு மொத்தம் { $expected } காய்கள் வேண்டும்; இருப்பது { $found }.
position-not-a-player = ஆட வேண்டியவர் S அல்லது N; “{ $found }” அல்ல.
position-round-or-quiet = ஆடுபவருக்குப் பின் round=, quiet= மட்டுமே ஒவ்வொரு தடவை வரலாம்; “{ $found }” அல்ல.
position-quiet-too-high = quiet= அதிகபட்சம் 99.
position-round-under-standard = பொது முறையில் round= கிடையாது.
position-round-out-of-range = round= 1 முதல் { $last } வரை இருக்க வேண்டும்.
position-closed-in-first-round = முதல் சுற்றில் மூடிய குழி இருக்காது.
position-closed-in-both-rows = ஒரு வரிசையில் மட்டுமே மூடிய குழிகள் இருக்கலாம்.
position-closed-before-open = { $player } வரிசையில் திறந்த குழிக்கு முன் மூடிய குழி உள்ளது.
position-row-closed = { $player } குழிகள் எல்லாம் மூடியுள்ளன; ஆட்டம் ஏற்கெனவே முடிந்தது.
position-round-over = அந்தச் சுற்று முடிந்துவிட்டது: ஒரு வரிசை காலி, அல்லது காய்கள் போதாது.
position-board-not-cleared = முடிந்த ஆட்டத்தில் (-) பதினான்கு குழிகளும் காலியாக இருக்கும்; quiet= இருக்காது.
position-rounds-remain = முடிந்ததாகக் (-) குறித்துள்ளது; ஆனால் இன்னொரு சுற்று ஆடலாம்.
position-wrong-colours = இந்த விதிகளுக்கு { $expected } நிறங்கள் அதே வரிசையில், கட்டங்களோடு வேண்டும். எ.கா. Y:0,12
position-piece-count = { $colour } நிறத்துக்கு { $expected } காய்கள் வேண்டும்; இருப்பது { $found }.
position-impossible-step = { $colour } “{ $found }”-இல் நிற்க முடியாது. கட்டங்கள் 0 முதல் 84 வரை; 1, 83 தவிர.
position-free-entry-used = { $colour } நிறத்தில் * உள்ளது; ஆனால் ஒரு காய் ஏற்கெனவே இறங்கிவிட்டது.
position-opponents-meet = { $colour } நிற்கும் கட்டம் { $step }-இல் { $opponent } காயும் உள்ளது.
position-no-mover = நிறங்களுக்குப் பின், ஆட வேண்டிய நிறத்தின் எழுத்தைத் தாருங்கள்.
position-throw-or-throw-off = ஆடுபவருக்குப் பின் throw= அல்லது throwoff= மட்டுமே வரலாம்; “{ $found }” அல்ல.
position-impossible-score = { $cowries } சோழிகளில் “{ $found }” விழாது.
position-impossible-throw-off = இந்த நிலையில் அந்த throwoff= வர முடியாது.
position-finished-mover = { $colour } முடித்துவிட்டது; ஆட முடியாது.
position-already-won = ஓர் அணி ஏற்கெனவே வீடு சேர்ந்துவிட்டது.
position-no-winner = முடிந்த ஆட்டத்தில் (-) ஒரே ஓர் அணி மட்டும் வீடு சேர்ந்திருக்கும்.
