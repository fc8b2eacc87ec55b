### The first screen

game-pallanguzhi = पल्लांगुड़ी
about-pallanguzhi = खानों में दाने बोइए और सबसे ज़्यादा बटोरिए।

## Settings

setting-preview-pallanguzhi = पल्लांगुड़ी में पहली बार छूने से चाल दिखती है, दूसरी बार से चलती है।
setting-counters = पल्लांगुड़ी के दाने
setting-counters-cowries = कौड़ियाँ
setting-counters-tamarind = इमली के बीज
setting-counters-manjadi = मंजाडी के बीज

## Options for a new game

option-starter = पहली चाल किसकी
option-starter-near = पास की पंक्ति
option-starter-far = सामने की पंक्ति
option-rounds = लंबाई
option-rounds-1 = 1 दौर
option-rounds-99 = अंत तक
option-rounds-hint =
    { $value ->
        [99] जब तक किसी के पास एक खाना भरने लायक दाने भी न बचें: अक्सर दर्जनों दौर, अधिकतम 99।
        [1] शुरू करने वाले को फ़ायदा रहता है।
       *[other] दौर बारी-बारी से शुरू होते हैं। आख़िरी दौर के बाद जिसके पास ज़्यादा दाने हों, वही जीतता है।
    }
option-shells = हर खाने में दाने
option-capture = खाली खाने में रुकने पर सामने का खाना मिलता है
option-capture-any-row = किसी भी पंक्ति में
option-capture-own-row = सिर्फ़ अपनी पंक्ति में
option-pasu = पसु किसे मिले
option-pasu-owner = पंक्ति के मालिक को
option-pasu-sower = बोने वाले को
option-pasu-none = किसी को नहीं
option-opposite = खाली खाने के आगे से मिलता है
option-opposite-no = एक खाना
option-opposite-yes = उसके सामने का खाना भी
option-rounds-number = { $value } दौर
option-shells-number = { $value }
option-pasu-hint = खाने में चार दाने होना पसु है; बारह दानों के खेल में छह।
option-then = उसके बाद
option-then-stop = बारी ख़त्म
option-then-sow-on = बुआई जारी
option-then-move-again = एक बारी और
option-empty-row = किसी के पास बोने को कुछ न हो, तो
option-empty-row-ends = दौर ख़त्म
option-empty-row-passes = दूसरा खेलता रहे
option-kasi = बीच के खाने
option-kasi-no = बाकी जैसे
option-kasi-yes = कासी
option-kasi-hint = कासी एक ख़ज़ाना है: उसे उठाते नहीं, उस पर दावा करते हैं।
option-clockwise = दाने चलते हैं
option-clockwise-no = घड़ी की उलटी दिशा में
option-clockwise-yes = घड़ी की दिशा में

## Ways of playing

way-one-round = एक दौर
way-one-round-about = चार बनाइए, या सामने का खाना लीजिए।
way-one-round-source = यह आज का रूप है। जो बातें यह खुली छोड़ता है, उन पर हमारे फ़ैसले पूरे नियमों में हैं।
way-in-rounds = कई दौर
way-in-rounds-about = खाली खाने के आगे वाला लीजिए, और जीते दानों से खाने भरिए।
way-in-rounds-source = यह दुरै के 1928 के वर्णन पर है। चार से कम दाने बचने पर दौर रुके, यह हमारा फ़ैसला है।
way-sowing-on = बुआई जारी
way-sowing-on-about = दाने जीतने पर बारी नहीं रुकती, और आपका बनाया हर चौका आपका।
way-sowing-on-source = यह “इंडियानेटज़ोन” और “डीसोर्स” के वर्णन पर है। बुआई अगले भरे खाने से चलती है, वह किसी भी पंक्ति में हो।
way-kasi-pandi = कासी पांडी
way-kasi-pandi-about = हर खाने में बारह, घड़ी की दिशा में; हर पंक्ति के बीच एक ख़ज़ाना।
way-kasi-pandi-source = यह “आईकोलम” के वर्णन पर है; दिशा दो और लोगों ने भी यही बताई है। बुआई कासी से पहले रुके, और बिना दावे की कासी अपने मालिक को मिले, ये हमारे फ़ैसले हैं।
way-vamana-guntalu = वामन गुंटलु
way-vamana-guntalu-about = आंध्र से: आमने-सामने के दो खाने साथ लीजिए, और बीच वालों पर दावा कीजिए।
way-vamana-guntalu-source = यह दास गुप्ता (1923) के वर्णन पर है, “लूडी” के ज़रिए। कासी का बँटवारा हमने सरल किया है।
way-ali-guli-mane = अलि गुलि मने
way-ali-guli-mane-about = कर्नाटक से: आमने-सामने के दो खाने साथ लीजिए, और एक बारी और पाइए।
way-ali-guli-mane-source = यह विश्वकोशों का वर्णन है। दूसरी बारी खेलनी ही होगी, और बोने को कुछ न हो तो वह जाती रहेगी, यह हमारा फ़ैसला है।
way-family-ali-guli-mane = अलि गुलि मने, घरेलू
way-family-ali-guli-mane-about = हर खाने में पाँच, पसु नहीं: सिर्फ़ खाली खाने के आगे वाला मिलता है।
way-family-ali-guli-mane-source = यह “रोल द डाइस” के वर्णन पर है। उत्तर कर्नाटक में चार-चार दानों से खेलते हैं; वह “और विकल्प” में चुन सकते हैं।

