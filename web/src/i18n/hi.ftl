### Hindi. Model-made; no native speaker has checked it. See docs/languages.md.

## The first screen

thinnai = तिण्णै
page-title = { $page } · तिण्णै
tagline = बरामदे के दो पुराने खेल
game-pallanguzhi = पल्लांगुड़ी
game-pachisi = पचीसी
about-pallanguzhi = खानों में दाने बोइए और सबसे ज़्यादा बटोरिए।
about-pachisi = कौड़ियाँ फेंकिए और गोटियाँ घर पहुँचाइए।
play = खेलें
options = विकल्प
in-progress = चल रहे खेल
last-played = पिछली बार: { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
show-all = सभी दिखाएँ
remove = हटाएँ
undo-remove = वापस
removed = हटा दिया।
removed-invitation = हटा दिया। इसका न्योता अब नहीं चलेगा।
removed-rematch = हटा दिया। अगला खेल रद्द है।
removed-seat = हटा दिया। आपकी जगह खाली होगी, और खेल दूसरों के पास रहेगा।
listed-unseated = आपकी जगह खाली कर दी गई
score-of = { $name }: { $score }
progress-home = घर में { $tally }
old-browser = तिण्णै के लिए यह ब्राउज़र बहुत पुराना है। इसे अपडेट करें, या Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } या इनके बाद का संस्करण इस्तेमाल करें।
reconnecting = फिर से जुड़ रहे हैं…
back = वापस
close = बंद करें
leave-as-is = ऐसे ही रहने दें

## The offline site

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

## Settings

settings = सेटिंग
setting-speed = गति
setting-speed-slow = धीमी
setting-speed-normal = सामान्य
setting-speed-fast = तेज़
setting-speed-instant = तुरंत
setting-preview = चाल पहले से दिखाएँ
setting-preview-pallanguzhi = पल्लांगुड़ी में पहली बार छूने से चाल दिखती है, दूसरी बार से चलती है।
setting-preview-off = बंद
setting-preview-on = चालू
setting-sound = आवाज़
setting-sound-on = चालू
setting-sound-off = बंद
setting-counters = पल्लांगुड़ी के दाने
setting-counters-cowries = कौड़ियाँ
setting-counters-tamarind = इमली के बीज
setting-counters-manjadi = मंजाडी के बीज
setting-throwing = पचीसी में कौड़ियाँ फेंकना
setting-throwing-tap = मेरे छूने पर
setting-throwing-auto = अपने आप
setting-theme = रोशनी
setting-theme-auto = डिवाइस जैसी
setting-theme-light = दिन
setting-theme-dark = दीये की
setting-language = भाषा
language-unavailable = वह भाषा नहीं आ सकी। कनेक्शन मिलने पर फिर कोशिश करें।
screen-unfetched = यह पन्ना नहीं आ सका। कनेक्शन मिलने पर फिर कोशिश करें।

## Options for a new game

start = शुरू करें
options-players = खिलाड़ी
options-rules = नियम
option-seat-person = व्यक्ति
option-seat-computer = कंप्यूटर
option-seat-invite = किसी को बुलाएँ
option-level = कंप्यूटर का स्तर
option-level-beginner = नौसिखिया
option-level-casual = शौकिया
option-level-strong = माहिर
option-level-master = उस्ताद
option-level-hint =
    { $value ->
        [beginner] जो दिख जाए, वही लेता है। पहले खेल के लिए अच्छा।
       *[casual] समझदारी से खेलता है, पर चूक भी जाता है।
        [strong] कम ही चूकता है।
        [master] तिण्णै का सबसे अच्छा खेल।
    }
option-help = लोगों के बीच सुझाव और झलक
option-help-off = मना है
option-help-on = चलेगा
option-starter = पहली चाल किसकी
option-starter-near = पास की पंक्ति
option-starter-far = सामने की पंक्ति
option-preset = खेलने का तरीका
option-preset-standard = सामान्य
option-preset-traditional = पारंपरिक
option-preset-hint =
    { $value ->
        [traditional] जैसे तमिल परिवार खेलते हैं: कई दौर, और जीते हुए दानों से खाने फिर भरना।
       *[standard] एक छोटा दौर।
    }
option-rounds = लंबाई
option-rounds-1 = 1 दौर
option-rounds-3 = 3 दौर
option-rounds-99 = अंत तक
option-rounds-hint =
    { $value ->
        [99] जब तक किसी के पास एक खाना भरने लायक दाने भी न बचें: अक्सर दर्जनों दौर, अधिकतम 99।
       *[other] आख़िरी दौर के बाद जिसके पास ज़्यादा दाने हों, वही जीतता है।
    }
option-shells = हर खाने में दाने
option-shells-5 = 5
option-shells-6 = 6
option-shells-7 = 7
option-capture = खाली खाने में रुकने पर सामने का खाना मिलता है
option-capture-any-row = किसी भी पंक्ति में
option-capture-own-row = सिर्फ़ अपनी पंक्ति में
option-pasu = चार दाने होने पर खाना किसे मिले
option-pasu-owner = पंक्ति के मालिक को
option-pasu-sower = बोने वाले को
option-pasu-none = किसी को नहीं
option-opposite = बारी के अंत में मिलता है
option-opposite-no = एक खाना
option-opposite-yes = उसके सामने का खाना भी
option-solo = पक्ष
option-solo-partners = जोड़ियाँ
option-solo-2 = दो रंग
option-solo-3 = तीन रंग
option-solo-4 = चार रंग
option-solo-hint =
    { $value ->
        [partners] पीला और काला एक ओर, लाल और हरा दूसरी ओर।
       *[other] कोई साथी नहीं: हर रंग अपने लिए खेलता है।
    }
