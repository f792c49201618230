### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Jogadas ou tabuleiro
text-too-long-to-show = O texto é longo demais para mostrar aqui.
read-game =
    { $moves ->
        [1] Partida de { $moves } jogada no { $size }
       *[other] Partida de { $moves } jogadas no { $size }
    }
read-board =
    { $discs ->
        [1] Tabuleiro de { $size } com { $discs } peça
       *[other] Tabuleiro de { $size } com { $discs } peças
    }
read-study = Estudo no { $size }
opened-board = Tabuleiro de { $size } aberto.
read-from-zero = As colunas são contadas a partir do 0.
read-reconstructed = As jogadas até esta posição foram reconstruídas.
read-player-1 = No texto, o jogador 1 é { $symbol }.
read-turned = A matriz foi girada para as peças ficarem apoiadas no fundo.
notes-left-out = Alguns comentários ou variantes ficam de fora.
which-reading = Dá para ler isto de mais de um jeito. Qual é?
rows-left-out = Ilegíveis e ignoradas: { $count }
bad-row = Linha { $line }: { $cause }
i-played = Joguei com { $side }
not-my-game = Não é minha
opponents-name = Nome do adversário
opponent-refused = O adversário não pode ter esse nome: { $cause }.
add-them = Adicionar
adding-games = Adicionando as partidas…
games-added =
    { $count ->
        [1] { $count } partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
doubles-left-out =
    { $count ->
        [1] { $count } partida já estava aqui.
       *[other] { $count } partidas já estavam aqui.
    }
adding-stopped = Não deu para adicionar todas as partidas: { $cause }. Adicionadas até agora: { $added }.
too-many-to-export = É demais para um só arquivo. Selecione menos partidas.
copy-study = Copiar com variantes e comentários
turn-by-counts = Pela contagem das peças, é a vez de { $side }.
turn-only-way = Só dá para chegar aqui se for a vez de { $side }.
turn-by-text = O texto diz que é a vez de { $side }.
turn-by-convention = Por convenção, supõe-se que é a vez de { $side }.
turn-by-choice = Você escolheu que é a vez de { $side }.
columns-from-zero = Colunas desde o 0
other-side-moves = O outro lado joga
analyse-it = Analisar

## The analysis board

analysis-board = Análise livre
study = Estudo de posição
study-from = Estudo { $moves }
study-of = Estudo de { $players }
filter-studies = Estudos
listed-study =
    { $lines ->
        [1] Estudo com { $lines } variante
       *[other] Estudo com { $lines } variantes
    }
study-help = Jogue pelos dois lados. Toda variante que você testa fica guardada.
study-help-in-game = Jogue pelos dois lados. Sua partida não muda.
set-up = Montar
study-saves-itself = Salva automaticamente
keep-study = Salvar estudo
study-is-kept = Salvo em Partidas, com tudo o que você mudar daqui em diante.
promote = Promover
promote-tooltip = Tornar esta variante a principal
delete-line = Apagar
delete-line-named = Apagar esta jogada
delete-line-tooltip = Apagar esta jogada e tudo o que vem depois
ask-delete-line = Apagar esta variante?
ask-delete-line-detail = Esta jogada some, junto com as jogadas e os comentários seguintes.
comment = Comentário
comment-on-position = Comentar esta posição
comment-limit = Até { $most } caracteres.
comment-refused = Não foi salvo: { $cause }.
move-refused = A jogada não foi guardada: { $cause }.
study-too-many-moves = um estudo tem no máximo { $most } jogadas
study-comment-too-long = um comentário tem no máximo { $most } caracteres
study-too-many-comments = os comentários de um estudo somam no máximo { $most } caracteres
to-the-start = Posição inicial
set-up-position =
    { $discs ->
        [1] De uma posição com { $discs } peça
       *[other] De uma posição com { $discs } peças
    }
tried-move = Jogada { $number }: { $column }, testada
best-line-wins =
    { $moves ->
        [1] Melhor variante: { $name } vence já
       *[other] Melhor variante: { $name } vence em { $moves }
    }
best-line-wins-later = Melhor variante: { $name } vence
best-line-draws = Melhor variante: empate
best-line-estimated = Variante provável: uns { $percent }% para { $name }
best-line-searching = Buscando a melhor variante…
best-line-over = A partida acabou.
best-line-failed = Nenhuma variante encontrada.
best-line-move = Melhor variante até a jogada { $number }: { $column }
play-best-move = Fazer a melhor jogada
past-games = Sob as colunas: as partidas que { $name } venceu, empatou e perdeu após essa jogada.
past-games-of-guest = Sob as colunas: as partidas que você venceu, empatou e perdeu após essa jogada.
past-games-in-column = Após { $column }: venceu { $wins }, empatou { $draws }, perdeu { $losses }
reconstructed-moves =
    { $moves ->
        [1] A jogada 1 foi reconstruída a partir de um tabuleiro.
       *[other] As jogadas 1 a { $moves } foram reconstruídas a partir de um tabuleiro.
    }
reconstructed-move = Jogada { $number }: { $column }, reconstruída
not-reviewed = Reconstruída
not-reviewed-detail = Ninguém fez esta jogada, então ela não é revisada.

## Setting up

set-up-a-position = Montar uma posição
set-up-help = Clique para pôr uma peça. Arraste para movê-la, ou para fora do tabuleiro para removê-la.
set-up-impossible = Ainda não é uma posição
set-up-refused = Nenhuma partida chega aqui: { $cause }.
brush = Ao clicar
brush-in-turn = Alternar
brush-eraser = Remover
brush-disc = Peças do jogador { $player }
brush-help = A cor também pinta a peça em que você clicar.
clear-board = Limpar
done = Pronto

## Showing it

copy-emoji = Copiar como emoji
copy-picture = Copiar imagem
save-picture = Salvar imagem
save-animation = Salvar animação
emoji-copied = Tabuleiro copiado como emoji.
picture-copied = Imagem copiada.
drawing-picture = Desenhando…
drawing-failed = Não deu para desenhar a imagem.
drawing-cancelled = A animação não foi salva.
picture-to-move = joga
picture-wins = venceu
picture-out-of-time = perdeu por tempo
picture-quit = desistiu
picture-kind = Imagem { $format }
farewell-position = As peças que você colocou ainda não estão salvas.
farewell-study = Sua partida está salva, mas as variantes que você testou aqui não.
picture-path = ~/tabuleiro.{ $ending }
