### German
### This file is model-translated. No native speaker has checked it.
###
### Glossary:
### paddle = Schläger
### ball = Ball
### brick = Stein
### wall = Mauer
### level = Level (das)
### run = Partie
### dive = Tauchgang, tauchen
### depth = Tiefe
### upgrade = Extra
### capsule = Kapsel
### boss = Boss
### smash = Smash
### grab = greifen
### flick = Ruck
### serve = Aufschlag
### return = Schlag
### combo = Kombo
### pearl = Perle
### deed = Tat
### tide = Flut
### pack = Paket
### reach = Reichweite
### round = Runde
### turn = Zug
### Daily = Tagestour
### Endless = Endlos
### Adventure = Abenteuer
### Cut-out = Umriss
### one switch = Taster
### switch (a brick) = Schalter
### gamepad = Gamepad

## This language

language-name = Deutsch
language-direction = left-to-right
language-number = 1.000,5
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = das Spiel hat selbst einen Fehler gemacht
back = Zurück
cancel = Abbruch
done = Fertig
yes = Ja
no = Nein
on = An
off = Aus
percent = { $percent } %
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
pearls =
    { $count ->
        [one] { $count } Perle
       *[other] { $count } Perlen
    }
levels = { $count } Level
opening = Öffnet…
main-menu = Hauptmenü
play-again = Noch mal
move-to-dwell = Beweg dich etwas, damit der Ring startet, oder mach eine Faust
page-number = Seite { $number } von { $count }
sound-off = Ton aus
sound-on = Ton an
trace-stopped = Das Protokoll ist gestoppt: { $why }

## Names

creature-fish = Fisch
creature-crab = Krebs
creature-turtle = Schildkröte
creature-octopus = Oktopus
creature-whale = Wal
creature-starfish = Seestern
creature-jelly = Qualle
creature-penguin = Pinguin
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
world-shallows = Die Lagune
world-reef = Korallenriff
world-kelp = Tangwald
world-wreck = Das Wrack
world-abyss = Die Tiefsee
paddle-foam = Gischtschläger
paddle-clownfish = Clownfisch-Schläger
paddle-shark = Hai-Schläger
paddle-submarine = U-Boot-Schläger
paddle-royal = Königsschläger
ball-moon = Mondball
ball-beach = Strandball
ball-eyeball = Augenball
ball-urchin = Seeigelball
ball-sun = Sonnenball
trail-wake = Wellenspur
trail-bubbles = Blasenspur
trail-glitter = Glitzerspur
trail-hearts = Herzchenspur
trail-rainbow = Regenbogenspur
no-starter = Kein Extra
player-number = Spieler { $number }

## Bricks and capsules

brick-plain = Glas: ein Treffer
brick-bomb = Sprengt die Steine daneben
brick-steel = Stahl bricht nie
brick-drift = Treibt hin und her
brick-shell = Triff oben, seitlich oder per Smash
brick-heal = Heilt, wenn du ihn in Ruhe lässt
brick-left = Strömung lenkt den Ball nach links
brick-right = Strömung lenkt den Ball nach rechts
brick-switch = Öffnet das nächste Tor
brick-gate = Zu, bis ein Schalter es öffnet
brick-portal = Führt zum gleichen Buchstaben
capsule-help-wide = Breiter Schläger
capsule-help-multiball = Zwei Bälle mehr
capsule-help-slow = Langsamer Ball
capsule-help-catch = Hält den Ball kurz fest
capsule-help-laser = Schießt von selbst
capsule-help-fireball = Brennt durch Steine
capsule-help-shield = Rettet einen Ball
capsule-help-life = Ein Leben mehr
capsule-help-narrow = Weich aus: schmaler Schläger
capsule-help-fast = Weich aus: schneller Ball
capsule-wide = BREIT
capsule-multiball = MULTI
capsule-slow = SACHT
capsule-catch = FANG
capsule-laser = LASER
capsule-fireball = FEUER
capsule-shield = SCHILD
capsule-life = LEBEN
capsule-narrow = SCHMAL
capsule-fast = TURBO

## Upgrades

upgrade-held = Du hast { $copies }. Noch mal: { $more }
upgrade-twin = Doppel
upgrade-effect-twin = Jeder Aufschlag hat einen Ball mehr.
upgrade-again-twin = noch ein Ball
upgrade-splinter = Splitter
upgrade-effect-splinter = Ein Smash spaltet einen Ball ab.
upgrade-again-splinter = er spaltet noch einen ab
upgrade-shoal = Schwarm
upgrade-effect-shoal = Jede neue Kombo-Stufe bringt einen Ball.
upgrade-again-shoal = noch einer dazu
upgrade-lastgasp = Abschied
upgrade-effect-lastgasp = Jeder verpasste Ball löst einen Blitz aus.
upgrade-again-lastgasp = längerer Blitz
upgrade-drill = Bohrer
upgrade-effect-drill = Nach jedem Schlag fliegt der Ball durch den ersten Stein, den er zerbricht.
upgrade-again-drill = durch einen mehr
upgrade-anchor = Anker
upgrade-effect-anchor = Der Ball trifft doppelt so hart und knackt Panzer von unten.
upgrade-again-anchor = noch härter
upgrade-seeker = Sucher
upgrade-effect-seeker = Ein steigender Ball kurvt zu einem Stein oder Schwachpunkt.
upgrade-again-seeker = engere Kurve
upgrade-homing = Heimweh
upgrade-effect-homing = Ein fallender Ball kurvt zu deinem Schläger.
upgrade-again-homing = engere Kurve
upgrade-feather = Feder
upgrade-effect-feather = Der Ball bremst kurz vor der Landung.
upgrade-again-feather = noch langsamer
upgrade-kindling = Zunder
upgrade-effect-kindling = Jeder Aufschlag startet als Feuerball.
upgrade-again-kindling = er brennt länger
upgrade-sweetspot = Goldene Mitte
upgrade-effect-sweetspot = Ein Schlag mit der Schlägermitte ist ein Smash.
upgrade-again-sweetspot = breitere Mitte
upgrade-skimmer = Bande
upgrade-effect-skimmer = Trifft ein steigender Ball den Rand, wird er zum Smash.
upgrade-again-skimmer = verbrennt mehr Steine
upgrade-sling = Zwille
upgrade-effect-sling = Jeder Wurf ist ein Smash, und Greifen lädt schneller.
upgrade-again-sling = noch schneller
upgrade-depthcharge = Seemine
upgrade-effect-depthcharge = Nach jedem vierten Schlag explodiert der erste getroffene Stein.
upgrade-again-depthcharge = öfter
upgrade-powderkeg = Pulverfass
upgrade-effect-powderkeg = Drei Steine jeder Mauer werden zu Bomben.
upgrade-again-powderkeg = drei mehr
upgrade-shockwave = Druckwelle
upgrade-effect-shockwave = Jede Explosion reicht weiter zur Seite.
upgrade-again-shockwave = noch weiter
upgrade-shrapnel = Scherben
upgrade-effect-shrapnel = Jede Explosion schießt nach oben.
upgrade-again-shrapnel = mehr Schüsse
upgrade-harpoon = Harpune
upgrade-effect-harpoon = Bei jedem Schlag schießt der Schläger.
upgrade-again-harpoon = ein Schuss mehr
upgrade-torpedo = Torpedo
upgrade-effect-torpedo = Jeder dritte Schuss, der trifft, explodiert.
upgrade-again-torpedo = öfter
upgrade-static = Funke
upgrade-effect-static = Jeder siebte zerbrochene Stein wirft einen Funken zum nächsten.
upgrade-again-static = öfter
upgrade-dynamo = Dynamo
upgrade-effect-dynamo = Den Schläger zu bewegen lädt Blitze auf.
upgrade-again-dynamo = lädt schneller
upgrade-thunderclap = Donnerschlag
upgrade-effect-thunderclap = Ein Smash löst einen Blitz aus.
upgrade-again-thunderclap = längerer Blitz
upgrade-fork = Gabel
upgrade-effect-fork = Jeder Blitz springt zwei Steine weiter.
upgrade-again-fork = zwei mehr
upgrade-livewire = Starkstrom
upgrade-effect-livewire = Ein Blitz sprengt den ersten Stein, den er trifft.
upgrade-again-livewire = sprengt einen mehr
upgrade-salvage = Beute
upgrade-effect-salvage = Jeder zwölfte zerbrochene Stein gibt eine gute Kapsel.
upgrade-again-salvage = öfter
upgrade-magnet = Magnet
upgrade-effect-magnet = Gute Kapseln treiben zum Schläger, schlechte weg.
upgrade-again-magnet = zieht stärker
upgrade-alchemy = Alchemie
upgrade-effect-alchemy = Schlechte Kapseln werden zu FEUER, und jeder Fang löst einen Blitz aus.
upgrade-again-alchemy = längerer Blitz
upgrade-outrigger = Ausleger
upgrade-effect-outrigger = Der Schläger wächst mit deiner Kombo.
upgrade-again-outrigger = wächst schneller
upgrade-net = Netz
upgrade-effect-net = Ein Netz rettet einmal deinen letzten Ball. Bei jedem Boss wird es geflickt.
upgrade-again-net = noch ein Netz
price-narrowerpaddle = Preis: schmalerer Schläger
price-fasterball = Preis: schnellerer Ball
price-fewerpoints = Preis: weniger Punkte
price-life = Preis: ein Leben

