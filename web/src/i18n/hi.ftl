### The first screen

thinnai = तिण्णै
page-title = { $page } · { $site }
play = खेलें
in-progress = चल रहे खेल
last-played = पिछली बार: { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
show-all = सभी दिखाएँ
remove = हटाएँ
undo-remove = वापस
removed = हटा दिया।
removed-invitation = हटा दिया। इसका न्योता अब नहीं चलेगा।
removed-rematch = हटा दिया। अगला खेल रद्द है।
removed-forfeit = हटा दिया। यह मुकाबला आपकी हार गिना जाएगा।
removed-seat = हटा दिया। आपकी जगह खाली होगी, और खेल दूसरों के पास रहेगा।
listed-unseated = आपकी जगह खाली कर दी गई
score-of = { $name }: { $score }
old-browser = तिण्णै के लिए यह ब्राउज़र बहुत पुराना है। इसे अपडेट करें, या Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } या इनके बाद का संस्करण इस्तेमाल करें।
reconnecting = कनेक्शन का इंतज़ार है…
back = वापस
close = बंद करें
leave-as-is = ऐसे ही रहने दें

## Coming back

waiting-for-you = आपके इंतज़ार में
carry-on = खेल जारी रखें
someone-left = एक खिलाड़ी ने खेल छोड़ दिया है
dismiss = ठीक है
no-connection = कनेक्शन नहीं है। आपके खेल सुरक्षित हैं; कनेक्शन आने पर खेल सकेंगे।
people = जिनके साथ आप खेले हैं
name-someone = एक खिलाड़ी
score-with = आप { $won } जीते, { $lost } हारे
more-about = { $name }: और विकल्प
challenge-to = { $game } के लिए बुलाएँ
challenge-unanswered = जवाब का इंतज़ार है
challenge-from = { $name } ने खेलने बुलाया है
challenge-sent = { $name } को न्योता भेज दिया है।
challenge-decline = नहीं, धन्यवाद
mute = न्योते छिपाएँ
unmute = न्योते फिर दिखाएँ
muted = न्योते छिपे हैं
mute-about = छिपाने पर इनके न्योते आपको नहीं दिखेंगे। इन्हें यह बताया नहीं जाएगा।

## You and your devices

you = आप
you-about = न कोई खाता है, न पासवर्ड। आपका नाम, खेल और नियम आपके हर डिवाइस पर रहते हैं।
devices = आपके डिवाइस
device-this = यह डिवाइस
device-unnamed = एक डिवाइस
device-seen = पिछली बार: { DATETIME($when, day: "numeric", month: "short", hour: "numeric") }
use-on-another = दूसरे डिवाइस पर भी खेलें
device-link-about = इसे दस मिनट के भीतर अपने दूसरे डिवाइस पर खोलें। यह एक ही बार चलेगा। किसी और को न दें: जो इसे खोलेगा, वह आप बनकर खेलेगा।
cancel-link = यह लिंक रद्द करें
sign-out = साइन आउट करें
sign-out-about = उस डिवाइस से आपका नाम और खेल तुरंत हट जाएँगे, और उसके बनाए लिंक नहीं चलेंगे। आपके खेल नहीं मिटेंगे, सिवाय उन चालों के जो उसने अभी भेजी नहीं हैं।
sign-out-last-about = इस डिवाइस से आपका नाम और खेल तुरंत हट जाएँगे। उन्हें सिर्फ़ आपका रिकवरी लिंक वापस ला सकता है।
played-elsewhere = किसी और डिवाइस पर खेले हैं?
paste-link = उस डिवाइस का लिंक, या अपना रिकवरी लिंक, यहाँ चिपकाएँ
paste-link-unfit = यह “आपके डिवाइस” का पूरा लिंक नहीं है। पूरा लिंक फिर से कॉपी करें।
link-title = क्या यह आप हैं?
link-unnamed = बिना नाम का खिलाड़ी
link-about = इनके खेल इस डिवाइस पर आ जाएँगे। यहाँ पहले से जो खेल हैं, वे भी उन्हीं में जुड़ जाएँगे।
link-warning = तभी आगे बढ़ें जब यह लिंक आपने ख़ुद बनाया हो। जिसने इसे बनाया है, वह आपके सारे खेल खेल सकेगा।
link-use = हाँ, यह मैं हूँ
link-refuse = नहीं
link-is-own = इस डिवाइस पर आपके खेल पहले से हैं।
recovery = रिकवरी लिंक
recovery-about = फ़ोन खो जाए या ब्राउज़र आपको भूल जाए, तो इससे आपके खेल वापस मिलेंगे।
recovery-lost = आपका रिकवरी लिंक अब नहीं चलेगा, क्योंकि उसे जानने वाला डिवाइस साइन आउट हो गया है। अभी नया बनाएँ।
recovery-make = रिकवरी लिंक बनाएँ
recovery-made = आपने इसे { DATETIME($when, day: "numeric", month: "short", year: "numeric") } को बनाया था।
recovery-replace = लिंक बदलें
recovery-cancel = लिंक रद्द करें
recovery-stops = आपका सहेजा हुआ लिंक काम करना बंद कर देगा।
recovery-keep = इसे इस डिवाइस से अलग, किसी निजी जगह रखें। यह सिर्फ़ अभी दिखेगा, और जिसके पास होगा वह आप बनकर खेल सकेगा।
recovery-message = मेरा तिण्णै रिकवरी लिंक। इसे निजी रखें।
your-data = आपकी सहेजी हुई जानकारी
download-all = मेरे सारे खेल डाउनलोड करें
forget-me = मुझे भूल जाएँ
forget-me-about = आपका नाम, खेल, स्कोर और नियम हर डिवाइस से हमेशा के लिए हट जाएँगे। चल रहे खेलों से आप बाहर हो जाएँगे। आपके साथ खेले खेल दूसरों के पास आपके नाम के बिना रहेंगे।

## Playing on the device

