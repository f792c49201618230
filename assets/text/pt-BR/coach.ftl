### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Vence em { $moves }
outlook-draw = Empate
outlook-loss = Perde em { $moves }
outlook-estimate = Uns { $percent }%
outlook-estimate-stacked =
    { $place }ª
    { $percent }%?
outlook-win-stacked =
    Vence
    em { $moves }
outlook-loss-stacked =
    Perde
    em { $moves }
outlook-win-short = V{ $moves }
outlook-draw-short = E
outlook-loss-short = P{ $moves }
outlook-estimate-short = { $percent }?

## How many discs

whole-line =
    { $length ->
        [3] três
       *[4] quatro
        [5] cinco
        [6] seis
    }
one-short =
    { $length ->
        [3] duas
       *[4] três
        [5] quatro
        [6] cinco
    }
# With its noun, which sets the gender and number.
two-short =
    { $length ->
        [3] uma peça
       *[4] duas peças
        [5] três peças
        [6] quatro peças
    }

## What a move does

the-computer = o computador
your-side = você

merit-four =
    { $way ->
        [row] Isso alinha { whole-line } na fileira.
        [column] Isso alinha { whole-line } na coluna.
       *[diagonal] Isso alinha { whole-line } na diagonal.
    }
merit-blocks =
    { $way ->
        [row] Isso bloqueia { one-short } na fileira.
        [column] Isso bloqueia { one-short } na coluna.
       *[diagonal] Isso bloqueia { one-short } na diagonal, onde é mais difícil de ver.
    }
