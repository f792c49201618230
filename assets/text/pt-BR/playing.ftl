### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = Vez de { $who }
thinking = { $who } está pensando…
move-is-ready = Sua próxima jogada está pronta: { $columns }
game-won = Fim de jogo, o jogador { $player } venceu
game-drawn = O tabuleiro encheu. Deu empate.
winner = { $name } venceu!
you-win = Você venceu!
a-draw = Empate!
match-winner = { $name } venceu a série!
first-win = Primeira vitória contra { $opponent }!
ended-by-line =
    { $length ->
        [3] { $winner } alinhou três.
        [4] { $winner } alinhou quatro.
        [5] { $winner } alinhou cinco!
        [6] { $winner } alinhou seis!
        [7] { $winner } alinhou sete!
       *[other] { $winner } alinhou { $length }!
    }
analysis-is-estimated = A caixa tracejada é só uma estimativa das chances.
analysis-is-help = Com isto aberto, conta como partida com ajuda.
ended-by-quit = { $loser } desistiu, então { $winner } venceu.
ended-by-full-board = Ninguém alinhou { whole-line }.
how-to-move = Clique numa coluna, digite a letra dela ou use as setas e Enter.
how-to-move-briefly = Clique numa coluna ou digite a letra.
next-digit = Coluna { $digit }… Digite o próximo número ou aperte Enter.
computer-is-held = Esta é uma posição anterior. Use Refazer ou deixe o computador jogar.
computer-failed = Algo deu errado, e o computador não conseguiu escolher uma jogada.
earlier-position = Esta é a jogada { $number } de { $total }. Use Refazer ou continue daqui.
looking-for-hint = Procurando uma dica…
search-failed = Algo deu errado, e a busca parou.
kept-in-games = O que estava aberto ficou salvo em Partidas.
match-is-kept = Sua série está salva em Partidas.
first-ending-counts = Em Progresso, conta o primeiro resultado desta partida.
kept-copy = A partida como estava ficou salva em Partidas.
left-behind = Aquela partida acabou, então esta é nova. Ela não conta em Progresso.
from-position = Nova partida a partir daquela posição. Você é o jogador { $player }.
from-position-exchanged = Nova partida a partir daquela posição. Você é o jogador 1, por isso as peças mudaram de cor.

## Refusals

refused-no-column = Não existe coluna { $column }
refused-column-full = A coluna { $column } está cheia
refused-game-over = A partida acabou
refused-computers-turn = Nesta posição, é a vez do computador
refused-key = { $key } não é uma coluna. Escolha de A a { $last }.
refused-key-on-one-column = { $key } não é uma coluna. Escolha A.
refused-key-on-page = { $key } não faz nada aqui.

## Beside the board

undo = Desfazer
redo = Refazer
hint = Dica
analysis = Análise
review = Revisão
show-me = Mostre por quê
whole-review = Revisão completa
play-again = Jogar de novo
next-game = Outra partida
new-match = Nova série
quit-game = Desistir
more = Mais
mark-threats = Marcar ameaças
explore = Explorar
explore-tooltip = Teste jogadas dos dois lados
back-to-the-game = Voltar à partida
back-to-the-review = Voltar à revisão
play-computer = Jogar daqui
play-computer-tooltip = Continue daqui contra o computador
let-computer-move = Deixar o computador jogar
has-won = Vitórias de { $name }: { $wins }
previous-move = Jogada anterior
next-move = Próxima jogada
listed-move = Jogada { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Jogada { $number }: { $column }, a melhor
        [mistake] Jogada { $number }: { $column }, erro
        [blunder] Jogada { $number }: { $column }, erro grave
       *[good] Jogada { $number }: { $column }, razoável
    }

## For screen readers

column = Coluna { $column }
column-empty = Vazia
column-full = Cheia. De baixo para cima: { $stack }
column-part-full =
    { $free ->
        [1] { $free } casa livre. De baixo para cima: { $stack }
       *[other] { $free } casas livres. De baixo para cima: { $stack }
    }
cell-empty = { $cell }, vazia
cell-filled = { $cell }, jogador { $player }, { $symbol }
reading-cell = Lendo { $cell }
played = O jogador { $player } jogou em { $cell }.
showing-move = Mostrando a jogada { $number }, em que o jogador { $player } jogou em { $cell }.
showing-start = Mostrando o tabuleiro vazio.
how-to-move-aloud = Digite a letra de uma coluna ou use Esquerda, Direita e Enter. Cima e Baixo leem a coluna, e F1 lista as teclas.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, estimativa, em { $place }º lugar