## Pong

opponent-angles = Schwertfisch
opponent-style-angles = spielt über Bande
opponent-spin = Aal
opponent-style-spin = spielt mit Drall
opponent-smash = Hammerhai
opponent-style-smash = liebt den Smash
pong-you-win = Du siegst { $won }:{ $lost }
pong-computer-wins = Der Computer siegt { $won }:{ $lost }
pong-left-wins = Links siegt { $won }:{ $lost }
pong-right-wins = Rechts siegt { $won }:{ $lost }

## The camera and the sensor

camera-no-camera = Keine Kamera da. Schließ eine an.
camera-no-such-camera = Keine Kamera passt zu „{ $detail }“. Schließ sie an oder nutze `wavebreaker cameras`.
camera-not-colour = Dieses Gerät liefert kein Farbbild. Schließ eine Webcam an.
camera-missing-packages = Diese Kamera läuft über GStreamer. Installiere { $detail } (Namen bei Debian und Ubuntu).
camera-no-libcamera-picture = libcamera liefert kein Bild der eingebauten Kamera. Aktualisiere das System oder schließ eine USB-Webcam an.
camera-busy = Ein anderes Programm nutzt die Kamera. Beende es.
camera-unplugged = Die Kamera wurde getrennt. Schließ sie wieder an.
camera-driver = Die Kamera streikt. Steck sie aus und wieder ein. ({ $detail })
camera-stalled = Es kommen keine Bilder mehr. Prüfe das Kamerakabel oder die Videoquelle.
camera-frozen = Das Bild steht still. Prüfe den Privatschalter der Kamera oder steck sie neu ein.
camera-covered = Das Bild ist schwarz. Mach die Linse frei oder Licht an.
camera-damaged = Die Kamera sendet kaputte Bilder. Nimm einen anderen USB-Anschluss.
camera-crashed = Die Kamera ist abgestürzt. Warte kurz, sie startet neu.
camera-shunned = Diese Kamera hat das Spiel zuletzt beendet. Nimm eine andere oder lies docs/camera.md. „Andere Kamera“ versucht sie erneut.
camera-unreadable = Das Video ist nicht lesbar: { $detail }. Prüfe den Pfad nach --video.
camera-ended = Das Video ist zu Ende. Starte es neu, um per Hand zu steuern.
camera-cut-short = Das Video endet mitten in einem Bild. Prüfe das Programm, das es erstellt hat.
camera-garbage = Das Video ist kein Y4M-Stream. Wandle es mit ffmpeg und -f yuv4mpegpipe um.
camera-pixel-format = Das Pixelformat des Videos wird nicht unterstützt. Wandle es mit ffmpeg und -pix_fmt yuv420p um.
camera-raw-sensor = Dieser bloße Sensor liefert Bilder nur über libcamera. Wähle die Kamera mit libcamera im Namen.
camera-forbidden-linux = Kein Zugriff auf die Kamera. Füge dich der Gruppe video hinzu und melde dich neu an.
camera-forbidden-windows = Kein Zugriff auf die Kamera. Erlaube ihn Desktop-Apps in den Windows-Einstellungen unter Datenschutz und Kamera.
camera-forbidden = Kein Zugriff auf die Kamera. Erlaube ihn im System unter Datenschutz.
camera-too-large = Das Video ist größer als { $side } x { $side } Pixel. Verkleinere es.
sensor-closed = Der Port des Sensors geht nicht auf ({ $detail }). Schließ ihn an oder prüfe den Namen nach --sensor.
sensor-unplugged = Der Sensor wurde getrennt. Schließ ihn wieder an.
sensor-silent = Der Sensor sendet keine Abstände. Prüfe seinen Sketch und --baud.
sensor-unreadable = Der Sensor sendet „{ $detail }“ statt ein oder zwei Abständen. Prüfe seinen Sketch und --baud.
models-fix-windows = Entpacke das ganze Zip oder führe scripts/fetch-models aus. Starte dann neu.
models-fix = Führe scripts/fetch-models aus oder installiere neu. Dann Neustart.
models-missing = { $file } fehlt. { $fix }
models-damaged = { $file } ist kaputt oder von einer anderen Version. { $fix }
models-no-runtime = Microsofts Visual C++ Runtime fehlt. Installiere sie von aka.ms/vc14/vc_redist.{ $processor }.exe und starte neu.
models-cannot-run = Die Handerkennung läuft hier nicht: { $why }
advice-dark = Zu dunkel. Mach vor dir ein Licht an.
advice-backlit = Helles Licht hinter dir. Dreh dich zu ihm oder deck es ab.
camera-looking = Suche eine Kamera…
camera-off = Die Kamera ist aus. Schalte sie unter Optionen an.
advice-pans = Die Kamera bewegt sich. Schalte Auto-Framing aus oder stell sie fest hin.
advice-edge = Hand zu nah am Rand. Beweg sie zur Mitte.
advice-flicker = Eine Lampe flackert. Stell den Flimmerschutz der Kamera aufs Stromnetz ein: 50 oder 60 Hz.
advice-slow = Kamera zu langsam. Mehr Licht hilft meistens.
hand-is-barred = Zum Steuern: Hand senken, heben und schwenken.
lost-the-camera = Kamera ist weg
nobody-moves = Keine Bewegung
steering-body = Steuerung: dein Körper
steering-motion = Steuerung: jede Bewegung
sensor-sees-no-hand = Keine Hand über dem Sensor
steering = Steuerung: { $controllers }
use-keys = Tasten
use-keys-or-mouse = Tasten oder Maus
controller-hand = Hand
controller-keys = Tasten
controller-mouse = Maus
controller-sensor = Sensor
controller-head = Kopf
controller-gamepad = Gamepad
controller-switch = Taster
controller-computer = Computer

## Saved data

