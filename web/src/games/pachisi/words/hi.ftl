### The first screen

game-pachisi = पचीसी
about-pachisi = कौड़ियाँ फेंकिए और गोटियाँ घर पहुँचाइए।
progress-home = घर में { $tally }

## Settings

setting-throwing = पचीसी में कौड़ियाँ फेंकना
setting-throwing-tap = मेरे छूने पर
setting-throwing-auto = अपने आप

## Options for a new game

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
option-scores = दाँव
option-scores-usual = आम वाले
option-scores-alternative = दूसरी तालिका
option-scores-hint =
    { $value ->
        [alternative] पाँच मुँह ऊपर हों तो 25। कोई न हो तो 6, सब हों तो 12; सात कौड़ियों में 7 और 14।
       *[usual] कोई मुँह ऊपर न हो, तो छह कौड़ियों में 25 और सात में 6।
    }
option-decline = चाल बनती हो, तो
option-decline-yes = छोड़ सकते हैं
option-decline-no = चलनी ही होगी
option-pairs = एक खाने में एक रंग की दो गोटियाँ
option-pairs-open = पिट सकती हैं
option-pairs-safe = सुरक्षित हैं
option-cut = घर जाने से पहले
option-cut-no = पीटना ज़रूरी नहीं
option-cut-yes = गोटी पीटनी होगी
option-partner = जिस रंग की सब गोटियाँ घर पहुँच गईं
option-partner-waits = इंतज़ार करे
option-partner-throws = साथी के लिए फेंके
option-third-grace = लगातार तीसरी पौ
option-third-grace-counts = मानी जाए
option-third-grace-void = बेकार जाए

## Ways of playing

way-classic = पारंपरिक
way-classic-about = चार-चार गोटियाँ, और आप जब चाहें रुक सकते हैं।
way-classic-source = यह फ़ॉकनर और बेल के वर्णन पर है। जो बातें वे खुली छोड़ते हैं, उन पर हमारे फ़ैसले पूरे नियमों में हैं।
way-quick = झटपट
way-quick-about = दो-दो गोटियाँ, किसी भी दाँव पर बाहर, और कोई इंतज़ार नहीं।
way-quick-source = यह मेल हमारा अपना है। साथी के लिए फेंकना टाइलर के 1879 के वर्णन में है।
way-chopat = चौपट शैली
way-chopat-about = गुजरात से: सात कौड़ियाँ, और घर जाने से पहले तोड़ ज़रूरी है।
way-chopat-source = ये सौराष्ट्र के चलन हैं, विकिपीडिया से; चौपट की अपनी बिसात अलग है। पीटने तक गोटी चक्कर लगाती रहे, और सिर्फ़ तीसरी पौ बेकार जाए, ये हमारे फ़ैसले हैं।

## A rule set in a few lines

brief-pachisi = { $cowries } कौड़ियों से { $pieces } गोटियों को चक्कर लगवाकर घर लाइए।
brief-solo-partners = आमने-सामने वाले साथी हैं, और साथ जीतते हैं।
brief-solo = { $solo } रंग, हर एक अपने लिए।
brief-entry-grace = पहली के बाद, गोटी 6 या बड़े दाँव पर निकलती है।
brief-entry-any = गोटी किसी भी दाँव पर निकलती है।
brief-scores-alternative =
    पाँच मुँह ऊपर 25, कोई नहीं { $cowries ->
        [7] 7, और सब 14
       *[other] 6, और सब 12
    }।
brief-decline-yes = चाल कभी भी छोड़ सकते हैं।
brief-decline-no = चाल बने, तो चलनी होगी।
brief-pairs-safe = एक खाने में एक रंग की दो गोटियाँ सुरक्षित हैं।
brief-cut-yes = घर जाने से पहले गोटी पीटनी होगी।
brief-partner-throws = घर पहुँचा रंग साथी के लिए फेंकता है।
brief-third-grace-void = लगातार तीसरा बड़ा दाँव बेकार जाता है।

## Seats and names