last-known = यहाँ आख़िरी बार खेल ऐसा दिखा था। कनेक्शन आने पर खेल सकेंगे।
carry-on-here = यहीं आगे खेलें
carry-on-about = इंतज़ार की ज़रूरत नहीं। यह खेल बिना कनेक्शन भी चल सकता है।
unsent-games = { $count ->
    [one] { $count } खेल भेजना बाकी है
   *[other] { $count } खेल भेजने बाकी हैं
}
unsent-both = { $count } खेल और आपका अभ्यास भेजना बाकी है
unsent-practice = आपका अभ्यास भेजना बाकी है
unsent-refused = यह खेल सिर्फ़ इसी डिवाइस पर रहेगा।
forked = एक खेल कहीं और बदल गया था, इसलिए यहाँ की आपकी चालें अब अलग खेल हैं।
watch-once-sent = आपका कनेक्शन लौटने पर उसमें यह खेल दिखेगा।
site-loading = खेल तैयार हो रहे हैं…
site-unfetched = खेल डाउनलोड नहीं हो सके। बस इस बार कनेक्शन चाहिए। फिर से कोशिश जारी है…
site-unsupported = इस ब्राउज़र में खेल नहीं चल सकते। इसे अपडेट करें, या WebAssembly चालू करें।
site-stopped = इस पन्ने में खेल चलना बंद हो गए। फिर से कोशिश जारी है…
site-refused = यह ब्राउज़र खेल सहेजने नहीं दे रहा। यह पन्ना बंद करने या फिर से खोलने तक आप खेल सकते हैं।
site-full = चालें सहेजने की जगह नहीं है। खेलते रहें: पन्ना बंद करने से पहले जगह खाली कर दें तो वे सहेज ली जाएँगी।
site-overtaken = एक खेल दूसरे टैब में आगे बढ़ चुका है, इसलिए उसकी यहाँ चली चालें सहेजी नहीं जा सकतीं। वहीं से आगे खेलने के लिए पन्ना फिर से खोलें।
site-ready = बिना कनेक्शन खेलने के लिए तैयार
site-install = इस डिवाइस पर इंस्टॉल करें
site-update = नया संस्करण अपनाएँ
site-other-tabs = पहले तिण्णै के दूसरे टैब बंद करें, ताकि कोई खेल बीच में न रुके।
site-move-first = आपकी पिछली चाल भेजे जाने के बाद अपडेट होगा।

## Settings

settings = सेटिंग
settings-senses = रूप और आवाज़
settings-moves = चालें
setting-speed = गति
setting-speed-slow = धीमी
setting-speed-normal = सामान्य
setting-speed-fast = तेज़
setting-speed-instant = तुरंत
setting-preview = चाल पहले से दिखाएँ
setting-preview-off = बंद
setting-preview-on = चालू
setting-sound = आवाज़
setting-sound-on = चालू
setting-sound-off = बंद
setting-vibration = कंपन
setting-vibration-on = मेरी बारी और मार पर
setting-vibration-off = बंद
setting-lone = अकेली चाल अपने आप चले
setting-lone-never = कभी नहीं
setting-lone-forced = जब चलनी ही हो
setting-lone-always = छोड़ सकूँ, तब भी
setting-theme = रोशनी
setting-theme-auto = डिवाइस जैसी
setting-theme-light = दिन
setting-theme-dark = दीये की
setting-language = भाषा
language-unavailable = वह भाषा नहीं आ सकी। कनेक्शन मिलने पर फिर कोशिश करें।
screen-unfetched = यह पन्ना नहीं आ सका। कनेक्शन मिलने पर फिर कोशिश करें।

## Options for a new game

start = शुरू करें
company = किसके साथ खेलेंगे?
company-computer = कंप्यूटर से
company-here = यहीं साथ में
company-far = दूर किसी से
seats-hint = खिलाड़ी बदलने के लिए जगह को छुएँ।
more-options = और विकल्प
options-players = खिलाड़ी
options-rules = नियम
option-seat-person = व्यक्ति
option-seat-computer = कंप्यूटर
option-seat-invite = मेहमान
option-level = कंप्यूटर किस रूप में खेले
option-level-hint =
    { $value ->
        [beginner] सबसे आसान। पहले खेल के लिए अच्छा।
       *[casual] समझदारी से खेलता है, पर चूक भी जाता है।
        [strong] कम ही चूकता है।
        [master] तिण्णै का सबसे अच्छा खेल।
    }
option-help = लोगों के बीच सुझाव और झलक
option-help-off = मना है
option-help-on = चलेगा
option-position = किसी स्थिति से शुरू करें
option-position-hint = इन नियमों के लिए स्थिति, तिण्णै के संकेतों में

## Ways of playing

option-preset = खेलने का तरीका
house-rules = घर के नियम
our-way = हमारा तरीका
kept-here = आपके सहेजे हुए नियम।
takes-minutes = लगभग { $minutes } मिनट
about-these-rules = ये नियम देखें, सहेजें या भेजें
family-questions = आपके घर में कैसे खेलते थे?
question-number = सवाल { $number }। जो याद हो, उसे छुइए।
show-again = फिर दिखाएँ
not-sure = याद नहीं
previous-question = पिछला सवाल
skip-the-rest = बाकी छोड़ें
rules-link-unknown = इस लिंक के नियम पढ़े नहीं जा सके। लिंक अधूरा हो सकता है, या किसी नए संस्करण का। ({ $detail })
make-them-yours = इन्हें अपना बनाइए
play-this-way = ऐसे खेलें
way-name = इन नियमों का नाम
keep-way = नियम सहेजें
rename-way = नाम सहेजें
make-usual = हमेशा ऐसे ही खेलें
unmake-usual-on-site = इस साइट के खेल पर लौटें
unmake-usual = आम नियमों पर लौटें
send-way = लिंक बनाकर भेजें
way-message = हम { $game } ऐसे खेलते हैं।
way-is-kept = सहेज लिए गए। अब ये खेलने के तरीकों में मिलेंगे।
way-is-usual = नए खेल इन्हीं नियमों से शुरू होंगे।
way-is-not-usual-on-site = अब फिर इस साइट का खेल शुरू होगा।
way-is-not-usual = नए खेल फिर आम नियमों से शुरू होंगे।
way-not-stored = यह ब्राउज़र कुछ सहेजने नहीं दे रहा। लिंक अपने आप को भेज लीजिए।
way-name-taken = इस नाम से दूसरे नियम सहेजे हुए हैं। कोई और नाम चुनिए, या पहले उन्हें हटाइए।

