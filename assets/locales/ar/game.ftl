### Arabic (Modern Standard)
### This file is model-translated. No native speaker has checked it.
###
### Glossary:
### paddle = مضرب
### ball = كرة
### brick = طوبة
### wall = جدار
### level = مستوى
### run = رحلة
### dive = غطسة
### depth = عمق
### upgrade = ترقية
### capsule = كبسولة
### boss = زعيم
### smash = ساحقة
### grab = مسك
### flick = نفضة
### serve = إرسال
### return = صدّة
### combo = سلسلة
### streak = تتابع
### pearl = لؤلؤة
### deed = إنجاز
### tide = مدّ
### pack = حزمة
### kit = عدّة
### reach = مدى
### Daily = غطسة اليوم
### Endless = بلا نهاية
### Adventure = المغامرة
### one switch = زر واحد
### switch (a brick) = قاطع
### gamepad = وحدة التحكم

## This language

language-name = العربية
language-direction = right-to-left
language-number = 1,000.5
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = حدث خطأ في اللعبة نفسها
back = رجوع
cancel = إلغاء
done = تم
yes = نعم
no = لا
on = مفعّل
off = معطّل
percent = { $percent }%
points =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
pearls =
    { $count ->
        [one] لؤلؤة واحدة
        [two] لؤلؤتان
        [few] { $count } لآلئ
        [many] { $count } لؤلؤة
       *[other] { $count } لؤلؤة
    }
levels =
    { $count ->
        [one] مستوى واحد
        [two] مستويان
        [few] { $count } مستويات
        [many] { $count } مستوى
       *[other] { $count } مستوى
    }
opening = جارٍ الفتح…
main-menu = الرئيسية
play-again = العب مجددًا
move-to-dwell = تحرّك قليلًا لتبدأ الحلقة، أو اقبض يدك
page-number = صفحة { $number } من { $count }
sound-off = الصوت معطّل
sound-on = الصوت مفعّل
trace-stopped = توقف سجل التتبع: { $why }

## Names

creature-fish = سمكة
creature-crab = سلطعون
creature-turtle = سلحفاة
creature-octopus = أخطبوط
creature-whale = حوت
creature-starfish = نجم البحر
creature-jelly = قنديل
creature-penguin = بطريق
difficulty-easy = سهل
difficulty-normal = عادي
difficulty-hard = صعب
world-shallows = المياه الضحلة
world-reef = شعاب المرجان
world-kelp = غابة الطحالب
world-wreck = الحطام
world-abyss = الهاوية
paddle-foam = مضرب الرغوة
paddle-clownfish = مضرب سمكة المهرج
paddle-shark = مضرب القرش
paddle-submarine = مضرب الغواصة
paddle-royal = المضرب الملكي
ball-moon = كرة القمر
ball-beach = كرة الشاطئ
ball-eyeball = كرة العين
ball-urchin = كرة القنفذ
ball-sun = كرة الشمس
trail-wake = أثر الموج
trail-bubbles = أثر الفقاعات
trail-glitter = أثر البريق
trail-hearts = أثر القلوب
trail-rainbow = أثر قوس قزح
no-starter = بلا إضافة
player-number = اللاعب { $number }

## Bricks and capsules

brick-plain = زجاج: ضربة واحدة
brick-bomb = تفجّر الطوب المجاور
brick-steel = الفولاذ لا ينكسر
brick-drift = تنجرف يمينًا ويسارًا
brick-shell = اضربها من فوق أو جانبًا أو بساحقة
brick-heal = تلتئم إن تركتها
brick-left = تيار يحرف الكرة يسارًا
brick-right = تيار يحرف الكرة يمينًا
brick-switch = قاطع يفتح أقرب بوابة
brick-gate = مغلقة حتى يفتحها قاطع
brick-portal = تنقل إلى طوبة بالحرف نفسه
capsule-help-wide = مضرب أعرض
capsule-help-multiball = كرتان إضافيتان
capsule-help-slow = كرة أبطأ
capsule-help-catch = تثبّت الكرة لحظة
capsule-help-laser = يطلق تلقائيًا
capsule-help-fireball = تحرق الطوب وتخترقه
capsule-help-shield = ينقذ الكرة مرة
capsule-help-life = حياة إضافية
capsule-help-narrow = تجنّبها: مضرب أضيق
capsule-help-fast = تجنّبها: كرة أسرع
capsule-wide = عريض
capsule-multiball = كرات
capsule-slow = بطيء
capsule-catch = لاصق
capsule-laser = ليزر
capsule-fireball = نار
capsule-shield = درع
capsule-life = حياة
capsule-narrow = ضيق
capsule-fast = سريع

## Upgrades

upgrade-held = لديك { $copies }. بالتكرار: { $more }
upgrade-twin = توأم
upgrade-effect-twin = كرة إضافية في كل إرسال.
upgrade-again-twin = كرة أخرى
upgrade-splinter = انشطار
upgrade-effect-splinter = الساحقة تشطر كرة جديدة.
upgrade-again-splinter = تشطر كرة أخرى
upgrade-shoal = سرب
upgrade-effect-shoal = كل مضاعف جديد للسلسلة يضيف كرة.
upgrade-again-shoal = تنضم كرة أخرى
upgrade-lastgasp = آخر نفَس
upgrade-effect-lastgasp = كل كرة تفوتك تُنزل برقًا.
upgrade-again-lastgasp = برق أطول
upgrade-drill = مثقاب
upgrade-effect-drill = بعد الصدّة، تخترق الكرة أول طوبة تكسرها.
upgrade-again-drill = تخترق طوبة أخرى
upgrade-anchor = مرساة
upgrade-effect-anchor = تضرب الكرة بضعف القوة، وتكسر الدروع من أسفل.
upgrade-again-anchor = أقوى
upgrade-seeker = كشّاف
upgrade-effect-seeker = تنعطف الكرة الصاعدة نحو طوبة أو نقطة ضعف.
upgrade-again-seeker = انعطاف أشد
upgrade-homing = عودة
upgrade-effect-homing = تنعطف الكرة الهابطة نحو مضربك.
upgrade-again-homing = انعطاف أشد
upgrade-feather = ريشة
upgrade-effect-feather = تتباطأ الكرة قبيل هبوطها.
upgrade-again-feather = أبطأ
upgrade-kindling = شعلة
upgrade-effect-kindling = يبدأ كل إرسال بكرة نارية.
upgrade-again-kindling = تشتعل مدة أطول
upgrade-sweetspot = وسط ذهبي
upgrade-effect-sweetspot = الصدّة من وسط المضرب تصبح ساحقة.
upgrade-again-sweetspot = وسط أعرض
upgrade-skimmer = ارتداد
upgrade-effect-skimmer = الكرة الصاعدة تصبح ساحقة إذا ضربت الجانب.
upgrade-again-skimmer = تحرق طوبًا أكثر
upgrade-sling = مقلاع
upgrade-effect-sling = كل رمية تصبح ساحقة، ويتجدد المسك أسرع.
upgrade-again-sling = أسرع
upgrade-depthcharge = لغم بحري
upgrade-effect-depthcharge = بعد كل أربع صدّات، تنفجر أول طوبة تُضرب.
upgrade-again-depthcharge = مرات أكثر
upgrade-powderkeg = برميل بارود
upgrade-effect-powderkeg = تصبح ثلاث طوبات من كل جدار قنابل.
upgrade-again-powderkeg = ثلاث أخرى
upgrade-shockwave = موجة صدمة
upgrade-effect-shockwave = يمتد كل انفجار أبعد إلى الجانبين.
upgrade-again-shockwave = أبعد
upgrade-shrapnel = شظايا
upgrade-effect-shrapnel = كل انفجار يرسل طلقات إلى أعلى.
upgrade-again-shrapnel = طلقات أكثر
upgrade-harpoon = حربة
upgrade-effect-harpoon = كل صدّة ترسل طلقة من المضرب.
upgrade-again-harpoon = طلقة أخرى
upgrade-torpedo = طوربيد
upgrade-effect-torpedo = تنفجر طلقة من كل ثلاث تصيب.
upgrade-again-torpedo = مرات أكثر
upgrade-static = شرارة
upgrade-effect-static = كل سابع طوبة تنكسر ترمي جارتها بشرارة.
upgrade-again-static = مرات أكثر
upgrade-dynamo = دينامو
upgrade-effect-dynamo = تحريك المضرب يشحن البرق.
upgrade-again-dynamo = شحن أسرع
upgrade-thunderclap = رعد
upgrade-effect-thunderclap = الساحقة تُنزل برقًا.
upgrade-again-thunderclap = برق أطول
upgrade-fork = تشعّب
upgrade-effect-fork = يقفز كل برق إلى طوبتين أخريين.
upgrade-again-fork = وطوبتين
upgrade-livewire = سلك مكهرب
upgrade-effect-livewire = يفجّر البرق أول طوبة يصيبها.
upgrade-again-livewire = تنفجر طوبة أخرى
upgrade-salvage = غنيمة
upgrade-effect-salvage = تسقط كبسولة نافعة كلما انكسرت 12 طوبة.
upgrade-again-salvage = مرات أكثر
upgrade-magnet = مغناطيس
upgrade-effect-magnet = تنجذب الكبسولات النافعة إلى مضربك، وتبتعد الضارة.
upgrade-again-magnet = جذب أقوى
upgrade-alchemy = خيمياء
upgrade-effect-alchemy = تصبح الكبسولات الضارة «نار»، وكل التقاط يُنزل برقًا.
upgrade-again-alchemy = برق أطول
upgrade-outrigger = عوّامة
upgrade-effect-outrigger = يكبر المضرب مع سلسلتك.
upgrade-again-outrigger = يكبر أسرع
upgrade-net = شبكة
upgrade-effect-net = شبكة تعيد كرتك الأخيرة مرة واحدة. تُصلَح عند كل زعيم.
upgrade-again-net = شبكة أخرى
price-narrowerpaddle = الثمن: مضرب أضيق
price-fasterball = الثمن: كرة أسرع
price-fewerpoints = الثمن: نقاط أقل
price-life = الثمن: حياة واحدة

