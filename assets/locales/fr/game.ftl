### French
### This file is model-translated. No native speaker has checked it.
###
### Glossary:
### paddle = raquette
### ball = balle
### brick = brique
### wall = mur
### level = niveau
### run = partie
### dive = plongée
### depth = palier
### upgrade = atout
### capsule = capsule
### boss = boss
### smash = smash, smasher
### grab = saisir
### flick = geste vif
### serve = service, servir
### return = renvoi
### combo = combo
### pearl = perle
### deed = exploit
### tide = marée
### pack = pack
### reach = portée
### round = manche
### turn = tour
### Daily = Défi
### Endless = Infini
### Adventure = Aventure
### Cut-out = Découpe
### one switch = contacteur
### switch (a brick) = levier
### gamepad = manette

## This language

language-name = Français
language-direction = left-to-right
language-number = 1 000,5
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = le jeu a lui-même fait une erreur
back = Retour
cancel = Annuler
done = Fini
yes = Oui
no = Non
on = Oui
off = Non
percent = { $percent } %
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
pearls =
    { $count ->
        [one] { $count } perle
       *[other] { $count } perles
    }
levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
opening = Ouverture…
main-menu = Accueil
play-again = Rejouer
move-to-dwell = Bouge un peu pour lancer l'anneau, ou ferme la main
page-number = Page { $number } sur { $count }
sound-off = Son coupé
sound-on = Son activé
trace-stopped = La trace s'est arrêtée : { $why }

## Names

creature-fish = Poisson
creature-crab = Crabe
creature-turtle = Tortue
creature-octopus = Pieuvre
creature-whale = Baleine
creature-starfish = Étoile
creature-jelly = Méduse
creature-penguin = Manchot
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Dur
world-shallows = Le Lagon
world-reef = Le Récif
world-kelp = Forêt d'algues
world-wreck = L'Épave
world-abyss = Les Abysses
paddle-foam = Raquette écume
paddle-clownfish = Raquette clown
paddle-shark = Raquette requin
paddle-submarine = Raquette sous-marin
paddle-royal = Raquette royale
ball-moon = Balle lune
ball-beach = Balle plage
ball-eyeball = Balle œil
ball-urchin = Balle oursin
ball-sun = Balle soleil
trail-wake = Sillage d'eau
trail-bubbles = Sillage bulles
trail-glitter = Sillage brillant
trail-hearts = Sillage cœurs
trail-rainbow = Sillage irisé
no-starter = Sans atout
player-number = Joueur { $number }

## Bricks and capsules

brick-plain = Verre : un coup
brick-bomb = Fait exploser ses voisines
brick-steel = L'acier est incassable
brick-drift = Dérive d'un côté à l'autre
brick-shell = Vise le dessus, un côté, ou smashe
brick-heal = Se répare si tu la laisses
brick-left = Un courant dévie la balle à gauche
brick-right = Un courant dévie la balle à droite
brick-switch = Ouvre la grille voisine
brick-gate = Ne s'ouvre qu'avec un levier
brick-portal = Mène à celle de même lettre
capsule-help-wide = Raquette élargie
capsule-help-multiball = 2 balles de plus
capsule-help-slow = Balle plus lente
capsule-help-catch = Retient la balle un instant
capsule-help-laser = Tire tout seul
capsule-help-fireball = Brûle les briques
capsule-help-shield = Rattrape un raté
capsule-help-life = Une vie de plus
capsule-help-narrow = Évite-la : raquette réduite
capsule-help-fast = Évite-la : balle plus rapide
capsule-wide = LARGE
capsule-multiball = MULTI
capsule-slow = LENT
capsule-catch = COLLE
capsule-laser = LASER
capsule-fireball = FEU
capsule-shield = GARDE
capsule-life = VIE
capsule-narrow = ÉTROIT
capsule-fast = VITE

## Upgrades

upgrade-held = Tu en as { $copies }. Encore : { $more }
upgrade-twin = Double
upgrade-effect-twin = Une balle de plus à chaque service.
upgrade-again-twin = une autre balle
upgrade-splinter = Éclat
upgrade-effect-splinter = Un smash libère une autre balle.
upgrade-again-splinter = il en libère une de plus
upgrade-shoal = Banc
upgrade-effect-shoal = Chaque cran de combo ajoute une balle.
upgrade-again-shoal = une de plus
upgrade-lastgasp = Sursaut
upgrade-effect-lastgasp = Chaque balle que tu rates déclenche un éclair.
upgrade-again-lastgasp = éclair plus long
upgrade-drill = Vrille
upgrade-effect-drill = Après un renvoi, la balle traverse la première brique qu'elle casse.
upgrade-again-drill = une brique de plus
upgrade-anchor = Ancre
upgrade-effect-anchor = La balle frappe deux fois plus fort et fend les armures par-dessous.
upgrade-again-anchor = plus fort
upgrade-seeker = Radar
upgrade-effect-seeker = En montant, la balle vire vers une brique ou un point faible.
upgrade-again-seeker = virage plus serré
upgrade-homing = Rappel
upgrade-effect-homing = En tombant, la balle vire vers ta raquette.
upgrade-again-homing = virage plus serré
upgrade-feather = Plume
upgrade-effect-feather = La balle ralentit juste avant d'arriver.
upgrade-again-feather = plus lente
upgrade-kindling = Braise
upgrade-effect-kindling = Chaque service part en balle de feu.
upgrade-again-kindling = le feu dure plus
upgrade-sweetspot = Plein centre
upgrade-effect-sweetspot = Un renvoi du centre de la raquette est un smash.
upgrade-again-sweetspot = centre élargi
upgrade-skimmer = Ricochet
upgrade-effect-skimmer = Une balle qui monte et touche un bord devient un smash.
upgrade-again-skimmer = brûle plus de briques
upgrade-sling = Fronde
upgrade-effect-sling = Chaque lancer est un smash, et tu peux saisir plus souvent.
upgrade-again-sling = plus souvent
upgrade-depthcharge = Mine marine
upgrade-effect-depthcharge = Tous les quatre renvois, la première brique touchée explose.
upgrade-again-depthcharge = plus souvent
upgrade-powderkeg = Poudrière
upgrade-effect-powderkeg = Trois briques par mur deviennent des bombes.
upgrade-again-powderkeg = trois de plus
upgrade-shockwave = Souffle
upgrade-effect-shockwave = Chaque explosion va plus loin sur les côtés.
upgrade-again-shockwave = encore plus loin
upgrade-shrapnel = Mitraille
upgrade-effect-shrapnel = Chaque explosion tire vers le haut.
upgrade-again-shrapnel = plus de tirs
upgrade-harpoon = Harpon
upgrade-effect-harpoon = La raquette tire à chaque renvoi.
upgrade-again-harpoon = un tir de plus
upgrade-torpedo = Torpille
upgrade-effect-torpedo = Un tir réussi sur trois explose.
upgrade-again-torpedo = plus souvent
upgrade-static = Électro
upgrade-effect-static = Une brique cassée sur sept lance une étincelle à sa voisine.
upgrade-again-static = plus souvent
upgrade-dynamo = Dynamo
upgrade-effect-dynamo = Bouger la raquette charge des éclairs.
upgrade-again-dynamo = charge plus rapide
upgrade-thunderclap = Tonnerre
upgrade-effect-thunderclap = Un smash déclenche un éclair.
upgrade-again-thunderclap = éclair plus long
upgrade-fork = Zigzag
upgrade-effect-fork = Chaque éclair touche deux briques de plus.
upgrade-again-fork = encore 2
upgrade-livewire = Survolté
upgrade-effect-livewire = L'éclair fait exploser la première brique touchée.
upgrade-again-livewire = une de plus explose
upgrade-salvage = Butin
upgrade-effect-salvage = Une brique cassée sur douze lâche une bonne capsule.
upgrade-again-salvage = plus souvent
upgrade-magnet = Aimant
upgrade-effect-magnet = Ta raquette attire les bonnes capsules et chasse les autres.
upgrade-again-magnet = aimant plus fort
upgrade-alchemy = Alchimie
upgrade-effect-alchemy = Les mauvaises capsules deviennent FEU, et chaque prise lance un éclair.
upgrade-again-alchemy = éclair plus long
upgrade-outrigger = Rallonge
upgrade-effect-outrigger = La raquette grandit avec ton combo.
upgrade-again-outrigger = grandit plus vite
upgrade-net = Filet
upgrade-effect-net = Un filet renvoie une fois ta dernière balle. Il est réparé à chaque boss.
upgrade-again-net = un autre filet
price-narrowerpaddle = Prix : raquette réduite
price-fasterball = Prix : balle plus rapide
price-fewerpoints = Prix : moins de points
price-life = Prix : une vie