## Seats and names

name-you = आप
name-computer = कंप्यूटर
name-program = { $name } (प्रोग्राम)
name-unnamed-program = एक प्रोग्राम
name-numbered = { $name } { $number }
creature-beginner = गिलहरी
creature-casual = मिट्ठू
creature-strong = बाघ
creature-master = हाथी
name-partner = आपका साथी
name-player = खिलाड़ी { $number }
name-open = खाली जगह
name-pair = { $first } और { $second }
your-emblem = आपका चिह्न
emblem-of = चिह्न: { $name }
emblem-lotus = कमल
emblem-mango = आम
emblem-fish = मछली
emblem-lamp = दीया
emblem-kite = पतंग
emblem-moon = चाँद
emblem-drum = ढोलक
emblem-feather = मोरपंख

## At the table

opening = खेल खुल रहा है…
turn-yours = आपकी बारी
turn-of = बारी: { $name }
all-games = खेल चुनें
how-to-play = कैसे खेलें
menu = मेन्यू
moves = चालें
no-moves-yet = अभी कोई चाल नहीं चली गई।
earlier-moves = पहले की चालें
undo = चाल वापस
undo-after-throw = अगला दाँव पड़ने के बाद चाल वापस नहीं होती।
undo-needs-everyone = चाल तभी वापस हो सकती है जब सब खेल रहे हों।
taken-back = चाल वापस ली गई।
taken-back-with-replies = चाल, और उसके बाद की चालें, वापस ली गईं।
announcements = घोषणाएँ
position-in-words = स्थिति, शब्दों में
skip = आगे बढ़ें
replay = दोबारा
finish = पूरा करें
finishing = बाकी खेल पूरा हो रहा है…
nothing-left = आपकी सब गोटियाँ घर पहुँचीं। अब आपकी कोई चाल नहीं।
wait-for-turn = यह चाल पूरी होने दीजिए।
only-watching = आप यह खेल सिर्फ़ देख रहे हैं।
resign = हार मानें
resign-question = हार मान लें?
resign-concedes = दूसरा पक्ष जीत जाएगा।
resign-in-contest = आप पूरा मुकाबला हारेंगे, उसका बचा हुआ खेल भी।
resign-hands-over = यह रंग कंप्यूटर सँभालेगा, और बाकी खेलते रहेंगे।
resign-for-partner = आपके साथी का खेल भी ख़त्म होगा, और दूसरी जोड़ी जीतेगी।
resign-last = कंप्यूटर आपका रंग लेकर खेल पूरा करेगा।
sending = भेज रहे हैं…
resign-as = हार मानें: { $name }
clock = इस चाल के लिए बचा समय
clock-low = आपका समय खत्म होने वाला है।
paused = रुका हुआ है
leg-only = प्रतियोगिता का दौर { $round }
leg-first = खेल 1 / 2
leg-second = खेल 2 (पहला { $own }–{ $other })
leg-decider = निर्णायक खेल
back-to-gathering = मंडली में लौटें
keep-playing = खेलते रहें
result = नतीजा
result-draw = खेल बराबर रहा
result-called-off = खेल रद्द हुआ
result-computer-wins = { $name } रंग से कंप्यूटर जीता
result-you-win = आप जीत गए!
result-you-win-stood-in = कंप्यूटर के सहारे आप जीते
result-wins-stood-in = कंप्यूटर के सहारे जीत: { $name }
result-wins =
    { $count ->
        [one] जीत: { $name }
       *[other] { $name } जीते
    }
result-resigned = हार मानी: { $name }।
result-resigned-for = { $side } की ओर से { $name } ने हार मानी।
result-forfeit-time = लगातार तीन बार समय खत्म: { $name }।
result-forfeit-left = प्रतियोगिता छोड़ी: { $name }।
result-own-forfeit = आपका समय लगातार तीन बार खत्म हुआ। अगले दौर खेलने के लिए प्रतियोगिता में फिर जुड़ें।
result-by-steps = फ़ैसला गोटियों के कुल चले कदमों से हुआ।
result-stopped = आयोजक ने खेल जहाँ था वहीं खत्म किया।
result-of-one-game = यह एक खेल का नतीजा है। मुकाबले का फ़ैसला अभी बाकी है।
pairing-first = मुकाबला आपने जीता।
pairing-second = मुकाबला दूसरे पक्ष ने जीता।
pairing-draw = मुकाबला बराबर रहा।
pairing-neither = मुकाबला दोनों पक्ष हारे।
pairing-by-ruling = यह आयोजक का फ़ैसला है।
pairing-by-concession = किसी ने हार मानी या कोई अनुपस्थित था।
pairing-totals = दोनों खेल मिलाकर: { $own }–{ $other }।
result-handed-over = हार मानी: { $name }। आगे कंप्यूटर खेला।
result-stood-in = { $name } की कुछ चालें कंप्यूटर ने चलीं।
result-stood-in-for-you = आपकी कुछ चालें कंप्यूटर ने चलीं।
result-replaced = एक खिलाड़ी के जाने पर उसकी जगह कंप्यूटर खेला।
result-taken-over = एक खिलाड़ी के जाने पर उसकी जगह विरोधी के डिवाइस से खेला गया।
result-nobody-to-play = सामने खेलने वाला कोई नहीं था।
result-assisted = इस खेल में चाल वापस ली गई थी।
result-consolation = अच्छा खेले। अगली बाज़ी आपकी हो सकती है।
result-see-why = समीक्षा बताएगी कि बाज़ी कहाँ पलटी।
moment = सबसे अच्छा पल
moment-yours = आपका सबसे अच्छा पल
level-up = लगातार { $count } जीत। और कड़ा मुक़ाबला?
level-down = { $count } कठिन खेलों के बाद, एक आसान खेल?
level-play = { $name } से खेलें
play-again = फिर खेलें
next-game = अगले खेल पर जाएँ