## Pong

opponent-angles = أبو سيف
opponent-style-angles = يلعب بالزوايا
opponent-spin = أنقليس
opponent-style-spin = يلولب الكرة
opponent-smash = أبو مطرقة
opponent-style-smash = يحب الساحقات
pong-you-win = فزت { $won }–{ $lost }
pong-computer-wins = فاز الحاسوب { $won }–{ $lost }
pong-left-wins = فاز الأيسر { $won }–{ $lost }
pong-right-wins = فاز الأيمن { $won }–{ $lost }

## The camera and the sensor

camera-no-camera = لا توجد كاميرا. صِل واحدة.
camera-no-such-camera = لا كاميرا تطابق «{ $detail }». صِلها، أو راجع `wavebreaker cameras`.
camera-not-colour = هذا الجهاز لا يعطي صورة ملونة. صِل كاميرا ويب.
camera-missing-packages = تُقرأ هذه الكاميرا عبر GStreamer. ثبّت { $detail }، بأسمائها في Debian وUbuntu.
camera-no-libcamera-picture = لا تعطي libcamera صورة من الكاميرا المدمجة. حدّث النظام، أو صِل كاميرا USB.
camera-busy = برنامج آخر يستخدم الكاميرا. أغلق ذلك البرنامج.
camera-unplugged = انفصلت الكاميرا. صِلها مجددًا.
camera-driver = تعطلت الكاميرا. افصلها وصِلها مجددًا. ({ $detail })
camera-stalled = توقف وصول الصور. افحص سلك الكاميرا أو مصدر الفيديو.
camera-frozen = الصورة متجمدة. افحص زر الخصوصية في الكاميرا، أو أعد وصلها.
camera-covered = الصورة سوداء. اكشف العدسة، أو أشعل الضوء.
camera-damaged = ترسل الكاميرا صورًا تالفة. جرّب منفذ USB آخر.
camera-crashed = توقفت الكاميرا فجأة. انتظر حتى تعمل مجددًا.
camera-shunned = أغلقت هذه الكاميرا اللعبة آخر مرة. استخدم غيرها، أو راجع docs/camera.md. زر «كاميرا أخرى» يجرّبها مجددًا.
camera-unreadable = تعذرت قراءة الفيديو: { $detail }. تحقق من المسار بعد ‎--video.
camera-ended = انتهى الفيديو. شغّله مجددًا لتوجّه بيدك.
camera-cut-short = انتهى الفيديو في منتصف إطار. افحص البرنامج الذي أنشأه.
camera-garbage = الفيديو ليس بصيغة Y4M. حوّله في ffmpeg بالخيار ‎-f yuv4mpegpipe.
camera-pixel-format = صيغة بكسلات الفيديو غير مدعومة. حوّله في ffmpeg بالخيار ‎-pix_fmt yuv420p.
camera-raw-sensor = هذا مستشعر خام لا يعطي صورًا إلا عبر libcamera. اختر الكاميرا التي في اسمها libcamera.
camera-forbidden-linux = لا إذن باستخدام الكاميرا. أضف نفسك إلى مجموعة video، وسجّل الدخول مجددًا.
camera-forbidden-windows = لا إذن باستخدام الكاميرا. في إعدادات Windows، ضمن الخصوصية ثم الكاميرا، اسمح بها لتطبيقات سطح المكتب.
camera-forbidden = لا إذن باستخدام الكاميرا. اسمح بها في إعدادات خصوصية النظام.
camera-too-large = يتجاوز الفيديو حد { $side } × { $side } بكسل. صغّره.
sensor-closed = تعذر فتح منفذ المستشعر ({ $detail }). صِله، أو تحقق من الاسم بعد ‎--sensor.
sensor-unplugged = انفصل المستشعر. صِله مجددًا.
sensor-silent = لا يرسل المستشعر مسافات. افحص برنامجه والخيار ‎--baud.
sensor-unreadable = يرسل المستشعر «{ $detail }»، وليس مسافة أو مسافتين. افحص برنامجه والخيار ‎--baud.
models-fix-windows = فك ملف zip كاملًا أو شغّل scripts/fetch-models، ثم أعد التشغيل.
models-fix = شغّل scripts/fetch-models أو أعد التثبيت، ثم أعد التشغيل.
models-missing = الملف { $file } مفقود. { $fix }
models-damaged = الملف { $file } تالف أو من إصدار آخر. { $fix }
models-no-runtime = مكتبة Microsoft Visual C++‎ مفقودة. ثبّتها من aka.ms/vc14/vc_redist.{ $processor }.exe، ثم أعد التشغيل.
models-cannot-run = لا تعمل شبكات تتبع اليد هنا: { $why }
advice-dark = المكان مظلم. أشعل ضوءًا أمامك.
advice-backlit = خلفك ضوء ساطع. استدر نحوه، أو غطّه.
camera-looking = جارٍ البحث عن كاميرا…
camera-off = الكاميرا معطّلة. فعّلها في الإعدادات.
advice-pans = الكاميرا تتحرك. أوقف التأطير التلقائي، أو ثبّتها جيدًا.
advice-edge = يدك قريبة من الحافة. حرّكها نحو الوسط.
advice-flicker = مصباح يومض. اضبط منع الوميض في الكاميرا على تردد الكهرباء: 50 أو 60 هرتز.
advice-slow = الكاميرا بطيئة. زيادة الضوء تسرّعها عادةً.
hand-is-barred = لتوجّه بيدك، أنزلها ثم ارفعها وحرّكها.
lost-the-camera = انقطعت الكاميرا
nobody-moves = لا أحد يتحرك
steering-body = التوجيه: جسمك
steering-motion = التوجيه: كل ما يتحرك
sensor-sees-no-hand = لا يد فوق المستشعر
steering = التوجيه: { $controllers }
use-keys = مفاتيح
use-keys-or-mouse = مفاتيح أو فأرة
controller-hand = اليد
controller-keys = المفاتيح
controller-mouse = الفأرة
controller-sensor = المستشعر
controller-head = الرأس
controller-gamepad = وحدة التحكم
controller-switch = الزر
controller-computer = الحاسوب

## Saved data

saved-part-set-aside = استُبعد هذا فقط: { $summary }.
saved-unreadable-restored = تعذرت قراءته ({ $why })، فاستُخدمت آخر نسخة سليمة.
saved-unreadable-new = تعذرت قراءته ({ $why })، فبدأ من جديد.
saved-missing = الملف ‎{ $name }.json مفقود، فاستُخدمت آخر نسخة سليمة
saved-damaged = الملف ‎{ $name }.json تالف. { $damage } وهو محفوظ باسم { $copy }
saved-old-spare = لم تُستخدم تغييرات قديمة غير محفوظة لوجود حفظ أحدث. تجدها في { $copy }
saved-newer = الملف { $path } من إصدار Wavebreaker أحدث، فلن يُمَس ولن تُحفظ التغييرات
saved-cannot-write = يتعذر حفظ { $path } الآن: { $why }
now-saved = حُفظت تغييراتك الآن.
not-saved-question = لم تُحفظ آخر تغييراتك. إن خرجت الآن فقد تفقدها.
stay = بقاء

## Your levels

name-is-empty = يحتاج الاسم إلى حرف أو رقم
name-is-taken = توجد حزمة باسم { $name } من قبل
add-wrong-kind = الملف { $name } ليس مستوى ولا جدولًا ولا صورة
add-too-large = الملف { $name } يتجاوز حد 64 ميبيبايت
cannot-copy = تعذر نسخ { $name }: { $why }
cannot-write = تعذرت كتابة { $path }: { $why }
pack-missing = لم يُعثر على { $path }
pack-may-lack-file = قد ينقص ملف من { $path }. لا قائمة ملفات لهذه الرحلة القديمة
pack-lacks-file = الملف { $file } مفقود من { $path }
pack-lost-levels =
    { $count ->
        [one] فقدت حزمة { $title } مستوى مما بقي من هذه الرحلة
        [two] فقدت حزمة { $title } مستويين مما بقي من هذه الرحلة
        [few] فقدت حزمة { $title } { $count } مستويات مما بقي من هذه الرحلة
        [many] فقدت حزمة { $title } { $count } مستوى مما بقي من هذه الرحلة
       *[other] فقدت حزمة { $title } { $count } مستوى مما بقي من هذه الرحلة
    }
pack-too-short =
    { $count ->
        [one] في { $path } مستوى واحد فقط، لكن هذه الرحلة في المستوى { $level }
        [two] في { $path } مستويان فقط، لكن هذه الرحلة في المستوى { $level }
        [few] في { $path } { $count } مستويات فقط، لكن هذه الرحلة في المستوى { $level }
        [many] في { $path } { $count } مستوى فقط، لكن هذه الرحلة في المستوى { $level }
       *[other] في { $path } { $count } مستوى فقط، لكن هذه الرحلة في المستوى { $level }
    }