merit-blocks-in-vain = Isso bloqueia uma linha, mas { $cell } completa outra.
merit-no-safe-move = Não há mais jogada segura: depois desta, uma peça em { $cell } vence.
merit-leaves-no-safe-move = É uma jogada de espera: toda jogada que sobra para { $opponent } libera uma casa da vitória.
merit-prepares = Isso prepara uma armadilha: depois vem { $cell }, que leva a duas ameaças, { $first } e { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Com essa casa, { $opponent } teria duas ameaças empilhadas, { $first } e { $second }. Bloquear uma libera a outra.
        [single] Com essa casa, { $opponent } teria uma ameaça em { $first } e venceria só esperando.
       *[double] Com essa casa, { $opponent } teria duas ameaças de uma vez, { $first } e { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Isso desarma uma armadilha: com { $cell }, { $opponent } teria duas ameaças empilhadas, { $first } e { $second }. Bloquear uma libera a outra.
        [single] Isso estraga um plano: com { $cell }, { $opponent } criaria uma ameaça decisiva em { $first }.
       *[double] Isso desarma uma armadilha: com { $cell }, { $opponent } teria duas ameaças de uma vez, { $first } e { $second }.
    }
merit-cuts = Isso corta uma linha que { $opponent } tinha começado.
merit-blocks-a-gap = Isso tapa o buraco: { one-short } com um buraco também é ameaça, e difícil de ver.
merit-takes-the-start = Com essa casa, { $opponent } forçaria um bloqueio em { $block } e depois jogaria em { $fork }, criando duas ameaças, { $first } e { $second }.
merit-stops-forcing = Isso evita uma armadilha: a partir de { $cell }, { $opponent } forçaria as jogadas numeradas até criar duas ameaças, { $first } e { $second }.
merit-forces-block = Isso alinha { one-short } e força um bloqueio em { $cell }.
merit-threat = Isso alinha { one-short }, com ameaça em { $cell }.
merit-only-move = É a única jogada que sobrou.
merit-only-safe-move = Com qualquer outra jogada, { $opponent } alinha { whole-line }.
merit-middle = No começo, o meio é um bom lugar: é onde mais linhas se cruzam.

plan-fork = Isso cria duas ameaças de uma vez, { $first } e { $second }, e só dá para bloquear uma.
plan-stacked-fork = Isso força um bloqueio em { $first }, que libera a vitória em { $second }, logo acima.
plan-one-block =
    { $shape ->
        [stacked] Isso força um bloqueio em { $block }. Depois, { $last } força outro em { $first }, que libera a vitória em { $second }.
       *[double] Isso força um bloqueio em { $block }, e depois { $last } cria duas ameaças de uma vez, { $first } e { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Isso força um bloqueio em { $block }. Depois, { $next } força { $reply }, e { $last } força um bloqueio em { $first }, que libera a vitória em { $second }.
       *[double] Isso força um bloqueio em { $block }. Depois, { $next } força { $reply }, e então { $last } cria duas ameaças de uma vez, { $first } e { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Siga os números: cada ameaça tem que ser bloqueada, até { $last } forçar um bloqueio em { $first }, que libera a vitória em { $second }.
       *[double] Siga os números: cada ameaça tem que ser bloqueada, até { $last } criar duas ameaças de uma vez, { $first } e { $second }.
    }
plan-example-two = Um dos caminhos está numerado e acaba em duas ameaças, { $first } e { $second }.
plan-example-one = Um dos caminhos está numerado e acaba numa ameaça em { $cell }: { $loser } terá que jogar embaixo dela.
plan-stack =
    { $threats ->
        [made] Isso empilha duas ameaças, { $first } e { $second }. Quando a coluna encher até lá, bloquear uma libera a outra.
       *[standing] Há duas ameaças empilhadas, { $first } e { $second }. Quando a coluna encher até lá, bloquear uma libera a outra.
    }
plan-climb = Isso enche a coluna rumo a duas ameaças empilhadas, { $first } e { $second }. Bloquear a de baixo libera a de cima.
plan-waiting =
    { $threats ->
        [made] Isso cria uma ameaça em { $cell }. Agora { $winner } pode jogar em outras casas, até { $loser } ter que jogar em { $under } e liberá-la.
        [waiting] É uma jogada de espera: { $winner } pode jogar em outras casas, até { $loser } ter que jogar em { $under } e liberar { $cell }.
       *[standing] Depois, { $winner } pode jogar em outras casas, até { $loser } ter que jogar em { $under } e liberar { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Isso deixa ameaças em { $first } e { $second }. Agora { $winner } pode jogar em outras casas, até { $loser } ter que liberar uma das duas.
        [waiting] É uma jogada de espera: { $winner } pode ficar longe de { $first } e { $second }, até { $loser } ter que liberar uma delas.
       *[standing] Depois, { $winner } pode ficar longe de { $first } e { $second }, até { $loser } ter que liberar uma delas.
    }
plan-makes-three = Essa peça alinha { one-short }.
plan-count-one =
    { $spare ->
        [0] Aí não sobra casa segura, e { $loser } tem que jogar em { $under } e liberar { $cell }.
       *[other] Aí sobram { $spare } casas seguras. Revezando, { $winner } fica com a última, e { $loser } tem que jogar em { $under } e liberar { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Aí não sobra casa segura, e { $loser } tem que liberar { $first } ou { $second }.
       *[other] Aí sobram { $spare } casas seguras. Revezando, { $winner } fica com a última, e { $loser } tem que liberar { $first } ou { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Depois, { $winner } pode responder a cada jogada. Quando as outras colunas encherem, { $loser } terá que jogar em { $under } e liberar { $cell }.
       *[top] Depois, { $winner } pode responder em cima de cada jogada. Quando as outras colunas encherem, { $loser } terá que jogar em { $under } e liberar { $cell }.
    }
plan-follow-up = Depois, { $winner } pode responder sempre em cima e pegar casa sim, casa não, como mostram os pontos. Essas casas completam esta linha.
plan-follow-up-with-pair = Depois, { $winner } pode responder a cada jogada e pegar casa sim, casa não, como mostram os pontos. Essas casas completam esta linha.

move-played =
    { $name-is ->
        [computer] O computador joga em { $cell }.
       *[other] { $name } joga em { $cell }.
    }
move-played-later =
    { $moves ->
        [1] Uma jogada depois, { $name } joga em { $cell }.
       *[other] { $moves } jogadas depois, { $name } joga em { $cell }.
    }
you-play = Você joga em { $cell }.
you-play-later =
    { $moves ->
        [1] Uma jogada depois, você joga em { $cell }.
       *[other] { $moves } jogadas depois, você joga em { $cell }.
    }

## Hints

hint-look-win = Você pode alinhar { whole-line }. Olhe a linha destacada.
hint-look-block = Cuidado! Olhe a linha destacada.
hint-look-trap = Dá para criar uma armadilha. Olhe as linhas destacadas.
hint-look-danger = Vem aí uma armadilha para você. Olhe as linhas destacadas.
hint-look-build = Você pode avançar na linha destacada.
hint-look-candidates = Uma das casas com interrogação é uma boa jogada.
hint-again = Peça outra dica para ver a jogada.
hint-play = Jogue em { $cell }.
hint-looks-lost = A partida parece perdida, mas assim você resiste mais.
guide-asks = Tem certeza? Após { $column }, { $opponent } alinha { whole-line } em { $cell }. Escolha { $column } de novo para jogar mesmo assim.

## Errors

# The subject at the start of a sentence, with its capital.
mover-capital =
    { $mover-is ->
        [your-side] Você
       *[other] { $mover }
    }
opponent-capital =
    { $opponent-is ->
        [the-computer] O computador
       *[other] { $opponent }
    }
error-missed-win = { mover-capital } não viu a vitória: { $cell } faz { whole-line } em linha.
error-missed-block = { mover-capital } não bloqueou: { $opponent } tem { one-short } em linha e pode vencer em { $cell }.
error-under-threat = { $played } libera a casa de cima, { $cell }, onde { $opponent } alinha { whole-line }.
error-allowed = { $played } deixa { $opponent } forçar a vitória com { $cell }.
error-opened-a-win = { $played } libera { $cell }, logo acima, onde { $opponent } pode forçar a vitória.
error-missed = { mover-capital } podia ter forçado a vitória com { $cell }.
error-spent-threat = { $played } desperdiça a ameaça em { $cell }: agora é só { $opponent } bloquear.
lost-anyway = A partida já estava perdida, mas { $better } resistiria mais.
error-opening = No começo, vale a pena jogar perto do meio, onde mais linhas se cruzam.
error-turn = Após { $played }, as chances estimadas caíram de { $from }% para { $to }%. Parece melhor escolher { $better }.
error-deep = Era melhor escolher { $better }, por um motivo difícil demais para uma pessoa ver.

## What the marks mean

legend-error = Erro: { $cell }
legend-better = Melhor: { $cell }
legend-averted = Ameaça evitada
legend-spare = Casa segura
legend-keep-out = Libera a ameaça
legend-made = Suas jogadas
legend-good = Boa jogada
legend-candidate = Talvez aqui
legend-threat = Alinharia { $length }
legend-coming = Jogada futura
legend-gets = Quem pega
legend-paired = Uma para cada
legend-line = Linha de { $length }
legend-rows = Casas vazias para { $symbol }, que espera

## The review

verdict-best = Melhor jogada
verdict-good = Razoável
verdict-mistake = Erro
verdict-blunder = Erro grave
verdict-estimated = { $verdict } (estimativa)
title-missed-win = Não viu a vitória
title-missed-block = Não bloqueou
title-under-threat = Liberou a casa da vitória
title-allowed-trap = Permitiu armadilha
title-allowed-waiting = Permitiu vitória por espera
title-missed-trap = Não fez a armadilha
title-missed-waiting = Não viu vitória por espera
title-spent-threat = Desperdiçou a ameaça
title-turn = Provável virada
title-set-trap = Criou armadilha
title-set-waiting = Armou vitória por espera
title-stopped-trap = Evitou armadilha
title-blocked = Achou o bloqueio
title-four = { in-a-row }
titled-move = Jogada { $number }: { $title }
reviewing = Revisando a partida…
review-progress = Progresso da revisão
moves-reviewed =
    { $total ->
        [1] { $done } de { $total } jogada
       *[other] { $done } de { $total } jogadas
    }
review-failed = A revisão parou
review-failed-detail = Algo deu errado. Volte e tente de novo.
before-first-move = Antes da primeira jogada
step-through = Avance e volte com as setas.
next-moment = Próximo momento
graph = Gráfico de quem estava vencendo
graph-estimated = Chances estimadas entre jogadores fortes
graph-practical = Chances no nível { $level }
accuracy = Precisão: { $percent }%
accuracy-estimated = Precisão: ~{ $percent }%
accuracy-unknown = Sem jogadas
accuracy-of = { $name }. { $accuracy }
better-move = Jogada melhor
what-follows = E depois?
try-again = Tentar de novo
who-gets-which-cell = Quem pega cada casa
no-analysis-here = Só dá para analisar nas partidas e na Análise livre.