## Inviting and joining

your-gatherings = आपकी मंडलियाँ
have-a-code = कोड डालें
code-hint = बुलाने वाले की स्क्रीन पर दिखे नौ अंक
find-game = खेल ढूँढ़ें
invite = न्योता दें
cancel-invitation = न्योता रद्द करें
call-off-about = यह खेल सबके लिए मिट जाएगा।
invite-message = आइए, मेरे साथ { $game } खेलिए!
invite-not-for-you = यह लिंक मेहमान की जगह देता है। आपका खेल इसी ब्राउज़र में रहता है।
link = लिंक
send-link = लिंक भेजें
copy-link = लिंक कॉपी करें
copied = कॉपी हो गया। इसे संदेश में चिपकाएँ।
copy-by-hand = लिंक चुना हुआ है। इसे खाने से कॉपी करें।
qr-code = लिंक का QR कोड
scan-it = इसे फ़ोन के कैमरे से खोल सकते हैं।
read-out-code = या { $site } पर डालने के लिए यह कोड बोलकर बताएँ
loopback-only = यह लिंक कोई और नहीं खोल सकता; यह सिर्फ़ इसी कंप्यूटर पर चलता है। अपने वाई-फ़ाई के लोगों के लिए तिण्णै को ऐसे फिर चलाएँ:
loopback-further = दूर के लोगों के लिए इसे किसी सर्वर पर --public-url के साथ चलाएँ।
loopback-here = इसी कंप्यूटर का दूसरा ब्राउज़र इसे खोल सकता है:
loopback-code = या वहाँ यह कोड डालें:
ask-for-invitation = जुड़ने के लिए न्योता माँगें।
join-invited = आपको खेलने का न्योता मिला है
join-invited-by = { $name } ने आपको खेलने बुलाया है
join-more = आपका नाम, नियम और जगहें
join-move = यह लिंक आपकी जगह इस डिवाइस पर ले आएगा।
join-full = सब जगहें भर चुकी हैं। कोई आपकी है तो उसी ब्राउज़र में खोलें जिसमें आप बैठे थे, या दूसरों से उसे खाली करने को कहें।
join-outdated = खाली जगह नए लिंक से ही मिलेगी। उसे खिलाड़ियों से माँगें।
join-unseated = जब आप नहीं थे, दूसरे खिलाड़ी ने आपकी जगह खाली कर दी।
your-name = आपका नाम (चाहें तो)
name-of = नाम: { $name }
sit-down = बैठकर खेलें
sit-here = यहाँ बैठें
play-here = इसी डिवाइस पर खेलें
just-watch = सिर्फ़ देखें
partners = साथी: { $names }

## Playing with other devices

players = खिलाड़ी
connected = जुड़े हैं
not-connected = जुड़े नहीं हैं
watching = आप देख रहे हैं
watchers =
    { $count ->
        [one] { $count } व्यक्ति देख रहा है।
       *[other] { $count } लोग देख रहे हैं।
    }
watch-link = देखने का लिंक
watch-link-about = इस लिंक से कोई भी देख सकता है, पर खेल नहीं सकता।
watch-message = आइए, हमारा { $game } का खेल देखिए!
watch-next = अगला खेल देखें
give-to-computer = कंप्यूटर को दें
fill-seat-about = फिर न्योते से कोई यहाँ नहीं बैठ सकेगा। इस जगह की पहली चाल से पहले आप “खिलाड़ी” में इसे फिर खोल सकते हैं।
open-again = जगह फिर खोलें
move-seat = डिवाइस बदलें
move-seat-about = यह लिंक दस मिनट के भीतर अपने दूसरे डिवाइस पर खोलें। इसे किसी को न दें: जो पहले इस्तेमाल करेगा, आपकी जगह उसी को मिलेगी।
leave-seat = जगह छोड़ें
leave-seat-about = फिर न्योते वाला कोई भी यहाँ बैठकर आगे खेल सकेगा।
reopen-seat = जगह खाली करें
reopen-seat-about = अगर { $name } का डिवाइस खो गया है, तो इससे उनकी जगह खाली होगी और उसका नया लिंक बनेगा। पुराने लिंक से वह जगह नहीं मिलेगी।
waiting-for-guests = खिलाड़ियों का इंतज़ार
waiting-for = इंतज़ार: { $name }
remind = याद दिलाएँ
remind-message = हमारे { $game } के खेल में आपकी बारी है।
let-computer-play = कंप्यूटर को खेलने दें
computer-standing-in = कंप्यूटर खेल रहा है
stood-in = आपकी जगह कंप्यूटर खेल रहा है
i-am-back = अब मैं खेलूँ
takeback-question = { $name } ने चाल वापस माँगी है
takeback-with-your-reply = उसके बाद की आपकी चाल भी वापस होगी।
takeback-with-replies = उसके बाद की चालें भी वापस होंगी।
takeback-allow = लेने दें
takeback-refuse = चाल रहने दें
news-takeback-asked = आपने चाल वापस माँगी है।
news-move-stands = चाल वापस लेने की मंज़ूरी नहीं मिली।
news-sat-down = { $name } आ गए हैं।
news-stood-in = { $name } की जगह कंप्यूटर खेल रहा है।
news-seat-open = { $name } की जगह खाली है।
played-by-stand-in = यह कंप्यूटर ने खेला।
news-lapse = समय खत्म: { $name }। कंप्यूटर की चाल।
news-own-lapse = समय खत्म ({ $turns }/3)। कंप्यूटर की चाल।
news-back = { $name } लौट आए हैं।
news-welcome-back = आपकी जगह कंप्यूटर खेल रहा था। अब आप खेलिए।
news-unseated = अब इस डिवाइस के पास कोई जगह नहीं है।
rematch-wanted = { $name } ने एक और खेल के लिए बुलाया है।
rematch-decline = अगला खेल नहीं चाहिए
rematch-withdraw = अगला खेल रद्द करें
rematch-declined = { $name } को अभी और नहीं खेलना है।
running-score =
    { $games ->
        [one] { $games } खेल में जीत: { $scores }
       *[other] { $games } खेलों में जीत: { $scores }
    }