levels-reloaded = حُدّثت المستويات
numbered-level = { $number }  { $name }
folder-unreadable = تعذرت قراءة هذا المجلد: { $why }
sets =
    { $count ->
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }
folder = المجلد
has-an-error = فيها خطأ
make-a-level-of-it = اصنع منها مستوى
draft-not-saved = لم تُحفظ بعد
draft-of-moved-file = مسودة ملف منقول
choose-in-dialog = اختر ملفًا في النافذة الأخرى.
no-packs = ارسم حزمة جديدة، أو أضف ملف مستوى أو جدولًا أو صورة.
add-question = اختيار ملف؟ ستحتاج إلى الفأرة.
folder-question = فتح المجلد؟ ستحتاج إلى الفأرة للرجوع.
new-pack = حزمة جديدة
add = إضافة
add-levels = إضافة مستويات
no-file-manager = لم يستجب مدير الملفات. المجلد هو { $path }
nothing-added = لم يُضف شيء. يمكنك أيضًا فتح المجلد ووضع الملفات فيه.
added = أُضيف { $name }
not-added = لم يُضف: { $why }
pack-deleted = حُذفت. بقيت نسخة في { $path }
not-deleted = لم تُحذف: { $why }
shared = أرسل { $path } إلى صديق ليضيفه في «مستوياتك».
not-shared = لم يُنشأ ملف: { $why }
sharing-cancelled = لم يُنشأ ملف.
bare-folder = ليس في هذا المجلد نفسه ملف مستوى.
by-author = تأليف { $author }
left-out = استُبعد: { $why }
from-level = من المستوى { $number }
look-inside = عرض المحتوى
edit-a-copy = تحرير نسخة
edit = تحرير
pack-levels = مستويات
top-ten = أفضل 10
play-as-duo = لعب ثنائي
rename = تسمية
delete-pack-question = حذف هذه الحزمة؟
share = مشاركة
share-question = حفظ الحزمة في ملف؟ ستحتاج إلى الفأرة.
problems =
    { $count ->
        [one] مشكلة واحدة
        [two] مشكلتان
        [few] { $count } مشكلات
        [many] { $count } مشكلة
       *[other] { $count } مشكلة
    }
warnings =
    { $count ->
        [one] تحذير واحد
        [two] تحذيران
        [few] { $count } تحذيرات
        [many] { $count } تحذيرًا
       *[other] { $count } تحذير
    }
share-title = مشاركة الحزمة
not-renamed = لم يتغير الاسم: { $why }
type-new-name = اكتب اسمًا جديدًا
rename-keeps = يبقى تقدمها ونتائجها معها.
warnings-title = ما يجب فحصه

## The daily dive

daily-helped = { $points } بمساعدة
daily-line =
    { $count ->
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · التتابع: يوم واحد
        [two] Wavebreaker { $date } · { $world } { $walls } · { $points } · التتابع: يومان
        [few] Wavebreaker { $date } · { $world } { $walls } · { $points } · التتابع: { $count } أيام
        [many] Wavebreaker { $date } · { $world } { $walls } · { $points } · التتابع: { $count } يومًا
       *[other] Wavebreaker { $date } · { $world } { $walls } · { $points } · التتابع: { $count } يوم
    }
daily-cleared = أكملت غطسة اليوم!
daily-over = انتهت غطسة اليوم
daily-today = غطسة اليوم
walls-cleared = الجدران المكتملة: { $cleared } من { $count }
daily-best = أفضل نتيجة لليوم: { $score }
copied = نُسخ
paste-before-quitting = الصقه قبل الخروج
copy-to-share = نسخ للمشاركة
daily-next = غطسة جديدة عند منتصف الليل.
cannot-copy-line = تعذر نسخ السطر: { $why }

## Games

game-classic = المغامرة
pitch-classic = خمسة عوالم وخمسة زعماء
game-bonus = المغامرة
game-endless = بلا نهاية
pitch-endless = اغطس واختر الترقيات
game-daily = غطسة اليوم
pitch-daily = غطسة قصيرة تتجدد كل يوم
game-splash = رشّة
pitch-splash = تحرّك فقط. لكل الأعمار
game-duo = ثنائي
pitch-duo = يدان وكرتان
game-pong = بونغ
pitch-pong = لاعب أو لاعبان
game-cutout = الفتحة
pitch-cutout = ابتعد وطابق الفتحة
game-turns = بالدور
pitch-turns = مغامرة من 2 إلى 4
door-adventure = المغامرة
door-dive = غطسة
door-together = معًا
stage-bonus = مستوى إضافي
stage-level = المستوى { $number }
stage-wall = الجدار { $number } من { $count }
help-daily = أكمل خمسة جدران. هي نفسها للجميع في ذلك اليوم.
stage-depth = العمق { $number }
stage-turn = الدور { $number }
players-two = لاعبان
players-three = ثلاثة لاعبين
players-four = أربعة لاعبين
three-turns-each = 3 أدوار لكل لاعب
players-one = لاعب واحد
against-computer = ضد الحاسوب، الصعوبة: { $difficulty }
a-hand-each = يد لكل لاعب
both-your-hands = بكلتا اليدين
keys-pong-open = { $steer1 } للتوجيه   ·   ينضم لاعب ثانٍ بضغط { $steer2 }   ·   { $serve } للإرسال
keep-streak =
    { $count ->
        [one] حافظ على تتابع يوم واحد
        [two] حافظ على تتابع يومين
        [few] حافظ على تتابع { $count } أيام
        [many] حافظ على تتابع { $count } يومًا
       *[other] حافظ على تتابع { $count } يوم
    }

## Help

keys-steer-and-serve = { $steer1 } للتوجيه   ·   { $serve } للإرسال
help-adventure = لا تدع الكرة تسقط، واكسر الطوب.
help-steer = حرّك للتوجيه
help-steer-keys = { $steer1 } أو الفأرة
help-smash = انفض لأعلى للساحقة
help-smash-keys = { $smash1 } أو نقرة
help-grab = اقبض للمسك
help-grab-keys = { $grab1 } أو الزر الأيمن
help-pause = أنزل يدك للتوقف
help-pause-keys = { $pause }
help-adventure-tips =
    أصب طوبة في كل ضربة لتتضاعف نقاطك.
    المضرب ذو الإطار الذهبي يطلق برقًا مع صدّته التالية.
    صوّب نحو هدف الزعيم الذهبي، وابتعد عن المناطق الحمراء.
help-endless = اغطس أعمق ما تستطيع. كل خامس جدار زعيم.
help-dive-tips =
    بعد كل جدار، خذ ترقية واحدة. يمكنك أخذ كل منها ثلاث مرات.
    كل ترقية تجعل الكرة أسرع والمضرب أضيق والزعماء أقوى.
help-turns = اجمع أكثر النقاط في ثلاث جولات.
help-turns-tips =
    في كل جولة يلعب الجميع الجدار نفسه.
    يستمر دورك حتى تكمل الجدار أو تخسر كرتين.
keys-duo = { $steer1 } للأحمر   ·   { $steer2 } للأزرق   ·   { $serve } للإرسال
help-duo = لا ترتد الكرة إلا عن المضرب الذي بلونها.
help-duo-steer = يد لكل مضرب
help-duo-steer-keys = { $steer1 } و{ $steer2 }
help-clap = صفّق لتطلق موجة
help-clap-when = عند امتلاء العدادين
help-two-smash-keys = { $smash1 } و{ $smash2 }
help-two-grab-keys = { $grab1 } و{ $grab2 }
help-duo-tips =
    الطوب الأحمر والأزرق يحتاج إلى كرة بلونه. الموجة تكسره كله.
    إن بقي المضربان متراكبين سقطت الكرات عبرهما.
keys-cutout = { $steer1 } و{ $steer2 } لتحريك اليدين   ·   { $serve } للبدء
help-cutout = قلّد شكل الفتحة قبل وصول الجدار.
help-cutout-move = ابتعد قليلًا. يمكن لصديق أن يشاركك
help-cutout-keys = { $steer1 } و{ $steer2 } للتحريك   ·   { $grab1 } و{ $grab2 } للقبض   ·   { $lean } للميل
help-cutout-tips =
    إن كنت قرب الكاميرا، فضع يدًا في كل حلقة.
    أمامك أربعون جدارًا، وكل خطأ يكلّف قلبًا.
keys-splash = تحرّك تحت الكرة بالفأرة أو { $steer1 }
help-splash = كل ما يتحرك يصير ماءً يقذف الكرة إلى أعلى.
help-splash-move = بالأيدي والأقدام والألعاب والأصدقاء
help-splash-tips =
    رشّ الكرة من يسارها لتذهب يمينًا.
    كل مستوى تكمله يعيد لك قلبًا.
keys-pong-two = { $steer1 } للأيسر   ·   { $steer2 } للأيمن   ·   { $serve } للإرسال
help-pong-alone = مضربك هو الأحمر، على اليسار
help-pong-alone-keys = { $steer1 } للتوجيه   ·   { $smash1 } للساحقة
help-pong = اجعل الكرة تتخطى المضرب الآخر. يفوز من يبلغ سبعًا أولًا.
help-pong-two = ارفع يدك وأنزلها
help-pong-two-keys = { $steer1 } و{ $steer2 } للتوجيه   ·   { $smash1 } و{ $smash2 } للساحقة
help-pong-tips =
    حرّك المضرب وأنت تصدّ الكرة لتنعطف في اتجاهه.
    انفض يدك نحو الشبكة لضربة ساحقة.