## Pong

opponent-angles = Espadon
opponent-style-angles = joue les angles
opponent-spin = Anguille
opponent-style-spin = donne de l'effet
opponent-smash = Marteau
opponent-style-smash = adore smasher
pong-you-win = Tu gagnes { $won }–{ $lost }
pong-computer-wins = L'ordi gagne { $won }–{ $lost }
pong-left-wins = Gauche gagne { $won }–{ $lost }
pong-right-wins = Droite gagne { $won }–{ $lost }

## The camera and the sensor

camera-no-camera = Aucune caméra. Branches-en une.
camera-no-such-camera = Aucune caméra ne correspond à « { $detail } ». Branche-la, ou vois `wavebreaker cameras`.
camera-not-colour = Cet appareil ne filme pas en couleur. Branche une webcam.
camera-missing-packages = Cette caméra passe par GStreamer. Installe { $detail } (noms sous Debian et Ubuntu).
camera-no-libcamera-picture = libcamera ne donne aucune image de la caméra intégrée. Mets le système à jour, ou branche une webcam USB.
camera-busy = Un autre programme utilise la caméra. Ferme-le.
camera-unplugged = La caméra a été débranchée. Rebranche-la.
camera-driver = La caméra est en panne. Débranche-la, puis rebranche-la. ({ $detail })
camera-stalled = Les images n'arrivent plus. Vérifie le câble de la caméra ou la source vidéo.
camera-frozen = L'image est figée. Vérifie le bouton de confidentialité de la caméra, ou rebranche-la.
camera-covered = L'image est noire. Dégage l'objectif, ou allume une lampe.
camera-damaged = La caméra envoie des images abîmées. Essaie un autre port USB.
camera-crashed = La caméra a planté. Attends un peu, elle redémarre.
camera-shunned = Cette caméra a fermé le jeu la dernière fois. Change-la, ou lis docs/camera.md. « Autre caméra » la réessaie.
camera-unreadable = Vidéo illisible : { $detail }. Vérifie le chemin après --video.
camera-ended = La vidéo est finie. Relance-la pour jouer à la main.
camera-cut-short = La vidéo s'arrête au milieu d'une image. Vérifie le programme qui l'a créée.
camera-garbage = La vidéo n'est pas un flux Y4M. Convertis-la avec ffmpeg et -f yuv4mpegpipe.
camera-pixel-format = Le format de pixels de la vidéo n'est pas géré. Convertis-la avec ffmpeg et -pix_fmt yuv420p.
camera-raw-sensor = Ce capteur brut ne donne des images que par libcamera. Choisis la caméra dont le nom contient libcamera.
camera-forbidden-linux = Accès à la caméra refusé. Ajoute-toi au groupe video, puis rouvre ta session.
camera-forbidden-windows = Accès à la caméra refusé. Dans les Paramètres de Windows, sous Confidentialité et Caméra, autorise les applis de bureau.
camera-forbidden = Accès à la caméra refusé. Autorise-le dans les réglages de confidentialité du système.
camera-too-large = La vidéo dépasse la limite de { $side } x { $side } pixels. Réduis-la.
sensor-closed = Le port du capteur ne s'ouvre pas ({ $detail }). Branche-le, ou vérifie le nom après --sensor.
sensor-unplugged = Le capteur a été débranché. Rebranche-le.
sensor-silent = Le capteur n'envoie aucune distance. Vérifie son programme et --baud.
sensor-unreadable = Le capteur envoie « { $detail } » au lieu d'une ou deux distances. Vérifie son programme et --baud.
models-fix-windows = Extrais tout le zip ou lance scripts/fetch-models, puis relance le jeu.
models-fix = Lance scripts/fetch-models ou réinstalle, puis relance le jeu.
models-missing = Il manque { $file }. { $fix }
models-damaged = { $file } est abîmé, ou d'une autre version. { $fix }
models-no-runtime = Il manque le runtime Visual C++ de Microsoft. Installe-le depuis aka.ms/vc14/vc_redist.{ $processor }.exe, puis relance le jeu.
models-cannot-run = Le suivi des mains ne marche pas ici : { $why }
advice-dark = Trop sombre. Allume une lampe devant toi.
advice-backlit = Forte lumière derrière toi. Fais-lui face, ou cache-la.
camera-looking = Recherche de caméra…
camera-off = La caméra est coupée. Active-la dans Réglages.
advice-pans = La caméra bouge. Coupe son cadrage auto, ou cale-la bien.
advice-edge = Main trop près du bord. Ramène-la vers le milieu.
advice-flicker = Une lampe scintille. Règle l'anti-scintillement de la caméra sur le secteur : 50 ou 60 Hz.
advice-slow = Caméra trop lente. Plus de lumière aide souvent.
hand-is-barred = Pour jouer à la main, baisse-la, lève-la et balaie.
lost-the-camera = Caméra perdue
nobody-moves = Rien ne bouge
steering-body = Commande : ton corps
steering-motion = Commande : tout ce qui bouge
sensor-sees-no-hand = Pas de main sur le capteur
steering = Commande : { $controllers }
use-keys = Clavier
use-keys-or-mouse = Clavier/souris
controller-hand = main
controller-keys = clavier
controller-mouse = souris
controller-sensor = capteur
controller-head = tête
controller-gamepad = manette
controller-switch = contacteur
controller-computer = ordi

## Saved data