say-something = कुछ कहें
reaction-hello = नमस्ते!
reaction-well-played = शाबाश!
reaction-oh-no = अरे नहीं!
reaction-thinking = सोचने दीजिए…
reaction-back-soon = अभी आते हैं
reaction-thanks = धन्यवाद!

## Slow games

pace = यह खेल
pace-now = अभी के लिए
pace-days = कई दिनों के लिए
pace-now-hint = सब एक ही बैठक में खेलते हैं।
pace-days-hint = जिसे जब समय मिले, चाल चले। खेल इंतज़ार करेगा।
make-slow = कई दिनों में खेलें
news-slow = यह कई दिनों का खेल है। जब चाहें, चाल चलें।
news-for-now = अब यह एक बैठक का खेल है।
autoplay = मेरी ओर से चलें
autoplay-off = कुछ नहीं
autoplay-forced = कौड़ियाँ और मजबूरी की चालें
autoplay-lone = अकेली चाल भी, जिसे छोड़ सकूँ

## Notifications

notifications = सूचनाएँ
notify-offer = आप यह पन्ना बंद कर सकते हैं
notify-about = आपकी बारी, कोई न्योता या खेल का नतीजा, तिण्णै इस डिवाइस पर बता सकता है।
notify-me = मेरी बारी आने पर बताएँ
not-now = अभी नहीं
notify-are-on = आपकी बारी आने पर इस डिवाइस पर सूचना आएगी।
notify-stop = सूचनाएँ बंद करें
notify-failed = ब्राउज़र सूचनाएँ चालू नहीं कर सका। कनेक्शन जाँचें, या निजी विंडो के बाहर कोशिश करें।
notify-brave = इसके लिए Brave में एक सेटिंग चाहिए। उसकी सेटिंग में, निजता और सुरक्षा के अंदर “Use Google services for push messaging” चालू करें और फिर कोशिश करें।
notify-insecure = यह पता HTTPS नहीं है, इसलिए यहाँ सूचनाएँ नहीं आ सकतीं। बारी बताने के लिए “याद दिलाएँ” का इस्तेमाल करें।
notify-unsupported = इस ब्राउज़र में सूचनाएँ नहीं आ सकतीं। किसी और में खोलें, या “याद दिलाएँ” का इस्तेमाल करें।
notify-denied = सूचनाएँ रोकी हुई हैं। ब्राउज़र की सेटिंग में इस साइट को अनुमति दें और पन्ना फिर से खोलें। “याद दिलाएँ” इनके बिना भी चलता है।
notify-home-screen = iPhone या iPad पर सूचनाओं के लिए तिण्णै होम स्क्रीन पर होना चाहिए: Share, फिर Add to Home Screen दबाएँ। वहाँ खेल न दिखें, तो यहाँ “दूसरे डिवाइस पर भी खेलें” से लिंक कॉपी करके वहाँ “आपके डिवाइस” में चिपकाएँ।
# The service worker has these. Each must be one line, with no arguments.
push-turn = आपकी बारी है।
push-takeback = चाल वापस माँगी गई है
push-rematch = एक और खेल हो जाए?
push-challenge = आपको खेलने का न्योता मिला है।
push-guest = आपके मेहमान खेलने बैठ गए हैं।
push-deserted = एक खिलाड़ी ने खेल छोड़ दिया है।
push-won = आप जीत गए!
push-ended = खेल पूरा हुआ। नतीजा देखें।
push-other = कुछ आपका इंतज़ार कर रहा है।

## Lessons

learn = सीखें
lesson-of = पाठ: { $way }
learn-further = और आगे
stop-done = हो गया
full-rules = पूरे नियम
full-rules-about = हर नियम, पट पर दिखाकर।
lesson-step = कदम { $step } / { $steps }
lesson-marked = खेल में वह भी चलेगा, पर यहाँ निशान वाली चाल चलिए।
lesson-again = फिर से करें
lesson-onward = आगे
lesson-play = अब खेलें

## The guide

show-me = दिखाएँ
ruling = फ़ैसला:
about-rulings = फ़ैसले उन बातों के लिए हैं जिन्हें आम वर्णन खुला छोड़ देते हैं। आपके परिवार का चलन अलग हो सकता है।

## The history

history = इन खेलों की कहानी
history-about = ये कहाँ से आए।
further-reading = और पढ़ें

## Hints and previews

hint = सुझाव
judging = हिसाब लग रहा है…
hint-says = { $name }: { $reason }

## Review