help-bricks = في الجدار
help-capsules = الكبسولات
help-upgrades = ترقياتك
hand-lesson = درس اليد
brick-wood = خشب: ضربتان
brick-stone = حجر: ثلاث ضربات أو أربع
brick-crystal = بلّور: خمس ضربات أو أكثر
brick-with-capsule = تُسقط كبسولة

## Keys

key-comma = فاصلة
key-full-stop = نقطة
key-semicolon = فاصلة منقوطة
key-quote = تنصيص
key-enter = Enter
key-space = مسافة
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-backspace = Backspace
key-pageup = PgUp
key-pagedown = PgDn
key-shift = Shift
key-control = Ctrl
key-numbered = مفتاح { $number }
pad-stick = العصا
pad-right-stick = العصا اليمنى

## In play

times = ×{ $number }
duo-apart = باعد بين المضربين!
duo-clap = صفّق! اضرب أحد المضربين بالآخر
pong-rally = تبادل { $count }
pong-first-to-seven = الفوز لمن يبلغ سبعًا
cutout-excused = لم تخسر قلبًا
cutout-streak = تتابع { $count }
cutout-fist = قبضة
cutout-open = كف
cutout-sit-up = اعتدل
cutout-lean-left = مِل ←
cutout-lean-right = → مِل
cutout-both-outside = كانت يداك خارج الحلقتين
cutout-left-outside = كانت يدك اليسرى خارج حلقتها
cutout-right-outside = كانت يدك اليمنى خارج حلقتها
cutout-left-not-fist = لم تكن يدك اليسرى مقبوضة
cutout-right-not-fist = لم تكن يدك اليمنى مقبوضة
cutout-left-not-open = لم تكن يدك اليسرى مفتوحة
cutout-right-not-open = لم تكن يدك اليمنى مفتوحة
cutout-head-outside = لم يدخل رأسك فتحته
cutout-step-back = تراجع لتلعب بجسمك كله
cutout-warm-up = لوّح بذراعيك عاليًا!
cutout-match = ضع ذراعيك على الخطوط البيضاء
cutout-other-arm = حرّك ذراعك الأخرى لتلعب أيضًا
cutout-perfect = ممتاز!
cutout-through = عبرت!
cutout-crash-head = آخ، رأسك!
cutout-crash-shoulder = آخ، كتفك!
cutout-crash-elbow = آخ، مرفقك!
cutout-crash-hand = آخ، يدك!
cutout-best = الأفضل
cutout-worst = الأسوأ
pose-teapot = إبريق
pose-crab = سلطعون
pose-muscles = عضلات قوية
pose-cactus = صبّار
pose-robot = روبوت
pose-scarecrow = فزّاعة
pose-aeroplane = طائرة
pose-starfish = نجم البحر
pose-rocket = صاروخ
pose-ballerina = باليه
pose-disco = ديسكو
pose-superhero = بطل خارق
pose-chicken = دجاجة
pose-monkey = قرد
pose-penguin = بطريق
pose-shrug = لا أدري
pose-moose = أيّل
pose-banana = موزة
pose-archer = الرامي
pose-waiter = نادل
pose-statue = تمثال
pose-snake = ثعبان
pose-windmill = طاحونة
pose-traffic = شرطي المرور
pose-gorilla = غوريلا
pose-guitar = عازف غيتار
pose-arch = اصنعا قوسًا
pose-champions = أبطال
pose-friends = يدًا بيد
pose-bridge = اصنعا جسرًا
pose-see-saw = أرجوحة
miss-wrong-paddle = المضرب الخطأ
miss-stacked = كان المضربان متراكبين
miss-still = لم يتحرك شيء هنا
miss-near = فاتت بقليل
miss-left = ابتعد المضرب يسارًا
miss-right = ابتعد المضرب يمينًا
miss-high = المضرب مرتفع جدًا
miss-low = المضرب منخفض جدًا
boss-arrives-puffer = جاءت السمكة النفّاخة!
boss-beaten-puffer = هزمت السمكة النفّاخة!
boss-arrives-crab = جاء السلطعون!
boss-beaten-crab = هزمت السلطعون!
boss-arrives-eel = جاء الأنقليس!
boss-beaten-eel = هزمت الأنقليس!
boss-arrives-octopus = جاء الأخطبوط!
boss-beaten-octopus = هزمت الأخطبوط!
boss-arrives-angler = جاءت سمكة الفانوس!
boss-beaten-angler = هزمت سمكة الفانوس!
boss-advice-puffer = اكسر أشواكها، واضربها وهي تزفر
boss-advice-crab = اكسر مخلبيه، ثم اقلبه
boss-advice-eel = اضرب ذيله الذهبي
boss-advice-octopus = دروعه تتبع يدك. اجعل الكرة تتخطاها
boss-advice-angler = يدك مصباح. اضرب الطُعم المضيء
smash = ساحقة!
bullseye = في الهدف! { $points }
stung = لسعة!
angrier = زاد غضبه!
score-to-pass = تجاوز: { $score }
new-best = رقم قياسي
best-score = الأفضل { $score }
round = الجولة { $number } من { $count }
star-boss = اهزم الزعيم
star-cleared = أكمل الجدار
star-flawless = لا تخسر حياة
star-within = أكمل خلال { $time }
star-combo = حقق سلسلة ×{ $multiple }
star-catches =
    { $count ->
        [one] التقط كبسولة
        [two] التقط كبسولتين
        [few] التقط { $count } كبسولات
        [many] التقط { $count } كبسولة
       *[other] التقط { $count } كبسولة
    }
star-smashes =
    { $count ->
        [one] سدّد ساحقة
        [two] سدّد ساحقتين
        [few] سدّد { $count } ساحقات
        [many] سدّد { $count } ساحقة
       *[other] سدّد { $count } ساحقة
    }
star-unstung = تجنّب كل لسعة
star-to-go = بقي { $count }
star-time-left = بقي { $time }
tip-throw-hand = تحرّك لتصوّب، وافتح يدك لترمي
tip-throw = تحرّك لتصوّب، وأفلت لترمي
tip-rings = ضع يدًا في كل حلقة قبل وصول الجدار
tip-smash-pong = الساحقة: انفض يدك نحو الشبكة عند وصول الكرة
tip-smash-hand = الساحقة: انفض يدك لأعلى عند وصول الكرة
tip-smash-mouse = الساحقة: انقر عند وصول الكرة
tip-smash-keys = الساحقة: اضغط { $key } عند وصول الكرة
tip-grab-hand = المسك: اقبض يدك لتمسك الكرة وتصوّبها
tip-grab-mouse = المسك: أبقِ الزر الأيمن مضغوطًا لتمسك الكرة وتصوّبها
tip-grab-keys = المسك: أبقِ { $key } مضغوطًا لتمسك الكرة وتصوّبها
tip-splash = تحرّك تحت الكرة لترشّها إلى أعلى
tip-hold = واصل ضغط { $keys }
offer-by-hand = ثبّت يدك هنا
offer-by-keys = انقر هنا، أو اضغط { $key }
menu-by-waving = لوّح هنا للقائمة
menu-by-reaching = ارفع يدك هنا للقائمة
menu-by-lowering = أنزل يدًا للقائمة
how-to-choose = اثبت على زر، أو اقبض يدك فوقه.
menu = قائمة
ready-when-you-are = نحن بانتظارك
move-to-play-on = تحرّك لتتابع اللعب
sensor-to-play-on = ضع يدك فوق المستشعر لتتابع اللعب
play-on-by-keys = اضغط { $keys } لتلعب بالمفاتيح   ·   { $pause } للقائمة
click-to-skip = انقر للتخطي
key-skips = { $key } للتخطي
click-to-serve = انقر للإرسال

## Asking for a hand

ask-to-start-raise = ارفع يدك للبدء
ask-to-steer-raise = ارفع يدك للتوجيه
ask-to-go-on-raise = ارفع يدك للمتابعة
ask-to-play-on-raise = ارفع يدك لتتابع اللعب
ask-both-raise = ارفع يديك
ask-other-raise = ارفع يدك الأخرى
ask-good-picture-raise = الصورة جيدة. ارفع يدك.
ask-to-start-wave = لوّح بيدك للبدء
ask-to-steer-wave = لوّح بيدك للتوجيه
ask-to-go-on-wave = لوّح بيدك للمتابعة
ask-to-play-on-wave = لوّح بيدك لتتابع اللعب
ask-both-wave = لوّح بيديك
ask-other-wave = لوّح بيدك الأخرى
ask-good-picture-wave = الصورة جيدة. لوّح بيدك.
how-to-raise = ضع يدك بجانب وجهك وافرد أصابعك، أو لوّح.
how-to-wave = لوّح جانبيًا ثلاث مرات سريعة بجانب وجهك.
overlooked-raise = أظهر كفك
overlooked-wave = لوّح بيدك
posture-standing = أبقِ مرفقك بجانبك.
posture-desk = أسند مرفقك إلى المكتب.
wave-needed = يلزم التلويح. { $cause }

## Between levels

arm-may-rest = لتستريح، أخرج يدك من الصورة. ستنتظرك اللعبة.
arm-needs-rest =
    { $count ->
        [one] ذراعك مرفوعة منذ دقيقة. أرحها، أو بدّل يدك.
        [two] ذراعك مرفوعة منذ دقيقتين. أرحها، أو بدّل يدك.
        [few] ذراعك مرفوعة منذ { $count } دقائق. أرحها، أو بدّل يدك.
        [many] ذراعك مرفوعة منذ { $count } دقيقة. أرحها، أو بدّل يدك.
       *[other] ذراعك مرفوعة منذ { $count } دقيقة. أرحها، أو بدّل يدك.
    }