saved-part-set-aside = Nur das wurde aussortiert: { $summary }.
saved-unreadable-restored = Die Datei ist unlesbar ({ $why }), daher gilt die letzte gute Kopie.
saved-unreadable-new = Die Datei ist unlesbar ({ $why }) und beginnt neu.
saved-missing = { $name }.json fehlte, daher gilt die letzte gute Kopie
saved-damaged = { $name }.json war kaputt. { $damage } Aufbewahrt als { $copy }
saved-old-spare = Alte ungespeicherte Änderungen gelten nicht, da es einen neueren Stand gibt. Aufbewahrt als { $copy }
saved-newer = { $path } stammt aus einem neueren Wavebreaker und bleibt unberührt. Änderungen werden nicht gespeichert
saved-cannot-write = { $path } noch nicht speicherbar: { $why }
now-saved = Jetzt ist alles gespeichert.
not-saved-question = Deine letzten Änderungen sind ungespeichert. Beim Beenden können sie verloren gehen.
stay = Bleiben

## Your levels

name-is-empty = ein Name braucht Buchstaben oder Ziffern
name-is-taken = es gibt schon ein Paket namens { $name }
add-wrong-kind = { $name } ist weder Leveldatei noch Tabelle noch Bild
add-too-large = { $name } ist größer als 64 MiB
cannot-copy = { $name } nicht kopierbar: { $why }
cannot-write = { $path } nicht schreibbar: { $why }
pack-missing = { $path } fehlt
pack-may-lack-file = In { $path } fehlt vielleicht eine Datei. Diese ältere Partie hat keine Dateiliste
pack-lacks-file = { $file } fehlt in { $path }
pack-lost-levels =
    { $count ->
        [one] In { $title } fehlt { $count } Level, das diese Partie noch braucht
       *[other] In { $title } fehlen { $count } Level, die diese Partie noch braucht
    }
pack-too-short = { $path } hat nur { $count } Level, aber diese Partie ist bei Level { $level }
levels-reloaded = Level neu geladen
numbered-level = { $number }  { $name }
folder-unreadable = Dieser Ordner ist unlesbar: { $why }
sets =
    { $count ->
        [one] { $count } Set
       *[other] { $count } Sets
    }
folder = Ordner
has-an-error = Fehlerhaft
make-a-level-of-it = Level daraus machen
draft-not-saved = Ungespeichert
draft-of-moved-file = Entwurf, Datei verschoben
choose-in-dialog = Wähle eine Datei im anderen Fenster.
no-packs = Male ein neues Paket oder füge eine Leveldatei, Tabelle oder ein Bild hinzu.
add-question = Datei wählen? Dafür brauchst du die Maus.
folder-question = Ordner öffnen? Zurück geht es nur mit der Maus.
new-pack = Neues Paket
add = Import
add-levels = Level-Import
no-file-manager = Kein Dateimanager antwortet. Der Ordner ist { $path }
nothing-added = Nichts importiert. Du kannst auch den Ordner öffnen und Dateien hineinlegen.
added = { $name } ist da
not-added = Nicht importiert: { $why }
pack-deleted = Gelöscht. Eine Kopie liegt in { $path }
not-deleted = Nicht gelöscht: { $why }
shared = Schick { $path } an Freunde. Sie importieren es unter „Deine Level“.
not-shared = Keine Datei erstellt: { $why }
sharing-cancelled = Keine Datei erstellt.
bare-folder = Dieser Ordner hat keine eigene Leveldatei.
by-author = Von { $author }
left-out = Ausgelassen: { $why }
from-level = Ab Level { $number }
look-inside = Reinschauen
edit-a-copy = Kopie ändern
edit = Ändern
pack-levels = Level
top-ten = Top 10
play-as-duo = Duo spielen
rename = Benennen
delete-pack-question = Dieses Paket löschen?
share = Teilen
share-question = Paket als Datei speichern? Dafür brauchst du die Maus.
problems =
    { $count ->
        [one] { $count } Problem
       *[other] { $count } Probleme
    }
warnings =
    { $count ->
        [one] { $count } Warnung
       *[other] { $count } Warnungen
    }
share-title = Paket teilen
not-renamed = Nicht umbenannt: { $why }
type-new-name = Neuen Namen tippen
rename-keeps = Fortschritt und Rekorde bleiben.
warnings-title = Bitte prüfen

## The daily dive

daily-helped = { $points } mit Hilfe
daily-line =
    { $count ->
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · Serie: { $count } Tag
       *[other] Wavebreaker { $date } · { $world } { $walls } · { $points } · Serie: { $count } Tage
    }
daily-cleared = Tagestour geschafft!
daily-over = Tagestour vorbei
daily-today = Heutige Tour
walls-cleared = { $cleared } von { $count } Mauern geschafft
daily-best = Tagesrekord: { $score }
copied = Kopiert
paste-before-quitting = Vor dem Beenden einfügen
copy-to-share = Text kopieren
daily-next = Neuer Tauchgang um Mitternacht.
cannot-copy-line = Kopieren geht nicht: { $why }

## Games

game-classic = Abenteuer
pitch-classic = Fünf Welten, fünf Bosse
game-bonus = Abenteuer
game-endless = Endlos
pitch-endless = Tauche und wähle Extras
game-daily = Tagestour
pitch-daily = Täglich ein kurzer Tauchgang
game-splash = Platsch
pitch-splash = Beweg dich! Für alle
game-duo = Duo
pitch-duo = Zwei Hände, zwei Bälle
game-pong = Pong
pitch-pong = Allein oder zu zweit
game-cutout = Umriss
pitch-cutout = Tritt zurück, pass durchs Loch
game-turns = Reihum
pitch-turns = Abenteuer für 2 bis 4
door-adventure = Abenteuer
door-dive = Tauchen
door-together = Zusammen
stage-bonus = Bonuslevel
stage-level = Level { $number }
stage-wall = Mauer { $number } von { $count }
help-daily = Schaffe fünf Mauern. Sie sind an diesem Tag für alle gleich.
stage-depth = Tiefe { $number }
stage-turn = Zug { $number }
players-two = Zu zweit
players-three = Zu dritt
players-four = Zu viert
three-turns-each = Je drei Züge
players-one = Allein
against-computer = Gegen den Computer: { $difficulty }
a-hand-each = Je eine Hand
both-your-hands = Mit beiden Händen
keys-pong-open = { $steer1 } steuern   ·   Mit { $steer2 } spielt jemand mit   ·   { $serve } Aufschlag
keep-streak =
    { $count ->
        [one] Halte die Serie: { $count } Tag
       *[other] Halte die Serie: { $count } Tage
    }

## Help

keys-steer-and-serve = { $steer1 } steuern   ·   { $serve } Aufschlag
help-adventure = Halte den Ball oben und zerbrich die Steine.
help-steer = Schwenken: steuern
help-steer-keys = { $steer1 } oder Maus
help-smash = Ruck nach oben: Smash
help-smash-keys = { $smash1 } oder Klick
help-grab = Faust: greifen
help-grab-keys = { $grab1 } oder Rechtsklick
help-pause = Senken: Pause
help-pause-keys = { $pause }
help-adventure-tips =
    Triff mit jedem Schlag einen Stein, dann zählen Punkte mehrfach.
    Ein Schläger mit Goldrand blitzt beim nächsten Schlag.
    Triff das goldene Ziel am Boss und meide rote Zonen.
help-endless = Tauche, so tief du kannst. Jede fünfte Mauer ist ein Boss.
help-dive-tips =
    Nimm nach jeder Mauer ein Extra. Jedes gibt es bis zu dreimal.
    Jedes macht den Ball schneller, den Schläger schmaler und Bosse zäher.
help-turns = Hol in drei Runden die meisten Punkte.
help-turns-tips =
    In jeder Runde spielen alle dieselbe Mauer.
    Dein Zug endet, wenn du die Mauer schaffst oder zwei Bälle verlierst.