option-company = इस डिवाइस पर लोग खेलेंगे
option-company-alone = एक रंग
option-company-side = एक जोड़ी के दोनों रंग
option-company-people = सभी रंग
option-length = लंबाई
option-length-full = पूरा खेल
option-length-short = छोटा खेल
option-pieces = हर रंग की गोटियाँ
option-pieces-2 = 2
option-pieces-3 = 3
option-pieces-4 = 4
option-entry = बैठी गोटी निकलती है
option-entry-grace = पौ आने पर
option-entry-any = किसी भी दाँव पर
option-entry-hint =
    { $value ->
        [any] किसी को इंतज़ार नहीं करना पड़ता।
       *[grace] 6 या उससे बड़ा दाँव पौ है। हर रंग की पहली गोटी को इसकी ज़रूरत नहीं।
    }
option-cowries = कौड़ियाँ
option-cowries-6 = छह
option-cowries-7 = सात
option-cowries-hint =
    { $value ->
        [7] बड़े दाँव ज़्यादा बार आते हैं।
       *[6] आम तौर पर इतनी ही होती हैं।
    }
option-position = किसी स्थिति से शुरू करें
option-position-hint = इन नियमों के लिए स्थिति, तिण्णै के संकेतों में

## Seats and names

seat-S = दक्षिण
seat-N = उत्तर
seat-Y = पीला
seat-R = लाल
seat-B = काला
seat-G = हरा
name-you = आप
name-computer = कंप्यूटर
name-numbered-computer = कंप्यूटर { $number }
name-partner = आपका साथी
name-player = खिलाड़ी { $number }
name-open = खाली जगह
name-pair = { $first } और { $second }

## At the table

opening = खेल खुल रहा है…
turn-yours = आपकी बारी
turn-of = बारी: { $name }
all-games = सभी खेल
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
wait-for-turn = यह चाल पूरी होने दीजिए।
only-watching = आप यह खेल सिर्फ़ देख रहे हैं।
resign = हार मानें
resign-question = हार मान लें?
resign-concedes = दूसरा पक्ष जीत जाएगा।
resign-hands-over = यह रंग कंप्यूटर सँभालेगा, और बाकी खेलते रहेंगे।
resign-for-partner = आपके साथी का खेल भी ख़त्म होगा, और दूसरी जोड़ी जीतेगी।
resign-last = कंप्यूटर आपका रंग लेकर खेल पूरा करेगा।
sending = भेज रहे हैं…
resign-as = हार मानें: { $name }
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
        [one] { $name } जीता
       *[other] { $name } जीते
    }
result-resigned = हार मानी: { $name }।
result-resigned-for = { $side } की ओर से { $name } ने हार मानी।
result-handed-over = हार मानी: { $name }। आगे कंप्यूटर खेला।
result-stood-in = { $name } की कुछ चालें कंप्यूटर ने चलीं।
result-stood-in-for-you = आपकी कुछ चालें कंप्यूटर ने चलीं।
result-replaced = एक खिलाड़ी के जाने पर उसकी जगह कंप्यूटर खेला।
result-taken-over = एक खिलाड़ी के जाने पर उसकी जगह विरोधी के डिवाइस से खेला गया।
result-nobody-to-play = सामने खेलने वाला कोई नहीं था।
result-assisted = इस खेल में चाल वापस ली गई थी।
play-again = फिर खेलें
next-game = अगले खेल पर जाएँ

## Inviting and joining

invite-someone = किसी को बुलाएँ
invite-about = आपको भेजने के लिए एक लिंक मिलेगा। किसी को खाता नहीं चाहिए। दूसरे नियमों के लिए खेल के विकल्प देखें।
have-a-code = कोड डालें
code-hint = बुलाने वाले की स्क्रीन पर दिखे नौ अंक
find-game = खेल ढूँढ़ें
invite = न्योता दें
cancel-invitation = न्योता रद्द करें
call-off-about = यह खेल सबके लिए मिट जाएगा।
invite-message = आइए, मेरे साथ { $game } खेलिए!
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
ask-for-invitation = जुड़ने के लिए न्योता माँगें।
join-invited = आपको खेलने का न्योता मिला है।
join-choose = आपको खेलने का न्योता मिला है। एक जगह चुनिए।
join-move = यह लिंक आपकी जगह इस डिवाइस पर ले आएगा।
join-full = सब जगहें भर चुकी हैं। कोई आपकी है तो उसी ब्राउज़र में खोलें जिसमें आप बैठे थे, या दूसरों से उसे खाली करने को कहें।
join-outdated = खाली जगह नए लिंक से ही मिलेगी। उसे खिलाड़ियों से माँगें।
join-unseated = जब आप नहीं थे, दूसरे खिलाड़ी ने आपकी जगह खाली कर दी।
join-not-for-inviter = यह लिंक आपने भेजा है? तो बैठने से मेहमान की जगह भर जाएगी। आपकी जगह उस ब्राउज़र में है जिसमें खेल बनाया था।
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
move-seat-about = यह लिंक अपने दूसरे डिवाइस पर खोलें। इसे किसी को न दें: जो पहले इस्तेमाल करेगा, आपकी जगह उसी को मिलेगी।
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

## Checking the throws

fair-checked =
    { $count ->
        [one] { $count } दाँव जाँचा: सही
       *[other] { $count } दाँव जाँचे: सब सही
    }
fair-failed = दाँव जाँच में सही नहीं निकले
fair-witnessed = सर्वर ने पहले अपने राज़ पर मुहर लगाई, फिर इस डिवाइस ने अपनी संख्या जोड़ी। इस पेज ने उन्हीं से हर दाँव दोबारा निकाला है, यानी कोई दाँव किसी ने चुना नहीं।
fair-matching = हर दाँव सर्वर के राज़ और खिलाड़ियों की संख्याओं से मिलता है। इस डिवाइस ने अपनी संख्या नहीं जोड़ी थी, इसलिए पूरी गवाही उन्हीं के डिवाइस दे सकते हैं।
fair-false = दाँव उस राज़ से नहीं मिलते जिस पर सर्वर ने मुहर लगाई थी। इस सर्वर की कौड़ियों पर भरोसा न करें।
fair-counts = हर अंक कितनी बार आया (और औसतन कितनी बार आता)
fair-commitment = मुहर
fair-seed = सर्वर का राज़
fair-salts = खिलाड़ियों की संख्याएँ
fair-unwitnessed =
    { $count ->
        [one] { $count } दाँव मुहर से मिलता है
       *[other] { $count } दाँव मुहर से मिलते हैं
    }

