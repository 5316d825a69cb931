### Every text that the window shows, in English. The syntax is Fluent: https://projectfluent.org
###
### An id that ends in the name of a thing, such as `creature-fish`, is found by that name, so it must keep its spelling.
### `$steer1`, `$smash1` and `$grab1` are the keys of the first side, and `$steer2` and so on are those of the second.

## This language

language-name = English
# This is `left-to-right` or `right-to-left`, and is not translated.
language-direction = left-to-right
# A thousand and a half, with this language's separators.
language-number = 1,000.5
# The Debian package that has a font for this language.
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = the game made a mistake of its own
back = Back
cancel = Cancel
done = Done
yes = Yes
no = No
on = On
off = Off
percent = { $percent }%
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
pearls =
    { $count ->
        [one] { $count } pearl
       *[other] { $count } pearls
    }
levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
opening = Opening…
main-menu = Main menu
play-again = Play again
move-to-dwell = Move a little to start the ring, or close your hand
page-number = Page { $number } of { $count }
sound-off = Sound off
sound-on = Sound on
trace-stopped = The trace has stopped: { $why }

## Names

creature-fish = Fish
creature-crab = Crab
creature-turtle = Turtle
creature-octopus = Octopus
creature-whale = Whale
creature-starfish = Starfish
creature-jelly = Jelly
creature-penguin = Penguin
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
world-shallows = The Shallows
world-reef = Coral Reef
world-kelp = Kelp Forest
world-wreck = The Wreck
world-abyss = The Abyss
paddle-foam = Foam paddle
paddle-clownfish = Clownfish paddle
paddle-shark = Shark paddle
paddle-submarine = Submarine paddle
paddle-royal = Royal paddle
ball-moon = Moon ball
ball-beach = Beach ball
ball-eyeball = Eyeball ball
ball-urchin = Urchin ball
ball-sun = Sun ball
trail-wake = Wake trail
trail-bubbles = Bubbles trail
trail-glitter = Glitter trail
trail-hearts = Hearts trail
trail-rainbow = Rainbow trail
no-starter = No extra
player-number = Player { $number }

## Bricks and capsules

brick-plain = Glass: one hit
brick-bomb = Explodes the bricks beside it
brick-steel = Steel never breaks
brick-drift = Drifts from side to side
brick-shell = Hit its top or side, or smash it
brick-heal = Heals if you leave it alone
brick-left = A current bends the ball left
brick-right = A current bends the ball right
brick-switch = Opens the nearest gate
brick-gate = Solid until a switch opens it
brick-portal = Leads to the one with its letter
capsule-help-wide = A wider paddle
capsule-help-multiball = Two more balls
capsule-help-slow = A slower ball
capsule-help-catch = Holds the ball for a moment
capsule-help-laser = Fires by itself
capsule-help-fireball = Burns through bricks
capsule-help-shield = Saves one miss
capsule-help-life = Another life
capsule-help-narrow = Dodge it: a narrower paddle
capsule-help-fast = Dodge it: a faster ball
capsule-wide = WIDE
capsule-multiball = MULTI
capsule-slow = SLOW
capsule-catch = CATCH
capsule-laser = LASER
capsule-fireball = FIRE
capsule-shield = SHIELD
capsule-life = LIFE
capsule-narrow = NARROW
capsule-fast = FAST

## Upgrades

# `$more` is one of the `upgrade-again` messages.
upgrade-held = You have { $copies }. Again: { $more }
upgrade-twin = Twin
upgrade-effect-twin = Every serve has one more ball.
upgrade-again-twin = another ball
upgrade-splinter = Splinter
upgrade-effect-splinter = A smash splits off another ball.
upgrade-again-splinter = it splits off one more
upgrade-shoal = Shoal
upgrade-effect-shoal = Each new combo multiple adds a ball.
upgrade-again-shoal = one more joins
upgrade-lastgasp = Last gasp
upgrade-effect-lastgasp = Each ball that gets past you calls down lightning.
upgrade-again-lastgasp = a longer bolt
upgrade-drill = Drill
upgrade-effect-drill = After a return, the ball goes on through the first brick that it breaks.
upgrade-again-drill = through one more
upgrade-anchor = Anchor
upgrade-effect-anchor = The ball hits twice as hard, and cracks armour from below.
upgrade-again-anchor = harder still
upgrade-seeker = Seeker
upgrade-effect-seeker = A rising ball curves towards a brick, or a weak point.
upgrade-again-seeker = a sharper curve
upgrade-homing = Homing
upgrade-effect-homing = A falling ball curves towards your paddle.
upgrade-again-homing = a sharper curve
upgrade-feather = Feather
upgrade-effect-feather = The ball slows down just before it lands.
upgrade-again-feather = slower still
upgrade-kindling = Kindling
upgrade-effect-kindling = Every serve begins as a fireball.
upgrade-again-kindling = it burns longer
upgrade-sweetspot = Sweet spot
upgrade-effect-sweetspot = A return from the middle of the paddle is a smash.
upgrade-again-sweetspot = a wider spot
upgrade-skimmer = Skimmer
upgrade-effect-skimmer = A rising ball that hits a side becomes a smash.
upgrade-again-skimmer = it burns more bricks
upgrade-sling = Sling
upgrade-effect-sling = Every throw is a smash, and grabs refill faster.
upgrade-again-sling = faster still
upgrade-depthcharge = Depth charge
upgrade-effect-depthcharge = After every fourth return, the first brick that is hit explodes.
upgrade-again-depthcharge = more often
upgrade-powderkeg = Powder keg
upgrade-effect-powderkeg = Three bricks of every wall become bombs.
upgrade-again-powderkeg = three more
upgrade-shockwave = Shockwave
upgrade-effect-shockwave = Every blast reaches further to the sides.
upgrade-again-shockwave = further still
upgrade-shrapnel = Shrapnel
upgrade-effect-shrapnel = Every blast fires shots upward.
upgrade-again-shrapnel = more shots
upgrade-harpoon = Harpoon
upgrade-effect-harpoon = Every return fires a shot from the paddle.
upgrade-again-harpoon = one more shot
upgrade-torpedo = Torpedo
upgrade-effect-torpedo = Every third shot that lands explodes.
upgrade-again-torpedo = more often
upgrade-static = Static
upgrade-effect-static = Every seventh brick that breaks throws a spark to the next.
upgrade-again-static = more often
upgrade-dynamo = Dynamo
upgrade-effect-dynamo = Sweeping the paddle charges up bolts of lightning.
upgrade-again-dynamo = it charges faster
upgrade-thunderclap = Thunderclap
upgrade-effect-thunderclap = A smash calls down lightning.
upgrade-again-thunderclap = a longer bolt
upgrade-fork = Fork
upgrade-effect-fork = All lightning leaps to two more bricks.
upgrade-again-fork = two more
upgrade-livewire = Live wire
upgrade-effect-livewire = Lightning explodes the first brick that it strikes.
upgrade-again-livewire = one more explodes
upgrade-salvage = Salvage
upgrade-effect-salvage = Every twelfth brick that breaks drops a good capsule.
upgrade-again-salvage = more often
upgrade-magnet = Magnet
upgrade-effect-magnet = Good capsules drift to your paddle, and bad ones away.
upgrade-again-magnet = a stronger pull
upgrade-alchemy = Alchemy
upgrade-effect-alchemy = Bad capsules become FIRE, and every catch calls down lightning.
upgrade-again-alchemy = a longer bolt
upgrade-outrigger = Outrigger
upgrade-effect-outrigger = The paddle grows with your combo.
upgrade-again-outrigger = it grows faster
upgrade-net = Net
upgrade-effect-net = A net throws your last ball back once. It is repaired at each boss.
upgrade-again-net = another net
price-narrowerpaddle = Price: a narrower paddle
price-fasterball = Price: a faster ball
price-fewerpoints = Price: fewer points
price-life = Price: one life

