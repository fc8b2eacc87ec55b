### The first screen

game-pallanguzhi = பல்லாங்குழி
about-pallanguzhi = குழிகளில் காய் போட்டு, அதிகம் சேருங்கள்.

## Settings

setting-preview-pallanguzhi = பல்லாங்குழியில், முதல் தொடுதல் காட்டும்; இரண்டாவது ஆடும்.
setting-counters = பல்லாங்குழிக் காய்கள்
setting-counters-cowries = சோழி
setting-counters-tamarind = புளியங்கொட்டை
setting-counters-manjadi = மஞ்சாடி

## Options for a new game

option-starter = யார் தொடங்குவது
option-starter-near = இந்த வரிசை
option-starter-far = எதிர் வரிசை
option-rounds = நீளம்
option-rounds-1 = 1 சுற்று
option-rounds-99 = இறுதிவரை
option-rounds-hint =
    { $value ->
        [99] ஒருவரால் ஒரு குழியைக்கூட நிரப்ப முடியாத வரை: பல பத்து சுற்றுகள் ஆகலாம்; அதிகபட்சம் 99.
        [1] தொடங்குபவருக்குச் சாதகம்.
       *[other] மாறிமாறித் தொடங்குவர். கடைசிச் சுற்றின் முடிவில் அதிகக் காய்கள் உள்ளவருக்கே வெற்றி.
    }
option-shells = ஒரு குழிக்குக் காய்கள்
option-capture = வெறுங்குழியில் முடிந்தால் எதிர்க்குழியை எடுப்பது
option-capture-any-row = எந்த வரிசையிலும்
option-capture-own-row = சொந்த வரிசையில் மட்டும்
option-pasu = பசு யாருக்கு
option-pasu-owner = வரிசைக்கு உரியவருக்கு
option-pasu-sower = காய் போடுபவருக்கு
option-pasu-none = யாருக்கும் இல்லை
option-opposite = வெறுங்குழிக்கு அப்பால் எடுப்பது
option-opposite-no = ஒரு குழி
option-opposite-yes = அதன் எதிர்க்குழியும்
option-rounds-number = { $value } சுற்றுகள்
option-shells-number = { $value }
option-pasu-hint = குழியில் நான்கு சேர்வது பசு; குழிக்குப் பன்னிரண்டு என்றால் ஆறு.
option-then = அப்படி எடுத்த பின்
option-then-stop = முறை முடியும்
option-then-sow-on = தொடர்ந்து போடலாம்
option-then-move-again = இன்னொரு முறை
option-empty-row = ஒருவரிடம் காய் இல்லாதபோது
option-empty-row-ends = சுற்று முடியும்
option-empty-row-passes = மற்றவர் தொடர்வார்
option-kasi = நடுக்குழிகள்
option-kasi-no = மற்றவை போலவே
option-kasi-yes = காசி
option-kasi-hint = காசி ஒரு கருவூலம். அதை எடுக்க முடியாது; உரிமை கொள்ளலாம்.
option-clockwise = காய்கள் செல்வது
option-clockwise-no = கடிகார எதிர்த்திசை
option-clockwise-yes = கடிகாரத் திசை

## Ways of playing

