### The first screen

thinnai = திண்ணை
page-title = { $page } · { $site }
play = விளையாடு
in-progress = நடந்துகொண்டிருக்கும் ஆட்டங்கள்
last-played = கடைசியாக ஆடியது: { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
show-all = அனைத்தையும் காட்டு
remove = நீக்கு
undo-remove = மீள்
removed = நீக்கப்பட்டது.
removed-invitation = நீக்கப்பட்டது. இதன் அழைப்பு இனி செல்லாது.
removed-rematch = நீக்கப்பட்டது. மறு ஆட்டம் இல்லை.
removed-forfeit = நீக்கப்பட்டது. இந்த மோதலில் நீங்கள் தோற்றதாகும்.
removed-seat = நீக்கப்பட்டது. உங்கள் இடம் காலியாகும்; ஆட்டம் மற்றவர்களிடம் இருக்கும்.
listed-unseated = உங்கள் இடம் காலி செய்யப்பட்டது
score-of = { $name }: { $score }
old-browser = திண்ணைக்கு இந்த உலாவி மிகவும் பழையது. இதைப் புதுப்பியுங்கள், அல்லது Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } அல்லது அவற்றுக்குப் பிந்தைய பதிப்பைப் பயன்படுத்துங்கள்.
reconnecting = இணைப்பு வரட்டும்…
back = பின்செல்
close = மூடு
leave-as-is = அப்படியே இருக்கட்டும்

## Coming back

waiting-for-you = உங்களுக்காகக் காத்திருப்பவை
carry-on = தொடர்ந்து ஆடுங்கள்
someone-left = ஒருவர் ஆட்டத்திலிருந்து விலகினார்
dismiss = சரி
no-connection = இணைப்பு இல்லை. உங்கள் ஆட்டங்கள் பத்திரமாக உள்ளன; இணைப்பு வந்ததும் ஆடலாம்.
people = உங்களோடு ஆடியவர்கள்
name-someone = ஒருவர்
score-with = வெற்றி { $won }, தோல்வி { $lost }
more-about = { $name }: மேலும்
challenge-to = { $game } ஆட அழை
challenge-unanswered = பதில் வர வேண்டும்
challenge-from = { $name } ஆட அழைக்கிறார்
challenge-sent = { $name }: அழைப்பு அனுப்பப்பட்டது.
challenge-decline = வேண்டாம், நன்றி
mute = அழைப்புகளை மறை
unmute = அழைப்புகளைக் காட்டு
muted = அழைப்புகள் மறைக்கப்பட்டன
mute-about = மறைத்தால், இவர் ஆட அழைப்பது உங்களுக்குத் தெரியாது. மறைத்தது இவருக்குச் சொல்லப்படாது.

## You and your devices

you = நீங்கள்
you-about = கணக்கோ கடவுச்சொல்லோ இல்லை. உங்கள் பெயரும் ஆட்டங்களும் விதிகளும் உங்கள் எல்லாச் சாதனங்களிலும் இருக்கும்.
devices = உங்கள் சாதனங்கள்
device-this = இந்தச் சாதனம்
device-unnamed = ஒரு சாதனம்
device-seen = கடைசியாக: { DATETIME($when, day: "numeric", month: "short", hour: "numeric") }
use-on-another = வேறு சாதனத்திலும் ஆடு
device-link-about = பத்து நிமிடத்துக்குள் இதை உங்கள் மற்றச் சாதனத்தில் திறங்கள். ஒரு முறைதான் செல்லும். பிறருக்குத் தராதீர்கள்: பயன்படுத்துபவர் உங்களாகவே ஆடுவார்.
cancel-link = இந்த இணைப்பை ரத்து செய்
sign-out = வெளியேற்று
sign-out-about = அந்தச் சாதனத்தில் உங்கள் பெயரும் ஆட்டங்களும் உடனே மறையும்; அது உருவாக்கிய இணைப்புகளும் செல்லாது. அது இன்னும் அனுப்பாத நகர்வுகளைத் தவிர, உங்கள் ஆட்டங்கள் அழியாது.
sign-out-last-about = இந்தச் சாதனத்தில் உங்கள் பெயரும் ஆட்டங்களும் உடனே மறையும். உங்கள் மீட்பு இணைப்பால் மட்டுமே அவற்றை மீட்க முடியும்.
played-elsewhere = வேறு சாதனத்தில் ஆடியிருக்கிறீர்களா?
paste-link = அந்தச் சாதனம் தந்த இணைப்பையோ மீட்பு இணைப்பையோ ஒட்டுங்கள்
paste-link-unfit = இது “உங்கள் சாதனங்கள்” தந்த முழு இணைப்பு அல்ல. முழுவதையும் மீண்டும் நகலெடுங்கள்.
link-title = இது நீங்களா?
link-unnamed = பெயர் தராதவர்
link-about = இவருடைய ஆட்டங்கள் இந்தச் சாதனத்துக்கு வரும். இங்கே ஏற்கெனவே உள்ள ஆட்டங்களும் அவற்றோடு சேரும்.
link-warning = இந்த இணைப்பை நீங்களே உருவாக்கியிருந்தால் மட்டும் தொடருங்கள். உருவாக்கியவர் இனி உங்கள் எல்லா ஆட்டங்களையும் ஆட முடியும்.
link-use = ஆம், நான்தான்
link-refuse = இல்லை
link-is-own = உங்கள் ஆட்டங்கள் இந்தச் சாதனத்தில் ஏற்கெனவே உள்ளன.
recovery = மீட்பு இணைப்பு
recovery-about = கைப்பேசி தொலைந்தாலோ உலாவி உங்களை மறந்தாலோ, இது உங்கள் ஆட்டங்களை மீட்டுத் தரும்.
recovery-lost = அதை அறிந்த சாதனம் வெளியேற்றப்பட்டதால் உங்கள் மீட்பு இணைப்பு இனி செல்லாது. இப்போதே புதியதை உருவாக்குங்கள்.
recovery-make = மீட்பு இணைப்பை உருவாக்கு
recovery-made = உருவாக்கிய நாள்: { DATETIME($when, day: "numeric", month: "short", year: "numeric") }.
recovery-replace = இணைப்பை மாற்று
recovery-cancel = இணைப்பை ரத்து செய்
recovery-stops = நீங்கள் சேமித்த இணைப்பு இனி செல்லாது.
recovery-keep = இதை இந்தச் சாதனத்துக்கு வெளியே, ரகசியமாக வையுங்கள். இப்போது மட்டுமே காட்டப்படும்; இது யாரிடம் இருந்தாலும் அவர் உங்களாகவே ஆடலாம்.
recovery-message = என் திண்ணை மீட்பு இணைப்பு. ரகசியமாக வைக்கவும்.
your-data = உங்களைப் பற்றிய தகவல்கள்
download-all = என் ஆட்டங்களைப் பதிவிறக்கு
forget-me = என்னை மறந்துவிடு
forget-me-about = உங்கள் பெயர், ஆட்டங்கள், வெற்றிக் கணக்கு, விதிகள் எல்லாச் சாதனங்களிலிருந்தும் நிரந்தரமாக நீங்கும். நடக்கும் ஆட்டங்களிலிருந்து விலகுவீர்கள். உங்களோடு ஆடிய ஆட்டங்கள் மற்றவர்களிடம் உங்கள் பெயரின்றி இருக்கும்.