## Pong

opponent-angles = Swordfish
opponent-style-angles = plays the angles
opponent-spin = Eel
opponent-style-spin = spins the ball
opponent-smash = Hammerhead
opponent-style-smash = loves to smash
pong-you-win = You win { $won }–{ $lost }
pong-computer-wins = The computer wins { $won }–{ $lost }
pong-left-wins = Left wins { $won }–{ $lost }
pong-right-wins = Right wins { $won }–{ $lost }

## The camera and the sensor

camera-no-camera = No camera found. Plug one in.
camera-no-such-camera = No camera matches "{ $detail }". Plug it in, or see `wavebreaker cameras`.
camera-not-colour = This device gives no colour picture. Plug in a webcam.
camera-missing-packages = This camera is read through GStreamer. Install { $detail }, as Debian and Ubuntu name them.
camera-no-libcamera-picture = libcamera gives no picture from the built-in camera. Update the system, or plug in a USB webcam.
camera-busy = Another program is using the camera. Close that program.
camera-unplugged = The camera was disconnected. Plug it in again.
camera-driver = The camera failed. Unplug it and plug it in again. ({ $detail })
camera-stalled = Pictures have stopped coming. Check the camera's cable, or the video's source.
camera-frozen = The picture is frozen. Check the camera's privacy switch, or replug it.
camera-covered = The picture is black. Uncover the lens, or turn on a light.
camera-damaged = The camera is sending damaged pictures. Try another USB port.
camera-crashed = The camera crashed. Wait a moment while it restarts.
camera-shunned = This camera closed the game last time. Use another, or see docs/camera.md. "Next camera" tries it again.
camera-unreadable = The video cannot be read: { $detail }. Check the path after --video.
camera-ended = The video has ended. Start it again to steer by hand.
camera-cut-short = The video ended in the middle of a frame. Check the program that wrote it.
camera-garbage = The video is not a Y4M stream. Convert it with ffmpeg's -f yuv4mpegpipe.
camera-pixel-format = The video's pixel format is not supported. Convert it with ffmpeg's -pix_fmt yuv420p.
camera-raw-sensor = This is a bare sensor, which gives pictures only through libcamera. Choose the camera that has libcamera in its name.
camera-forbidden-linux = No permission to use the camera. Add yourself to the video group, and log in again.
camera-forbidden-windows = No permission to use the camera. In Windows' Settings, under Privacy and Camera, let desktop apps use it.
camera-forbidden = No permission to use the camera. Allow it in the system's privacy settings.
camera-too-large = The video is over the limit of { $side } x { $side } pixels. Scale it down.
sensor-closed = The sensor's port cannot be opened ({ $detail }). Plug it in, or check the name after --sensor.
sensor-unplugged = The sensor was disconnected. Plug it in again.
sensor-silent = The sensor sends no distances. Check its sketch, and --baud.
sensor-unreadable = The sensor sends "{ $detail }", which is not one distance or two. Check its sketch, and --baud.
models-fix-windows = Extract the whole zip or run scripts/fetch-models, then restart.
models-fix = Run scripts/fetch-models or reinstall, then restart.
models-missing = { $file } is missing. { $fix }
models-damaged = { $file } is damaged, or of another version. { $fix }
models-no-runtime = Microsoft's Visual C++ runtime is missing. Install it from aka.ms/vc14/vc_redist.{ $processor }.exe, then restart.
models-cannot-run = The hand networks cannot run here: { $why }
advice-dark = Too dark. Turn on a light in front of you.
advice-backlit = Bright light behind you. Turn to face it, or cover it.
camera-looking = Looking for a camera…
camera-off = The camera is off. Turn it on in Settings.
advice-pans = The camera moves. Turn off its auto-framing, or stand it firmly.
advice-edge = Hand too near the edge. Move it towards the middle.
advice-flicker = A lamp flickers. Set the camera's anti-flicker to your mains: 50 or 60 Hz.
advice-slow = Camera too slow. More light usually speeds it up.
hand-is-barred = To steer by hand, lower it, raise it and sweep.
lost-the-camera = Lost the camera
nobody-moves = Nobody moves
steering-body = Steering: your body
steering-motion = Steering: all that moves
sensor-sees-no-hand = No hand over the sensor
steering = Steering: { $controllers }
use-keys = Keys
use-keys-or-mouse = Keys or mouse
controller-hand = hand
controller-keys = keys
controller-mouse = mouse
controller-sensor = sensor
controller-head = head
controller-gamepad = gamepad
controller-switch = switch
controller-computer = computer

## Saved data