keys-duo = { $steer1 } für Rot   ·   { $steer2 } für Blau   ·   { $serve } Aufschlag
help-duo = Jeder Ball prallt nur vom Schläger seiner Farbe ab.
help-duo-steer = Je eine Hand
help-duo-steer-keys = { $steer1 } und { $steer2 }
help-clap = Klatschen: Welle
help-clap-when = Wenn beide Balken voll sind
help-two-smash-keys = { $smash1 } und { $smash2 }
help-two-grab-keys = { $grab1 } und { $grab2 }
help-duo-tips =
    Rote und blaue Steine brauchen den Ball ihrer Farbe. Eine Welle zerbricht alle.
    Bleiben die Schläger übereinander, fallen die Bälle durch.
keys-cutout = { $steer1 } und { $steer2 } bewegen die Hände   ·   { $serve } startet
help-cutout = Mach die Form des Lochs nach, bevor die Mauer da ist.
help-cutout-move = Tritt zurück. Geht auch zu zweit
help-cutout-keys = { $steer1 } und { $steer2 } bewegen   ·   { $grab1 } und { $grab2 } Faust   ·   { $lean } neigen
help-cutout-tips =
    Nah an der Kamera hältst du nur eine Hand in jeden Ring.
    Es gibt vierzig Mauern, und ein Fehler kostet ein Herz.
keys-splash = Geh mit der Maus oder { $steer1 } unter den Ball
help-splash = Was sich bewegt, wird zu Wasser und wirft den Ball hoch.
help-splash-move = Hände, Füße, Spielzeug, Freunde
help-splash-tips =
    Spritz den Ball von links an, dann fliegt er nach rechts.
    Jedes geschaffte Level gibt ein Herz zurück.
keys-pong-two = { $steer1 } links   ·   { $steer2 } rechts   ·   { $serve } Aufschlag
help-pong-alone = Du hast den roten Schläger links
help-pong-alone-keys = { $steer1 } steuern   ·   { $smash1 } Smash
help-pong = Spiel den Ball am anderen Schläger vorbei. Sieben Punkte siegen.
help-pong-two = Hand auf und ab bewegen
help-pong-two-keys = { $steer1 } und { $steer2 } steuern   ·   { $smash1 } und { $smash2 } Smash
help-pong-tips =
    Zieh den Schläger beim Schlag durch, dann kurvt der Ball dorthin.
    Ein Ruck zum Netz gibt einen Smash.
help-bricks = In der Mauer
help-capsules = Kapseln
help-upgrades = Deine Extras
hand-lesson = Handübung
brick-wood = Holz: zwei Treffer
brick-stone = Fels: drei oder vier Treffer
brick-crystal = Kristall: ab fünf Treffern
brick-with-capsule = Gibt eine Kapsel

## Keys

key-comma = Komma
key-full-stop = Punkt
key-semicolon = Semikolon
key-quote = Apostr.
key-enter = Enter
key-space = Leer
key-escape = Esc
key-tab = Tab
key-delete = Entf
key-backspace = Rücktaste
key-pageup = Bild↑
key-pagedown = Bild↓
key-shift = Shift
key-control = Strg
key-numbered = Taste { $number }
pad-stick = Stick
pad-right-stick = Rechter Stick

## In play

times = ×{ $number }
duo-apart = Schläger auseinander!
duo-clap = Klatsch! Schwing beide Schläger zusammen
pong-rally = Serie { $count }
pong-first-to-seven = Sieben Punkte siegen
cutout-excused = Herz behalten
cutout-streak = Serie { $count }
cutout-fist = Faust
cutout-open = Offen
cutout-sit-up = Gerade
cutout-lean-left = ← Neigen
cutout-lean-right = Neigen →
cutout-both-outside = Beide Hände waren neben den Ringen
cutout-left-outside = Deine linke Hand war neben dem Ring
cutout-right-outside = Deine rechte Hand war neben dem Ring
cutout-left-not-fist = Deine linke Hand war keine Faust
cutout-right-not-fist = Deine rechte Hand war keine Faust
cutout-left-not-open = Deine linke Hand war nicht offen
cutout-right-not-open = Deine rechte Hand war nicht offen
cutout-head-outside = Dein Kopf war neben dem Loch
cutout-step-back = Tritt zurück und spiel mit dem ganzen Körper
cutout-warm-up = Arme hoch und winken!
cutout-match = Leg die Arme auf die weißen Linien
cutout-other-arm = Beweg den anderen Arm, dann spielt er mit
cutout-perfect = Perfekt!
cutout-through = Passt!
cutout-crash-head = Aua, dein Kopf!
cutout-crash-shoulder = Aua, deine Schulter!
cutout-crash-elbow = Aua, dein Ellbogen!
cutout-crash-hand = Aua, deine Hand!
cutout-best = Top
cutout-worst = Flop
pose-teapot = Kanne
pose-crab = Krebs
pose-muscles = Muskelprotz
pose-cactus = Kaktus
pose-robot = Roboter
pose-scarecrow = Strohpuppe
pose-aeroplane = Flugzeug
pose-starfish = Seestern
pose-rocket = Rakete
pose-ballerina = Ballett
pose-disco = Disco
pose-superhero = Superheld
pose-chicken = Huhn
pose-monkey = Affe
pose-penguin = Pinguin
pose-shrug = Kein Plan
pose-moose = Elch
pose-banana = Banane
pose-archer = Schütze
pose-waiter = Kellner
pose-statue = Statue
pose-snake = Kobra
pose-windmill = Windmühle
pose-traffic = Halt, Polizei!
pose-gorilla = Gorilla
pose-guitar = Luftgitarre
pose-arch = Torbogen
pose-champions = Champions
pose-friends = Hand in Hand
pose-bridge = Brücke
pose-see-saw = Wippe
miss-wrong-paddle = Falsche Farbe
miss-stacked = Schläger übereinander
miss-still = Hier war alles still
miss-near = Knapp daneben
miss-left = Schläger zu weit links
miss-right = Schläger zu weit rechts
miss-high = Schläger zu hoch
miss-low = Schläger zu tief
boss-arrives-puffer = Der Kugelfisch kommt!
boss-beaten-puffer = Kugelfisch besiegt!
boss-arrives-crab = Der Krebs kommt!
boss-beaten-crab = Krebs besiegt!
boss-arrives-eel = Der Aal kommt!
boss-beaten-eel = Aal besiegt!
boss-arrives-octopus = Der Oktopus kommt!
boss-beaten-octopus = Oktopus besiegt!
boss-arrives-angler = Der Anglerfisch kommt!
boss-beaten-angler = Anglerfisch besiegt!
boss-advice-puffer = Brich die Stacheln ab und triff ihn beim Ausatmen
boss-advice-crab = Brich beide Scheren ab und wirf ihn um
boss-advice-eel = Triff den Goldschwanz
boss-advice-octopus = Seine Schilde folgen deiner Hand. Spiel daran vorbei
boss-advice-angler = Deine Hand ist eine Lampe. Triff den Leuchtköder
smash = Smash!
bullseye = Volltreffer! { $points }
stung = Autsch!
angrier = Wütender!
score-to-pass = Ziel: { $score }
new-best = Rekord!
best-score = Rekord { $score }
round = Runde { $number } von { $count }
star-boss = Besiege den Boss
star-cleared = Schaffe die Mauer
star-flawless = Kein Leben weg
star-within = Fertig in { $time }
star-combo = Schaffe Kombo ×{ $multiple }
star-catches =
    { $count ->
        [one] Fange { $count } Kapsel
       *[other] Fange { $count } Kapseln
    }
star-smashes =
    { $count ->
        [one] Mach { $count } Smash
       *[other] Mach { $count } Smashs
    }