saved-part-set-aside = Seul ceci a été mis de côté : { $summary }.
saved-unreadable-restored = Il est illisible ({ $why }) : sa dernière bonne copie le remplace.
saved-unreadable-new = Il est illisible ({ $why }) : il repart de zéro.
saved-missing = { $name }.json manquait : sa dernière bonne copie le remplace
saved-damaged = { $name }.json était abîmé. { $damage } Il est gardé sous { $copy }
saved-old-spare = D'anciens changements non sauvegardés sont ignorés, car une sauvegarde est plus récente. Ils sont gardés sous { $copy }
saved-newer = { $path } vient d'un Wavebreaker plus récent : il reste intact, et les changements ne sont pas sauvegardés
saved-cannot-write = { $path } attend sa sauvegarde : { $why }
now-saved = Changements sauvegardés.
not-saved-question = Tes derniers changements ne sont pas sauvegardés. Si tu quittes, tu peux les perdre.
stay = Rester

## Your levels

name-is-empty = il faut une lettre ou un chiffre
name-is-taken = un pack s'appelle déjà { $name }
add-wrong-kind = { $name } n'est ni un niveau, ni un tableau, ni une image
add-too-large = { $name } dépasse la limite de 64 Mio
cannot-copy = { $name } non copié : { $why }
cannot-write = { $path } non écrit : { $why }
pack-missing = Il manque { $path }
pack-may-lack-file = Il manque peut-être un fichier dans { $path }. Cette ancienne partie n'en a pas la liste
pack-lacks-file = Il manque { $file } dans { $path }
pack-lost-levels =
    { $count ->
        [one] { $title } a perdu { $count } niveau encore à jouer dans cette partie
       *[other] { $title } a perdu { $count } niveaux encore à jouer dans cette partie
    }
pack-too-short =
    { $count ->
        [one] { $path } n'a que { $count } niveau, mais cette partie est au niveau { $level }
       *[other] { $path } n'a que { $count } niveaux, mais cette partie est au niveau { $level }
    }
levels-reloaded = Niveaux rechargés
numbered-level = { $number }  { $name }
folder-unreadable = Ce dossier est illisible : { $why }
sets =
    { $count ->
        [one] { $count } série
       *[other] { $count } séries
    }
folder = Dossier
has-an-error = A une erreur
make-a-level-of-it = En faire un niveau
draft-not-saved = Non sauvegardé
draft-of-moved-file = Brouillon, fichier déplacé
choose-in-dialog = Choisis un fichier dans l'autre fenêtre.
no-packs = Peins un nouveau pack, ou ajoute un fichier de niveau, un tableau ou une image.
add-question = Choisir un fichier ? Il te faudra la souris.
folder-question = Ouvrir le dossier ? Il te faudra la souris pour revenir.
new-pack = Créer pack
add = Ajouter
add-levels = Ajout niveaux
no-file-manager = Aucun gestionnaire de fichiers. Le dossier est { $path }
nothing-added = Rien n'a été ajouté. Tu peux aussi ouvrir le dossier et y mettre des fichiers.
added = { $name } ajouté
not-added = Non ajouté : { $why }
pack-deleted = Supprimé. Une copie reste dans { $path }
not-deleted = Non supprimé : { $why }
shared = Envoie { $path } à quelqu'un, qui l'ajoutera dans Tes niveaux.
not-shared = Aucun fichier créé : { $why }
sharing-cancelled = Aucun fichier créé.
bare-folder = Ce dossier n'a pas de fichier de niveau à lui.
by-author = Par { $author }
left-out = Ignoré : { $why }
from-level = Dès le niveau { $number }
look-inside = Ouvrir
edit-a-copy = Éditer copie
edit = Éditer
pack-levels = Niveaux
top-ten = Top 10
play-as-duo = Jouer en Duo
rename = Renommer
delete-pack-question = Supprimer ce pack ?
share = Partager
share-question = Faire un fichier de ce pack ? Il te faudra la souris.
problems =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
warnings =
    { $count ->
        [one] { $count } alerte
       *[other] { $count } alertes
    }
share-title = Partager ce pack
not-renamed = Non renommé : { $why }
type-new-name = Tape un autre nom
rename-keeps = Ses progrès et ses scores le suivent.
warnings-title = À vérifier

## The daily dive

daily-helped = { $points } avec aide
daily-line =
    { $count ->
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · série : { $count } jour
       *[other] Wavebreaker { $date } · { $world } { $walls } · { $points } · série : { $count } jours
    }
daily-cleared = Défi réussi !
daily-over = Défi terminé
daily-today = Défi du jour
walls-cleared = Murs finis : { $cleared } sur { $count }
daily-best = Record du jour : { $score }
copied = Copié
paste-before-quitting = Colle-le avant de quitter
copy-to-share = Copier le score
daily-next = Nouvelle plongée à minuit.
cannot-copy-line = Copie impossible : { $why }

## Games

game-classic = Aventure
pitch-classic = Cinq mondes, cinq boss
game-bonus = Aventure
game-endless = Infini
pitch-endless = Plonge, choisis tes atouts
game-daily = Défi
pitch-daily = Une courte plongée par jour
game-splash = Plouf
pitch-splash = Bouge ! À tout âge
game-duo = Duo
pitch-duo = Deux mains, deux balles
game-pong = Pong
pitch-pong = En solo ou à deux
game-cutout = Découpe
pitch-cutout = Recule, et passe dans le trou
game-turns = Tour à tour
pitch-turns = L'Aventure de 2 à 4
door-adventure = Aventure
door-dive = Plongée
door-together = Ensemble
stage-bonus = Niveau bonus
stage-level = Niveau { $number }
stage-wall = Mur { $number } sur { $count }
help-daily = Finis cinq murs. Ce jour-là, ils sont les mêmes pour tous.
stage-depth = Palier { $number }
stage-turn = Tour { $number }
players-two = Deux joueurs
players-three = Trois joueurs
players-four = Quatre joueurs
three-turns-each = Trois tours chacun
players-one = Un joueur
against-computer = Contre l'ordi, mode { $difficulty }
a-hand-each = Chacun sa main
both-your-hands = À deux mains
keys-pong-open = { $steer1 } : diriger   ·   { $steer2 } : rejoindre à deux   ·   { $serve } : servir
keep-streak =
    { $count ->
        [one] Garde ta série de { $count } jour
       *[other] Garde ta série de { $count } jours
    }

## Help

keys-steer-and-serve = { $steer1 } : diriger   ·   { $serve } : servir
help-adventure = Garde la balle en jeu et casse les briques.
help-steer = Balaie : diriger
help-steer-keys = { $steer1 } ou la souris
help-smash = Lève vite : smash
help-smash-keys = { $smash1 } ou un clic
help-grab = Poing : saisir
help-grab-keys = { $grab1 } ou le clic droit
help-pause = Baisse : pause
help-pause-keys = { $pause }
help-adventure-tips =
    Touche une brique à chaque coup pour multiplier tes points.
    Une raquette bordée d'or lance un éclair au prochain renvoi.
    Vise la cible dorée du boss, et évite les zones rouges.
help-endless = Plonge le plus loin possible. Un mur sur cinq est un boss.
help-dive-tips =
    Après chaque mur, prends un atout. Chacun se prend jusqu'à trois fois.
    Chacun accélère la balle, réduit la raquette et renforce les boss.
help-turns = Marque le plus de points en trois manches.
help-turns-tips =
    À chaque manche, tout le monde joue le même mur.
    Ton tour s'arrête quand tu finis le mur ou perds deux balles.