run-saved = حُفظت رحلتك
run-saving = جارٍ حفظ رحلتك…
run-not-saved = لم تُحفظ رحلتك
combines-with = تتكامل مع { $upgrade }
new-choices = خيارات جديدة
next-boss = التالي، في العمق { $depth }: الزعيم { $name }
next-wall = التالي، في العمق { $depth }: { $name }
take-upgrade = خذ ترقية واحدة
upgrade-pressure = كل ترقية تجعل الكرة أسرع والمضرب أضيق والزعماء أقوى.
your-turn = { $name }، حان دورك
ready = هيا
change-seats = تبادلوا الأماكن أولًا
your-initials = أحرف اسمك
erase = مسح
reached-depth = بلغت العمق { $depth }
a-draw = تعادل
player-wins = فوز { $name }
victory = انتصار!
game-over = النهاية
best-yet = الأفضل حتى الآن
place-in-top-ten = المركز { $place } بين أفضل 10
sign-score = وقّع نتيجتك
this-pack = هذه الحزمة
retry-level = إعادة المستوى
restart-question = ترك هذه الرحلة والبدء من جديد؟
restart = من جديد
paused = توقف
resume = متابعة
bonus-flawless = بلا خطأ! +{ $points }
bonus-cleared = اكتمل +{ $points }
starts-in = يبدأ بعد { $seconds }
next-world = التالي، برصيد حياة كامل: { $world }
next-level = التالي
world-cleared = أكملت { $world }
level-of-cleared = اكتمل المستوى { $number } من { $count }
level-cleared = اكتمل المستوى { $number }
fix-levels =
    أصلح الملف المذكور جانبًا أو أعده إلى مكانه لتستمر الرحلة.
    يمكنك أيضًا الخروج ومتابعتها لاحقًا.
    إن نقلت الحزمة، فافتحها مرة من «مستوياتك».
skip-levels-question = استبعاد المستويات التالفة أو المفقودة من هذه الرحلة؟ إن لم يبقَ بعدها مستوى انتهت الرحلة.
skip-levels = تخطي المستويات
waiting-for-levels = بانتظار مستوياتك
replay-for-stars = أعد لجمع النجوم
spend-pearls = إنفاق اللآلئ

## The title

streak =
    { $count ->
        [one] يوم واحد بالتتابع
        [two] يومان بالتتابع
        [few] { $count } أيام بالتتابع
        [many] { $count } يومًا بالتتابع
       *[other] { $count } يوم بالتتابع
    }
streak-to-keep =
    { $count ->
        [one] يوم واحد بالتتابع: اغطس اليوم
        [two] يومان بالتتابع: اغطس اليوم
        [few] { $count } أيام بالتتابع: اغطس اليوم
        [many] { $count } يومًا بالتتابع: اغطس اليوم
       *[other] { $count } يوم بالتتابع: اغطس اليوم
    }
bonus-open = فُتح مستوى إضافي
stars-to-bonus =
    { $count ->
        [one] نجمة واحدة لفتح مستوى إضافي
        [two] نجمتان لفتح مستوى إضافي
        [few] { $count } نجوم لفتح مستوى إضافي
        [many] { $count } نجمة لفتح مستوى إضافي
       *[other] { $count } نجمة لفتح مستوى إضافي
    }
can-buy = يمكنك شراء: { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure }: بقيت لؤلؤة واحدة
        [two] { $treasure }: بقيت لؤلؤتان
        [few] { $treasure }: بقيت { $count } لآلئ
        [many] { $treasure }: بقيت { $count } لؤلؤة
       *[other] { $treasure }: بقيت { $count } لؤلؤة
    }
score-to-beat = الأفضل اليوم: { $score } { $initials }
press-any-key = اضغط أي مفتاح
not-you = لست أنت؟
wavebreaker = Wavebreaker
continue = متابعة
more = المزيد
treasure = الكنز
settings = الإعدادات
help = مساعدة
quit = خروج
your-levels = مستوياتك
play = العب
map = خريطة
delete = حذف
difficulty = الصعوبة
make-it-easier = تسهيل اللعب
camera-set-up = ضبط الكاميرا
scores = النتائج
all-runs = كل الرحلات
quit-question = الخروج من Wavebreaker؟

## The map

start-again = من جديد
run-stays-saved = تبقى رحلتك محفوظة
stars-earned = { $earned } من { $all }
levels-cleared = اكتمل { $cleared } من { $count }

## Settings

camera-picture = يدك ومداها
camera-foreground = ما يبرز عن خلفية الغرفة
frame-rate =
    { $count ->
        [one] إطار واحد في الثانية
        [two] إطاران في الثانية
        [few] { $count } إطارات في الثانية
        [many] { $count } إطارًا في الثانية
       *[other] { $count } إطار في الثانية
    }
camera-all-well = كل شيء جيد.
turn-picture-question = تدوير الصورة؟ سيتغير اتجاه التوجيه بيدك.
sensitivity = الحساسية
start-with = إشارة البدء
mirrored = معكوسة
turn-picture = تدوير
degrees = { $degrees }°
next-camera = كاميرا أخرى
next-camera-question = الانتقال إلى الكاميرا التالية؟
start-with-raise = رفع اليد
start-with-wave = التلويح: للزحام
camera-off-question = تعطيل الكاميرا؟ ستحتاج إلى المفاتيح أو الفأرة.
setting-sound = الصوت
setting-volume = المؤثرات
setting-camera = كاميرا
camera-set-up-detail = الضوء، المدى، العكس
make-it-easier-detail = السرعة، المضرب، الحياة
setting-music = موسيقى
setting-shake = اهتزاز وتقريب
setting-flashes = الومضات
setting-fullscreen = ملء الشاشة
setting-cameraview = عرض الكاميرا

## The lesson

lesson-pause = أنزل يدك للتوقف مؤقتًا
lesson-pause-detail = يمكنك ذلك في أي وقت.
lesson-play = العب الآن
lesson-first-ball = لا تدع الكرة تسقط.
lesson-steer = حرّك يدك ليذهب المضرب نحو الكرة.
skip = تخطي
fit-sweep-how = حرّك يدك يمينًا ويسارًا بقدر ما يريحك فقط.
fit-sweep = أضئ المصباحين
fit-lift = ارفع الآن
fit-lift-how = ارفع يدك بقدر ما يريحك فقط.
fit-done = هذا مناسب
fit-done-detail = يغطي مداك الآن الملعب وكل الأزرار.
fit-my-reach = ضبط المدى

## Treasure

starter-effect = تبدأ بها لعبة «بلا نهاية». { $effect }
bought = مبارك لك!
pearls-held =
    { $count ->
        [one] لديك لؤلؤة واحدة
        [two] لديك لؤلؤتان
        [few] لديك { $count } لآلئ
        [many] لديك { $count } لؤلؤة
       *[other] لديك { $count } لؤلؤة
    }
pearls-to-go =
    { $count ->
        [one] بقيت لؤلؤة واحدة
        [two] بقيت لؤلؤتان
        [few] بقيت { $count } لآلئ
        [many] بقيت { $count } لؤلؤة
       *[other] بقيت { $count } لؤلؤة
    }
buy = شراء

## Saved runs and scores

delete-run-question = حذف هذه الرحلة نهائيًا؟
delete-which-run = أي رحلة تحذف؟
keep-all-runs = إبقاء الكل
saved-runs = رحلات محفوظة
delete-a-run = حذف رحلة
days-ago =
    { $count ->
        [one] قبل يوم
        [two] قبل يومين
        [few] قبل { $count } أيام
        [many] قبل { $count } يومًا
       *[other] قبل { $count } يوم
    }
hours-ago =
    { $count ->
        [one] قبل ساعة
        [two] قبل ساعتين
        [few] قبل { $count } ساعات
        [many] قبل { $count } ساعة
       *[other] قبل { $count } ساعة
    }
minutes-ago =
    { $count ->
        [one] قبل دقيقة
        [two] قبل دقيقتين
        [few] قبل { $count } دقائق
        [many] قبل { $count } دقيقة
       *[other] قبل { $count } دقيقة
    }
just-now = الآن
with-help = بمساعدة
high-scores = أعلى النتائج
todays-best = الأفضل اليوم
no-scores = لا نتائج بعد.
change-game = تغيير اللعبة
change-difficulty = تغيير الصعوبة

## Players

pick-creature = اختر حيوانك
new-player = لاعب جديد
bring-back = استعادة
my-days = أيامي
who-is-playing = من يلعب؟
who-is-left = من يلعب على اليسار؟
who-is-right = من يلعب على اليمين؟
who-goes-first = من يلعب أولًا؟
who-goes-second = من يلعب ثانيًا؟
who-goes-third = من يلعب ثالثًا؟
who-goes-fourth = من يلعب رابعًا؟
a-guest = ضيف
today = اليوم
delete-player-question =
    حذف هذا اللاعب مع خريطته ولآلئه ورحلاته؟
    يمكنك استعادته خلال 30 يومًا.
minutes-played = دقائق اللعب
widest-sweep = أوسع حركة، مقيسة بعرض كفك
player-deleted = تم حذف { $name }
weekday-monday = اثنين
weekday-tuesday = ثلاثاء
weekday-wednesday = أربعاء
weekday-thursday = خميس
weekday-friday = جمعة
weekday-saturday = سبت
weekday-sunday = أحد