star-unstung = Meide jeden Stich
star-to-go = Noch { $count }
star-time-left = Noch { $time }
tip-throw-hand = Bewegen zum Zielen, Hand öffnen zum Werfen
tip-throw = Bewegen zum Zielen, loslassen zum Werfen
tip-rings = Halte eine Hand in jeden Ring, bevor die Mauer da ist
tip-smash-pong = Smash: Hand mit einem Ruck zum Netz, wenn der Ball kommt
tip-smash-hand = Smash: Hand mit einem Ruck hoch, wenn der Ball kommt
tip-smash-mouse = Smash: Klicke, wenn der Ball kommt
tip-smash-keys = Smash: Drücke { $key }, wenn der Ball kommt
tip-grab-hand = Greifen: Mach eine Faust, fang den Ball und ziele
tip-grab-mouse = Greifen: Halte die rechte Maustaste, fang den Ball und ziele
tip-grab-keys = Greifen: Halte { $key }, fang den Ball und ziele
tip-splash = Beweg dich unterm Ball und spritz ihn hoch
tip-hold = Halte { $keys }
offer-by-hand = Halte die Hand hierher
offer-by-keys = Klicke hier oder drücke { $key }
menu-by-waving = Fürs Menü hier winken
menu-by-reaching = Fürs Menü hier hochfassen
menu-by-lowering = Fürs Menü Hand senken
how-to-choose = Halte auf einem Knopf still oder mach dort eine Faust.
menu = Menü
ready-when-you-are = Bereit? Dann los
move-to-play-on = Weiter? Beweg dich
sensor-to-play-on = Zum Weiterspielen Hand über den Sensor halten
play-on-by-keys = { $keys }: mit Tasten spielen   ·   { $pause } öffnet das Menü
click-to-skip = Klick: weiter
key-skips = { $key }: weiter
click-to-serve = Klick: Aufschlag

## Asking for a hand

ask-to-start-raise = Heb zum Start die Hand
ask-to-steer-raise = Heb zum Steuern die Hand
ask-to-go-on-raise = Weiter? Heb die Hand
ask-to-play-on-raise = Weiterspielen? Heb die Hand
ask-both-raise = Heb beide Hände
ask-other-raise = Heb die andere Hand
ask-good-picture-raise = Das Bild ist gut. Heb die Hand.
ask-to-start-wave = Winke zum Start
ask-to-steer-wave = Winke zum Steuern
ask-to-go-on-wave = Weiter? Dann winke
ask-to-play-on-wave = Winke zum Weiterspielen
ask-both-wave = Winke beidhändig
ask-other-wave = Winke mit der anderen Hand
ask-good-picture-wave = Das Bild ist gut. Winke mal.
how-to-raise = Halte die Hand neben dein Gesicht und spreiz die Finger, oder winke.
how-to-wave = Winke neben dem Gesicht dreimal schnell hin und her.
overlooked-raise = Handfläche zeigen
overlooked-wave = Winke mal
posture-standing = Lass den Ellbogen am Körper.
posture-desk = Stütz den Ellbogen auf den Tisch.
wave-needed = Du musst winken. { $cause }

## Between levels

arm-may-rest = Nimm zum Ausruhen die Hand aus dem Bild. Das Spiel wartet.
arm-needs-rest =
    { $count ->
        [one] Dein Arm ist seit { $count } Minute oben. Ruh ihn aus oder wechsle die Hand.
       *[other] Dein Arm ist seit { $count } Minuten oben. Ruh ihn aus oder wechsle die Hand.
    }
run-saved = Partie gespeichert
run-saving = Speichert Partie…
run-not-saved = Partie nicht gespeichert
combines-with = Passt zu { $upgrade }
new-choices = Neue Auswahl
next-boss = Gleich in Tiefe { $depth }: { $name }, ein Boss
next-wall = Gleich in Tiefe { $depth }: { $name }
take-upgrade = Nimm ein Extra
upgrade-pressure = Jedes macht den Ball schneller, den Schläger schmaler und Bosse zäher.
your-turn = { $name }, du bist dran
ready = Bereit
change-seats = Erst Plätze tauschen
your-initials = Dein Kürzel
erase = Löschen
reached-depth = Tiefe { $depth } erreicht
a-draw = Remis
player-wins = { $name } siegt
victory = Sieg!
game-over = Spiel aus
best-yet = Neuer Rekord
place-in-top-ten = Platz { $place } in den Top 10
sign-score = Trag dich ein
this-pack = Das Paket
retry-level = Neuer Versuch
restart-question = Diese Partie aufgeben und neu anfangen?
restart = Neustart
paused = Pause
resume = Weiter
bonus-flawless = Fehlerfrei! +{ $points }
bonus-cleared = Geschafft +{ $points }
starts-in = Start in { $seconds }
next-world = Weiter mit allen Leben: { $world }
next-level = Nächstes Level
world-cleared = { $world } geschafft
level-of-cleared = Level { $number } von { $count } geschafft
level-cleared = Level { $number } geschafft
fix-levels =
    Repariere die rechts genannte Datei oder leg sie zurück, dann geht es weiter.
    Du kannst auch gehen und später weiterspielen.
    Hast du das Paket verschoben, öffne es einmal unter „Deine Level“.
skip-levels-question = Kaputte oder fehlende Level in dieser Partie auslassen? Folgt kein Level mehr, endet die Partie.
skip-levels = Level auslassen
waiting-for-levels = Warten auf deine Level
replay-for-stars = Mehr Sterne holen
spend-pearls = Perlen ausgeben

## The title

streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
streak-to-keep =
    { $count ->
        [one] { $count } Tag in Folge: Tauch heute
       *[other] { $count } Tage in Folge: Tauch heute
    }
bonus-open = Ein Bonuslevel ist offen
stars-to-bonus =
    { $count ->
        [one] { $count } Stern bis zum Bonuslevel
       *[other] { $count } Sterne bis zum Bonuslevel
    }
can-buy = Zu kaufen: { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure }: noch { $count } Perle
       *[other] { $treasure }: noch { $count } Perlen
    }
score-to-beat = Tagesrekord: { $score } { $initials }
press-any-key = Drück eine Taste
not-you = Nicht du?
wavebreaker = Wavebreaker
continue = Weiter
more = Mehr
treasure = Schätze
settings = Optionen
help = Hilfe
quit = Ende
your-levels = Deine Level
play = Start
map = Karte
delete = Löschen
difficulty = Schwierigkeit
make-it-easier = Leichter machen
camera-set-up = Kamera-Setup
scores = Rekorde
all-runs = Partien
quit-question = Wavebreaker beenden?

## The map

start-again = Neu anfangen
run-stays-saved = Partie bleibt gespeichert
stars-earned = { $earned } von { $all }
levels-cleared = { $cleared } von { $count } geschafft

## Settings

camera-picture = Hand und Reichweite
camera-foreground = Was sich vom Raum abhebt
frame-rate =
    { $count ->
        [one] { $count } Bild pro Sekunde
       *[other] { $count } Bilder pro Sekunde
    }
camera-all-well = Alles gut.
turn-picture-question = Bild drehen? Deine Hand steuert dann anders.
sensitivity = Sensibilität
start-with = Starten mit
mirrored = Spiegeln
turn-picture = Drehen
degrees = { $degrees }°
next-camera = Andere Kamera
next-camera-question = Zur nächsten Kamera wechseln?
start-with-raise = Handheben
start-with-wave = Winken: bei Trubel
camera-off-question = Kamera ausschalten? Dann brauchst du Tasten oder Maus.
setting-sound = Ton
setting-volume = Effekte
setting-camera = Kamera
camera-set-up-detail = Licht, Reichweite, Spiegeln
make-it-easier-detail = Tempo, Schläger, Leben
setting-music = Musik
setting-shake = Wackeln, Zoom
setting-flashes = Blinken
setting-fullscreen = Vollbild
setting-cameraview = Kamerabild

