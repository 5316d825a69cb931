### Brazilian Portuguese
###
### This file is model-translated. No native speaker has checked it.
###
### Glossary:
### paddle = raquete
### ball = bola
### brick = bloco
### wall = muro
### level = fase
### run = partida
### dive = mergulho, mergulhar
### depth = profundidade (Prof.)
### upgrade = melhoria
### capsule = cápsula
### boss = chefe
### smash = cortada, cortar
### grab = agarrar
### flick = puxão
### serve = saque, sacar
### return = rebatida, rebater
### clear = vencer
### combo = combo
### pearl = pérola
### deed = feito
### tide = maré
### pack = pacote
### reach = alcance
### draft, unsaved work = rascunho
### Daily = Diário
### Endless = Sem fim
### Adventure = Aventura
### Splash = Tchibum
### Cut-out = Silhueta
### one switch = um acionador
### gamepad = controle

## This language

language-name = Português (Brasil)
language-direction = left-to-right
language-number = 1.000,5
language-font-package = fonts-noto-core

## General

number = { $number }
panicked = o jogo teve um erro interno
back = Voltar
cancel = Cancelar
done = Pronto
yes = Sim
no = Não
on = Sim
off = Não
percent = { $percent }%
points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
pearls =
    { $count ->
        [0] { $count } pérolas
        [one] { $count } pérola
       *[other] { $count } pérolas
    }
levels =
    { $count ->
        [0] { $count } fases
        [one] { $count } fase
       *[other] { $count } fases
    }
opening = Abrindo…
main-menu = Ao início
play-again = Jogar de novo
move-to-dwell = Mexa um pouco para iniciar o anel, ou feche a mão
page-number = Página { $number } de { $count }
sound-off = Sem som
sound-on = Com som
trace-stopped = O registro parou: { $why }

## Names

creature-fish = Peixe
creature-crab = Siri
creature-turtle = Tartaruga
creature-octopus = Polvo
creature-whale = Baleia
creature-starfish = Estrela
creature-jelly = Medusa
creature-penguin = Pinguim
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
world-shallows = Águas Rasas
world-reef = O Recife
world-kelp = Mar de Algas
world-wreck = Naufrágio
world-abyss = O Abismo
paddle-foam = Raquete espuma
paddle-clownfish = Raquete palhaço
paddle-shark = Raquete tubarão
paddle-submarine = Raquete submarino
paddle-royal = Raquete real
ball-moon = Bola lua
ball-beach = Bola de praia
ball-eyeball = Bola olho
ball-urchin = Bola ouriço
ball-sun = Bola sol
trail-wake = Rastro de mar
trail-bubbles = Rastro de bolhas
trail-glitter = Rastro de brilho
trail-hearts = Rastro coração
trail-rainbow = Rastro arco-íris
no-starter = Sem extra
player-number = Jogador { $number }

## Bricks and capsules

brick-plain = Vidro: um golpe
brick-bomb = Explode os blocos vizinhos
brick-steel = Aço nunca quebra
brick-drift = Vai de um lado ao outro
brick-shell = Acerte por cima, de lado ou de cortada
brick-heal = Sara se ficar em paz
brick-left = Desvia a bola para a esquerda
brick-right = Desvia a bola para a direita
brick-switch = Abre a grade mais próxima
brick-gate = Só abre com um interruptor
brick-portal = Leva ao que tem a mesma letra
capsule-help-wide = Raquete mais larga
capsule-help-multiball = Mais duas bolas
capsule-help-slow = Bola mais lenta
capsule-help-catch = Segura a bola um instante
capsule-help-laser = Atira sozinho
capsule-help-fireball = Queima os blocos
capsule-help-shield = Salva um erro
capsule-help-life = Mais uma vida
capsule-help-narrow = Desvie: raquete mais curta
capsule-help-fast = Desvie: bola mais rápida
capsule-wide = LARGA
capsule-multiball = MULTI
capsule-slow = LENTA
capsule-catch = COLA
capsule-laser = LASER
capsule-fireball = FOGO
capsule-shield = ESCUDO
capsule-life = VIDA
capsule-narrow = CURTA
capsule-fast = VELOZ

## Upgrades

upgrade-held = Você tem { $copies }. Com outra: { $more }
upgrade-twin = Gêmea
upgrade-effect-twin = Todo saque tem uma bola a mais.
upgrade-again-twin = outra bola
upgrade-splinter = Lasca
upgrade-effect-splinter = Uma cortada solta outra bola.
upgrade-again-splinter = solta mais uma
upgrade-shoal = Cardume
upgrade-effect-shoal = Cada multiplicador de combo dá uma bola.
upgrade-again-shoal = entra mais uma
upgrade-lastgasp = Despedida
upgrade-effect-lastgasp = Cada bola que passa por você lança um raio.
upgrade-again-lastgasp = raio mais longo
upgrade-drill = Broca
upgrade-effect-drill = Após a rebatida, a bola atravessa o primeiro bloco que quebra.
upgrade-again-drill = atravessa mais um
upgrade-anchor = Âncora
upgrade-effect-anchor = A bola bate em dobro e racha armaduras por baixo.
upgrade-again-anchor = mais força
upgrade-seeker = Radar
upgrade-effect-seeker = Ao subir, a bola busca um bloco ou ponto fraco.
upgrade-again-seeker = curva mais fechada
upgrade-homing = Retorno
upgrade-effect-homing = Ao cair, a bola faz curva até sua raquete.
upgrade-again-homing = curva mais fechada
upgrade-feather = Pluma
upgrade-effect-feather = A bola freia pouco antes de chegar.
upgrade-again-feather = freia mais
upgrade-kindling = Fogueira
upgrade-effect-kindling = Todo saque sai como bola de fogo.
upgrade-again-kindling = queima mais tempo
upgrade-sweetspot = Ponto certo
upgrade-effect-sweetspot = Rebater com o meio da raquete é uma cortada.
upgrade-again-sweetspot = área maior
upgrade-skimmer = Tabela
upgrade-effect-skimmer = Bola que sobe e bate na lateral vira cortada.
upgrade-again-skimmer = queima mais blocos
upgrade-sling = Bodoque
upgrade-effect-sling = Todo arremesso é cortada, e agarrar recarrega antes.
upgrade-again-sling = mais rápido
upgrade-depthcharge = Mina marinha
upgrade-effect-depthcharge = A cada quatro rebatidas, o primeiro bloco atingido explode.
upgrade-again-depthcharge = mais vezes
upgrade-powderkeg = Pólvora
upgrade-effect-powderkeg = Três blocos de cada muro viram bombas.
upgrade-again-powderkeg = mais três
upgrade-shockwave = Estouro
upgrade-effect-shockwave = Toda explosão vai mais longe para os lados.
upgrade-again-shockwave = mais longe
upgrade-shrapnel = Estilhaço
upgrade-effect-shrapnel = Toda explosão atira para cima.
upgrade-again-shrapnel = mais tiros
upgrade-harpoon = Arpão
upgrade-effect-harpoon = A raquete dá um tiro a cada rebatida.
upgrade-again-harpoon = mais um tiro
upgrade-torpedo = Torpedo
upgrade-effect-torpedo = A cada três tiros certeiros, um explode.
upgrade-again-torpedo = mais vezes
upgrade-static = Faísca
upgrade-effect-static = A cada sete blocos quebrados, uma faísca salta ao próximo.
upgrade-again-static = mais vezes
upgrade-dynamo = Dínamo
upgrade-effect-dynamo = Mover a raquete de lado a lado carrega raios.
upgrade-again-dynamo = carrega mais rápido
upgrade-thunderclap = Trovão
upgrade-effect-thunderclap = Uma cortada lança um raio.
upgrade-again-thunderclap = raio mais longo
upgrade-fork = Garfo
upgrade-effect-fork = Todo raio salta para mais dois blocos.
upgrade-again-fork = mais dois
upgrade-livewire = Voltagem
upgrade-effect-livewire = O raio explode o primeiro bloco que atinge.
upgrade-again-livewire = explode mais um
upgrade-salvage = Resgate
upgrade-effect-salvage = A cada doze blocos quebrados, cai uma cápsula boa.
upgrade-again-salvage = mais vezes
upgrade-magnet = Ímã
upgrade-effect-magnet = Sua raquete atrai cápsulas boas e afasta as ruins.
upgrade-again-magnet = atrai mais
upgrade-alchemy = Alquimia
upgrade-effect-alchemy = Cápsulas ruins viram FOGO, e pegar qualquer cápsula lança um raio.
upgrade-again-alchemy = raio mais longo
upgrade-outrigger = Flutuador
upgrade-effect-outrigger = A raquete cresce com seu combo.
upgrade-again-outrigger = cresce mais rápido
upgrade-net = Rede
upgrade-effect-net = Uma rede salva sua última bola uma vez. É consertada a cada chefe.
upgrade-again-net = outra rede
price-narrowerpaddle = Preço: raquete mais curta
price-fasterball = Preço: bola mais rápida
price-fewerpoints = Preço: menos pontos
price-life = Preço: uma vida