your-games = आपके खेल
all-your-games = आपके सभी खेल
finished-games = पूरे हुए खेल
looking = खोज रहे हैं…
no-finished-games = आपके पूरे हुए खेल समीक्षा के लिए यहाँ दिखेंगे।
only-games-here = कनेक्शन के बिना सिर्फ़ इसी डिवाइस पर मौजूद खेल दिखते हैं।
earlier-games = पिछले खेल
score-counts = सिर्फ़ वे खेल गिने हैं जो आपने खुद, शुरू से, एक ही स्तर से और बिना चाल वापस लिए खेले।
review = समीक्षा
review-prompt = एक-एक चाल देखिए, या अपनी चाल आज़माइए।
move-of = चाल { $move } / { $moves }
go-to-move = किसी चाल पर जाएँ
to-start = शुरू में
step-back = एक चाल पीछे
step-forward = एक चाल आगे
to-end = अंत में
another-line = दूसरा रास्ता
back-to-game = खेल पर लौटें
show-better = बेहतर चाल दिखाएँ
verdict-best = सबसे अच्छी चाल
verdict-mistake = ग़लती; नुकसान { $cost }
verdict-slip = नुकसान { $cost }
verdict-better = बेहतर होता: { $effect }।
mistakes-of = ग़लतियाँ: { $name }
turning-points = खेल के मोड़
none-found = कोई नहीं।
account-choices = चुनाव
account-mistakes = ग़लतियाँ
account-lost = नुकसान
account-per-choice = प्रति चुनाव
played-by-computer = यह कंप्यूटर ने खेला।
account-own-choices = किसी की जगह कंप्यूटर की चली चालें उसके खाते में नहीं गिनी जातीं।
from-here = इस स्थिति से
from-here-about = दूसरा रास्ता आज़माने के लिए कोई भी चाल चलिए।
rank-moves = चालों का क्रम दिखाएँ
play-on-here = यहाँ से आगे खेलें
play-on-change = खिलाड़ी बदलें

## Puzzles

puzzle = पहेली
puzzle-daily = आज की पहेली
puzzle-daily-about = हर दिन एक नई।
grade-easy = आसान
grade-medium = मध्यम
grade-hard = कठिन
puzzle-solved = हल हो गई!
puzzle-wrong = यह नहीं
puzzle-again = फिर कोशिश करें
puzzle-play-out = खेलकर दिखाएँ
puzzle-another = अगली पहेली
puzzle-more = और पहेलियाँ
puzzle-share = पहेली भेजें

## Records

record = खेल का लेखा
save-game = खेल सहेजें
save-file = फ़ाइल में सहेजें
copy-record = कॉपी करें
record-has-proof = इसमें सही दाँवों का प्रमाण भी है।
open-record = सहेजा खेल खोलें
paste-record = उसका लेखा चिपकाएँ या लिखें
open-pasted = खोलें
choose-file = फ़ाइल चुनें
record-warning =
    पंक्ति { $line }: “{ $found }” का खेल पर कोई असर नहीं है। { $cause ->
        [named] “:” की वजह से इसे चाल नहीं माना गया। चालों से पहले नाम न लिखें।
        [title] यह खेल के नाम वाली पंक्ति से ऊपर है।
       *[slip] क्या मतलब { $meant } था?
    }
record-line = पंक्ति { $line }: { $why }
record-too-large = लेखा ज़्यादा से ज़्यादा 1 MiB का हो सकता है।
record-not-text = यह सादी टेक्स्ट फ़ाइल नहीं है। इसे टेक्स्ट के रूप में सहेजें।
record-no-game = खेल का नाम कहीं नहीं है। { $headers } से शुरू करें।
record-unknown-game = “{ $found }” { $games } नहीं है।
record-repeated = { $key } दो बार दिया है।
record-late-header = “{ $key }:” चालों के बीच है। इसे ऊपर ले जाएँ, या पहले # लगाएँ। यह चाल से पहले लिखा नाम है तो नाम हटाएँ।
record-second-game = यहाँ से दूसरा खेल शुरू होता है। हर खेल अलग से खोलें।
record-stray-text = “{ $found }” चाल नहीं है। इसे हटाएँ, या पहले # लगाएँ।
record-open-comment = यहाँ { "{" } से शुरू हुई टिप्पणी को बंद करने वाला { "}" } नहीं है।
record-bad-rules = ये नियम पहचाने नहीं गए ({ $detail })।
record-illegal = चाल { $number }, “{ $action }”, नहीं चल सकती। { $reason }
record-misnumbered = “{ $found }” ग़लत जगह है। क्रमांक 1., 2., 3. चलते हैं; यह खाना है तो बिंदु हटाएँ।
record-wrong-result = नतीजा “{ $found }” लिखा है, पर चालों से { $played } आता है।
record-ends-early = नतीजा “{ $found }” लिखा है, पर चालें पहले ही रुक जाती हैं। कुछ छूटी हो सकती हैं।
record-bad-resignation = इस खेल में “{ $found }” हार नहीं मान सकता।
record-bad-proof = दाँवों का प्रमाण अधूरा है।
record-wrong-seed = राज़ अपनी मुहर से नहीं मिलता।
record-wrong-throw = चाल { $number } “{ $action }” है, पर प्रमाण से { $expected } आता है।

## Why an action is not allowed

illegal-game-over = खेल ख़त्म हो चुका है।

## Why the server refused