## The lesson

lesson-pause = Senk die Hand für eine Pause
lesson-pause-detail = Das geht jederzeit.
lesson-play = Leg los
lesson-first-ball = Halte den Ball oben.
lesson-steer = Beweg die Hand, dann geht der Schläger zum Ball.
skip = Weiter
fit-sweep-how = Beweg die Hand hin und her, nur so weit es bequem ist.
fit-sweep = Mach beide Lampen an
fit-lift = Jetzt hoch
fit-lift-how = Nur so hoch, wie es bequem ist.
fit-done = Das passt
fit-done-detail = Jetzt erreichst du das ganze Feld und jeden Knopf.
fit-my-reach = Reichweite

## Treasure

starter-effect = Endlos beginnt damit. { $effect }
bought = Gehört dir!
pearls-held =
    { $count ->
        [one] Du hast { $count } Perle
       *[other] Du hast { $count } Perlen
    }
pearls-to-go =
    { $count ->
        [one] Noch { $count } Perle
       *[other] Noch { $count } Perlen
    }
buy = Kaufen

## Saved runs and scores

delete-run-question = Partie für immer löschen?
delete-which-run = Welche Partie löschen?
keep-all-runs = Alle behalten
saved-runs = Deine Partien
delete-a-run = Partie löschen
days-ago =
    { $count ->
        [one] Vor { $count } Tag
       *[other] Vor { $count } Tagen
    }
hours-ago =
    { $count ->
        [one] Vor { $count } Stunde
       *[other] Vor { $count } Stunden
    }
minutes-ago =
    { $count ->
        [one] Vor { $count } Minute
       *[other] Vor { $count } Minuten
    }
just-now = Eben erst
with-help = Mit Hilfe
high-scores = Rekorde
todays-best = Tagesrekorde
no-scores = Noch keine Rekorde.
change-game = Spiel wechseln
change-difficulty = Schwierigkeit ändern

## Players

pick-creature = Wähle dein Tier
new-player = Neuer Spieler
bring-back = Zurückholen
my-days = Verlauf
who-is-playing = Wer spielt?
who-is-left = Wer spielt links?
who-is-right = Wer spielt rechts?
who-goes-first = Wer fängt an?
who-goes-second = Wer ist Nummer 2?
who-goes-third = Wer ist Nummer 3?
who-goes-fourth = Wer ist Nummer 4?
a-guest = Gast
today = Heute
delete-player-question =
    Diesen Spieler mit Karte, Perlen und Partien löschen?
    Du kannst ihn 30 Tage lang zurückholen.
minutes-played = Spielminuten
widest-sweep = Weitester Schwenk, in Handbreiten
player-deleted = { $name } ist gelöscht
weekday-monday = Mo
weekday-tuesday = Di
weekday-wednesday = Mi
weekday-thursday = Do
weekday-friday = Fr
weekday-saturday = Sa
weekday-sunday = So

## Make it easier

seconds = { $seconds } Sekunden
of-usual-reach = { $percent } % vom Üblichen
ball-speed = Balltempo
paddle-width = Schlägerbreite
no-lives-lost = Leben behalten
no-flick-or-fist = Ohne Ruck und Faust
time-to-press = Zeit zum Drücken
easier-note = Sterne bekommst du trotzdem. Punkte mit Hilfe werden markiert.

## The editor

autopilot-playing = Der Autopilot spielt…
autopilot-stopped = Der Autopilot hat gestoppt: { $why }
autopilot-failed = Der Autopilot hat es in zehn Minuten nicht geschafft.
autopilot-cleared = Der Autopilot schaffte es in { $cleared } von { $games } Spielen. Zeit: etwa { $time }. Verlorene Leben pro Spiel: { $lives }.
nothing-to-save = kein Level hat einen Stein, den der Ball erreichen und zerbrechen kann; male einen
file-changed = Ein anderes Programm hat die Datei geändert.
file-unreadable = Die Datei enthält etwas Unlesbares.
saving-makes-a-copy = Andere Programme könnten die Datei brauchen. Speichern erstellt { $name }.
draft-back = Dein Entwurf ist wieder da.
draft-back-file-changed = Dein Entwurf ist wieder da, aber die Datei wurde geändert. Speichere, um zu wählen.
editor-copied = Kopiert. Füge es hier oder in anderen Leveln ein.
editor-select-first = Wähle erst einen Bereich aus.
editor-copy-first = Kopiere erst etwas.
tool-brush = Pinsel
tool-hint-brush = Klick oder { $press } malt   ·   Rechtsklick oder { $erase } löscht   ·   { $pick } nimmt einen Stein auf
tool-line = Linie
tool-hint-line = Zieh eine Linie oder drücke { $press } an beiden Enden   ·   Rechtsklick löscht eine
tool-box = Box
tool-hint-box = Zieh ein Rechteck oder drücke { $press } an zwei Ecken   ·   Rechtsklick löscht eins
tool-fill = Eimer
tool-hint-fill = Klick oder { $press } füllt gleiche, verbundene Felder   ·   Rechtsklick löscht sie
tool-select = Auswahl
tool-hint-select = Ziehen oder { $press } wählt aus, noch mal verschiebt   ·   { $mirror } spiegelt   ·   { $cut } schneidet aus   ·   { $erase } löscht
tool-mirror = Spiegel
tool-hint-mirror = Malt beide Hälften zugleich oder spiegelt die Auswahl
tool-undo = Zurück
tool-hint-undo = Nimmt einen Schritt zurück
tool-redo = Vor
tool-hint-redo = Wiederholt den Schritt
tool-test = Testen
tool-hint-test = Spielt dieses Level. { $escape } führt zurück
tool-copy = Kopie
tool-hint-copy = Kopiert die Auswahl oder sonst das ganze Level
tool-paste = Einfügen
tool-hint-paste = Klick oder { $press } setzt es ab   ·   { $mirror } spiegelt   ·   { $escape } bricht ab
tool-autopilot = Autopilot
tool-hint-autopilot = Sagt, wie lange das Level dauert
tool-from = Aus…
tool-hint-from = Holt ein Level des Spiels, ein Bild oder Level aus anderen Paketen und Spielen
tool-duplicate = Verdoppeln
tool-hint-duplicate = Fügt eine Levelkopie hinzu
tool-remove = − Level
tool-hint-remove = Nimmt dieses Level aus dem Paket. „Zurück“ holt es wieder
tool-earlier = Früher
tool-hint-earlier = Schiebt das Level einen Platz nach vorn. Du kannst es auch in der Leiste ziehen
tool-later = Später
tool-hint-later = Schiebt das Level einen Platz nach hinten. Du kannst es auch in der Leiste ziehen
tool-name = Name
tool-hint-name = Benennt das Level
tool-slower = Tempo −
tool-hint-slower = Bremst den Ball in diesem Level
tool-faster = Tempo +
tool-hint-faster = Macht den Ball in diesem Level schneller
tool-boss = Boss
tool-hint-boss = Wechselt durch die Bosse, zuletzt zu keinem
tool-shape = Form
tool-hint-shape = Macht die Felder quadratisch wie für ein Bild oder wieder breit
tool-world = Welt
tool-hint-world = Wechselt durch die Welten, die Aussehen und Musik bestimmen
tool-goal = Ziel
tool-hint-goal = Wechselt das Ziel für den dritten Stern. In der Datei geht jede Zahl
tool-title = Titel
tool-hint-title = Gibt dem ganzen Paket einen Titel
tool-author = Autor
tool-hint-author = Sagt, von wem das Paket ist
tool-more = Mehr
tool-hint-more = Kopieren, Einfügen, Autopilot sowie Name, Tempo, Boss, Welt und Ziel des Levels
tool-save = Sichern
tool-hint-save = Schreibt das ganze Paket in seine Datei
tool-close = Ende
tool-hint-close = Dein Entwurf bleibt fürs nächste Mal
tool-add = + Level
tool-hint-add = Fügt danach ein leeres Level ein
palette-bricks = Stein   1–9
palette-colours = Farbe
palette-capsules = Kapsel
tool-hint-earlier-levels = Frühere Level   ·   { $key }
tool-hint-later-levels = Spätere Level   ·   { $key }
tool-hint-add-row = Fügt hier eine Reihe an   ·   { $key }
tool-hint-remove-row = Entfernt die Reihe an diesem Rand   ·   { $key }
tool-hint-add-column = Fügt hier eine Spalte an   ·   { $key }
tool-hint-remove-column = Entfernt die Spalte an diesem Rand   ·   { $key }
editor-unreadable =
    { $why }
    Die Datei ist unberührt. Repariere sie oder male ein neues Level.