keys-duo = { $steer1 } : rouge   ·   { $steer2 } : bleu   ·   { $serve } : servir
help-duo = Chaque balle ne rebondit que sur la raquette de sa couleur.
help-duo-steer = Une main chacune
help-duo-steer-keys = { $steer1 } et { $steer2 }
help-clap = Clap : une vague
help-clap-when = Si les 2 jauges sont pleines
help-two-smash-keys = { $smash1 } et { $smash2 }
help-two-grab-keys = { $grab1 } et { $grab2 }
help-duo-tips =
    Brique rouge ou bleue : il faut la balle assortie. Une vague les casse toutes.
    Si les raquettes restent superposées, les balles passent.
keys-cutout = { $steer1 } et { $steer2 } : bouger les mains   ·   { $serve } : commencer
help-cutout = Prends la forme du trou avant que le mur arrive.
help-cutout-move = Recule. Tu peux jouer à deux
help-cutout-keys = { $steer1 } et { $steer2 } : bouger   ·   { $grab1 } et { $grab2 } : fermer   ·   { $lean } : pencher
help-cutout-tips =
    Près de la caméra, mets plutôt une main dans chaque anneau.
    Il y a quarante murs, et un raté coûte un cœur.
keys-splash = Va sous la balle avec la souris ou { $steer1 }
help-splash = Tout ce qui bouge devient de l'eau et relance la balle.
help-splash-move = Mains, pieds, jouets ou amis
help-splash-tips =
    Arrose la balle par la gauche : elle part à droite.
    Chaque niveau fini te rend un cœur.
keys-pong-two = { $steer1 } à gauche   ·   { $steer2 } à droite   ·   { $serve } : servir
help-pong-alone = Tu as la raquette rouge, à gauche
help-pong-alone-keys = { $steer1 } : diriger   ·   { $smash1 } : smash
help-pong = Envoie la balle derrière l'autre raquette. Sept points pour gagner.
help-pong-two = Lève et baisse la main
help-pong-two-keys = { $steer1 } et { $steer2 } : diriger   ·   { $smash1 } et { $smash2 } : smash
help-pong-tips =
    Frappe en bougeant la raquette : la balle vire dans ce sens.
    Un geste vif vers le filet : smash.
help-bricks = Dans le mur
help-capsules = Capsules
help-upgrades = Tes atouts
hand-lesson = Les gestes
brick-wood = Bois : deux coups
brick-stone = Pierre : trois ou quatre coups
brick-crystal = Cristal : cinq coups ou plus
brick-with-capsule = Lâche une capsule

## Keys

key-comma = Virgule
key-full-stop = Point
key-semicolon = Point-virg.
key-quote = Apostr.
key-enter = Entrée
key-space = Espace
key-escape = Échap
key-tab = Tab
key-delete = Suppr
key-backspace = Ret. arr.
key-pageup = Pg ↑
key-pagedown = Pg ↓
key-shift = Maj
key-control = Ctrl
key-numbered = Touche { $number }
pad-stick = Stick
pad-right-stick = Stick droit

## In play

times = ×{ $number }
duo-apart = Écarte les raquettes !
duo-clap = Clap ! Tape les raquettes l'une sur l'autre
pong-rally = Échange { $count }
pong-first-to-seven = 7 points pour gagner
cutout-excused = Aucun cœur perdu
cutout-streak = Série { $count }
cutout-fist = Poing
cutout-open = Paume
cutout-sit-up = Dos droit
cutout-lean-left = ← Penche
cutout-lean-right = Penche →
cutout-both-outside = Tes deux mains étaient hors des anneaux
cutout-left-outside = Ta main gauche était hors de l'anneau
cutout-right-outside = Ta main droite était hors de l'anneau
cutout-left-not-fist = Ta main gauche n'était pas fermée
cutout-right-not-fist = Ta main droite n'était pas fermée
cutout-left-not-open = Ta main gauche n'était pas ouverte
cutout-right-not-open = Ta main droite n'était pas ouverte
cutout-head-outside = Ta tête a raté son trou
cutout-step-back = Recule pour jouer avec tout ton corps
cutout-warm-up = Agite les bras bien haut !
cutout-match = Mets tes bras sur les lignes blanches
cutout-other-arm = Bouge l'autre bras : il jouera aussi
cutout-perfect = Parfait !
cutout-through = Ça passe !
cutout-crash-head = Aïe, ta tête !
cutout-crash-shoulder = Aïe, ton épaule !
cutout-crash-elbow = Aïe, ton coude !
cutout-crash-hand = Aïe, ta main !
cutout-best = Top
cutout-worst = Flop
pose-teapot = Théière
pose-crab = Crabe
pose-muscles = Gros muscles
pose-cactus = Cactus
pose-robot = Robot
pose-scarecrow = Épouvantail
pose-aeroplane = Avion
pose-starfish = Étoile
pose-rocket = Fusée
pose-ballerina = Ballet
pose-disco = Disco
pose-superhero = Super-héros
pose-chicken = Poule
pose-monkey = Singe
pose-penguin = Manchot
pose-shrug = Sais pas
pose-moose = Élan
pose-banana = Banane
pose-archer = Archer
pose-waiter = Serveur
pose-statue = Statue
pose-snake = Cobra
pose-windmill = Moulin
pose-traffic = Stop, police !
pose-gorilla = Gorille
pose-guitar = Guitare
pose-arch = L'arche
pose-champions = Champions
pose-friends = Par la main
pose-bridge = Le pont
pose-see-saw = Bascule
miss-wrong-paddle = Pas la bonne !
miss-stacked = Raquettes superposées
miss-still = Rien n'a bougé ici
miss-near = Presque !
miss-left = Raquette trop à gauche
miss-right = Raquette trop à droite
miss-high = Raquette trop haute
miss-low = Raquette trop basse
boss-arrives-puffer = Voici le poisson-globe !
boss-beaten-puffer = Poisson-globe battu !
boss-arrives-crab = Voici le crabe !
boss-beaten-crab = Crabe battu !
boss-arrives-eel = Voici l'anguille !
boss-beaten-eel = Anguille battue !
boss-arrives-octopus = Voici la pieuvre !
boss-beaten-octopus = Pieuvre battue !
boss-arrives-angler = Voici la baudroie !
boss-beaten-angler = Baudroie battue !
boss-advice-puffer = Casse ses épines, et frappe quand il se dégonfle
boss-advice-crab = Casse ses deux pinces, puis retourne-le
boss-advice-eel = Vise sa queue dorée
boss-advice-octopus = Ses boucliers suivent ta main. Contourne-les
boss-advice-angler = Ta main est une lampe. Vise le leurre qui brille
smash = Smash !
bullseye = En plein ! { $points }
stung = Aïe !
angrier = En furie !
score-to-pass = À battre : { $score }
new-best = Record !
best-score = Record { $score }
round = Manche { $number } sur { $count }
star-boss = Bats le boss
star-cleared = Finis le mur
star-flawless = Garde tes vies
star-within = Finis en { $time }
star-combo = Fais un combo ×{ $multiple }
star-catches =
    { $count ->
        [one] Attrape { $count } capsule
       *[other] Attrape { $count } capsules
    }