## Pallanguzhi

prompt-cup = दाने बोने के लिए कोई चमकता खाना छुइए।
other-row = वह खाना दूसरी पंक्ति का है। चमकता खाना छुइए।
cups = खाने। तीर कुंजियों से इनके बीच जाइए।
closed = बंद
spell-row = { $name }। खाने 1 से 7: { $cups }। भंडार: { $store }।
cup-yours = आपका खाना { $cup }
cup-of = { $name } का खाना { $cup }
cup-closed = { $which }, बंद
cup-holding =
    { $shells ->
        [0] { $which }, खाली
        [one] { $which }, { $shells } दाना
       *[other] { $which }, { $shells } दाने
    }
log-cup = { $name }: खाना { $cup }
relay =
    { $shells ->
        [one] { $shells } दाना उठाकर बुआई जारी।
       *[other] { $shells } दाने उठाकर बुआई जारी।
    }
pasu = पसु!
captured-four =
    { $shells ->
        [4] { $name } +4। पसु! खाने में चार दाने हुए।
       *[other] { $name } +{ $shells }। पसु! खानों में चार-चार दाने हुए।
    }
captured-opposite = { $name } +{ $shells }: आख़िरी दाना खाली खाने में गिरा, उसके सामने से।
captured-beyond = { $name } +{ $shells }: खाली खाने के आगे वाले खाने से।
captured-across = { $name } +{ $shells }: उसके सामने वाले खाने से।
captured-in-all = { $gains }: इस बारी में जीते सारे दाने।
turn-end-empty-cup = आख़िरी दाना खाली खाने में गिरा; सामने कुछ नहीं था।
turn-end-other-row = आख़िरी दाना दूसरी पंक्ति के खाली खाने में गिरा: कुछ नहीं मिला।
turn-end-next-empty = अगला खाना खाली था, और उसके आगे भी कुछ नहीं।
turn-end-bare-board = बोने को कोई दाना नहीं बचा।
turn-end-endless-relay = यह बुआई कभी न रुकती, इसलिए 1,000 बार उठाने पर रोकी गई।
round-end-empty-row = एक पंक्ति खाली है। अपनी पंक्ति के बचे दाने अपने हुए।
round-end-few-shells = चार से कम दाने बचे। अपनी पंक्ति के दाने अपने हुए।
round-end-no-progress = 100 बारियों में किसी को कुछ न मिला। अपनी पंक्ति के दाने अपने हुए।
round-over = दौर { $round } पूरा हुआ
round-started = दौर { $round } शुरू।
round-of =
    { $rounds ->
        [99] दौर { $round }
       *[other] दौर { $round } / { $rounds }
    }
refill = खाने भरें
refilling = दोनों अपने भंडार से खाने भर रहे हैं।
cups-closing = जो खाने भर न सकें, वे इस दौर में बंद रहेंगे।
game-end-last-round = यह आख़िरी दौर था।
game-end-cannot-fill = एक खिलाड़ी के पास एक खाना भरने लायक दाने भी नहीं हैं।
unit-shells = दाने
unit-shells-held = दाने, भंडार और पंक्ति में

how-pallanguzhi-aim = दूसरे खिलाड़ी से ज़्यादा दाने बटोरिए।
how-sow = अपनी पंक्ति का कोई खाना छुइए। उसके दाने घड़ी की उलटी दिशा में, अगले खानों में एक-एक करके गिरते हैं।
how-relay = आख़िरी दाना दूसरे दानों के बीच गिरे, तो वह खाना भी उठाकर बोया जाता है।
how-four = आख़िरी दाने से चार हो जाएँ, तो वे आपके (“पसु!”), और आप अगले भरे खाने से बोते हैं।
how-empty-any-row = वह खाली खाने में गिरे, तो सामने का खाना आपका, और बारी ख़त्म।
how-empty-own-row = वह खाली खाने में गिरे, तो बारी ख़त्म। पंक्ति आपकी हो, तो सामने का खाना भी आपका।
how-standard-end = किसी बारी के बाद कोई भी पंक्ति खाली हो, तो खेल ख़त्म। अपनी पंक्ति के दाने अपने होते हैं।
how-next = आख़िरी दाने के बाद, अगले खाने में दाने हों, तो उन्हें भी उठाकर बोया जाता है।
how-beyond = अगला खाना खाली हो, तो उसके आगे का खाना आपका, और बारी ख़त्म।
how-beyond-and-across = अगला खाना खाली हो, तो उसके आगे का खाना और उसके सामने का खाना आपके, और बारी ख़त्म।
how-pasu-owner = जब भी किसी खाने में चार दाने हों (“पसु!”), वे उस पंक्ति के मालिक को मिलते हैं।
how-pasu-sower = जब भी किसी खाने में चार दाने हों (“पसु!”), वे बोने वाले को मिलते हैं।
how-round-end = जिसकी बारी है उसके पास दाने न हों, या चार से कम बचें, तो दौर ख़त्म। अपनी पंक्ति के दाने अपने होते हैं।
how-rounds =
    { $rounds ->
        [1] यह खेल एक ही दौर का है।
       *[other] फिर हर खाने में { $shells } दाने भरे जाते हैं; जो न भर सकें, वे बंद रहते हैं। कोई एक खाना भी न भर सके, या { $rounds } दौर हो जाएँ, तो खेल ख़त्म।
    }
how-trail = चाल के बाद, बिंदुओं का घेरा उसकी शुरुआत दिखाता है, लकीरों का घेरा उसका अंत, और अंक जीते हुए दाने।

