### The first screen

game-pachisi = பச்சீசி
about-pachisi = சோழி போட்டு, காய்களை வீடு சேருங்கள்.
progress-home = வீட்டில் { $tally }

## Settings

setting-throwing = பச்சீசியில் சோழி போடுவது
setting-throwing-tap = நான் தொட்டால்
setting-throwing-auto = தானாகவே

## Options for a new game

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
option-scores = எண்கள்
option-scores-usual = வழக்கமானவை
option-scores-alternative = மாற்று முறை
option-scores-hint =
    { $value ->
        [alternative] ஐந்து மல்லாந்தால் 25. ஒன்றும் இல்லையென்றால் 6, எல்லாம் என்றால் 12; ஏழு சோழியில் 7, 14.
       *[usual] ஒன்றும் மல்லாக்காவிட்டால் ஆறு சோழியில் 25; ஏழு சோழியில் 6.
    }
option-decline = நகர வழி இருந்தால்
option-decline-yes = விடலாம்
option-decline-no = நகர்த்தியே ஆக வேண்டும்
option-pairs = ஒரே கட்டத்தில் ஒரு நிறத்தின் இரு காய்கள்
option-pairs-open = வெட்டலாம்
option-pairs-safe = வெட்ட முடியாது
option-cut = வீடு சேர்வதற்கு முன்
option-cut-no = வெட்டத் தேவையில்லை
option-cut-yes = வெட்டியிருக்க வேண்டும்
option-partner = எல்லாக் காயும் வீடு சேர்ந்த நிறம்
option-partner-waits = காத்திருக்கும்
option-partner-throws = கூட்டாளிக்காகப் போடும்
option-third-grace = தொடர்ந்து மூன்றாவது சிறப்பு எண்
option-third-grace-counts = செல்லும்
option-third-grace-void = செல்லாது

## Ways of playing

way-classic = மரபு முறை
way-classic-about = ஆளுக்கு நான்கு காய்; எப்போதும் காத்திருக்கலாம்.
way-classic-source = ஃபால்க்னர், பெல் எழுதியபடி. அவர்கள் சொல்லாத இடங்களுக்கான எங்கள் தீர்ப்புகள் முழு விதிகளில் உள்ளன.
way-quick = விரைவு முறை
way-quick-about = ஆளுக்கு இரு காய்; எந்த எண்ணிலும் இறங்கலாம்; காத்திருப்பே இல்லை.
way-quick-source = இந்தக் கலவை எங்களுடையது. கூட்டாளிக்காகப் போடுவதை டைலர் 1879-இல் குறிப்பிடுகிறார்.
way-chopat = சோபட் முறை
way-chopat-about = குஜராத்திலிருந்து: ஏழு சோழிகள்; வெட்டிய பிறகே வீடு சேரலாம்.
way-chopat-source = விக்கிப்பீடியா சொல்லும் சௌராஷ்டிர வழக்கங்கள்; சோபட்டின் பலகை வேறு. வெட்டும் வரை காய் மீண்டும் சுற்றுவதும், மூன்றாவது சிறப்பு எண் மட்டுமே செல்லாததும் எங்கள் தீர்ப்புகள்.

## A rule set in a few lines

brief-pachisi = { $cowries } சோழி போட்டு, { $pieces } காய்களைச் சுற்றி வீடு சேர்க்க வேண்டும்.
brief-solo-partners = எதிரெதிரே இருப்பவர்கள் கூட்டாளிகள்.
brief-solo = { $solo } நிறங்கள்; அவரவருக்காக.
brief-entry-grace = முதல் காய்க்குப் பின், இறங்க 6 அல்லது மேல் வேண்டும்.
brief-entry-any = எந்த எண்ணிலும் காய் இறங்கும்.
brief-scores-alternative =
    ஐந்து மல்லாந்தால் 25; ஒன்றும் இல்லையேல் { $cowries ->
        [7] 7; எல்லாம் 14
       *[other] 6; எல்லாம் 12
    }.
brief-decline-yes = எப்போதும் நகராமல் விடலாம்.
brief-decline-no = வழி இருந்தால் நகர்த்தியே ஆக வேண்டும்.
brief-pairs-safe = ஒரு கட்டத்தில் இணையாக நின்றால் வெட்ட முடியாது.
brief-cut-yes = வெட்டிய பிறகே வீடு சேரலாம்.
brief-partner-throws = முடித்த நிறம் கூட்டாளிக்காகப் போடும்.
brief-third-grace-void = தொடர்ந்து மூன்றாவது பெரிய எண் செல்லாது.

## Seats and names

seat-Y = மஞ்சள்
seat-R = சிவப்பு
seat-B = கருப்பு
seat-G = பச்சை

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