editor-shut-in =
    { $count ->
        [one] Stahl umschließt { $count } Stein, mit × markiert. Das Level endet auch ohne ihn.
       *[other] Stahl umschließt { $count } Steine, mit × markiert. Das Level endet auch ohne sie.
    }
editor-type-levelname = Tippe den Namen des Levels. { $finish } übernimmt ihn, { $escape } behält den alten.
editor-type-title = Tippe den Titel des Pakets. { $finish } übernimmt ihn, { $escape } behält den alten.
editor-type-author = Tippe den Namen des Autors. { $finish } übernimmt ihn, { $escape } behält den alten.
editor-facts = Level { $number } von { $count }  ·  { $columns } × { $rows }  ·  Tempo { $speed }
editor-goal = Ziel: { $goal }
editor-new = Neu
editor-partly-saved = Spielbare Level gespeichert
editor-unsaved = Entwurf
editor-no-title = Ohne Titel
eraser = Radierer
colour-by-row = Auto
no-capsule = Keine
editor-paint-first = Male erst einen Stein, den der Ball erreicht.
editor-testing = { $key } führt zurück zum Editor
editor-undo-warning = Noch einmal „Zurück“ verwirft den ganzen früheren Entwurf.
editor-draft-discarded = Dein Entwurf ist verworfen. „Vor“ holt ihn wieder, bis du den Editor schließt.
editor-not-saved = Ungespeichert: { $why }
draft-kept = Dein Entwurf bleibt und ist wieder da, wenn du diese Datei erneut öffnest.
draft-not-on-disk = Dein Entwurf kommt erst auf die Festplatte, wenn das Spiel speichern kann.
editor-brought-in = { $count } Level geholt.
pack-is-full = Ein Paket fasst höchstens { $count } Level.
editor-saved = { $path } gespeichert
editor-backup = Die alte Datei bleibt als { $path }
editor-unplayable = Ein Level mit ! hat keinen Stein zum Zerbrechen. Es wartet im Editor, bis es einen hat.
save-a-copy = Als Kopie
overwrite = Ersetzen
discard-changes = Entwurf verwerfen
overwriting-loses = Beim Ersetzen geht das verloren.
cannot-open = Die Datei geht nicht auf: { $why }
latest-draft = Der neueste
earlier-draft = Ein älterer
several-drafts =
    Zu dieser Datei gibt es Entwürfe aus mehreren Kopien des Spiels.
    Egal, welchen du öffnest: Der Rest bleibt.
which-draft = Welcher Entwurf?
built-in = Eingebaut
built-in-levels = Level des Spiels
look-for-picture = Bild suchen
take-all = Alle holen
which-level = Welches Level?
you-get-a-copy = Es wird kopiert
start-level-from = Neues Level aus
folder-up = ↑ Hoch
cannot-bring-in = Das lässt sich nicht holen: { $why }

## The kiosk

next-player = Jemand anders
same-player = Noch mal ich
keep-my-game = Spiel behalten
new-game-starts = Willkommen! Gleich startet ein neues Spiel.
game-will-end = Bist du noch da? Dieses Spiel endet gleich.
time-is-up = Deine Zeit ist um

## The party

party = Party
party-pitch = Acht kurze Runden für 2 bis 4
party-double = Doppelte Punkte!
party-pair = { $left } links, { $right } rechts
party-everyone = Alle spielen mit!
party-this-round = Diese Runde: { $score }
party-last-round = Letzte Runde: +{ $points }
party-leave-question = Party beenden?
party-goal-wall = Zerbrich Steine und hol möglichst viele Punkte
party-goal-boss = Hol gegen den Boss möglichst viele Punkte
party-goal-cutout = Mach die Form des Lochs nach
party-goal-pong = Spielt den Ball aneinander vorbei
party-goal-duo = Zerbrecht die Mauer zusammen, mit je einer Hand
party-goal-splash = Halte den Ball oben, mit allem, was sich bewegt

## Deeds

deeds = Taten
deeds-done = { $done } von { $count } getan
count-of = { $reached } von { $goal }
you-earned = Du bekommst: { $rewards }
deed-gives = Lohn: { $reward }
deed-in-use = Aktiv
deed-in-dives = Beim Tauchen zu finden
deed-press-to-use = Drücken zum Nutzen
deed-depth = Erreiche Tiefe { $count } in Endlos
deed-tide = Öffne Flut { $count } in Endlos
deed-levels = Schaffe { $count } Level im Abenteuer
deed-stars = Hol { $count } Sterne
deed-bonuslevels = Schaffe { $count } Bonuslevel
deed-duolevels = Schaffe { $count } Level in Duo
deed-splashlevels = Schaffe { $count } Level in Platsch
deed-streak = Spiel die Tagestour { $count } Tage in Folge
deed-shotbricks = Zerbrich { $count } Steine mit einem Schlag
deed-smashbricks = Zerbrich { $count } Steine mit einem Smash
deed-catches = Fange { $count } gute Kapseln in einem Level
deed-tips = Triff { $count }-mal pro Level mit der Schlägerspitze
deed-throws = Greif und wirf { $count }-mal in einem Level
deed-bullseyes = Lande { $count } Volltreffer bei einem Boss
deed-limbs = Brich einem Boss { $count } Teile ab
deed-rally = Schlag { $count } Bälle ohne Fehler
deed-combo = Mach eine { $count }er-Kombo
deed-balls = Hab { $count } Bälle im Spiel
deed-cleanwalls = Tauche { $count } Mauern in Folge ohne Fehler
deed-oneballwalls = Tauche { $count } Mauern in Folge mit einem Ball
deed-quickwalls = Schaffe beim Tauchen { $count } Mauern in je 15 s
deed-linkedupgrades = Sammle { $count } Extras, die zusammenpassen
deed-pongrally = Spiel in Pong eine Serie von { $count }
deed-cutoutstreak = Schaffe in Umriss { $count } Mauern in Folge
deed-medals =
    { $count ->
        [one] Hol eine Tagestour-Medaille
       *[other] Hol { $count } Tagestour-Medaillen
    }
deed-golds =
    { $count ->
        [one] Hol Gold in der Tagestour
       *[other] Hol { $count }-mal Gold in der Tagestour
    }
deed-fullupgrades =
    { $count ->
        [one] Nimm ein Extra dreimal
       *[other] Nimm { $count } Extras je dreimal
    }
