### Spanish (neutral)
###
### This file is model-translated. No native speaker has checked it.
###
### Glossary:
### paddle = paleta
### ball = bola
### brick = bloque
### wall = muro
### level = nivel
### run = partida
### dive = buceo, bucear
### depth = profundidad (Prof.)
### upgrade = mejora
### capsule = cápsula
### boss = jefe
### smash = remate, rematar
### grab = atrapar
### flick = tirón
### serve = saque, sacar
### return = devolución, devolver
### clear = superar
### combo = combo
### pearl = perla
### deed = logro
### tide = marea
### pack = pack
### reach = alcance
### draft, unsaved work = borrador
### Daily = Diario
### Endless = Sin fin
### Adventure = Aventura
### Splash = Salpica
### Cut-out = Silueta
### one switch = un pulsador
### gamepad = mando

## This language

language-name = Español
language-direction = left-to-right
language-number = 1.000,5
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = el juego tuvo un error interno
back = Atrás
cancel = Cancelar
done = Listo
yes = Sí
no = No
on = Sí
off = No
percent = { $percent }%
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
pearls =
    { $count ->
        [one] { $count } perla
       *[other] { $count } perlas
    }
levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
opening = Abriendo…
main-menu = Al inicio
play-again = Otra vez
move-to-dwell = Muévete un poco para iniciar el aro, o cierra la mano
page-number = Página { $number } de { $count }
sound-off = Sin sonido
sound-on = Con sonido
trace-stopped = El registro se detuvo: { $why }

## Names

creature-fish = Pez
creature-crab = Cangrejo
creature-turtle = Tortuga
creature-octopus = Pulpo
creature-whale = Ballena
creature-starfish = Estrella
creature-jelly = Medusa
creature-penguin = Pingüino
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
world-shallows = La Orilla
world-reef = El Arrecife
world-kelp = Mar de Algas
world-wreck = Naufragio
world-abyss = El Abismo
paddle-foam = Paleta espuma
paddle-clownfish = Paleta pez payaso
paddle-shark = Paleta tiburón
paddle-submarine = Paleta submarino
paddle-royal = Paleta real
ball-moon = Bola luna
ball-beach = Bola de playa
ball-eyeball = Bola ojo
ball-urchin = Bola erizo
ball-sun = Bola sol
trail-wake = Estela de mar
trail-bubbles = Estela burbujas
trail-glitter = Estela de brillo
trail-hearts = Estela corazón
trail-rainbow = Estela arcoíris
no-starter = Sin extra
player-number = Jugador { $number }

## Bricks and capsules

brick-plain = Vidrio: un golpe
brick-bomb = Explota los bloques vecinos
brick-steel = El acero no se rompe
brick-drift = Va de lado a lado
brick-shell = Dale por arriba o de lado, o remata
brick-heal = Se cura si lo dejas en paz
brick-left = Desvía la bola a la izquierda
brick-right = Desvía la bola a la derecha
brick-switch = Abre la reja más cercana
brick-gate = Solo se abre con un interruptor
brick-portal = Lleva al que tiene su letra
capsule-help-wide = Paleta más ancha
capsule-help-multiball = Dos bolas más
capsule-help-slow = Bola más lenta
capsule-help-catch = Retiene la bola un momento
capsule-help-laser = Dispara solo
capsule-help-fireball = Quema los bloques
capsule-help-shield = Salva un fallo
capsule-help-life = Otra vida
capsule-help-narrow = Evítala: paleta más corta
capsule-help-fast = Evítala: bola más rápida
capsule-wide = ANCHA
capsule-multiball = MULTI
capsule-slow = LENTA
capsule-catch = PEGA
capsule-laser = LÁSER
capsule-fireball = FUEGO
capsule-shield = ESCUDO
capsule-life = VIDA
capsule-narrow = CORTA
capsule-fast = VELOZ

## Upgrades

upgrade-held = Tienes { $copies }. Con otra: { $more }
upgrade-twin = Gemela
upgrade-effect-twin = Cada saque tiene una bola más.
upgrade-again-twin = otra bola
upgrade-splinter = Astilla
upgrade-effect-splinter = Un remate suelta otra bola.
upgrade-again-splinter = suelta una más
upgrade-shoal = Banco
upgrade-effect-shoal = Cada multiplicador de combo suma una bola.
upgrade-again-shoal = se suma otra
upgrade-lastgasp = Despedida
upgrade-effect-lastgasp = Cada bola que se te escapa lanza un rayo.
upgrade-again-lastgasp = rayo más largo
upgrade-drill = Broca
upgrade-effect-drill = Al devolverla, la bola atraviesa el primer bloque que rompe.
upgrade-again-drill = atraviesa uno más
upgrade-anchor = Ancla
upgrade-effect-anchor = La bola golpea el doble y rompe corazas desde abajo.
upgrade-again-anchor = aún más fuerte
upgrade-seeker = Radar
upgrade-effect-seeker = Al subir, la bola busca un bloque o un punto débil.
upgrade-again-seeker = curva más cerrada
upgrade-homing = Regreso
upgrade-effect-homing = Al caer, la bola se curva hacia tu paleta.
upgrade-again-homing = curva más cerrada
upgrade-feather = Pluma
upgrade-effect-feather = La bola frena justo antes de llegar.
upgrade-again-feather = aún más lenta
upgrade-kindling = Fogata
upgrade-effect-kindling = Cada saque sale como bola de fuego.
upgrade-again-kindling = arde más tiempo
upgrade-sweetspot = Punto justo
upgrade-effect-sweetspot = Devolver con el centro de la paleta es un remate.
upgrade-again-sweetspot = centro mayor
upgrade-skimmer = Rebote
upgrade-effect-skimmer = Si la bola sube y toca un lado, se vuelve remate.
upgrade-again-skimmer = quema más bloques
upgrade-sling = Honda
upgrade-effect-sling = Lanzar siempre remata, y atrapar se recarga antes.
upgrade-again-sling = aún más rápido
upgrade-depthcharge = Mina marina
upgrade-effect-depthcharge = Cada cuatro devoluciones, explota el primer bloque golpeado.
upgrade-again-depthcharge = más a menudo
upgrade-powderkeg = Pólvora
upgrade-effect-powderkeg = Tres bloques de cada muro se vuelven bombas.
upgrade-again-powderkeg = tres más
upgrade-shockwave = Estallido
upgrade-effect-shockwave = Cada explosión llega más lejos a los lados.
upgrade-again-shockwave = aún más lejos
upgrade-shrapnel = Metralla
upgrade-effect-shrapnel = Cada explosión dispara hacia arriba.
upgrade-again-shrapnel = más disparos
upgrade-harpoon = Arpón
upgrade-effect-harpoon = La paleta dispara con cada devolución.
upgrade-again-harpoon = un disparo más
upgrade-torpedo = Torpedo
upgrade-effect-torpedo = Cada tercer disparo que acierta explota.
upgrade-again-torpedo = más a menudo
upgrade-static = Chispa
upgrade-effect-static = Cada séptimo bloque roto lanza una chispa al siguiente.
upgrade-again-static = más a menudo
upgrade-dynamo = Dinamo
upgrade-effect-dynamo = Mover la paleta de lado a lado carga rayos.
upgrade-again-dynamo = carga más rápido
upgrade-thunderclap = Trueno
upgrade-effect-thunderclap = Un remate lanza un rayo.
upgrade-again-thunderclap = rayo más largo
upgrade-fork = Ramal
upgrade-effect-fork = Cada rayo salta a dos bloques más.
upgrade-again-fork = dos más
upgrade-livewire = Voltaje
upgrade-effect-livewire = El rayo hace explotar el primer bloque que toca.
upgrade-again-livewire = explota uno más
upgrade-salvage = Botín
upgrade-effect-salvage = Cada doce bloques rotos cae una cápsula buena.
upgrade-again-salvage = más a menudo
upgrade-magnet = Imán
upgrade-effect-magnet = Tu paleta atrae las cápsulas buenas y aleja las malas.
upgrade-again-magnet = atrae más
upgrade-alchemy = Alquimia
upgrade-effect-alchemy = Las cápsulas malas se vuelven FUEGO, y cada cápsula recogida lanza un rayo.
upgrade-again-alchemy = rayo más largo
upgrade-outrigger = Flotador
upgrade-effect-outrigger = La paleta crece con tu combo.
upgrade-again-outrigger = crece más rápido
upgrade-net = Red
upgrade-effect-net = Una red salva tu última bola una vez. Se repara en cada jefe.
upgrade-again-net = otra red
price-narrowerpaddle = Precio: paleta más corta
price-fasterball = Precio: bola más rápida
price-fewerpoints = Precio: menos puntos
price-life = Precio: una vida