## A rule set in a few lines

brief-pallanguzhi =
    { $preset ->
        [traditional] हर खाने में { $shells }। आख़िरी दाने से अगला खाना उठाइए; वह खाली हो, तो उसके आगे वाला आपका।
       *[standard] एक दौर, हर खाने में { $shells }। आख़िरी दाना जहाँ गिरे, वहीं से आगे बोइए। चार बनें तो वे आपके; खाली खाने में रुकें तो सामने वाला।
    }
brief-capture-own-row = सामने का खाना तभी मिलता है जब आप अपनी पंक्ति में रुकें।
brief-pasu-owner =
    खाने में { $shells ->
        [12] छह
       *[other] चार
    } हों, तो वे पंक्ति के मालिक के।
brief-pasu-sower =
    खाने में { $shells ->
        [12] छह
       *[other] चार
    } हों, तो वे बोने वाले के।
brief-pasu-none = पसु नहीं होता: चार दाने वहीं रहते हैं।
brief-opposite-yes = जीते खाने के सामने वाला भी मिलता है।
brief-rounds =
    { $rounds ->
        [1] एक दौर।
        [99] दौर तब तक, जब तक कोई खाना न भर पाए।
       *[other] { $rounds } दौर, शुरुआत बारी-बारी से।
    }
brief-then-sow-on = दाने जीतने के बाद भी बुआई चलती है।
brief-then-move-again = दाने जीतने पर दूसरी बारी मिलती है, तीसरी नहीं।
brief-empty-row-passes = जिसके पास बोने को कुछ न हो, उसकी बारी छूटती है।
brief-kasi-yes = बीच के खाने कासी हैं, जो उठाए नहीं जाते। जहाँ कासी आपको मिलती, वहाँ दावा होता है; दाने दौर के अंत में मिलते हैं।
brief-clockwise-yes = दाने घड़ी की दिशा में चलते हैं।

## Seats and names

seat-S = दक्षिण
seat-N = उत्तर

## At the table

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
    { $name } +{ $shells }। पसु! { $cups ->
        [one] खाने
       *[other] खानों
    } में { $pasu ->
        [6] छह
       *[other] चार
    } दाने हुए।
captured-opposite = { $name } +{ $shells }: आख़िरी दाना खाली खाने में गिरा, उसके सामने से।
captured-beyond = { $name } +{ $shells }: खाली खाने के आगे वाले खाने से।
captured-across = { $name } +{ $shells }: उसके सामने वाले खाने से।
captured-in-all = { $gains }: इस बारी में जीते सारे दाने।
captured-and-again = { $gains }: दाने जीते, तो एक बारी और।
captured-in-turns = { $gains }: लगातार { $turns } बारियों में।
turn-end-empty-cup = आख़िरी दाना खाली खाने में गिरा; सामने कुछ नहीं था।
turn-end-other-row = आख़िरी दाना दूसरी पंक्ति के खाली खाने में गिरा: कुछ नहीं मिला।
turn-end-next-empty = अगला खाना खाली था, और उसके आगे भी कुछ नहीं।
turn-end-bare-board = बोने को कोई दाना नहीं बचा।
turn-end-endless-relay = यह बुआई कभी न रुकती, इसलिए 1,000 बार उठाने पर रोकी गई।
round-end-empty-row = एक पंक्ति में बोने को कुछ नहीं। अपनी पंक्ति के दाने अपने हुए।
round-end-few-shells = खेल में चार से कम दाने बचे। अपनी पंक्ति के दाने अपने हुए।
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
moment-harvest = { $name }: एक ही बारी में { $shells } दाने।
sure-win-yours = आधे से ज़्यादा दाने आपके हैं: जीत पक्की है।
sure-win = { $name } के पास आधे से ज़्यादा दाने हैं: जीत पक्की।
result-finished-early = आधे से ज़्यादा दाने जीते जा चुके थे, तो खेल पहले ही पूरा हुआ।

