### Russian
### This file is model-translated. No native speaker has checked it.
###
### Glossary:
### paddle = ракетка
### ball = мяч
### brick = блок
### wall = стена
### level = уровень
### run = партия
### dive = заплыв
### depth = глубина
### upgrade = усиление
### capsule = капсула
### boss = босс
### smash = смэш
### grab = захват
### flick = рывок
### serve = подача
### return = отбив
### combo = комбо
### streak = серия
### pearl = жемчужина
### deed = подвиг
### tide = прилив
### pack = набор
### kit = сумка
### reach = размах
### Daily = Заплыв дня
### Endless = Без конца
### Adventure = Приключение
### one switch = одна кнопка
### switch (a brick) = рычаг
### gamepad = геймпад

## This language

language-name = Русский
language-direction = left-to-right
language-number = 1 000,5
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = в самой игре произошла ошибка
back = Назад
cancel = Отмена
done = Готово
yes = Да
no = Нет
on = Вкл
off = Выкл
percent = { $percent }%
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
pearls =
    { $count ->
        [one] { $count } жемчужина
        [few] { $count } жемчужины
       *[many] { $count } жемчужин
    }
levels =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    }
opening = Открываем…
main-menu = В меню
play-again = Ещё раз
move-to-dwell = Шевельнись, чтобы запустить кольцо, или сожми кулак
page-number = Стр. { $number } из { $count }
sound-off = Без звука
sound-on = Со звуком
trace-stopped = Запись трассы прервана: { $why }

## Names

creature-fish = Рыбка
creature-crab = Краб
creature-turtle = Черепаха
creature-octopus = Осьминог
creature-whale = Кит
creature-starfish = Звезда
creature-jelly = Медуза
creature-penguin = Пингвин
difficulty-easy = Легко
difficulty-normal = Средне
difficulty-hard = Сложно
world-shallows = Мелководье
world-reef = Риф
world-kelp = Морской лес
world-wreck = Обломки
world-abyss = Бездна
paddle-foam = Ракетка-пена
paddle-clownfish = Ракетка-клоун
paddle-shark = Ракетка-акула
paddle-submarine = Ракетка-подлодка
paddle-royal = Царская ракетка
ball-moon = Мяч-луна
ball-beach = Пляжный мяч
ball-eyeball = Мяч-глаз
ball-urchin = Мяч-ёж
ball-sun = Мяч-солнце
trail-wake = След-волна
trail-bubbles = След-пузыри
trail-glitter = След-блёстки
trail-hearts = След-сердца
trail-rainbow = След-радуга
no-starter = Ничего
player-number = Игрок { $number }

## Bricks and capsules

brick-plain = Стекло: один удар
brick-bomb = Взрывает соседние блоки
brick-steel = Сталь не разбить
brick-drift = Плавает туда-сюда
brick-shell = Бей сверху, сбоку или смэшем
brick-heal = Заживает, если не трогать
brick-left = Течение сносит мяч влево
brick-right = Течение сносит мяч вправо
brick-switch = Открывает ближние ворота
brick-gate = Ворота: их откроет рычаг
brick-portal = Ведёт к блоку с той же буквой
capsule-help-wide = Ракетка шире
capsule-help-multiball = Ещё два мяча
capsule-help-slow = Мяч медленнее
capsule-help-catch = Ненадолго держит мяч
capsule-help-laser = Стреляет сам
capsule-help-fireball = Прожигает блоки
capsule-help-shield = Спасёт один раз
capsule-help-life = Ещё жизнь
capsule-help-narrow = Не лови: сужает ракетку
capsule-help-fast = Не лови: ускоряет мяч
capsule-wide = ШИРЕ
capsule-multiball = МЯЧИ
capsule-slow = ТИШЕ
capsule-catch = КЛЕЙ
capsule-laser = ЛАЗЕР
capsule-fireball = ОГОНЬ
capsule-shield = ЩИТ
capsule-life = ЖИЗНЬ
capsule-narrow = УЗКО
capsule-fast = ТУРБО

## Upgrades

upgrade-held = У тебя { $copies }. Повтор: { $more }
upgrade-twin = Дубль
upgrade-effect-twin = В каждой подаче на мяч больше.
upgrade-again-twin = ещё один мяч
upgrade-splinter = Щепка
upgrade-effect-splinter = Смэш откалывает ещё один мяч.
upgrade-again-splinter = откалывает ещё один
upgrade-shoal = Стайка
upgrade-effect-shoal = Новый множитель комбо даёт мяч.
upgrade-again-shoal = ещё один мяч
upgrade-lastgasp = Напоследок
upgrade-effect-lastgasp = Каждый упущенный мяч вызывает молнию.
upgrade-again-lastgasp = молния длиннее
upgrade-drill = Бур
upgrade-effect-drill = После отбива мяч проходит сквозь первый разбитый блок.
upgrade-again-drill = сквозь ещё один
upgrade-anchor = Якорь
upgrade-effect-anchor = Мяч бьёт вдвое сильнее и ломает броню снизу.
upgrade-again-anchor = ещё сильнее
upgrade-seeker = Ищейка
upgrade-effect-seeker = На взлёте мяч тянется к блоку или слабому месту.
upgrade-again-seeker = поворот круче
upgrade-homing = Домой
upgrade-effect-homing = Падая, мяч тянется к твоей ракетке.
upgrade-again-homing = поворот круче
upgrade-feather = Пёрышко
upgrade-effect-feather = У самой ракетки мяч замедляется.
upgrade-again-feather = ещё медленнее
upgrade-kindling = Растопка
upgrade-effect-kindling = При каждой подаче мяч горит.
upgrade-again-kindling = горит дольше
upgrade-sweetspot = Серединка
upgrade-effect-sweetspot = Отбив серединой ракетки становится смэшем.
upgrade-again-sweetspot = середина шире
upgrade-skimmer = Рикошет
upgrade-effect-skimmer = Удар о борт на взлёте становится смэшем.
upgrade-again-skimmer = жжёт больше блоков
upgrade-sling = Праща
upgrade-effect-sling = Любой бросок — смэш, а захват копится быстрее.
upgrade-again-sling = ещё быстрее
upgrade-depthcharge = Морская мина
upgrade-effect-depthcharge = После каждого 4-го отбива первый задетый блок взрывается.
upgrade-again-depthcharge = чаще
upgrade-powderkeg = Порох
upgrade-effect-powderkeg = Три блока в каждой стене станут бомбами.
upgrade-again-powderkeg = ещё три
upgrade-shockwave = Цунами
upgrade-effect-shockwave = Каждый взрыв бьёт дальше в стороны.
upgrade-again-shockwave = ещё дальше
upgrade-shrapnel = Осколки
upgrade-effect-shrapnel = Каждый взрыв стреляет вверх.
upgrade-again-shrapnel = залп больше
upgrade-harpoon = Гарпун
upgrade-effect-harpoon = При каждом отбиве ракетка стреляет.
upgrade-again-harpoon = ещё выстрел
upgrade-torpedo = Торпеда
upgrade-effect-torpedo = Каждый третий меткий выстрел даёт взрыв.
upgrade-again-torpedo = чаще
upgrade-static = Искра
upgrade-effect-static = Каждый седьмой разбитый блок бьёт искрой в соседа.
upgrade-again-static = чаще
upgrade-dynamo = Динамо
upgrade-effect-dynamo = Движение ракетки заряжает молнии.
upgrade-again-dynamo = заряд быстрее
upgrade-thunderclap = Гром
upgrade-effect-thunderclap = Смэш вызывает молнию.
upgrade-again-thunderclap = молния длиннее
upgrade-fork = Вилка
upgrade-effect-fork = Любая молния бьёт ещё в два блока.
upgrade-again-fork = ещё два
upgrade-livewire = Разряд
upgrade-effect-livewire = Молния взрывает первый блок на своём пути.
upgrade-again-livewire = ещё один взрыв
upgrade-salvage = Находка
upgrade-effect-salvage = Каждый 12-й разбитый блок даёт хорошую капсулу.
upgrade-again-salvage = чаще
upgrade-magnet = Магнит
upgrade-effect-magnet = Хорошие капсулы плывут к ракетке, плохие — прочь.
upgrade-again-magnet = тянет сильнее
upgrade-alchemy = Алхимия
upgrade-effect-alchemy = Вместо плохих капсул — ОГОНЬ. Любая пойманная даёт молнию.
upgrade-again-alchemy = молния длиннее
upgrade-outrigger = Катамаран
upgrade-effect-outrigger = Ракетка растёт вместе с комбо.
upgrade-again-outrigger = растёт быстрее
upgrade-net = Сеть
upgrade-effect-net = Сеть один раз вернёт последний мяч. Чинится на каждом боссе.
upgrade-again-net = ещё сеть
price-narrowerpaddle = Цена: ракетка сузится
price-fasterball = Цена: мяч быстрее
price-fewerpoints = Цена: меньше очков
price-life = Цена: одна жизнь

