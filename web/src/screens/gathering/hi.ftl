## Starting and joining a gathering

gather = मंडली शुरू करें
gather-about = सब एक ही लिंक या कोड से जुड़कर खेलते हैं या प्रतियोगिता करते हैं। इसे एक कक्षा के लिए रखें, या हमेशा के लिए।
gather-start = मंडली बनाएँ
gathering-title = मंडली का नाम
gathering-your-name = आपका नाम
gathering-join = जुड़ें
gathering-invite = लोगों को बुलाएँ
gathering-message = आइए, { $title } में हमारे साथ खेलिए!
place-about = यह लिंक { $name } की जगह, अंक और अधूरे खेल इस डिवाइस पर ले आएगा।
place-take = मैं { $name } हूँ
place-replaces = यह डिवाइस { $name } का है। आगे बढ़ने पर { $name } मंडली से बाहर हो जाएँगे।
place-stay = { $name } ही रहें
place-ask = अगर वह दूसरे डिवाइस पर आप ही हैं, तो आयोजक से यहाँ लाने को कहें।

## Its members and their games

to-your-game = अपने खेल पर जाएँ
friendly = दोस्ताना खेल
friendly-about = अगले इच्छुक के साथ खेलें, या किसी नाम को छूकर बुलाएँ।
seek = मेरे लिए खेल ढूँढ़ें
seek-stop = ढूँढ़ना बंद करें
seeking = जो भी अगला खेल माँगेगा, आप उसके साथ खेलेंगे।
seeker = { $name } को खेल का इंतज़ार है।
gathering-rules = नियम: { $way }
members = लोग: { $all } में से { $here } मौजूद
organiser = आयोजक
member-away = यहाँ नहीं
member-left = जा चुके हैं
member-self = यह आप हैं। आयोजक आपका नाम बदल सकते हैं।
not-entered = नहीं खेल रहे

## Organising

organise = प्रबंध
member-name = नाम
member-rename = नाम बदलें
member-enter = प्रतियोगिता में डालें
member-withdraw = प्रतियोगिता से निकालें
member-withdraw-about = { $name } के अंक बने रहेंगे। चल रहा मुकाबला हार गिना जाएगा।
member-remove = मंडली से हटाएँ
member-remove-about = { $name } मंडली और प्रतियोगिता से बाहर होंगे। जब तक आप यह नाम न बदलें, वह नतीजों में नहीं दिखेगा। जब तक आप “प्रबंध” में अनुमति न दें, वह डिवाइस फिर नहीं जुड़ सकेगा।
member-readmit = { $name } को फिर जुड़ने दें
appoint = आयोजक बनाएँ
appoint-about = फिर { $name } वह सब कर सकेंगे जो आप करते हैं, मंडली मिटाना भी।
unappoint = आयोजक का काम वापस लें
place-offer = दूसरे डिवाइस पर ले जाएँ
place-offer-about = इसे सिर्फ़ { $name } को दें। जो डिवाइस इसे दस मिनट के भीतर पहले इस्तेमाल करेगा, उनकी जगह पाएगा।
door = दरवाज़ा
door-open = खुला
door-closed = बंद
door-hint = बंद रहने पर कोई नया नहीं जुड़ सकता। लिंक वाले देख फिर भी सकते हैं।
door-is-closed = दरवाज़ा बंद है, इसलिए कोई नया नहीं जुड़ सकता।
gathering-save = नाम और नियम सहेजें
gathering-change-link = लिंक बदलें
gathering-change-link-about = पुराना लिंक और कोड बंद हो जाएँगे। जो जुड़ चुके हैं, वे बने रहेंगे।
gathering-delete = मंडली मिटाएँ
gathering-delete-about = इसके नाम, प्रतियोगिताएँ और उनके खेल सबके लिए हमेशा को मिट जाएँगे। नतीजे पहले डाउनलोड कर लें। दोस्ताना खेल खिलाड़ियों के पास रहेंगे।
gathering-leave = मंडली छोड़ें
gathering-leave-about = आप प्रतियोगिता से भी हटेंगे, और आपके नतीजे उसमें रहेंगे। लौटने के लिए लिंक चाहिए होगा।