## Pachisi

prompt-throw-off = कौड़ियाँ फेंकिए। सबसे बड़े दाँव वाला शुरू करेगा।
prompt-throw = कौड़ियाँ फेंकिए।
prompt-move = कोई गोटी { $score } कदम चलिए, या चाल छोड़िए।
other-colour = अभी { $name } चलेगा।
two-moves-here = यहाँ दो चालें मिलती हैं। बटन से चुनिए।
already-home = वह गोटी घर पहुँच चुकी है।
throw = फेंकें
decline = छोड़ें
move-steps = { $from } → { $to }
effect-move = चलें
effect-enter = निकालें
effect-capture = मारें
effect-castle = चीरे पर
effect-home = घर
pieces = गोटियाँ। तीर कुंजियों से इनके बीच जाइए।
move-label = { $effect }: { $from } से { $to }
spell-colour = { $name }: { $places }।
spell-throw = { $score } का दाँव चलना बाकी है।
pieces-home = { $pieces } में से { $home } घर में
piece-label =
    { $count ->
        [one] { $name }, { $place }
       *[other] { $name }, { $place }, { $count } गोटियाँ
    }
place-waiting = इंतज़ार में
place-home = घर में
place-step = कदम { $step }
place-castle = कदम { $step }, चीरा
place-returning = { $step }, वापसी पर
log-threw = { $name }, दाँव { $score }
log-threw-off = { $name }, शुरुआत का दाँव { $score }
log-deed = { $thrown }: { $deed }
deed-move = { $from } से { $to }
deed-enter = गोटी { $to } पर निकली
deed-home = { $from } से घर
deed-declined = चाल छोड़ी
deed-no-move = कोई चाल नहीं
note-captured = { $name } चला, { $victim } पिटा!
note-no-move = { $name } नहीं चल सकता। { $reason }
note-tied = सबसे बड़े दाँव बराबर रहे: वे फिर फेंकेंगे।
note-starts = सबसे बड़े दाँव से { $name } शुरू करेगा।
note-finished = { $name } सारी गोटियाँ घर ले आया।
again-grace = पौ आई, एक दाँव और।
again-capture = गोटी मारी, एक दाँव और।
unit-pieces-home = गोटियाँ घर में

how-aim-partners = गोटियों को अपनी बीच की पट्टी से उतारकर, घड़ी की उलटी दिशा में बिसात का चक्कर लगाकर, बीच में लौटाइए। साथी आमने-सामने बैठते हैं, और दोनों के घर पहुँचने पर जीतते हैं।
how-aim-solo = गोटियों को अपनी बीच की पट्टी से उतारकर, घड़ी की उलटी दिशा में बिसात का चक्कर लगाकर, बीच में लौटाइए। जो रंग पहले घर पहुँचे, वही जीतता है।
how-throw = कौड़ियाँ फेंकिए। जितनों का मुँह ऊपर हो, उसी से नीचे की तालिका के अनुसार दाँव बनता है।
mouths-up = { $count } का मुँह ऊपर
how-move = पूरे दाँव से एक ही गोटी चलिए, या चाल छोड़िए। चाल कभी भी छोड़ी जा सकती है।
how-grace = बड़े दाँव ({ $graces }) पौ कहलाते हैं। पौ पर एक दाँव और मिलता है।
how-entry-grace = पहली गोटी किसी भी दाँव पर निकलती है। बाकी और पिटी हुई गोटियों को पौ चाहिए।
how-entry-any = बैठी गोटी किसी भी दाँव पर निकलती है।
how-capture = विरोधी की गोटियों पर पहुँचिए, तो वे पिटकर बीच में लौटती हैं, और आपको एक दाँव और मिलता है।
how-castle = काटे के निशान वाले खाने चीरे हैं। जिस चीरे पर विरोधी हो, वहाँ नहीं रुक सकते।
how-home = लौटती गोटियाँ लेटी रहती हैं। घर के लिए ठीक उतना ही दाँव चाहिए, और घर से एक कदम पहले रुकना मना है।

## Lessons

