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

## How did your family play?

ask-sides = क्या आमने-सामने वाले साथी होते थे?
ask-sides-partners = हाँ, वे एक खाने में रह सकते थे
ask-sides-alone = नहीं, कोई किसी को भी पीटता था
ask-cowries = कितनी कौड़ियाँ फेंकते थे?
ask-cowries-6 = छह
ask-cowries-7 = सात
ask-scores = आपके दाँव कौन-से थे?
ask-scores-usual =
    कोई मुँह ऊपर न हो, तो { $cowries ->
        [7] 6
       *[other] 25
    }
ask-scores-alternative =
    कोई मुँह ऊपर न हो, तो { $cowries ->
        [7] 7
       *[other] 6
    }
ask-entry = बैठी गोटी कब निकलती थी?
ask-entry-grace = सिर्फ़ बड़े दाँव पर
ask-entry-any = किसी भी दाँव पर
ask-decline = सुरक्षित रहने के लिए क्या दाँव छोड़ सकते थे?
ask-decline-yes = हाँ, रुक सकते थे
ask-decline-no = नहीं, चलना पड़ता था
ask-pairs = क्या साथ खड़ी दो गोटियाँ पिट सकती थीं?
ask-pairs-open = हाँ, दोनों एक साथ
ask-pairs-safe = नहीं, जोड़ा सुरक्षित था
ask-cut = क्या बिना किसी को पीटे घर जा सकते थे?
ask-cut-no = हाँ, सीधे घर
ask-cut-yes = नहीं, फिर चक्कर लगता था
ask-third-grace = लगातार तीन बड़े दाँव आएँ, तब?
ask-third-grace-counts = तीनों माने जाते थे
ask-third-grace-void = तीसरा बेकार जाता था
ask-partner = अपनी सब गोटियाँ घर पहुँचने के बाद क्या करते थे?
ask-partner-waits = साथी का इंतज़ार
ask-partner-throws = साथी के लिए फेंकते थे

## Coming from Ludo

primer-ludo = लूडो खेलने वालों के लिए
primer-ludo-about = आधी पचीसी आप जानते ही हैं। बाकी आधी यह रही।
lesson-ludo-same = जो आप जानते हैं
ludo-same = चक्कर लगाइए, दूसरों को लौटाइए, और ठीक दाँव से घर पहुँचिए।
lesson-ludo-cowries = पासा नहीं, कौड़ियाँ
ludo-cowries = 1 आता ही नहीं। सुनहरे दाँव आपके छक्के हैं: गोटी निकालिए, और फिर फेंकिए।
lesson-ludo-route = बीच से शुरुआत
ludo-route = गोटियाँ अपनी बीच की पट्टी से निकलती हैं, और घड़ी की उलटी दिशा में घूमती हैं।
lesson-ludo-waiting = चलना ज़रूरी नहीं
ludo-waiting = ख़तरा टलने तक काटे वाले खाने पर रुकिए।
lesson-ludo-partners = आपका एक साथी है
ludo-partners = सामने वाला रंग आपकी ओर है। दोनों घर पहुँचें, तो जीत।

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

## Lessons

course-pachisi-about = कौड़ियाँ, गोटी पीटना और चीरे।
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
lesson-home-done = दोनों साथी घर पहुँचे, तो आप जीते। अब गिलहरी से झटपट खेल खेलिए: उसमें गोटी किसी भी दाँव पर निकलती है।

## The guide

lesson-race = दौड़
how-pieces = हर रंग की { $pieces } गोटियाँ हैं, और बारी घड़ी की उलटी दिशा में चलती है। पहले सब फेंकते हैं; सबसे बड़ा दाँव शुरू करता है।
ruling-throw-off = सबसे बड़े दाँव पर बराबरी हो, तो वे फिर फेंकते हैं। इनसे गोटी नहीं चलती; शुरू करने वाला नए सिरे से फेंकता है।
ruling-no-blockade = एक पक्ष की गोटियाँ एक घर में रह सकती हैं, पर रास्ता नहीं रोकतीं: हर गोटी सबको लाँघ सकती है।
ruling-entering = निकलने वाली गोटी बीच से गिनकर पूरा दाँव चलती है।
ruling-free-entry = चाल छोड़ने से पहली गोटी की छूट ख़त्म नहीं होती।
ruling-one-more = पौ से गोटी भी पिटे, तब भी एक ही दाँव और मिलता है, दो नहीं।
ruling-one-short = 1 का दाँव होता ही नहीं, तो घर से एक पहले खड़ी गोटी कभी न पहुँचती। इसलिए वहाँ रुकना मना है।
ruling-finished = जिस रंग की सब गोटियाँ घर पहुँच गईं, उसकी बारी नहीं आती, साथी के लिए भी नहीं; अभी मिला दाँव भी जाता है।
lesson-third-grace = तीसरी पौ
lesson-pairs = सुरक्षित जोड़ा
lesson-cut = घर से पहले तोड़
lesson-partner = साथी के लिए फेंकना
how-must-move = पूरे दाँव से एक ही गोटी चलिए। कोई भी गोटी चल सके, तो चलना ही होगा।
how-third-grace = लगातार तीसरी पौ से कोई गोटी नहीं चलती, और बारी ख़त्म हो जाती है।
how-pairs = जहाँ विरोधी के एक रंग की दो या ज़्यादा गोटियाँ हों, वहाँ नहीं रुक सकते। उन्हें लाँघ सकते हैं।
how-no-pair = दो साथियों की एक-एक गोटी जोड़ा नहीं है।
how-cut = कोई गोटी पीटे बिना किसी पक्ष की गोटी घर की ओर नहीं मुड़ सकती। तब तक उसकी बीच की पट्टी पर ताला रहता है।
how-cut-partners = कोई भी साथी पीटे, तो वह पूरे खेल के लिए दोनों का माना जाता है।
how-partner = जिस रंग की सब गोटियाँ घर पहुँच गईं, उसकी बारी आती रहती है, और वह साथी की गोटियाँ चलता है। अभी मिला दाँव भी बना रहता है।
ruling-two-stand = पहली दो बनी रहती हैं, और चली जाएँ या नहीं, गिनी जाती हैं। कोई और दाँव आने पर गिनती फिर शुरू होती है।
ruling-round-again = तब तक गोटी अपने सिरे से आगे निकलकर फिर चक्कर लगाती है; चीरे और विरोधी पहले जैसे ही रहते हैं।