## Pong

opponent-angles = Espadarte
opponent-style-angles = busca os ângulos
opponent-spin = Enguia
opponent-style-spin = joga com efeito
opponent-smash = Peixe-martelo
opponent-style-smash = adora cortar
pong-you-win = Você vence { $won }–{ $lost }
pong-computer-wins = A máquina vence { $won }–{ $lost }
pong-left-wins = Esquerda vence { $won }–{ $lost }
pong-right-wins = Direita vence { $won }–{ $lost }

## The camera and the sensor

camera-no-camera = Nenhuma câmera. Conecte uma.
camera-no-such-camera = Nenhuma câmera corresponde a "{ $detail }". Conecte-a ou veja `wavebreaker cameras`.
camera-not-colour = Este aparelho não dá imagem colorida. Conecte uma webcam.
camera-missing-packages = Esta câmera é lida pelo GStreamer. Instale { $detail } (nomes do Debian e do Ubuntu).
camera-no-libcamera-picture = A libcamera não dá imagem da câmera embutida. Atualize o sistema ou conecte uma webcam USB.
camera-busy = Outro programa está usando a câmera. Feche esse programa.
camera-unplugged = A câmera foi desconectada. Conecte de novo.
camera-driver = A câmera falhou. Desconecte e conecte de novo. ({ $detail })
camera-stalled = As imagens pararam de chegar. Confira o cabo da câmera ou a fonte do vídeo.
camera-frozen = A imagem travou. Confira o botão de privacidade da câmera ou reconecte-a.
camera-covered = A imagem está preta. Destampe a lente ou acenda uma luz.
camera-damaged = A câmera envia imagens com defeito. Tente outra porta USB.
camera-crashed = A câmera falhou. Espere enquanto ela reinicia.
camera-shunned = Esta câmera fechou o jogo da última vez. Use outra ou veja docs/camera.md. "Outra câmera" tenta usá-la de novo.
camera-unreadable = Não dá para ler o vídeo: { $detail }. Confira o caminho depois de --video.
camera-ended = O vídeo acabou. Inicie de novo para guiar com a mão.
camera-cut-short = O vídeo acabou no meio de um quadro. Confira o programa que o gravou.
camera-garbage = O vídeo não é um fluxo Y4M. Converta com -f yuv4mpegpipe do ffmpeg.
camera-pixel-format = O formato de pixel do vídeo não é aceito. Converta com -pix_fmt yuv420p do ffmpeg.
camera-raw-sensor = Este é um sensor bruto, que só dá imagem pela libcamera. Escolha a câmera que tem libcamera no nome.
camera-forbidden-linux = Sem permissão para usar a câmera. Entre no grupo video e faça login de novo.
camera-forbidden-windows = Sem permissão para usar a câmera. Nas Configurações do Windows, em Privacidade e Câmera, libere os apps da área de trabalho.
camera-forbidden = Sem permissão para usar a câmera. Libere nos ajustes de privacidade do sistema.
camera-too-large = O vídeo passa do limite de { $side } x { $side } pixels. Reduza-o.
sensor-closed = A porta do sensor não abre ({ $detail }). Conecte-o ou confira o nome depois de --sensor.
sensor-unplugged = O sensor foi desconectado. Conecte de novo.
sensor-silent = O sensor não envia distâncias. Confira o sketch e --baud.
sensor-unreadable = O sensor envia "{ $detail }", que não é uma distância nem duas. Confira o sketch e --baud.
models-fix-windows = Extraia o zip inteiro ou rode scripts/fetch-models, e reinicie.
models-fix = Rode scripts/fetch-models ou reinstale, e reinicie.
models-missing = Falta { $file }. { $fix }
models-damaged = { $file } está danificado ou é de outra versão. { $fix }
models-no-runtime = Falta o runtime do Microsoft Visual C++. Instale de aka.ms/vc14/vc_redist.{ $processor }.exe e reinicie.
models-cannot-run = A detecção de mãos não funciona aqui: { $why }
advice-dark = Muito escuro. Acenda uma luz à sua frente.
advice-backlit = Luz forte atrás de você. Vire-se para ela ou cubra-a.
camera-looking = Buscando uma câmera…
camera-off = Câmera desligada. Ligue em Ajustes.
advice-pans = A câmera se mexe. Desligue o enquadramento automático ou firme-a.
advice-edge = Mão muito perto da borda. Leve-a para o meio.
advice-flicker = Uma luz pisca. Ajuste a anticintilação da câmera à sua rede: 50 ou 60 Hz.
advice-slow = Câmera muito lenta. Mais luz costuma ajudar.
hand-is-barred = Para usar a mão, abaixe, levante e mova de lado.
lost-the-camera = Câmera perdida
nobody-moves = Ninguém se mexe
steering-body = Comando: seu corpo
steering-motion = Comando: o que se mexer
sensor-sees-no-hand = Nenhuma mão sobre o sensor
steering = Comando: { $controllers }
use-keys = Teclas
use-keys-or-mouse = Teclas ou mouse
controller-hand = mão
controller-keys = teclas
controller-mouse = mouse
controller-sensor = sensor
controller-head = cabeça
controller-gamepad = controle
controller-switch = acionador
controller-computer = máquina

## Saved data

saved-part-set-aside = Só isto ficou de fora: { $summary }.
saved-unreadable-restored = Não dá para ler ({ $why }), então vale a última cópia boa.
saved-unreadable-new = Não dá para ler ({ $why }), então começa do zero.
saved-missing = { $name }.json sumiu, então vale a última cópia boa
saved-damaged = { $name }.json estava danificado. { $damage } Foi guardado como { $copy }
saved-old-spare = Mudanças antigas não salvas ficaram de fora, pois há dados mais novos. Foram guardadas como { $copy }
saved-newer = { $path } é de um Wavebreaker mais novo: fica como está, e as mudanças não são salvas
saved-cannot-write = Falta salvar { $path }: { $why }
now-saved = Suas mudanças foram salvas.
not-saved-question = Suas últimas mudanças não foram salvas. Se sair agora, pode perdê-las.
stay = Ficar