## Planning a contest

contest-plan = प्रतियोगिता कराएँ
plan-format = प्रतियोगिता का प्रकार
format-swiss = स्विस
format-round-robin = राउंड रॉबिन
format-knock-out = नॉकआउट
format-swiss-hint = हर कोई हर दौर खेलता है, लगभग बराबर अंक वाले से।
format-round-robin-hint = हर कोई हर दूसरे से एक बार खेलता है।
format-knock-out-hint = जीतने वाले आगे बढ़ते हैं, जब तक एक न बचे।
advice-round-robin = सिर्फ़ { $count } होने से स्विस में मुकाबले दोहराने पड़ सकते हैं। राउंड रॉबिन बेहतर है।
plan-rounds = दौर
plan-games = हर मुकाबले में
games-two = दो खेल
games-one = एक खेल
games-two-hint = दोनों खिलाड़ी एक-एक खेल शुरू करते हैं। दोनों खेलों में मिलाकर ज़्यादा दानों वाला जीतता है।
games-one-hint = यह जल्दी होता है, पर शुरू करने वाले को बढ़त मिलती है।
plan-clock = हर चाल का समय
clock-none = कोई सीमा नहीं
clock-seconds = { $seconds } से.
plan-odd = कोई अकेला बचे तो
odd-bye = बाई
odd-computer = कंप्यूटर से खेल
plan-next = अगला दौर शुरू हो
next-organiser = मेरे कहने पर
next-itself = आधे मिनट बाद
plan-who = कौन खेलेगा
who-all = सभी
who-here = जो मौजूद हैं
plan-self = क्या आप भी खेलेंगे?
self-no = नहीं
self-yes = हाँ
plan-organisers = क्या बाकी आयोजक भी खेलेंगे?
plan-about = अभी खिलाड़ी: { $count }। जो जुड़ेगा, शामिल हो जाएगा। आपके पहला दौर शुरू करने तक कुछ शुरू नहीं होगा।
plan-done = प्रतियोगिता तैयार करें
partner-choose = साथी चुनें
partner-hint = जोड़ी बदलने के लिए लोगों की सूची में कोई नाम छुएँ।

## A contest