star-smashes = Smashe { $count } fois
star-unstung = Évite les piqûres
star-to-go = Encore { $count }
star-time-left = Reste { $time }
tip-throw-hand = Bouge pour viser, et ouvre la main pour lancer
tip-throw = Bouge pour viser, et lâche pour lancer
tip-rings = Une main dans chaque anneau avant que le mur arrive
tip-smash-pong = Smash : un geste vif vers le filet quand la balle arrive
tip-smash-hand = Smash : un geste vif vers le haut quand la balle arrive
tip-smash-mouse = Smash : clique quand la balle arrive
tip-smash-keys = Smash : appuie sur { $key } quand la balle arrive
tip-grab-hand = Saisir : ferme la main pour tenir la balle et viser
tip-grab-mouse = Saisir : maintiens le clic droit pour tenir la balle et viser
tip-grab-keys = Saisir : maintiens { $key } pour tenir la balle et viser
tip-splash = Bouge sous la balle pour la relancer
tip-hold = Maintiens { $keys }
offer-by-hand = Garde ta main ici
offer-by-keys = Clique ici, ou tape { $key }
menu-by-waving = Menu : fais coucou ici
menu-by-reaching = Menu : lève la main ici
menu-by-lowering = Menu : baisse une main
how-to-choose = Reste sur un bouton, ou ferme la main dessus.
menu = Menu
ready-when-you-are = Quand tu veux
move-to-play-on = Bouge et ça repart
sensor-to-play-on = Mets ta main sur le capteur pour reprendre
play-on-by-keys = { $keys } : jouer au clavier   ·   { $pause } : ouvrir le menu
click-to-skip = Clic : passer
key-skips = { $key } : passer
click-to-serve = Clic : servir

## Asking for a hand

ask-to-start-raise = Lève la main pour jouer
ask-to-steer-raise = Lève la main pour diriger
ask-to-go-on-raise = Lève la main pour la suite
ask-to-play-on-raise = Lève la main pour reprendre
ask-both-raise = Lève les deux mains
ask-other-raise = Lève l'autre main
ask-good-picture-raise = L'image est bonne. Lève la main.
ask-to-start-wave = Fais coucou pour jouer
ask-to-steer-wave = Fais coucou pour diriger
ask-to-go-on-wave = Fais coucou pour la suite
ask-to-play-on-wave = Fais coucou pour reprendre
ask-both-wave = Coucou à deux mains
ask-other-wave = Coucou de l'autre main
ask-good-picture-wave = L'image est bonne. Fais coucou.
how-to-raise = Mets ta main à côté du visage, doigts écartés, ou fais coucou.
how-to-wave = Agite vite la main trois fois, à côté du visage.
overlooked-raise = Montre ta paume
overlooked-wave = Fais coucou
posture-standing = Garde le coude près du corps.
posture-desk = Pose le coude sur la table.
wave-needed = Il faut faire coucou. { $cause }

## Between levels

arm-may-rest = Pour te reposer, sors ta main de l'image. Le jeu attendra.
arm-needs-rest =
    { $count ->
        [one] Ton bras est levé depuis { $count } minute. Repose-le, ou change de main.
       *[other] Ton bras est levé depuis { $count } minutes. Repose-le, ou change de main.
    }
run-saved = Partie sauvegardée
run-saving = Sauvegarde…
run-not-saved = Partie non sauvegardée
combines-with = Se combine avec { $upgrade }
new-choices = Autres choix
next-boss = Ensuite, palier { $depth } : { $name }, un boss
next-wall = Ensuite, palier { $depth } : { $name }
take-upgrade = Prends un atout
upgrade-pressure = Chacun accélère la balle, réduit la raquette et renforce les boss.
your-turn = { $name }, à toi
ready = Go !
change-seats = Changez de place
your-initials = Tes initiales
erase = Effacer
reached-depth = Palier { $depth } atteint
a-draw = Égalité
player-wins = { $name } gagne
victory = Victoire !
game-over = C'est fini
best-yet = Nouveau record
place-in-top-ten = Numéro { $place } du top 10
sign-score = Signe ton score
this-pack = Ce pack
retry-level = Réessayer
restart-question = Abandonner cette partie et recommencer ?
restart = Relancer
paused = Pause
resume = Reprendre
bonus-flawless = Sans faute ! +{ $points }
bonus-cleared = Fini +{ $points }
starts-in = Départ dans { $seconds }
next-world = Ensuite, avec toutes tes vies : { $world }
next-level = Niveau suivant
world-cleared = { $world } : fini !
level-of-cleared = Niveau { $number } sur { $count } fini
level-cleared = Niveau { $number } fini
fix-levels =
    Corrige le fichier indiqué à droite, ou remets-le, et la partie reprend.
    Tu peux aussi quitter et continuer plus tard.
    Si tu as déplacé le pack, ouvre-le une fois dans Tes niveaux.
skip-levels-question = Retirer de cette partie les niveaux abîmés ou absents ? S'il n'en reste aucun, la partie se termine.
skip-levels = Passer ces niveaux
waiting-for-levels = En attente de tes niveaux
replay-for-stars = Gagner des étoiles
spend-pearls = Boutique

## The title

streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
streak-to-keep =
    { $count ->
        [one] { $count } jour de suite : à toi de plonger
       *[other] { $count } jours de suite : à toi de plonger
    }
bonus-open = Niveau bonus ouvert
stars-to-bonus =
    { $count ->
        [one] Niveau bonus dans { $count } étoile
       *[other] Niveau bonus dans { $count } étoiles
    }
can-buy = À acheter : { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure } : encore { $count } perle
       *[other] { $treasure } : encore { $count } perles
    }
score-to-beat = Record du jour : { $score } { $initials }
press-any-key = Tape une touche
not-you = Pas toi ?
wavebreaker = Wavebreaker
continue = Continuer
more = Plus
treasure = Trésor
settings = Réglages
help = Aide
quit = Quitter
your-levels = Tes niveaux
play = Jouer
map = Carte
delete = Supprimer
difficulty = Difficulté
make-it-easier = Plus facile
camera-set-up = Régler la caméra
scores = Scores
all-runs = Parties
quit-question = Quitter Wavebreaker ?

## The map

start-again = Recommencer
run-stays-saved = Ta partie est gardée
stars-earned = { $earned } sur { $all }
levels-cleared = Finis : { $cleared } sur { $count }

## Settings

camera-picture = Ta main et sa portée
camera-foreground = Ce qui se détache du décor
frame-rate =
    { $count ->
        [one] { $count } image par seconde
       *[other] { $count } images par seconde
    }
camera-all-well = Tout va bien.
turn-picture-question = Pivoter l'image ? Ta main dirigera dans un autre sens.
sensitivity = Sensibilité
start-with = Démarrer par
mirrored = Miroir
turn-picture = Pivoter
degrees = { $degrees }°
next-camera = Autre caméra
next-camera-question = Passer à la caméra suivante ?
start-with-raise = Une main levée
start-with-wave = Un coucou (si foule)
camera-off-question = Couper la caméra ? Il te faudra le clavier ou la souris.
setting-sound = Son
setting-volume = Effets
setting-camera = Caméra
camera-set-up-detail = Lumière, portée, miroir
make-it-easier-detail = Vitesse, raquette, vies
setting-music = Musique
setting-shake = Secousses, zoom
setting-flashes = Flashs
setting-fullscreen = Plein écran
setting-cameraview = Vue caméra

## The lesson