## Your levels

name-is-empty = o nome precisa de letra ou número
name-is-taken = já existe um pacote chamado { $name }
add-wrong-kind = { $name } não é arquivo de fases, planilha nem imagem
add-too-large = { $name } passa do limite de 64 MiB
cannot-copy = erro ao copiar { $name }: { $why }
cannot-write = erro ao salvar { $path }: { $why }
pack-missing = Falta { $path }
pack-may-lack-file = Pode faltar um arquivo em { $path }. Esta partida antiga não tem lista de arquivos
pack-lacks-file = Falta { $file } em { $path }
pack-lost-levels =
    { $count ->
        [one] { $title } perdeu { $count } fase por jogar nesta partida
       *[other] { $title } perdeu { $count } fases por jogar nesta partida
    }
pack-too-short =
    { $count ->
        [0] { $path } só tem { $count } fases, mas esta partida está na fase { $level }
        [one] { $path } só tem { $count } fase, mas esta partida está na fase { $level }
       *[other] { $path } só tem { $count } fases, mas esta partida está na fase { $level }
    }
levels-reloaded = Fases recarregadas
numbered-level = { $number }  { $name }
folder-unreadable = Não dá para ler esta pasta: { $why }
sets =
    { $count ->
        [0] { $count } séries
        [one] { $count } série
       *[other] { $count } séries
    }
folder = Pasta
has-an-error = Tem um erro
make-a-level-of-it = Transformar em fase
draft-not-saved = Ainda não salvo
draft-of-moved-file = Rascunho de arquivo movido
choose-in-dialog = Escolha um arquivo na outra janela.
no-packs = Pinte um pacote novo ou inclua um arquivo de fases, uma planilha ou uma imagem.
add-question = Escolher um arquivo? Você vai precisar do mouse.
folder-question = Abrir a pasta? Você vai precisar do mouse para voltar.
new-pack = Novo pacote
add = Incluir
add-levels = Incluir fases
no-file-manager = Nenhum gerenciador de arquivos respondeu. A pasta é { $path }
nothing-added = Nada foi incluído. Você também pode abrir a pasta e pôr arquivos lá.
added = Incluído: { $name }
not-added = Não incluído: { $why }
pack-deleted = Excluído. Há uma cópia em { $path }
not-deleted = Não excluído: { $why }
shared = Mande { $path } para alguém incluir em Suas fases.
not-shared = Arquivo não criado: { $why }
sharing-cancelled = Arquivo não criado.
bare-folder = Esta pasta não tem arquivo de fases próprio.
by-author = De { $author }
left-out = Omitido: { $why }
from-level = Desde a fase { $number }
look-inside = Ver dentro
edit-a-copy = Editar cópia
edit = Editar
pack-levels = Fases
top-ten = Top 10
play-as-duo = Jogar em Duo
rename = Renomear
delete-pack-question = Excluir este pacote?
share = Enviar
share-question = Salvar o pacote como arquivo? Você vai precisar do mouse.
problems =
    { $count ->
        [0] { $count } problemas
        [one] { $count } problema
       *[other] { $count } problemas
    }
warnings =
    { $count ->
        [0] { $count } avisos
        [one] { $count } aviso
       *[other] { $count } avisos
    }
share-title = Enviar este pacote
not-renamed = Não renomeado: { $why }
type-new-name = Digite outro nome
rename-keeps = O progresso e os recordes vão junto.
warnings-title = O que conferir

## The daily dive

daily-helped = { $points } com ajuda
daily-line =
    { $count ->
        [0] Wavebreaker { $date } · { $world } { $walls } · { $points } · sequência: { $count } dias
        [one] Wavebreaker { $date } · { $world } { $walls } · { $points } · sequência: { $count } dia
       *[other] Wavebreaker { $date } · { $world } { $walls } · { $points } · sequência: { $count } dias
    }
daily-cleared = Mergulho diário vencido!
daily-over = Fim do mergulho
daily-today = Mergulho do dia
walls-cleared = Muros vencidos: { $cleared } de { $count }
daily-best = Recorde do dia: { $score }
copied = Copiado
paste-before-quitting = Cole antes de sair
copy-to-share = Copiar e enviar
daily-next = Tem mergulho novo à meia-noite.
cannot-copy-line = Não dá para copiar a linha: { $why }

## Games

game-classic = Aventura
pitch-classic = Cinco mundos, cinco chefes
game-bonus = Aventura
game-endless = Sem fim
pitch-endless = Mergulhe e pegue melhorias
game-daily = Diário
pitch-daily = Um mergulho curto por dia
game-splash = Tchibum
pitch-splash = Mexa-se. Para todos
game-duo = Duo
pitch-duo = Duas mãos, duas bolas
game-pong = Pong
pitch-pong = Para um ou dois
game-cutout = Silhueta
pitch-cutout = Afaste-se e caiba no buraco
game-turns = Por turnos
pitch-turns = Aventura para 2 a 4
door-adventure = Aventura
door-dive = Mergulho
door-together = Em grupo
stage-bonus = Fase bônus
stage-level = Fase { $number }
stage-wall = Muro { $number } de { $count }
help-daily = Vença cinco muros. No mesmo dia, eles são iguais para todo mundo.
stage-depth = Prof. { $number }
stage-turn = Turno { $number }
players-two = 2 jogadores
players-three = 3 jogadores
players-four = 4 jogadores
three-turns-each = Três turnos cada
players-one = 1 jogador
against-computer = Contra a máquina, no { $difficulty }
a-hand-each = Uma mão cada
both-your-hands = Com as duas mãos
keys-pong-open = { $steer1 }: mover   ·   Outro jogador entra com { $steer2 }   ·   { $serve }: sacar
keep-streak =
    { $count ->
        [one] Siga a sequência de { $count } dia
       *[other] Siga a sequência de { $count } dias
    }

## Help

keys-steer-and-serve = { $steer1 }: mover   ·   { $serve }: sacar
help-adventure = Não deixe a bola cair e quebre os blocos.
help-steer = Mova para guiar
help-steer-keys = { $steer1 } ou o mouse
help-smash = Puxão acima: cortada
help-smash-keys = { $smash1 } ou um clique
help-grab = Feche e agarre
help-grab-keys = { $grab1 } ou o botão direito
help-pause = Abaixe e pause
help-pause-keys = { $pause }
help-adventure-tips =
    Acerte um bloco a cada jogada e seus pontos se multiplicam.
    A raquete com borda dourada lança um raio na próxima rebatida.
    Mire no alvo dourado do chefe e fuja das áreas vermelhas.
help-endless = Mergulhe o mais fundo que puder. A cada cinco muros, um chefe.
help-dive-tips =
    Após cada muro, pegue uma melhoria. Cada uma, até três vezes.
    Cada uma acelera a bola, encurta a raquete e fortalece os chefes.
help-turns = Vence quem tiver mais pontos em três rodadas.
help-turns-tips =
    Em cada rodada, todos jogam o mesmo muro.
    O turno dura até você vencer o muro ou perder duas bolas.