saved-part-set-aside = Only this was set aside: { $summary }.
saved-unreadable-restored = It cannot be read ({ $why }), so its last good copy is in use.
saved-unreadable-new = It cannot be read ({ $why }), so it starts afresh.
saved-missing = { $name }.json was missing, so its last good copy is in use
saved-damaged = { $name }.json was damaged. { $damage } It is kept as { $copy }
saved-old-spare = Some old unsaved changes are not in use, since there is a newer save. They are kept as { $copy }
saved-newer = { $path } is from a newer Wavebreaker, so it is left alone and changes are not saved
saved-cannot-write = Cannot save { $path } yet: { $why }
now-saved = Your changes are now saved.
not-saved-question = Your last changes are not saved. If you quit now, you may lose them.
stay = Stay

## Your levels

name-is-empty = a name needs a letter or a digit
name-is-taken = there is a pack called { $name } already
add-wrong-kind = { $name } is no level file, workbook or picture
add-too-large = { $name } is over the limit of 64 MiB
cannot-copy = cannot copy { $name }: { $why }
cannot-write = cannot write { $path }: { $why }
pack-missing = { $path } is missing
pack-may-lack-file = A file may be missing from { $path }. This older run has no list of its files
pack-lacks-file = { $file } is missing from { $path }
pack-lost-levels =
    { $count ->
        [one] { $title } has lost { $count } level that this run has yet to play
       *[other] { $title } has lost { $count } levels that this run has yet to play
    }
pack-too-short =
    { $count ->
        [one] { $path } has only { $count } level, but this run is at level { $level }
       *[other] { $path } has only { $count } levels, but this run is at level { $level }
    }
levels-reloaded = Levels reloaded
numbered-level = { $number }  { $name }
folder-unreadable = This folder cannot be read: { $why }
sets =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
folder = Folder
has-an-error = Has an error
make-a-level-of-it = Make a level of it
draft-not-saved = Not saved yet
draft-of-moved-file = Draft of a moved file
choose-in-dialog = Choose a file in the other window.
no-packs = Paint a new pack, or add a level file, a spreadsheet or a picture.
add-question = Choose a file? You will need the mouse.
folder-question = Open the folder? You will need the mouse to come back.
new-pack = New pack
add = Add
add-levels = Add levels
no-file-manager = No file manager answered. The folder is { $path }
nothing-added = Nothing was added. You can also open the folder, and put files there.
added = Added { $name }
not-added = Not added: { $why }
pack-deleted = Deleted. A copy is kept in { $path }
not-deleted = Not deleted: { $why }
shared = Send { $path } to a friend, who adds it under Your levels.
not-shared = No file was made: { $why }
sharing-cancelled = No file was made.
bare-folder = This folder has no level file of its own.
by-author = By { $author }
left-out = Left out: { $why }
from-level = From level { $number }
look-inside = Look inside
edit-a-copy = Edit a copy
edit = Edit
pack-levels = Levels
top-ten = Top ten
play-as-duo = Play as Duo
rename = Rename
delete-pack-question = Delete this pack?
share = Share
share-question = Save the pack as a file? You will need the mouse.
problems =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
share-title = Share this pack
not-renamed = Not renamed: { $why }
type-new-name = Type a new name
rename-keeps = Its progress and scores go with it.
warnings-title = What to check

## The daily dive

daily-helped = { $points } with help
daily-line =
    { $count ->
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · streak: { $count } day
       *[other] Wavebreaker { $date } · { $world } { $walls } · { $points } · streak: { $count } days
    }
daily-cleared = Daily dive cleared!
daily-over = Daily dive over
daily-today = Today's dive
walls-cleared = { $cleared } of { $count } walls cleared
daily-best = Best of the day: { $score }
copied = Copied
paste-before-quitting = Paste it before you quit
copy-to-share = Copy to share
daily-next = There is a new dive at midnight.
cannot-copy-line = Cannot copy the line: { $why }

## Games

game-classic = Adventure
pitch-classic = Five worlds, five bosses
game-bonus = Adventure
game-endless = Endless
pitch-endless = Dive, and pick upgrades
game-daily = Daily
pitch-daily = A short dive, new each day
game-splash = Splash
pitch-splash = Just move. All ages
game-duo = Duo
pitch-duo = Two hands, two balls
game-pong = Pong
pitch-pong = One player or two
game-cutout = Cut-out
pitch-cutout = Stand back, and fit the hole
game-turns = Take turns
pitch-turns = Adventure for 2 to 4
door-adventure = Adventure
door-dive = Dive
door-together = Together
stage-bonus = Bonus level
stage-level = Level { $number }
stage-wall = Wall { $number } of { $count }
help-daily = Clear five walls. They are the same for everyone on that date.
stage-depth = Depth { $number }
stage-turn = Turn { $number }
players-two = Two players
players-three = Three players
players-four = Four players
three-turns-each = Three turns each
players-one = One player
against-computer = Against the computer, on { $difficulty }
a-hand-each = A hand each
both-your-hands = With both hands
keys-pong-open = { $steer1 } steer   ·   A second player joins with { $steer2 }   ·   { $serve } serves
keep-streak =
    { $count ->
        [one] Keep a streak of { $count } day
       *[other] Keep a streak of { $count } days
    }

## Help

keys-steer-and-serve = { $steer1 } steer   ·   { $serve } serves
help-adventure = Keep the ball up, and break the bricks.
help-steer = Sweep to steer
help-steer-keys = { $steer1 } or the mouse
help-smash = Flick up to smash
help-smash-keys = { $smash1 } or a click
help-grab = Close to grab
help-grab-keys = { $grab1 } or the right button
help-pause = Lower to pause
help-pause-keys = { $pause }
help-adventure-tips =
    Hit a brick with every shot, and your points multiply.
    A paddle with a gold rim sends lightning with its next return.
    Aim for a boss's gold target, and keep out of red zones.
help-endless = Dive as deep as you can. Every fifth wall is a boss.
help-dive-tips =
    After each wall, take one upgrade. You can take each three times.
    Each makes the ball faster, the paddle narrower and bosses tougher.
help-turns = Have the most points after three rounds.
help-turns-tips =
    In each round, everybody plays the same wall.
    A turn lasts until you clear the wall or lose two balls.