## Pong

opponent-angles = Рыба-меч
opponent-style-angles = бьёт по углам
opponent-spin = Угорь
opponent-style-spin = крутит мяч
opponent-smash = Рыба-молот
opponent-style-smash = любит смэш
pong-you-win = Победа! { $won }:{ $lost }
pong-computer-wins = Победил компьютер { $won }:{ $lost }
pong-left-wins = Победа слева { $won }:{ $lost }
pong-right-wins = Победа справа { $won }:{ $lost }

## The camera and the sensor

camera-no-camera = Камеры нет. Подключи её.
camera-no-such-camera = Нет камеры «{ $detail }». Подключи её или см. `wavebreaker cameras`.
camera-not-colour = Устройство не даёт цветной картинки. Подключи веб-камеру.
camera-missing-packages = Этой камере нужен GStreamer. Установи { $detail } (названия для Debian и Ubuntu).
camera-no-libcamera-picture = libcamera не даёт картинку со встроенной камеры. Обнови систему или подключи USB-камеру.
camera-busy = Камера занята другой программой. Закрой эту программу.
camera-unplugged = Камера отключилась. Подключи её снова.
camera-driver = Сбой камеры. Отключи её и подключи снова. ({ $detail })
camera-stalled = Кадры не приходят. Проверь кабель камеры или источник видео.
camera-frozen = Картинка застыла. Проверь выключатель камеры или переподключи её.
camera-covered = Картинка чёрная. Открой объектив или включи свет.
camera-damaged = Камера шлёт испорченные кадры. Попробуй другой USB-порт.
camera-crashed = Сбой камеры. Подожди, она перезапускается.
camera-shunned = В прошлый раз эта камера закрыла игру. Возьми другую или см. docs/camera.md. «Другая камера» проверит её снова.
camera-unreadable = Видео не читается: { $detail }. Проверь путь после --video.
camera-ended = Видео кончилось. Запусти его снова, чтобы играть рукой.
camera-cut-short = Видео оборвалось посреди кадра. Проверь программу, которая его записала.
camera-garbage = Это видео — не поток Y4M. Преобразуй его в ffmpeg с -f yuv4mpegpipe.
camera-pixel-format = Формат пикселей видео не подходит. Преобразуй его в ffmpeg с -pix_fmt yuv420p.
camera-raw-sensor = Это простая матрица, она даёт картинку только через libcamera. Выбери камеру с libcamera в названии.
camera-forbidden-linux = Нет доступа к камере. Добавь себя в группу video и войди в систему снова.
camera-forbidden-windows = Нет доступа к камере. В Параметрах Windows (Конфиденциальность, Камера) разреши его классическим приложениям.
camera-forbidden = Нет доступа к камере. Разреши его в системных настройках приватности.
camera-too-large = Видео больше предела { $side } x { $side } пикс. Уменьши его.
sensor-closed = Порт датчика не открывается ({ $detail }). Подключи его или проверь имя после --sensor.
sensor-unplugged = Датчик отключился. Подключи его снова.
sensor-silent = Датчик не шлёт расстояния. Проверь его скетч и --baud.
sensor-unreadable = Датчик шлёт «{ $detail }», а не одно или два расстояния. Проверь его скетч и --baud.
models-fix-windows = Распакуй весь zip или запусти scripts/fetch-models и перезапусти игру.
models-fix = Запусти scripts/fetch-models или переустанови и перезапусти игру.
models-missing = Нет файла { $file }. { $fix }
models-damaged = Файл { $file } повреждён или другой версии. { $fix }
models-no-runtime = Нет библиотек Microsoft Visual C++. Установи их с aka.ms/vc14/vc_redist.{ $processor }.exe и перезапусти игру.
models-cannot-run = Нейросети для рук тут не работают: { $why }
advice-dark = Темно. Включи свет перед собой.
advice-backlit = Сзади яркий свет. Повернись к нему или закрой его.
camera-looking = Ищем камеру…
camera-off = Камера выключена. Включи её в настройках.
advice-pans = Камера движется. Отключи автокадрирование или закрепи её.
advice-edge = Рука у самого края. Сдвинь её к середине.
advice-flicker = Лампа мерцает. Задай в камере частоту своей электросети: 50 или 60 Гц.
advice-slow = Камера тормозит. Обычно помогает яркий свет.
hand-is-barred = Чтобы играть рукой, опусти её, подними и поводи.
lost-the-camera = Камера пропала
nobody-moves = Нет движения
steering-body = Управление: тело
steering-motion = Управление: движение
sensor-sees-no-hand = Над датчиком нет руки
steering = Управление: { $controllers }
use-keys = Клавиши
use-keys-or-mouse = Клавиши, мышь
controller-hand = рука
controller-keys = клавиши
controller-mouse = мышь
controller-sensor = датчик
controller-head = голова
controller-gamepad = геймпад
controller-switch = кнопка
controller-computer = компьютер

## Saved data

saved-part-set-aside = Отложено только это: { $summary }.
saved-unreadable-restored = Он не читается ({ $why }), взята последняя целая копия.
saved-unreadable-new = Он не читается ({ $why }) и начат заново.
saved-missing = Файл { $name }.json пропал, взята последняя целая копия
saved-damaged = Файл { $name }.json повреждён. { $damage } Он сохранён как { $copy }
saved-old-spare = Старые несохранённые изменения не взяты: есть сохранение новее. Они лежат в { $copy }
saved-newer = Файл { $path } из более новой Wavebreaker: он не тронут, изменения не сохраняются
saved-cannot-write = Пока не сохранить { $path }: { $why }
now-saved = Изменения сохранены.
not-saved-question = Последние изменения не сохранены. Если выйти, они могут пропасть.
stay = Остаться

## Your levels

name-is-empty = в имени нужна буква или цифра
name-is-taken = набор «{ $name }» уже есть
add-wrong-kind = { $name } — не уровень, не таблица и не картинка
add-too-large = { $name } больше предела в 64 МиБ
cannot-copy = не скопировать { $name }: { $why }
cannot-write = не записать { $path }: { $why }
pack-missing = Не найдено: { $path }
pack-may-lack-file = В { $path } может не хватать файла. У этой старой партии нет списка файлов
pack-lacks-file = В { $path } нет файла { $file }
pack-lost-levels =
    { $count ->
        [one] В наборе «{ $title }» нет { $count } уровня, ещё не пройденного в этой партии
        [few] В наборе «{ $title }» нет { $count } уровней, ещё не пройденных в этой партии
       *[many] В наборе «{ $title }» нет { $count } уровней, ещё не пройденных в этой партии
    }