learn = खेलना सीखें
course-standard = पल्लांगुड़ी
course-standard-about = एक दौर का झटपट खेल। यहीं से शुरू करें।
course-traditional = पारंपरिक पल्लांगुड़ी
course-traditional-about = कई दौरों में, जैसे तमिल परिवार खेलते हैं।
course-pachisi = पचीसी
course-pachisi-about = कौड़ियाँ, गोटी पीटना और चीरे।
take-lesson = पाठ शुरू करें
full-rules = पूरे नियम
lesson-step = कदम { $step } / { $steps }
lesson-marked = खेल में वह भी चलेगा, पर यहाँ निशान वाली चाल चलिए।
lesson-again = फिर से करें
lesson-onward = आगे
lesson-play = अब खेलें
lesson-sow = बोना
lesson-sow-ask = पास वाली पंक्ति आपकी है। निशान वाला खाना छूकर उसके तीन दाने जाते देखिए।
lesson-sow-done = अगले हर खाने में एक दाना गिरा। आख़िरी खाली खाने में गिरा, इसलिए बारी ख़त्म हुई।
lesson-relay = आगे बोना
lesson-relay-ask = इस बार आख़िरी दाना दूसरे दानों में गिरेगा। निशान वाला खाना छुइए।
lesson-relay-done = आपने वह पूरा खाना उठाकर आगे बोया। एक बारी कई चक्कर लगा सकती है।
lesson-opposite = सामने का खाना लेना
lesson-opposite-ask = आपके खाली खाने के सामने नौ दाने हैं। आख़िरी दाना उसी खाली खाने में गिराइए।
lesson-opposite-done = नौ के नौ आपके हुए। ऐसा खाली खाना ढूँढ़िए जिसके सामने भरा खाना हो।
lesson-four = चार बनाना
lesson-four-ask = आपके एक खाने में तीन दाने हैं। आख़िरी दाने से उन्हें चार कीजिए।
lesson-four-done = पसु! चारों आपके, और आप अगले भरे खाने से आगे बोते हैं।
lesson-end = खेल का अंत
lesson-end-ask = आप आगे हैं, और आपकी पंक्ति में एक ही दाना है। उसे चलिए।
lesson-end-done = पंक्ति खाली होते ही खेल ख़त्म; अपनी पंक्ति के दाने अपने। आप 44–40 से जीते। अब नौसिखिए से खेलिए।
lesson-next = अगला खाना
lesson-next-ask = निशान वाला खाना छुइए। दाने एक-एक करके गिरेंगे; आख़िरी के बाद वाला खाना देखिए।
lesson-next-done = उसमें दाने थे, तो आपने उन्हें उठाकर आगे बोया, जब तक अगला खाना खाली न मिला।
lesson-beyond = खाली खाने के पार
lesson-beyond-ask = खाली खाने के ठीक पार आठ दाने हैं। उस खाली खाने से ठीक पहले रुकिए।
lesson-beyond-done = अगला खाना खाली था, तो उसके पार वाला आपका हुआ और बारी ख़त्म।
lesson-pasu = पसु
lesson-pasu-ask = दोनों पंक्तियों में तीन दानों का एक खाना है। दोनों में से बोते हुए निकलिए।
lesson-pasu-done = चार कोई भी बनाए, वे उस पंक्ति के मालिक को मिलते हैं। सामने के तीन-तीन से बचिए!
lesson-rounds = दौर
lesson-rounds-ask = दौर ख़त्म होने को है। पाँच दाने लीजिए, और देखिए अगला कैसे शुरू होता है।
lesson-rounds-done = जीते दानों से खाने भरते हैं। सामने वाले के चार ही खाने भरे, तो तीन बंद हो गए।
lesson-throw = फेंकना और चलना
lesson-throw-ask = आप पीले हैं, काला आपका साथी। कौड़ियाँ फेंककर एक गोटी निकालिए।
lesson-throw-done = चार के मुँह ऊपर, तो चार घर। गोटी उतरकर, चक्कर लगाकर, बीच में लौटती है।
lesson-grace = पौ
lesson-grace-ask = पहली के बाद बाकी गोटियाँ 6, 10 या 25 पर निकलती हैं। फेंककर निकालिए।
lesson-grace-done = एक का मुँह ऊपर हो तो 10। ऐसे पौ पर एक दाँव और मिलता है।
lesson-capture = गोटी पीटना
lesson-capture-ask = लाल गोटी आपसे तीन घर आगे है। फेंकिए, और उसे पीटिए।
lesson-capture-done = लाल को फिर से शुरू करना होगा, और आपको एक दाँव और मिला।
lesson-castle = चीरे
lesson-castle-ask = हरा ठीक पीछे है। फेंकिए, और काटे के निशान वाले घर पर जाइए।
lesson-castle-done = यह चीरा है। यहाँ खड़ी गोटी को कोई नहीं पीट सकता।
lesson-decline = रुके रहना
lesson-decline-ask = आप चीरे पर हैं, पीछे लाल है। फेंकिए, फिर चाल छोड़ दीजिए।
lesson-decline-done = चलना कभी ज़रूरी नहीं। इस चीरे से 25 का दाँव सीधे घर पहुँचाता है।
lesson-home = घर पहुँचना
lesson-home-ask = आख़िरी गोटी को ठीक चार चाहिए। फेंकिए, और घर पहुँचाइए।
lesson-home-done = दोनों साथी घर पहुँचे, तो आप जीते। अब नौसिखिए से छोटा खेल खेलिए: उसमें गोटी किसी भी दाँव पर निकलती है।

## The guide

lesson-race = दौड़
lesson-limits = ताकि हर खेल ख़त्म हो
how-set-out = हर खिलाड़ी के सात खाने हैं, अपने बाएँ से 1 से 7; हर खाने में { $shells } दाने, और जीते दानों के लिए एक भंडार।
how-closed = बंद खाने को छोड़कर बोया जाता है; अगले दौर में वह खुल सकता है। दौर बारी-बारी से शुरू किए जाते हैं।
how-pieces = हर रंग की { $pieces } गोटियाँ हैं, और बारी घड़ी की उलटी दिशा में चलती है। पहले सब फेंकते हैं; सबसे बड़ा दाँव शुरू करता है।
show-me = दिखाएँ
ruling = फ़ैसला:
about-rulings = फ़ैसले उन बातों के लिए हैं जिन्हें आम वर्णन खुला छोड़ देते हैं। आपके परिवार का चलन अलग हो सकता है।
ruling-stores = भंडार में दाना कभी नहीं बोया जाता। मुट्ठी पूरा चक्कर लगाए, तो उस खाने में भी दाना गिरता है जहाँ से वह उठी थी।
ruling-last-shell = आख़िरी दाना जहाँ गिरा वहीं रहता है। सिर्फ़ सामने का खाना लिया जाता है।
ruling-next-cup = अगला भरा खाना किसी भी पंक्ति में हो सकता है। पूरा तख़्ता खाली हो, तो बारी ख़त्म।
ruling-mid-turn = बारी के बीच में पंक्ति खाली हो, तो खेल ख़त्म नहीं होता, क्योंकि उसमें फिर दाने गिर सकते हैं।
ruling-few-shells = चार से कम दाने बचने पर दौर रुकता है, क्योंकि दो-तीन दाने हमेशा एक-दूसरे के पीछे घूम सकते हैं।
ruling-endless = कुछ बोआइयाँ कभी नहीं रुकतीं, इसलिए 1,000 बार उठाने पर बारी ख़त्म होती है।
ruling-no-progress = लगातार 100 बारियों में किसी को कुछ न मिले, तो दौर ख़त्म, और अपनी पंक्ति अपनी।
ruling-draw = अंत में दोनों के दाने बराबर हों, तो खेल बराबर।
ruling-throw-off = सबसे बड़े दाँव पर बराबरी हो, तो वे फिर फेंकते हैं। इनसे गोटी नहीं चलती; शुरू करने वाला नए सिरे से फेंकता है।
ruling-no-blockade = एक पक्ष की गोटियाँ एक घर में रह सकती हैं, पर रास्ता नहीं रोकतीं: हर गोटी सबको लाँघ सकती है।
ruling-entering = निकलने वाली गोटी बीच से गिनकर पूरा दाँव चलती है।
ruling-free-entry = चाल छोड़ने से पहली गोटी की छूट ख़त्म नहीं होती।
ruling-one-more = पौ से गोटी भी पिटे, तब भी एक ही दाँव और मिलता है, दो नहीं।
ruling-one-short = 1 का दाँव होता ही नहीं, तो घर से एक पहले खड़ी गोटी कभी न पहुँचती। इसलिए वहाँ रुकना मना है।
ruling-finished = जिस रंग की सब गोटियाँ घर पहुँच गईं, उसकी बारी नहीं आती, साथी के लिए भी नहीं; अभी मिला दाँव भी जाता है।