## Pong

opponent-angles = Pez espada
opponent-style-angles = busca los ángulos
opponent-spin = Anguila
opponent-style-spin = juega con efecto
opponent-smash = Pez martillo
opponent-style-smash = adora rematar
pong-you-win = Ganas { $won }–{ $lost }
pong-computer-wins = Gana la máquina { $won }–{ $lost }
pong-left-wins = Gana izquierda { $won }–{ $lost }
pong-right-wins = Gana derecha { $won }–{ $lost }

## The camera and the sensor

camera-no-camera = No hay cámara. Conecta una.
camera-no-such-camera = Ninguna cámara coincide con "{ $detail }". Conéctala o mira `wavebreaker cameras`.
camera-not-colour = Este aparato no da imagen en color. Conecta una cámara web.
camera-missing-packages = Esta cámara se lee con GStreamer. Instala { $detail } (nombres de Debian y Ubuntu).
camera-no-libcamera-picture = libcamera no da imagen de la cámara integrada. Actualiza el sistema o conecta una cámara USB.
camera-busy = Otro programa está usando la cámara. Ciérralo.
camera-unplugged = La cámara se desconectó. Conéctala otra vez.
camera-driver = La cámara falló. Desconéctala y conéctala otra vez. ({ $detail })
camera-stalled = Ya no llegan imágenes. Revisa el cable de la cámara o la fuente del video.
camera-frozen = Imagen congelada. Revisa el botón de privacidad de la cámara o reconéctala.
camera-covered = La imagen está negra. Destapa la lente o enciende una luz.
camera-damaged = La cámara envía imágenes dañadas. Prueba otro puerto USB.
camera-crashed = La cámara falló. Espera mientras se reinicia.
camera-shunned = Esta cámara cerró el juego la última vez. Usa otra o mira docs/camera.md. "Otra cámara" la vuelve a probar.
camera-unreadable = No se puede leer el video: { $detail }. Revisa la ruta después de --video.
camera-ended = El video terminó. Reinícialo para jugar con la mano.
camera-cut-short = El video terminó a mitad de un cuadro. Revisa el programa que lo creó.
camera-garbage = El video no es un flujo Y4M. Conviértelo con -f yuv4mpegpipe de ffmpeg.
camera-pixel-format = El formato de píxel del video no es compatible. Conviértelo con -pix_fmt yuv420p de ffmpeg.
camera-raw-sensor = Es un sensor básico, que solo da imagen con libcamera. Elige la cámara que tenga libcamera en su nombre.
camera-forbidden-linux = Sin permiso para usar la cámara. Agrégate al grupo video e inicia sesión otra vez.
camera-forbidden-windows = Sin permiso para usar la cámara. En Configuración de Windows, en Privacidad y Cámara, da acceso a las apps de escritorio.
camera-forbidden = Sin permiso para usar la cámara. Dalo en los ajustes de privacidad del sistema.
camera-too-large = El video supera el límite de { $side } x { $side } píxeles. Redúcelo.
sensor-closed = No se puede abrir el puerto del sensor ({ $detail }). Conéctalo o revisa el nombre después de --sensor.
sensor-unplugged = El sensor se desconectó. Conéctalo otra vez.
sensor-silent = El sensor no envía distancias. Revisa su sketch y --baud.
sensor-unreadable = El sensor envía "{ $detail }", que no es una distancia ni dos. Revisa su sketch y --baud.
models-fix-windows = Extrae todo el zip o ejecuta scripts/fetch-models, y reinicia.
models-fix = Ejecuta scripts/fetch-models o reinstala, y reinicia.
models-missing = Falta { $file }. { $fix }
models-damaged = { $file } está dañado o es de otra versión. { $fix }
models-no-runtime = Falta el runtime de Microsoft Visual C++. Instálalo desde aka.ms/vc14/vc_redist.{ $processor }.exe y reinicia.
models-cannot-run = La detección de manos no funciona aquí: { $why }
advice-dark = Muy oscuro. Enciende una luz frente a ti.
advice-backlit = Mucha luz detrás de ti. Ponte frente a ella o tápala.
camera-looking = Buscando una cámara…
camera-off = Cámara apagada. Enciéndela en Ajustes.
advice-pans = La cámara se mueve. Apaga su encuadre automático o fíjala bien.
advice-edge = Mano muy cerca del borde. Llévala al centro.
advice-flicker = Una luz parpadea. Ajusta el antiparpadeo de la cámara a tu red: 50 o 60 Hz.
advice-slow = Cámara muy lenta. Más luz suele acelerarla.
hand-is-barred = Para usar la mano, bájala, súbela y muévela de lado.
lost-the-camera = Cámara perdida
nobody-moves = Nadie se mueve
steering-body = Control: tu cuerpo
steering-motion = Control: lo que se mueva
sensor-sees-no-hand = No hay mano sobre el sensor
steering = Control: { $controllers }
use-keys = Teclas
use-keys-or-mouse = Teclas o ratón
controller-hand = mano
controller-keys = teclas
controller-mouse = ratón
controller-sensor = sensor
controller-head = cabeza
controller-gamepad = mando
controller-switch = pulsador
controller-computer = máquina

## Saved data

saved-part-set-aside = Solo se apartó esto: { $summary }.
saved-unreadable-restored = No se puede leer ({ $why }), así que se usa su última copia buena.
saved-unreadable-new = No se puede leer ({ $why }), así que empieza de cero.
saved-missing = Faltaba { $name }.json, así que se usa su última copia buena
saved-damaged = { $name }.json estaba dañado. { $damage } Se conserva como { $copy }
saved-old-spare = Unos cambios viejos sin guardar no se usan, pues hay datos más nuevos. Se conservan como { $copy }
saved-newer = { $path } es de un Wavebreaker más nuevo: no se toca, y los cambios no se guardan
saved-cannot-write = Aún no se guarda { $path }: { $why }
now-saved = Tus cambios ya se guardaron.
not-saved-question = Tus últimos cambios no se guardaron. Si sales ahora, puedes perderlos.
stay = Seguir