pack-too-short =
    { $count ->
        [one] В { $path } всего { $count } уровень, а эта партия уже на уровне { $level }
        [few] В { $path } всего { $count } уровня, а эта партия уже на уровне { $level }
       *[many] В { $path } всего { $count } уровней, а эта партия уже на уровне { $level }
    }
levels-reloaded = Уровни обновлены
numbered-level = { $number }  { $name }
folder-unreadable = Папка не читается: { $why }
sets =
    { $count ->
        [one] { $count } сборник
        [few] { $count } сборника
       *[many] { $count } сборников
    }
folder = Папка
has-an-error = Есть ошибка
make-a-level-of-it = Сделать уровень
draft-not-saved = Не сохранено
draft-of-moved-file = Черновик без файла
choose-in-dialog = Выбери файл в другом окне.
no-packs = Нарисуй новый набор или добавь файл уровня, таблицу или картинку.
add-question = Выбрать файл? Понадобится мышь.
folder-question = Открыть папку? Чтобы вернуться, понадобится мышь.
new-pack = Создать
add = Добавить
add-levels = Добавить
no-file-manager = Менеджер файлов не ответил. Папка: { $path }
nothing-added = Ничего не добавлено. Можно открыть папку и положить файлы туда.
added = Добавлено: { $name }
not-added = Не добавлено: { $why }
pack-deleted = Удалено. Копия лежит в { $path }
not-deleted = Не удалено: { $why }
shared = Отправь { $path } другу: пусть добавит в «Мои уровни».
not-shared = Файл не создан: { $why }
sharing-cancelled = Файл не создан.
bare-folder = В самой этой папке нет файлов уровней.
by-author = Автор: { $author }
left-out = Пропущено: { $why }
from-level = С уровня { $number }
look-inside = Заглянуть
edit-a-copy = Править копию
edit = Править
pack-levels = Уровни
top-ten = Топ-10
play-as-duo = Играть в Дуэт
rename = Назвать
delete-pack-question = Удалить набор?
share = Другу
share-question = Сохранить набор в файл? Понадобится мышь.
problems =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
warnings =
    { $count ->
        [one] { $count } замечание
        [few] { $count } замечания
       *[many] { $count } замечаний
    }
share-title = Поделиться набором
not-renamed = Имя прежнее: { $why }
type-new-name = Введи новое имя
rename-keeps = Прогресс и рекорды сохранятся.
warnings-title = Что проверить

## The daily dive

daily-helped = { $points } с помощью
daily-line =
    { $count ->
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · серия: { $count } день
        [few] Wavebreaker { $date } · { $world } { $walls } · { $points } · серия: { $count } дня
       *[many] Wavebreaker { $date } · { $world } { $walls } · { $points } · серия: { $count } дней
    }
daily-cleared = Заплыв дня пройден!
daily-over = Заплыв дня окончен
daily-today = Заплыв дня
walls-cleared = Пройдено стен: { $cleared } из { $count }
daily-best = Рекорд дня: { $score }
copied = В буфере
paste-before-quitting = Вставь до выхода из игры
copy-to-share = Скопировать
daily-next = Новый заплыв будет в полночь.
cannot-copy-line = Не скопировать строку: { $why }

## Games

game-classic = Приключение
pitch-classic = Пять миров, пять боссов
game-bonus = Приключение
game-endless = Без конца
pitch-endless = Ныряй и бери усиления
game-daily = Заплыв дня
pitch-daily = Короткий, каждый день новый
game-splash = Брызги
pitch-splash = Двигайся! Для всех
game-duo = Дуэт
pitch-duo = Две руки, два мяча
game-pong = Понг
pitch-pong = На одного или двоих
game-cutout = Силуэт
pitch-cutout = Отойди и впишись в проём
game-turns = По очереди
pitch-turns = Приключение на 2–4
door-adventure = Приключение
door-dive = Заплыв
door-together = Вместе
stage-bonus = Бонус-уровень
stage-level = Уровень { $number }
stage-wall = Стена { $number } из { $count }
help-daily = Пройди пять стен. В этот день они у всех одинаковые.
stage-depth = Глубина { $number }
stage-turn = Ход { $number }
players-two = Два игрока
players-three = Три игрока
players-four = Четыре игрока
three-turns-each = По три хода
players-one = Один игрок
against-computer = Против компьютера: { $difficulty }
a-hand-each = По одной руке
both-your-hands = Двумя руками
keys-pong-open = { $steer1 } — двигать   ·   Второй игрок: { $steer2 }   ·   { $serve } — подача
keep-streak =
    { $count ->
        [one] Продли серию: { $count } день
        [few] Продли серию: { $count } дня
       *[many] Продли серию: { $count } дней
    }

## Help

keys-steer-and-serve = { $steer1 } — двигать   ·   { $serve } — подача
help-adventure = Не роняй мяч и разбивай блоки.
help-steer = Води рукой
help-steer-keys = { $steer1 } или мышь
help-smash = Рывок вверх — смэш
help-smash-keys = { $smash1 } или клик
help-grab = Кулак — захват
help-grab-keys = { $grab1 } или правая кнопка
help-pause = Опусти — пауза
help-pause-keys = { $pause }
help-adventure-tips =
    Попадай в блок каждым ударом, и очки умножатся.
    Ракетка с золотой каймой при отбиве пустит молнию.
    Целься в золотую мишень босса и избегай красных зон.
help-endless = Ныряй как можно глубже. Каждая пятая стена — босс.
help-dive-tips =
    После стены бери одно усиление. Каждое можно взять трижды.
    Каждое ускоряет мяч, сужает ракетку и делает боссов крепче.
help-turns = Набери больше всех очков за три раунда.
help-turns-tips =
    В каждом раунде у всех одна и та же стена.
    Ход идёт, пока не пройдёшь стену или не упустишь два мяча.
keys-duo = { $steer1 } — красная   ·   { $steer2 } — синяя   ·   { $serve } — подача
help-duo = Мяч отскакивает только от ракетки своего цвета.
help-duo-steer = По руке на каждую
help-duo-steer-keys = { $steer1 } и { $steer2 }
help-clap = Хлопок — волна
help-clap-when = Когда обе шкалы полны
help-two-smash-keys = { $smash1 } и { $smash2 }
help-two-grab-keys = { $grab1 } и { $grab2 }
help-duo-tips =
    Красным и синим блокам нужен мяч их цвета. Волна бьёт любые.
    Если держать ракетки одну на другой, мячи пролетят сквозь них.
keys-cutout = { $steer1 } и { $steer2 } — двигать руки   ·   { $serve } — старт
help-cutout = Повтори форму проёма, пока стена не подошла.
help-cutout-move = Отойди назад. Можно играть с другом
help-cutout-keys = { $steer1 } и { $steer2 } — руки   ·   { $grab1 } и { $grab2 } — кулак   ·   { $lean } — наклон
help-cutout-tips =
    Если ты близко к камере, просто держи руки в кольцах.
    Всего сорок стен, а промах стоит сердца.
keys-splash = Двигайся под мячом: мышь или { $steer1 }
help-splash = Всё, что движется, становится водой и подкидывает мяч.
help-splash-move = Руками, ногами, игрушками, с друзьями
help-splash-tips =
    Брызни на мяч слева, и он полетит вправо.
    Каждый пройденный уровень возвращает сердце.
