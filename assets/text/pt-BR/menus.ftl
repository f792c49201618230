### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Quatro em Linha
sentences = { $first } { $second }
figure = { $number }
player = Jogador { $number }
computer = Computador
name-with-level = { $name } ({ $level })
versus = { $one } × { $two }
size = { $rows } por { $columns }
date =
    { $month ->
        [1] { $day } jan. { $year }, { $time }
        [2] { $day } fev. { $year }, { $time }
        [3] { $day } mar. { $year }, { $time }
        [4] { $day } abr. { $year }, { $time }
        [5] { $day } maio { $year }, { $time }
        [6] { $day } jun. { $year }, { $time }
        [7] { $day } jul. { $year }, { $time }
        [8] { $day } ago. { $year }, { $time }
        [9] { $day } set. { $year }, { $time }
        [10] { $day } out. { $year }, { $time }
        [11] { $day } nov. { $year }, { $time }
       *[12] { $day } dez. { $year }, { $time }
    }
level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-master = Mestre

## Buttons that several screens have

back = Voltar
cancel = Cancelar
close = Fechar
dismiss = Dispensar
yes = Sim
no = Não
open = Abrir

## The Game Menu

game-menu = Menu
welcome = Boas-vindas! Vence quem alinhar { whole-line } primeiro.
start-game = Jogar
settings = Ajustes
instructions = Instruções
credits = Créditos
exit = Sair
continue = Continuar
continue-detail =
    { $moves ->
        [1] { $title }, { $moves } jogada
       *[other] { $title }, { $moves } jogadas
    }
continue-match = { $title }, série em { $one } a { $two }
two-players = Dois jogadores
on-this-computer = Neste computador
on-another-computer = Em outro computador
train = Treinar
games = Partidas
games-about = Rever e analisar
trophies =
    { $trophies ->
        [1] { $trophies } troféu
       *[other] { $trophies } troféus
    }
streak =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
progress = Progresso
open-a-game = Abrir partida

## The next game

players = Jogadores
board-and-match = Tabuleiro e série
match = Série
single-game = Partida única
first-to = Até { $wins } vitórias
rows = Fileiras
fewer-rows = Menos fileiras
more-rows = Mais fileiras
columns = Colunas
fewer-columns = Menos colunas
more-columns = Mais colunas
no-line-fits = Não cabe uma linha de { whole-line } neste tabuleiro, então vai dar empate.

## The form for bad arguments

set-up-the-game = Preparar a partida
argument-range = 1 a { $most }
too-few-arguments = Faltam argumentos: { $count } em vez de 3. Informe jogadores, fileiras e colunas, como 2 6 7.
too-many-arguments = Argumentos demais: { $count } em vez de 3. Informe jogadores, fileiras e colunas, como 2 6 7.
bad-players = O número de jogadores deve ser um inteiro de 1 a { $most }, e não { $text }.
bad-rows = O número de fileiras deve ser um inteiro de 1 a { $most }, e não { $text }.
bad-columns = O número de colunas deve ser um inteiro de 1 a { $most }, e não { $text }.

## Settings

who-starts = Quem começa
checker-symbols = Símbolos das peças
both-symbols = { $one } e { $two }
return-to-menu = Voltar ao Menu
language = Idioma
language-of-system = O do sistema
set-language = O jogo está em português.
language-has-no-font =
    { $tag ->
        [ja] Este computador não tem fonte para japonês. Instale uma, como a Noto Sans CJK, e abra o jogo de novo.
       *[zh-Hans] Este computador não tem fonte para chinês. Instale uma, como a Noto Sans CJK, e abra o jogo de novo.
    }
section-game = Partida
section-look = Visual
section-sound = Som
alternate-start = Revezar quem começa ao jogar de novo
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
theme-high-contrast = Alto contraste
board-style = Estilo do tabuleiro
style-classic = Clássico
style-chequered = Xadrez
disc-colours = Cores das peças
colours-red-and-yellow = Vermelho e amarelo
colours-orange-and-blue = Laranja e azul
colours-pink-and-mint = Rosa e menta
plain-discs = Peças lisas, sem símbolos
reduced-motion = Menos animações
volume = Volume
less-volume = Diminuir o volume
more-volume = Aumentar o volume
mute = Mudo

symbols-help = Um caractere para cada jogador: letra, número ou emoji.
player-symbol = Símbolo do jogador { $player }
symbol-warning = Jogador { $player }: { $cause }. Se aplicar, os dois voltam a ser O e X.
symbol-warning-with-people = Jogador { $player }: { $cause }.
symbol-refused = O símbolo do jogador { $player } foi recusado: { $cause }. Os símbolos voltaram a ser O e X.
symbol-refused-with-people = O símbolo do jogador { $player } foi recusado: { $cause }. Quem tem nome mantém seu símbolo, e os outros ficam com O e X.
symbol-has-no-font = Nenhuma fonte daqui tem o símbolo do jogador { $player }, então aparece { $drawn }. Sua escolha fica salva.
apply = Aplicar