kit-miner = Bergbau-Set
kit-hunter = Jagd-Set
kit-sapper = Spreng-Set
kit-keeper = Torwart-Set
kit-gunner = Kanonen-Set
kit-juggler = Jonglier-Set
kit-trader = Handels-Set
kit-striker = Stürmer-Set
kit-skater = Skater-Set
kit-sparks = Blitz-Set
hat-party = Partyhut
hat-sailor = Matrosenmütze
hat-flower = Blume
hat-cap = Kappe
hat-chef = Kochmütze
hat-pirate = Piratenhut
hat-bow = Schleife
hat-viking = Hörnerhelm
hat-wizard = Zauberhut
hat-top = Zylinder
hat-cowboy = Cowboyhut
hat-propeller = Propellerkappe
hat-halo = Lichtkranz
hat-laurel = Lorbeer
hat-crown = Krone

## Tides, and the rules of the Daily

tide = Flut { $number }
tide-calm = Der normale Tauchgang.
tide-goal = Erreiche Tiefe { $depth } für die nächste Flut.
tide-shallower = Leichter
tide-deeper = Schwerer
change-tide = Flut wechseln
twist-fasterball = Der Ball ist schneller.
twist-toughbosses = Bosse sind zäher.
twist-narrowpaddle = Der Schläger ist schmaler.
twist-twooffers = Du wählst aus zwei Extras.
twist-thickwalls = Normale Steine: ein Treffer mehr.
twist-nonewhearts = Keine Mauer hat ein Herz.
twist-slowstorm = Blitze laden langsam.
twist-fewcapsules = Die Hälfte der Kapseln fehlt.
twist-fewerhearts = Du startest mit einem Herz weniger.
twist-night = Das Meer ist dunkel, deine Hand ist eine Lampe.
twist-heavyball = Der Ball fliegt glatt durch fünf Steine.
twist-allbombs = Jeder normale Stein ist eine Bombe.
twist-onelife = Du hast ein Leben und einen Riesenschläger.
twist-swarm = Jeder Aufschlag hat vier Bälle.
twist-wind = Der Wind lenkt jeden steigenden Ball ab.
twist-guns = Dein Schläger schießt ohne Pause.
twist-sticky = Der Ball klebt kurz an deinem Schläger.
twist-tiny = Der Schläger ist winzig, der Ball langsam.
twist-rain = Es regnet Kapseln. Weich den schlechten aus.
twist-thunder = Alle paar Sekunden schlägt ein Blitz ein.
twist-shrinking = Dein Schläger schrumpft, wenn die Kombo wächst.
twist-pinball = Der Boden rettet den schnellen Ball, beendet aber die Kombo.
rule-night = Bei Nacht
rule-heavyball = Schwerer Ball
rule-allbombs = Nur Bomben
rule-onelife = Ein Leben
rule-swarm = Gewusel
rule-wind = Wind
rule-guns = Salve
rule-sticky = Klebeschläger
rule-tiny = Minischläger
rule-rain = Kapselregen
rule-thunder = Gewitter
rule-shrinking = Schrumpfen
rule-pinball = Flipper
medal-bronze = Bronzemedaille
medal-silver = Silbermedaille
medal-gold = Goldmedaille
medal-earned = Deine!
calendar = Kalender
month-of-year =
    { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[12] Dezember { $year }
    }

## Controls

setting-controls = Steuerung
controls-detail = Kopf, Taster, Tasten
steer-hand = Hand
steer-head = Kopf
steer-switch = Ein Taster
steer-how-hand = Oder Tasten, Maus, Gamepad
steer-how-head = Drehen zum Steuern. Mund auf zum Wählen
steer-how-switch = Jede Taste geht
scan-time = Zeit pro Knopf
no-holding = Tippen statt halten
adopt-head = Mit dem Kopf steuern?
adopt-switch = Mit einem Taster spielen?
adopt-how-head = Dreh den Kopf zu „Ja“ und halte still.
adopt-how-switch = Drücke, wenn „Ja“ leuchtet.
how-to-scan = Drücke, wenn deine Wahl leuchtet
head-hint = Ohne Hände? Halte den Mund weit offen.
ask-for-face = Schau zum Bildschirm
posture-head = Dreh den Kopf oder neig dich.
how-to-choose-head = Halte auf einem Knopf still oder öffne den Mund.
offer-by-head = Schau her und halte still
menu-by-looking = Fürs Menü wegschauen
tip-smash-head = Smash: Öffne den Mund, wenn der Ball kommt
tip-switch = Drücken legt das Ziel fest. Fürs Menü einfach warten.
gamepad-lost = Das Gamepad wurde getrennt.
keys-and-buttons = Tasten und Knöpfe
keys-table-menus = Menüs
keys-table-onepaddle = Ein Schläger
keys-table-twopaddles = Zwei Schläger
keys-table-pongalone = Pong allein
keys-table-pongfortwo = Pong zu zweit
restore-keys = Zurücksetzen
press-a-key = Drücke Taste oder Knopf
key-clash = { $key } ist schon belegt: { $action }
action-of-player = Spieler { $number }: { $action }
action-up = Hoch
action-left = Links
action-down = Runter
action-right = Rechts
action-nextbutton = Nächster Knopf
action-confirm = Wählen
action-previouspage = Seite zurück
action-nextpage = Seite vor
action-finishtyping = Eingabe beenden
action-endpractice = Test beenden
action-pause = Pause
action-serve = Aufschlag
action-smash = Smash
action-grab = Greifen

## Sight and language

setting-sight = Sicht
sight-detail = Text, Ball, Kontrast
sight-largetext = Großer Text
sight-largeball = Großer Ball
sight-plain = Ohne Kulisse
language = Sprache
language-note = Eine KI hat die Texte übersetzt. Kein Muttersprachler hat sie geprüft.
language-needs-font = Diese Sprache braucht eine Schrift. Installiere { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = Erste Welle
level-name-little-fish = Kleiner Fisch
level-name-short-fuse = Kurze Lunte
level-name-shoals = Schwärme
level-name-sail-away = Leinen los
level-name-the-puffer = Kugelfisch
level-name-hard-shell = Harte Schale
level-name-turtle = Schildkröte
level-name-back-door = Hintertür
level-name-pearl = Perle
level-name-staghorn = Koralle
level-name-the-crab = Der Krebs
level-name-undertow = Sog
level-name-kelp = Tang
level-name-jellyfish = Qualle
level-name-whirlpool = Strudel
level-name-whale = Wal
level-name-the-eel = Der Aal
level-name-locks = Riegel
level-name-anchor = Anker
level-name-treasure-chest = Schatztruhe
level-name-portcullis = Fallgitter
level-name-submarine = U-Boot
level-name-the-octopus = Der Oktopus
level-name-wormhole = Wurmloch
level-name-hourglass = Sanduhr
level-name-volcano = Vulkan
level-name-kraken = Krake
level-name-the-great-wave = Die große Welle
level-name-the-angler = Anglerfisch
level-name-starfish = Seestern
level-name-fireworks = Feuerwerk
level-name-seahorses = Seepferdchen
level-name-powder-room = Pulverkammer
level-name-galaxy = Galaxie
level-name-side-by-side = Seite an Seite
level-name-handshake = Handschlag
level-name-two-hearts = Zwei Herzen
level-name-the-divide = Die Kluft
level-name-crossed-wires = Kabelsalat
level-name-twin-towers = Zwei Türme
level-name-high-and-low-tide = Ebbe und Flut
level-name-puddle = Pfütze
level-name-rubber-duck = Badeente
level-name-rainbow = Regenbogen
level-name-bubbles = Blasen
level-name-umbrella = Schirm
level-name-goldfish = Goldfisch
level-name-sandcastle = Sandburg
level-name-big-splash = Platscher
level-name-sunrise = Morgenrot
level-name-lighthouse = Leuchtturm
level-name-dominoes = Domino
level-name-pier = Steg
level-name-crab = Krebs