keys-pong-two = { $steer1 } — слева   ·   { $steer2 } — справа   ·   { $serve } — подача
help-pong-alone = Твоя ракетка — красная, слева
help-pong-alone-keys = { $steer1 } — двигать   ·   { $smash1 } — смэш
help-pong = Забей мяч за ракетку соперника. Игра до семи очков.
help-pong-two = Води рукой вверх и вниз
help-pong-two-keys = { $steer1 } и { $steer2 } — двигать   ·   { $smash1 } и { $smash2 } — смэш
help-pong-tips =
    Отбей мяч на ходу, и он закрутится в ту же сторону.
    Рывок к сетке — это смэш.
help-bricks = В стене
help-capsules = Капсулы
help-upgrades = Твои усиления
hand-lesson = Обучение
brick-wood = Дерево: два удара
brick-stone = Камень: три-четыре удара
brick-crystal = Кристалл: от пяти ударов
brick-with-capsule = Роняет капсулу

## Keys

key-comma = Запятая
key-full-stop = Точка
key-semicolon = Тчк с зпт
key-quote = Кавычка
key-enter = Enter
key-space = Пробел
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-backspace = Backspace
key-pageup = PgUp
key-pagedown = PgDn
key-shift = Shift
key-control = Ctrl
key-numbered = Кл. { $number }
pad-stick = Стик
pad-right-stick = Правый стик

## In play

times = ×{ $number }
duo-apart = Разведи ракетки!
duo-clap = Хлопок! Столкни ракетки друг с другом
pong-rally = Отбито { $count }
pong-first-to-seven = Игра до семи очков
cutout-excused = Сердце цело
cutout-streak = Серия { $count }
cutout-fist = Кулак
cutout-open = Ладонь
cutout-sit-up = Прямо
cutout-lean-left = ← Наклон
cutout-lean-right = Наклон →
cutout-both-outside = Обе руки не попали в кольца
cutout-left-outside = Левая рука не попала в кольцо
cutout-right-outside = Правая рука не попала в кольцо
cutout-left-not-fist = Левая рука не сжата в кулак
cutout-right-not-fist = Правая рука не сжата в кулак
cutout-left-not-open = Левая ладонь не раскрыта
cutout-right-not-open = Правая ладонь не раскрыта
cutout-head-outside = Голова не попала в проём
cutout-step-back = Отойди, чтобы играть всем телом
cutout-warm-up = Помаши руками вверху!
cutout-match = Держи руки на белых линиях
cutout-other-arm = Шевельни другой рукой — и она в игре
cutout-perfect = Идеально!
cutout-through = Есть!
cutout-crash-head = Ой, голова!
cutout-crash-shoulder = Ой, плечо!
cutout-crash-elbow = Ой, локоть!
cutout-crash-hand = Ой, рука!
cutout-best = Лучшая
cutout-worst = Худшая
pose-teapot = Чайник
pose-crab = Краб
pose-muscles = Силач
pose-cactus = Кактус
pose-robot = Робот
pose-scarecrow = Пугало
pose-aeroplane = Самолёт
pose-starfish = Звезда
pose-rocket = Ракета
pose-ballerina = Балет
pose-disco = Диско
pose-superhero = Супергерой
pose-chicken = Курица
pose-monkey = Макака
pose-penguin = Пингвин
pose-shrug = Не знаю
pose-moose = Лось
pose-banana = Банан
pose-archer = Лучник
pose-waiter = Поднос
pose-statue = Статуя
pose-snake = Змея
pose-windmill = Мельница
pose-traffic = Регулировщик
pose-gorilla = Горилла
pose-guitar = Гитарист
pose-arch = Арка
pose-champions = Чемпионы
pose-friends = За руки
pose-bridge = Мост
pose-see-saw = Качели
miss-wrong-paddle = Не та ракетка
miss-stacked = Ракетки одна на другой
miss-still = Тут нет движения
miss-near = Чуть мимо
miss-left = Надо было правее
miss-right = Надо было левее
miss-high = Надо было ниже
miss-low = Надо было выше
boss-arrives-puffer = А вот и иглобрюх!
boss-beaten-puffer = Иглобрюх побеждён!
boss-arrives-crab = А вот и краб!
boss-beaten-crab = Краб побеждён!
boss-arrives-eel = А вот и угорь!
boss-beaten-eel = Угорь побеждён!
boss-arrives-octopus = А вот и осьминог!
boss-beaten-octopus = Осьминог побеждён!
boss-arrives-angler = А вот и удильщик!
boss-beaten-angler = Удильщик побеждён!
boss-advice-puffer = Сбей иглы и бей, когда он сдувается
boss-advice-crab = Сбей обе клешни, а потом переверни его
boss-advice-eel = Бей в золотой хвост
boss-advice-octopus = Его щиты идут за твоей рукой. Бей мимо них
boss-advice-angler = Твоя рука — фонарь. Бей в огонёк-приманку
smash = Смэш!
bullseye = В яблочко! { $points }
stung = Ужалил!
angrier = Злится!
score-to-pass = Цель: { $score }
new-best = Рекорд!
best-score = Рекорд { $score }
round = Раунд { $number } из { $count }
star-boss = Победи босса
star-cleared = Пройди стену
star-flawless = Не теряй жизни
star-within = Успей за { $time }
star-combo = Набери комбо ×{ $multiple }
star-catches =
    { $count ->
        [one] Поймай { $count } капсулу
        [few] Поймай { $count } капсулы
       *[many] Поймай { $count } капсул
    }
star-smashes =
    { $count ->
        [one] Сделай { $count } смэш
        [few] Сделай { $count } смэша
       *[many] Сделай { $count } смэшей
    }
star-unstung = Не дай ужалить
star-to-go = Ещё { $count }
star-time-left = Ещё { $time }
tip-throw-hand = Прицелься и раскрой ладонь для броска
tip-throw = Прицелься и отпусти для броска
tip-rings = Помести руки в кольца, пока стена не подошла
tip-smash-pong = Смэш: встреть мяч рывком руки к сетке
tip-smash-hand = Смэш: встреть мяч рывком руки вверх
tip-smash-mouse = Смэш: кликни, когда мяч подлетит
tip-smash-keys = Смэш: нажми { $key }, когда мяч подлетит
tip-grab-hand = Захват: сожми кулак, чтобы поймать мяч и прицелиться
tip-grab-mouse = Захват: держи правую кнопку, чтобы поймать мяч и прицелиться
tip-grab-keys = Захват: держи { $key }, чтобы поймать мяч и прицелиться
tip-splash = Двигайся под мячом, чтобы подкинуть его
tip-hold = Держи { $keys }
offer-by-hand = Задержи руку здесь
offer-by-keys = Кликни тут или нажми { $key }
menu-by-waving = Меню: помаши здесь
menu-by-reaching = Меню: дотянись сюда
menu-by-lowering = Меню: опусти руку
how-to-choose = Замри на кнопке или сожми над ней кулак.
menu = Меню
ready-when-you-are = Ждём только тебя
move-to-play-on = Шевельнись и играй
sensor-to-play-on = Поднеси руку к датчику, чтобы продолжить
play-on-by-keys = Нажми { $keys } для игры клавишами   ·   { $pause } — меню
click-to-skip = Клик — пропуск
key-skips = { $key } — пропуск
click-to-serve = Клик — подача

## Asking for a hand