## Playing on the device

last-known = இங்கே கடைசியாகப் பார்த்த நிலை இது. இணைப்பு வந்ததும் ஆடலாம்.
carry-on-here = இங்கேயே தொடர்
carry-on-about = காத்திருக்க வேண்டாம். இணைப்பு இல்லாமலும் இந்த ஆட்டத்தைத் தொடரலாம்.
unsent-games = { $count ->
    [one] 1 ஆட்டம் இன்னும் அனுப்பப்படவில்லை
   *[other] { $count } ஆட்டங்கள் இன்னும் அனுப்பப்படவில்லை
}
unsent-both = { $count ->
    [one] 1 ஆட்டமும் உங்கள் பயிற்சியும் இன்னும் அனுப்பப்படவில்லை
   *[other] { $count } ஆட்டங்களும் உங்கள் பயிற்சியும் இன்னும் அனுப்பப்படவில்லை
}
unsent-practice = உங்கள் பயிற்சி இன்னும் அனுப்பப்படவில்லை
unsent-refused = இந்த ஆட்டம் இந்தச் சாதனத்தில் மட்டுமே இருக்கும்.
forked = ஓர் ஆட்டம் வேறு இடத்தில் மாறியிருந்தது. அதனால் இங்கே நீங்கள் ஆடியவை தனி ஆட்டமாக உள்ளன.
watch-once-sent = உங்களுக்கு மீண்டும் இணைப்பு வந்ததும் இந்த ஆட்டம் அதில் தெரியும்.
site-loading = விளையாட்டுகள் தயாராகின்றன…
site-unfetched = விளையாட்டுகளைப் பதிவிறக்க முடியவில்லை. இந்த ஒரு முறை மட்டும் இணைப்பு தேவை. மீண்டும் முயல்கிறோம்…
site-unsupported = இந்த உலாவியில் விளையாட்டுகள் இயங்காது. உலாவியைப் புதுப்பியுங்கள், அல்லது WebAssembly-ஐ அனுமதியுங்கள்.
site-stopped = இந்தப் பக்கத்தில் விளையாட்டுகள் இயங்குவது நின்றுவிட்டது. மீண்டும் முயல்கிறோம்…
site-refused = ஆட்டங்களைச் சேமிக்க இந்த உலாவி விடவில்லை. இந்தப் பக்கத்தை மூடும் வரை அல்லது மீண்டும் ஏற்றும் வரை ஆடலாம்.
site-full = நகர்வுகளைச் சேமிக்க இடமில்லை. தொடர்ந்து ஆடலாம்; இந்தப் பக்கத்தை மூடும் முன் இடம் ஒதுக்கினால் அவை சேமிக்கப்படும்.
site-overtaken = ஓர் ஆட்டம் வேறொரு தாவலில் தொடர்ந்துவிட்டதால், இங்கே ஆடிய அதன் நகர்வுகளைச் சேமிக்க முடியாது. அங்கிருந்து தொடர, பக்கத்தை மீண்டும் ஏற்றுங்கள்.
site-ready = இணைப்பு இல்லாமலும் ஆடலாம்
site-install = இந்தச் சாதனத்தில் நிறுவு
site-update = புதிய பதிப்புக்கு மாறு
site-other-tabs = எந்த ஆட்டமும் தடைபடாமல் இருக்க, முதலில் திண்ணையின் மற்ற தாவல்களை மூடுங்கள்.
site-move-first = உங்கள் கடைசி நகர்வு அனுப்பப்பட்டதும் புதுப்பிப்பு நடக்கும்.

## Settings

settings = அமைப்புகள்
settings-senses = தோற்றமும் ஒலியும்
settings-moves = நகர்வுகள்
setting-speed = வேகம்
setting-speed-slow = மெதுவாக
setting-speed-normal = இயல்பாக
setting-speed-fast = வேகமாக
setting-speed-instant = உடனே
setting-preview = நகர்வை முன்பே காட்டு
setting-preview-off = வேண்டாம்
setting-preview-on = வேண்டும்
setting-sound = ஒலி
setting-sound-on = வேண்டும்
setting-sound-off = வேண்டாம்
setting-vibration = அதிர்வு
setting-vibration-on = என் முறைக்கும் வெட்டுக்கும்
setting-vibration-off = வேண்டாம்
setting-lone = ஒரே நகர்வு தானே நடக்கட்டும்
setting-lone-never = வேண்டாம்
setting-lone-forced = கட்டாயம் என்றால்
setting-lone-always = விட முடிந்தாலும்
setting-theme = வெளிச்சம்
setting-theme-auto = சாதனத்தின்படி
setting-theme-light = பகல்
setting-theme-dark = விளக்கொளி
setting-language = மொழி
language-unavailable = அந்த மொழியைப் பெற முடியவில்லை. இணைப்பு வந்ததும் மீண்டும் முயலுங்கள்.
screen-unfetched = இந்தப் பக்கத்தைப் பெற முடியவில்லை. இணைப்பு வந்ததும் மீண்டும் முயலுங்கள்.

## Options for a new game

start = தொடங்கு
company = யாருடன் ஆடுகிறீர்கள்?
company-computer = கணினியுடன்
company-here = இங்கே சேர்ந்து
company-far = தூரத்தில் ஒருவருடன்
seats-hint = ஆடுபவரை மாற்ற, இடத்தைத் தொடுங்கள்.
more-options = கூடுதல் தேர்வுகள்
options-players = ஆடுபவர்கள்
options-rules = விதிகள்
option-seat-person = நபர்
option-seat-computer = கணினி
option-seat-invite = விருந்தினர்
option-level = கணினி யாராக ஆடும்
option-level-hint =
    { $value ->
        [beginner] மிக எளியது. முதல் ஆட்டத்துக்கு ஏற்றது.
       *[casual] நன்றாக ஆடும்; ஆனால் சிலவற்றைத் தவறவிடும்.
        [strong] அரிதாகவே தவறும்.
        [master] திண்ணையின் மிகச் சிறந்த ஆட்டம்.
    }
option-help = நபர்களுக்கிடையே துப்பும் முன்னோட்டமும்
option-help-off = கூடாது
option-help-on = உண்டு
option-position = ஒரு நிலையிலிருந்து தொடங்கு
option-position-hint = இந்த விதிகளுக்கான நிலை, திண்ணையின் குறியீட்டில்

## Ways of playing