## The history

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

## Puzzles, analysis and strategy

solution-ask = एक चुनाव साफ़ तौर पर सबसे अच्छा है। कौन-सा?
solution-found = जीत की संभावना { $percent }%; अगले चुनाव में { $other }%।
solution-missed = इससे जीत की संभावना { $percent }% है; सबसे अच्छे चुनाव से { $other }%।
solution-shield = इससे आड़ मिलती है: पिटने की संभावना { $otherwise }% की जगह { $risk }%।
solution-risk = इसमें ख़तरा कम है: पिटने की संभावना { $otherwise }% की जगह { $risk }%।
solution-capture = यह { $steps } क़दम चल चुकी गोटी को लौटा देती है।
analysis-key-pachisi = हर चाल के पास उसके बाद जीतने की संभावना (सौ में) लिखी है। ये अनुमान हैं।
progress-loss-pachisi = हर चुनाव में गँवाए अंक
edit-pick-up = उठाने के लिए गोटी छुइए।
edit-put-down = जहाँ रखनी है, वहाँ छुइए।
edit-throw = दाँव
edit-no-throw = अभी नहीं फेंका
edit-captured = { $name }: गोटी पीट चुके हैं?
edit-steps = या हर गोटी का क़दम लिखिए: 0 यानी इंतज़ार में, 84 यानी घर।
edit-piece = गोटी { $number }
edit-free-entry = क्या पहली गोटी निकलनी बाक़ी है?
primer-pachisi-strategy = पचीसी की रणनीति
primer-pachisi-strategy-about = ख़तरा कहाँ है, और कब रुकें।
lesson-race-enter = शुरू की पौ से गोटी निकालिए
race-enter = नई गोटी सिर्फ़ पौ से निकलती है, जबकि निकली हुई गोटी किसी भी दाँव से चलती है। इस 10 से गोटी निकालने पर जीत की संभावना { $best }% है, और आगे भागने पर { $other }%। ये कंप्यूटर के अनुमान हैं।
lesson-race-danger = ख़तरनाक दूरियाँ जानिए
race-danger = छह कौड़ियों पर ज़्यादातर 2, 3 या 4 आता है, 1 कभी नहीं। इसलिए विरोधी से 3 आगे रहना सबसे बुरा है, और 1 आगे सुरक्षित। पीछा करती एक गोटी से एक बारी में पिटने की संभावना यह है।
race-danger-top = दूरी
race-danger-bottom = पिटना %
lesson-race-wait = विरोधी पीछे हो तो रुकिए
race-wait = पीला चीरे पर सुरक्षित है, और लाल ठीक पीछे। यह 2 चलने पर वह लाल से 3 आगे खड़ा होगा। दाँव छोड़ने पर जीत की संभावना { $best }% है, और चलने पर { $other }%।
lesson-race-passed = विरोधी निकल जाए तब
race-passed = लाल निकल जाए तो ख़ास फ़र्क़ नहीं: छोड़ने पर { $best }%, चलने पर { $other }%। छोटा दाँव छोड़ना बड़ा नुक़सान नहीं है।
lesson-race-throws = 25 का मोल
race-throws = माहिर कंप्यूटरों के { $games } खेलों में हर दाँव ने जीत की संभावना में औसतन इतने अंक जोड़े। 25 का मोल सबसे ज़्यादा है, और हर सादा दाँव थोड़ा घाटा है।
race-throws-top = दाँव
race-throws-bottom = अंक
lesson-race-last-castle = घर से 25 दूर का चीरा
race-last-castle = इस चीरे से 25 आने पर गोटी सीधे घर पहुँचती है। पास कोई न हो तब भी, यह 2 छोड़ने पर जीत की संभावना { $best }% है, और चलने पर { $other }%।