## Confirming a setting

set-first = { $name } começa.
set-alternate-start =
    { $state ->
        [on] Cada vez começa um jogador.
       *[off] Começa sempre o mesmo jogador.
    }
set-symbols = O jogador 1 é { $one } e o jogador 2 é { $two }.
set-seats = A próxima partida é { $players }.
set-single-game = Joga-se uma partida de cada vez.
set-match = Quem vencer { $wins } partidas primeiro leva a série.
set-swapped-colours = As cores foram trocadas.
set-plain-discs =
    { $state ->
        [on] As peças estão lisas.
       *[off] As peças mostram os símbolos.
    }
set-size = O tabuleiro é de { $size }.
set-style = Estilo do tabuleiro: { $style }.
set-theme = Tema: { $theme }.
set-red-and-yellow = As peças são vermelhas e amarelas.
set-orange-and-blue = As peças são laranja e azuis.
set-pink-and-mint = As peças são rosa e menta.
set-reduced-motion =
    { $state ->
        [on] As animações estão reduzidas.
       *[off] As animações estão normais.
    }
set-volume = O volume está em { $percent }%.
set-sound =
    { $state ->
        [on] O som está ligado.
       *[off] O som está desligado.
    }
set-analysis =
    { $state ->
        [on] A análise está ligada.
       *[off] A análise está desligada.
    }
section-coach = Treinador
guide = Avisar se a jogada perde na hora
guide-help = Um guia para iniciantes. Se ele avisar, conta como partida com ajuda.
row-numbers = Numerar fileiras
rows-from-top = De cima
rows-from-bottom = De baixo
set-guide =
    { $state ->
        [on] O guia está ligado.
       *[off] O guia está desligado.
    }
set-rows-from-top = As fileiras são numeradas de cima para baixo.
set-rows-from-bottom = As fileiras são numeradas de baixo para cima.
set-mark-threats =
    { $state ->
        [on] As ameaças ficam marcadas.
       *[off] As ameaças não ficam marcadas.
    }

## Instructions

how-to-play = Como jogar
rules-of-play = Na sua vez, solte uma peça numa coluna. Ela cai até a casa vazia mais baixa. Quem alinhar primeiro quatro ou mais peças da própria cor vence na hora.
example-row = Na fileira
example-column = Na coluna
example-diagonal = Na diagonal
example-draw = Cheio: empate
rules-of-draw = Se o tabuleiro encher e ninguém alinhar quatro, dá empate.
names-of-cells = As colunas têm letras e as fileiras são numeradas de cima para baixo: A1 é a casa do canto de cima, à esquerda.

## Controls

controls = Controles
control-drop = Soltar peça
control-choose = Escolher coluna
control-drop-there = Soltar ali
control-read = Ler casa por casa
control-quit = Desistir
control-answer = Responder
control-step = Percorrer a revisão
control-next = Próximo controle
keys-drop = Clique, letra ou número
keys-left-right = Esquerda e Direita
keys-enter = Enter ou Espaço
keys-up-down = Cima e Baixo
keys-quit = Esc ou Q
keys-answer = S ou N
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = Mais
key-minus = Menos
with-shortcut = { $label } ({ $keys })
zoom-in = Ampliar
zoom-out = Reduzir
zoom-reset = Tamanho normal
full-screen = Tela cheia
shortcuts = Atalhos
close-window = Fechar a janela

## Credits

credits-version = Quatro em Linha { $version }
credits-licence = Software livre, sob a licença { $licence }.
credits-trademark = Connect Four é uma marca da Hasbro. Este projeto é independente da Hasbro.
credits-research = Pesquisa
credits-allen-allis = James D. Allen e Victor Allis resolveram o jogo em 1988, cada um por conta própria, e explicaram as ameaças ímpares e pares.
credits-tromp = John Tromp resolveu muitos outros tamanhos de tabuleiro, contou suas posições e mostrou como guardar um tabuleiro num número inteiro.
credits-pons = Pascal Pons ensinou a escrever um solucionador rápido e publicou as posições que testam o nosso.
credits-steininger = Christophe Steininger mostrou como encurtar a busca com provas que dispensam busca.
credits-libraries = Bibliotecas
credits-window = egui e eframe desenham a janela, com winit, wgpu, glow e AccessKit. Fluent cuida dos textos.
credits-files = serde e ron guardam seus ajustes e partidas, com atomic-write-file, etcetera, encoding_rs e chrono.
credits-others = E também clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus e os crates unicode.
credits-fonts = Fontes
credits-inter = Inter, de Rasmus Andersson e The Inter Project Authors, sob a SIL Open Font License 1.1. Outras escritas e os emojis vêm das fontes do seu sistema.
credits-languages = Idiomas
credits-translations = As traduções do inglês foram feitas por um modelo de linguagem e podem ter erros.