keys-duo = { $steer1 }: vermelha   ·   { $steer2 }: azul   ·   { $serve }: sacar
help-duo = Cada bola só quica na raquete da mesma cor.
help-duo-steer = Uma em cada mão
help-duo-steer-keys = { $steer1 } e { $steer2 }
help-clap = Palma faz onda
help-clap-when = Com as duas barras cheias
help-two-smash-keys = { $smash1 } e { $smash2 }
help-two-grab-keys = { $grab1 } e { $grab2 }
help-duo-tips =
    Blocos vermelhos e azuis pedem a bola da mesma cor. Uma onda quebra todos.
    Se as raquetes ficam sobrepostas, as bolas passam direto.
keys-cutout = { $steer1 } e { $steer2 }: mover as mãos   ·   { $serve }: começar
help-cutout = Faça a forma do buraco antes de o muro chegar.
help-cutout-move = Afaste-se. Cabe mais alguém
help-cutout-keys = { $steer1 } e { $steer2 }: mover   ·   { $grab1 } e { $grab2 }: fechar   ·   { $lean }: inclinar
help-cutout-tips =
    Perto da câmera, basta pôr uma mão em cada anel.
    São quarenta muros, e cada erro custa um coração.
keys-splash = Mexa-se sob a bola com o mouse ou { $steer1 }
help-splash = Tudo que se mexe vira água e joga a bola para cima.
help-splash-move = Use mãos, pés, brinquedos ou amigos
help-splash-tips =
    Molhe a bola pela esquerda e ela vai para a direita.
    Cada fase vencida devolve um coração.
keys-pong-two = { $steer1 }: esquerda   ·   { $steer2 }: direita   ·   { $serve }: sacar
help-pong-alone = Você é a raquete vermelha, à esquerda
help-pong-alone-keys = { $steer1 }: mover   ·   { $smash1 }: cortar
help-pong = Faça a bola passar da outra raquete. Vence quem fizer sete.
help-pong-two = Suba e desça a mão
help-pong-two-keys = { $steer1 } e { $steer2 }: mover   ·   { $smash1 } e { $smash2 }: cortar
help-pong-tips =
    Mova a raquete ao rebater e a bola faz curva para esse lado.
    Dê um puxão rumo à rede para cortar.
help-bricks = No muro
help-capsules = Cápsulas
help-upgrades = Suas melhorias
hand-lesson = Usar a mão
brick-wood = Madeira: 2 golpes
brick-stone = Pedra: 3 ou 4 golpes
brick-crystal = Cristal: 5 golpes ou mais
brick-with-capsule = Solta uma cápsula

## Keys

key-comma = Vírgula
key-full-stop = Ponto
key-semicolon = Tecla ;
key-quote = Aspas
key-enter = Enter
key-space = Espaço
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-backspace = Backspace
key-pageup = PgUp
key-pagedown = PgDn
key-shift = Shift
key-control = Ctrl
key-numbered = Tecla { $number }
pad-stick = Stick
pad-right-stick = Stick direito

## In play

times = ×{ $number }
duo-apart = Separe as raquetes!
duo-clap = Palma! Bata uma raquete na outra
pong-rally = Rali { $count }
pong-first-to-seven = Vence quem fizer sete
cutout-excused = Coração a salvo
cutout-streak = Sequência { $count }
cutout-fist = Punho
cutout-open = Abra
cutout-sit-up = No meio
cutout-lean-left = ← Incline
cutout-lean-right = Incline →
cutout-both-outside = As duas mãos ficaram fora dos anéis
cutout-left-outside = Sua mão esquerda ficou fora do anel
cutout-right-outside = Sua mão direita ficou fora do anel
cutout-left-not-fist = Você não fechou a mão esquerda
cutout-right-not-fist = Você não fechou a mão direita
cutout-left-not-open = Você não abriu a mão esquerda
cutout-right-not-open = Você não abriu a mão direita
cutout-head-outside = Sua cabeça errou o buraco
cutout-step-back = Afaste-se para jogar com o corpo todo
cutout-warm-up = Balance os braços no alto!
cutout-match = Ponha os braços nas linhas brancas
cutout-other-arm = Mexa o outro braço e ele joga também
cutout-perfect = Perfeito!
cutout-through = Passou!
cutout-crash-head = Ai, a cabeça!
cutout-crash-shoulder = Ai, o ombro!
cutout-crash-elbow = Ai, o cotovelo!
cutout-crash-hand = Ai, a mão!
cutout-best = Melhor
cutout-worst = Pior
pose-teapot = Bule
pose-crab = Siri
pose-muscles = Muque
pose-cactus = Cacto
pose-robot = Robô
pose-scarecrow = Espantalho
pose-aeroplane = Avião
pose-starfish = Estrela
pose-rocket = Foguete
pose-ballerina = Balé
pose-disco = Disco
pose-superhero = Super-herói
pose-chicken = Galinha
pose-monkey = Macaco
pose-penguin = Pinguim
pose-shrug = Sei lá
pose-moose = Alce
pose-banana = Banana
pose-archer = Arqueiro
pose-waiter = Garçom
pose-statue = Estátua
pose-snake = Cobra
pose-windmill = Moinho
pose-traffic = Pare o trânsito
pose-gorilla = Gorila
pose-guitar = Guitarra
pose-arch = Façam um arco
pose-champions = Campeões
pose-friends = Mãos dadas
pose-bridge = Façam uma ponte
pose-see-saw = Gangorra
miss-wrong-paddle = Raquete errada
miss-stacked = Raquetes sobrepostas
miss-still = Nada se mexeu aqui
miss-near = Por pouco
miss-left = Muito à esquerda
miss-right = Muito à direita
miss-high = Muito acima
miss-low = Muito abaixo
boss-arrives-puffer = Lá vem o baiacu!
boss-beaten-puffer = Você venceu o baiacu!
boss-arrives-crab = Lá vem o siri!
boss-beaten-crab = Você venceu o siri!
boss-arrives-eel = Lá vem a enguia!
boss-beaten-eel = Você venceu a enguia!
boss-arrives-octopus = Lá vem o polvo!
boss-beaten-octopus = Você venceu o polvo!
boss-arrives-angler = Lá vem o peixe-lanterna!
boss-beaten-angler = Venceu o peixe-lanterna!
boss-advice-puffer = Quebre os espinhos e acerte quando ele soltar o ar
boss-advice-crab = Quebre as duas garras e depois vire o siri
boss-advice-eel = Acerte a cauda dourada
boss-advice-octopus = Os escudos seguem sua mão. Passe a bola por eles
boss-advice-angler = Sua mão é uma lâmpada. Acerte a isca que brilha
smash = Cortada!
bullseye = No alvo! { $points }
stung = Picou!
angrier = Zangou!
score-to-pass = A bater: { $score }
new-best = Recorde!
best-score = Recorde { $score }
round = Rodada { $number } de { $count }
star-boss = Vença o chefe
star-cleared = Vença o muro
star-flawless = Sem perder vida
star-within = Termine em { $time }
star-combo = Faça combo ×{ $multiple }
star-catches =
    { $count ->
        [one] Pegue { $count } cápsula
       *[other] Pegue { $count } cápsulas
    }
star-smashes =
    { $count ->
        [one] Dê { $count } cortada
       *[other] Dê { $count } cortadas
    }