## The history

history = इन खेलों की कहानी
further-reading = और पढ़ें
story-pits-title = बहुत-से गड्ढे
story-pits = तमिल में “पल” यानी बहुत और “कुड़ी” यानी गड्ढा। शब्द पुराना है: लगभग 550 ईसवी में पल्लव राजा सिंहवर्मन का एक ताम्रपत्र, रोपाई के गड्ढों से भरे बाग़ को “पल्लांगुड़ी-का” कहता है। यह मंकाला परिवार का खेल है, जिसमें मलय कोंगकाक और फ़िलिपीनी सुंगका भी आते हैं। इसका घर तमिलनाडु, केरल और श्रीलंका है; कर्नाटक और आंध्र में इसे अलि गुलि मने, वामन गुंटलु और कुड़िपारा कहते हैं।
story-verandah-title = बरामदे में
story-verandah = इसे ज़्यादातर महिलाएँ और बच्चे खेलते थे, और जगह होती थी तिण्णै, यानी घर का ऊँचा बरामदा। शिवरात्रि पर रात भर जागने में यह खेल साथ देता था। दाने जीतने पर एक पुकार उठती थी, जो आपको यहाँ भी दिखेगी: “पसु!”
story-boards-title = विरासत के तख़्ते
story-boards = रोज़ का तख़्ता तेल पिलाए सागौन या कटहल की लकड़ी का होता है। पीढ़ियों के लिए रखा तख़्ता चंदन, हाथीदाँत या चाँदी का भी हो सकता है।
picture-brass = पंजेदार पायों और छोटी घंटियों वाले पीतल के तख़्ते का चित्र
story-brass = चेट्टिनाड का तख़्ता पीतल का होता है, पंजेदार पायों और छोटी घंटियों के साथ।
picture-fish = कब्ज़े से जुड़ी लकड़ी की दो मछलियों का चित्र, हर एक में सात खाने
story-fish = दो मछलियाँ मुड़कर खानों को ढक लेती हैं। एक ब्रिटिश संग्रहालय में है, और तमिलनाडु में ये आज भी गढ़ी जाती हैं।
story-counters-title = कौड़ियाँ और बीज
story-counters = लोग कौड़ियों, इमली के बीजों या लाल मंजाड़ी बीजों से खेलते हैं। केरल के गुरुवायूर मंदिर का चढ़ावे का पात्र भी मंजाड़ी से भरा रहता है। सेटिंग में आप तीनों में से कोई भी चुन सकते हैं।
story-abroad-title = समुद्र पार
story-abroad = तमिल समुदाय जहाँ गए, खेल साथ गया: श्रीलंका, मलेशिया, सिंगापुर, और त्रिनिदाद व गुयाना तक। खाने में कितने दाने हों और चार किसे मिलें, इस पर परिवारों में आज भी फ़र्क़ है। हमारे पारंपरिक नियम दुरै के 1928 के वर्णन पर चलते हैं; सामान्य खेल आधुनिक रूप है। चेन्नई में 2002 में बनी संस्था क्रीड़ा इसे फिर से चलन में ला रही है।
story-twenty-five-title = पच्चीस
story-twenty-five = छह कौड़ियों का सबसे बड़ा दाँव पच्चीस है, और उसी से खेल का नाम है। इसके लिए चाहिए कढ़ाई की बिसात, छत्ते के आकार की गोटियाँ, और छह या सात कौड़ियाँ। इसकी पुरानी तरकीब में भी यही अंक है: लौटती गोटी घर से पच्चीस दूर वाले चीरे पर बैठकर उसी एक दाँव की राह देखती है।
story-akbar-title = बादशाह का आँगन
story-akbar = पहला पक्का प्रमाण सोलहवीं सदी का है। फ़तेहपुर सीकरी में अकबर का एक आँगन ही लाल और सफ़ेद खानों की बिसात था। गोटियाँ इंसान थे: हरम के सोलह ग़ुलाम बनाए गए लोग, खिलाड़ियों के रंगों के कपड़ों में। आगरा और इलाहाबाद में भी ऐसी बिसातों के निशान हैं।
story-ludo-title = इसके रिश्तेदार
story-ludo = पचीसी को अक्सर भारत का राष्ट्रीय खेल कहा जाता है। चौपड़ और अष्टे-कष्टे इसी तरह की दौड़ के खेल हैं। पश्चिम में लूडो, पारचीज़ी और सॉरी इसी से निकले, इसलिए जिसने इसका नाम नहीं सुना, वह भी आधे नियम जानता है।
story-doubts-title = जो साबित नहीं है
story-doubts = आप पढ़ेंगे कि यह खेल इससे कहीं पुराना है। हो सकता है, पर प्रमाण कमज़ोर हैं। छठी या सातवीं सदी की एक छवि में शिव-पार्वती को चौपड़ खेलते बताया जाता है; उसमें पासे हैं, बिसात नहीं। चीन के सोंग काल (960–1279) का एक ग्रंथ कहता है कि “चुपु” वेई काल (220–265) में पश्चिमी भारत से आया, पर वह खेल बैकगैमन के ज़्यादा क़रीब हो सकता है। अष्टापद से इसका निकलना अटकल है। और फ़िंकेल के अनुसार महाभारत का द्यूत इससे मेल नहीं खाता।
story-choices-title = हमारे दो चुनाव
story-choices = कुछ बिसातों में बाहरी चीरे सिरे से पाँचवें घर पर होते हैं; हमने फ़ॉकनर और बेल के अनुसार चौथा रखा है। और असली कौड़ी सिक्का नहीं होती: चार कौड़ियों के 3,039 दाँवों के एक अनौपचारिक लेखे (हिमानी का) में 52.4% का मुँह ऊपर रहा। हमारी कौड़ियाँ दोनों ओर आधी-आधी बार गिरती हैं।