## At the table

prompt-throw-off = சோழி போடுங்கள். பெரிய எண் விழுபவர் தொடங்குவார்.
prompt-throw = சோழி போடுங்கள்.
prompt-move = ஒரு காயை { $score } கட்டம் நகர்த்துங்கள், அல்லது விடுங்கள்.
other-colour = இப்போது { $name } நகர வேண்டும்.
two-moves-here = இங்கே இரு நகர்வுகள். பொத்தானில் தேர்வு செய்யுங்கள்.
already-home = அந்தக் காய் வீடு சேர்ந்துவிட்டது.
throw = போடு
decline = விடு
move-steps = { $from } → { $to }
effect-move = முன்னே போ
effect-move-front = முன் காயை நகர்த்து
effect-move-second = 2-ஆம் காயை நகர்த்து
effect-move-third = 3-ஆம் காயை நகர்த்து
effect-move-back = பின் காயை நகர்த்து
effect-enter = காயை இறக்கு
effect-capture =
    { $count ->
        [one] வெட்டு: { $victim }
       *[other] { $count } காய் வெட்டு
    }
effect-castle = கோட்டை ஏறு
effect-home = வீடு சேர்
effect-stay = நகராமல் இரு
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
did-move = முன்னே போனது
did-enter = காய் இறங்கியது
did-castle = கோட்டை ஏறியது
did-home = வீடு சேர்ந்தது
did-round-again = மீண்டும் சுற்றியது
motive-castle-for-score = கோட்டையில், { $score } விழும்வரை
motive-out-of-reach = { $name } எட்டாத தூரத்தில்
motive-exact-score = சரியாக { $score } விழும்வரை
motive-ambush = { $name } காயை வெட்டப் பதுங்கல்
motive-on-castle = கோட்டையில் பத்திரம்
motive-partner-behind = அவசரம் ஏன்? { $name } பின்னால்
motive-no-gain = நிற்பதே நல்லது
moment-capture = { $squares } கட்டம் வந்த { $victim } காயை { $name } வெட்டியது.
moment-run = { $name } ஒரே முறையில் { $squares } கட்டம் போனது.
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
how-capture = எதிராளியின் கட்டத்தில் நின்றால் அவர் காய்கள் வெட்டுப்பட்டுத் தம் மூலைக்குத் திரும்பும்; நீங்கள் மீண்டும் போடலாம்.
how-castle = குறுக்குக் கோடிட்ட கட்டங்கள் கோட்டைகள். எதிராளி நிற்கும் கோட்டையில் நிற்க முடியாது.
how-home = திரும்பும் காய்கள் சாய்ந்து கிடக்கும். வீடு சேரச் சரியான எண் வேண்டும்; வீட்டுக்கு முந்தைய கட்டத்தில் நிற்கக் கூடாது.
prompt-must-move = ஒரு காயை { $score } கட்டம் நகர்த்துங்கள்.
prompt-throw-for = கூட்டாளி { $name } சார்பாகப் போடுங்கள்.
prompt-move-for = { $name } காய் ஒன்றை { $score } கட்டம் நகர்த்துங்கள்.
effect-round-again = மீண்டும் சுற்று
deed-for = { $name } சார்பாக, { $deed }
yet-to-capture = இன்னும் வெட்டவில்லை
spell-graces = இந்த முறையில் தொடர்ந்த சிறப்பு எண்கள்: { $count }.
note-round-again = { $name } இன்னும் வெட்டவில்லை; மீண்டும் சுற்றும்.
note-opened-way-home = வீட்டு வழி திறந்தது.
note-grace-voided = { $name }: மூன்றாவது சிறப்பு எண் செல்லாது.

## Hints and previews

worth-chance = வெற்றி வாய்ப்பு { $percent }%
reason-wait = இப்போது நகர்வதைவிட நிற்பதே நல்லது.
reason-capture = வெட்டுப்படுவது: { $victim }.
reason-home = ஒரு காய் வீடு சேரும்.
reason-escape = ஆபத்து { $before }% இலிருந்து { $after }% ஆகும்.
reason-enter = இன்னொரு காய் இறங்கும்.
reason-castle = கோட்டையில் பாதுகாப்பு.
risk = அங்கே வெட்டுப்பட { $percent }% வாய்ப்பு.
risk-none = அங்கே இப்போதைக்கு ஆபத்து இல்லை.
reason-way-home = வெட்டுவதால் வீட்டு வழி திறக்கும்.

## Review