keys-duo = { $steer1 } steer red   ·   { $steer2 } steer blue   ·   { $serve } serves
help-duo = Each ball bounces only off the paddle of its own colour.
help-duo-steer = A hand for each
help-duo-steer-keys = { $steer1 } and { $steer2 }
help-clap = Clap for a wave
help-clap-when = When both meters are full
help-two-smash-keys = { $smash1 } and { $smash2 }
help-two-grab-keys = { $grab1 } and { $grab2 }
help-duo-tips =
    Red and blue bricks need the ball of their colour. A wave breaks them all.
    If the paddles stay stacked, the balls fall through.
keys-cutout = { $steer1 } and { $steer2 } move the hands   ·   { $serve } starts
help-cutout = Make the shape of the hole before the wall arrives.
help-cutout-move = Stand back. A friend can join you
help-cutout-keys = { $steer1 } and { $steer2 } move   ·   { $grab1 } and { $grab2 } close   ·   { $lean } lean
help-cutout-tips =
    Close to the camera, put a hand in each ring instead.
    There are forty walls, and a miss costs a heart.
keys-splash = Move under the ball with the mouse or { $steer1 }
help-splash = Whatever moves turns to water, and throws the ball up.
help-splash-move = Use hands, feet, toys or friends
help-splash-tips =
    Splash the ball from its left, and it goes right.
    Each level that you clear gives a heart back.
keys-pong-two = { $steer1 } on the left   ·   { $steer2 } on the right   ·   { $serve } serves
help-pong-alone = You are the red paddle, on the left
help-pong-alone-keys = { $steer1 } steer   ·   { $smash1 } smashes
help-pong = Get the ball past the other paddle. The first to seven wins.
help-pong-two = Move a hand up and down
help-pong-two-keys = { $steer1 } and { $steer2 } steer   ·   { $smash1 } and { $smash2 } smash
help-pong-tips =
    Sweep the paddle through the ball, and it curves that way.
    Flick towards the net to smash.
help-bricks = In the wall
help-capsules = Capsules
help-upgrades = Your upgrades
hand-lesson = Hand lesson
brick-wood = Wood: two hits
brick-stone = Stone: three or four hits
brick-crystal = Crystal: five hits or more
brick-with-capsule = Drops a capsule

## Keys

key-comma = Comma
key-full-stop = Full stop
key-semicolon = Semicolon
key-quote = Quote
key-enter = Enter
key-space = Space
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-backspace = Backspace
key-pageup = PgUp
key-pagedown = PgDn
key-shift = Shift
key-control = Ctrl
key-numbered = Key { $number }
pad-stick = Stick
pad-right-stick = Right stick

## In play

times = ×{ $number }
duo-apart = Move the paddles apart!
duo-clap = Clap! Swing both paddles into each other
pong-rally = Rally { $count }
pong-first-to-seven = First to seven wins
cutout-excused = No heart lost
cutout-streak = Streak { $count }
cutout-fist = Fist
cutout-open = Open
cutout-sit-up = Sit up
cutout-lean-left = ← Lean
cutout-lean-right = Lean →
cutout-both-outside = Both hands were outside their rings
cutout-left-outside = Your left hand was outside its ring
cutout-right-outside = Your right hand was outside its ring
cutout-left-not-fist = Your left hand was not a fist
cutout-right-not-fist = Your right hand was not a fist
cutout-left-not-open = Your left hand was not open
cutout-right-not-open = Your right hand was not open
cutout-head-outside = Your head missed its hole
cutout-step-back = Step back to play with your whole body
cutout-warm-up = Wave your arms up high!
cutout-match = Put your arms on the white lines
cutout-other-arm = Move your other arm, and it plays too
cutout-perfect = Perfect!
cutout-through = You fit!
cutout-crash-head = Ouch, your head!
cutout-crash-shoulder = Ouch, your shoulder!
cutout-crash-elbow = Ouch, your elbow!
cutout-crash-hand = Ouch, your hand!
cutout-best = Best
cutout-worst = Worst
pose-teapot = Teapot
pose-crab = Crab
pose-muscles = Big muscles
pose-cactus = Cactus
pose-robot = Robot
pose-scarecrow = Scarecrow
pose-aeroplane = Aeroplane
pose-starfish = Starfish
pose-rocket = Rocket
pose-ballerina = Ballet
pose-disco = Disco
pose-superhero = Superhero
pose-chicken = Chicken
pose-monkey = Monkey
pose-penguin = Penguin
pose-shrug = No idea
pose-moose = Moose
pose-banana = Banana
pose-archer = Archer
pose-waiter = Waiter
pose-statue = Statue
pose-snake = Snake
pose-windmill = Windmill
pose-traffic = Stop the traffic
pose-gorilla = Gorilla
pose-guitar = Air guitar
pose-arch = Make an arch
pose-champions = Champions
pose-friends = Hold hands
pose-bridge = Make a bridge
pose-see-saw = See-saw
miss-wrong-paddle = Wrong paddle
miss-stacked = The paddles were stacked
miss-still = Nothing moved here
miss-near = Just missed
miss-left = Paddle too far left
miss-right = Paddle too far right
miss-high = Paddle too high
miss-low = Paddle too low
boss-arrives-puffer = Here comes the puffer!
boss-beaten-puffer = You beat the puffer!
boss-arrives-crab = Here comes the crab!
boss-beaten-crab = You beat the crab!
boss-arrives-eel = Here comes the eel!
boss-beaten-eel = You beat the eel!
boss-arrives-octopus = Here comes the octopus!
boss-beaten-octopus = You beat the octopus!
boss-arrives-angler = Here comes the angler!
boss-beaten-angler = You beat the angler!
boss-advice-puffer = Break its spines, and hit it as it breathes out
boss-advice-crab = Break off both claws, and then flip it over
boss-advice-eel = Hit its gold tail
boss-advice-octopus = Its shields follow your hand. Get a ball past them
boss-advice-angler = Your hand is a lamp. Hit the glowing lure
smash = Smash!
bullseye = Bullseye! { $points }
stung = Stung!
angrier = Angrier!
score-to-pass = To beat: { $score }
new-best = New best
best-score = Best { $score }
round = Round { $number } of { $count }
star-boss = Beat the boss
star-cleared = Clear the wall
star-flawless = Lose no life
star-within = Finish in { $time }
star-combo = Reach combo ×{ $multiple }
star-catches =
    { $count ->
        [one] Catch { $count } capsule
       *[other] Catch { $count } capsules
    }
star-smashes =
    { $count ->
        [one] Smash { $count } time
       *[other] Smash { $count } times
    }