## Hints and previews

hint = सुझाव
judging = हिसाब लग रहा है…
cup-number = खाना { $cup }
hint-says = { $name }: { $reason }
takes =
    { $shells ->
        [0] अभी कुछ नहीं मिलता।
       *[other] { $shells } दाने मिलते हैं।
    }
takes-and-gives = आपको { $won }, उन्हें { $given }।
preview-ends = अंत: { $which }।
worth-ahead = अंत में { $shells } आगे
worth-behind = अंत में { $shells } पीछे
worth-level = अंत में बराबर
worth-chance = जीत की संभावना { $percent }%
round-worth-ahead = दौर के अंत में { $shells } आगे
round-worth-behind = दौर के अंत में { $shells } पीछे
round-worth-level = दौर के अंत में बराबर
is-proven = { $words } (सिद्ध)।
is-estimated = { $words } (अनुमान)।
reason-wait = अभी चलने से रुकना बेहतर है।
reason-capture = इससे { $victim } पिटता है।
reason-home = इससे गोटी घर पहुँचती है।
reason-escape = ख़तरा { $before }% से { $after }% रह जाता है।
reason-enter = इससे एक और गोटी निकलती है।
reason-castle = चीरे पर गोटी सुरक्षित है।
risk = वहाँ पिटने की संभावना { $percent }%।
risk-none = वहाँ अभी कोई ख़तरा नहीं।

## Review

your-games = आपके खेल
no-finished-games = आपके पूरे हुए खेल समीक्षा के लिए यहाँ दिखेंगे।
earlier-games = पिछले खेल
score-at = { $game } में आपका हिसाब
score-counts = सिर्फ़ वे खेल गिने हैं जो आपने खुद, शुरू से, एक ही स्तर से और बिना चाल वापस लिए खेले।
games-won = जीते
games-drawn = बराबर
games-lost = हारे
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
round-verdict-best = इस दौर के लिए सबसे अच्छी चाल
verdict-mistake = ग़लती; नुकसान { $cost }। सबसे अच्छा: { $best }
verdict-slip = नुकसान { $cost }। सबसे अच्छा: { $best }
verdict-luck = क़िस्मत: औसत दाँव से { $luck } अंक
cost-pallanguzhi =
    { $cost ->
        [one] { $cost } दाना
       *[other] { $cost } दाने
    }
cost-pachisi = { $cost } अंक
round-cost = इस दौर में { $cost }
chart-pallanguzhi = सबसे अच्छे खेल पर बढ़त:
chart-pachisi = जीत की संभावना:
round-chart = सबसे अच्छे खेल पर हर दौर की बढ़त:
mistakes-of = ग़लतियाँ: { $name }
turning-points = खेल के मोड़
none-found = कोई नहीं।
account-pallanguzhi = किसने कैसा खेला
account-pachisi = क़िस्मत और हुनर
account-choices = चुनाव
account-mistakes = ग़लतियाँ
account-lost = नुकसान
account-per-choice = प्रति चुनाव
account-luck = क़िस्मत
account-pallanguzhi-about = नुकसान दौर की आख़िरी बढ़त के दानों में है। { $moves } में से { $proven } चालों के मान सिद्ध हैं।
account-pachisi-about = कंप्यूटर के अनुमान से, जीत की संभावना के अंकों में। नुकसान: सबसे अच्छी चाल के मुक़ाबले चुनावों ने जो गँवाया। क़िस्मत: औसत दाँव के मुक़ाबले दाँवों ने जो दिया।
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
grade-easy = आसान
grade-medium = मध्यम
grade-hard = कठिन
puzzle-ask = सिर्फ़ एक खाना जिताता है। कौन-सा?
puzzle-sight =
    { $turns ->
        [one] सामान्य नियम। { $turns } बारी आगे देखिए।
       *[other] सामान्य नियम। कम से कम { $turns } बारियाँ आगे देखिए।
    }