lesson-pause = Baisse la main : c'est la pause
lesson-pause-detail = Tu peux le faire à tout moment.
lesson-play = À toi !
lesson-first-ball = Renvoie la balle.
lesson-steer = Bouge la main, et la raquette va chercher la balle.
skip = Passer
fit-sweep-how = Bouge d'un côté à l'autre, sans forcer.
fit-sweep = Allume les 2 lampes
fit-lift = Puis lève
fit-lift-how = Monte la main, sans forcer.
fit-done = C'est réglé
fit-done-detail = Ta portée couvre tout le terrain et tous les boutons.
fit-my-reach = Ma portée

## Treasure

starter-effect = Atout de départ en Infini. { $effect }
bought = C'est à toi !
pearls-held =
    { $count ->
        [one] Tu as { $count } perle
       *[other] Tu as { $count } perles
    }
pearls-to-go =
    { $count ->
        [one] Encore { $count } perle
       *[other] Encore { $count } perles
    }
buy = Acheter

## Saved runs and scores

delete-run-question = Supprimer la partie à jamais ?
delete-which-run = Supprimer laquelle ?
keep-all-runs = Tout garder
saved-runs = Tes parties
delete-a-run = Supprimer…
days-ago =
    { $count ->
        [one] Il y a { $count } jour
       *[other] Il y a { $count } jours
    }
hours-ago =
    { $count ->
        [one] Il y a { $count } heure
       *[other] Il y a { $count } heures
    }
minutes-ago =
    { $count ->
        [one] Il y a { $count } minute
       *[other] Il y a { $count } minutes
    }
just-now = À l'instant
with-help = Avec aide
high-scores = Records
todays-best = Records du jour
no-scores = Pas encore de score.
change-game = Changer de jeu
change-difficulty = Changer la difficulté

## Players

pick-creature = Choisis ton animal
new-player = Autre joueur
bring-back = Restaurer
my-days = Mes jours
who-is-playing = Qui joue ?
who-is-left = Qui joue à gauche ?
who-is-right = Qui joue à droite ?
who-goes-first = Qui commence ?
who-goes-second = Qui joue en 2e ?
who-goes-third = Qui joue en 3e ?
who-goes-fourth = Qui joue en 4e ?
a-guest = Invité
today = Ce jour
delete-player-question =
    Supprimer ce joueur, sa carte, ses perles et ses parties ?
    Tu peux le restaurer pendant 30 jours.
minutes-played = Minutes de jeu
widest-sweep = Plus grand geste, en largeurs de main
player-deleted = Supprimé : { $name }
weekday-monday = Lun
weekday-tuesday = Mar
weekday-wednesday = Mer
weekday-thursday = Jeu
weekday-friday = Ven
weekday-saturday = Sam
weekday-sunday = Dim

## Make it easier

seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
of-usual-reach = { $percent } % de la normale
ball-speed = Vitesse balle
paddle-width = Taille raquette
no-lives-lost = Vies infinies
no-flick-or-fist = Sans gestes spéciaux
time-to-press = Temps d'appui
easier-note = Tu gagnes toujours des étoiles. Un score fait avec aide est signalé.

## The editor

autopilot-playing = Le pilote auto joue…
autopilot-stopped = Le pilote auto s'est arrêté : { $why }
autopilot-failed = Le pilote auto ne l'a pas fini en dix minutes.
autopilot-cleared = Le pilote auto l'a fini { $cleared } fois sur { $games }. Durée : environ { $time }. Vies perdues par partie : { $lives }.
nothing-to-save = aucun niveau n'a de brique que la balle peut atteindre et casser ; peins-en une
file-changed = Un autre programme a modifié le fichier.
file-unreadable = Le fichier contient un passage illisible.
saving-makes-a-copy = Ce fichier peut servir à un autre programme : sauvegarder crée { $name }.
draft-back = Ton brouillon est de retour.
draft-back-file-changed = Ton brouillon est de retour, mais le fichier a changé depuis. Sauvegarde pour choisir.
editor-copied = Copié. Colle-le ici ou dans un autre niveau.
editor-select-first = Choisis d'abord quoi couper.
editor-copy-first = Copie d'abord une zone.
tool-brush = Crayon
tool-hint-brush = Clic ou { $press } : peindre   ·   Clic droit ou { $erase } : effacer   ·   { $pick } : prélever une brique
tool-line = Ligne
tool-hint-line = Trace une ligne, ou tape { $press } à chaque bout   ·   Le clic droit en efface une
tool-box = Bloc
tool-hint-box = Trace un rectangle, ou tape { $press } à deux coins   ·   Le clic droit en efface un
tool-fill = Seau
tool-hint-fill = Clic ou { $press } : remplir les cases voisines identiques   ·   Le clic droit les efface
tool-select = Choisir
tool-hint-select = Glisser ou { $press } : choisir, puis déplacer   ·   { $mirror } : retourner   ·   { $cut } : couper   ·   { $erase } : effacer
tool-mirror = Miroir
tool-hint-mirror = Peint les deux moitiés à la fois, ou retourne la sélection
tool-undo = Défaire
tool-hint-undo = Annule la dernière action
tool-redo = Refaire
tool-hint-redo = Refait l'action
tool-test = Tester
tool-hint-test = Lance ce niveau. { $escape } pour revenir
tool-copy = Copier
tool-hint-copy = Copie la sélection, ou sinon tout le niveau
tool-paste = Coller
tool-hint-paste = Clic ou { $press } : poser   ·   { $mirror } : retourner   ·   { $escape } : annuler
tool-autopilot = Pilote auto
tool-hint-autopilot = Donne la durée de ce niveau
tool-from = Import
tool-hint-from = Importe un niveau intégré, une image, ou des niveaux d'un autre pack ou jeu
tool-duplicate = Dupliquer
tool-hint-duplicate = Ajoute une copie du niveau
tool-remove = − Niveau
tool-hint-remove = Retire ce niveau du pack. Défaire le remet
tool-earlier = Avant
tool-hint-earlier = Place ce niveau un rang plus tôt. Tu peux aussi le glisser sur la bande
tool-later = Après
tool-hint-later = Place ce niveau un rang plus tard. Tu peux aussi le glisser sur la bande
tool-name = Nom
tool-hint-name = Nomme ce niveau
tool-slower = Lent
tool-hint-slower = Ralentit la balle dans ce niveau
tool-faster = Rapide
tool-hint-faster = Accélère la balle dans ce niveau
tool-boss = Boss
tool-hint-boss = Fait défiler les boss, puis aucun
tool-shape = Forme
tool-hint-shape = Rend les cases carrées, comme pour une image, ou de nouveau larges
tool-world = Monde
tool-hint-world = Fait défiler les mondes, qui donnent son décor et sa musique au niveau
tool-goal = But
tool-hint-goal = Fait défiler les buts de la 3e étoile. Le fichier accepte tout nombre
tool-title = Titre
tool-hint-title = Donne un titre à tout le pack
tool-author = Auteur
tool-hint-author = Dit qui a créé le pack
tool-more = Plus
tool-hint-more = Copier-coller, pilote auto, et nom, vitesse, boss, monde et but du niveau
tool-save = Sauver
tool-hint-save = Écrit tout le pack dans son fichier
tool-close = Fermer
tool-hint-close = Ton brouillon est gardé pour plus tard
tool-add = + Niveau
tool-hint-add = Ajoute un niveau vide après celui-ci
palette-bricks = Brique   1–9
palette-colours = Couleur
palette-capsules = Capsule
tool-hint-earlier-levels = Niveaux précédents   ·   { $key }
tool-hint-later-levels = Niveaux suivants   ·   { $key }
tool-hint-add-row = Ajoute une rangée à ce bord   ·   { $key }
tool-hint-remove-row = Retire la rangée de ce bord   ·   { $key }
tool-hint-add-column = Ajoute une colonne à ce bord   ·   { $key }
tool-hint-remove-column = Retire la colonne de ce bord   ·   { $key }
editor-unreadable =
    { $why }
    Le fichier est intact. Corrige-le, ou peins un nouveau niveau.