seat-Y = पीला
seat-R = लाल
seat-B = काला
seat-G = हरा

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

## At the table

prompt-throw-off = कौड़ियाँ फेंकिए। सबसे बड़े दाँव वाला शुरू करेगा।
prompt-throw = कौड़ियाँ फेंकिए।
prompt-move = कोई गोटी { $score } कदम चलिए, या चाल छोड़िए।
other-colour = अभी { $name } चलेगा।
two-moves-here = यहाँ दो चालें मिलती हैं। गोटी खींचिए, या बटन से चुनिए।
already-home = वह गोटी घर पहुँच चुकी है।
throw = फेंकें
decline = छोड़ें
move-steps = { $from } → { $to }
effect-move = आगे चलें
effect-move-front = अगली गोटी चलें
effect-move-second = दूसरी गोटी चलें
effect-move-third = तीसरी गोटी चलें
effect-move-back = पिछली गोटी चलें
effect-enter = गोटी निकालें
effect-capture =
    { $count ->
        [one] मारें: { $victim }
       *[other] { $count } गोटियाँ मारें
    }
effect-castle = चीरे पर जाएँ
effect-home = घर पहुँचें
effect-stay = वहीं रुकें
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
did-move = आगे चली
did-enter = गोटी निकली
did-castle = चीरे पर
did-home = घर पहुँची
did-round-again = फिर चक्कर
motive-castle-for-score = चीरे पर { $score } का इंतज़ार
motive-out-of-reach = कहीं { $name } मार न दे
motive-exact-score = ठीक { $score } का इंतज़ार
motive-ambush = घात में: { $name } पास है
motive-on-castle = चीरे पर सुरक्षित
motive-partner-behind = जल्दी नहीं: { $name } पीछे है
motive-no-gain = रुकना ही बेहतर
moment-capture = { $name } चला, और { $squares } कदम आ चुका { $victim } पिटा।
moment-run = { $name } एक ही बारी में { $squares } कदम चला।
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
how-capture = विरोधी की गोटियों पर पहुँचिए, तो वे पिटकर अपने कोने में लौटती हैं, और आपको एक दाँव और मिलता है।
how-castle = काटे के निशान वाले खाने चीरे हैं। जिस चीरे पर विरोधी हो, वहाँ नहीं रुक सकते।
how-home = लौटती गोटियाँ लेटी रहती हैं। घर के लिए ठीक उतना ही दाँव चाहिए, और घर से एक कदम पहले रुकना मना है।
prompt-must-move = कोई गोटी { $score } कदम चलिए।
prompt-throw-for = साथी ({ $name }) के लिए फेंकिए।
prompt-move-for = साथी ({ $name }) की गोटी { $score } कदम चलिए।
effect-round-again = फिर चक्कर
deed-for = साथी ({ $name }) के लिए, { $deed }
yet-to-capture = अभी कोई गोटी नहीं पीटी
spell-graces = इस बारी में लगातार पौ: { $count }।
note-round-again = { $name }: अभी कोई गोटी नहीं पीटी, तो फिर चक्कर।
note-opened-way-home = घर का रास्ता खुला।
note-grace-voided = { $name }: लगातार तीसरी पौ बेकार गई, बारी ख़त्म।

## Hints and previews

worth-chance = जीत की संभावना { $percent }%
reason-wait = अभी चलने से रुकना बेहतर है।
reason-capture = इससे { $victim } पिटता है।
reason-home = इससे गोटी घर पहुँचती है।
reason-escape = ख़तरा { $before }% से { $after }% रह जाता है।
reason-enter = इससे एक और गोटी निकलती है।
reason-castle = चीरे पर गोटी सुरक्षित है।
risk = वहाँ पिटने की संभावना { $percent }%।
risk-none = वहाँ अभी कोई ख़तरा नहीं।
reason-way-home = गोटी पिटेगी, और घर का रास्ता खुलेगा।

## Review