option-preset = ஆடும் முறை
house-rules = வீட்டு விதிகள்
our-way = எங்கள் முறை
kept-here = நீங்கள் சேமித்த விதிகள்.
takes-minutes = சுமார் { $minutes } நிமிடம்
about-these-rules = இந்த விதிகளைப் பார், சேமி, அனுப்பு
family-questions = உங்கள் வீட்டில் எப்படி ஆடினீர்கள்?
question-number = கேள்வி { $number }. நினைவில் உள்ளதைத் தொடுங்கள்.
show-again = மீண்டும் காட்டு
not-sure = நினைவில்லை
previous-question = முந்தைய கேள்வி
skip-the-rest = மீதியை விடு
rules-link-unknown = இந்த இணைப்பின் விதிகள் புரியவில்லை. அது பாதியில் வெட்டப்பட்டிருக்கலாம், அல்லது புதிய பதிப்பிலிருந்து வந்திருக்கலாம். ({ $detail })
make-them-yours = உங்களுடையதாக்குங்கள்
play-this-way = இப்படியே ஆடு
way-name = இந்த விதிகளுக்கு ஒரு பெயர்
keep-way = விதிகளைச் சேமி
rename-way = பெயரைச் சேமி
make-usual = எப்போதும் இப்படியே ஆடு
unmake-usual-on-site = இந்தத் தளத்தின் ஆட்டத்துக்குத் திரும்பு
unmake-usual = வழக்கமான விதிகளுக்குத் திரும்பு
send-way = இணைப்பாக அனுப்பு
way-message = நாங்கள் { $game } ஆடும் முறை இது.
way-is-kept = சேமிக்கப்பட்டது. இனி ஆடும் முறைகளில் இதுவும் இருக்கும்.
way-is-usual = புதிய ஆட்டங்கள் இந்த விதிகளுடன் தொடங்கும்.
way-is-not-usual-on-site = இனி இந்தத் தளத்தின் ஆட்டமே தொடங்கும்.
way-is-not-usual = புதிய ஆட்டங்கள் மீண்டும் வழக்கமான விதிகளுடன் தொடங்கும்.
way-not-stored = இந்த உலாவி எதையும் சேமிக்க விடவில்லை. இணைப்பை உங்களுக்கே அனுப்பிக்கொள்ளுங்கள்.
way-name-taken = அந்தப் பெயரில் வேறு விதிகளைச் சேமித்துள்ளீர்கள். வேறு பெயர் இடுங்கள், அல்லது அவற்றை முதலில் நீக்குங்கள்.

## Seats and names

name-you = நீங்கள்
name-computer = கணினி
name-program = { $name } (நிரல்)
name-unnamed-program = ஒரு நிரல்
name-numbered = { $name } { $number }
creature-beginner = அணில்
creature-casual = கிளி
creature-strong = புலி
creature-master = யானை
name-partner = கூட்டாளி
name-player = நபர் { $number }
name-open = காலி இடம்
name-pair = { $first }, { $second }
your-emblem = உங்கள் சின்னம்
emblem-of = சின்னம்: { $name }
emblem-lotus = தாமரை
emblem-mango = மாம்பழம்
emblem-fish = மீன்
emblem-lamp = விளக்கு
emblem-kite = பட்டம்
emblem-moon = நிலா
emblem-drum = மத்தளம்
emblem-feather = மயிலிறகு

## At the table

opening = ஆட்டம் திறக்கிறது…
turn-yours = உங்கள் முறை
turn-of = { $name } முறை
all-games = ஆட்டத்தைத் தேர்ந்தெடு
how-to-play = ஆடுவது எப்படி
menu = பட்டியல்
moves = நகர்வுகள்
no-moves-yet = இன்னும் யாரும் ஆடவில்லை.
earlier-moves = முந்தைய நகர்வுகள்
undo = வாபஸ்
undo-after-throw = அடுத்த சோழி விழுந்ததும் நகர்வு உறுதியாகிவிடும்.
undo-needs-everyone = எல்லோரும் ஆடும்போது மட்டுமே திரும்பப் பெறலாம்.
taken-back = நகர்வு திரும்பப் பெறப்பட்டது.
taken-back-with-replies = நகர்வும் அதன் பின் ஆடியவையும் திரும்பப் பெறப்பட்டன.
announcements = அறிவிப்புகள்
position-in-words = ஆட்ட நிலை, சொற்களில்
skip = தாண்டு
replay = மீண்டும்
finish = முடி
finishing = மீதி ஆட்டம் நடக்கிறது…
nothing-left = உங்கள் காய்கள் எல்லாம் வீடு சேர்ந்தன. இனி வேலை இல்லை.
wait-for-turn = இந்த நகர்வு முடியும்வரை பொறுங்கள்.
only-watching = நீங்கள் இந்த ஆட்டத்தைப் பார்க்கிறீர்கள்.
resign = விட்டுக்கொடு
resign-question = ஆட்டத்தை விட்டுவிடவா?
resign-concedes = எதிர்த் தரப்பு வெல்லும்.
resign-in-contest = இந்த மோதல் முழுவதும், அதில் மீதமுள்ள ஆட்டமும் உட்பட, உங்களுக்குத் தோல்வியாகும்.
resign-hands-over = அந்த நிறத்தைக் கணினி ஆடும்; மற்றவர்கள் தொடர்வார்கள்.
resign-for-partner = உங்கள் கூட்டாளிக்கும் ஆட்டம் முடியும்; எதிரணி வெல்லும்.
resign-last = உங்கள் நிறத்தைக் கணினி எடுத்து ஆட்டத்தை முடிக்கும்.
sending = அனுப்புகிறது…
resign-as = விட்டுக்கொடு: { $name }
clock = இந்த நகர்வுக்கு மீதமுள்ள நேரம்
clock-low = உங்கள் நேரம் முடியப் போகிறது.
paused = இடைநிறுத்தம்
leg-only = போட்டிச் சுற்று { $round }
leg-first = ஆட்டம் 1 / 2
leg-second = ஆட்டம் 2 (முன்பு { $own }–{ $other })
leg-decider = முடிவு ஆட்டம்
back-to-gathering = குழுவுக்குத் திரும்பு
keep-playing = தொடர்ந்து ஆடு
result = முடிவு
result-draw = ஆட்டம் சமன்
result-called-off = ஆட்டம் கைவிடப்பட்டது
result-computer-wins = { $name } நிறத்தில் கணினி வெற்றி
result-you-win = நீங்கள் வென்றீர்கள்!
result-you-win-stood-in = கணினியின் துணையோடு வென்றீர்கள்
result-wins-stood-in = கணினியின் துணையோடு வெற்றி: { $name }
result-wins =
    { $count ->
        [one] { $name } வெற்றி
       *[other] { $name } அணி வெற்றி
    }
