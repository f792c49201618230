### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Três em linha
       *[4] Quatro em linha
        [5] Cinco em linha
        [6] Seis em linha
    }
popout = PopOut
swap-rule = Regra da troca
swap-after-three = Troca após três
timed = Com relógio
preset-classic = Clássico
preset-fair-start = Início justo
preset-tournament = Torneio
preset-blitz = Blitz
no-clock = Sem relógio
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Regras
own-rules = Suas regras
each-rule = Linha, relógio e mais
about-classic = Solte as peças e alinhe quatro primeiro.
about-line = Para vencer, é preciso alinhar { whole-line } peças.
about-popout = Você também pode retirar uma peça sua da fileira de baixo.
about-swap = Após a primeira peça, o segundo jogador pode ficar com esse lado.
about-swap-after-three = O primeiro jogador solta três peças, e o segundo escolhe o lado.
about-clock = Quem ficar sem tempo perde. Cada jogada dá mais alguns segundos.
rules-are-unrated = Estas partidas não contam para a sua pontuação.
line-length = Peças em linha
clock = Relógio
clock-of = Relógio de { $name }
two-clocks = Um tempo diferente para cada lado
second-tap = Tocar duas vezes para jogar
second-tap-help = Para telas de toque: o primeiro toque mostra a jogada, e o segundo confirma.
set-rules = As regras são: { $rules }.
set-clock = Relógio: { $pace }.
set-clocks = Jogador 1: { $one }. Jogador 2: { $two }.
set-second-tap =
    { $state ->
        [on] Cada jogada pede dois toques.
       *[off] Cada jogada pede um toque.
    }

## Instructions

more-ways = Outros jeitos de jogar
more-ways-where = Escolha “Preparar a partida” e depois “Regras”.
how-lines = A linha pode ter três, quatro, cinco ou seis peças. Linhas mais longas pedem um tabuleiro maior.
how-popout = Na sua vez, solte uma peça ou retire uma das suas da fileira de baixo: clique na seta embaixo dela, ou digite V e a coluna. A coluna desce. Se isso formar uma linha para os dois jogadores, vence quem retirou.
how-popout-draws = Com o tabuleiro cheio, você retira uma peça ou declara empate. Também dá empate quando uma posição aparece pela terceira vez, na vez do mesmo jogador.
how-swap = Após a primeira peça, o segundo jogador pode ficar com ela em vez de jogar. Por isso, vale a pena começar com uma peça nem boa demais, nem ruim demais.
how-swap-after-three = O primeiro jogador solta três peças: uma sua, uma do outro lado e outra sua. Depois, o segundo fica com esse lado ou solta a quarta peça. Nos clubes, joga-se assim em tabuleiros grandes.
how-clocks = Seu relógio corre na sua vez, a partir da segunda jogada, e cada jogada dá mais alguns segundos. Quem ficar sem tempo perde. Os relógios param quando você sai da partida.
example-before-pop = { $symbol } retira de B…
example-after-pop = …e vence
example-before-swap = Uma primeira peça forte…
example-after-swap = …muda de dono
example-before-three = Um começo forte…
example-after-three = …muda de dono
example-running = Acabando
example-waiting = Esperando
control-pop = No PopOut, retirar peça
keys-pop = V, depois a coluna
control-swap = Ficar com o lado do primeiro jogador
keys-swap = X
control-take-draw = Empatar com o tabuleiro cheio
keys-take-draw = Z

## At the board

how-to-pop = Clique numa coluna para soltar uma peça, ou na seta sob uma peça sua para retirá-la.
how-to-open = Não comece bem demais: o adversário pode ficar com esta peça.
how-to-open-with-three = Peça { $number } de 3. Equilibre os lados: o adversário vai escolher um.
how-to-open-for-the-other = A peça 2 de 3 é do outro lado. Equilibre os lados.
how-to-swap = Solte uma peça ou fique com o lado do adversário.
how-to-end = O tabuleiro encheu. Retire uma peça ou declare empate.
pop-which = Retirar de qual coluna? Digite a letra ou use as setas e Enter.
tap-again-to-drop = Toque em { $column } de novo para soltar a peça.
tap-again-to-pop = Toque na seta de novo para retirar de { $column }.
take-over = Trocar de lado
take-draw = Declarar empate
pop-column = Retirar da coluna { $column }
listed-pop = retira { $column }
listed-swap = troca
listed-draw = empate
popped = O jogador { $player } retirou uma peça da coluna { $column }.
swapped = O jogador { $player } ficou com o outro lado.
took-draw = O jogador { $player } declarou empate.
side-was-taken = { $name } ficou com esse lado, então as peças mudaram de cor.
side-was-left = { $name } não ficou com o outro lado.
stood-twice = Esta posição já apareceu. Na terceira vez, dá empate.
time-left = Tempo restante: { $time }
time-is-short = { $name } tem menos de dez segundos.
refused-no-pops = Só o PopOut tem retiradas
refused-pop = Você só pode retirar peças suas, e não há nenhuma na base da coluna { $column }
refused-swap = Só o segundo jogador pode trocar de lado, na sua primeira jogada
refused-pop-before-swap = Nas três primeiras jogadas, só dá para soltar peças, não retirar
refused-draw = Só dá para declarar empate com o tabuleiro cheio
game-drawn-by-repetition = Empate por repetição.
game-drawn-by-length = Empate por limite de jogadas.
ended-by-repetition = A mesma posição apareceu três vezes.
ended-by-length = Ninguém venceu em { $moves } jogadas.
ended-by-own-pop = { $loser } retirou uma peça, e as outras caíram em linha para { $winner }.
ended-by-time = { $loser } ficou sem tempo.
listed-out-of-time =
    { $moves ->
        [1] { $name } perdeu por tempo, { $moves } jogada
       *[other] { $name } perdeu por tempo, { $moves } jogadas
    }