verdict-luck = அதிர்ஷ்டம்: சராசரி வீச்சைவிட { $luck } புள்ளி
cost-pachisi = { $cost } புள்ளி
is-judged = { $words }.
chart-pachisi = வெற்றி வாய்ப்பு:
account-pachisi = அதிர்ஷ்டமும் திறமையும்
account-luck = அதிர்ஷ்டம்
account-pachisi-about = கணினி மதிப்பிட்ட வெற்றி வாய்ப்புப் புள்ளிகள். இழப்பு: சிறந்த நகர்வைவிடத் தேர்வுகள் இழந்தது. அதிர்ஷ்டம்: சராசரி வீச்சைவிடச் சோழிகள் தந்தது.

## Why an action is not allowed

illegal-not-an-action = அது ஒரு நகர்வு அல்ல.
illegal-throw-due = முதலில் சோழி போடுங்கள்.
illegal-move-due = விழுந்த { $score }-ஐ முதலில் ஆட வேண்டும்.
illegal-impossible-throw = { $cowries } சோழிகளில் { $score } விழாது.
illegal-no-piece = கட்டம் { $step }-இல் { $colour } காய் இல்லை.
illegal-wrong-distance = காய் முழுதாக { $score } கட்டம் நகர வேண்டும்.
illegal-needs-grace = இறங்கக் குறைந்தது 6 வேண்டும்.
illegal-castle-held = { $to }-ஆம் கோட்டையில் எதிராளி.
illegal-overshoot = வீடு சேரச் சரியாக { $needed } வேண்டும்.
illegal-one-short = வீட்டுக்கு முன் கட்டத்தில் நிற்கக் கூடாது.
illegal-pair-held = { $to }-இல் இணைக் காய்கள்.
illegal-goes-round = இன்னும் வெட்டவில்லை; காய் சுற்றி { $to }-க்குப் போகும்.
illegal-must-move = வழி இருக்கிறது; நகர்த்த வேண்டும்.
illegal-third-grace = மூன்றாவது சிறப்பு எண் செல்லாது.

## Why a position cannot be used

position-wrong-colours = இந்த விதிகளுக்கு { $expected } நிறங்கள் அதே வரிசையில், கட்டங்களோடு வேண்டும். எ.கா. Y:0,12
position-piece-count = { $colour } நிறத்துக்கு { $expected } காய்கள் வேண்டும்; இருப்பது { $found }.
position-impossible-step = { $colour } “{ $found }”-இல் நிற்க முடியாது. கட்டங்கள் 0 முதல் 84 வரை; 1, 83 தவிர.
position-free-entry-used = { $colour } நிறத்தில் * உள்ளது; ஆனால் ஒரு காய் ஏற்கெனவே இறங்கிவிட்டது.
position-opponents-meet = { $colour } நிற்கும் கட்டம் { $step }-இல் { $opponent } காயும் உள்ளது.
position-no-mover = நிறங்களுக்குப் பின், ஆட வேண்டிய நிறத்தின் எழுத்தைத் தாருங்கள்.
position-throw-or-throw-off = ஆடுபவருக்குப் பின் throwoff=, அல்லது throw=, graces=, captured= மட்டுமே வரலாம்; “{ $found }” அல்ல.
position-impossible-score = { $cowries } சோழிகளில் “{ $found }” விழாது.
position-impossible-throw-off = இந்த நிலையில் அந்த throwoff= வர முடியாது.
position-finished-mover = { $colour } முடித்துவிட்டது; ஆட முடியாது.
position-already-won = ஓர் அணி ஏற்கெனவே வீடு சேர்ந்துவிட்டது.
position-no-winner = முடிந்த ஆட்டத்தில் (-) ஒரே ஓர் அணி மட்டும் வீடு சேர்ந்திருக்கும்.
position-impossible-graces = graces= 1 அல்லது 2; மூன்றாவது சிறப்பு எண் செல்லாத விதிகளில் மட்டுமே வரும்.
position-impossible-captured = captured= அணிகளைக் குறிக்கும், எ.கா. YB,RG; வெட்ட வேண்டிய விதிகளில் மட்டுமே வரும்.
position-home-without-capture = { $colour } காய் கட்டம் 76-ஐத் தாண்டியுள்ளது; ஆனால் அதன் அணி வெட்டவில்லை.

## The path through Learn

primer-ludo = லூடோ தெரிந்தவர்களுக்கு
primer-ludo-about = பச்சீசியில் பாதி உங்களுக்குத் தெரியும். மீதி இதோ.
course-pachisi-about = சோழி, வெட்டு, கோட்டை.
primer-pachisi-strategy = பச்சீசி உத்திகள்
primer-pachisi-strategy-about = ஆபத்து எங்கே, எப்போது காத்திருப்பது.