## Games

no-games = Nenhuma partida ainda. Todas que você jogar ficam salvas aqui.
reading-games = Lendo suas partidas…
reading-failed = Algo deu errado na leitura. Volte e tente de novo.
listed-quit =
    { $moves ->
        [1] { $name } desistiu, { $moves } jogada
       *[other] { $name } desistiu, { $moves } jogadas
    }
listed-won =
    { $moves ->
        [1] { $name } venceu, { $moves } jogada
       *[other] { $name } venceu, { $moves } jogadas
    }
listed-drawn =
    { $moves ->
        [1] Empate, { $moves } jogada
       *[other] Empate, { $moves } jogadas
    }
listed-unfinished =
    { $moves ->
        [1] Em aberto, { $moves } jogada
       *[other] Em aberto, { $moves } jogadas
    }
listed-date-and-players = { $date } · { $players }
open-named = Abrir { $title }
review-named = Revisar { $title }
rename = Renomear
rename-named = Renomear { $title }
delete = Apagar
delete-named = Apagar { $title }
rename-the-game = Renomear a partida
title = Título
title-limit =
    { $most ->
        [1] Até { $most } caractere.
       *[other] Até { $most } caracteres.
    }
save = Salvar
renamed = Partida renomeada.
rename-refused = Não deu para renomear a partida: { $cause }.
deleted =
    { $count ->
        [1] Partida apagada.
       *[other] { $count } partidas apagadas.
    }
deleted-with-studies = Apagado.
no-games-found = Nenhuma partida encontrada. Tente menos palavras ou outro filtro.
search = Buscar
search-hint = Nome, título, data ou primeiras jogadas
filter-result = Resultado
filter-any = Todas
filter-won = Vitórias
filter-lost = Derrotas
filter-drawn = Empates
filter-unfinished = Em aberto
filter-everyone = Todo mundo
games-listed =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
studies-listed =
    { $count ->
        [1] { $count } estudo
       *[other] { $count } estudos
    }
games-selected = Marcadas: { $selected } de { $count }
select-named = Marcar { $title }
select-all = Marcar todas
select-none = Desmarcar
delete-selected = Apagar marcadas

## Sharing

share = Compartilhar
copy-moves = Copiar jogadas
copy-board = Copiar tabuleiro
paste-a-game = Colar partida
open-a-file = Abrir arquivo
export-to-a-file = Exportar arquivo
moves-copied = Jogadas copiadas.
board-copied = Tabuleiro copiado.
moves = Jogadas
moves-example = 4453, DDEC, link de solucionador ou tabuleiro de um chat
opened =
    { $moves ->
        [1] Partida aberta: { $moves } jogada, tabuleiro de { $size }.
       *[other] Partida aberta: { $moves } jogadas, tabuleiro de { $size }.
    }
paste-refused = Não dá para ler isso como partida: { $cause }.
open-refused = Não deu para abrir { $file }: { $cause }.
export-the-game = Exportar a partida
export = Exportar
exported = Exportado para { $file }.
export-refused = Não deu para gravar { $file }: { $cause }.
file-kind = Partida de Quatro em Linha
choose-in-dialog = Escolha o arquivo na janela do sistema.
no-file-chosen = Nenhum arquivo foi escolhido.
type-the-path = Digitar o caminho
no-file-dialog = Não há janela de arquivos, então digite o caminho.
file-path = Caminho do arquivo
file-path-example = Por exemplo, ~/partida.ron
file-exists = Já existe um arquivo com esse nome.
replace-it = Substituir

## Questions

ask-exit = Sair do Quatro em Linha?
farewell = Até a próxima.
farewell-no-move = Ninguém jogou ainda nesta partida.
farewell-unsaved = Não deu para salvar, então suas últimas mudanças podem se perder.
farewell-continue = Sua partida está salva. Na próxima vez, escolha Continuar.
farewell-in-games = Sua partida está salva em Partidas.
ask-quit = Desistir desta partida?
ask-quit-detail = { $name } vai perder.
ask-leave-match = Sair da série?
ask-leave-match-detail = O placar está { $one } a { $two }. Você pode retomar a série em Partidas.
ask-delete =
    { $count ->
        [1] Apagar esta partida?
       *[other] Apagar { $count } partidas?
    }
ask-delete-study = Apagar este estudo?
ask-delete-selection = Apagar tudo o que marcou?
ask-delete-several = Elas vão sumir para sempre. Os resultados ficam em Progresso.
ask-delete-detail = { $title } vai sumir para sempre.
ask-reset = Reiniciar os resultados de todos?
ask-reset-detail = Todas as vitórias, derrotas e pontuações de partidas voltam ao início. As partidas salvas, os desafios e as lições ficam.
yes-letter = S
no-letter = N
ask-keys = Aperte S para sim ou N para não.
ask-again = Por favor, aperte S para sim ou N para não.