result-resigned = விட்டுக்கொடுத்தது: { $name }.
result-resigned-for = { $side } அணிக்காக { $name } விட்டுக்கொடுத்தார்.
result-forfeit-time = தொடர்ந்து மூன்று முறை நேரம் தவறியது: { $name }.
result-forfeit-left = போட்டியிலிருந்து விலகியது: { $name }.
result-own-forfeit = தொடர்ந்து மூன்று முறை உங்கள் நேரம் முடிந்தது. அடுத்த சுற்றுகளில் ஆட, மீண்டும் போட்டியில் சேருங்கள்.
result-by-steps = காய்கள் நகர்ந்த மொத்தக் கட்டங்களை வைத்து முடிவானது.
result-stopped = அமைப்பாளர் ஆட்டத்தை இருந்த நிலையில் முடித்தார்.
result-of-one-game = இது ஓர் ஆட்டத்தின் முடிவு. மோதலின் முடிவு இன்னும் தெரியவில்லை.
pairing-first = மோதலில் நீங்கள் வென்றீர்கள்.
pairing-second = மோதலில் எதிர்த் தரப்பு வென்றது.
pairing-draw = மோதல் சமனானது.
pairing-neither = மோதலில் இரு தரப்பும் தோற்றன.
pairing-by-ruling = இது அமைப்பாளரின் முடிவு.
pairing-by-concession = ஒருவர் விட்டுக்கொடுத்தார் அல்லது வரவில்லை.
pairing-totals = இரு ஆட்டங்களிலும் சேர்த்து: { $own }–{ $other }.
result-handed-over = விட்டுக்கொடுத்தது: { $name }. பிறகு கணினி ஆடியது.
result-stood-in = { $name } இடத்தில் சில நகர்வுகளைக் கணினி ஆடியது.
result-stood-in-for-you = உங்கள் நகர்வுகளில் சிலவற்றைக் கணினி ஆடியது.
result-replaced = விலகிய ஒருவரின் இடத்தில் கணினி தொடர்ந்தது.
result-taken-over = விலகிய ஒருவரின் இடத்தில் எதிராளியின் சாதனம் தொடர்ந்தது.
result-nobody-to-play = எதிரே ஆட யாரும் இல்லை.
result-assisted = நகர்வைத் திரும்பப் பெற்று ஆடிய ஆட்டம்.
result-consolation = நன்றாக ஆடினீர்கள். அடுத்தது உங்களுடையதாகலாம்.
result-see-why = ஆட்டம் எங்கே திரும்பியது என்று அலசல் காட்டும்.
moment = சிறந்த தருணம்
moment-yours = உங்கள் சிறந்த தருணம்
level-up = தொடர்ந்து { $count } வெற்றி. அடுத்த படிக்குத் தயாரா?
level-down = { $count } கடின ஆட்டங்கள். எளிதாக ஒன்று ஆடலாமா?
level-play = { $name } உடன் ஆடு
play-again = மீண்டும் ஆடு
next-game = அடுத்த ஆட்டத்துக்குச் செல்

## Inviting and joining

your-gatherings = உங்கள் குழுக்கள்
have-a-code = எண்ணை உள்ளிடு
code-hint = அழைத்தவரின் திரையில் உள்ள ஒன்பது இலக்கங்கள்
find-game = ஆட்டத்தைத் தேடு
invite = அழைப்பு
cancel-invitation = அழைப்பை ரத்து செய்
call-off-about = இந்த ஆட்டம் எல்லோருக்கும் அழிக்கப்படும்.
invite-message = என்னோடு { $game } ஆட வாருங்கள்!
invite-not-for-you = இந்த இணைப்பு விருந்தினரின் இடத்தைத் தரும். உங்கள் ஆட்டம் இந்த உலாவியிலேயே இருக்கும்.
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
loopback-here = இதே கணினியின் வேறோர் உலாவி இதைத் திறக்கலாம்:
loopback-code = அல்லது அங்கே இந்த எண்ணை உள்ளிடுங்கள்:
ask-for-invitation = சேர, அழைப்பு கேளுங்கள்.
join-invited = உங்களை ஆட அழைக்கிறார்கள்
join-invited-by = { $name } உங்களை ஆட அழைக்கிறார்
join-more = உங்கள் பெயர், விதிகள், இடங்கள்
join-move = இந்த இணைப்பு உங்கள் இடத்தை இந்தச் சாதனத்துக்கு மாற்றும்.
join-full = எல்லா இடங்களும் நிரம்பிவிட்டன. ஒன்று உங்களுடையது என்றால், முன்பு அமர்ந்த உலாவியில் திறங்கள்; அல்லது மற்றவர்களிடம் அதைக் காலி செய்யச் சொல்லுங்கள்.
join-outdated = காலி இடத்துக்குப் புதிய இணைப்பு வேண்டும். ஆடுபவர்களிடம் கேளுங்கள்.
join-unseated = நீங்கள் இல்லாதபோது, இன்னொருவர் உங்கள் இடத்தைக் காலி செய்தார்.
your-name = உங்கள் பெயர் (விரும்பினால்)
name-of = பெயர்: { $name }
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
fill-seat-about = பிறகு அழைப்பால் யாரும் இங்கே அமர முடியாது. இந்த இடம் ஆடத் தொடங்கும்வரை, “ஆடுபவர்கள்” பகுதியில் இதை மீண்டும் திறக்கலாம்.
open-again = இடத்தை மீண்டும் திற
move-seat = சாதனத்தை மாற்று
move-seat-about = பத்து நிமிடத்துக்குள் உங்கள் மற்றச் சாதனத்தில் இந்த இணைப்பைத் திறங்கள். பிறருக்குத் தராதீர்கள்: முதலில் பயன்படுத்துபவருக்கே உங்கள் இடம் போகும்.
leave-seat = இடத்தை விடு
leave-seat-about = பிறகு அழைப்பு உள்ள எவரும் இங்கே அமர்ந்து தொடரலாம்.
reopen-seat = இடத்தைக் காலி செய்
reopen-seat-about = { $name } சாதனத்தைத் தொலைத்திருந்தால், இது அந்த இடத்தைக் காலி செய்து புதிய இணைப்பைத் தரும். பழைய இணைப்புகளால் இனி அங்கே அமர முடியாது.
waiting-for-guests = இன்னும் வர வேண்டும்
waiting-for = { $name } வர வேண்டும்
remind = நினைவூட்டு
remind-message = நம் { $game } ஆட்டத்தில் இப்போது உங்கள் முறை.
let-computer-play = கணினி ஆடட்டும்
computer-standing-in = கணினி ஆடுகிறது
stood-in = உங்களுக்காகக் கணினி ஆடுகிறது
i-am-back = வந்துவிட்டேன்
takeback-question = { $name } ஒரு நகர்வைத் திரும்பப் பெறக் கேட்கிறார்
takeback-with-your-reply = அதற்குப் பிறகு நீங்கள் ஆடியதும் திரும்பப் பெறப்படும்.
takeback-with-replies = அதற்குப் பிறகு ஆடியவையும் திரும்பப் பெறப்படும்.
takeback-allow = அனுமதி
takeback-refuse = வேண்டாம்
news-takeback-asked = நகர்வைத் திரும்பப் பெறக் கேட்டுள்ளீர்கள்.
news-move-stands = திரும்பப் பெற அனுமதி இல்லை.
news-sat-down = { $name } வந்துவிட்டார்.
news-stood-in = { $name } இடத்தில் கணினி ஆடுகிறது.
news-seat-open = { $name } இடம் காலியாக உள்ளது.
played-by-stand-in = கணினி ஆடியது.
news-lapse = நேரம் முடிந்தது: { $name }. கணினி ஆடுகிறது.
news-own-lapse = நேரம் முடிந்தது ({ $turns }/3). கணினி ஆடுகிறது.
news-back = { $name } திரும்பிவிட்டார்.
news-welcome-back = உங்களுக்காகக் கணினி ஆடியது. இனி நீங்களே ஆடலாம்.
news-unseated = இந்தச் சாதனத்துக்கு இனி இடம் இல்லை.
rematch-wanted = { $name } இன்னோர் ஆட்டம் ஆட விரும்புகிறார்.
rematch-decline = மறு ஆட்டம் வேண்டாம்
rematch-withdraw = மறு ஆட்டத்தை ரத்து செய்
rematch-declined = { $name } இப்போது இன்னோர் ஆட்டம் விரும்பவில்லை.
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