## Make it easier

seconds = { $seconds } ث
of-usual-reach = { $percent }% من المعتاد
ball-speed = سرعة الكرة
paddle-width = عرض المضرب
no-lives-lost = حياة لا تنفد
no-flick-or-fist = بلا نفضة أو قبضة
time-to-press = مدة الضغط
easier-note = تكسب النجوم كالمعتاد. توضع علامة على النتيجة المحققة بمساعدة.

## The editor

autopilot-playing = اللاعب الآلي يلعب…
autopilot-stopped = توقف اللاعب الآلي: { $why }
autopilot-failed = لم يكمله اللاعب الآلي في عشر دقائق.
autopilot-cleared = مرات نجاح اللاعب الآلي: { $cleared } من { $games }. الوقت: نحو { $time }. مرات خسارة الحياة في اللعبة: { $lives }.
nothing-to-save = لا مستوى فيه طوبة تبلغها الكرة وتكسرها؛ ارسم واحدة
file-changed = غيّر برنامج آخر الملف.
file-unreadable = في الملف شيء تعذرت قراءته.
saving-makes-a-copy = قد يحتاج برنامج آخر إلى هذا الملف، لذا يُنشئ الحفظ { $name }.
draft-back = عادت مسودتك.
draft-back-file-changed = عادت مسودتك، لكن الملف تغيّر بعدها. احفظ لتختار بينهما.
editor-copied = تم النسخ. الصقه هنا أو في مستوى آخر.
editor-select-first = حدد أولًا ما تريد قصه.
editor-copy-first = انسخ شيئًا أولًا.
tool-brush = فرشاة
tool-hint-brush = نقرة أو { $press } للرسم   ·   الزر الأيمن أو { $erase } للمسح   ·   { $pick } لالتقاط طوبة
tool-line = خط
tool-hint-line = اسحب خطًا، أو اضغط { $press } عند طرفيه   ·   الزر الأيمن يمسح خطًا
tool-box = مربع
tool-hint-box = اسحب مستطيلًا، أو اضغط { $press } عند زاويتين   ·   الزر الأيمن يمسح مستطيلًا
tool-fill = ملء
tool-hint-fill = نقرة أو { $press } لملء الخلايا المتصلة المتشابهة   ·   الزر الأيمن يمسحها
tool-select = تحديد
tool-hint-select = اسحب أو اضغط { $press } للتحديد، وكرر للنقل   ·   { $mirror } للقلب   ·   { $cut } للقص   ·   { $erase } للمسح
tool-mirror = مرآة
tool-hint-mirror = ترسم النصفين معًا، أو تقلب المحدد
tool-undo = تراجع
tool-hint-undo = يلغي آخر خطوة
tool-redo = إعادة
tool-hint-redo = تعيد الخطوة
tool-test = تجربة
tool-hint-test = تشغّل هذا المستوى. { $escape } للرجوع
tool-copy = نسخ
tool-hint-copy = ينسخ المحدد، أو المستوى كله إن لم تحدد شيئًا
tool-paste = لصق
tool-hint-paste = نقرة أو { $press } للوضع   ·   { $mirror } للقلب   ·   { $escape } للإلغاء
tool-autopilot = لاعب آلي
tool-hint-autopilot = يخبرك كم يستغرق هذا المستوى
tool-from = من…
tool-hint-from = يجلب مستوى مدمجًا، أو صورة، أو مستويات من حزمة أو لعبة أخرى
tool-duplicate = تكرار
tool-hint-duplicate = يضيف نسخة من هذا المستوى
tool-remove = − مستوى
tool-hint-remove = يزيل هذا المستوى من الحزمة. «تراجع» يعيده
tool-earlier = تقديم
tool-hint-earlier = يقدّم هذا المستوى خطوة. يمكنك أيضًا سحبه على الشريط
tool-later = تأخير
tool-hint-later = يؤخّر هذا المستوى خطوة. يمكنك أيضًا سحبه على الشريط
tool-name = اسم
tool-hint-name = يسمّي هذا المستوى
tool-slower = أبطأ
tool-hint-slower = يبطئ الكرة في هذا المستوى
tool-faster = أسرع
tool-hint-faster = يسرّع الكرة في هذا المستوى
tool-boss = زعيم
tool-hint-boss = يتنقل بين الزعماء، ثم يعود بلا زعيم
tool-shape = شكل
tool-hint-shape = يجعل الخلايا مربعة كما في الصور، أو عريضة من جديد
tool-world = عالم
tool-hint-world = يتنقل بين العوالم التي تمنح المستوى مظهره وموسيقاه
tool-goal = هدف
tool-hint-goal = يتنقل بين أهداف النجمة الثالثة. يمكن كتابة أي عدد في الملف
tool-title = عنوان
tool-hint-title = يضع عنوانًا للحزمة كلها
tool-author = المؤلف
tool-hint-author = يذكر من صنع الحزمة
tool-more = المزيد
tool-hint-more = النسخ واللصق، واللاعب الآلي، واسم المستوى وسرعته وزعيمه وعالمه وهدفه
tool-save = حفظ
tool-hint-save = يحفظ الحزمة كلها في ملفها
tool-close = إغلاق
tool-hint-close = تبقى مسودتك للمرة القادمة
tool-add = + مستوى
tool-hint-add = يضيف مستوى فارغًا بعد هذا
palette-bricks = طوبة   1–9
palette-colours = اللون
palette-capsules = كبسولة
tool-hint-earlier-levels = المستويات السابقة   ·   { $key }
tool-hint-later-levels = المستويات التالية   ·   { $key }
tool-hint-add-row = يضيف صفًا عند هذه الحافة   ·   { $key }
tool-hint-remove-row = يزيل الصف عند هذه الحافة   ·   { $key }
tool-hint-add-column = يضيف عمودًا عند هذه الحافة   ·   { $key }
tool-hint-remove-column = يزيل العمود عند هذه الحافة   ·   { $key }
editor-unreadable =
    { $why }
    لم يُمَس الملف. أصلحه، أو ارسم مستوى جديدًا.
editor-shut-in =
    { $count ->
        [one] يحبس الفولاذ طوبة بعلامة ×. يكتمل المستوى دونها.
        [two] يحبس الفولاذ طوبتين بعلامة ×. يكتمل المستوى دونهما.
        [few] يحبس الفولاذ { $count } طوبات بعلامة ×. يكتمل المستوى دونها.
        [many] يحبس الفولاذ { $count } طوبة بعلامة ×. يكتمل المستوى دونها.
       *[other] يحبس الفولاذ { $count } طوبة بعلامة ×. يكتمل المستوى دونها.
    }
editor-type-levelname = اكتب اسم المستوى. { $finish } لاعتماده، و{ $escape } لإبقاء القديم.
editor-type-title = اكتب عنوان الحزمة. { $finish } لاعتماده، و{ $escape } لإبقاء القديم.
editor-type-author = اكتب اسم المؤلف. { $finish } لاعتماده، و{ $escape } لإبقاء القديم.
editor-facts = المستوى { $number } من { $count }  ·  { $columns } × { $rows }  ·  السرعة { $speed }
editor-goal = الهدف: { $goal }
editor-new = جديد
editor-partly-saved = حُفظت المستويات الصالحة
editor-unsaved = غير محفوظ
editor-no-title = بلا عنوان
eraser = ممحاة
colour-by-row = آلي
no-capsule = بدون
editor-paint-first = ارسم أولًا طوبة تبلغها الكرة.
editor-testing = { $key } للرجوع إلى المحرر
editor-undo-warning = تراجع مرة أخرى لإلغاء مسودتك السابقة كلها.
editor-draft-discarded = أُلغيت مسودتك. زر «إعادة» يرجعها ما لم تغلق المحرر.
editor-not-saved = لم يُحفظ: { $why }
draft-kept = مسودتك باقية، وتعود حين تحرر هذا الملف مجددًا.
draft-not-on-disk = لن تُكتب مسودتك على القرص حتى تتمكن اللعبة من الحفظ.
editor-brought-in =
    { $count ->
        [one] تم جلب مستوى واحد.
        [two] تم جلب مستويين.
        [few] تم جلب { $count } مستويات.
        [many] تم جلب { $count } مستوى.
       *[other] تم جلب { $count } مستوى.
    }
pack-is-full = أقصى عدد مستويات في الحزمة: { $count }.
editor-saved = تم حفظ { $path }
editor-backup = الملف السابق محفوظ باسم { $path }
editor-unplayable = المستوى ذو العلامة ! ليس فيه طوبة تُكسر. يبقى في المحرر حتى تضيف واحدة.
save-a-copy = حفظ نسخة
overwrite = استبدال
discard-changes = إلغاء تغييراتي
overwriting-loses = سيضيع ذلك بالاستبدال.
cannot-open = تعذر فتح الملف: { $why }
latest-draft = الأحدث
earlier-draft = مسودة أقدم
several-drafts =
    لهذا الملف مسودات من أكثر من نسخة من اللعبة.
    افتح أيًا منها، وستبقى البقية.
which-draft = أي مسودة؟
built-in = مدمجة
built-in-levels = مستويات اللعبة
look-for-picture = البحث عن صورة
take-all = أخذ الكل
which-level = أي مستوى؟
you-get-a-copy = ستحصل على نسخة
start-level-from = ابدأ مستوى من
folder-up = ↑ أعلى
cannot-bring-in = تعذر جلب ذلك: { $why }

## The kiosk