star-unstung = Evite as picadas
star-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
star-time-left = Restam { $time }
tip-throw-hand = Mova para mirar e abra a mão para arremessar
tip-throw = Mova para mirar e solte para arremessar
tip-rings = Ponha uma mão em cada anel antes de o muro chegar
tip-smash-pong = Cortada: dê um puxão rumo à rede quando a bola chegar
tip-smash-hand = Cortada: suba a mão num puxão quando a bola chegar
tip-smash-mouse = Cortada: clique quando a bola chegar
tip-smash-keys = Cortada: aperte { $key } quando a bola chegar
tip-grab-hand = Agarrar: feche a mão para pegar a bola e mirar
tip-grab-mouse = Agarrar: segure o botão direito para pegar a bola e mirar
tip-grab-keys = Agarrar: segure { $key } para pegar a bola e mirar
tip-splash = Mexa-se sob a bola para ela subir
tip-hold = Segure { $keys }
offer-by-hand = Pare a mão aqui
offer-by-keys = Clique aqui ou aperte { $key }
menu-by-waving = Acene aqui para o menu
menu-by-reaching = Suba a mão aqui para o menu
menu-by-lowering = Abaixe a mão para o menu
how-to-choose = Pare sobre um botão, ou feche a mão sobre ele.
menu = Menu
ready-when-you-are = Quando quiser
move-to-play-on = Mexa-se para seguir
sensor-to-play-on = Ponha a mão sobre o sensor para seguir
play-on-by-keys = Aperte { $keys } para jogar com teclas   ·   { $pause } abre o menu
click-to-skip = Clique e pule
key-skips = { $key }: pular
click-to-serve = Clique para sacar

## Asking for a hand

ask-to-start-raise = Levante a mão para começar
ask-to-steer-raise = Levante a mão para guiar
ask-to-go-on-raise = Levante a mão para seguir
ask-to-play-on-raise = Levante a mão para jogar
ask-both-raise = Levante as duas mãos
ask-other-raise = Levante a outra mão
ask-good-picture-raise = A imagem está boa. Levante a mão.
ask-to-start-wave = Acene para começar
ask-to-steer-wave = Acene para guiar
ask-to-go-on-wave = Acene para seguir
ask-to-play-on-wave = Acene para jogar
ask-both-wave = Acene com as duas
ask-other-wave = Acene com a outra mão
ask-good-picture-wave = A imagem está boa. Acene com a mão.
how-to-raise = Ponha a mão ao lado do rosto e abra os dedos, ou acene.
how-to-wave = Balance a mão de lado três vezes, rápido, junto ao rosto.
overlooked-raise = Mostre a palma
overlooked-wave = Acene
posture-standing = Deixe o cotovelo junto ao corpo.
posture-desk = Apoie o cotovelo na mesa.
wave-needed = É preciso acenar. { $cause }

## Between levels

arm-may-rest = Para descansar, tire a mão da imagem. O jogo espera.
arm-needs-rest =
    { $count ->
        [one] Seu braço está no alto há { $count } minuto. Descanse ou troque de mão.
       *[other] Seu braço está no alto há { $count } minutos. Descanse ou troque de mão.
    }
run-saved = Partida salva
run-saving = Salvando a partida…
run-not-saved = Partida não salva
combines-with = Combina com { $upgrade }
new-choices = Novas opções
next-boss = Depois, prof. { $depth }: { $name }, um chefe
next-wall = Depois, prof. { $depth }: { $name }
take-upgrade = Pegue uma melhoria
upgrade-pressure = Cada uma acelera a bola, encurta a raquete e fortalece os chefes.
your-turn = { $name }, seu turno
ready = Vamos!
change-seats = Antes, troquem de lugar
your-initials = Suas iniciais
erase = Apagar
reached-depth = Chegou à profundidade { $depth }
a-draw = Empate
player-wins = { $name } vence
victory = Vitória!
game-over = Fim de jogo
best-yet = Novo recorde
place-in-top-ten = Número { $place } no top 10
sign-score = Assine seu recorde
this-pack = Este pacote
retry-level = Repetir fase
restart-question = Desistir desta partida e recomeçar?
restart = Recomeçar
paused = Pausa
resume = Seguir
bonus-flawless = Impecável! +{ $points }
bonus-cleared = Venceu +{ $points }
starts-in = Começa em { $seconds }
next-world = Depois, com todas as vidas: { $world }
next-level = Próxima fase
world-cleared = Venceu: { $world }
level-of-cleared = Fase { $number } de { $count } vencida
level-cleared = Fase { $number } vencida
fix-levels =
    Conserte ou reponha o arquivo indicado à direita, e a partida continua.
    Você também pode sair e continuar depois.
    Se você moveu o pacote, abra-o uma vez em Suas fases.
skip-levels-question = Pular nesta partida as fases com erro ou ausentes? Se não houver outra fase, a partida acaba.
skip-levels = Pular essas fases
waiting-for-levels = Esperando suas fases
replay-for-stars = Buscar mais estrelas
spend-pearls = Gastar pérolas

## The title