## Slow games

pace = இந்த ஆட்டம்
pace-now = இப்போதே
pace-days = நாள்கணக்கில்
pace-now-hint = எல்லோரும் ஒரே மூச்சில் ஆடுவோம்.
pace-days-hint = அவரவர் நேரம் கிடைக்கும்போது ஆடலாம். ஆட்டம் காத்திருக்கும்.
make-slow = நாள்கணக்கில் ஆடலாம்
news-slow = இது நாள்கணக்கு ஆட்டம். முடியும்போது ஆடுங்கள்.
news-for-now = இனி இது இப்போதே ஆடும் ஆட்டம்.
autoplay = எனக்காக ஆடட்டும்
autoplay-off = எதுவும் வேண்டாம்
autoplay-forced = சோழியும் கட்டாய நகர்வும்
autoplay-lone = விடக்கூடிய ஒரே நகர்வும்

## Notifications

notifications = அறிவிப்புகள்
notify-offer = இந்தப் பக்கத்தை மூடலாம்
notify-about = உங்கள் முறை, அழைப்பு, ஆட்ட முடிவு ஆகியவற்றைத் திண்ணை இந்தச் சாதனத்தில் தெரிவிக்கும்.
notify-me = என் முறை வந்தால் சொல்
not-now = இப்போது வேண்டாம்
notify-are-on = உங்கள் முறை வந்ததும் இந்தச் சாதனத்துக்கு அறிவிப்பு வரும்.
notify-stop = அறிவிப்புகளை நிறுத்து
notify-failed = உலாவியால் அறிவிப்புகளை அமைக்க முடியவில்லை. இணைப்பைச் சரிபாருங்கள், அல்லது தனிப்பட்ட சாளரத்துக்கு வெளியே முயலுங்கள்.
notify-brave = இதற்கு Brave உலாவியில் ஓர் அமைப்பு தேவை. அதன் அமைப்புகளில், தனியுரிமை மற்றும் பாதுகாப்பு பகுதியில் “Use Google services for push messaging” என்பதை இயக்கி, மீண்டும் முயலுங்கள்.
notify-insecure = இந்த முகவரி HTTPS அல்ல என்பதால் அறிவிப்புகள் வராது. முறை வந்ததைச் சொல்ல “நினைவூட்டு” என்பதைப் பயன்படுத்துங்கள்.
notify-unsupported = இந்த உலாவியில் அறிவிப்புகள் வராது. வேறு உலாவியில் திறங்கள், அல்லது “நினைவூட்டு” என்பதைப் பயன்படுத்துங்கள்.
notify-denied = அறிவிப்புகள் தடுக்கப்பட்டுள்ளன. உலாவியில் இந்தத் தளத்துக்கு அனுமதி தந்து, மீண்டும் ஏற்றுங்கள். அவை இல்லாமலும் “நினைவூட்டு” இயங்கும்.
notify-home-screen = iPhone, iPad-இல் அறிவிப்புகள் வர, திண்ணை முகப்புத் திரையில் இருக்க வேண்டும்: Share, பிறகு Add to Home Screen என்பதைத் தொடுங்கள். அங்கே ஆட்டங்கள் இல்லையென்றால், இங்கே “வேறு சாதனத்திலும் ஆடு” தரும் இணைப்பை நகலெடுத்து, அங்கே “உங்கள் சாதனங்கள்” பக்கத்தில் ஒட்டுங்கள்.
# The service worker has these. Each must be one line, with no arguments.
push-turn = இப்போது உங்கள் முறை.
push-takeback = நகர்வைத் திரும்பப் பெறக் கேட்கிறார்கள்
push-rematch = இன்னோர் ஆட்டம் ஆடலாமா?
push-challenge = உங்களை ஆட அழைக்கிறார்கள்.
push-guest = ஆட வந்து அமர்ந்துவிட்டார்.
push-deserted = ஒருவர் ஆட்டத்திலிருந்து விலகினார்.
push-won = நீங்கள் வென்றீர்கள்!
push-ended = ஆட்டம் முடிந்தது. முடிவைப் பாருங்கள்.
push-other = உங்களுக்காக ஒன்று காத்திருக்கிறது.

## Lessons

learn = கற்க
lesson-of = பாடம்: { $way }
learn-further = மேலும் செல்ல
stop-done = முடிந்தது
full-rules = முழு விதிகள்
full-rules-about = ஒவ்வொரு விதியும், பலகையில்.
lesson-step = படி { $step } / { $steps }
lesson-marked = ஆட்டத்தில் அதையும் ஆடலாம். இங்கே குறித்ததை ஆடுங்கள்.
lesson-again = மீண்டும் செய்
lesson-onward = அடுத்து
lesson-play = ஓர் ஆட்டம் ஆடு

## The guide

show-me = காட்டு
ruling = தீர்ப்பு:
about-rulings = வழக்கமான விளக்கங்கள் சொல்லாத இடங்களுக்கே தீர்ப்புகள். உங்கள் குடும்ப வழக்கம் வேறாக இருக்கலாம்.

## The history

history = ஆட்டங்களின் கதை
history-about = அவை எங்கிருந்து வந்தன.
further-reading = மேலும் படிக்க

## Hints and previews

hint = துப்பு
judging = கணக்கிடுகிறது…
hint-says = { $name }: { $reason }

## Review