star-unstung = Dodge every sting
star-to-go = { $count } to go
star-time-left = { $time } left
tip-throw-hand = Move to aim, and open your hand to throw
tip-throw = Move to aim, and let go to throw
tip-rings = Put a hand in each ring before the wall arrives
tip-smash-pong = Smash: flick your hand towards the net as the ball arrives
tip-smash-hand = Smash: flick your hand up as the ball arrives
tip-smash-mouse = Smash: click as the ball arrives
tip-smash-keys = Smash: press { $key } as the ball arrives
tip-grab-hand = Grab: close your hand to catch the ball and aim it
tip-grab-mouse = Grab: hold the right button to catch the ball and aim it
tip-grab-keys = Grab: hold { $key } to catch the ball and aim it
tip-splash = Move under the ball to splash it up
tip-hold = Hold { $keys }
offer-by-hand = Hold your hand here
offer-by-keys = Click here, or press { $key }
menu-by-waving = Wave here for the menu
menu-by-reaching = Reach up here for the menu
menu-by-lowering = Lower a hand for the menu
how-to-choose = Hold still on a button, or close your hand over it.
menu = Menu
ready-when-you-are = Ready when you are
move-to-play-on = Move to play on
sensor-to-play-on = Hold your hand over the sensor to play on
play-on-by-keys = Press { $keys } to play by keys   ·   { $pause } opens the menu
click-to-skip = Click to skip
key-skips = { $key } skips
click-to-serve = Click to serve

## Asking for a hand

ask-to-start-raise = Raise a hand to start
ask-to-steer-raise = Raise a hand to steer
ask-to-go-on-raise = Raise a hand to go on
ask-to-play-on-raise = Raise a hand to play on
ask-both-raise = Raise both hands
ask-other-raise = Raise your other hand
ask-good-picture-raise = The picture is good. Raise a hand.
ask-to-start-wave = Wave a hand to start
ask-to-steer-wave = Wave a hand to steer
ask-to-go-on-wave = Wave a hand to go on
ask-to-play-on-wave = Wave a hand to play on
ask-both-wave = Wave both hands
ask-other-wave = Wave your other hand
ask-good-picture-wave = The picture is good. Wave a hand.
how-to-raise = Hold your hand beside your face and spread your fingers, or wave.
how-to-wave = Make three quick sideways strokes, beside your face.
overlooked-raise = Show your palm
overlooked-wave = Wave your hand
posture-standing = Keep your elbow by your side.
posture-desk = Rest your elbow on the desk.
wave-needed = A wave is needed. { $cause }

## Between levels

arm-may-rest = To rest, take your hand out of the picture. The game will wait.
arm-needs-rest =
    { $count ->
        [one] Your arm has been up for { $count } minute. Rest it, or change hands.
       *[other] Your arm has been up for { $count } minutes. Rest it, or change hands.
    }
run-saved = Your run is saved
run-saving = Saving your run…
run-not-saved = Your run is not saved
combines-with = Combines with { $upgrade }
new-choices = New choices
next-boss = Next, at depth { $depth }: { $name }, a boss
next-wall = Next, at depth { $depth }: { $name }
take-upgrade = Take one upgrade
upgrade-pressure = Each one makes the ball faster, the paddle narrower and bosses tougher.
your-turn = { $name }, your turn
ready = Ready
change-seats = Change seats first
your-initials = Your initials
erase = Erase
reached-depth = You reached depth { $depth }
a-draw = A draw
player-wins = { $name } wins
victory = Victory!
game-over = Game over
best-yet = The best yet
place-in-top-ten = Number { $place } in the top ten
sign-score = Sign your score
this-pack = This pack
retry-level = Retry level
restart-question = Give up this run and start again?
restart = Restart
paused = Paused
resume = Resume
bonus-flawless = Flawless! +{ $points }
bonus-cleared = Cleared +{ $points }
starts-in = It starts in { $seconds }
next-world = Next, with all your lives: { $world }
next-level = Next level
world-cleared = { $world } cleared
level-of-cleared = Level { $number } of { $count } cleared
level-cleared = Level { $number } cleared
fix-levels =
    Fix the file that is named on the right, or put it back, and the run goes on.
    You can also leave, and continue it later.
    If you have moved the pack, open it once under Your levels.
skip-levels-question = Leave the broken or missing levels out of this run? If no other level follows, the run ends.
skip-levels = Skip those levels
waiting-for-levels = Waiting for your levels
replay-for-stars = Replay for stars
spend-pearls = Spend pearls

## The title

streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
streak-to-keep =
    { $count ->
        [one] { $count } day in a row: dive today
       *[other] { $count } days in a row: dive today
    }
bonus-open = A bonus level is open
stars-to-bonus =
    { $count ->
        [one] { $count } star to a bonus level
       *[other] { $count } stars to a bonus level
    }
can-buy = You can buy: { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure }: { $count } pearl to go
       *[other] { $treasure }: { $count } pearls to go
    }
score-to-beat = Today's best: { $score } { $initials }
press-any-key = Press any key
not-you = Not you?
wavebreaker = Wavebreaker
continue = Continue
more = More
treasure = Treasure
settings = Settings
help = Help
quit = Quit
your-levels = Your levels
play = Play
map = Map
delete = Delete
difficulty = Difficulty
make-it-easier = Make it easier
camera-set-up = Camera set-up
scores = Scores
all-runs = All runs
quit-question = Quit Wavebreaker?

## The map

start-again = Start again
run-stays-saved = Your run stays saved
stars-earned = { $earned } of { $all }
levels-cleared = { $cleared } of { $count } cleared

## Settings

camera-picture = Your hand and its reach
camera-foreground = What stands out from the room
frame-rate =
    { $count ->
        [one] { $count } frame a second
       *[other] { $count } frames a second
    }
camera-all-well = All is well.
turn-picture-question = Turn the picture? Your hand will steer another way.
sensitivity = Sensitivity
start-with = Start with
mirrored = Mirrored
turn-picture = Turn
degrees = { $degrees }°
next-camera = Next camera
next-camera-question = Switch to the next camera?
start-with-raise = A raised hand
start-with-wave = A wave: busy rooms
camera-off-question = Turn the camera off? You will need the keys or the mouse.
setting-sound = Sound
setting-volume = Effects
setting-camera = Camera
camera-set-up-detail = Light, reach, mirroring
make-it-easier-detail = Speed, paddle, lives
setting-music = Music
setting-shake = Shake and zoom
setting-flashes = Flashes
setting-fullscreen = Fill the screen
setting-cameraview = Camera view