how-pallanguzhi-aim = दूसरे खिलाड़ी से ज़्यादा दाने बटोरिए।
how-sow =
    अपनी पंक्ति का कोई खाना छुइए। उसके दाने { $way ->
        [clockwise] घड़ी की दिशा
       *[counter] घड़ी की उलटी दिशा
    } में, अगले खानों में एक-एक करके गिरते हैं।
how-relay = आख़िरी दाना दूसरे दानों के बीच गिरे, तो वह खाना भी उठाकर बोया जाता है।
how-four = आख़िरी दाने से चार हो जाएँ, तो वे आपके (“पसु!”), और आप अगले भरे खाने से बोते हैं।
how-empty-any-row = वह खाली खाने में गिरे, तो सामने का खाना आपका, और बारी ख़त्म।
how-empty-own-row = वह खाली खाने में गिरे, तो बारी ख़त्म। पंक्ति आपकी हो, तो सामने का खाना भी आपका।
how-standard-end = किसी बारी के बाद कोई भी पंक्ति खाली हो, तो खेल ख़त्म। अपनी पंक्ति के दाने अपने होते हैं।
how-next = आख़िरी दाने के बाद, अगले खाने में दाने हों, तो उन्हें भी उठाकर बोया जाता है।
how-beyond = अगला खाना खाली हो, तो उसके आगे का खाना आपका।
how-beyond-and-across = अगला खाना खाली हो, तो उसके आगे का खाना और उसके सामने का खाना आपके।
how-pasu-owner =
    जब भी किसी खाने में { $pasu ->
        [6] छह
       *[other] चार
    } दाने हों (“पसु!”), वे उस पंक्ति के मालिक को मिलते हैं।
how-pasu-sower =
    जब भी किसी खाने में { $pasu ->
        [6] छह
       *[other] चार
    } दाने हों (“पसु!”), वे बोने वाले को मिलते हैं।
how-round-end = जिसकी बारी है उसके पास दाने न हों, या चार से कम बचें, तो दौर ख़त्म। अपनी पंक्ति के दाने अपने होते हैं।
how-rounds =
    { $rounds ->
        [1] यह खेल एक ही दौर का है।
       *[other] फिर हर खाने में { $shells } दाने भरे जाते हैं; जो न भर सकें, वे बंद रहते हैं। कोई एक खाना भी न भर सके, या { $rounds } दौर हो जाएँ, तो खेल ख़त्म।
    }
how-trail = चाल के बाद, बिंदुओं का घेरा उसकी शुरुआत दिखाता है, लकीरों का घेरा उसका अंत, और अंक जीते हुए दाने।
prompt-second-turn = दूसरी बारी। कोई चमकता खाना छुइए।
kasi = कासी!
kasi-unclaimed = कासी, अभी कोई दावा नहीं
kasi-claimed = कासी, दावा: { $name }
spell-kasi = { $which }: { $kasi }।
spell-second-turn = यह दूसरी बारी है।
note-claimed = { $name }: कासी पर दावा। दाने दौर के अंत में मिलेंगे।
note-moves-again = { $name }: दाने जीते, तो एक बारी और।
note-passed-over = { $name }: बोने को कुछ नहीं, बारी छूटी।
note-awarded-claimed = { $name } +{ $shells }: अकेले दावे वाली कासी से।
note-awarded-halved = { $name } +{ $shells }: दोनों के दावे वाली कासी का आधा ({ $which })।
note-awarded-unclaimed = { $name } +{ $shells }: अपनी बिना दावे की कासी से।
turn-end-next-kasi = अगला खाना कासी है, इसलिए बारी ख़त्म।

## Hints and previews

cup-number = खाना { $cup }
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
round-worth-ahead = दौर के अंत में { $shells } आगे
round-worth-behind = दौर के अंत में { $shells } पीछे
round-worth-level = दौर के अंत में बराबर
is-proven = { $words } (सिद्ध)।
is-estimated = { $words } (अनुमान)।
claims-kasi =
    { $count ->
        [one] एक कासी
       *[other] दोनों कासी
    } पर दावा।
keeps-turn = बारी बनी रहेगी।

## Review

round-verdict-best = इस दौर के लिए सबसे अच्छी चाल
cost-pallanguzhi =
    { $cost ->
        [one] { $cost } दाना
       *[other] { $cost } दाने
    }