## Your levels

name-is-empty = el nombre necesita una letra o un número
name-is-taken = ya hay un pack llamado { $name }
add-wrong-kind = { $name } no trae niveles ni es hoja de cálculo o imagen
add-too-large = { $name } supera el límite de 64 MiB
cannot-copy = error al copiar { $name }: { $why }
cannot-write = error al guardar { $path }: { $why }
pack-missing = Falta { $path }
pack-may-lack-file = Puede faltar un archivo en { $path }. Esta partida antigua no tiene lista de archivos
pack-lacks-file = Falta { $file } en { $path }
pack-lost-levels =
    { $count ->
        [one] { $title } perdió { $count } nivel por jugar en esta partida
       *[other] { $title } perdió { $count } niveles por jugar en esta partida
    }
pack-too-short =
    { $count ->
        [one] { $path } solo tiene { $count } nivel, pero esta partida va por el nivel { $level }
       *[other] { $path } solo tiene { $count } niveles, pero esta partida va por el nivel { $level }
    }
levels-reloaded = Niveles recargados
numbered-level = { $number }  { $name }
folder-unreadable = No se puede leer esta carpeta: { $why }
sets =
    { $count ->
        [one] { $count } serie
       *[other] { $count } series
    }
folder = Carpeta
has-an-error = Tiene un error
make-a-level-of-it = Convertir en nivel
draft-not-saved = Aún sin guardar
draft-of-moved-file = Borrador de archivo movido
choose-in-dialog = Elige un archivo en la otra ventana.
no-packs = Pinta un pack, o agrega un archivo de niveles, una hoja de cálculo o una imagen.
add-question = ¿Elegir un archivo? Necesitarás el ratón.
folder-question = ¿Abrir la carpeta? Necesitarás el ratón para volver.
new-pack = Nuevo pack
add = Agregar
add-levels = Más niveles
no-file-manager = Ningún gestor de archivos respondió. La carpeta es { $path }
nothing-added = No se agregó nada. También puedes abrir la carpeta y poner archivos ahí.
added = Se agregó { $name }
not-added = No se agregó: { $why }
pack-deleted = Borrado. Queda una copia en { $path }
not-deleted = No se borró: { $why }
shared = Envía { $path } a alguien para que lo agregue en Tus niveles.
not-shared = No se creó el archivo: { $why }
sharing-cancelled = No se creó el archivo.
bare-folder = Esta carpeta no tiene archivo de niveles propio.
by-author = De { $author }
left-out = Se omitió: { $why }
from-level = Desde el nivel { $number }
look-inside = Ver dentro
edit-a-copy = Editar copia
edit = Editar
pack-levels = Niveles
top-ten = Top 10
play-as-duo = Jugar en Dúo
rename = Renombrar
delete-pack-question = ¿Borrar este pack?
share = Enviar
share-question = ¿Guardar el pack como archivo? Necesitarás el ratón.
problems =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
warnings =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
share-title = Enviar este pack
not-renamed = Sin renombrar: { $why }
type-new-name = Escribe otro nombre
rename-keeps = Conserva su progreso y sus récords.
warnings-title = Qué revisar

## The daily dive

daily-helped = { $points } con ayuda
daily-line =
    { $count ->
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · racha: { $count } día
       *[other] Wavebreaker { $date } · { $world } { $walls } · { $points } · racha: { $count } días
    }
daily-cleared = ¡Buceo diario superado!
daily-over = Fin del buceo
daily-today = Buceo de hoy
walls-cleared = Muros superados: { $cleared } de { $count }
daily-best = Récord del día: { $score }
copied = Copiado
paste-before-quitting = Pégalo antes de salir
copy-to-share = Copiar y enviar
daily-next = Hay un buceo nuevo a medianoche.
cannot-copy-line = No se puede copiar la línea: { $why }

## Games

game-classic = Aventura
pitch-classic = Cinco mundos, cinco jefes
game-bonus = Aventura
game-endless = Sin fin
pitch-endless = Bucea y elige mejoras
game-daily = Diario
pitch-daily = Un buceo corto cada día
game-splash = Salpica
pitch-splash = Muévete. Para todos
game-duo = Dúo
pitch-duo = Dos manos, dos bolas
game-pong = Pong
pitch-pong = Para uno o dos
game-cutout = Silueta
pitch-cutout = Aléjate y encaja en el hueco
game-turns = Por turnos
pitch-turns = Aventura para 2 a 4
door-adventure = Aventura
door-dive = Buceo
door-together = En grupo
stage-bonus = Nivel extra
stage-level = Nivel { $number }
stage-wall = Muro { $number } de { $count }
help-daily = Supera cinco muros. Ese día son los mismos para todo el mundo.
stage-depth = Prof. { $number }
stage-turn = Turno { $number }
players-two = 2 jugadores
players-three = 3 jugadores
players-four = 4 jugadores
three-turns-each = Tres turnos cada uno
players-one = 1 jugador
against-computer = Contra la máquina, en { $difficulty }
a-hand-each = Cada uno, una mano
both-your-hands = Con ambas manos
keys-pong-open = { $steer1 }: mover   ·   Otro jugador entra con { $steer2 }   ·   { $serve }: sacar
keep-streak =
    { $count ->
        [one] Sigue tu racha de { $count } día
       *[other] Sigue tu racha de { $count } días
    }

## Help

keys-steer-and-serve = { $steer1 }: mover   ·   { $serve }: sacar
help-adventure = No dejes caer la bola y rompe los bloques.
help-steer = Mueve para guiar
help-steer-keys = { $steer1 } o el ratón
help-smash = Tirón arriba: remate
help-smash-keys = { $smash1 } o un clic
help-grab = Cierra y atrapa
help-grab-keys = { $grab1 } o el botón derecho
help-pause = Baja para pausar
help-pause-keys = { $pause }
help-adventure-tips =
    Dale a un bloque en cada tiro y tus puntos se multiplican.
    La paleta con borde dorado lanza un rayo al devolver la bola.
    Apunta a la diana dorada del jefe y evita las zonas rojas.
help-endless = Bucea tan hondo como puedas. Cada quinto muro es un jefe.
help-dive-tips =
    Tras cada muro, elige una mejora. Cada una, hasta tres veces.
    Cada mejora acelera la bola, acorta la paleta y refuerza a los jefes.
help-turns = Gana quien tenga más puntos tras tres rondas.
help-turns-tips =
    En cada ronda, todos juegan el mismo muro.
    Tu turno dura hasta superar el muro o perder dos bolas.
keys-duo = { $steer1 }: roja   ·   { $steer2 }: azul   ·   { $serve }: sacar
help-duo = Cada bola solo rebota en la paleta de su color.
help-duo-steer = Una en cada mano
help-duo-steer-keys = { $steer1 } y { $steer2 }
help-clap = Aplaude: ¡una ola!
help-clap-when = Con las dos barras llenas
help-two-smash-keys = { $smash1 } y { $smash2 }
help-two-grab-keys = { $grab1 } y { $grab2 }
help-duo-tips =
    Los bloques rojos y azules piden la bola de su color. Una ola los rompe todos.
    Si las paletas se quedan encimadas, las bolas las atraviesan.