ask-to-start-raise = Подними руку, и начнём
ask-to-steer-raise = Подними руку и управляй
ask-to-go-on-raise = Подними руку, и продолжим
ask-to-play-on-raise = Подними руку и играй дальше
ask-both-raise = Подними обе руки
ask-other-raise = Подними другую руку
ask-good-picture-raise = Видно хорошо. Подними руку.
ask-to-start-wave = Помаши рукой, и начнём
ask-to-steer-wave = Помаши рукой и управляй
ask-to-go-on-wave = Помаши, и продолжим
ask-to-play-on-wave = Помаши и играй дальше
ask-both-wave = Помаши двумя руками
ask-other-wave = Помаши другой рукой
ask-good-picture-wave = Видно хорошо. Помаши рукой.
how-to-raise = Держи ладонь сбоку от лица, раздвинув пальцы, или помаши.
how-to-wave = Быстро махни три раза в стороны рядом с лицом.
overlooked-raise = Покажи ладонь
overlooked-wave = Помаши рукой
posture-standing = Держи локоть у тела.
posture-desk = Поставь локоть на стол.
wave-needed = Нужно помахать. { $cause }

## Between levels

arm-may-rest = Чтобы отдохнуть, убери руку из кадра. Игра подождёт.
arm-needs-rest =
    { $count ->
        [one] Рука поднята уже { $count } минуту. Отдохни или смени руку.
        [few] Рука поднята уже { $count } минуты. Отдохни или смени руку.
       *[many] Рука поднята уже { $count } минут. Отдохни или смени руку.
    }
run-saved = Партия сохранена
run-saving = Сохраняем партию…
run-not-saved = Партия не сохранена
combines-with = Сочетается: { $upgrade }
new-choices = Новый выбор
next-boss = Дальше, на глубине { $depth }: босс { $name }
next-wall = Дальше, на глубине { $depth }: { $name }
take-upgrade = Выбери усиление
upgrade-pressure = Каждое ускоряет мяч, сужает ракетку и делает боссов крепче.
your-turn = { $name }, твой ход
ready = Начать
change-seats = Поменяйтесь местами
your-initials = Твои инициалы
erase = Стереть
reached-depth = Твоя глубина: { $depth }
a-draw = Ничья
player-wins = Победа: { $name }
victory = Победа!
game-over = Конец игры
best-yet = Новый рекорд
place-in-top-ten = { $place }-е место в топ-10
sign-score = Подписать счёт
this-pack = Этот набор
retry-level = Переиграть
restart-question = Бросить эту партию и начать заново?
restart = Заново
paused = Пауза
resume = Играть
bonus-flawless = Без потерь! +{ $points }
bonus-cleared = Пройдено +{ $points }
starts-in = Старт через { $seconds }
next-world = Дальше, со всеми жизнями: { $world }
next-level = Дальше
world-cleared = { $world }: пройдено
level-of-cleared = Уровень { $number } из { $count } пройден
level-cleared = Уровень { $number } пройден
fix-levels =
    Исправь или верни файл, указанный справа, и партия продолжится.
    Можно выйти и продолжить её позже.
    Если набор перемещён, открой его разок в «Моих уровнях».
skip-levels-question = Убрать из партии сломанные и пропавшие уровни? Если дальше нет других, партия закончится.
skip-levels = Пропустить их
waiting-for-levels = Ждём твои уровни
replay-for-stars = Добрать звёзды
spend-pearls = За покупками

## The title

streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
streak-to-keep =
    { $count ->
        [one] { $count } день подряд: нырни сегодня
        [few] { $count } дня подряд: нырни сегодня
       *[many] { $count } дней подряд: нырни сегодня
    }
bonus-open = Открыт бонус-уровень
stars-to-bonus =
    { $count ->
        [one] { $count } звезда до бонус-уровня
        [few] { $count } звезды до бонус-уровня
       *[many] { $count } звёзд до бонус-уровня
    }
can-buy = Можно купить: { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure }: ещё { $count } жемчужина
        [few] { $treasure }: ещё { $count } жемчужины
       *[many] { $treasure }: ещё { $count } жемчужин
    }
score-to-beat = Рекорд дня: { $score } { $initials }
press-any-key = Нажми клавишу
not-you = Не ты?
wavebreaker = Wavebreaker
continue = Продолжить
more = Ещё
treasure = Сокровища
settings = Настройки
help = Помощь
quit = Выйти
your-levels = Мои уровни
play = Играть
map = Карта
delete = Удалить
difficulty = Сложность
make-it-easier = Сделать проще
camera-set-up = Настройка камеры
scores = Рекорды
all-runs = Все партии
quit-question = Выйти из Wavebreaker?

## The map

start-again = Заново
run-stays-saved = Партия сохранится
stars-earned = { $earned } из { $all }
levels-cleared = Пройдено { $cleared } из { $count }

## Settings

camera-picture = Твоя рука и её размах
camera-foreground = Что видно на фоне комнаты
frame-rate =
    { $count ->
        [one] { $count } кадр в секунду
        [few] { $count } кадра в секунду
       *[many] { $count } кадров в секунду
    }
camera-all-well = Всё хорошо.
turn-picture-question = Повернуть картинку? Рука будет управлять иначе.
sensitivity = Чуткость
start-with = Жест старта
mirrored = Зеркально
turn-picture = Поворот
degrees = { $degrees }°
next-camera = Другая камера
next-camera-question = Включить другую камеру?
start-with-raise = Поднять руку
start-with-wave = Помахать: где людно
camera-off-question = Выключить камеру? Понадобятся клавиши или мышь.
setting-sound = Звук
setting-volume = Эффекты
setting-camera = Камера
camera-set-up-detail = Свет, размах, зеркало
make-it-easier-detail = Темп, ракетка, жизни
setting-music = Музыка
setting-shake = Тряска и зум
setting-flashes = Вспышки
setting-fullscreen = Во весь экран
setting-cameraview = Вид с камеры

## The lesson

lesson-pause = Опусти руку для паузы
lesson-pause-detail = Так можно в любой момент.
lesson-play = Играем!
lesson-first-ball = Не роняй мяч.
lesson-steer = Двигай рукой, и ракетка пойдёт навстречу мячу.
skip = Пропуск
fit-sweep-how = Води рукой в стороны, насколько тебе удобно.
fit-sweep = Зажги оба фонаря
fit-lift = Выше руку
fit-lift-how = Поднимай, только пока удобно.
fit-done = В самый раз
fit-done-detail = Теперь размаха хватает на всё поле и все кнопки.
fit-my-reach = Мой размах

## Treasure

starter-effect = Со старта в игре «Без конца». { $effect }
bought = Теперь твоё!
pearls-held =
    { $count ->
        [one] У тебя { $count } жемчужина
        [few] У тебя { $count } жемчужины
       *[many] У тебя { $count } жемчужин
    }
pearls-to-go =
    { $count ->
        [one] Ещё { $count } жемчужина
        [few] Ещё { $count } жемчужины
       *[many] Ещё { $count } жемчужин
    }
buy = Купить

## Saved runs and scores

delete-run-question = Удалить партию навсегда?
delete-which-run = Какую партию удалить?
keep-all-runs = Оставить все
saved-runs = Мои партии
delete-a-run = Удалить партию
days-ago =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[many] { $count } дней назад
    }
hours-ago =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
       *[many] { $count } часов назад
    }
minutes-ago =
    { $count ->
        [one] { $count } минуту назад
        [few] { $count } минуты назад
       *[many] { $count } минут назад
    }
just-now = Только что
with-help = С помощью
high-scores = Рекорды
todays-best = Рекорды дня
no-scores = Рекордов пока нет.
change-game = Сменить игру
change-difficulty = Сменить сложность

## Players