way-one-round = ஒரு சுற்று
way-one-round-about = நான்கு சேர்த்து எடுங்கள், அல்லது எதிர்க் குழியை எடுங்கள்.
way-one-round-source = இது இன்றைய வடிவம். அது சொல்லாத இடங்களுக்கான எங்கள் தீர்ப்புகள் முழு விதிகளில் உள்ளன.
way-in-rounds = பல சுற்றுகள்
way-in-rounds-about = வெறுங்குழிக்கு அடுத்ததை எடுங்கள்; வென்றதால் குழிகளை நிரப்புங்கள்.
way-in-rounds-source = துரை 1928-இல் எழுதியபடி. நான்கு காய்க்கும் குறைந்தால் சுற்று முடியும் என்பது எங்கள் தீர்ப்பு.
way-sowing-on = தொடர் ஆட்டம்
way-sowing-on-about = எடுத்தாலும் முறை முடியாது; நீங்கள் சேர்க்கும் நான்கெல்லாம் உங்களுக்கே.
way-sowing-on-source = “இந்தியநெட்சோன்”, “டிசோர்ஸ்” தளங்கள் சொல்லும் முறை. எந்த வரிசையானாலும், காய் உள்ள அடுத்த குழியிலிருந்து தொடர வேண்டும்.
way-kasi-pandi = காசிப் பாண்டி
way-kasi-pandi-about = குழிக்குப் பன்னிரண்டு, கடிகாரத் திசையில்; வரிசையின் நடுவில் காசி.
way-kasi-pandi-source = “ஐகோலம்” தளம் சொல்லும் முறை; திசைக்கு இன்னும் இருவரின் சான்று உண்டு. காசிக்கு முன் முறை முடிவதும், யாரும் உரிமை கொள்ளாத காசி வரிசைக்கு உரியவருக்குப் போவதும் எங்கள் தீர்ப்புகள்.
way-vamana-guntalu = வாமன குண்டலு
way-vamana-guntalu-about = ஆந்திர முறை: எதிரெதிர்க் குழிகள் இரண்டையும் எடுங்கள்; நடுக்குழிகளை உரிமை கொள்ளுங்கள்.
way-vamana-guntalu-source = தாஸ் குப்தா (1923) எழுதியதை “லூடி” வழியாகப் பின்பற்றுகிறது. காசியைப் பங்கிடுவதை நாங்கள் எளிதாக்கியுள்ளோம்.
way-ali-guli-mane = அளி குளி மனே
way-ali-guli-mane-about = கர்நாடக முறை: எதிரெதிர்க் குழிகள் இரண்டையும் எடுத்து, இன்னொரு முறை ஆடுங்கள்.
way-ali-guli-mane-source = கலைக்களஞ்சியங்கள் சொல்லும் முறை. இரண்டாம் முறையை ஆடியே ஆக வேண்டும், காய் இல்லாவிட்டால் அது கிடையாது என்பது எங்கள் தீர்ப்பு.
way-family-ali-guli-mane = அளி குளி மனே, வீட்டு முறை
way-family-ali-guli-mane-about = குழிக்கு ஐந்து; பசு இல்லை. வெறுங்குழிக்கு அடுத்ததை மட்டுமே எடுக்கலாம்.
way-family-ali-guli-mane-source = “ரோல் தி டைஸ்” தளம் சொல்லும் முறை. வட கர்நாடகத்தில் குழிக்கு நான்கு; அதைக் “கூடுதல் தேர்வுகள்” பகுதியில் மாற்றலாம்.

## A rule set in a few lines

brief-pallanguzhi =
    { $preset ->
        [traditional] குழிக்கு { $shells }. கடைசிக் காய்க்கு அடுத்த குழியை எடுத்துத் தொடருங்கள்; அது காலி என்றால் அடுத்தது உங்களுக்கு.
       *[standard] ஒரே சுற்று; குழிக்கு { $shells }. கடைசிக் காய் விழுந்த குழியிலிருந்து தொடருங்கள். நான்கு சேர்ந்தால் அவை உங்களுக்கு; வெறுங்குழியில் முடிந்தால் எதிர்க்குழி.
    }
brief-capture-own-row = சொந்த வரிசையில் முடிந்தால் மட்டுமே எதிர்க்குழி கிடைக்கும்.
brief-pasu-owner =
    { $shells ->
        [12] ஆறு
       *[other] நான்கு
    } சேர்ந்த குழி, வரிசைக்கு உரியவருக்கு.
brief-pasu-sower =
    { $shells ->
        [12] ஆறு
       *[other] நான்கு
    } சேர்ந்த குழி, காய் போடுபவருக்கு.
brief-pasu-none = பசு இல்லை: நான்கு சேர்ந்தாலும் அப்படியே இருக்கும்.
brief-opposite-yes = எடுக்கும்போது எதிர்க்குழியும் கிடைக்கும்.
brief-rounds =
    { $rounds ->
        [1] ஒரே சுற்று.
        [99] ஒருவரால் குழியை நிரப்ப முடியாத வரை சுற்றுகள்.
       *[other] { $rounds } சுற்றுகள்; மாறிமாறித் தொடங்குவர்.
    }
brief-then-sow-on = எடுத்த பின்னும் தொடர்ந்து போடலாம்.
brief-then-move-again = எடுத்தால் இரண்டாம் முறை உண்டு; மூன்றாவது இல்லை.
brief-empty-row-passes = காய் இல்லாதவரை விட்டு மற்றவர் தொடர்வார்.
brief-kasi-yes = நடுக்குழிகள் காசி; அவற்றை அள்ளுவதில்லை. எடுக்க வேண்டிய இடத்தில் உரிமை கொள்வீர்கள்; சுற்றின் முடிவில் கிடைக்கும்.
brief-clockwise-yes = காய்கள் கடிகாரத் திசையில் செல்லும்.

## Seats and names

seat-S = தெற்கு
seat-N = வடக்கு