keys-cutout = { $steer1 } y { $steer2 }: mover las manos   ·   { $serve }: empezar
help-cutout = Haz la forma del hueco antes de que llegue el muro.
help-cutout-move = Aléjate. Alguien puede unirse
help-cutout-keys = { $steer1 } y { $steer2 }: mover   ·   { $grab1 } y { $grab2 }: cerrar   ·   { $lean }: inclinarse
help-cutout-tips =
    Cerca de la cámara, basta con poner una mano en cada aro.
    Hay cuarenta muros, y cada fallo cuesta un corazón.
keys-splash = Ponte bajo la bola con el ratón o { $steer1 }
help-splash = Lo que se mueve se vuelve agua y lanza la bola arriba.
help-splash-move = Usa manos, pies, juguetes o amigos
help-splash-tips =
    Salpica la bola por la izquierda e irá a la derecha.
    Cada nivel superado te devuelve un corazón.
keys-pong-two = { $steer1 }: izquierda   ·   { $steer2 }: derecha   ·   { $serve }: sacar
help-pong-alone = Eres la paleta roja, a la izquierda
help-pong-alone-keys = { $steer1 }: mover   ·   { $smash1 }: rematar
help-pong = Haz que la bola pase la otra paleta. Gana quien llegue a siete.
help-pong-two = Sube y baja una mano
help-pong-two-keys = { $steer1 } y { $steer2 }: mover   ·   { $smash1 } y { $smash2 }: rematar
help-pong-tips =
    Mueve la paleta al golpear y la bola se curva hacia ese lado.
    Da un tirón hacia la red para rematar.
help-bricks = En el muro
help-capsules = Cápsulas
help-upgrades = Tus mejoras
hand-lesson = Usar la mano
brick-wood = Madera: 2 golpes
brick-stone = Piedra: 3 o 4 golpes
brick-crystal = Cristal: 5 golpes o más
brick-with-capsule = Suelta una cápsula

## Keys

key-comma = Coma
key-full-stop = Punto
key-semicolon = Tecla ;
key-quote = Comilla
key-enter = Enter
key-space = Espacio
key-escape = Esc
key-tab = Tab
key-delete = Supr
key-backspace = Retroceso
key-pageup = RePág
key-pagedown = AvPág
key-shift = Mayús
key-control = Ctrl
key-numbered = Tecla { $number }
pad-stick = Stick
pad-right-stick = Stick derecho

## In play

times = ×{ $number }
duo-apart = ¡Separa las paletas!
duo-clap = ¡Aplaude! Choca las dos paletas
pong-rally = Peloteo { $count }
pong-first-to-seven = Gana quien llegue a 7
cutout-excused = Corazón a salvo
cutout-streak = Racha { $count }
cutout-fist = Puño
cutout-open = Abre
cutout-sit-up = Al centro
cutout-lean-left = ← Inclina
cutout-lean-right = Inclina →
cutout-both-outside = Las dos manos quedaron fuera de sus aros
cutout-left-outside = Tu mano izquierda quedó fuera del aro
cutout-right-outside = Tu mano derecha quedó fuera del aro
cutout-left-not-fist = No cerraste la mano izquierda
cutout-right-not-fist = No cerraste la mano derecha
cutout-left-not-open = No abriste la mano izquierda
cutout-right-not-open = No abriste la mano derecha
cutout-head-outside = Tu cabeza no dio en el hueco
cutout-step-back = Aléjate para jugar con todo el cuerpo
cutout-warm-up = ¡Agita los brazos en alto!
cutout-match = Pon los brazos en las líneas blancas
cutout-other-arm = Mueve el otro brazo y también jugará
cutout-perfect = ¡Perfecto!
cutout-through = ¡Pasaste!
cutout-crash-head = ¡Ay, la cabeza!
cutout-crash-shoulder = ¡Ay, el hombro!
cutout-crash-elbow = ¡Ay, el codo!
cutout-crash-hand = ¡Ay, la mano!
cutout-best = Mejor
cutout-worst = Peor
pose-teapot = Tetera
pose-crab = Cangrejo
pose-muscles = Músculos
pose-cactus = Cactus
pose-robot = Robot
pose-scarecrow = Espantajo
pose-aeroplane = Avión
pose-starfish = Estrella
pose-rocket = Cohete
pose-ballerina = Ballet
pose-disco = Disco
pose-superhero = Superhéroe
pose-chicken = Gallina
pose-monkey = Mono
pose-penguin = Pingüino
pose-shrug = Ni idea
pose-moose = Alce
pose-banana = Banana
pose-archer = Arquero
pose-waiter = Mesero
pose-statue = Estatua
pose-snake = Cobra
pose-windmill = Molino
pose-traffic = Alto al tráfico
pose-gorilla = Gorila
pose-guitar = Guitarra
pose-arch = Formar un arco
pose-champions = Campeones
pose-friends = De la mano
pose-bridge = Formar un puente
pose-see-saw = Balancín
miss-wrong-paddle = Era otra paleta
miss-stacked = Paletas encimadas
miss-still = Nada se movió aquí
miss-near = Por poco
miss-left = Muy a la izquierda
miss-right = Muy a la derecha
miss-high = Paleta muy alta
miss-low = Paleta muy baja
boss-arrives-puffer = ¡Ahí viene el pez globo!
boss-beaten-puffer = ¡Venciste al pez globo!
boss-arrives-crab = ¡Ahí viene el cangrejo!
boss-beaten-crab = ¡Venciste al cangrejo!
boss-arrives-eel = ¡Ahí viene la anguila!
boss-beaten-eel = ¡Venciste a la anguila!
boss-arrives-octopus = ¡Ahí viene el pulpo!
boss-beaten-octopus = ¡Venciste al pulpo!
boss-arrives-angler = ¡Ahí viene el pez farol!
boss-beaten-angler = ¡Venciste al pez farol!
boss-advice-puffer = Rompe sus púas y dale cuando suelte el aire
boss-advice-crab = Rómpele las dos pinzas y luego voltéalo
boss-advice-eel = Dale en la cola dorada
boss-advice-octopus = Sus escudos siguen tu mano. Cuela una bola entre ellos
boss-advice-angler = Tu mano es una lámpara. Dale al cebo brillante
smash = ¡Remate!
bullseye = ¡Diana! { $points }
stung = ¡Pica!
angrier = ¡Se enoja!
score-to-pass = A batir: { $score }
new-best = ¡Récord!
best-score = Récord { $score }
round = Ronda { $number } de { $count }
star-boss = Vence al jefe
star-cleared = Supera el muro
star-flawless = Sin perder vida
star-within = Termina en { $time }
star-combo = Haz combo ×{ $multiple }
star-catches =
    { $count ->
        [one] Recoge { $count } cápsula
       *[other] Recoge { $count } cápsulas
    }
star-smashes =
    { $count ->
        [one] Haz { $count } remate
       *[other] Haz { $count } remates
    }