refusal-malformed = सर्वर इसे समझ नहीं सका। पेज फिर खोलकर कोशिश करें।
refusal-bad-rules = सर्वर ये नियम नहीं जानता।
refusal-bad-seats = हर जगह पर एक खिलाड़ी चाहिए।
refusal-unknown-bot = सर्वर पर वह कंप्यूटर खिलाड़ी नहीं है।
refusal-no-such-table = इस पते पर कोई खेल नहीं है। शायद वह रद्द हुआ या हटा दिया गया।
refusal-not-your-table = यह खेल किसी दूसरे डिवाइस या ब्राउज़र का है।
refusal-not-your-seat = { $seat } इस डिवाइस से नहीं खेला जाता।
refusal-not-your-turn = अभी आपकी बारी नहीं है।
refusal-stale = खेल आगे बढ़ चुका था, इसलिए वह चाल नहीं चली।
refusal-unknown-version = यह पेज सर्वर से आगे है। इसे फिर खोलें।
refusal-throw-due = पहले कौड़ियाँ फेंकिए।
refusal-no-throw-due = अभी फेंकने का समय नहीं है।
refusal-game-over = खेल ख़त्म हो चुका है।
refusal-nothing-to-undo = वापस लेने लायक कोई चाल नहीं है।
refusal-game-not-over = खेल अभी ख़त्म नहीं हुआ।
refusal-bad-name = नाम एक पंक्ति में, ज़्यादा से ज़्यादा { $longest } वर्णों का हो सकता है।
refusal-bad-key = यह लिंक अधूरा है, पुराना हो गया है या इस्तेमाल हो चुका है। इसे फिर से माँगें।
refusal-unknown-code = इस कोड का कोई खेल या मंडली अभी नहीं है। नौ अंक जाँच लें।
refusal-no-such-seat = इस खेल में ऐसी कोई जगह नहीं है।
refusal-seat-taken = उस जगह पर अभी कोई बैठ गया।
refusal-not-a-person = उस जगह पर कोई नहीं खेल रहा।
refusal-not-host = यह सिर्फ़ खेल बनाने वाला कर सकता है।
refusal-not-playing = यह सिर्फ़ खेलने वाला कर सकता है।
refusal-not-away = वह खिलाड़ी यहीं हैं।
refusal-not-ready = पहला दाँव सबके आने के बाद पड़ेगा।
refusal-no-salt-wanted = यह डिवाइस दाँवों के लिए अपनी संख्या दे चुका है।
refusal-already-asked = चाल वापस पहले ही माँगी जा चुकी है।
refusal-nothing-to-answer = अब उस माँग का जवाब ज़रूरी नहीं।
refusal-help-is-off = आप जो खेल खेल रहे हैं, उसमें मदद मना है।
refusal-no-choice = यहाँ चुनने को कुछ नहीं है।
refusal-too-long = यहाँ { $most } चालों तक के खेल ही खुलते हैं।
refusal-no-puzzles = उन नियमों की पहेलियाँ नहीं हैं। कोई नाम वाला तरीक़ा चुनिए।
refusal-cut-link = यह लिंक अधूरा है। इसे फिर से भेजने को कहिए।
refusal-not-a-puzzle = यह स्थिति एक हल वाली पहेली नहीं है।
refusal-too-fast = बहुत जल्दी हुई। { $seconds } सेकंड बाद फिर कोशिश करें।
refusal-too-many-tables = आपके नेटवर्क से बहुत ज़्यादा खेल शुरू हुए। { $seconds } सेकंड बाद फिर कोशिश करें।
refusal-too-many-codes = आपके नेटवर्क से बहुत ज़्यादा कोड आज़माए गए। { $seconds } सेकंड बाद फिर कोशिश करें, या लिंक खोलें।
refusal-too-many-connections = इस सर्वर पर अभी बहुत ज़्यादा पेज खुले हैं। जगह का इंतज़ार है…
refusal-too-many-watchers = इस खेल में और दर्शकों की जगह नहीं है। बाद में कोशिश करें।
refusal-log-full = खेल बहुत लंबा हो गया है। अब आगे नहीं चल सकता।
refusal-busy = तिण्णै अभी बहुत व्यस्त है। थोड़ा रुककर फिर कोशिश करें।
refusal-unavailable = सहेजे हुए खेलों तक पहुँचा नहीं जा सका। फिर कोशिश करें।
refusal-damaged = यह सहेजा हुआ खेल ख़राब है, या इसे नया तिण्णै चाहिए।
refusal-needs-everyone = इसके लिए सबका अभी यहाँ होना ज़रूरी है।
refusal-bad-challenge = न्योते में एक जगह आपकी और एक उनकी होनी चाहिए।
refusal-unknown-person = उनके साथ आपका अब कोई खेल नहीं है।
refusal-already-challenged = आपके पिछले न्योते का जवाब अभी नहीं आया।
refusal-bad-link = यह लिंक इस्तेमाल हो चुका है, पुराना है, या अधूरा है।
refusal-unknown-device = वह डिवाइस पहले ही साइन आउट हो चुका है।
refusal-too-many-ways = दूसरे डिवाइसों पर { $most } नियम ही जाते हैं। कुछ हटा दें।
refusal-bad-subscription = यह सर्वर इस ब्राउज़र की सूचना सेवा को संदेश नहीं भेजता।
refusal-no-server = इसके लिए कनेक्शन चाहिए। कनेक्शन आने पर फिर कोशिश करें।
refusal-on-device = यह खेल एक ही डिवाइस पर खेला जाता है; इसमें मेहमान की जगह नहीं है।
refusal-bad-log = सर्वर को इसमें नियमों के ख़िलाफ़ एक क़दम मिला।
refusal-table-removed = यह खेल हटा दिया गया है।
refusal-other-player = यह डिवाइस साइन आउट हो चुका है।
refusal-refereed = प्रतियोगिता में बस खेल सकते हैं या हार मान सकते हैं।
refusal-paused = दौर रुका हुआ है।
refusal-no-such-gathering = यहाँ कोई मंडली नहीं है। शायद हटा दी गई है।
refusal-not-a-member = इस मंडली का नया लिंक या कोड चाहिए।
refusal-barred = आयोजक ने आपको इस मंडली से हटा दिया है।
refusal-not-organiser = यह सिर्फ़ आयोजक कर सकते हैं।
refusal-last-organiser = पहले किसी और को आयोजक बनाएँ।
refusal-sole-organiser = { $title } के अकेले आयोजक आप हैं। पहले वहाँ किसी और को आयोजक बनाएँ, या मंडली मिटा दें।
refusal-organisers-device = यह आयोजक का डिवाइस है। कोई दूसरा लें।
refusal-members-device = यह किसी और सदस्य का डिवाइस है।
refusal-entrants-device = इस डिवाइस वाला खिलाड़ी प्रतियोगिता में खेल रहा है। कोई दूसरा डिवाइस लें, या आयोजक से पहले उसे हटाने को कहें।
refusal-no-such-member = वे अब मंडली में नहीं हैं।
refusal-door-closed = दरवाज़ा बंद है। आयोजक से खोलने को कहें।
refusal-name-needed = कोई नाम लिखें।
refusal-name-taken = यह नाम यहाँ किसी का है। कुछ और जोड़ें।
refusal-gathering-full = एक मंडली में { $most } लोग तक आ सकते हैं।
refusal-gathering-too-old = इस मंडली का इतिहास भर गया है। नई बनाएँ।
refusal-link-worn-out = इस मंडली का लिंक बहुत बार इस्तेमाल हो चुका है। आयोजक को इसे बदलना होगा।
refusal-member-busy = यह प्रतियोगिता का खेल खत्म होने पर ही होगा।
refusal-bad-contest = प्रतियोगिता इस तरह नहीं हो सकती।
refusal-contest-full = इसमें { $most } तक की जगह है। स्विस चुनें।
refusal-too-few-players = दौर के लिए कम से कम दो पक्ष चाहिए।
refusal-contest-under-way = एक प्रतियोगिता पहले से चल रही है।
refusal-contest-moved-on = प्रतियोगिता आगे बढ़ चुकी है। फिर देखें।
refusal-knock-out-begun = नॉकआउट शुरू होने के बाद कोई नहीं जुड़ सकता।
refusal-knock-out-result = उस नतीजे से अगला दौर बन चुका है।
refusal-partners-fixed = खेल शुरू होने के बाद साथी नहीं बदलते।
refusal-unknown = यह नहीं हो सका। तिण्णै को अपडेट करें।