editor-shut-in =
    { $count ->
        [one] L'acier enferme { $count } brique, marquée ×. Le niveau se finit sans elle.
       *[other] L'acier enferme { $count } briques, marquées ×. Le niveau se finit sans elles.
    }
editor-type-levelname = Tape le nom du niveau. { $finish } le valide, { $escape } garde l'ancien.
editor-type-title = Tape le titre du pack. { $finish } le valide, { $escape } garde l'ancien.
editor-type-author = Tape le nom de l'auteur. { $finish } le valide, { $escape } garde l'ancien.
editor-facts = Niveau { $number } sur { $count }  ·  { $columns } × { $rows }  ·  vitesse { $speed }
editor-goal = But : { $goal }
editor-new = Neuf
editor-partly-saved = Niveaux jouables sauvegardés
editor-unsaved = Brouillon
editor-no-title = Sans titre
eraser = Gomme
colour-by-row = Auto
no-capsule = Rien
editor-paint-first = Peins d'abord une brique que la balle peut atteindre.
editor-testing = { $key } : retour à l'éditeur
editor-undo-warning = Défais encore une fois pour jeter tout ton ancien brouillon.
editor-draft-discarded = Ton brouillon est jeté. Refaire le ramène, tant que l'éditeur reste ouvert.
editor-not-saved = Non sauvegardé : { $why }
draft-kept = Ton brouillon est gardé, et reviendra quand tu rouvriras ce fichier.
draft-not-on-disk = Ton brouillon n'ira sur le disque que quand le jeu pourra sauvegarder.
editor-brought-in =
    { $count ->
        [one] { $count } niveau importé.
       *[other] { $count } niveaux importés.
    }
pack-is-full = Un pack a au plus { $count } niveaux.
editor-saved = { $path } sauvegardé
editor-backup = L'ancien fichier est gardé sous { $path }
editor-unplayable = Un niveau marqué ! n'a aucune brique à casser. Il attend dans l'éditeur d'en avoir une.
save-a-copy = Créer copie
overwrite = Écraser
discard-changes = Jeter le brouillon
overwriting-loses = L'écraser ferait perdre cela.
cannot-open = Le fichier ne s'ouvre pas : { $why }
latest-draft = Le dernier
earlier-draft = Un plus ancien
several-drafts =
    Ce fichier a des brouillons venant de plusieurs copies du jeu.
    Ouvre celui que tu veux : le reste est gardé.
which-draft = Quel brouillon ?
built-in = Intégrés
built-in-levels = Les niveaux du jeu
look-for-picture = Chercher une image
take-all = Tous
which-level = Quel niveau ?
you-get-a-copy = Tu as une copie
start-level-from = Créer un niveau depuis
folder-up = ↑ Haut
cannot-bring-in = Import impossible : { $why }

## The kiosk

next-player = Au suivant
same-player = Même joueur
keep-my-game = Garder mon jeu
new-game-starts = Bienvenue ! Une partie va commencer.
game-will-end = Tu es encore là ? La partie va se terminer.
time-is-up = Temps écoulé

## The party

party = Fête
party-pitch = 8 manches courtes, de 2 à 4
party-double = Points doublés !
party-pair = { $left } à gauche, { $right } à droite
party-everyone = Jouez tous !
party-this-round = Cette manche : { $score }
party-last-round = Manche passée : +{ $points }
party-leave-question = Finir la fête ?
party-goal-wall = Casse des briques, et marque un max de points
party-goal-boss = Marque un max de points contre le boss
party-goal-cutout = Prends la forme du trou
party-goal-pong = Envoie la balle derrière l'autre
party-goal-duo = Cassez le mur ensemble, une main chacun
party-goal-splash = Relance la balle avec tout ce qui bouge

## Deeds

deeds = Exploits
deeds-done = Faits : { $done } sur { $count }
count-of = { $reached } sur { $goal }
you-earned = Tu gagnes : { $rewards }
deed-gives = Cadeau : { $reward }
deed-in-use = Utilisé
deed-in-dives = Peut apparaître en plongée
deed-press-to-use = Appuie pour utiliser
deed-depth = Atteins le palier { $count } en Infini
deed-tide = Ouvre la marée { $count } en Infini
deed-levels = Finis { $count } niveaux de l'Aventure
deed-stars = Gagne { $count } étoiles
deed-bonuslevels = Finis { $count } niveaux bonus
deed-duolevels = Finis { $count } niveaux de Duo
deed-splashlevels = Finis { $count } niveaux de Plouf
deed-streak = Joue au Défi { $count } jours de suite
deed-shotbricks = Casse { $count } briques d'un seul coup
deed-smashbricks = Casse { $count } briques d'un seul smash
deed-catches = Attrape { $count } bonnes capsules en un niveau
deed-tips = Fais { $count } renvois du bout de la raquette en un niveau
deed-throws = Saisis et lance { $count } fois en un niveau
deed-bullseyes = Touche { $count } fois la cible d'un boss
deed-limbs = Casse { $count } morceaux d'un même boss
deed-rally = Renvoie { $count } balles sans raté
deed-combo = Fais un combo de { $count } coups
deed-balls = Joue à { $count } balles à la fois
deed-cleanwalls = Plongée : { $count } murs de suite sans raté
deed-oneballwalls = Plongée : { $count } murs de suite à une balle
deed-quickwalls = Plongée : finis { $count } murs en 15 s chacun
deed-linkedupgrades = Réunis { $count } atouts qui se combinent
deed-pongrally = Fais un échange de { $count } à Pong
deed-cutoutstreak = Passe { $count } murs de suite à Découpe
deed-medals =
    { $count ->
        [one] Gagne une médaille au Défi
       *[other] Gagne { $count } médailles au Défi
    }
deed-golds =
    { $count ->
        [one] Gagne l'or au Défi
       *[other] Gagne { $count } fois l'or au Défi
    }
deed-fullupgrades =
    { $count ->
        [one] Prends trois fois le même atout
       *[other] Prends { $count } atouts trois fois chacun
    }
kit-miner = Kit de mine
kit-hunter = Kit de chasse
kit-sapper = Kit explosif
kit-keeper = Kit de garde
kit-gunner = Kit de tir
kit-juggler = Kit de jonglage
kit-trader = Kit de troc
kit-striker = Kit de frappe
kit-skater = Kit de glisse
kit-sparks = Kit d'orage
hat-party = Cotillon
hat-sailor = Bonnet de marin
hat-flower = Fleur
hat-cap = Casquette
hat-chef = Toque
hat-pirate = Tricorne
hat-bow = Gros nœud
hat-viking = Casque à cornes
hat-wizard = Chapeau magique
hat-top = Gibus
hat-cowboy = Cow-boy
hat-propeller = Bonnet à hélice
hat-halo = Halo
hat-laurel = Laurier
hat-crown = Couronne