star-unstung = Evita las picaduras
star-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
star-time-left = Quedan { $time }
tip-throw-hand = Mueve para apuntar y abre la mano para lanzar
tip-throw = Mueve para apuntar y suelta para lanzar
tip-rings = Pon una mano en cada aro antes de que llegue el muro
tip-smash-pong = Remate: da un tirón hacia la red cuando llegue la bola
tip-smash-hand = Remate: sube la mano de un tirón al llegar la bola
tip-smash-mouse = Remate: haz clic al llegar la bola
tip-smash-keys = Remate: pulsa { $key } al llegar la bola
tip-grab-hand = Atrapar: cierra la mano para parar la bola y apuntar
tip-grab-mouse = Atrapar: mantén el botón derecho para parar la bola y apuntar
tip-grab-keys = Atrapar: mantén { $key } para parar la bola y apuntar
tip-splash = Muévete bajo la bola para hacerla subir
tip-hold = Mantén { $keys }
offer-by-hand = Deja la mano aquí
offer-by-keys = Haz clic aquí o pulsa { $key }
menu-by-waving = Saluda aquí para el menú
menu-by-reaching = Sube la mano aquí para el menú
menu-by-lowering = Baja una mano para el menú
how-to-choose = Detente sobre un botón, o cierra la mano sobre él.
menu = Menú
ready-when-you-are = Cuando quieras
move-to-play-on = Muévete para seguir
sensor-to-play-on = Pon la mano sobre el sensor para seguir
play-on-by-keys = Pulsa { $keys } para jugar con teclas   ·   { $pause } abre el menú
click-to-skip = Clic para saltar
key-skips = { $key }: saltar
click-to-serve = Clic para sacar

## Asking for a hand

ask-to-start-raise = Alza una mano para empezar
ask-to-steer-raise = Alza una mano para guiar
ask-to-go-on-raise = Alza una mano para seguir
ask-to-play-on-raise = Alza una mano para jugar
ask-both-raise = Alza las dos manos
ask-other-raise = Alza la otra mano
ask-good-picture-raise = La imagen es buena. Alza una mano.
ask-to-start-wave = Saluda para empezar
ask-to-steer-wave = Saluda para guiar
ask-to-go-on-wave = Saluda para seguir
ask-to-play-on-wave = Saluda para jugar
ask-both-wave = Saluda a dos manos
ask-other-wave = Saluda con la otra mano
ask-good-picture-wave = La imagen es buena. Saluda con la mano.
how-to-raise = Pon la mano junto a la cara y abre los dedos, o saluda.
how-to-wave = Agita la mano de lado tres veces, rápido, junto a la cara.
overlooked-raise = Muestra la palma
overlooked-wave = Saluda
posture-standing = Mantén el codo junto al cuerpo.
posture-desk = Apoya el codo en la mesa.
wave-needed = Hay que saludar. { $cause }

## Between levels

arm-may-rest = Para descansar, saca la mano de la imagen. El juego te espera.
arm-needs-rest =
    { $count ->
        [one] Llevas { $count } minuto con el brazo en alto. Descansa o cambia de mano.
       *[other] Llevas { $count } minutos con el brazo en alto. Descansa o cambia de mano.
    }
run-saved = Partida guardada
run-saving = Guardando partida…
run-not-saved = Partida sin guardar
combines-with = Combina con { $upgrade }
new-choices = Otras opciones
next-boss = Luego, prof. { $depth }: { $name }, un jefe
next-wall = Luego, prof. { $depth }: { $name }
take-upgrade = Elige una mejora
upgrade-pressure = Cada una acelera la bola, acorta la paleta y refuerza a los jefes.
your-turn = { $name }, tu turno
ready = ¡Vamos!
change-seats = Antes, cambio de lugar
your-initials = Tus iniciales
erase = Borrar
reached-depth = Llegaste a profundidad { $depth }
a-draw = Empate
player-wins = Gana { $name }
victory = ¡Victoria!
game-over = Se acabó
best-yet = Nuevo récord
place-in-top-ten = Número { $place } del top 10
sign-score = Firma tu récord
this-pack = Este pack
retry-level = Repetir nivel
restart-question = ¿Dejar esta partida y empezar de nuevo?
restart = Reiniciar
paused = Pausa
resume = Seguir
bonus-flawless = ¡Impecable! +{ $points }
bonus-cleared = Superado +{ $points }
starts-in = Empieza en { $seconds }
next-world = Luego, con todas tus vidas: { $world }
next-level = Próximo nivel
world-cleared = Superaste: { $world }
level-of-cleared = Nivel { $number } de { $count } superado
level-cleared = Nivel { $number } superado
fix-levels =
    Arregla o repón el archivo indicado a la derecha, y la partida seguirá.
    También puedes salir y continuarla después.
    Si moviste el pack, ábrelo una vez en Tus niveles.
skip-levels-question = ¿Saltar en esta partida los niveles dañados o perdidos? Si no queda otro nivel, la partida termina.
skip-levels = Saltar esos niveles
waiting-for-levels = Esperando tus niveles
replay-for-stars = Ganar más estrellas
spend-pearls = Gastar perlas

## The title

streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] { $count } días seguidos
    }
streak-to-keep =
    { $count ->
        [one] Racha de { $count } día: bucea hoy
       *[other] { $count } días seguidos: bucea hoy
    }
bonus-open = Nivel extra abierto
stars-to-bonus =
    { $count ->
        [one] A { $count } estrella de un nivel extra
       *[other] A { $count } estrellas de un nivel extra
    }
can-buy = Puedes comprar: { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure }: falta { $count } perla
       *[other] { $treasure }: faltan { $count } perlas
    }
score-to-beat = Récord de hoy: { $score } { $initials }
press-any-key = Pulsa una tecla
not-you = ¿No eres tú?
wavebreaker = Wavebreaker
continue = Continuar
more = Más
treasure = Tesoro
settings = Ajustes
help = Ayuda
quit = Salir
your-levels = Tus niveles
play = Jugar
map = Mapa
delete = Borrar
difficulty = Dificultad
make-it-easier = Hacerlo más fácil
camera-set-up = Ajustar cámara
scores = Récords
all-runs = Partidas
quit-question = ¿Salir de Wavebreaker?

## The map

start-again = Reiniciar
run-stays-saved = Tu partida sigue guardada
stars-earned = { $earned } de { $all }
levels-cleared = Superados: { $cleared } de { $count }

## Settings

camera-picture = Tu mano y su alcance
camera-foreground = Lo que destaca del fondo
frame-rate =
    { $count ->
        [one] { $count } cuadro por segundo
       *[other] { $count } cuadros por segundo
    }
camera-all-well = Todo bien.
turn-picture-question = ¿Girar la imagen? Tu mano guiará en otra dirección.
sensitivity = Sensibilidad
start-with = Empezar con
mirrored = Espejo
turn-picture = Girar
degrees = { $degrees }°
next-camera = Otra cámara
next-camera-question = ¿Pasar a la siguiente cámara?
start-with-raise = Mano alzada
start-with-wave = Saludo: si hay gente
camera-off-question = ¿Apagar la cámara? Necesitarás las teclas o el ratón.
setting-sound = Sonido
setting-volume = Efectos
setting-camera = Cámara
camera-set-up-detail = Luz, alcance, espejo
make-it-easier-detail = Velocidad, paleta, vidas
setting-music = Música
setting-shake = Temblor y zoom
setting-flashes = Destellos
setting-fullscreen = Pantalla completa
setting-cameraview = Ver cámara