your-games = உங்கள் ஆட்டங்கள்
all-your-games = உங்கள் எல்லா ஆட்டங்களும்
finished-games = முடிந்த ஆட்டங்கள்
looking = தேடுகிறது…
no-finished-games = நீங்கள் முடித்த ஆட்டங்களை இங்கே அலசலாம்.
only-games-here = இணைப்பு இல்லாதபோது, இந்தச் சாதனத்தில் உள்ள ஆட்டங்கள் மட்டுமே தெரியும்.
earlier-games = முந்தைய ஆட்டங்கள்
score-counts = தொடக்கத்திலிருந்து ஒரே நிலைக்கு எதிராக, திரும்பப் பெறாமல், நீங்களே ஆடியவை மட்டுமே.
review = அலசல்
review-prompt = படிப்படியாகப் பாருங்கள், அல்லது நீங்களே ஆடிப் பாருங்கள்.
move-of = நகர்வு { $move } / { $moves }
go-to-move = ஒரு நகர்வுக்குச் செல்
to-start = தொடக்கத்துக்கு
step-back = முந்தைய நகர்வு
step-forward = அடுத்த நகர்வு
to-end = முடிவுக்கு
another-line = வேறு வழி
back-to-game = அசல் ஆட்டம்
show-better = நல்ல நகர்வைக் காட்டு
verdict-best = சிறந்த நகர்வு
verdict-mistake = தவறு; இழப்பு { $cost }
verdict-slip = இழப்பு { $cost }
verdict-better = சிறந்ததாக இருந்திருக்கும்: { $effect }.
mistakes-of = தவறுகள்: { $name }
turning-points = திருப்புமுனைகள்
none-found = எதுவும் இல்லை.
account-choices = தேர்வுகள்
account-mistakes = தவறுகள்
account-lost = இழப்பு
account-per-choice = சராசரி
played-by-computer = இதைக் கணினி ஆடியது.
account-own-choices = ஒருவருக்காகக் கணினி ஆடிய நகர்வுகள் அவர் கணக்கில் சேராது.
from-here = இந்த நிலையிலிருந்து
from-here-about = வேறு வழியைப் பார்க்க, பலகையில் எதையும் ஆடுங்கள்.
rank-moves = நகர்வுகளை வரிசைப்படுத்து
play-on-here = இங்கிருந்து தொடர்ந்து ஆடு
play-on-change = ஆடுபவர்களை மாற்று

## Puzzles

puzzle = புதிர்
puzzle-daily = இன்றைய புதிர்
puzzle-daily-about = நாளுக்கு ஒன்று.
grade-easy = எளிது
grade-medium = நடுத்தரம்
grade-hard = கடினம்
puzzle-solved = சரியான விடை!
puzzle-wrong = அது இல்லை
puzzle-again = மீண்டும் முயல்
puzzle-play-out = ஆடிக் காட்டு
puzzle-another = அடுத்த புதிர்
puzzle-more = மேலும் புதிர்கள்
puzzle-share = புதிரைப் பகிர்

## Records

record = ஆட்டக் குறிப்பு
save-game = ஆட்டத்தைச் சேமி
save-file = கோப்பாகச் சேமி
copy-record = நகலெடு
record-has-proof = வீச்சுகளின் நேர்மைக்கான சான்றும் இதில் உண்டு.
open-record = சேமித்த ஆட்டத்தைத் திற
paste-record = ஆட்டக் குறிப்பை ஒட்டுங்கள் அல்லது எழுதுங்கள்
open-pasted = திற
choose-file = கோப்பைத் தேர்ந்தெடு
record-warning =
    வரி { $line }: “{ $found }” ஆட்டத்தில் கணக்காகவில்லை. { $cause ->
        [named] “:” இருப்பதால் அது நகர்வாகப் படிக்கப்படவில்லை. நகர்வுகளுக்கு முன்னால் பெயர் எழுதாதீர்கள்.
        [title] அது ஆட்டத்தின் பெயருள்ள வரிக்கு மேலே உள்ளது.
       *[slip] { $meant } என்று நினைத்தீர்களா?
    }
record-line = வரி { $line }: { $why }
record-too-large = குறிப்பு 1 MiB அளவுக்குள் இருக்க வேண்டும்.
record-not-text = அது வெற்று உரைக் கோப்பு அல்ல. உரையாகச் சேமியுங்கள்.
record-no-game = ஆட்டத்தின் பெயர் இல்லை. { $headers } என்று தொடங்குங்கள்.
record-unknown-game = “{ $found }” என்பது { $games } அல்ல.
record-repeated = { $key } இரு முறை உள்ளது.
record-late-header = “{ $key }:” நகர்வுகளுக்கு இடையில் உள்ளது. மேலே மாற்றுங்கள், அல்லது முன்னால் # இடுங்கள். அது நகர்வுக்கு முன் வரும் பெயர் என்றால், பெயரை நீக்குங்கள்.
record-second-game = இங்கே இன்னொரு ஆட்டம் தொடங்குகிறது. ஒவ்வொன்றையும் தனியாகத் திறங்கள்.
record-stray-text = “{ $found }” நகர்வு அல்ல. அதை நீக்குங்கள், அல்லது முன்னால் # இடுங்கள்.
record-open-comment = இங்கே { "{" } என்று தொடங்கும் கருத்தை முடிக்க { "}" } இல்லை.
record-bad-rules = அந்த விதிகள் தெரியாது ({ $detail }).
record-illegal = நகர்வு { $number }, “{ $action }”, ஆட முடியாதது. { $reason }
record-misnumbered = “{ $found }” இடம் மாறியுள்ளது. வரிசை எண்கள் 1., 2., 3. என வர வேண்டும்; அது குழி என்றால் புள்ளியை நீக்குங்கள்.
record-wrong-result = முடிவு “{ $found }” என்று உள்ளது; நகர்வுகளின்படி { $played }.
record-ends-early = முடிவு “{ $found }” என்று உள்ளது; ஆனால் நகர்வுகள் பாதியில் நிற்கின்றன. சில விடுபட்டிருக்கலாம்.
record-bad-resignation = இந்த ஆட்டத்தை “{ $found }” விட்டுக்கொடுத்திருக்க முடியாது.
record-bad-proof = வீச்சுகளின் சான்று முழுமையாக இல்லை.
record-wrong-seed = ரகசியம் முத்திரையோடு பொருந்தவில்லை.
record-wrong-throw = நகர்வு { $number } “{ $action }” என்று உள்ளது; சான்றின்படி { $expected }.

## Why an action is not allowed

illegal-game-over = ஆட்டம் முடிந்துவிட்டது.

## Why the server refused