## The analysis board, and sharing

which-game = खेल
analysis-board = विश्लेषण पट
analysis-about = कोई भी चाल आज़माएँ, और उसका मोल देखें।
analysis-best = सबसे अच्छी चाल: { $move } · { $worth }
analysis-move = दोनों ओर की चालें आप ही चलिए।
analysis-throw = चुनिए कि कौड़ियों पर क्या दाँव आया।
analysis-hide = आँकड़े छिपाएँ
analysis-show = आँकड़े दिखाएँ
analysis-lines = आपके आज़माए रास्ते
analysis-line = रास्ता { $number }
analysis-line-moves = चाल { $move } से: { $moves }
analysis-remove = यह रास्ता हटाएँ
analysis-others = आपके दूसरे पट
analysis-kept = रास्ते: { $count } · { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
analysis-remove-board = यह पट हटाएँ
analysis-real-board = असली पट पर खेल रहे हैं? हर चाल यहाँ दर्ज कीजिए, और बाद में समीक्षा देखिए।
analysis-review = इस रास्ते की समीक्षा
set-up = सजाएँ
set-up-title = स्थिति सजाइए
set-up-opening = शुरुआती स्थिति लगाएँ
set-up-mover = किसकी बारी
set-up-yes = हाँ
set-up-no = नहीं
set-up-done = इस स्थिति का विश्लेषण
play-along = ख़ुद खेलकर देखें
share = साझा करें
share-game-about = यह लिंक कोई भी इसी चाल पर खोल सकता है। इसमें चालें और खिलाड़ियों के नाम हैं; इससे किसी को जगह नहीं मिलती।
share-board-about = यह लिंक कोई भी इसी चाल पर खोल सकता है। इसमें इस पट के सभी रास्ते हैं।
share-puzzle-about = लिंक और तस्वीर से हल पता नहीं चलता।
picture-send = तस्वीर भेजें
picture-save = तस्वीर सहेजें
picture-failed = यह ब्राउज़र तस्वीर नहीं बना सका। स्क्रीनशॉट ले लीजिए।

## Practice

progress-game = { DATETIME($when, day: "numeric", month: "short") }: { $loss }।
practice = अभ्यास
practice-about = और पहेलियाँ, और आपकी अपनी ग़लतियाँ।
streak = लगातार { $days } दिन
puzzle-solved-before = यह आप हल कर चुके हैं
puzzle-suited = अब तक के नतीजों के हिसाब से: { $grade }।
puzzles-solved = हल की गई पहेलियाँ: { $count }
drills = आपकी अपनी ग़लतियाँ
drills-about = हर पूरे खेल की बड़ी ग़लतियाँ यहाँ लौटती हैं; फिर चूके तो और जल्दी।
drills-due = ग़लतियाँ सुधारें ({ $count })
drills-later = आज कोई नहीं है। अगली { $days } दिन में लौटेगी।
drills-none = सुधारने को कुछ नहीं है।
drill = सुधार
drill-heading = आपके एक खेल से
drill-ask = आपने चुना था: { $move }। इससे बेहतर चाल खोजिए।
drill-later = जितनी बार सही करेंगे, यह उतना कम लौटेगी।
drill-sooner = यह कल फिर आएगी।
drill-costs = इससे नुक़सान: { $cost }।
drill-next = अगली
drill-stop = अभी इतना ही
drill-drop = यह फिर न पूछें
progress = आपकी प्रगति
progress-beaten = आप { $level } को हरा चुके हैं।
won-of = { $games } में { $won } जीते
progress-none = पहली सीढ़ी चढ़ने के लिए गिलहरी को हराइए।
progress-reviewing = आपके खेलों की समीक्षा हो रही है: { $count } बाक़ी…
progress-like = अब आप { $level } जैसा खेलते हैं।
progress-figures = आँकड़े: { $way }
progress-too-few = आपका स्तर बताने लायक़ खेल अभी नहीं हुए। { $count } और पूरे कीजिए।
progress-unmeasured = इन नियमों में स्तर नापे नहीं गए हैं, इसलिए सिर्फ़ आपके आँकड़े दिख रहे हैं।
progress-own = आप (पिछले { $count } खेल)
progress-games = हर खेल का हिसाब
progress-luck = इन आँकड़ों में क़िस्मत शामिल नहीं है। आपकी क़िस्मत: हर खेल में { $luck } अंक।
practice-clear = अभ्यास नए सिरे से शुरू करें
practice-clear-about = लगातार दिनों की गिनती, हल की गई पहेलियाँ, सुधार और प्रगति हमेशा के लिए हट जाएँगे। आपके खेल रहेंगे।