## The lesson

lesson-pause = Baja la mano para pausar
lesson-pause-detail = Puedes hacerlo cuando quieras.
lesson-play = ¡A jugar!
lesson-first-ball = Que no caiga la bola.
lesson-steer = Mueve la mano y la paleta irá a buscar la bola.
skip = Saltar
fit-sweep-how = Mueve de lado a lado, solo hasta donde te sea cómodo.
fit-sweep = Enciende ambas luces
fit-lift = Ahora sube
fit-lift-how = Sube solo hasta donde te sea cómodo.
fit-done = ¡A medida!
fit-done-detail = Tu alcance ya cubre el campo y todos los botones.
fit-my-reach = Medir alcance

## Treasure

starter-effect = La tienes al empezar Sin fin. { $effect }
bought = ¡Ya es tuyo!
pearls-held =
    { $count ->
        [one] Tienes { $count } perla
       *[other] Tienes { $count } perlas
    }
pearls-to-go =
    { $count ->
        [one] Falta { $count } perla
       *[other] Faltan { $count } perlas
    }
buy = Comprar

## Saved runs and scores

delete-run-question = ¿Borrar la partida para siempre?
delete-which-run = ¿Qué partida borrar?
keep-all-runs = Conservar todas
saved-runs = Tus partidas
delete-a-run = Borrar partida
days-ago =
    { $count ->
        [one] Hace { $count } día
       *[other] Hace { $count } días
    }
hours-ago =
    { $count ->
        [one] Hace { $count } hora
       *[other] Hace { $count } horas
    }
minutes-ago =
    { $count ->
        [one] Hace { $count } minuto
       *[other] Hace { $count } minutos
    }
just-now = Ahora
with-help = Con ayuda
high-scores = Récords
todays-best = Récords de hoy
no-scores = Aún no hay récords.
change-game = Cambiar de juego
change-difficulty = Cambiar la dificultad

## Players

pick-creature = Elige tu animal
new-player = Nuevo jugador
bring-back = Recuperar
my-days = Mis días
who-is-playing = ¿Quién juega?
who-is-left = ¿Quién va a la izquierda?
who-is-right = ¿Quién va a la derecha?
who-goes-first = ¿Quién va primero?
who-goes-second = ¿Quién va segundo?
who-goes-third = ¿Quién va tercero?
who-goes-fourth = ¿Quién va cuarto?
a-guest = Visitante
today = Hoy
delete-player-question =
    ¿Borrar este jugador, con su mapa, perlas y partidas?
    Puedes recuperarlo durante 30 días.
minutes-played = Minutos jugados
widest-sweep = Mayor recorrido, en anchos de tu mano
player-deleted = Se borró a { $name }
weekday-monday = Lun
weekday-tuesday = Mar
weekday-wednesday = Mié
weekday-thursday = Jue
weekday-friday = Vie
weekday-saturday = Sáb
weekday-sunday = Dom

## Make it easier

seconds = { $seconds } s
of-usual-reach = { $percent }% de lo normal
ball-speed = Velocidad
paddle-width = Ancho de paleta
no-lives-lost = Vidas infinitas
no-flick-or-fist = Sin tirón ni puño
time-to-press = Tiempo de pulsar
easier-note = Sigues ganando estrellas. Los récords con ayuda llevan una marca.

## The editor

autopilot-playing = El autopiloto está jugando…
autopilot-stopped = El autopiloto se detuvo: { $why }
autopilot-failed = El autopiloto no pudo superarlo en diez minutos.
autopilot-cleared = El autopiloto lo superó en { $cleared } de { $games } intentos. Tiempo: cerca de { $time }. Vidas perdidas por intento: { $lives }.
nothing-to-save = ningún nivel tiene un bloque que la bola pueda alcanzar y romper; pinta uno
file-changed = Otro programa cambió el archivo.
file-unreadable = El archivo tiene algo que no se pudo leer.
saving-makes-a-copy = Otro programa puede necesitar este archivo: al guardar se crea { $name }.
draft-back = Se recuperó tu borrador.
draft-back-file-changed = Se recuperó tu borrador, pero el archivo cambió después. Guarda para elegir entre los dos.
editor-copied = Copiado. Pégalo aquí o en otro nivel.
editor-select-first = Primero marca qué cortar.
editor-copy-first = Primero copia algo.
tool-brush = Pincel
tool-hint-brush = Clic o { $press } pinta   ·   Clic derecho o { $erase } borra   ·   { $pick } toma un bloque
tool-line = Línea
tool-hint-line = Arrastra una línea o pulsa { $press } en cada extremo   ·   El botón derecho la borra
tool-box = Caja
tool-hint-box = Arrastra un rectángulo o pulsa { $press } en dos esquinas   ·   El botón derecho lo borra
tool-fill = Llenar
tool-hint-fill = Clic o { $press } llena las casillas iguales y unidas   ·   El botón derecho las borra
tool-select = Marcar
tool-hint-select = Arrastra o usa { $press } para marcar, y otra vez para mover   ·   { $mirror } voltea   ·   { $cut } corta   ·   { $erase } borra
tool-mirror = Espejo
tool-hint-mirror = Pinta las dos mitades a la vez, o voltea lo marcado
tool-undo = Deshacer
tool-hint-undo = Deshace el último paso
tool-redo = Rehacer
tool-hint-redo = Lo hace de nuevo
tool-test = Probar
tool-hint-test = Juega este nivel. { $escape } para volver
tool-copy = Copiar
tool-hint-copy = Copia lo marcado o, si no hay nada, todo el nivel
tool-paste = Pegar
tool-hint-paste = Clic o { $press } lo coloca   ·   { $mirror } lo voltea   ·   { $escape } cancela
tool-autopilot = Autopiloto
tool-hint-autopilot = Dice cuánto dura este nivel
tool-from = Desde…
tool-hint-from = Trae un nivel incluido, una imagen o niveles de otro pack o juego
tool-duplicate = Duplicar
tool-hint-duplicate = Agrega una copia de este nivel
tool-remove = − Nivel
tool-hint-remove = Quita este nivel del pack. Deshacer lo recupera
tool-earlier = Antes
tool-hint-earlier = Mueve este nivel un lugar antes. También puedes arrastrarlo por la tira
tool-later = Después
tool-hint-later = Mueve este nivel un lugar después. También puedes arrastrarlo por la tira
tool-name = Nombre
tool-hint-name = Da nombre al nivel
tool-slower = Frenar
tool-hint-slower = Frena la bola en este nivel
tool-faster = Acelerar
tool-hint-faster = Acelera la bola en este nivel
tool-boss = Jefe
tool-hint-boss = Pasa por los jefes y vuelve a ninguno
tool-shape = Forma
tool-hint-shape = Hace las casillas cuadradas, como en una imagen, o anchas otra vez
tool-world = Mundo
tool-hint-world = Pasa por los mundos, que dan al nivel su aspecto y su música
tool-goal = Meta
tool-hint-goal = Pasa por las metas de la tercera estrella. El archivo admite cualquier número
tool-title = Título
tool-hint-title = Da un título a todo el pack
tool-author = Autor
tool-hint-author = Dice quién hizo el pack
tool-more = Más
tool-hint-more = Copiar y pegar, el autopiloto, y nombre, velocidad, jefe, mundo y meta del nivel
tool-save = Guardar
tool-hint-save = Guarda todo el pack en un solo archivo
tool-close = Cerrar
tool-hint-close = Tu borrador queda para la próxima vez
tool-add = + Nivel
tool-hint-add = Agrega un nivel vacío después de este
palette-bricks = Bloque   1–9
palette-colours = Color
palette-capsules = Cápsula
tool-hint-earlier-levels = Niveles anteriores   ·   { $key }
tool-hint-later-levels = Niveles siguientes   ·   { $key }
tool-hint-add-row = Agrega una fila en este borde   ·   { $key }
tool-hint-remove-row = Quita la fila de este borde   ·   { $key }
tool-hint-add-column = Agrega una columna en este borde   ·   { $key }
tool-hint-remove-column = Quita la columna de este borde   ·   { $key }
editor-unreadable =
    { $why }
    El archivo está intacto. Arréglalo o pinta un nivel nuevo.