## The lesson

lesson-pause = Lower your hand to pause
lesson-pause-detail = You can do that at any time.
lesson-play = Now play
lesson-first-ball = Keep the ball up.
lesson-steer = Move your hand, and the paddle goes to meet the ball.
skip = Skip
fit-sweep-how = Move from side to side, only as far as is comfortable.
fit-sweep = Light both lamps
fit-lift = Now lift
fit-lift-how = Go only as high as is comfortable.
fit-done = That fits
fit-done-detail = Your reach now covers the field and every button.
fit-my-reach = Fit my reach

## Treasure

starter-effect = Endless starts with it. { $effect }
bought = It is yours!
pearls-held =
    { $count ->
        [one] You have { $count } pearl
       *[other] You have { $count } pearls
    }
pearls-to-go =
    { $count ->
        [one] { $count } pearl to go
       *[other] { $count } pearls to go
    }
buy = Buy

## Saved runs and scores

delete-run-question = Delete this run for good?
delete-which-run = Delete which run?
keep-all-runs = Keep them all
saved-runs = Saved runs
delete-a-run = Delete a run
days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
just-now = Just now
with-help = With help
high-scores = High scores
todays-best = Today's best
no-scores = There are no scores yet.
change-game = Change the game
change-difficulty = Change the difficulty

## Players

pick-creature = Pick your creature
new-player = New player
bring-back = Bring back
my-days = My days
who-is-playing = Who is playing?
who-is-left = Who plays on the left?
who-is-right = Who plays on the right?
who-goes-first = Who goes first?
who-goes-second = Who goes second?
who-goes-third = Who goes third?
who-goes-fourth = Who goes fourth?
a-guest = A guest
today = Today
delete-player-question =
    Delete this player, with their map, pearls and runs?
    You can bring them back for 30 days.
minutes-played = Minutes played
widest-sweep = Widest sweep, in widths of your hand
player-deleted = { $name } is deleted
weekday-monday = Mon
weekday-tuesday = Tue
weekday-wednesday = Wed
weekday-thursday = Thu
weekday-friday = Fri
weekday-saturday = Sat
weekday-sunday = Sun

## Make it easier

seconds = { $seconds } seconds
of-usual-reach = { $percent }% of the usual
ball-speed = Ball speed
paddle-width = Paddle width
no-lives-lost = No lives lost
no-flick-or-fist = No flick or fist
time-to-press = Time to press
easier-note = You still earn stars. A score that is made with help is marked.

## The editor

autopilot-playing = The autopilot is playing…
autopilot-stopped = The autopilot has stopped: { $why }
autopilot-failed = The autopilot could not clear it in ten minutes.
autopilot-cleared = The autopilot cleared it in { $cleared } of { $games } games. Time: about { $time }. Lives lost in a game: { $lives }.
nothing-to-save = no level has a brick that the ball can reach and break; paint one
file-changed = Another program has changed the file.
file-unreadable = The file holds something that could not be read.
saving-makes-a-copy = Another program may need this file, so saving makes { $name }.
draft-back = Your unsaved work is back.
draft-back-file-changed = Your unsaved work is back, but the file has changed since. Save to choose between them.
editor-copied = Copied. Paste it here or in another level.
editor-select-first = Select what to cut first.
editor-copy-first = Copy something first.
tool-brush = Brush
tool-hint-brush = Click or { $press } paints   ·   Right-click or { $erase } erases   ·   { $pick } picks up a brick
tool-line = Line
tool-hint-line = Drag a line, or press { $press } at each end   ·   The right button erases one
tool-box = Box
tool-hint-box = Drag a rectangle, or press { $press } at two corners   ·   The right button erases one
tool-fill = Fill
tool-hint-fill = Click or { $press } fills the joined cells that are alike   ·   The right button erases them
tool-select = Select
tool-hint-select = Drag or use { $press } to select, and again to move it   ·   { $mirror } flips it   ·   { $cut } cuts   ·   { $erase } erases
tool-mirror = Mirror
tool-hint-mirror = Paints both halves at once, or flips a selection
tool-undo = Undo
tool-hint-undo = Takes back the last step
tool-redo = Redo
tool-hint-redo = Does it again
tool-test = Test play
tool-hint-test = Plays this level. { $escape } comes back
tool-copy = Copy
tool-hint-copy = Copies the selection, or with none the whole level
tool-paste = Paste
tool-hint-paste = Click or { $press } puts it down   ·   { $mirror } flips it   ·   { $escape } drops it
tool-autopilot = Autopilot
tool-hint-autopilot = Says how long this level takes
tool-from = From…
tool-hint-from = Brings in a built-in level, a picture, or levels of another pack or game
tool-duplicate = Duplicate
tool-hint-duplicate = Adds a copy of this level
tool-remove = − Level
tool-hint-remove = Takes this level out of the pack. Undo brings it back
tool-earlier = Earlier
tool-hint-earlier = Moves this level one place earlier. You can also drag it along the strip
tool-later = Later
tool-hint-later = Moves this level one place later. You can also drag it along the strip
tool-name = Name
tool-hint-name = Names this level
tool-slower = Slower
tool-hint-slower = Slows the ball in this level
tool-faster = Faster
tool-hint-faster = Speeds the ball up in this level
tool-boss = Boss
tool-hint-boss = Goes through the bosses, and back to none
tool-shape = Shape
tool-hint-shape = Makes the cells square, as for a picture, or wide again
tool-world = World
tool-hint-world = Goes through the worlds, which give the level its look and music
tool-goal = Goal
tool-hint-goal = Goes through goals for the third star. The file can give any number
tool-title = Title
tool-hint-title = Gives the whole pack a title
tool-author = Author
tool-hint-author = Says who made the pack
tool-more = More
tool-hint-more = Copy and paste, the autopilot, and this level's name, speed, boss, world and goal
tool-save = Save
tool-hint-save = Writes the whole pack to its one file
tool-close = Close
tool-hint-close = Unsaved work is kept for next time
tool-add = + Level
tool-hint-add = Adds a blank level after this one
palette-bricks = Brick   1–9
palette-colours = Colour
palette-capsules = Capsule
tool-hint-earlier-levels = Earlier levels   ·   { $key }
tool-hint-later-levels = Later levels   ·   { $key }
tool-hint-add-row = Adds a row at this edge   ·   { $key }
tool-hint-remove-row = Takes away the row at this edge   ·   { $key }
tool-hint-add-column = Adds a column at this edge   ·   { $key }
tool-hint-remove-column = Takes away the column at this edge   ·   { $key }
editor-unreadable =
    { $why }
    The file is untouched. Fix it, or paint a new level.