verdict-luck = क़िस्मत: औसत दाँव से { $luck } अंक
cost-pachisi = { $cost } अंक
is-judged = { $words }।
chart-pachisi = जीत की संभावना:
account-pachisi = क़िस्मत और हुनर
account-luck = क़िस्मत
account-pachisi-about = कंप्यूटर के अनुमान से, जीत की संभावना के अंकों में। नुकसान: सबसे अच्छी चाल के मुक़ाबले चुनावों ने जो गँवाया। क़िस्मत: औसत दाँव के मुक़ाबले दाँवों ने जो दिया।

## Why an action is not allowed

illegal-not-an-action = वह कोई चाल नहीं है।
illegal-throw-due = पहले कौड़ियाँ फेंकिए।
illegal-move-due = पहले { $score } का दाँव खेलना होगा।
illegal-impossible-throw = { $cowries } कौड़ियों से { $score } नहीं आ सकता।
illegal-no-piece = { $colour }: कदम { $step } पर कोई गोटी नहीं।
illegal-wrong-distance = गोटी पूरे { $score } कदम चलती है।
illegal-needs-grace = बैठी गोटी को पौ चाहिए: 6 या ज़्यादा।
illegal-castle-held = { $to } के चीरे पर विरोधी है।
illegal-overshoot = घर के लिए ठीक { $needed } चाहिए।
illegal-one-short = घर से एक कदम पहले रुकना मना है।
illegal-pair-held = { $to } पर सुरक्षित जोड़ा है।
illegal-goes-round = अभी कोई गोटी नहीं पीटी, तो यह घूमकर { $to } पर जाएगी।
illegal-must-move = चाल बनती है, तो चलनी होगी।
illegal-third-grace = लगातार तीसरी पौ से गोटी नहीं चलती।

## Why a position cannot be used

position-wrong-colours = इन नियमों में { $expected } रंग इसी क्रम में, अपने कदमों के साथ चाहिए, जैसे Y:0,12
position-piece-count = { $colour }: { $expected } गोटियाँ चाहिए, { $found } नहीं।
position-impossible-step = { $colour } “{ $found }” पर नहीं रुक सकता। कदम 0 से 84 तक हैं, 1 और 83 को छोड़कर।
position-free-entry-used = { $colour }: * लगा है, पर एक गोटी निकल चुकी है।
position-opponents-meet = कदम { $step } पर { $colour } और { $opponent } एक ही खाने में हैं।
position-no-mover = रंगों के बाद, चलने वाले रंग का अक्षर लिखिए।
position-throw-or-throw-off = चलने वाले के बाद सिर्फ़ throwoff=, या throw=, graces= और captured= आ सकते हैं; “{ $found }” नहीं।
position-impossible-score = { $cowries } कौड़ियों से “{ $found }” नहीं आ सकता।
position-impossible-throw-off = इस स्थिति में वह throwoff= संभव नहीं है।
position-finished-mover = { $colour } खेल पूरा कर चुका है, और चल नहीं सकता।
position-already-won = एक पक्ष पहले ही घर पहुँच चुका है।
position-no-winner = ख़त्म हुए खेल (-) में ठीक एक पक्ष घर में होता है।
position-impossible-graces = graces= 1 या 2 होता है, और उन्हीं नियमों में जहाँ तीसरी पौ बेकार जाती है।
position-impossible-captured = captured= में पक्ष लिखे जाते हैं, जैसे YB,RG, और उन्हीं नियमों में जहाँ पीटना ज़रूरी है।
position-home-without-capture = { $colour }: एक गोटी कदम 76 से आगे है, पर उसके पक्ष ने कोई गोटी नहीं पीटी।

## The path through Learn

primer-ludo = लूडो खेलने वालों के लिए
primer-ludo-about = आधी पचीसी आप जानते ही हैं। बाकी आधी यह रही।
course-pachisi-about = कौड़ियाँ, गोटी पीटना और चीरे।
primer-pachisi-strategy = पचीसी की रणनीति
primer-pachisi-strategy-about = ख़तरा कहाँ है, और कब रुकें।