streak =
    { $count ->
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
streak-to-keep =
    { $count ->
        [one] { $count } dia seguido: mergulhe hoje
       *[other] { $count } dias seguidos: mergulhe hoje
    }
bonus-open = Fase bônus liberada
stars-to-bonus =
    { $count ->
        [one] A { $count } estrela de uma fase bônus
       *[other] A { $count } estrelas de uma fase bônus
    }
can-buy = Já pode comprar: { $treasure }
pearls-to-treasure =
    { $count ->
        [one] { $treasure }: falta { $count } pérola
       *[other] { $treasure }: faltam { $count } pérolas
    }
score-to-beat = Recorde de hoje: { $score } { $initials }
press-any-key = Aperte uma tecla
not-you = Não é você?
wavebreaker = Wavebreaker
continue = Continuar
more = Mais
treasure = Tesouro
settings = Ajustes
help = Ajuda
quit = Sair
your-levels = Suas fases
play = Jogar
map = Mapa
delete = Excluir
difficulty = Dificuldade
make-it-easier = Facilitar
camera-set-up = Ajustar câmera
scores = Recordes
all-runs = Partidas
quit-question = Sair do Wavebreaker?

## The map

start-again = Recomeçar
run-stays-saved = Sua partida fica salva
stars-earned = { $earned } de { $all }
levels-cleared = Vencidas: { $cleared } de { $count }

## Settings

camera-picture = Sua mão e o alcance dela
camera-foreground = O que se destaca do fundo
frame-rate =
    { $count ->
        [0] { $count } quadros por segundo
        [one] { $count } quadro por segundo
       *[other] { $count } quadros por segundo
    }
camera-all-well = Tudo certo.
turn-picture-question = Girar a imagem? Sua mão vai guiar em outra direção.
sensitivity = Sensibilidade
start-with = Começar com
mirrored = Espelho
turn-picture = Girar
degrees = { $degrees }°
next-camera = Outra câmera
next-camera-question = Passar para a próxima câmera?
start-with-raise = Mão levantada
start-with-wave = Aceno: sala cheia
camera-off-question = Desligar a câmera? Você vai precisar das teclas ou do mouse.
setting-sound = Som
setting-volume = Efeitos
setting-camera = Câmera
camera-set-up-detail = Luz, alcance, espelho
make-it-easier-detail = Ritmo, raquete, vidas
setting-music = Música
setting-shake = Tremor e zoom
setting-flashes = Clarões
setting-fullscreen = Tela cheia
setting-cameraview = Ver câmera

## The lesson

lesson-pause = Abaixe a mão para pausar
lesson-pause-detail = Faça isso quando quiser.
lesson-play = Sua vez!
lesson-first-ball = Não deixe a bola cair.
lesson-steer = Mova a mão e a raquete vai ao encontro da bola.
skip = Pular
fit-sweep-how = Mova de um lado ao outro, só até onde for confortável.
fit-sweep = Acenda as duas luzes
fit-lift = Agora suba
fit-lift-how = Suba só até onde for confortável.
fit-done = Na medida!
fit-done-detail = Seu alcance já cobre o campo e todos os botões.
fit-my-reach = Medir alcance

## Treasure

starter-effect = O Sem fim já começa com ela. { $effect }
bought = Agora é seu!
pearls-held =
    { $count ->
        [0] Você tem { $count } pérolas
        [one] Você tem { $count } pérola
       *[other] Você tem { $count } pérolas
    }
pearls-to-go =
    { $count ->
        [one] Falta { $count } pérola
       *[other] Faltam { $count } pérolas
    }
buy = Comprar

## Saved runs and scores

delete-run-question = Excluir esta partida de vez?
delete-which-run = Excluir qual partida?
keep-all-runs = Manter todas
saved-runs = Suas partidas
delete-a-run = Excluir partida
days-ago =
    { $count ->
        [one] Há { $count } dia
       *[other] Há { $count } dias
    }
hours-ago =
    { $count ->
        [one] Há { $count } hora
       *[other] Há { $count } horas
    }
minutes-ago =
    { $count ->
        [one] Há { $count } minuto
       *[other] Há { $count } minutos
    }
just-now = Agora
with-help = Com ajuda
high-scores = Recordes
todays-best = Recordes do dia
no-scores = Ainda não há recordes.
change-game = Mudar o jogo
change-difficulty = Mudar a dificuldade

## Players

pick-creature = Escolha seu bicho
new-player = Novo jogador
bring-back = Recuperar
my-days = Meus dias
who-is-playing = Quem vai jogar?
who-is-left = Quem joga à esquerda?
who-is-right = Quem joga à direita?
who-goes-first = Quem começa?
who-goes-second = Quem é o 2º?
who-goes-third = Quem é o 3º?
who-goes-fourth = Quem é o 4º?
a-guest = Visitante
today = Hoje
delete-player-question =
    Excluir este jogador, com mapa, pérolas e partidas?
    Você tem 30 dias para recuperá-lo.
minutes-played = Minutos jogados
widest-sweep = Maior movimento, em larguras da sua mão
player-deleted = Excluído: { $name }
weekday-monday = Seg
weekday-tuesday = Ter
weekday-wednesday = Qua
weekday-thursday = Qui
weekday-friday = Sex
weekday-saturday = Sáb
weekday-sunday = Dom

## Make it easier

seconds = { $seconds } s
of-usual-reach = { $percent }% do normal
ball-speed = Velocidade
paddle-width = Tam. da raquete
no-lives-lost = Vidas infinitas
no-flick-or-fist = Sem puxão nem punho
time-to-press = Tempo de apertar
easier-note = Você ainda ganha estrelas. Recordes com ajuda ficam marcados.

## The editor

autopilot-playing = O autopiloto está jogando…
autopilot-stopped = O autopiloto parou: { $why }
autopilot-failed = O autopiloto não venceu a fase em dez minutos.
autopilot-cleared = O autopiloto venceu em { $cleared } de { $games } tentativas. Tempo: cerca de { $time }. Vidas perdidas por tentativa: { $lives }.
nothing-to-save = nenhuma fase tem um bloco que a bola alcance e quebre; pinte um
file-changed = Outro programa mudou o arquivo.
file-unreadable = O arquivo tem algo que não deu para ler.
saving-makes-a-copy = Outro programa pode precisar deste arquivo, então salvar cria { $name }.
draft-back = Seu rascunho voltou.
draft-back-file-changed = Seu rascunho voltou, mas o arquivo mudou depois. Salve para escolher entre os dois.
editor-copied = Copiado. Cole aqui ou em outra fase.
editor-select-first = Primeiro marque o que recortar.
editor-copy-first = Primeiro copie algo.
tool-brush = Pincel
tool-hint-brush = Clique ou { $press } pinta   ·   Clique direito ou { $erase } apaga   ·   { $pick } pega um bloco
tool-line = Linha
tool-hint-line = Arraste uma linha ou aperte { $press } em cada ponta   ·   O botão direito apaga
tool-box = Caixa
tool-hint-box = Arraste um retângulo ou aperte { $press } em dois cantos   ·   O botão direito apaga
tool-fill = Balde
tool-hint-fill = Clique ou { $press } preenche as casas iguais e ligadas   ·   O botão direito as apaga
tool-select = Marcar
tool-hint-select = Arraste ou use { $press } para marcar, e de novo para mover   ·   { $mirror } inverte   ·   { $cut } recorta   ·   { $erase } apaga
tool-mirror = Espelho
tool-hint-mirror = Pinta as duas metades juntas, ou inverte a área marcada
tool-undo = Desfazer
tool-hint-undo = Desfaz o último passo
tool-redo = Refazer
tool-hint-redo = Faz de novo
tool-test = Testar
tool-hint-test = Joga esta fase. { $escape } volta
tool-copy = Copiar
tool-hint-copy = Copia a área marcada ou, sem ela, a fase toda
tool-paste = Colar
tool-hint-paste = Clique ou { $press } coloca   ·   { $mirror } inverte   ·   { $escape } cancela
tool-autopilot = Autopiloto
tool-hint-autopilot = Diz quanto dura esta fase
tool-from = De…
tool-hint-from = Traz uma fase do jogo, uma imagem ou fases de outro pacote ou jogo
tool-duplicate = Duplicar
tool-hint-duplicate = Inclui uma cópia desta fase
tool-remove = − Fase
tool-hint-remove = Tira esta fase do pacote. Desfazer a traz de volta
tool-earlier = Antes
tool-hint-earlier = Põe esta fase uma posição antes. Você também pode arrastá-la na faixa
tool-later = Depois
tool-hint-later = Põe esta fase uma posição depois. Você também pode arrastá-la na faixa
tool-name = Nome
tool-hint-name = Dá nome a esta fase
tool-slower = Frear
tool-hint-slower = Freia a bola nesta fase
tool-faster = Acelerar
tool-hint-faster = Acelera a bola nesta fase
tool-boss = Chefe
tool-hint-boss = Passa pelos chefes e volta a nenhum
tool-shape = Forma
tool-hint-shape = Deixa as casas quadradas, como numa imagem, ou largas de novo
tool-world = Mundo
tool-hint-world = Passa pelos mundos, que dão à fase o visual e a música
tool-goal = Meta
tool-hint-goal = Passa pelas metas da terceira estrela. O arquivo aceita qualquer número
tool-title = Título
tool-hint-title = Dá um título ao pacote todo
tool-author = Autor
tool-hint-author = Diz quem fez o pacote
tool-more = Mais
tool-hint-more = Copiar e colar, o autopiloto, e nome, velocidade, chefe, mundo e meta da fase
tool-save = Salvar
tool-hint-save = Salva o pacote todo em um só arquivo
tool-close = Fechar
tool-hint-close = O rascunho fica para a próxima vez
tool-add = + Fase
tool-hint-add = Inclui uma fase vazia depois desta
palette-bricks = Bloco   1–9
palette-colours = Cor
palette-capsules = Cápsula
tool-hint-earlier-levels = Fases anteriores   ·   { $key }
tool-hint-later-levels = Fases seguintes   ·   { $key }
tool-hint-add-row = Inclui uma linha nesta borda   ·   { $key }
tool-hint-remove-row = Tira a linha desta borda   ·   { $key }
tool-hint-add-column = Inclui uma coluna nesta borda   ·   { $key }
tool-hint-remove-column = Tira a coluna desta borda   ·   { $key }
editor-unreadable =
    { $why }
    O arquivo está intacto. Conserte-o ou pinte uma fase nova.
editor-shut-in =
    { $count ->
        [one] O aço prende { $count } bloco, marcado com ×. Dá para vencer a fase sem ele.
       *[other] O aço prende { $count } blocos, marcados com ×. Dá para vencer a fase sem eles.
    }
editor-type-levelname = Digite o nome da fase. { $finish } confirma e { $escape } mantém o antigo.
editor-type-title = Digite o título do pacote. { $finish } confirma e { $escape } mantém o antigo.
editor-type-author = Digite o nome do autor. { $finish } confirma e { $escape } mantém o antigo.
editor-facts = Fase { $number } de { $count }  ·  { $columns } × { $rows }  ·  vel. { $speed }
editor-goal = Meta: { $goal }
editor-new = Novo
editor-partly-saved = Fases jogáveis salvas
editor-unsaved = Não salvo
editor-no-title = Sem título
eraser = Apagar
colour-by-row = Auto
no-capsule = Nada
editor-paint-first = Primeiro pinte um bloco que a bola alcance.
editor-testing = { $key } volta ao editor
editor-undo-warning = Desfaça mais uma vez para descartar todo o rascunho anterior.
editor-draft-discarded = Seu rascunho foi descartado. Refazer o traz de volta, até você fechar o editor.
editor-not-saved = Não salvo: { $why }
draft-kept = Seu rascunho fica guardado e volta quando você editar este arquivo de novo.
draft-not-on-disk = Seu rascunho só vai para o disco quando o jogo puder salvar.
editor-brought-in =
    { $count ->
        [0] Você trouxe { $count } fases.
        [one] Você trouxe { $count } fase.
       *[other] Você trouxe { $count } fases.
    }
pack-is-full = Um pacote aceita até { $count } fases.
editor-saved = Salvo: { $path }
editor-backup = O arquivo anterior foi guardado como { $path }
editor-unplayable = Uma fase marcada com ! não tem bloco para quebrar. Ela fica no editor até ter um.
save-a-copy = Salvar cópia
overwrite = Substituir
discard-changes = Descartar mudanças
overwriting-loses = Ao substituir, isso se perde.
cannot-open = Não dá para abrir o arquivo: { $why }
latest-draft = O último
earlier-draft = Um anterior
several-drafts =
    Este arquivo tem rascunhos de mais de uma cópia do jogo.
    Abra qualquer um: os outros ficam guardados.
which-draft = Qual rascunho?
built-in = Do jogo
built-in-levels = As fases do jogo
look-for-picture = Buscar uma imagem
take-all = Pegar tudo
which-level = Qual fase?
you-get-a-copy = Vem uma cópia
start-level-from = Criar fase a partir de
folder-up = ↑ Subir
cannot-bring-in = Não dá para trazer isso: { $why }

## The kiosk

next-player = Outro jogador
same-player = Mesmo jogador
keep-my-game = Manter meu jogo
new-game-starts = Olá! Um novo jogo já vai começar.
game-will-end = Você ainda está aí? Este jogo já vai acabar.
time-is-up = Seu tempo acabou

## The party

party = Festa
party-pitch = Oito rodadas curtas para 2 a 4
party-double = Pontos em dobro!
party-pair = { $left } à esquerda, { $right } à direita
party-everyone = Todo mundo joga!
party-this-round = Esta rodada: { $score }
party-last-round = Rodada anterior: +{ $points }
party-leave-question = Encerrar a festa?
party-goal-wall = Quebre blocos e faça o máximo de pontos
party-goal-boss = Faça o máximo de pontos contra o chefe
party-goal-cutout = Faça a forma do buraco
party-goal-pong = Faça a bola passar do rival
party-goal-duo = Quebrem o muro juntos, com uma mão cada
party-goal-splash = Mantenha a bola no ar com tudo que se mexe

## Deeds

deeds = Feitos
deeds-done = Feitos: { $done } de { $count }
count-of = { $reached } de { $goal }
you-earned = Você ganhou: { $rewards }
deed-gives = Prêmio: { $reward }
deed-in-use = Em uso
deed-in-dives = Pode sair nos mergulhos
deed-press-to-use = Aperte para usar
deed-depth = Vá à profundidade { $count } no Sem fim
deed-tide = Libere a maré { $count } no Sem fim
deed-levels = Vença { $count } fases da Aventura
deed-stars = Ganhe { $count } estrelas
deed-bonuslevels = Vença { $count } fases bônus
deed-duolevels = Vença { $count } fases do Duo
deed-splashlevels = Vença { $count } fases do Tchibum
deed-streak = Jogue o Diário { $count } dias seguidos
deed-shotbricks = Quebre { $count } blocos numa jogada
deed-smashbricks = Quebre { $count } blocos numa cortada
deed-catches = Pegue { $count } cápsulas boas numa fase
deed-tips = Use a ponta da raquete { $count } vezes numa fase
deed-throws = Agarre e arremesse { $count } vezes numa fase
deed-bullseyes = Acerte { $count } alvos numa luta de chefe
deed-limbs = Quebre { $count } partes de um chefe
deed-rally = Rebata { $count } bolas sem errar
deed-combo = Faça um combo de { $count } golpes
deed-balls = Tenha { $count } bolas em jogo
deed-cleanwalls = Mergulhe { $count } muros seguidos sem errar
deed-oneballwalls = Mergulhe { $count } muros seguidos com uma bola
deed-quickwalls = Vença { $count } muros de um mergulho em 15 s cada
deed-linkedupgrades = Tenha { $count } melhorias que combinam
deed-pongrally = Faça um rali de { $count } no Pong
deed-cutoutstreak = Passe { $count } muros seguidos no Silhueta
deed-medals =
    { $count ->
        [one] Ganhe uma medalha no Diário
       *[other] Ganhe { $count } medalhas no Diário
    }
deed-golds =
    { $count ->
        [one] Ganhe ouro no Diário
       *[other] Ganhe ouro no Diário { $count } vezes
    }
deed-fullupgrades =
    { $count ->
        [one] Pegue uma melhoria três vezes
       *[other] Pegue { $count } melhorias três vezes cada
    }
kit-miner = Kit mineiro
kit-hunter = Kit de caça
kit-sapper = Kit de bombas
kit-keeper = Kit de goleiro
kit-gunner = Kit canhoneiro
kit-juggler = Kit malabarista
kit-trader = Kit mercador
kit-striker = Kit de ataque
kit-skater = Kit patinador
kit-sparks = Kit trovão
hat-party = Chapeuzinho
hat-sailor = Quepe de marujo
hat-flower = Flor
hat-cap = Boné
hat-chef = Touca de chef
hat-pirate = Chapéu pirata
hat-bow = Laçarote
hat-viking = Elmo viking
hat-wizard = Chapéu de mago
hat-top = Cartola
hat-cowboy = Chapéu caubói
hat-propeller = Boné de hélice
hat-halo = Halo
hat-laurel = Louros
hat-crown = Coroa

## Tides, and the rules of the Daily

tide = Maré { $number }
tide-calm = É o mergulho de sempre.
tide-goal = Vá à profundidade { $depth } para liberar outra maré.
tide-shallower = Mais fácil
tide-deeper = Mais difícil
change-tide = Mudar a maré
twist-fasterball = A bola é mais rápida.
twist-toughbosses = Chefes mais fortes.
twist-narrowpaddle = A raquete é mais curta.
twist-twooffers = Você escolhe entre duas melhorias.
twist-thickwalls = Blocos comuns pedem mais um golpe.
twist-nonewhearts = Nenhum muro tem coração.
twist-slowstorm = O raio carrega devagar.
twist-fewcapsules = Metade das cápsulas some.
twist-fewerhearts = Você começa com um coração a menos.
twist-night = O mar está escuro, e sua mão é uma lâmpada.
twist-heavyball = A bola atravessa cinco blocos.
twist-allbombs = Todo bloco comum é uma bomba.
twist-onelife = Você tem uma vida e uma raquete enorme.
twist-swarm = Você saca quatro bolas de uma vez.
twist-wind = O vento desvia toda bola que sobe.
twist-guns = Sua raquete não para de atirar.
twist-sticky = A bola gruda na raquete por um instante.
twist-tiny = A raquete é minúscula, e a bola é lenta.
twist-rain = Caem cápsulas sem parar. Desvie das ruins.
twist-thunder = Cai um raio a cada poucos segundos.
twist-shrinking = Sua raquete encolhe conforme o combo cresce.
twist-pinball = O chão salva a bola veloz, mas zera seu combo.
rule-night = À noite
rule-heavyball = Bola pesada
rule-allbombs = Só bombas
rule-onelife = Uma vida
rule-swarm = Enxame
rule-wind = Vento
rule-guns = Tiros
rule-sticky = Raquete com cola
rule-tiny = Minirraquete
rule-rain = Chove cápsula
rule-thunder = Trovoada
rule-shrinking = Encolhendo
rule-pinball = Pinball
medal-bronze = medalha de bronze
medal-silver = medalha de prata
medal-gold = medalha de ouro
medal-earned = É sua!
calendar = Calendário
month-of-year =
    { $month ->
        [1] Janeiro de { $year }
        [2] Fevereiro de { $year }
        [3] Março de { $year }
        [4] Abril de { $year }
        [5] Maio de { $year }
        [6] Junho de { $year }
        [7] Julho de { $year }
        [8] Agosto de { $year }
        [9] Setembro de { $year }
        [10] Outubro de { $year }
        [11] Novembro de { $year }
       *[12] Dezembro de { $year }
    }

## Controls

setting-controls = Comandos
controls-detail = Cabeça, acionador, teclas
steer-hand = A mão
steer-head = A cabeça
steer-switch = Um acionador
steer-how-hand = Ou teclas, mouse ou controle
steer-how-head = Vire para guiar. Abra a boca para escolher
steer-how-switch = Uma tecla ou um botão
scan-time = Tempo por botão
no-holding = Tocar sem segurar
adopt-head = Guiar com a cabeça?
adopt-switch = Jogar com um acionador?
adopt-how-head = Vire a cabeça para o Sim e não se mexa.
adopt-how-switch = Aperte quando Sim acender.
how-to-scan = Aperte quando sua opção acender
head-hint = Sem as mãos? Fique de boca bem aberta.
ask-for-face = Olhe para a tela
posture-head = Vire a cabeça ou incline-se.
how-to-choose-head = Pare sobre um botão, ou abra a boca.
offer-by-head = Olhe aqui e não se mexa
menu-by-looking = Desvie o olhar para o menu
tip-smash-head = Cortada: abra a boca quando a bola chegar
tip-switch = Aperte para fixar a mira. Para o menu, só espere.
gamepad-lost = O controle foi desconectado.
keys-and-buttons = Teclas e botões
keys-table-menus = Menus
keys-table-onepaddle = Uma raquete
keys-table-twopaddles = Duas raquetes
keys-table-pongalone = Pong para um
keys-table-pongfortwo = Pong para dois
restore-keys = Restaurar tudo
press-a-key = Aperte uma tecla ou botão
key-clash = { $key } já serve para: { $action }
action-of-player = Jogador { $number }: { $action }
action-up = Cima
action-left = Esquerda
action-down = Baixo
action-right = Direita
action-nextbutton = Próximo botão
action-confirm = Escolher
action-previouspage = Página anterior
action-nextpage = Próx. página
action-finishtyping = Confirmar texto
action-endpractice = Sair do teste
action-pause = Pausa
action-serve = Sacar
action-smash = Cortar
action-grab = Agarrar

## Sight and language

setting-sight = Visão
sight-detail = Texto, bola, contraste
sight-largetext = Texto grande
sight-largeball = Bola maior
sight-plain = Fundo liso
language = Idioma
language-note = Um modelo de IA fez as traduções. Nenhum falante nativo as revisou.
language-needs-font = Este idioma precisa de uma fonte. Instale { $package }.

## The game's own levels. Each English text is the `name` in a level's file.

level-name-first-wave = Primeira onda
level-name-little-fish = Peixinho
level-name-short-fuse = Pavio curto
level-name-shoals = Cardumes
level-name-sail-away = Içar velas
level-name-the-puffer = O baiacu
level-name-hard-shell = Casca dura
level-name-turtle = Tartaruga
level-name-back-door = Por trás
level-name-pearl = Pérola
level-name-staghorn = Coral
level-name-the-crab = O siri
level-name-undertow = Correnteza
level-name-kelp = Algas
level-name-jellyfish = Medusa
level-name-whirlpool = Redemoinho
level-name-whale = Baleia
level-name-the-eel = A enguia
level-name-locks = Trancas
level-name-anchor = Âncora
level-name-treasure-chest = Baú do tesouro
level-name-portcullis = A grade
level-name-submarine = Submarino
level-name-the-octopus = O polvo
level-name-wormhole = Portal
level-name-hourglass = Ampulheta
level-name-volcano = Vulcão
level-name-kraken = Kraken
level-name-the-great-wave = A grande onda
level-name-the-angler = Peixe-lanterna
level-name-starfish = Estrela
level-name-fireworks = Fogos
level-name-seahorses = Cavalinhos
level-name-powder-room = Paiol
level-name-galaxy = Galáxia
level-name-side-by-side = Lado a lado
level-name-handshake = Toca aqui
level-name-two-hearts = Dois corações
level-name-the-divide = A divisa
level-name-crossed-wires = Fios cruzados
level-name-twin-towers = Duas torres
level-name-high-and-low-tide = Maré alta e baixa
level-name-puddle = Poça
level-name-rubber-duck = Patinho
level-name-rainbow = Arco-íris
level-name-bubbles = Bolhas
level-name-umbrella = Sombrinha
level-name-goldfish = Douradinho
level-name-sandcastle = Castelo
level-name-big-splash = Tchibum!
level-name-sunrise = Amanhecer
level-name-lighthouse = Farol
level-name-dominoes = Dominó
level-name-pier = Píer
level-name-crab = Siri