editor-shut-in =
    { $count ->
        [one] Steel shuts in { $count } brick, marked ×. The level clears without it.
       *[other] Steel shuts in { $count } bricks, marked ×. The level clears without them.
    }
editor-type-levelname = Type the level's name. { $finish } keeps it, and { $escape } keeps the old one.
editor-type-title = Type the pack's title. { $finish } keeps it, and { $escape } keeps the old one.
editor-type-author = Type the author's name. { $finish } keeps it, and { $escape } keeps the old one.
editor-facts = Level { $number } of { $count }  ·  { $columns } × { $rows }  ·  speed { $speed }
editor-goal = Goal: { $goal }
editor-new = New
editor-partly-saved = Playable levels saved
editor-unsaved = Not saved
editor-no-title = No title yet
eraser = Eraser
colour-by-row = Auto
no-capsule = None
editor-paint-first = Paint a brick that the ball can reach first.
editor-testing = { $key } goes back to the editor
editor-undo-warning = Undo once more to discard all the unsaved work from before.
editor-draft-discarded = Your unsaved work is discarded. Redo brings it back, until you close the editor.
editor-not-saved = Not saved: { $why }
draft-kept = Your unsaved work is kept, and comes back when you edit this file again.
draft-not-on-disk = Your unsaved work reaches the disk only once the game can save.
editor-brought-in =
    { $count ->
        [one] Brought in { $count } level.
       *[other] Brought in { $count } levels.
    }
pack-is-full = A pack holds at most { $count } levels.
editor-saved = Saved { $path }
editor-backup = The file as it was is kept as { $path }
editor-unplayable = A level marked ! has no brick to break. It waits in the editor until it has one.
save-a-copy = Save a copy
overwrite = Overwrite
discard-changes = Drop my changes
overwriting-loses = Overwriting would lose that.
cannot-open = The file cannot be opened: { $why }
latest-draft = The latest
earlier-draft = An earlier one
several-drafts =
    This file has unsaved work from more than one copy of the game.
    Whichever you open, the rest is kept.
which-draft = Which draft?
built-in = Built-in
built-in-levels = The game's levels
look-for-picture = Look for a picture
take-all = Take all
which-level = Which level?
you-get-a-copy = You get a copy
start-level-from = Start a level from
folder-up = ↑ Up
cannot-bring-in = That cannot be brought in: { $why }

## The kiosk

next-player = Next player
same-player = Same player
keep-my-game = Keep my game
new-game-starts = Welcome! A new game is about to start.
game-will-end = Are you still there? This game is about to end.
time-is-up = Your time is up

## The party

party = Party
party-pitch = Eight short rounds for 2 to 4
party-double = Double points!
party-pair = { $left } on the left, { $right } on the right
party-everyone = Everyone plays!
party-this-round = This round: { $score }
party-last-round = Last round: +{ $points }
party-leave-question = End the party?
party-goal-wall = Break bricks, and score as much as you can
party-goal-boss = Score as much as you can against the boss
party-goal-cutout = Make the shape of the hole
party-goal-pong = Get the ball past each other
party-goal-duo = Break the wall together, with one hand each
party-goal-splash = Keep the ball up with anything that moves

## Deeds

deeds = Deeds
deeds-done = { $done } of { $count } done
count-of = { $reached } of { $goal }
you-earned = You earned: { $rewards }
deed-gives = Reward: { $reward }
deed-in-use = In use
deed-in-dives = Your dives can offer it
deed-press-to-use = Press to use it
deed-depth = Reach depth { $count } in Endless
deed-tide = Open tide { $count } in Endless
deed-levels = Clear { $count } levels of the Adventure
deed-stars = Earn { $count } stars
deed-bonuslevels = Clear { $count } bonus levels
deed-duolevels = Clear { $count } levels of Duo
deed-splashlevels = Clear { $count } levels of Splash
deed-streak = Play the Daily { $count } days in a row
deed-shotbricks = Break { $count } bricks with one shot
deed-smashbricks = Break { $count } bricks with one smash
deed-catches = Catch { $count } good capsules in one level
deed-tips = Use the paddle's tip { $count } times in a level
deed-throws = Grab and throw { $count } times in one level
deed-bullseyes = Hit { $count } bullseyes in one boss fight
deed-limbs = Break { $count } parts off one boss
deed-rally = Return { $count } balls without a miss
deed-combo = Make a combo of { $count } hits
deed-balls = Have { $count } balls in play
deed-cleanwalls = Dive { $count } walls in a row with no miss
deed-oneballwalls = Dive { $count } walls in a row with one ball
deed-quickwalls = Clear { $count } walls of a dive in 15 s each
deed-linkedupgrades = Hold { $count } upgrades that combine
deed-pongrally = Play a rally of { $count } in Pong
deed-cutoutstreak = Fit { $count } walls in a row in Cut-out
deed-medals =
    { $count ->
        [one] Earn a medal in the Daily
       *[other] Earn { $count } medals in the Daily
    }
deed-golds =
    { $count ->
        [one] Earn gold in the Daily
       *[other] Earn gold in the Daily { $count } times
    }
deed-fullupgrades =
    { $count ->
        [one] Take one upgrade three times
       *[other] Take { $count } upgrades three times each
    }
kit-miner = Miner's kit
kit-hunter = Hunter's kit
kit-sapper = Bomber's kit
kit-keeper = Keeper's kit
kit-gunner = Gunner's kit
kit-juggler = Juggler's kit
kit-trader = Trader's kit
kit-striker = Striker's kit
kit-skater = Skater's kit
kit-sparks = Storm kit
hat-party = Party hat
hat-sailor = Sailor's hat
hat-flower = Flower
hat-cap = Red cap
hat-chef = Cook's hat
hat-pirate = Pirate's hat
hat-bow = Big bow
hat-viking = Horned helmet
hat-wizard = Wizard's hat
hat-top = Top hat
hat-cowboy = Cowboy hat
hat-propeller = Propeller cap
hat-halo = Halo
hat-laurel = Laurel
hat-crown = Crown