next-player = اللاعب التالي
same-player = اللاعب نفسه
keep-my-game = إبقاء لعبتي
new-game-starts = أهلًا! ستبدأ لعبة جديدة الآن.
game-will-end = أما زلت هنا؟ توشك اللعبة أن تنتهي.
time-is-up = انتهى وقتك

## The party

party = حفلة
party-pitch = 8 جولات قصيرة، من 2 إلى 4 لاعبين
party-double = نقاط مضاعفة!
party-pair = { $left } على اليسار، و{ $right } على اليمين
party-everyone = الجميع يلعب!
party-this-round = هذه الجولة: { $score }
party-last-round = الجولة السابقة: +{ $points }
party-leave-question = إنهاء الحفلة؟
party-goal-wall = اكسر الطوب، واجمع ما تستطيع من النقاط
party-goal-boss = اجمع ما تستطيع من النقاط ضد الزعيم
party-goal-cutout = قلّد شكل الفتحة
party-goal-pong = اجعل الكرة تتخطى منافسك
party-goal-duo = اكسرا الجدار معًا، بيد لكل منكما
party-goal-splash = أبقوا الكرة عاليًا بأي شيء يتحرك

## Deeds

deeds = إنجازات
deeds-done = تم { $done } من { $count }
count-of = { $reached } من { $goal }
you-earned = ربحت: { $rewards }
deed-gives = الجائزة: { $reward }
deed-in-use = مستخدَم
deed-in-dives = قد تظهر في غطساتك
deed-press-to-use = اضغط للاستخدام
deed-depth = ابلغ العمق { $count } في «بلا نهاية»
deed-tide = افتح المدّ { $count } في «بلا نهاية»
deed-levels =
    { $count ->
        [one] أكمل مستوى من المغامرة
        [two] أكمل مستويين من المغامرة
        [few] أكمل { $count } مستويات من المغامرة
        [many] أكمل { $count } مستوى من المغامرة
       *[other] أكمل { $count } مستوى من المغامرة
    }
deed-stars =
    { $count ->
        [one] اجمع نجمة
        [two] اجمع نجمتين
        [few] اجمع { $count } نجوم
        [many] اجمع { $count } نجمة
       *[other] اجمع { $count } نجمة
    }
deed-bonuslevels =
    { $count ->
        [one] أكمل مستوى إضافيًا
        [two] أكمل مستويين إضافيين
        [few] أكمل { $count } مستويات إضافية
        [many] أكمل { $count } مستوى إضافيًا
       *[other] أكمل { $count } مستوى إضافي
    }
deed-duolevels =
    { $count ->
        [one] أكمل مستوى من «ثنائي»
        [two] أكمل مستويين من «ثنائي»
        [few] أكمل { $count } مستويات من «ثنائي»
        [many] أكمل { $count } مستوى من «ثنائي»
       *[other] أكمل { $count } مستوى من «ثنائي»
    }
deed-splashlevels =
    { $count ->
        [one] أكمل مستوى من «رشّة»
        [two] أكمل مستويين من «رشّة»
        [few] أكمل { $count } مستويات من «رشّة»
        [many] أكمل { $count } مستوى من «رشّة»
       *[other] أكمل { $count } مستوى من «رشّة»
    }
deed-streak =
    { $count ->
        [one] العب غطسة اليوم يومًا بالتتابع
        [two] العب غطسة اليوم يومين بالتتابع
        [few] العب غطسة اليوم { $count } أيام بالتتابع
        [many] العب غطسة اليوم { $count } يومًا بالتتابع
       *[other] العب غطسة اليوم { $count } يوم بالتتابع
    }
deed-shotbricks =
    { $count ->
        [one] اكسر طوبة بضربة واحدة
        [two] اكسر طوبتين بضربة واحدة
        [few] اكسر { $count } طوبات بضربة واحدة
        [many] اكسر { $count } طوبة بضربة واحدة
       *[other] اكسر { $count } طوبة بضربة واحدة
    }
deed-smashbricks =
    { $count ->
        [one] اكسر طوبة بساحقة واحدة
        [two] اكسر طوبتين بساحقة واحدة
        [few] اكسر { $count } طوبات بساحقة واحدة
        [many] اكسر { $count } طوبة بساحقة واحدة
       *[other] اكسر { $count } طوبة بساحقة واحدة
    }
deed-catches =
    { $count ->
        [one] التقط كبسولة نافعة في مستوى واحد
        [two] التقط كبسولتين نافعتين في مستوى واحد
        [few] التقط { $count } كبسولات نافعة في مستوى واحد
        [many] التقط { $count } كبسولة نافعة في مستوى واحد
       *[other] التقط { $count } كبسولة نافعة في مستوى واحد
    }
deed-tips =
    { $count ->
        [one] صدّ بطرف المضرب مرة في مستوى واحد
        [two] صدّ بطرف المضرب مرتين في مستوى واحد
        [few] صدّ بطرف المضرب { $count } مرات في مستوى واحد
        [many] صدّ بطرف المضرب { $count } مرة في مستوى واحد
       *[other] صدّ بطرف المضرب { $count } مرة في مستوى واحد
    }
deed-throws =
    { $count ->
        [one] امسك وارمِ مرة في مستوى واحد
        [two] امسك وارمِ مرتين في مستوى واحد
        [few] امسك وارمِ { $count } مرات في مستوى واحد
        [many] امسك وارمِ { $count } مرة في مستوى واحد
       *[other] امسك وارمِ { $count } مرة في مستوى واحد
    }
deed-bullseyes =
    { $count ->
        [one] أصب الهدف مرة في معركة زعيم
        [two] أصب الهدف مرتين في معركة زعيم
        [few] أصب الهدف { $count } مرات في معركة زعيم
        [many] أصب الهدف { $count } مرة في معركة زعيم
       *[other] أصب الهدف { $count } مرة في معركة زعيم
    }
deed-limbs =
    { $count ->
        [one] اكسر جزءًا من زعيم واحد
        [two] اكسر جزأين من زعيم واحد
        [few] اكسر { $count } أجزاء من زعيم واحد
        [many] اكسر { $count } جزءًا من زعيم واحد
       *[other] اكسر { $count } جزء من زعيم واحد
    }
deed-rally =
    { $count ->
        [one] صدّ كرة بلا خطأ
        [two] صدّ كرتين بلا خطأ
        [few] صدّ { $count } كرات بلا خطأ
        [many] صدّ { $count } كرة بلا خطأ
       *[other] صدّ { $count } كرة بلا خطأ
    }
deed-combo =
    { $count ->
        [one] حقق سلسلة من ضربة
        [two] حقق سلسلة من ضربتين
        [few] حقق سلسلة من { $count } ضربات
        [many] حقق سلسلة من { $count } ضربة
       *[other] حقق سلسلة من { $count } ضربة
    }
deed-balls =
    { $count ->
        [one] اجمع كرة في الملعب
        [two] اجمع كرتين في الملعب
        [few] اجمع { $count } كرات في الملعب
        [many] اجمع { $count } كرة في الملعب
       *[other] اجمع { $count } كرة في الملعب
    }
deed-cleanwalls =
    { $count ->
        [one] اغطس جدارًا بالتتابع بلا خطأ
        [two] اغطس جدارين بالتتابع بلا خطأ
        [few] اغطس { $count } جدران بالتتابع بلا خطأ
        [many] اغطس { $count } جدارًا بالتتابع بلا خطأ
       *[other] اغطس { $count } جدار بالتتابع بلا خطأ
    }
deed-oneballwalls =
    { $count ->
        [one] اغطس جدارًا بالتتابع بكرة واحدة
        [two] اغطس جدارين بالتتابع بكرة واحدة
        [few] اغطس { $count } جدران بالتتابع بكرة واحدة
        [many] اغطس { $count } جدارًا بالتتابع بكرة واحدة
       *[other] اغطس { $count } جدار بالتتابع بكرة واحدة
    }
deed-quickwalls =
    { $count ->
        [one] أكمل جدارًا في غطسة، 15 ث لكل جدار
        [two] أكمل جدارين في غطسة، 15 ث لكل جدار
        [few] أكمل { $count } جدران في غطسة، 15 ث لكل جدار
        [many] أكمل { $count } جدارًا في غطسة، 15 ث لكل جدار
       *[other] أكمل { $count } جدار في غطسة، 15 ث لكل جدار
    }
deed-linkedupgrades =
    { $count ->
        [one] اجمع ترقية متكاملة
        [two] اجمع ترقيتين متكاملتين
        [few] اجمع { $count } ترقيات متكاملة
        [many] اجمع { $count } ترقية متكاملة
       *[other] اجمع { $count } ترقية متكاملة
    }
deed-pongrally =
    { $count ->
        [one] تبادل الكرة مرة في بونغ
        [two] تبادل الكرة مرتين في بونغ
        [few] تبادل الكرة { $count } مرات في بونغ
        [many] تبادل الكرة { $count } مرة في بونغ
       *[other] تبادل الكرة { $count } مرة في بونغ
    }
deed-cutoutstreak =
    { $count ->
        [one] اعبر جدارًا بالتتابع في «الفتحة»
        [two] اعبر جدارين بالتتابع في «الفتحة»
        [few] اعبر { $count } جدران بالتتابع في «الفتحة»
        [many] اعبر { $count } جدارًا بالتتابع في «الفتحة»
       *[other] اعبر { $count } جدار بالتتابع في «الفتحة»
    }