refusal-malformed = சேவையகத்துக்குப் புரியவில்லை. பக்கத்தை மீண்டும் ஏற்றுங்கள்.
refusal-bad-rules = அந்த விதிகள் சேவையகத்துக்குத் தெரியாது.
refusal-bad-seats = ஒவ்வொரு இடத்துக்கும் ஆடுபவர் வேண்டும்.
refusal-unknown-bot = அந்தக் கணினி ஆட்டக்காரர் சேவையகத்தில் இல்லை.
refusal-no-such-table = இங்கே ஆட்டம் இல்லை. அது ரத்தாகியோ நீக்கப்பட்டோ இருக்கலாம்.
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
refusal-bad-key = இந்த இணைப்பு முழுமையாக இல்லை, காலாவதியானது, அல்லது ஏற்கெனவே பயன்பட்டுவிட்டது. மீண்டும் கேளுங்கள்.
refusal-unknown-code = அந்த எண்ணில் இப்போது ஆட்டமோ குழுவோ இல்லை. ஒன்பது இலக்கங்களையும் சரிபாருங்கள்.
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
refusal-help-is-off = நீங்கள் ஆடும் ஆட்டத்தில் உதவிக்கு அனுமதி இல்லை.
refusal-no-choice = இங்கே தேர்ந்தெடுக்க எதுவும் இல்லை.
refusal-too-long = { $most } நகர்வுகள் வரையான ஆட்டங்களே இங்கே திறக்கும்.
refusal-no-puzzles = அந்த விதிகளுக்குப் புதிர்கள் இல்லை. வேறு முறையைத் தேர்ந்தெடுங்கள்.
refusal-cut-link = இந்த இணைப்பு முழுமையாக இல்லை. மீண்டும் அனுப்பச் சொல்லுங்கள்.
refusal-not-a-puzzle = அந்த நிலை ஒரே விடையுள்ள புதிர் அல்ல.
refusal-too-fast = மிக வேகம். { $seconds } நொடியில் மீண்டும் முயலுங்கள்.
refusal-too-many-tables = உங்கள் வலையிலிருந்து மிகப் பல ஆட்டங்கள் தொடங்கின. { $seconds } நொடியில் மீண்டும் முயலுங்கள்.
refusal-too-many-codes = உங்கள் வலையிலிருந்து மிகப் பல எண்கள் முயலப்பட்டன. { $seconds } நொடியில் மீண்டும் முயலுங்கள், அல்லது இணைப்பைத் திறங்கள்.
refusal-too-many-connections = இந்தச் சேவையகத்தில் இப்போது மிகப் பல பக்கங்கள் திறந்துள்ளன. இடத்துக்குக் காத்திருக்கிறது…
refusal-too-many-watchers = இந்த ஆட்டத்தைப் பார்க்க இனி இடம் இல்லை. பிறகு முயலுங்கள்.
refusal-log-full = ஆட்டம் மிக நீண்டுவிட்டது. இனி தொடர முடியாது.
refusal-busy = திண்ணையில் கூட்டம் அதிகம். சற்றுப் பொறுத்து முயலுங்கள்.
refusal-unavailable = சேமித்த ஆட்டங்கள் கிடைக்கவில்லை. மீண்டும் முயலுங்கள்.
refusal-damaged = இந்த ஆட்டம் சிதைந்துள்ளது, அல்லது இதற்குப் புதிய திண்ணை வேண்டும்.
refusal-needs-everyone = அதற்கு எல்லோரும் இப்போது இங்கே இருக்க வேண்டும்.
refusal-bad-challenge = அழைப்பில் உங்களுக்கு ஓர் இடமும் அவருக்கு ஓர் இடமும் வேண்டும்.
refusal-unknown-person = அவரோடு ஆடிய ஆட்டம் எதுவும் இப்போது இல்லை.
refusal-already-challenged = உங்கள் முந்தைய அழைப்புக்கு இன்னும் பதில் வரவில்லை.
refusal-bad-link = இந்த இணைப்பு பயன்பட்டது, பழையது, அல்லது முழுமையாக இல்லை.
refusal-unknown-device = அந்தச் சாதனம் ஏற்கெனவே வெளியேற்றப்பட்டது.
refusal-too-many-ways = { $most } விதிகள் வரைதான் மற்றச் சாதனங்களுக்குப் போகும். சிலவற்றை நீக்குங்கள்.
refusal-bad-subscription = இந்த உலாவியின் அறிவிப்புச் சேவைக்கு இந்தச் சேவையகம் அனுப்புவதில்லை.
refusal-no-server = அதற்கு இணைப்பு வேண்டும். இணைப்பு வந்ததும் மீண்டும் முயலுங்கள்.
refusal-on-device = இந்த ஆட்டம் ஒரே சாதனத்தில் ஆடப்படுகிறது; விருந்தினருக்கு இடமில்லை.
refusal-bad-log = விதிகளை மீறும் ஒரு படியைச் சேவையகம் அதில் கண்டது.
refusal-table-removed = இந்த ஆட்டம் நீக்கப்பட்டுவிட்டது.
refusal-other-player = இந்தச் சாதனம் வெளியேற்றப்பட்டுவிட்டது.
refusal-refereed = போட்டி ஆட்டத்தில் ஆடலாம், அல்லது விட்டுக்கொடுக்கலாம்.
refusal-paused = சுற்று இடைநிறுத்தப்பட்டுள்ளது.
refusal-no-such-gathering = இங்கே எந்தக் குழுவும் இல்லை. நீக்கப்பட்டிருக்கலாம்.
refusal-not-a-member = இந்தக் குழுவின் புதிய இணைப்போ எண்ணோ வேண்டும்.
refusal-barred = அமைப்பாளர் உங்களைக் குழுவிலிருந்து நீக்கியுள்ளார்.
refusal-not-organiser = அமைப்பாளர் மட்டுமே இதைச் செய்யலாம்.
refusal-last-organiser = முதலில் இன்னொருவரை அமைப்பாளர் ஆக்குங்கள்.
refusal-sole-organiser = { $title } குழுவுக்கு நீங்கள் மட்டுமே அமைப்பாளர். முதலில் அங்கே இன்னொருவரை அமைப்பாளர் ஆக்குங்கள், அல்லது குழுவை நீக்குங்கள்.
refusal-organisers-device = இது அமைப்பாளரின் சாதனம். வேறொன்றில் திறங்கள்.
refusal-members-device = இது இன்னொரு உறுப்பினரின் சாதனம்.
refusal-entrants-device = இந்தச் சாதனத்துக்கு உரியவர் போட்டியில் ஆடுகிறார். வேறொன்றில் திறங்கள், அல்லது முதலில் அவரை நீக்கும்படி அமைப்பாளரிடம் கேளுங்கள்.
refusal-no-such-member = அவர் இப்போது குழுவில் இல்லை.
refusal-door-closed = கதவு மூடியுள்ளது. அமைப்பாளரிடம் கேளுங்கள்.
refusal-name-needed = ஒரு பெயரைத் தாருங்கள்.
refusal-name-taken = இந்தப் பெயரில் ஒருவர் உள்ளார். முதலெழுத்தைச் சேருங்கள்.
refusal-gathering-full = ஒரு குழுவில் { $most } பேர் வரை சேரலாம்.
refusal-gathering-too-old = இந்தக் குழுவின் பதிவேடு நிரம்பிவிட்டது. புதியதைத் தொடங்குங்கள்.
refusal-link-worn-out = இணைப்பின் வரம்பு முடிந்தது. புதியதைக் கேளுங்கள்.
refusal-member-busy = போட்டி ஆட்டம் முடிந்த பிறகுதான் முடியும்.
refusal-bad-contest = இப்படிப் போட்டி நடத்த முடியாது.
refusal-contest-full = இந்த முறையில் { $most } வரைதான். சுவிஸ் முறையைத் தேர்வுசெய்க.
refusal-too-few-players = ஒரு சுற்றுக்குக் குறைந்தது இரு தரப்புகள் வேண்டும்.
refusal-contest-under-way = ஏற்கெனவே ஒரு போட்டி நடக்கிறது.
refusal-contest-moved-on = போட்டியின் நிலை மாறிவிட்டது. மீண்டும் பாருங்கள்.
refusal-knock-out-begun = வெளியேற்றப் போட்டி தொடங்கிய பின் சேர முடியாது.
refusal-knock-out-result = அந்த முடிவின்படி அடுத்த சுற்று அமைந்துவிட்டது.
refusal-partners-fixed = ஆடத் தொடங்கிய கூட்டாளிகளை மாற்ற முடியாது.
refusal-unknown = முடியவில்லை. திண்ணையைப் புதுப்பியுங்கள்.