puzzle-solved = हल हो गई!
puzzle-wrong = यह नहीं
puzzle-wins = सबसे अच्छे बचाव के सामने भी खाना { $cup } { $shells } दानों से जिताता है।
puzzle-loses = सबसे अच्छे खेल पर खाना { $cup } { $shells } दानों से हराता है। देखिए कैसे।
puzzle-draws = सबसे अच्छे खेल पर खाना { $cup } से बस बराबरी होती है। देखिए कैसे।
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
record-proof-holds = हर दाँव लेखे के मुहरबंद राज़ से मिलता है।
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
record-no-game = खेल का नाम कहीं नहीं है। “Game: पल्लांगुड़ी” या “Game: पचीसी” से शुरू करें।
record-unknown-game = “{ $found }” न पल्लांगुड़ी है, न पचीसी।
record-repeated = { $key } दो बार दिया है।
record-late-header = “{ $key }:” चालों के बीच है। इसे ऊपर ले जाएँ, या पहले # लगाएँ। यह चाल से पहले लिखा नाम है तो नाम हटाएँ।
record-second-game = यहाँ से दूसरा खेल शुरू होता है। हर खेल अलग से खोलें।
record-stray-text = “{ $found }” चाल नहीं है। इसे हटाएँ, या पहले # लगाएँ।
record-open-comment = यहाँ { "{" } से शुरू हुई टिप्पणी को बंद करने वाला { "}" } नहीं है।
record-bad-rules = ये नियम पहचाने नहीं गए ({ $detail })।
record-illegal = चाल { $number }, “{ $action }”, नहीं चल सकती। { $reason }
record-empty-cup = खाना { $cup } खाली है।
record-misnumbered = “{ $found }” ग़लत जगह है। क्रमांक 1., 2., 3. चलते हैं; यह खाना है तो बिंदु हटाएँ।
record-wrong-result = नतीजा “{ $found }” लिखा है, पर चालों से { $played } आता है।
record-ends-early = नतीजा “{ $found }” लिखा है, पर चालें पहले ही रुक जाती हैं। कुछ छूटी हो सकती हैं।
record-bad-resignation = इस खेल में “{ $found }” हार नहीं मान सकता।
record-bad-proof = दाँवों का प्रमाण अधूरा है।
record-wrong-seed = राज़ अपनी मुहर से नहीं मिलता।
record-wrong-throw = चाल { $number } “{ $action }” है, पर प्रमाण से { $expected } आता है।

## Why an action is not allowed

illegal-game-over = खेल ख़त्म हो चुका है।
illegal-not-a-cup = वह कोई खाना नहीं है।
illegal-empty-cup = खाना { $cup } खाली है। चमकता खाना छुइए।
illegal-closed-cup = खाना { $cup } इस दौर में बंद है।
illegal-not-an-action = वह कोई चाल नहीं है।
illegal-throw-due = पहले कौड़ियाँ फेंकिए।
illegal-move-due = पहले { $score } का दाँव चलिए, या छोड़िए।
illegal-impossible-throw = { $cowries } कौड़ियों से { $score } नहीं आ सकता।
illegal-no-piece = { $colour }: कदम { $step } पर कोई गोटी नहीं।
illegal-wrong-distance = गोटी पूरे { $score } कदम चलती है।
illegal-needs-grace = बैठी गोटी को पौ चाहिए: 6 या ज़्यादा।
illegal-castle-held = { $to } के चीरे पर विरोधी है।
illegal-overshoot = घर के लिए ठीक { $needed } चाहिए।
illegal-one-short = घर से एक कदम पहले रुकना मना है।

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
refusal-bad-key = यह लिंक अधूरा है या इस्तेमाल हो चुका है। इसे फिर से माँगें।
refusal-unknown-code = खाली जगह वाले किसी खेल का यह कोड नहीं है। नौ अंक फिर जाँचें।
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

## Why a position cannot be used

position-rows-stores-mover = स्थिति में दो पंक्तियाँ, दो भंडार और चलने वाला चाहिए, जैसे 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S
position-cup-count = { $player } की पंक्ति में 7 खाने चाहिए, { $found } नहीं।
position-not-shells = “{ $found }” दानों की संख्या नहीं है।
position-shell-count = इन नियमों में कुल { $expected } दाने चाहिए, { $found } नहीं।
position-not-a-player = चलने वाला S या N होना चाहिए, “{ $found }” नहीं।
position-round-or-quiet = चलने वाले के बाद सिर्फ़ round= और quiet= एक-एक बार आ सकते हैं; “{ $found }” नहीं।
position-quiet-too-high = quiet= अधिकतम 99 हो सकता है।
position-round-under-standard = सामान्य खेल में round= नहीं होता।
position-round-out-of-range = round= 1 से { $last } तक होना चाहिए।
position-closed-in-first-round = पहले दौर में कोई खाना बंद नहीं होता।
position-closed-in-both-rows = बंद खाने एक ही पंक्ति में हो सकते हैं।
position-closed-before-open = { $player } की पंक्ति में खुले खाने से पहले बंद खाना है।
position-row-closed = { $player } के सारे खाने बंद हैं, यानी खेल ख़त्म हो चुका है।
position-round-over = वह दौर ख़त्म हो चुका है: कोई पंक्ति खाली है, या दाने बहुत कम हैं।
position-board-not-cleared = ख़त्म हुए खेल (-) में चौदहों खाने खाली होते हैं, और quiet= नहीं होता।
position-rounds-remain = खेल ख़त्म (-) लिखा है, पर एक और दौर खेला जा सकता है।
position-wrong-colours = इन नियमों में { $expected } रंग इसी क्रम में, अपने कदमों के साथ चाहिए, जैसे Y:0,12
position-piece-count = { $colour }: { $expected } गोटियाँ चाहिए, { $found } नहीं।
position-impossible-step = { $colour } “{ $found }” पर नहीं रुक सकता। कदम 0 से 84 तक हैं, 1 और 83 को छोड़कर।
position-free-entry-used = { $colour }: * लगा है, पर एक गोटी निकल चुकी है।
position-opponents-meet = कदम { $step } पर { $colour } और { $opponent } एक ही खाने में हैं।
position-no-mover = रंगों के बाद, चलने वाले रंग का अक्षर लिखिए।
position-throw-or-throw-off = चलने वाले के बाद सिर्फ़ throw= या throwoff= आ सकता है; “{ $found }” नहीं।
position-impossible-score = { $cowries } कौड़ियों से “{ $found }” नहीं आ सकता।
position-impossible-throw-off = इस स्थिति में वह throwoff= संभव नहीं है।
position-finished-mover = { $colour } खेल पूरा कर चुका है, और चल नहीं सकता।
position-already-won = एक पक्ष पहले ही घर पहुँच चुका है।
position-no-winner = ख़त्म हुए खेल (-) में ठीक एक पक्ष घर में होता है।