## At the table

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
    { $name } +{ $shells }. பசு! { $cups ->
        [one] குழியில்
       *[other] குழிகளில்
    } { $pasu ->
        [6] ஆறு
       *[other] நான்கு
    } சேர்ந்தது.
captured-opposite = { $name } +{ $shells }: கடைசிக் காய் விழுந்த வெறுங்குழியின் எதிரிலிருந்து.
captured-beyond = { $name } +{ $shells }: வெறுங்குழிக்கு அடுத்த குழியிலிருந்து.
captured-across = { $name } +{ $shells }: அதன் எதிர்க்குழியிலிருந்து.
captured-in-all = { $gains }: இந்த முறையில் எடுத்தவை எல்லாம் சேர்த்து.
captured-and-again = { $gains }: எடுத்ததால் இன்னொரு முறை.
captured-in-turns = { $gains }: தொடர்ந்து { $turns } முறைகளில்.
turn-end-empty-cup = கடைசிக் காய் வெறுங்குழியில் விழுந்தது; எதிரிலும் காய் இல்லை.
turn-end-other-row = எதிர் வரிசை வெறுங்குழியில் முடிந்தது; எதுவும் கிடைக்காது.
turn-end-next-empty = அடுத்த குழி காலி; அதற்கு அடுத்ததிலும் காய் இல்லை.
turn-end-bare-board = போடக் காய் எதுவும் இல்லை.
turn-end-endless-relay = இது ஓயாது; 1,000 முறை எடுத்ததும் நிறுத்தப்பட்டது.
round-end-empty-row = ஒரு வரிசையில் ஆடக் காயில்லை. அவரவர் வரிசை அவரவருக்கே.
round-end-few-shells = ஆட நான்கு காய்கூட இல்லை. அவரவர் வரிசை அவரவருக்கே.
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
unit-shells-held = காய்கள், சேமிப்பிலும் வரிசையிலும்
moment-harvest = { $name }: ஒரே முறையில் { $shells } காய்கள்.
sure-win-yours = பாதிக்கு மேல் காய்கள் உங்களிடம்: வெற்றி உறுதி.
sure-win = { $name } பாதிக்கு மேல் சேர்த்தாயிற்று: வெற்றி உறுதி.
result-finished-early = பாதிக்கு மேல் காய்கள் சேர்ந்ததால் முன்னதாகவே முடிந்தது.

how-pallanguzhi-aim = எதிராளியைவிட அதிகக் காய்களைச் சேர்க்க வேண்டும்.
how-sow =
    உங்கள் வரிசையில் ஒரு குழியைத் தொடுங்கள். அதன் காய்கள் அடுத்தடுத்த குழிகளில் ஒவ்வொன்றாக, { $way ->
        [clockwise] கடிகாரத் திசையில்
       *[counter] கடிகார எதிர்த்திசையில்
    } விழும்.
how-relay = கடைசிக் காய் விழுந்த குழியில் வேறு காய்கள் இருந்தால், அவற்றையும் எடுத்துத் தொடர்ந்து போட வேண்டும்.
how-four = கடைசிக் காயால் நான்கு சேர்ந்தால் அவை உங்களுக்கு (“பசு!”). காய் உள்ள அடுத்த குழியிலிருந்து தொடருங்கள்.
how-empty-any-row = அது வெறுங்குழியில் விழுந்தால், எதிர்க்குழிக் காய்கள் உங்களுக்கு; உங்கள் முறை முடியும்.
how-empty-own-row = அது வெறுங்குழியில் விழுந்தால் உங்கள் முறை முடியும். அது உங்கள் வரிசை என்றால், எதிர்க்குழிக் காய்களும் உங்களுக்கு.
how-standard-end = ஒரு முறையின் முடிவில் ஏதாவது ஒரு வரிசை காலியானால் ஆட்டம் முடியும். அவரவர் வரிசைக் காய்கள் அவரவருக்கே.
how-next = கடைசிக் காய்க்கு அடுத்த குழியில் காய்கள் இருந்தால், அவற்றை எடுத்துத் தொடர்ந்து போட வேண்டும்.
how-beyond = அடுத்த குழி காலி என்றால், அதற்கு அடுத்த குழிக் காய்கள் உங்களுக்கு.
how-beyond-and-across = அடுத்த குழி காலி என்றால், அதற்கு அடுத்த குழியும் அதன் எதிர்க்குழியும் உங்களுக்கு.
how-pasu-owner =
    எந்தக் குழியில் { $pasu ->
        [6] ஆறு
       *[other] நான்கு
    } சேர்ந்தாலும் (“பசு!”), அந்த வரிசைக்கு உரியவர் அவற்றை எடுப்பார்.