## Tides, and the rules of the Daily

tide = Marée { $number }
tide-calm = C'est la plongée normale.
tide-goal = Atteins le palier { $depth } pour la marée suivante.
tide-shallower = Plus doux
tide-deeper = Plus dur
change-tide = Changer de marée
twist-fasterball = La balle va plus vite.
twist-toughbosses = Les boss sont renforcés.
twist-narrowpaddle = La raquette est réduite.
twist-twooffers = Tu choisis entre deux atouts.
twist-thickwalls = Un coup de plus par brique simple.
twist-nonewhearts = Aucun mur n'a de cœur.
twist-slowstorm = L'éclair se charge lentement.
twist-fewcapsules = Deux fois moins de capsules.
twist-fewerhearts = Tu pars avec un cœur de moins.
twist-night = La mer est sombre, et ta main est une lampe.
twist-heavyball = La balle traverse cinq briques d'un coup.
twist-allbombs = Toute brique simple est une bombe.
twist-onelife = Tu as une vie et une raquette géante.
twist-swarm = Tu sers quatre balles à la fois.
twist-wind = Le vent dévie chaque balle qui monte.
twist-guns = Ta raquette tire sans arrêt.
twist-sticky = La balle colle un instant à ta raquette.
twist-tiny = La raquette est mini, et la balle est lente.
twist-rain = Il pleut des capsules. Évite les mauvaises.
twist-thunder = Des éclairs tombent régulièrement.
twist-shrinking = Ta raquette rétrécit quand ton combo monte.
twist-pinball = Le sol sauve la balle rapide, mais casse ton combo.
rule-night = De nuit
rule-heavyball = Balle lourde
rule-allbombs = Bombes !
rule-onelife = Une vie
rule-swarm = Essaim
rule-wind = Vent
rule-guns = Tirs
rule-sticky = Pot de colle
rule-tiny = Mini-raquette
rule-rain = Il en pleut !
rule-thunder = Orage
rule-shrinking = Ça rétrécit
rule-pinball = Flipper
medal-bronze = médaille de bronze
medal-silver = médaille d'argent
medal-gold = médaille d'or
medal-earned = À toi !
calendar = Calendrier
month-of-year =
    { $month ->
        [1] Janvier { $year }
        [2] Février { $year }
        [3] Mars { $year }
        [4] Avril { $year }
        [5] Mai { $year }
        [6] Juin { $year }
        [7] Juillet { $year }
        [8] Août { $year }
        [9] Septembre { $year }
        [10] Octobre { $year }
        [11] Novembre { $year }
       *[12] Décembre { $year }
    }

## Controls

setting-controls = Commandes
controls-detail = Tête, contacteur, touches
steer-hand = Ma main
steer-head = Ma tête
steer-switch = Contacteur
steer-how-hand = Ou clavier, souris, manette
steer-how-head = Tourne-la pour diriger. Ouvre la bouche pour choisir
steer-how-switch = Touche ou bouton
scan-time = Temps par bouton
no-holding = Appui sans maintien
adopt-head = Diriger avec ta tête ?
adopt-switch = Jouer avec un contacteur ?
adopt-how-head = Tourne la tête vers Oui, et ne bouge plus.
adopt-how-switch = Appuie quand Oui s'allume.
how-to-scan = Appuie quand ton choix s’allume
head-hint = Sans les mains ? Ouvre grand la bouche.
ask-for-face = Regarde l'écran
posture-head = Tourne la tête, ou penche-toi.
how-to-choose-head = Reste sur un bouton, ou ouvre la bouche.
offer-by-head = Regarde ici sans bouger
menu-by-looking = Menu : regarde ailleurs
tip-smash-head = Smash : ouvre la bouche quand la balle arrive
tip-switch = Appuie pour fixer la visée. Pour le menu, attends.
gamepad-lost = La manette a été débranchée.
keys-and-buttons = Touches et boutons
keys-table-menus = Menus
keys-table-onepaddle = Une raquette
keys-table-twopaddles = Deux raquettes
keys-table-pongalone = Pong en solo
keys-table-pongfortwo = Pong à deux
restore-keys = Tout rétablir
press-a-key = Tape une touche ou un bouton
key-clash = { $key } sert déjà pour : { $action }
action-of-player = Joueur { $number } : { $action }
action-up = Haut
action-left = Gauche
action-down = Bas
action-right = Droite
action-nextbutton = Bouton suivant
action-confirm = Choisir
action-previouspage = Page précédente
action-nextpage = Page suivante
action-finishtyping = Valider le texte
action-endpractice = Finir un test
action-pause = Pause
action-serve = Servir
action-smash = Smash
action-grab = Saisir

## Sight and language

setting-sight = Vision
sight-detail = Texte, balle, contraste
sight-largetext = Grand texte
sight-largeball = Grosse balle
sight-plain = Fond uni
language = Langue
language-note = Une IA a fait les traductions. Aucun locuteur natif ne les a vérifiées.
language-needs-font = Il faut une police pour cette langue. Installe { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = Vaguelette
level-name-little-fish = Petit poisson
level-name-short-fuse = Mèche courte
level-name-shoals = Bancs
level-name-sail-away = Au large
level-name-the-puffer = Poisson-globe
level-name-hard-shell = Carapace
level-name-turtle = Tortue
level-name-back-door = Le Détour
level-name-pearl = Perle
level-name-staghorn = Corail
level-name-the-crab = Le Crabe
level-name-undertow = Ressac
level-name-kelp = Algue
level-name-jellyfish = Méduse
level-name-whirlpool = Tourbillon
level-name-whale = Baleine
level-name-the-eel = Anguille
level-name-locks = Verrous
level-name-anchor = Ancre
level-name-treasure-chest = Coffre au trésor
level-name-portcullis = Herse
level-name-submarine = Sous-marin
level-name-the-octopus = La Pieuvre
level-name-wormhole = Vortex
level-name-hourglass = Sablier
level-name-volcano = Volcan
level-name-kraken = Kraken
level-name-the-great-wave = La Grande Vague
level-name-the-angler = La Baudroie
level-name-starfish = Étoile
level-name-fireworks = Fusées
level-name-seahorses = Hippocampes
level-name-powder-room = Soute à poudre
level-name-galaxy = Galaxie
level-name-side-by-side = Côte à côte
level-name-handshake = Tope là
level-name-two-hearts = Deux cœurs
level-name-the-divide = La Frontière
level-name-crossed-wires = Fils croisés
level-name-twin-towers = Deux tours
level-name-high-and-low-tide = Marée haute et basse
level-name-puddle = Flaque
level-name-rubber-duck = Petit canard
level-name-rainbow = Arc-en-ciel
level-name-bubbles = Bulles
level-name-umbrella = Parapluie
level-name-goldfish = Le Bocal
level-name-sandcastle = Fort de sable
level-name-big-splash = Gros plouf
level-name-sunrise = Aurore
level-name-lighthouse = Phare
level-name-dominoes = Dominos
level-name-pier = Jetée
level-name-crab = Crabe