pick-creature = Выбери зверька
new-player = Новый игрок
bring-back = Вернуть
my-days = Мои дни
who-is-playing = Кто играет?
who-is-left = Кто играет слева?
who-is-right = Кто играет справа?
who-goes-first = Кто первый?
who-goes-second = Кто второй?
who-goes-third = Кто третий?
who-goes-fourth = Кто четвёртый?
a-guest = Гость
today = Сегодня
delete-player-question =
    Удалить игрока с его картой, жемчужинами и партиями?
    Вернуть его можно в течение 30 дней.
minutes-played = Минут в игре
widest-sweep = Наибольший размах, в ладонях
player-deleted = Игрок { $name } удалён
weekday-monday = Пн
weekday-tuesday = Вт
weekday-wednesday = Ср
weekday-thursday = Чт
weekday-friday = Пт
weekday-saturday = Сб
weekday-sunday = Вс

## Make it easier

seconds = { $seconds } сек.
of-usual-reach = { $percent }% от обычного
ball-speed = Скорость мяча
paddle-width = Ширина ракетки
no-lives-lost = Вечные жизни
no-flick-or-fist = Без рывка и кулака
time-to-press = Время нажатия
easier-note = Звёзды даются как обычно. Счёт, набранный с помощью, помечается.

## The editor

autopilot-playing = Автопилот играет…
autopilot-stopped = Автопилот остановился: { $why }
autopilot-failed = Автопилот не справился за десять минут.
autopilot-cleared = Побед автопилота: { $cleared } из { $games }. Время: около { $time }. Потеряно жизней за игру: { $lives }.
nothing-to-save = ни в одном уровне нет блока, который мяч может достать и разбить; нарисуй его
file-changed = Файл изменён другой программой.
file-unreadable = Часть файла не удалось прочитать.
saving-makes-a-copy = Файл может быть нужен другой программе, поэтому сохраним в { $name }.
draft-back = Черновик восстановлен.
draft-back-file-changed = Черновик восстановлен, но файл уже изменился. Сохрани, чтобы выбрать одно из двух.
editor-copied = Скопировано. Вставь сюда или в другой уровень.
editor-select-first = Сначала выдели, что вырезать.
editor-copy-first = Сначала скопируй что-то.
tool-brush = Кисть
tool-hint-brush = Клик или { $press } — рисовать   ·   Правый клик или { $erase } — стереть   ·   { $pick } — взять блок
tool-line = Линия
tool-hint-line = Протяни линию или нажми { $press } на её концах   ·   Правая кнопка стирает
tool-box = Рамка
tool-hint-box = Растяни прямоугольник или нажми { $press } в двух углах   ·   Правая кнопка стирает
tool-fill = Залить
tool-hint-fill = Клик или { $press } заливает смежные одинаковые клетки   ·   Правая кнопка стирает их
tool-select = Выбор
tool-hint-select = Мышь или { $press } — выделить, ещё раз — сдвинуть   ·   { $mirror } — отразить   ·   { $cut } — вырезать   ·   { $erase } — стереть
tool-mirror = Зеркало
tool-hint-mirror = Рисует обе половины сразу или отражает выделенное
tool-undo = Отмена
tool-hint-undo = Отменяет последний шаг
tool-redo = Повтор
tool-hint-redo = Повторяет шаг
tool-test = Проба
tool-hint-test = Запускает уровень. { $escape } — назад
tool-copy = Копия
tool-hint-copy = Копирует выделенное, а если его нет — весь уровень
tool-paste = Вставка
tool-hint-paste = Клик или { $press } — вставить   ·   { $mirror } — отразить   ·   { $escape } — отмена
tool-autopilot = Автопилот
tool-hint-autopilot = Покажет, сколько длится уровень
tool-from = Из…
tool-hint-from = Берёт встроенный уровень, картинку, уровни другого набора или игры
tool-duplicate = Дубликат
tool-hint-duplicate = Добавляет копию уровня
tool-remove = − Уровень
tool-hint-remove = Убирает уровень из набора. «Отмена» вернёт его
tool-earlier = Раньше
tool-hint-earlier = Сдвигает уровень на место раньше. Его можно и перетащить по ленте
tool-later = Позже
tool-hint-later = Сдвигает уровень на место позже. Его можно и перетащить по ленте
tool-name = Имя
tool-hint-name = Даёт уровню имя
tool-slower = Тише
tool-hint-slower = Замедляет мяч в этом уровне
tool-faster = Быстрее
tool-hint-faster = Ускоряет мяч в этом уровне
tool-boss = Босс
tool-hint-boss = Перебирает боссов, а потом убирает босса
tool-shape = Форма
tool-hint-shape = Делает клетки квадратными, как для картинки, или снова широкими
tool-world = Мир
tool-hint-world = Перебирает миры: от них зависят вид и музыка уровня
tool-goal = Цель
tool-hint-goal = Перебирает цели для третьей звезды. В файле можно задать любое число
tool-title = Набор
tool-hint-title = Даёт название всему набору
tool-author = Автор
tool-hint-author = Указывает автора набора
tool-more = Ещё
tool-hint-more = Копия и вставка, автопилот, а также имя, скорость, босс, мир и цель уровня
tool-save = В файл
tool-hint-save = Сохраняет весь набор в один файл
tool-close = Выйти
tool-hint-close = Черновик останется до следующего раза
tool-add = + Уровень
tool-hint-add = Добавляет пустой уровень после этого
palette-bricks = Блок   1–9
palette-colours = Цвет
palette-capsules = Капсула
tool-hint-earlier-levels = Прошлые уровни   ·   { $key }
tool-hint-later-levels = Следующие уровни   ·   { $key }
tool-hint-add-row = Добавляет ряд с этого края   ·   { $key }
tool-hint-remove-row = Убирает ряд с этого края   ·   { $key }
tool-hint-add-column = Добавляет столбец с этого края   ·   { $key }
tool-hint-remove-column = Убирает столбец с этого края   ·   { $key }
editor-unreadable =
    { $why }
    Файл не тронут. Исправь его или нарисуй новый уровень.
editor-shut-in =
    { $count ->
        [one] Сталь заперла { $count } блок с меткой ×. Разбивать его не обязательно.
        [few] Сталь заперла { $count } блока с меткой ×. Разбивать их не обязательно.
       *[many] Сталь заперла { $count } блоков с меткой ×. Разбивать их не обязательно.
    }
editor-type-levelname = Введи имя уровня. { $finish } — принять, { $escape } — оставить старое.
editor-type-title = Введи название набора. { $finish } — принять, { $escape } — оставить старое.
editor-type-author = Введи имя автора. { $finish } — принять, { $escape } — оставить старое.
editor-facts = Уровень { $number } из { $count }  ·  { $columns } × { $rows }  ·  скорость { $speed }
editor-goal = Цель: { $goal }
editor-new = Новый
editor-partly-saved = Готовые уровни сохранены
editor-unsaved = Не сохранён
editor-no-title = Без названия
eraser = Ластик
colour-by-row = Авто
no-capsule = Нет
editor-paint-first = Сначала нарисуй блок, до которого долетит мяч.
editor-testing = { $key } — назад в редактор
editor-undo-warning = Ещё одна отмена сбросит весь прежний черновик.
editor-draft-discarded = Черновик сброшен. «Повтор» вернёт его, пока редактор не закрыт.
editor-not-saved = Не сохранено: { $why }
draft-kept = Черновик останется и вернётся, когда ты снова откроешь этот файл.
draft-not-on-disk = Черновик попадёт на диск, только когда игра сможет сохранять.
editor-brought-in =
    { $count ->
        [one] Добавлен { $count } уровень.
        [few] Добавлено { $count } уровня.
       *[many] Добавлено { $count } уровней.
    }
pack-is-full =
    { $count ->
        [one] В наборе максимум { $count } уровень.
        [few] В наборе максимум { $count } уровня.
       *[many] В наборе максимум { $count } уровней.
    }
