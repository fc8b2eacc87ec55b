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
score-of = { $name }: { $score }
progress-home = घर में { $tally }
reconnecting = फिर से जुड़ रहे हैं…
close = बंद करें

## Settings

settings = सेटिंग
setting-speed = गति
setting-speed-slow = धीमी
setting-speed-normal = सामान्य
setting-speed-fast = तेज़
setting-speed-instant = तुरंत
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
announcements = घोषणाएँ
position-in-words = स्थिति, शब्दों में
skip = आगे बढ़ें
replay = दोबारा
wait-for-turn = यह चाल पूरी होने दीजिए।
resign = हार मानें
resign-question = हार मान लें?
resign-concedes = दूसरा पक्ष जीत जाएगा।
resign-hands-over = यह रंग कंप्यूटर सँभालेगा, और बाकी खेलते रहेंगे।
resign-as = हार मानें: { $name }
keep-playing = खेलते रहें
result = नतीजा
result-draw = खेल बराबर रहा
result-you-win = आप जीत गए!
result-wins =
    { $count ->
        [one] { $name } जीता
       *[other] { $name } जीते
    }
result-resigned = हार मानी: { $name }।
result-assisted = इस खेल में चाल वापस ली गई थी।
play-again = फिर खेलें

## Inviting and joining

invite-someone = किसी को बुलाएँ
invite-about = आपको भेजने के लिए एक लिंक मिलेगा। किसी को खाता नहीं चाहिए। दूसरे नियमों के लिए खेल के विकल्प देखें।
have-a-code = कोड डालें
code-hint = बुलाने वाले की स्क्रीन पर दिखे नौ अंक
find-game = खेल ढूँढ़ें
invite = न्योता दें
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
join-full = सब जगहें भर चुकी हैं। कोई आपकी है तो उसी ब्राउज़र में खोलें जिसमें आप बैठे थे, या मेज़बान से उसे खाली करने को कहें।
your-name = आपका नाम (चाहें तो)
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
move-seat = डिवाइस बदलें
move-seat-about = यह लिंक अपने दूसरे डिवाइस पर खोलें। इसे किसी को न दें: जो पहले इस्तेमाल करेगा, आपकी जगह उसी को मिलेगी।
leave-seat = जगह छोड़ें
leave-seat-about = फिर न्योते वाला कोई भी यहाँ बैठकर आगे खेल सकेगा।
reopen-seat = जगह खाली करें
reopen-seat-about = अगर { $name } का डिवाइस खो गया है, तो इससे उनकी जगह खाली होगी। वे उसी न्योते से फिर बैठकर यहीं से आगे खेल सकेंगे।
waiting-for-guests = खिलाड़ियों का इंतज़ार
waiting-for = इंतज़ार: { $name }
remind = याद दिलाएँ
remind-message = हमारे { $game } के खेल में आपकी बारी है।
let-computer-play = कंप्यूटर को खेलने दें
computer-standing-in = कंप्यूटर खेल रहा है
stood-in = आपकी जगह कंप्यूटर खेल रहा है
i-am-back = अब मैं खेलूँ
takeback-question = { $name } ने चाल वापस माँगी है
takeback-allow = लेने दें
takeback-refuse = चाल रहने दें
news-takeback-asked = आपने चाल वापस माँगी है।
news-move-stands = चाल वापस लेने की मंज़ूरी नहीं मिली।
news-sat-down = { $name } आ गए हैं।
news-stood-in = { $name } की जगह कंप्यूटर खेल रहा है।
news-back = { $name } लौट आए हैं।
news-welcome-back = स्वागत है! जगह फिर आपकी है।
news-unseated = अब इस डिवाइस के पास कोई जगह नहीं है।
rematch-wanted = { $name } ने एक और खेल के लिए बुलाया है।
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
how-limits = ताकि हर खेल ख़त्म हो, 1,000 बार उठाने पर बारी रुक जाती है, और 100 बारियों तक किसी को कुछ न मिले तो दौर।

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
refusal-no-such-table = इस पते पर कोई खेल नहीं है।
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
refusal-too-fast = बहुत जल्दी हुई। { $seconds } सेकंड बाद फिर कोशिश करें।
refusal-too-many-tables = आपके नेटवर्क से बहुत ज़्यादा खेल शुरू हुए। { $seconds } सेकंड बाद फिर कोशिश करें।
refusal-too-many-codes = आपके नेटवर्क से बहुत ज़्यादा कोड आज़माए गए। { $seconds } सेकंड बाद फिर कोशिश करें, या लिंक खोलें।
refusal-too-many-connections = आपके नेटवर्क से बहुत ज़्यादा पेज खुले हैं। जगह का इंतज़ार है…
refusal-too-many-watchers = इस खेल में और दर्शकों की जगह नहीं है। बाद में कोशिश करें।
refusal-busy = इस स्तर का कंप्यूटर कई खेलों में व्यस्त है। थोड़ा रुकिए।
refusal-unavailable = सर्वर सहेजे हुए खेलों तक नहीं पहुँच सका। फिर कोशिश करें।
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