deed-medals =
    { $count ->
        [one] اربح ميدالية في غطسة اليوم
        [two] اربح ميداليتين في غطسة اليوم
        [few] اربح { $count } ميداليات في غطسة اليوم
        [many] اربح { $count } ميدالية في غطسة اليوم
       *[other] اربح { $count } ميدالية في غطسة اليوم
    }
deed-golds =
    { $count ->
        [one] اربح الذهبية في غطسة اليوم
        [two] اربح الذهبية في غطسة اليوم مرتين
        [few] اربح الذهبية في غطسة اليوم { $count } مرات
        [many] اربح الذهبية في غطسة اليوم { $count } مرة
       *[other] اربح الذهبية في غطسة اليوم { $count } مرة
    }
deed-fullupgrades =
    { $count ->
        [one] خذ ترقية واحدة ثلاث مرات
        [two] خذ ترقيتين، كلًا منهما ثلاث مرات
        [few] خذ { $count } ترقيات، كلًا منها ثلاث مرات
        [many] خذ { $count } ترقية، كلًا منها ثلاث مرات
       *[other] خذ { $count } ترقية، كلًا منها ثلاث مرات
    }
kit-miner = عدّة المنقّب
kit-hunter = عدّة الصياد
kit-sapper = عدّة المفرقعات
kit-keeper = عدّة الحارس
kit-gunner = عدّة المدفعي
kit-juggler = عدّة البهلوان
kit-trader = عدّة التاجر
kit-striker = عدّة الهدّاف
kit-skater = عدّة المتزلج
kit-sparks = عدّة العاصفة
hat-party = قبعة الحفلة
hat-sailor = قبعة البحّار
hat-flower = زهرة
hat-cap = قبعة حمراء
hat-chef = قبعة الطاهي
hat-pirate = قبعة القرصان
hat-bow = فيونكة
hat-viking = خوذة بقرنين
hat-wizard = قبعة الساحر
hat-top = قبعة عالية
hat-cowboy = قبعة الراعي
hat-propeller = قبعة بمروحة
hat-halo = هالة
hat-laurel = إكليل
hat-crown = تاج

## Tides, and the rules of the Daily

tide = المدّ { $number }
tide-calm = هذه الغطسة المعتادة.
tide-goal = ابلغ العمق { $depth } لتفتح المدّ التالي.
tide-shallower = أسهل
tide-deeper = أصعب
change-tide = تغيير المدّ
twist-fasterball = الكرة أسرع.
twist-toughbosses = الزعماء أقوى.
twist-narrowpaddle = المضرب أضيق.
twist-twooffers = تختار من ترقيتين.
twist-thickwalls = يحتاج الطوب العادي إلى ضربة إضافية.
twist-nonewhearts = لا قلوب في الجدران.
twist-slowstorm = يُشحن البرق ببطء.
twist-fewcapsules = اختفى نصف الكبسولات.
twist-fewerhearts = تنقص قلوبك واحدًا في البداية.
twist-night = البحر مظلم، ويدك مصباح.
twist-heavyball = تخترق الكرة خمس طوبات.
twist-allbombs = كل طوبة عادية قنبلة.
twist-onelife = لديك حياة واحدة ومضرب ضخم.
twist-swarm = ترسل أربع كرات معًا.
twist-wind = تحرف الريح كل كرة صاعدة.
twist-guns = مضربك يطلق بلا توقف.
twist-sticky = تلتصق الكرة بمضربك لحظة.
twist-tiny = المضرب صغير جدًا، والكرة بطيئة.
twist-rain = تتساقط الكبسولات دائمًا. تجنّب الضارة.
twist-thunder = يضرب البرق كل بضع ثوانٍ.
twist-shrinking = يصغر مضربك كلما طالت سلسلتك.
twist-pinball = القاع ينقذ الكرة السريعة، لكنه ينهي سلسلتك.
rule-night = غطسة ليلية
rule-heavyball = كرة ثقيلة
rule-allbombs = كلها قنابل
rule-onelife = حياة واحدة
rule-swarm = حشد
rule-wind = ريح
rule-guns = مدافع
rule-sticky = مضرب لاصق
rule-tiny = مضرب صغير
rule-rain = مطر كبسولات
rule-thunder = عاصفة رعدية
rule-shrinking = انكماش
rule-pinball = بينبول
medal-bronze = ميدالية برونزية
medal-silver = ميدالية فضية
medal-gold = ميدالية ذهبية
medal-earned = ربحتها!
calendar = التقويم
month-of-year =
    { $month ->
        [1] يناير { $year }
        [2] فبراير { $year }
        [3] مارس { $year }
        [4] أبريل { $year }
        [5] مايو { $year }
        [6] يونيو { $year }
        [7] يوليو { $year }
        [8] أغسطس { $year }
        [9] سبتمبر { $year }
        [10] أكتوبر { $year }
        [11] نوفمبر { $year }
       *[12] ديسمبر { $year }
    }

## Controls

setting-controls = التحكم
controls-detail = الرأس، الزر، المفاتيح
steer-hand = يدي
steer-head = رأسي
steer-switch = زر واحد
steer-how-hand = أو مفاتيح أو فأرة أو وحدة تحكم
steer-how-head = أدر رأسك لتوجّه. افتح فمك لتختار
steer-how-switch = أي مفتاح أو زر
scan-time = المدة على كل زر
no-holding = ضغطة دون إطالة
adopt-head = التوجيه برأسك؟
adopt-switch = اللعب بزر واحد؟
adopt-how-head = أدر رأسك نحو «نعم» واثبت.
adopt-how-switch = اضغط حين تضيء «نعم».
how-to-scan = اضغط عندما يضيء اختيارك
head-hint = دون يدين؟ أبقِ فمك مفتوحًا جيدًا.
ask-for-face = انظر إلى الشاشة
posture-head = أدر رأسك، أو مِل.
how-to-choose-head = اثبت على زر، أو افتح فمك.
offer-by-head = انظر هنا واثبت
menu-by-looking = انظر بعيدًا للقائمة
tip-smash-head = الساحقة: افتح فمك عند وصول الكرة
tip-switch = اضغط لتثبيت التصويب. للقائمة، انتظر فقط.
gamepad-lost = انفصلت وحدة التحكم.
keys-and-buttons = المفاتيح والأزرار
keys-table-menus = قوائم
keys-table-onepaddle = مضرب واحد
keys-table-twopaddles = مضربان
keys-table-pongalone = بونغ للاعب
keys-table-pongfortwo = بونغ للاعبَين
restore-keys = استعادة الكل
press-a-key = اضغط مفتاحًا أو زرًا
key-clash = المفتاح { $key } مستخدم في: { $action }
action-of-player = اللاعب { $number }: { $action }
action-up = أعلى
action-left = يسار
action-down = أسفل
action-right = يمين
action-nextbutton = الزر التالي
action-confirm = اختيار
action-previouspage = صفحة سابقة
action-nextpage = صفحة تالية
action-finishtyping = إنهاء الكتابة
action-endpractice = إنهاء التجربة
action-pause = توقف
action-serve = إرسال
action-smash = ساحقة
action-grab = مسك

## Sight and language

setting-sight = الرؤية
sight-detail = النص، الكرة، التباين
sight-largetext = نص كبير
sight-largeball = كرة أكبر
sight-plain = خلفية بسيطة
language = اللغة
language-note = أعدّ الترجمات نموذج آلي. لم يراجعها أحد من أهل اللغة.
language-needs-font = تحتاج هذه اللغة إلى خط. ثبّت { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = أول موجة
level-name-little-fish = سمكة صغيرة
level-name-short-fuse = فتيل قصير
level-name-shoals = أسراب
level-name-sail-away = إبحار
level-name-the-puffer = النفّاخة
level-name-hard-shell = صدفة صلبة
level-name-turtle = سلحفاة
level-name-back-door = باب خلفي
level-name-pearl = لؤلؤة
level-name-staghorn = قرن الأيل
level-name-the-crab = السلطعون
level-name-undertow = تيار خفي
level-name-kelp = طحالب
level-name-jellyfish = قنديل البحر
level-name-whirlpool = دوامة
level-name-whale = حوت
level-name-the-eel = الأنقليس
level-name-locks = أقفال
level-name-anchor = مرساة
level-name-treasure-chest = صندوق الكنز
level-name-portcullis = بوابة القلعة
level-name-submarine = غواصة
level-name-the-octopus = الأخطبوط
level-name-wormhole = ثقب دودي
level-name-hourglass = ساعة رملية
level-name-volcano = بركان
level-name-kraken = كراكن
level-name-the-great-wave = الموجة الكبرى
level-name-the-angler = سمكة الفانوس
level-name-starfish = نجم البحر
level-name-fireworks = ألعاب نارية
level-name-seahorses = أحصنة البحر
level-name-powder-room = مخزن البارود
level-name-galaxy = مجرّة
level-name-side-by-side = جنبًا إلى جنب
level-name-handshake = مصافحة
level-name-two-hearts = قلبان
level-name-the-divide = الفاصل
level-name-crossed-wires = أسلاك متشابكة
level-name-twin-towers = برجان
level-name-high-and-low-tide = مدّ وجزر
level-name-puddle = بِركة
level-name-rubber-duck = بطة مطاطية
level-name-rainbow = قوس قزح
level-name-bubbles = فقاعات
level-name-umbrella = مظلة
level-name-goldfish = سمكة ذهبية
level-name-sandcastle = قلعة رملية
level-name-big-splash = رشّة كبيرة
level-name-sunrise = شروق
level-name-lighthouse = منارة
level-name-dominoes = دومينو
level-name-pier = رصيف
level-name-crab = سلطعون