stage-ready = प्रतियोगिता तैयार है
stage-playing = दौर { $round } / { $rounds }
stage-break = दौर { $round } / { $rounds } पूरा हुआ
stage-finished = प्रतियोगिता पूरी हुई
contest-entered = खिलाड़ी: { $count } · दौर: { $rounds }
contest-boards-left = अभी जारी: { $all } में से { $left } बोर्ड
contest-awaits-organiser = अगला दौर आयोजक शुरू करेंगे।
contest-nobody-left = अब मुकाबले के लिए कोई नहीं बचा।
contest-cut-off = सबका कनेक्शन टूट गया है, इसलिए उनके लौटने तक खेल रुका है।
contest-next-in = अगला { $time } में शुरू होगा।
contest-estimate = एक दौर में लगभग { $minutes } मिनट लगते हैं।
contest-taken = अब तक: { $minutes } मिनट।
contest-start = दौर { $round } शुरू करें
contest-pause = रोकें
contest-resume = जारी रखें
contest-end-round = दौर खत्म करें
contest-end-round-about = चल रहे खेल अभी रुकेंगे, और जो आगे है वह जीतेगा। जो आया ही नहीं, वह हारेगा। जो दूसरा खेल शुरू नहीं हुआ, वह नहीं होगा।
contest-finish = प्रतियोगिता खत्म करें
contest-finish-about = अब और दौर नहीं होंगे, और यही अंक तालिका अंतिम होगी।
contest-enter-idle = बाहर बैठे लोगों को जोड़ें ({ $count })
contest-cancel = प्रतियोगिता रद्द करें
contest-delete = यह प्रतियोगिता मिटाएँ
contest-discard-about = इसकी अंक तालिका हमेशा के लिए मिटेगी, और चल रहे खेल रुक जाएँगे।
enter = प्रतियोगिता में जुड़ें
withdraw = प्रतियोगिता छोड़ें
withdraw-about = आपके अंक बने रहेंगे। चल रहा मुकाबला हार गिना जाएगा।
withdraw-partner-about = आपका साथी खेलता रहेगा, और आपकी जगह कंप्यूटर लेगा।
own-waiting = आप शामिल हैं। दौर शुरू होते ही आपका खेल खुद खुल जाएगा।
own-against = आपका मुकाबला: { $name }।
own-bye = इस दौर में आपकी बाई है।
own-not-entered = आप इस प्रतियोगिता में नहीं हैं।
own-withdrawn = आप हट गए थे, या समय खत्म हो गया था। फिर जुड़ने तक आपको खेल नहीं मिलेगा।
own-knocked-out = आप बाहर हो गए। देखिए, या दोस्ताना खेल खेलिए।
contest-regulations = फ़ैसला कैसे होता है
rule-one-game = एक मुकाबले में एक खेल होता है।
rule-points = मुकाबला जीतने पर 1 अंक, बराबरी पर ½। छूटे दौर का कोई अंक नहीं।
rule-tie-breaks = अंक बराबर हों तो पहले विरोधियों के कुल अंक, फिर हराए हुए विरोधियों के अंक (बराबरी पर आधे), फिर जीतें देखी जाती हैं।
rule-decider = बराबरी पर एक और खेल होता है। उसे शुरू करने वाले को जीतना होगा, नहीं तो दूसरा आगे जाएगा।
rule-bye = बाई जीत गिनी जाती है। सबको एक मिलने से पहले किसी को दूसरी नहीं मिलती।
rule-computer = जो अकेला बचे वह कंप्यूटर से खेलता है, और वह नतीजा गिना जाता है।
rule-rest = बिना विरोधी वाले या कंप्यूटर से खेले दौर का कोई अंक नहीं। छोड़ने वाले के बिना खेले मुकाबले अंत में बचे हुए खिलाड़ियों की जीत गिने जाते हैं।
rule-conceding = हार मानने या छोड़ने पर पूरा मुकाबला हारते हैं। न संकेत मिलते हैं, न चाल वापस होती है।
rule-clock = { $seconds } सेकंड बाद वह एक चाल कंप्यूटर चलता है। लगातार तीन बार होने पर हार।

## Results

contest-show = दिखाएँ
standings = अंक तालिका
pairings = मुकाबले
standing-place = स्थान
standing-points = अंक
standing-tie-breaks = टाई-ब्रेक
pairings-round = दौर
pairings-hint = नतीजा सुधारने के लिए मुकाबले को छुएँ।
pairing-playing = जारी है
pairing-conceded = हार मानी, छोड़ा या अनुपस्थित
pairing-ruled = आयोजक का फ़ैसला
ruling-title = नतीजा तय करें
ruling-about = दौर { $round }, बोर्ड { $board }। वहाँ खेल चल रहा हो तो रुक जाएगा।
ruling-wins = जीत: { $name }
ruling-neither = दोनों हारे
podium = विजेता
podium-points = अंक: { $points }
download-sheet = नतीजे डाउनलोड करें
download-games = खेल डाउनलोड करें
contests-earlier = पिछली प्रतियोगिताएँ
contest-won-by = { $game }, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }। जीत: { $names }

## The wall

wall = सारे बोर्ड देखें
wall-join = { $site } पर यह कोड डालें
wall-to-move = की बारी
wall-away = यहाँ नहीं
wall-stuck = अटके हैं?
wall-friendly = दोस्ताना
wall-over = पूरा हुआ
wall-page = पन्ना { $page } / { $pages }