editor-saved = Сохранено: { $path }
editor-backup = Прежний файл сохранён как { $path }
editor-unplayable = В уровне с меткой ! нечего разбивать. Он ждёт в редакторе, пока не появится блок.
save-a-copy = Создать копию
overwrite = Заменить
discard-changes = Сбросить правки
overwriting-loses = При замене это пропадёт.
cannot-open = Файл не открывается: { $why }
latest-draft = Последний
earlier-draft = Более ранний
several-drafts =
    У этого файла есть черновики из нескольких копий игры.
    Открой любой, остальные сохранятся.
which-draft = Какой черновик?
built-in = Из игры
built-in-levels = Встроенные уровни
look-for-picture = Найти картинку
take-all = Взять все
which-level = Какой уровень?
you-get-a-copy = Получишь копию
start-level-from = Основа для уровня
folder-up = ↑ Выше
cannot-bring-in = Это не добавить: { $why }

## The kiosk

next-player = Другой игрок
same-player = Тот же игрок
keep-my-game = Я ещё играю
new-game-starts = Привет! Сейчас начнётся новая игра.
game-will-end = Ты ещё здесь? Игра сейчас закончится.
time-is-up = Время вышло

## The party

party = Турнир
party-pitch = 8 коротких раундов на 2–4
party-double = Двойные очки!
party-pair = { $left } слева, { $right } справа
party-everyone = Играют все!
party-this-round = Этот раунд: { $score }
party-last-round = Прошлый раунд: +{ $points }
party-leave-question = Закончить турнир?
party-goal-wall = Разбивай блоки и набери побольше очков
party-goal-boss = Набери побольше очков в бою с боссом
party-goal-cutout = Повтори форму проёма
party-goal-pong = Забивайте мячи друг другу
party-goal-duo = Разбейте стену вместе, каждый одной рукой
party-goal-splash = Подкидывайте мяч всем, что движется

## Deeds

deeds = Подвиги
deeds-done = Готово { $done } из { $count }
count-of = { $reached } из { $goal }
you-earned = Получено: { $rewards }
deed-gives = Награда: { $reward }
deed-in-use = Выбрано
deed-in-dives = Встречается в заплывах
deed-press-to-use = Нажми, чтобы взять
deed-depth = «Без конца»: глубина { $count }
deed-tide = «Без конца»: открой прилив { $count }
deed-levels =
    { $count ->
        [one] Пройди { $count } уровень Приключения
        [few] Пройди { $count } уровня Приключения
       *[many] Пройди { $count } уровней Приключения
    }
deed-stars =
    { $count ->
        [one] Получи { $count } звезду
        [few] Получи { $count } звезды
       *[many] Получи { $count } звёзд
    }
deed-bonuslevels =
    { $count ->
        [one] Пройди { $count } бонус-уровень
        [few] Пройди { $count } бонус-уровня
       *[many] Пройди { $count } бонус-уровней
    }
deed-duolevels =
    { $count ->
        [one] Пройди { $count } уровень Дуэта
        [few] Пройди { $count } уровня Дуэта
       *[many] Пройди { $count } уровней Дуэта
    }
deed-splashlevels =
    { $count ->
        [one] Пройди { $count } уровень Брызг
        [few] Пройди { $count } уровня Брызг
       *[many] Пройди { $count } уровней Брызг
    }
deed-streak =
    { $count ->
        [one] Заплыв дня { $count } день подряд
        [few] Заплыв дня { $count } дня подряд
       *[many] Заплыв дня { $count } дней подряд
    }
deed-shotbricks =
    { $count ->
        [one] Разбей { $count } блок за один удар
        [few] Разбей { $count } блока за один удар
       *[many] Разбей { $count } блоков за один удар
    }
deed-smashbricks =
    { $count ->
        [one] Разбей { $count } блок одним смэшем
        [few] Разбей { $count } блока одним смэшем
       *[many] Разбей { $count } блоков одним смэшем
    }
deed-catches =
    { $count ->
        [one] Поймай { $count } хорошую капсулу за уровень
        [few] Поймай { $count } хорошие капсулы за уровень
       *[many] Поймай { $count } хороших капсул за уровень
    }
deed-tips =
    { $count ->
        [one] { $count } отбив краем ракетки за уровень
        [few] { $count } отбива краем ракетки за уровень
       *[many] { $count } отбивов краем ракетки за уровень
    }
deed-throws =
    { $count ->
        [one] Захват и бросок { $count } раз за уровень
        [few] Захват и бросок { $count } раза за уровень
       *[many] Захват и бросок { $count } раз за уровень
    }
deed-bullseyes =
    { $count ->
        [one] { $count } раз в яблочко за бой с боссом
        [few] { $count } раза в яблочко за бой с боссом
       *[many] { $count } раз в яблочко за бой с боссом
    }
deed-limbs =
    { $count ->
        [one] Сбей { $count } часть с одного босса
        [few] Сбей { $count } части с одного босса
       *[many] Сбей { $count } частей с одного босса
    }
deed-rally =
    { $count ->
        [one] Отбей { $count } мяч без промаха
        [few] Отбей { $count } мяча без промаха
       *[many] Отбей { $count } мячей без промаха
    }
deed-combo =
    { $count ->
        [one] Комбо из { $count } удара
        [few] Комбо из { $count } ударов
       *[many] Комбо из { $count } ударов
    }
deed-balls =
    { $count ->
        [one] Держи в игре { $count } мяч
        [few] Держи в игре { $count } мяча
       *[many] Держи в игре { $count } мячей
    }
deed-cleanwalls =
    { $count ->
        [one] Заплыв: { $count } стена подряд без промаха
        [few] Заплыв: { $count } стены подряд без промаха
       *[many] Заплыв: { $count } стен подряд без промаха
    }
deed-oneballwalls =
    { $count ->
        [one] Заплыв: { $count } стена подряд с одним мячом
        [few] Заплыв: { $count } стены подряд с одним мячом
       *[many] Заплыв: { $count } стен подряд с одним мячом
    }
deed-quickwalls =
    { $count ->
        [one] Заплыв: { $count } стена, каждая за 15 сек.
        [few] Заплыв: { $count } стены, каждая за 15 сек.
       *[many] Заплыв: { $count } стен, каждая за 15 сек.
    }
deed-linkedupgrades =
    { $count ->
        [one] Собери { $count } сочетаемое усиление
        [few] Собери { $count } сочетаемых усиления
       *[many] Собери { $count } сочетаемых усилений
    }
deed-pongrally =
    { $count ->
        [one] Понг: { $count } отбив подряд
        [few] Понг: { $count } отбива подряд
       *[many] Понг: { $count } отбивов подряд
    }
deed-cutoutstreak =
    { $count ->
        [one] Силуэт: пройди { $count } стену подряд
        [few] Силуэт: пройди { $count } стены подряд
       *[many] Силуэт: пройди { $count } стен подряд
    }
deed-medals =
    { $count ->
        [one] Получи { $count } медаль в Заплыве дня
        [few] Получи { $count } медали в Заплыве дня
       *[many] Получи { $count } медалей в Заплыве дня
    }
deed-golds =
    { $count ->
        [one] Золото в Заплыве дня { $count } раз
        [few] Золото в Заплыве дня { $count } раза
       *[many] Золото в Заплыве дня { $count } раз
    }
deed-fullupgrades =
    { $count ->
        [one] Возьми { $count } усиление три раза
        [few] Возьми { $count } усиления по три раза
       *[many] Возьми { $count } усилений по три раза
    }