how-pasu-sower =
    எந்தக் குழியில் { $pasu ->
        [6] ஆறு
       *[other] நான்கு
    } சேர்ந்தாலும் (“பசு!”), காய் போடுபவர் அவற்றை எடுப்பார்.
how-round-end = ஆட வேண்டியவரிடம் காய் இல்லை என்றாலோ, நான்குக்கும் குறைவாக மீந்தாலோ சுற்று முடியும். அவரவர் வரிசைக் காய்கள் அவரவருக்கே.
how-rounds =
    { $rounds ->
        [1] இந்த ஆட்டம் ஒரே சுற்று.
       *[other] பிறகு குழிக்கு { $shells } வீதம் நிரப்ப வேண்டும்; நிரப்ப முடியாதவை மூடப்படும். ஒருவரால் ஒரு குழியையும் நிரப்ப முடியாதபோது, அல்லது { $rounds } சுற்றுகளுக்குப் பின், ஆட்டம் முடியும்.
    }
how-trail = நகர்வுக்குப் பின், புள்ளி வளையம் தொடங்கிய குழியையும், கோட்டு வளையம் முடிந்த குழியையும், எண் எடுத்த காய்களையும் காட்டும்.
prompt-second-turn = இரண்டாம் முறை. ஒளிரும் குழியைத் தொடுங்கள்.
kasi = காசி!
kasi-unclaimed = காசி, இன்னும் யாருக்கும் உரிமையில்லை
kasi-claimed = காசி, உரிமை: { $name }
spell-kasi = { $which }: { $kasi }.
spell-second-turn = இது இரண்டாம் முறை.
note-claimed = { $name }: காசிக்கு உரிமை. சுற்றின் முடிவில் கிடைக்கும்.
note-moves-again = { $name }: எடுத்ததால் இன்னொரு முறை.
note-passed-over = { $name }: காய் இல்லை; மற்றவர் தொடர்வார்.
note-awarded-claimed = { $name } +{ $shells }: தனி உரிமையுள்ள காசி.
note-awarded-halved = { $name } +{ $shells }: இருவர் உரிமைக் காசியில் பாதி ({ $which }).
note-awarded-unclaimed = { $name } +{ $shells }: யாரும் கோராத சொந்தக் காசி.
turn-end-next-kasi = அடுத்த குழி காசி; முறை முடிந்தது.

## Hints and previews

cup-number = குழி { $cup }
takes =
    { $shells ->
        [0] இப்போது காய் இல்லை.
       *[other] { $shells } காய் கிடைக்கும்.
    }
takes-and-gives = உங்களுக்கு { $won }, அவருக்கு { $given }.
preview-ends = முடிவது: { $which }.
worth-ahead = முடிவில் { $shells } முன்னிலை
worth-behind = முடிவில் { $shells } பின்னிலை
worth-level = முடிவில் சமன்
round-worth-ahead = சுற்றின் முடிவில் { $shells } முன்னிலை
round-worth-behind = சுற்றின் முடிவில் { $shells } பின்னிலை
round-worth-level = சுற்றின் முடிவில் சமன்
is-proven = { $words } (உறுதி).
is-estimated = { $words } (மதிப்பீடு).
claims-kasi =
    { $count ->
        [one] ஒரு காசிக்கு
       *[other] இரு காசிக்கும்
    } உரிமை.
keeps-turn = மீண்டும் ஆடலாம்.

## Review

round-verdict-best = இந்தச் சுற்றுக்குச் சிறந்த நகர்வு
cost-pallanguzhi =
    { $cost ->
        [one] { $cost } காய்
       *[other] { $cost } காய்கள்
    }
effect-sow =
    { $shells ->
        [0] குழி { $cup }; இப்போது காய் இல்லை, பிறகு பலன் தரும்
       *[other] குழி { $cup }; { $shells } காய் கிடைக்கும்
    }
round-cost = இந்தச் சுற்றில் { $cost }
chart-pallanguzhi = சிறந்த ஆட்டத்தில் முன்னிலை:
round-chart = சிறந்த ஆட்டத்தில் ஒவ்வொரு சுற்றின் முன்னிலை:
account-pallanguzhi = யார் எப்படி ஆடினர்
account-pallanguzhi-about = இழப்புகள், சுற்றின் இறுதி முன்னிலையில் குறைந்த காய்கள். { $moves } நகர்வுகளில் { $proven } நிரூபிக்கப்பட்டவை.

## Puzzles

puzzle-ask = ஒரே ஒரு குழிதான் வெல்லும். எது?
puzzle-sight =
    { $turns ->
        [one] { $turns } முறை முன்னே பாருங்கள்.
       *[other] குறைந்தது { $turns } முறைகள் முன்னே பாருங்கள்.
    }