other-games = Outras partidas
other-games-help = Estas não dão pontuação nem troféus.

## The coach

# These begin with an article, so they never follow de, em, a or por.
the-pop = a retirada em { $column }
the-swap = a troca
the-draw = o empate
move-popped =
    { $name-is ->
        [your-side] Você retira a peça de { $column }.
        [computer] O computador retira a peça de { $column }.
       *[other] { $name } retira a peça de { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] Você fica com o outro lado.
        [computer] O computador fica com o outro lado.
       *[other] { $name } fica com o outro lado.
    }
move-took-draw =
    { $name-is ->
        [your-side] Você declara empate.
        [computer] O computador declara empate.
       *[other] { $name } declara empate.
    }
merit-wins-by-pop = As peças caem e fazem { whole-line } em linha.
merit-forces =
    { $moves ->
        [1] Isso força a vitória na próxima jogada.
       *[other] Isso força a vitória em mais { $moves } jogadas.
    }
merit-parries = Isso impede { $opponent } de vencer com { $threat }.
merit-threatens = Isso ameaça vencer com { $threat }.
merit-no-safe-move-from-pop = Não há mais jogada segura: { $opponent } pode vencer com { $reply }.
merit-even-opening = Isso deixa os dois lados quase iguais, então a troca rende pouco.
merit-can-be-even = Depois disso, ainda dá para equilibrar a abertura.
merit-good-swap = Esse lado é pelo menos tão bom quanto o outro.
merit-kept-side = Não vale a pena ficar com o outro lado.
error-losing-pop = Com { $played }, as peças caem e fazem { whole-line } em linha para { $opponent }.
error-allowed-win = Após { $played }, { $opponent } alinha { whole-line } com { $reply }.
error-allowed-short-win =
    { $moves ->
        [1] Após { $played }, { $opponent } pode forçar a vitória em { $moves } jogada, com { $reply }.
       *[other] Após { $played }, { $opponent } pode forçar a vitória em { $moves } jogadas, começando com { $reply }.
    }
error-missed-short-win =
    { $moves ->
        [1] { mover-capital } podia ter forçado a vitória em { $moves } jogada com { $better }.
       *[other] { mover-capital } podia ter forçado a vitória em { $moves } jogadas com { $better }.
    }
error-uneven-opening = Após { $played }, um lado fica bem melhor, e quem escolhe é { $opponent }.
error-missed-swap = O outro lado era melhor, então { $mover } devia ter ficado com ele.
error-bad-swap = Esse lado era o mais fraco, então a troca deixa { $opponent } com o melhor.
error-missed-parry = { mover-capital } não bloqueou: { $opponent } pode vencer com { $reply }.
guide-doubts = Tem certeza? { $reason } Escolha de novo para jogar mesmo assim.
hint-pop = Retire a peça de { $column }.
hint-swap = Fique com o outro lado.
hint-take-draw = Declare empate: nenhuma retirada parece melhor.
hint-look-sides = Com qual lado você prefere ficar?
hint-look-pops = Alguma retirada ajuda você?
legend-pop = Peça que sai
legend-wrong-pop = Erro: retirar { $column }
legend-better-pop = Melhor: retirar { $column }
title-forced-win = Forçou a vitória
title-parried = Impediu a vitória
title-good-swap = Pegou o lado certo
title-losing-pop = Retirada que perde
title-allowed-win = Permitiu a vitória
title-uneven-opening = Abertura desigual
title-missed-swap = Não fez a troca
title-bad-swap = Pegou o lado errado