## Tides, and the rules of the Daily

tide = Tide { $number }
tide-calm = This is the usual dive.
tide-goal = Reach depth { $depth } to open the next tide.
tide-shallower = Easier
tide-deeper = Harder
change-tide = Change the tide
twist-fasterball = The ball is faster.
twist-toughbosses = Bosses are tougher.
twist-narrowpaddle = The paddle is narrower.
twist-twooffers = You choose from two upgrades.
twist-thickwalls = Plain bricks take one more hit.
twist-nonewhearts = No wall holds a heart.
twist-slowstorm = Lightning charges slowly.
twist-fewcapsules = Half of the capsules are gone.
twist-fewerhearts = You start with one heart less.
twist-night = The sea is dark, and your hand is a lamp.
twist-heavyball = The ball goes straight through five bricks.
twist-allbombs = Every plain brick is a bomb.
twist-onelife = You have one life, and a huge paddle.
twist-swarm = You serve four balls at once.
twist-wind = The wind bends every ball that rises.
twist-guns = Your paddle never stops firing.
twist-sticky = The ball sticks to your paddle for a moment.
twist-tiny = The paddle is tiny, and the ball is slow.
twist-rain = Capsules fall all the time. Dodge the bad ones.
twist-thunder = Lightning strikes every few seconds.
twist-shrinking = Your paddle shrinks as your combo grows.
twist-pinball = The floor saves the fast ball, but ends your combo.
rule-night = Night dive
rule-heavyball = Heavy ball
rule-allbombs = All bombs
rule-onelife = One life
rule-swarm = Swarm
rule-wind = Wind
rule-guns = Guns
rule-sticky = Sticky paddle
rule-tiny = Tiny paddle
rule-rain = Capsule rain
rule-thunder = Thunderstorm
rule-shrinking = Shrinking
rule-pinball = Pinball
medal-bronze = bronze medal
medal-silver = silver medal
medal-gold = gold medal
medal-earned = Yours!
calendar = Calendar
month-of-year =
    { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[12] December { $year }
    }

## Controls

setting-controls = Controls
controls-detail = Head, switch, keys
steer-hand = A hand
steer-head = My head
steer-switch = One switch
steer-how-hand = Or keys, a mouse or a gamepad
steer-how-head = Turn to steer. Open your mouth to choose
steer-how-switch = Any key or button
scan-time = Time on each button
no-holding = Tap, do not hold
adopt-head = Steer with your head?
adopt-switch = Play with one switch?
adopt-how-head = Turn your head to Yes, and hold still.
adopt-how-switch = Press when Yes is lit.
how-to-scan = Press when your choice is lit
head-hint = No hands? Hold your mouth wide open.
ask-for-face = Look at the screen
posture-head = Turn your head, or lean.
how-to-choose-head = Hold still on a button, or open your mouth.
offer-by-head = Look here, and hold still
menu-by-looking = Look away for the menu
tip-smash-head = Smash: open your mouth as the ball arrives
tip-switch = Press to lock the aim. For the menu, just wait.
gamepad-lost = The gamepad was disconnected.
keys-and-buttons = Keys and buttons
keys-table-menus = Menus
keys-table-onepaddle = One paddle
keys-table-twopaddles = Two paddles
keys-table-pongalone = Pong for one
keys-table-pongfortwo = Pong for two
restore-keys = Restore all
press-a-key = Press a key or a button
key-clash = { $key } is already used for: { $action }
action-of-player = Player { $number }: { $action }
action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-nextbutton = Next button
action-confirm = Choose
action-previouspage = Previous page
action-nextpage = Next page
action-finishtyping = Finish typing
action-endpractice = End a test
action-pause = Pause
action-serve = Serve
action-smash = Smash
action-grab = Grab

## Sight and language

setting-sight = Sight
sight-detail = Text, ball, contrast
sight-largetext = Large text
sight-largeball = Larger ball
sight-plain = Plain backdrop
language = Language
language-note = A model made the translations. No native speaker has checked them.
language-needs-font = This language needs a font. Install { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = First Wave
level-name-little-fish = Little Fish
level-name-short-fuse = Short Fuse
level-name-shoals = Shoals
level-name-sail-away = Sail Away
level-name-the-puffer = The Puffer
level-name-hard-shell = Hard Shell
level-name-turtle = Turtle
level-name-back-door = Back Door
level-name-pearl = Pearl
level-name-staghorn = Staghorn
level-name-the-crab = The Crab
level-name-undertow = Undertow
level-name-kelp = Kelp
level-name-jellyfish = Jellyfish
level-name-whirlpool = Whirlpool
level-name-whale = Whale
level-name-the-eel = The Eel
level-name-locks = Locks
level-name-anchor = Anchor
level-name-treasure-chest = Treasure Chest
level-name-portcullis = Portcullis
level-name-submarine = Submarine
level-name-the-octopus = The Octopus
level-name-wormhole = Wormhole
level-name-hourglass = Hourglass
level-name-volcano = Volcano
level-name-kraken = Kraken
level-name-the-great-wave = The Great Wave
level-name-the-angler = The Angler
level-name-starfish = Starfish
level-name-fireworks = Fireworks
level-name-seahorses = Seahorses
level-name-powder-room = Powder Room
level-name-galaxy = Galaxy
level-name-side-by-side = Side by Side
level-name-handshake = Handshake
level-name-two-hearts = Two Hearts
level-name-the-divide = The Divide
level-name-crossed-wires = Crossed Wires
level-name-twin-towers = Twin Towers
level-name-high-and-low-tide = High and Low Tide
level-name-puddle = Puddle
level-name-rubber-duck = Rubber Duck
level-name-rainbow = Rainbow
level-name-bubbles = Bubbles
level-name-umbrella = Umbrella
level-name-goldfish = Goldfish
level-name-sandcastle = Sandcastle
level-name-big-splash = Big Splash
level-name-sunrise = Sunrise
level-name-lighthouse = Lighthouse
level-name-dominoes = Dominoes
level-name-pier = Pier
level-name-crab = Crab