kit-miner = Сумка шахтёра
kit-hunter = Сумка ловца
kit-sapper = Сумка сапёра
kit-keeper = Сумка вратаря
kit-gunner = Сумка стрелка
kit-juggler = Сумка жонглёра
kit-trader = Сумка купца
kit-striker = Сумка бойца
kit-skater = Сумка скейтера
kit-sparks = Сумка бури
hat-party = Колпачок
hat-sailor = Бескозырка
hat-flower = Цветок
hat-cap = Кепка
hat-chef = Колпак повара
hat-pirate = Шляпа пирата
hat-bow = Бант
hat-viking = Рогатый шлем
hat-wizard = Шляпа мага
hat-top = Цилиндр
hat-cowboy = Шляпа ковбоя
hat-propeller = Кепка с винтом
hat-halo = Нимб
hat-laurel = Венок
hat-crown = Корона

## Tides, and the rules of the Daily

tide = Прилив { $number }
tide-calm = Это обычный заплыв.
tide-goal = Достигни глубины { $depth } и открой новый прилив.
tide-shallower = Легче
tide-deeper = Сложнее
change-tide = Сменить прилив
twist-fasterball = Мяч быстрее.
twist-toughbosses = Боссы крепче.
twist-narrowpaddle = Ракетка сужена.
twist-twooffers = На выбор два усиления.
twist-thickwalls = Простые блоки крепче на один удар.
twist-nonewhearts = В стенах нет сердец.
twist-slowstorm = Молния копится медленно.
twist-fewcapsules = Капсул вдвое меньше.
twist-fewerhearts = В начале одним сердцем меньше.
twist-night = В море темно, а твоя рука — фонарь.
twist-heavyball = Мяч пробивает пять блоков насквозь.
twist-allbombs = Каждый простой блок — бомба.
twist-onelife = Одна жизнь и огромная ракетка.
twist-swarm = Ты подаёшь четыре мяча сразу.
twist-wind = Ветер сносит каждый мяч на взлёте.
twist-guns = Ракетка стреляет без остановки.
twist-sticky = Мяч ненадолго прилипает к ракетке.
twist-tiny = Ракетка крошечная, а мяч медленный.
twist-rain = Капсулы падают всё время. Не лови плохие.
twist-thunder = Молния бьёт раз в несколько секунд.
twist-shrinking = Чем больше комбо, тем меньше ракетка.
twist-pinball = Дно спасает быстрый мяч, но обрывает комбо.
rule-night = Ночной заплыв
rule-heavyball = Тяжёлый мяч
rule-allbombs = Одни бомбы
rule-onelife = Одна жизнь
rule-swarm = Рой
rule-wind = Ветер
rule-guns = Пушки
rule-sticky = Липкая ракетка
rule-tiny = Мини-ракетка
rule-rain = Дождь капсул
rule-thunder = Гроза
rule-shrinking = Сжатие
rule-pinball = Пинбол
medal-bronze = бронза
medal-silver = серебро
medal-gold = золото
medal-earned = Есть!
calendar = Календарь
month-of-year =
    { $month ->
        [1] Январь { $year }
        [2] Февраль { $year }
        [3] Март { $year }
        [4] Апрель { $year }
        [5] Май { $year }
        [6] Июнь { $year }
        [7] Июль { $year }
        [8] Август { $year }
        [9] Сентябрь { $year }
        [10] Октябрь { $year }
        [11] Ноябрь { $year }
       *[12] Декабрь { $year }
    }

## Controls

setting-controls = Управление
controls-detail = Голова, кнопка, клавиши
steer-hand = Рукой
steer-head = Головой
steer-switch = Одна кнопка
steer-how-hand = Или клавиши, мышь, геймпад
steer-how-head = Поворачивай голову. Выбор — открой рот
steer-how-switch = Жми что угодно
scan-time = Время на кнопке
no-holding = Без удержания
adopt-head = Управлять головой?
adopt-switch = Играть одной кнопкой?
adopt-how-head = Поверни голову к «Да» и замри.
adopt-how-switch = Нажми, когда горит «Да».
how-to-scan = Нажми, когда подсветится нужное
head-hint = Без рук? Широко открой рот и подержи.
ask-for-face = Посмотри на экран
posture-head = Поверни голову или наклонись.
how-to-choose-head = Замри на кнопке или открой рот.
offer-by-head = Посмотри сюда и замри
menu-by-looking = Меню: отвернись
tip-smash-head = Смэш: открой рот, когда мяч подлетит
tip-switch = Нажми, чтобы закрепить прицел. Для меню подожди.
gamepad-lost = Геймпад отключился.
keys-and-buttons = Клавиши и кнопки
keys-table-menus = Меню
keys-table-onepaddle = Одна ракетка
keys-table-twopaddles = Две ракетки
keys-table-pongalone = Понг на одного
keys-table-pongfortwo = Понг на двоих
restore-keys = Сбросить всё
press-a-key = Нажми клавишу или кнопку
key-clash = Клавиша { $key } занята: { $action }
action-of-player = Игрок { $number }: { $action }
action-up = Вверх
action-left = Влево
action-down = Вниз
action-right = Вправо
action-nextbutton = След. кнопка
action-confirm = Выбрать
action-previouspage = Пред. страница
action-nextpage = След. стр.
action-finishtyping = Конец ввода
action-endpractice = Конец пробы
action-pause = Пауза
action-serve = Подача
action-smash = Смэш
action-grab = Захват

## Sight and language

setting-sight = Зрение
sight-detail = Текст, мяч, контраст
sight-largetext = Крупный текст
sight-largeball = Крупный мяч
sight-plain = Простой фон
language = Язык
language-note = Переводы сделала нейросеть. Носители языка их не проверяли.
language-needs-font = Этому языку нужен шрифт. Установи { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = Первая волна
level-name-little-fish = Рыбка
level-name-short-fuse = Фитиль
level-name-shoals = Стайки
level-name-sail-away = Под парусом
level-name-the-puffer = Иглобрюх
level-name-hard-shell = Панцирь
level-name-turtle = Черепаха
level-name-back-door = Чёрный ход
level-name-pearl = Жемчужина
level-name-staghorn = Коралл
level-name-the-crab = Краб
level-name-undertow = Течение
level-name-kelp = Водоросли
level-name-jellyfish = Медуза
level-name-whirlpool = Водоворот
level-name-whale = Кит
level-name-the-eel = Угорь
level-name-locks = Шлюзы
level-name-anchor = Якорь
level-name-treasure-chest = Сундук с кладом
level-name-portcullis = Решётка
level-name-submarine = Подлодка
level-name-the-octopus = Осьминог
level-name-wormhole = Портал
level-name-hourglass = Часы
level-name-volcano = Вулкан
level-name-kraken = Кракен
level-name-the-great-wave = Большая волна
level-name-the-angler = Удильщик
level-name-starfish = Звезда
level-name-fireworks = Салют
level-name-seahorses = Морские коньки
level-name-powder-room = Склад пороха
level-name-galaxy = Галактика
level-name-side-by-side = Бок о бок
level-name-handshake = Рукопожатие
level-name-two-hearts = Два сердца
level-name-the-divide = Граница
level-name-crossed-wires = Путаница
level-name-twin-towers = Две башни
level-name-high-and-low-tide = Прилив и отлив
level-name-puddle = Лужа
level-name-rubber-duck = Уточка
level-name-rainbow = Радуга
level-name-bubbles = Пузыри
level-name-umbrella = Зонтик
level-name-goldfish = Карасик
level-name-sandcastle = Куличик
level-name-big-splash = Бултых
level-name-sunrise = Рассвет
level-name-lighthouse = Маяк
level-name-dominoes = Домино
level-name-pier = Пирс
level-name-crab = Крабик