puzzle-wins = எதிராளி எப்படி ஆடினாலும், குழி { $cup } குறைந்தது { $shells } காய்களால் வெல்லும்.
puzzle-loses = சிறந்த ஆட்டத்தில் குழி { $cup } { $shells } காய்களால் தோற்கும். எப்படி என்று பாருங்கள்.
puzzle-draws = சிறந்த ஆட்டத்தில் குழி { $cup } சமன்தான். எப்படி என்று பாருங்கள்.

## Records

record-empty-cup = குழி { $cup } காலி.

## Why an action is not allowed

illegal-not-a-cup = அது குழி அல்ல.
illegal-empty-cup = குழி { $cup } காலி. ஒளிரும் குழியைத் தொடுங்கள்.
illegal-closed-cup = குழி { $cup } இந்தச் சுற்றில் மூடியுள்ளது.
illegal-kasi = குழி { $cup } காசி; அதை எடுக்கக் கூடாது.

## Why a position cannot be used

position-rows-stores-mover = இரு வரிசைகள், இரு சேமிப்புகள், ஆட வேண்டியவர் ஆகியவை வேண்டும். எ.கா. 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S
position-cup-count = { $player } வரிசையில் 7 குழிகள் வேண்டும்; இருப்பது { $found }.
position-not-shells = “{ $found }” காய்களின் எண்ணிக்கை அல்ல.
position-shell-count = இந்த விதிகளுக்கு மொத்தம் { $expected } காய்கள் வேண்டும்; இருப்பது { $found }.
position-not-a-player = ஆட வேண்டியவர் S அல்லது N; “{ $found }” அல்ல.
position-round-or-quiet = ஆடுபவருக்குப் பின் round=, quiet=, again=, claims= மட்டுமே ஒவ்வொரு தடவை வரலாம்; “{ $found }” அல்ல.
position-quiet-too-high = quiet= அதிகபட்சம் 99.
position-round-under-standard = பொது முறையில் round= கிடையாது.
position-round-out-of-range = round= 1 முதல் { $last } வரை இருக்க வேண்டும்.
position-closed-in-first-round = முதல் சுற்றில் மூடிய குழி இருக்காது.
position-closed-in-both-rows = ஒரு வரிசையில் மட்டுமே மூடிய குழிகள் இருக்கலாம்.
position-closed-before-open = { $player } வரிசையில் திறந்த குழிக்கு முன் மூடிய குழி உள்ளது.
position-row-closed = { $player } குழிகள் எல்லாம் மூடியுள்ளன; ஆட்டம் ஏற்கெனவே முடிந்தது.
position-round-over = அந்தச் சுற்று முடிந்துவிட்டது: ஒரு வரிசை காலி, அல்லது காய்கள் போதாது.
position-board-not-cleared = முடிந்த ஆட்டத்தில் (-) பதினான்கு குழிகளும் காலியாக இருக்கும்; quiet=, again=, claims= இருக்காது.
position-rounds-remain = முடிந்ததாகக் (-) குறித்துள்ளது; ஆனால் இன்னொரு சுற்று ஆடலாம்.
position-impossible-again = again=yes இரண்டாம் முறையைக் குறிக்கும்; அது then=move-again விதியில் மட்டுமே உண்டு.
position-impossible-claims = claims= காசி உள்ள விதிகளில் மட்டுமே; ஒவ்வொரு காசிக்கும் -, S, N அல்லது SN. எ.கா. claims=SN,-
position-empty-kasi = { $player } குழி 4 காசி; ஆட்டத்தின்போது அது மூடியோ காலியாகவோ இருக்காது.

## The path through Learn

course-standard-about = விதைத்தல், தொடர்தல், எடுத்தல். இங்கே தொடங்குங்கள்.
course-traditional-about = தமிழ்க் குடும்பங்கள் ஆடுவதுபோல்.
course-kasi-about = குழிக்குப் பன்னிரண்டு; உரிமை கொள்ள ஒரு காசி.
picture-brass = விலங்குக் கால்களும் சிறு மணிகளும் கொண்ட பித்தளைப் பலகையின் படம்
picture-fish = கீலால் இணைந்த இரு மர மீன்களின் படம்; ஒவ்வொன்றிலும் ஏழு குழிகள்
primer-pallanguzhi-strategy = பல்லாங்குழி உத்திகள்
primer-pallanguzhi-strategy-about = தொடக்கம், எண்ணுதல், எப்போது எடுக்கக் கூடாது.