effect-sow =
    { $shells ->
        [0] खाना { $cup } चलें; अभी कुछ नहीं मिलता, पर आगे फ़ायदा है
       *[other] खाना { $cup } चलें, और { $shells } दाने लें
    }
round-cost = इस दौर में { $cost }
chart-pallanguzhi = सबसे अच्छे खेल पर बढ़त:
round-chart = सबसे अच्छे खेल पर हर दौर की बढ़त:
account-pallanguzhi = किसने कैसा खेला
account-pallanguzhi-about = नुकसान दौर की आख़िरी बढ़त के दानों में है। { $moves } में से { $proven } चालों के मान सिद्ध हैं।

## Puzzles

puzzle-ask = सिर्फ़ एक खाना जिताता है। कौन-सा?
puzzle-sight =
    { $turns ->
        [one] { $turns } बारी आगे देखिए।
       *[other] कम से कम { $turns } बारियाँ आगे देखिए।
    }
puzzle-wins = सबसे अच्छे बचाव के सामने भी खाना { $cup } { $shells } दानों से जिताता है।
puzzle-loses = सबसे अच्छे खेल पर खाना { $cup } { $shells } दानों से हराता है। देखिए कैसे।
puzzle-draws = सबसे अच्छे खेल पर खाना { $cup } से बस बराबरी होती है। देखिए कैसे।

## Records

record-empty-cup = खाना { $cup } खाली है।

## Why an action is not allowed

illegal-not-a-cup = वह कोई खाना नहीं है।
illegal-empty-cup = खाना { $cup } खाली है। चमकता खाना छुइए।
illegal-closed-cup = खाना { $cup } इस दौर में बंद है।
illegal-kasi = खाना { $cup } कासी है; उसे उठाते नहीं।

## Why a position cannot be used

position-rows-stores-mover = स्थिति में दो पंक्तियाँ, दो भंडार और चलने वाला चाहिए, जैसे 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S
position-cup-count = { $player } की पंक्ति में 7 खाने चाहिए, { $found } नहीं।
position-not-shells = “{ $found }” दानों की संख्या नहीं है।
position-shell-count = इन नियमों में कुल { $expected } दाने चाहिए, { $found } नहीं।
position-not-a-player = चलने वाला S या N होना चाहिए, “{ $found }” नहीं।
position-round-or-quiet = चलने वाले के बाद सिर्फ़ round=, quiet=, again= और claims= एक-एक बार आ सकते हैं; “{ $found }” नहीं।
position-quiet-too-high = quiet= अधिकतम 99 हो सकता है।
position-round-under-standard = सामान्य खेल में round= नहीं होता।
position-round-out-of-range = round= 1 से { $last } तक होना चाहिए।
position-closed-in-first-round = पहले दौर में कोई खाना बंद नहीं होता।
position-closed-in-both-rows = बंद खाने एक ही पंक्ति में हो सकते हैं।
position-closed-before-open = { $player } की पंक्ति में खुले खाने से पहले बंद खाना है।
position-row-closed = { $player } के सारे खाने बंद हैं, यानी खेल ख़त्म हो चुका है।
position-round-over = वह दौर ख़त्म हो चुका है: कोई पंक्ति खाली है, या दाने बहुत कम हैं।
position-board-not-cleared = ख़त्म हुए खेल (-) में चौदहों खाने खाली होते हैं, और quiet=, again= या claims= नहीं होते।
position-rounds-remain = खेल ख़त्म (-) लिखा है, पर एक और दौर खेला जा सकता है।
position-impossible-again = again=yes दूसरी बारी बताता है, जो सिर्फ़ then=move-again में होती है।
position-impossible-claims = claims= सिर्फ़ कासी वाले नियमों में आता है; हर कासी के लिए -, S, N या SN, जैसे claims=SN,-
position-empty-kasi = { $player } का खाना 4 कासी है, जो खेल के दौरान न बंद होता है, न खाली।

## The path through Learn

course-standard-about = बोना, आगे बढ़ाना और जीतना। यहीं से शुरू करें।
course-traditional-about = जैसे तमिल परिवार खेलते हैं।
course-kasi-about = हर खाने में बारह, और दावे के लिए एक ख़ज़ाना।
picture-brass = पंजेदार पायों और छोटी घंटियों वाले पीतल के तख़्ते का चित्र
picture-fish = कब्ज़े से जुड़ी लकड़ी की दो मछलियों का चित्र, हर एक में सात खाने
primer-pallanguzhi-strategy = पल्लांगुड़ी की रणनीति
primer-pallanguzhi-strategy-about = शुरुआत, गिनती, और कब न लपकें।