## The analysis board, and sharing

which-game = விளையாட்டு
analysis-board = ஆய்வுப் பலகை
analysis-about = எந்த நகர்வையும் முயன்று, அதன் மதிப்பைப் பாருங்கள்.
analysis-best = சிறந்தது: { $move } · { $worth }
analysis-move = இரு தரப்புக்கும் நீங்களே ஆடலாம்.
analysis-throw = சோழிகளில் விழும் எண்ணைத் தேர்ந்தெடுங்கள்.
analysis-hide = மதிப்புகளை மறை
analysis-show = மதிப்புகளைக் காட்டு
analysis-lines = நீங்கள் முயன்ற வழிகள்
analysis-line = வழி { $number }
analysis-line-moves = நகர்வு { $move } முதல்: { $moves }
analysis-remove = இந்த வழியை நீக்கு
analysis-others = உங்கள் மற்ற பலகைகள்
analysis-kept = வழிகள்: { $count } · { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
analysis-remove-board = இந்தப் பலகையை நீக்கு
analysis-real-board = உண்மையான பலகையில் ஆடுகிறீர்களா? ஒவ்வொரு நகர்வையும் இங்கே பதியுங்கள்; முடிவில் அலசலாம்.
analysis-review = இந்த வழியை அலசு
set-up = அமை
set-up-title = ஒரு நிலையை அமையுங்கள்
set-up-opening = தொடக்க நிலைக்குத் திரும்பு
set-up-mover = யாருடைய முறை
set-up-yes = ஆம்
set-up-no = இல்லை
set-up-done = இந்த நிலையை ஆராய்
play-along = நீங்களே ஆடிப் பாருங்கள்
share = பகிர்
share-game-about = இந்த இணைப்பை யாரும் இதே நகர்வில் திறக்கலாம். இதில் நகர்வுகளும் பெயர்களும் உள்ளன; யாருக்கும் இருக்கை கிடைக்காது.
share-board-about = இந்த இணைப்பை யாரும் இதே நகர்வில் திறக்கலாம். இந்தப் பலகையின் எல்லா வழிகளும் இதில் உள்ளன.
share-puzzle-about = இணைப்பிலும் படத்திலும் விடை தெரியாது.
picture-send = படத்தை அனுப்பு
picture-save = படத்தைச் சேமி
picture-failed = இந்த உலாவியால் படத்தை உருவாக்க முடியவில்லை. ஸ்கிரீன்ஷாட் எடுத்துக்கொள்ளுங்கள்.

## Practice

progress-game = { DATETIME($when, day: "numeric", month: "short") }: { $loss }.
practice = பயிற்சி
practice-about = மேலும் புதிர்களும், உங்கள் தவறுகளும்.
streak = தொடர்ந்து { $days } நாள்
puzzle-solved-before = இதை ஏற்கெனவே தீர்த்துவிட்டீர்கள்
puzzle-suited = இதுவரையான உங்கள் முடிவுகளின்படி: { $grade }.
puzzles-solved = தீர்த்த புதிர்கள்: { $count }
drills = உங்கள் தவறுகள்
drills-about = முடிந்த ஒவ்வொரு ஆட்டத்தின் பெரிய தவறுகளும் இங்கே திரும்ப வரும்; மீண்டும் தவறினால் விரைவில் வரும்.
drills-due = தவறுகளைத் திருத்து ({ $count })
drills-later = இன்று எதுவும் இல்லை. அடுத்தது { $days } நாளில் வரும்.
drills-none = திருத்த எதுவும் இல்லை.
drill = திருத்தம்
drill-heading = உங்கள் ஆட்டம் ஒன்றிலிருந்து
drill-ask = நீங்கள் ஆடியது: { $move }. அதைவிடச் சிறந்தது எது?
drill-later = சரியாகச் செய்யச் செய்ய, இது அரிதாக வரும்.
drill-sooner = இது நாளை மீண்டும் வரும்.
drill-costs = இதனால் இழப்பு: { $cost }.
drill-next = அடுத்தது
drill-stop = போதும்
drill-drop = இதை மீண்டும் கேட்காதே
progress = உங்கள் முன்னேற்றம்
progress-beaten = நீங்கள் வென்ற நிலை: { $level }.
won-of = { $games }-இல் { $won } வெற்றி
progress-none = முதல் படி ஏற, அணிலை வெல்லுங்கள்.
progress-reviewing = உங்கள் ஆட்டங்கள் அலசப்படுகின்றன: இன்னும் { $count }…
progress-like = இப்போது நீங்கள் { $level } போல ஆடுகிறீர்கள்.
progress-figures = புள்ளிவிவரம்: { $way }
progress-too-few = உங்கள் நிலையைச் சொல்லப் போதிய ஆட்டங்கள் இல்லை. இன்னும் { $count } முடியுங்கள்.
progress-unmeasured = இந்த விதிகளில் கணினியின் நிலைகள் அளக்கப்படவில்லை; உங்கள் கணக்கு மட்டும் காட்டப்படுகிறது.
progress-own = நீங்கள் (கடைசி { $count } ஆட்டம்)
progress-games = ஆட்டம் வாரியாக
progress-luck = இந்தக் கணக்கில் அதிர்ஷ்டம் சேரவில்லை. உங்கள் அதிர்ஷ்டம்: ஆட்டத்துக்கு { $luck } புள்ளி.
practice-clear = பயிற்சியைப் புதிதாகத் தொடங்கு
practice-clear-about = தொடர் நாள்கள், தீர்த்த புதிர்கள், திருத்தங்கள், முன்னேற்றம் அனைத்தும் நிரந்தரமாக நீங்கும். உங்கள் ஆட்டங்கள் இருக்கும்.