editor-shut-in =
    { $count ->
        [one] El acero encierra { $count } bloque, marcado con ×. El nivel se supera sin él.
       *[other] El acero encierra { $count } bloques, marcados con ×. El nivel se supera sin ellos.
    }
editor-type-levelname = Escribe el nombre del nivel. { $finish } lo acepta y { $escape } deja el anterior.
editor-type-title = Escribe el título del pack. { $finish } lo acepta y { $escape } deja el anterior.
editor-type-author = Escribe el nombre del autor. { $finish } lo acepta y { $escape } deja el anterior.
editor-facts = Nivel { $number } de { $count }  ·  { $columns } × { $rows }  ·  vel. { $speed }
editor-goal = Meta: { $goal }
editor-new = Nuevo
editor-partly-saved = Se guardó lo jugable
editor-unsaved = Sin guardar
editor-no-title = Sin título
eraser = Goma
colour-by-row = Auto
no-capsule = Nada
editor-paint-first = Primero pinta un bloque que la bola alcance.
editor-testing = { $key } vuelve al editor
editor-undo-warning = Deshaz una vez más para descartar todo el borrador anterior.
editor-draft-discarded = Se descartó tu borrador. Rehacer lo recupera, mientras no cierres el editor.
editor-not-saved = Sin guardar: { $why }
draft-kept = Tu borrador se conserva y volverá cuando edites este archivo de nuevo.
draft-not-on-disk = Tu borrador solo llegará al disco cuando el juego pueda guardar.
editor-brought-in =
    { $count ->
        [one] Trajiste { $count } nivel.
       *[other] Trajiste { $count } niveles.
    }
pack-is-full = Un pack admite hasta { $count } niveles.
editor-saved = Se guardó { $path }
editor-backup = El archivo anterior se conserva como { $path }
editor-unplayable = Un nivel marcado con ! no tiene bloques que romper. Espera en el editor hasta tener uno.
save-a-copy = Guardar copia
overwrite = Reemplazar
discard-changes = Descartar cambios
overwriting-loses = Al reemplazar, eso se pierde.
cannot-open = No se puede abrir el archivo: { $why }
latest-draft = El último
earlier-draft = Uno anterior
several-drafts =
    Este archivo tiene borradores de más de una copia del juego.
    Abras el que abras, los demás se conservan.
which-draft = ¿Qué borrador?
built-in = Incluidos
built-in-levels = Niveles del juego
look-for-picture = Buscar una imagen
take-all = Traer todo
which-level = ¿Qué nivel?
you-get-a-copy = Recibes una copia
start-level-from = Crear un nivel desde
folder-up = ↑ Subir
cannot-bring-in = No se puede traer eso: { $why }

## The kiosk

next-player = Otro jugador
same-player = Mismo jugador
keep-my-game = Seguir jugando
new-game-starts = ¡Hola! Va a empezar un juego nuevo.
game-will-end = ¿Sigues ahí? Este juego está por terminar.
time-is-up = Se acabó tu tiempo

## The party

party = Fiesta
party-pitch = Ocho rondas cortas para 2 a 4
party-double = ¡Puntos dobles!
party-pair = { $left } a la izquierda, { $right } a la derecha
party-everyone = ¡Juegan todos!
party-this-round = Esta ronda: { $score }
party-last-round = Ronda anterior: +{ $points }
party-leave-question = ¿Acabar la fiesta?
party-goal-wall = Rompe bloques y suma todos los puntos que puedas
party-goal-boss = Suma todos los puntos que puedas contra el jefe
party-goal-cutout = Haz la forma del hueco
party-goal-pong = Haz que la bola pase a tu rival
party-goal-duo = Romper el muro en equipo, con una mano cada uno
party-goal-splash = Mantén la bola arriba con lo que se mueva

## Deeds

deeds = Logros
deeds-done = Logros: { $done } de { $count }
count-of = { $reached } de { $goal }
you-earned = Ganaste: { $rewards }
deed-gives = Premio: { $reward }
deed-in-use = En uso
deed-in-dives = Puede salir en tus buceos
deed-press-to-use = Pulsa para usar
deed-depth = Baja a profundidad { $count } en Sin fin
deed-tide = Abre la marea { $count } en Sin fin
deed-levels = Supera { $count } niveles de Aventura
deed-stars = Gana { $count } estrellas
deed-bonuslevels = Supera { $count } niveles extra
deed-duolevels = Supera { $count } niveles de Dúo
deed-splashlevels = Supera { $count } niveles de Salpica
deed-streak = Juega el Diario { $count } días seguidos
deed-shotbricks = Rompe { $count } bloques de un tiro
deed-smashbricks = Rompe { $count } bloques de un remate
deed-catches = Recoge { $count } cápsulas buenas en un nivel
deed-tips = Usa la punta de la paleta { $count } veces en un nivel
deed-throws = Atrapa y lanza { $count } veces en un nivel
deed-bullseyes = Haz { $count } dianas en un duelo con un jefe
deed-limbs = Rómpele { $count } partes a un jefe
deed-rally = Devuelve { $count } bolas sin fallar
deed-combo = Haz un combo de { $count } golpes
deed-balls = Ten { $count } bolas en juego
deed-cleanwalls = Bucea { $count } muros seguidos sin fallar
deed-oneballwalls = Bucea { $count } muros seguidos con una bola
deed-quickwalls = Supera { $count } muros de un buceo en 15 s cada uno
deed-linkedupgrades = Ten { $count } mejoras que combinen
deed-pongrally = Haz un peloteo de { $count } en Pong
deed-cutoutstreak = Pasa { $count } muros seguidos en Silueta
deed-medals =
    { $count ->
        [one] Gana una medalla en el Diario
       *[other] Gana { $count } medallas en el Diario
    }
deed-golds =
    { $count ->
        [one] Gana oro en el Diario
       *[other] Gana oro en el Diario { $count } veces
    }
deed-fullupgrades =
    { $count ->
        [one] Elige una mejora tres veces
       *[other] Elige { $count } mejoras tres veces cada una
    }
kit-miner = Kit minero
kit-hunter = Kit de caza
kit-sapper = Kit de bombas
kit-keeper = Kit de portero
kit-gunner = Kit artillero
kit-juggler = Kit malabarista
kit-trader = Kit mercader
kit-striker = Kit de ataque
kit-skater = Kit patinador
kit-sparks = Kit trueno
hat-party = De fiesta
hat-sailor = Gorro marinero
hat-flower = Flor
hat-cap = Gorra
hat-chef = Gorro de chef
hat-pirate = Gorro pirata
hat-bow = Gran lazo
hat-viking = Casco vikingo
hat-wizard = Gorro de mago
hat-top = Chistera
hat-cowboy = Sombrero
hat-propeller = Gorra de hélice
hat-halo = Halo
hat-laurel = Laurel
hat-crown = Corona

## Tides, and the rules of the Daily

tide = Marea { $number }
tide-calm = Es el buceo de siempre.
tide-goal = Baja a profundidad { $depth } para abrir otra marea.
tide-shallower = Más fácil
tide-deeper = Más difícil
change-tide = Cambiar la marea
twist-fasterball = La bola es más rápida.
twist-toughbosses = Jefes más fuertes.
twist-narrowpaddle = La paleta es más corta.
twist-twooffers = Eliges entre dos mejoras.
twist-thickwalls = Los bloques simples piden otro golpe.
twist-nonewhearts = Ningún muro trae corazón.
twist-slowstorm = El rayo carga despacio.
twist-fewcapsules = Solo hay la mitad de cápsulas.
twist-fewerhearts = Empiezas con un corazón menos.
twist-night = El mar está oscuro y tu mano es una lámpara.
twist-heavyball = La bola atraviesa cinco bloques.
twist-allbombs = Cada bloque simple es una bomba.
twist-onelife = Tienes una vida y una paleta enorme.
twist-swarm = Sacas cuatro bolas a la vez.
twist-wind = El viento desvía cada bola que sube.
twist-guns = Tu paleta no deja de disparar.
twist-sticky = La bola se pega a tu paleta un momento.
twist-tiny = La paleta es diminuta y la bola, lenta.
twist-rain = Caen cápsulas sin parar. Evita las malas.
twist-thunder = Cae un rayo cada pocos segundos.
twist-shrinking = Tu paleta se encoge al crecer tu combo.
twist-pinball = El suelo salva la bola veloz, pero corta tu combo.
rule-night = De noche
rule-heavyball = Bola pesada
rule-allbombs = Todo bombas
rule-onelife = Una vida
rule-swarm = Enjambre
rule-wind = Viento
rule-guns = Cañones
rule-sticky = Paleta pegajosa
rule-tiny = Minipaleta
rule-rain = Caen cápsulas
rule-thunder = Tormenta
rule-shrinking = Se encoge
rule-pinball = Pinball
medal-bronze = medalla de bronce
medal-silver = medalla de plata
medal-gold = medalla de oro
medal-earned = ¡Tuya!
calendar = Calendario
month-of-year =
    { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[12] Diciembre de { $year }
    }

## Controls

setting-controls = Controles
controls-detail = Cabeza, pulsador, teclas
steer-hand = La mano
steer-head = La cabeza
steer-switch = Un pulsador
steer-how-hand = O teclas, ratón o mando
steer-how-head = Gira para guiar. Abre la boca para elegir
steer-how-switch = Una tecla o un botón
scan-time = Tiempo por botón
no-holding = Tocar sin mantener
adopt-head = ¿Guiar con la cabeza?
adopt-switch = ¿Jugar con un pulsador?
adopt-how-head = Gira la cabeza hacia Sí y no te muevas.
adopt-how-switch = Pulsa cuando brille Sí.
how-to-scan = Pulsa cuando se ilumine tu opción
head-hint = ¿Sin manos? Mantén la boca bien abierta.
ask-for-face = Mira la pantalla
posture-head = Gira la cabeza o inclínate.
how-to-choose-head = Detente sobre un botón, o abre la boca.
offer-by-head = Mira aquí y no te muevas
menu-by-looking = Mira a un lado para el menú
tip-smash-head = Remate: abre la boca al llegar la bola
tip-switch = Pulsa para fijar el tiro. Para el menú, espera.
gamepad-lost = El mando se desconectó.
keys-and-buttons = Teclas y botones
keys-table-menus = Menús
keys-table-onepaddle = Una paleta
keys-table-twopaddles = Dos paletas
keys-table-pongalone = Pong para uno
keys-table-pongfortwo = Pong para dos
restore-keys = Restaurar todo
press-a-key = Pulsa una tecla o un botón
key-clash = { $key } ya se usa para: { $action }
action-of-player = Jugador { $number }: { $action }
action-up = Arriba
action-left = Izquierda
action-down = Abajo
action-right = Derecha
action-nextbutton = Próximo botón
action-confirm = Elegir
action-previouspage = Página anterior
action-nextpage = Próx. página
action-finishtyping = Aceptar texto
action-endpractice = Fin de prueba
action-pause = Pausa
action-serve = Sacar
action-smash = Rematar
action-grab = Atrapar

## Sight and language

setting-sight = Visión
sight-detail = Texto, bola, contraste
sight-largetext = Texto grande
sight-largeball = Bola grande
sight-plain = Fondo liso
language = Idioma
language-note = Un modelo de IA hizo las traducciones. Ningún hablante nativo las revisó.
language-needs-font = Este idioma necesita una fuente. Instala { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = Primera ola
level-name-little-fish = Pececito
level-name-short-fuse = Mecha corta
level-name-shoals = Bancos
level-name-sail-away = A navegar
level-name-the-puffer = El pez globo
level-name-hard-shell = Caparazón
level-name-turtle = Tortuga
level-name-back-door = Por detrás
level-name-pearl = Perla
level-name-staghorn = Coral
level-name-the-crab = El cangrejo
level-name-undertow = Corriente
level-name-kelp = Algas
level-name-jellyfish = Medusa
level-name-whirlpool = Remolino
level-name-whale = Ballena
level-name-the-eel = La anguila
level-name-locks = Cierres
level-name-anchor = Ancla
level-name-treasure-chest = Cofre del tesoro
level-name-portcullis = La reja
level-name-submarine = Submarino
level-name-the-octopus = El pulpo
level-name-wormhole = Portal
level-name-hourglass = Reloj de arena
level-name-volcano = Volcán
level-name-kraken = Kraken
level-name-the-great-wave = La gran ola
level-name-the-angler = El pez farol
level-name-starfish = Estrella
level-name-fireworks = Pirotecnia
level-name-seahorses = Caballitos
level-name-powder-room = Polvorín
level-name-galaxy = Galaxia
level-name-side-by-side = Lado a lado
level-name-handshake = Apretón
level-name-two-hearts = Dos corazones
level-name-the-divide = La frontera
level-name-crossed-wires = Cables cruzados
level-name-twin-towers = Dos torres
level-name-high-and-low-tide = Marea alta y baja
level-name-puddle = Charco
level-name-rubber-duck = Patito de goma
level-name-rainbow = Arcoíris
level-name-bubbles = Burbujas
level-name-umbrella = Paraguas
level-name-goldfish = Pez dorado
level-name-sandcastle = Castillo
level-name-big-splash = Gran chapuzón
level-name-sunrise = Amanecer
level-name-lighthouse = Faro
level-name-dominoes = Dominó
level-name-pier = Muelle
level-name-crab = Cangrejo
